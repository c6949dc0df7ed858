/* Directions without libm, whose sines differ from one machine to the next. */
#ifndef BINDER_PREVIEW_TURN_H
#define BINDER_PREVIEW_TURN_H

#include <math.h>

typedef struct Direction {
    double x, z;
} Direction;

/* The unit vector at so many full turns from +X towards +Z. */
static inline Direction direction_at(double turns)
{
    /* Taylor's series for a sixteenth of the angle, which is then doubled four times. */
    const double angle = (turns - floor(turns) - 0.5) * (M_PI / 8);
    const double square = angle * angle;
    double x = 1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56)));
    double z = angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42)));
    for (int i = 0; i < 4; i++) {
        const double doubled = x * x - z * z;
        z = 2 * x * z;
        x = doubled;
    }
    return (Direction){-x, -z};
}

#endif
