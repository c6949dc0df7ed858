#include "playtest/record/visit_format.h"

const char *const VISIT_MODE_NAMES[VISIT_MODE_COUNT] = {"assisted", "as-in-game"};

const char *const HAPPENING_NAMES[HAPPENING_COUNT] = {
    "book", "edit",   "fix",     "undo",     "search", "met", "gone",
    "hint", "solved", "refused", "finished", "remark", "end",
};

const char *const FATE_NAMES[VISIT_FATE_COUNT] = {"by_hand", "by_key", "left"};
