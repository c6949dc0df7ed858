#include "cli/commands/commands.h"

const Command *const COMMANDS[] = {
    &EDIT_COMMAND,    &DEMO_COMMAND, &CHECK_COMMAND,
    &COMPILE_COMMAND, &SHOW_COMMAND, &PAGES_COMMAND,
    &EXPLAIN_COMMAND, &FIX_COMMAND,  &PIN_COMMAND,
    &ODDS_COMMAND,    &FIND_COMMAND, &DIFF_COMMAND,
    &IMPORT_COMMAND,  &MAP_COMMAND,  &MASTER_COMMAND,
    &EVAL_COMMAND,    NULL,
};

const Option SHARED_OPTIONS[] = {
    {"name", 0, "TEXT", "name the book; without a seed, the name decides it"},
    {"seed", 0, "N", "use this seed, a signed 64-bit decimal"},
    {"mod", 0, "ID", "enable a mod, such as sereneseasons; may be repeated"},
    {"mod-version", 0, "V", "judge as this version of Rivencraft does, such as 0.5.0.0"},
    {"pack", 0, "PATH", "load a data pack or mod (folder, zip or jar); may be repeated"},
    {"color", 0, "WHEN", "auto, always or never; auto respects NO_COLOR"},
    {"help", 'h', NULL, "show this help"},
    {"version", 0, NULL, "show the version"},
    {0},
};
