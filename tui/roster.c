#include "tui/roster.h"

#include "tui/kiosk/kiosk_parts.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/goals/goals_pane.h"
#include "tui/panes/link_panel/link_panel.h"
#include "tui/panes/picker/picker_pane.h"

/* The parts that have nothing else to export, and so no header. */
extern const Pane AGE_PANE, ODDS_PANE, MAP_PANE;
extern const ActionTable WRITING_KEYS, CHECKING_KEYS, AGE_KEYS, SAVING_KEYS, OPENING_KEYS,
    RANGE_KEYS, MOVING_KEYS, PROGRAM_KEYS;

const UiPart ROSTER[] = {
    {.pane = &PICKER_PANE},      {.keys = &WRITING_KEYS}, {.keys = &CHECKING_KEYS},
    {.keys = &AGE_KEYS},         {.keys = &SAVING_KEYS},  {.keys = &OPENING_KEYS},
    {.keys = &RANGE_KEYS},       {.pane = &BOOK_PANE},    {.pane = &GOALS_PANE},
    {.pane = &AGE_PANE},         {.pane = &ODDS_PANE},    {.pane = &MAP_PANE},
    {.pane = &LINK_PANEL_PANE},  {.keys = &MOVING_KEYS},  {.keys = &PROGRAM_KEYS},
    {.mode = &IDLE_MODE},        {.mode = &VISITOR_MODE}, {.mode = &TUTOR_MODE},
    {.mode = &GUIDED_TOUR_MODE}, {.mode = &START_MODE},   {.mode = &TUTORIAL_MODE},
    {.mode = &DESK_MODE},        {.mode = &ARRIVAL_MODE},
};
const int32_t ROSTER_COUNT = COUNT_OF(ROSTER);

void roster_add_keys(Keymap *keymap)
{
    for (const UiPart *part = ROSTER; part < ROSTER + ROSTER_COUNT; part++) {
        if (part->pane)
            keymap_add(keymap, &part->pane->keys);
        else
            keymap_add(keymap, part->mode ? &part->mode->keys : part->keys);
    }
}
