/*
 * How much of a picture to send at once. A question follows each portion, and the next waits for
 * the answer, so no queue builds up in a slow link or terminal. Times are milliseconds.
 */
#ifndef BINDER_TUI_PACE_H
#define BINDER_TUI_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed Pace is ready. */
typedef struct Pace {
    int32_t unanswered; /* questions */
    int64_t asked_at;   /* the last of them */
    int32_t sent;       /* the bytes of pictures before it */
    bool answers;       /* the terminal has, once */
    int64_t latency;    /* of its quickest answer */
    int32_t portion;    /* bytes that it takes in a moment, or 0 until that is measured */
} Pace;

/* The time until more may be sent, should no answer come first; 0 if it may now. */
int64_t pace_delay(const Pace *pace, int64_t now);

/* The bytes that may be sent now. */
int32_t pace_allowance(const Pace *pace, int64_t now);

/* Whether one tile of pixels would take many moments. */
bool pace_is_slow(const Pace *pace);

/* A question went out, after so many bytes of pictures whose writing began at `now`. */
void pace_asked(Pace *pace, int32_t sent, int64_t now);
void pace_answered(Pace *pace, int64_t now);

/* For a terminal that answers nothing: all that is known is how long the writing took. */
void pace_measure(Pace *pace, int32_t sent, int64_t took);

#endif
