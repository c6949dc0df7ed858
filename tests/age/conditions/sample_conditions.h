/* Conditions to test with. All that is returned lives until the test program ends. */
#ifndef BINDER_TESTS_AGE_CONDITIONS_SAMPLE_CONDITIONS_H
#define BINDER_TESTS_AGE_CONDITIONS_SAMPLE_CONDITIONS_H

#include "age/conditions/condition.h"

/* The text must be sound. */
const Condition *sample_condition(const char *text);
const Condition *sample_condition_in(const Catalog *catalog, const char *text);

/* One comparison on the key. Its values come from a few, so that comparisons often meet. */
const char *random_comparison(Random *random, Topic topic);

/* `count` comparisons under `and`, `or` and `not`, often several on one key. */
const char *random_condition(Random *random, int32_t count);

/* The name of a page that bears on those conditions. */
const char *random_page(Random *random);

#endif
