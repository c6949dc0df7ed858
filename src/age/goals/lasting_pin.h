/* Pins an Age so that its book keeps a condition for other seeds too. */
#ifndef BINDER_AGE_GOALS_LASTING_PIN_H
#define BINDER_AGE_GOALS_LASTING_PIN_H

#include "age/goals/solve.h"

/* Is shown seeds whose Age meets the condition. Ready once the first three are set. */
typedef struct PinChooser {
    const Catalog *catalog;
    const Book *book;
    const Condition *condition;

    Solution best;    /* of the pinned books so far, the likeliest to meet it */
    StringList notes; /* what pinning that one did */
    Error error;      /* why the last seed could not be pinned; empty if it could */
    int32_t seeds, searches;
} PinChooser;

/* Pins the seed's Age and closes its open branches. False once no further seed is worth trying. */
bool pin_chooser_try(PinChooser *chooser, int64_t seed);

void pin_chooser_free(PinChooser *chooser);

#endif
