/* The files that are made from the tables of commands and actions. Each goes to standard output. */
#ifndef BINDER_TOOLS_REFERENCE_H
#define BINDER_TOOLS_REFERENCE_H

#include "base/memory.h"

#define REFERENCE_NOTICE "Made by `make reference`: edit the tables in src/cli and tui."

void write_man_page(Arena *arena);
void write_commands_page(Arena *arena);
void write_keys_page(Arena *arena);
void write_bash_completion(Arena *arena);
void write_zsh_completion(Arena *arena);
void write_fish_completion(Arena *arena);

/* The text with `escape` before each of the `special` characters. */
const char *escaped(Arena *arena, const char *text, const char *special, const char *escape);

#endif
