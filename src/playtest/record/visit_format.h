/* The words of a visit's record, which its writer and reader share. docs/playtests.md has it all.
 */
#ifndef BINDER_PLAYTEST_RECORD_VISIT_FORMAT_H
#define BINDER_PLAYTEST_RECORD_VISIT_FORMAT_H

#define VISIT_FORMAT "binder-visit"
#define VISIT_PREFIX "visit-"
#define VISIT_SUFFIX ".jsonl"
#define POSTCARD_SUFFIX ".png"
enum { VISIT_VERSION = 1 };

typedef enum VisitMode { VISIT_ASSISTED, VISIT_AS_IN_GAME } VisitMode;
enum { VISIT_MODE_COUNT = VISIT_AS_IN_GAME + 1 };
extern const char *const VISIT_MODE_NAMES[VISIT_MODE_COUNT];

/* What a line after the first tells. */
typedef enum Happening {
    HAPPENING_BOOK, /* a fresh one: empty, a theme's or a task's */
    HAPPENING_EDIT,
    HAPPENING_FIX,
    HAPPENING_UNDO,
    HAPPENING_SEARCH,
    HAPPENING_MET, /* a diagnostic came */
    HAPPENING_GONE,
    HAPPENING_HINT,
    HAPPENING_SOLVED,
    HAPPENING_REFUSED, /* they tried to step through a rejected book */
    HAPPENING_FINISHED,
    HAPPENING_REMARK,
    HAPPENING_END,
} Happening;
enum { HAPPENING_COUNT = HAPPENING_END + 1 };
extern const char *const HAPPENING_NAMES[HAPPENING_COUNT];

/* What became of a diagnostic. A solved task and an added page count as by hand. */
typedef enum VisitFate { FATE_BY_HAND, FATE_BY_KEY, FATE_LEFT } VisitFate;
enum { VISIT_FATE_COUNT = FATE_LEFT + 1 };
extern const char *const FATE_NAMES[VISIT_FATE_COUNT];

#endif
