/* META-INF/neoforge.mods.toml, of which only the [[mods]] entries matter here. */
#ifndef BINDER_CATALOG_LOAD_PACKS_MOD_LIST_H
#define BINDER_CATALOG_LOAD_PACKS_MOD_LIST_H

#include "catalog/catalog.h"

/* The entries with a valid modId. Any text will do: what is no TOML yields few or none. */
const Mod *mod_list_parse(const char *text, int32_t *count, Arena *arena) NEVER_NULL;

/* A file that gives these mods back. The caller frees it. */
char *mod_list_format(const Mod *mods, int32_t count) NEVER_NULL;

#endif
