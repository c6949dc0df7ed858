#include "tui/terminal/pace.h"

#include "base/memory.h"

enum {
    MOMENT = 50,      /* the longest that a key's frame should stand behind a picture */
    PATIENCE = 10000, /* after which an answer counts as lost */
    SMALLEST_PORTION = 2 << 10,
    SLOW_PORTION = 24 << 10, /* about 4 Mbit/s */
    FIRST_PORTION = 32 << 10,
    UNASKED_PORTION = 256 << 10, /* where no answer tells, a full buffer slows the writing */
    LARGEST_PORTION = 32 << 20,
};

int64_t pace_delay(const Pace *pace, int64_t now)
{
    return pace->answers && pace->unanswered > 0 ? MAXIMUM(pace->asked_at + PATIENCE - now, 0) : 0;
}

static int32_t portion(const Pace *pace)
{
    return pace->portion ? pace->portion : pace->answers ? FIRST_PORTION : UNASKED_PORTION;
}

int32_t pace_allowance(const Pace *pace, int64_t now)
{
    return pace_delay(pace, now) > 0 ? 0 : portion(pace);
}

bool pace_is_slow(const Pace *pace)
{
    return portion(pace) < SLOW_PORTION;
}

void pace_asked(Pace *pace, int32_t sent, int64_t now)
{
    if (now - pace->asked_at >= PATIENCE)
        pace->unanswered = 0;
    pace->unanswered++;
    pace->asked_at = now;
    pace->sent = sent;
}

void pace_answered(Pace *pace, int64_t now)
{
    if (pace->unanswered == 0)
        return;
    const int64_t took = now - pace->asked_at;
    if (!pace->answers)
        *pace = (Pace){.unanswered = pace->unanswered,
                       .asked_at = pace->asked_at,
                       .answers = true,
                       .latency = took};
    if (--pace->unanswered > 0)
        return;
    pace->latency = MINIMUM(pace->latency, took);
    /* Far away is not slow: a portion may take as long again as the way there and back. */
    pace_measure(pace, pace->sent,
                 (took - pace->latency) * MOMENT / MAXIMUM(pace->latency, MOMENT));
}

void pace_measure(Pace *pace, int32_t sent, int64_t took)
{
    if (sent == 0)
        return;
    const int64_t fitting = (int64_t)sent * MOMENT / MAXIMUM(took, MOMENT / 8);
    const int64_t least = took > MOMENT ? SMALLEST_PORTION : portion(pace);
    pace->portion = (int32_t)CLAMPED(fitting, least, LARGEST_PORTION);
}
