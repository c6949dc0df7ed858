/*
 * NBT as text, wherever it stands in a log or a command. This reads what any version of the game
 * prints or accepts, and does not judge whether one version would accept all of it.
 */
#ifndef BINDER_IMPORT_NBT_SNBT_H
#define BINDER_IMPORT_NBT_SNBT_H

#include "import/nbt/nbt.h"

/* The start of the first compound, list or item with components in the text, or NULL. */
const char *snbt_find(const char *text);

/*
 * Reads the value that starts at `*text`, and advances past it or to the fault. An item, as /give
 * spells it, is told as the compound that the game would save. Strings with escapes are made in
 * the arena. After a failure, compounds and lists may be left open.
 */
bool snbt_read(const char **text, NbtListener listener, Arena *arena, Error *error);

#endif
