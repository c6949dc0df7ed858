/* META-INF/neoforge.mods.toml, of which only the [[mods]] entries matter here. */
#ifndef BINDER_CATALOG_LOAD_PACKS_MOD_LIST_H
#define BINDER_CATALOG_LOAD_PACKS_MOD_LIST_H

#include "catalog/catalog.h"

typedef LIST_OF(Mod) ModList;

/* The entries with a valid modId. Any text will do: what is no TOML yields few or none. */
ModList mod_list_parse(const char *text, Arena *arena);

/* A file that gives these mods back. The caller frees it. */
char *mod_list_format(const Mod *mods, int32_t count) NEVER_NULL;

#endif
