/* Time in an Age. These are plain values, for any thread. */
#ifndef BINDER_PREVIEW_SCENE_SKY_CLOCK_H
#define BINDER_PREVIEW_SCENE_SKY_CLOCK_H

#include "age/plan/plan.h"

enum { USUAL_DAY_SECONDS = 1200 };

typedef struct AgeClock {
    double hour;        /* when the Age begins: 12 is a phase of 180 degrees */
    double day_seconds; /* 0 if the sun stands still */
} AgeClock;

typedef struct Moment {
    double hour;    /* where the sun stands, from 0 to 24 */
    double seconds; /* that have run: they move the weather, the seasons and the clouds */
} Moment;

AgeClock clock_of(const Plan *plan);

static inline Moment clock_start(AgeClock clock)
{
    return (Moment){clock.hour, 0};
}

/* The seconds may be negative. */
Moment clock_after(AgeClock clock, Moment moment, double seconds);

#endif
