/* A material with no feature after it gets one from the seed. An edit must not give it another. */
#ifndef BINDER_AGE_REWRITE_UNPAIRED_H
#define BINDER_AGE_REWRITE_UNPAIRED_H

#include "age/draw/age.h"

/* The page of the feature that an unpaired material drew. NONE for any other slot. */
PageIndex unpaired_feature(const Reading *reading, const Age *age, Slot slot);

/*
 * `edited` has the reading's usable materials in their order, and no others. Wherever an unpaired
 * one now stands before a feature, this writes its drawn feature between. Returns how many it
 * wrote.
 */
int32_t unpaired_keep_apart(const Reading *reading, const Age *age, Book *edited);

#endif
