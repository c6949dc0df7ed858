/* NeoForge's conditions, which decide whether a file or an overlay counts. */
#ifndef BINDER_CATALOG_LOAD_PACKS_LOAD_CONDITIONS_H
#define BINDER_CATALOG_LOAD_PACKS_LOAD_CONDITIONS_H

#include "catalog/load/packs/pack_set.h"

#define CONDITIONS_KEY "neoforge:conditions"

/*
 * Whether the object, which is from the member, has no conditions or only true ones. One of an
 * unknown type is true and a malformed list is false, each with a warning.
 */
bool conditions_hold(PackSet *set, const PackMember *member, const cJSON *object);

#endif
