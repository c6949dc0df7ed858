#include "preview/scene/sky/clock.h"

#include <math.h>

enum { TICKS_A_SECOND = 20 };

static double wrap_hour(double hour)
{
    return hour - 24 * floor(hour / 24);
}

AgeClock clock_of(const Plan *plan)
{
    /* In few digits, so that it can be printed and typed exactly. */
    return (AgeClock){round(wrap_hour(plan->phase / 15) * 1e4) / 1e4,
                      (double)plan->day_ticks / TICKS_A_SECOND};
}

Moment clock_after(AgeClock clock, Moment moment, double seconds)
{
    const double hours = clock.day_seconds > 0 ? 24 * seconds / clock.day_seconds : 0;
    return (Moment){wrap_hour(moment.hour + hours), fmax(moment.seconds + seconds, 0)};
}
