/* Finds the packs of a game, server or world folder, or of a folder of packs. */
#include "catalog/load/packs/pack_set.h"

#include "base/io/file.h"
#include "base/text/span.h"
#include "base/text/text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NAMED = 8 };

/* In load order. */
static const char *const GAME_FOLDERS[] = {"mods", "kubejs", "datapacks", "world/datapacks"};

/* Where mods that load packs into every world keep them. */
static const char *const GLOBAL_FOLDERS[] = {"global_packs/required_data", "config/paxi/datapacks",
                                             "config/openloader/data", "config/openloader/packs",
                                             "moonlight-global-datapacks"};

static const char *const ARCHIVE_SUFFIXES[] = {".jar", ".zip",    ".7z",      ".rar",   ".tar",
                                               ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"};

static const char *within(PackSet *set, const char *folder, const char *name)
{
    return TEXT_JOIN(set->arena, folder, text_ends_with(folder, "/") ? "" : "/", name);
}

/* The entries that are not hidden, by name. */
static bool list_folder(const char *path, StringList *names, Error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return FAIL(error, "cannot read: %s", strerror(errno));
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            strings_add(names, entry->d_name);
    closedir(folder);
    strings_sort_unique(names);
    return true;
}

/* None if the folder cannot be read. */
static StringList entries_of(PackSet *set, const char *folder)
{
    StringList names = {.arena = set->arena};
    list_folder(folder, &names, &(Error){0});
    return names;
}

/* In any letter case. */
static bool has_entry(PackSet *set, const char *folder, const char *name)
{
    const StringList names = entries_of(set, folder);
    for (int32_t i = 0; i < names.count; i++)
        if (span_is(span_of(names.items[i]), name))
            return true;
    return false;
}

/* A world has a data folder too, so that proves less than these. */
static bool is_surely_a_pack(PackSet *set, const char *path)
{
    return has_entry(set, path, "pack.mcmeta") || has_entry(set, path, "meta-inf");
}

static bool is_game(PackSet *set, const char *path)
{
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(GAME_FOLDERS); i++)
        found = found || file_is_folder(within(set, path, GAME_FOLDERS[i]));
    return (found || has_entry(set, path, "level.dat")) && !is_surely_a_pack(set, path);
}

static bool is_pack(PackSet *set, const char *path)
{
    return is_surely_a_pack(set, path) || has_entry(set, path, "data") ||
           has_entry(set, path, "assets");
}

static bool is_named_as_archive(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(ARCHIVE_SUFFIXES); i++)
        if (span_ends_with(span_of(name), ARCHIVE_SUFFIXES[i]))
            return true;
    return false;
}

static void warn_skipped(PackSet *set, const char *path, const char *reason)
{
    strings_addf(set->warnings, "skipped %s: %s", path, reason);
}

static void warn_passed_over(PackSet *set, const char *folder, StringList *names)
{
    const int32_t count = names->count;
    names->count = MINIMUM(count, MOST_NAMED);
    if (count > MOST_NAMED)
        strings_addf(names, "and %d more", count - MOST_NAMED);
    if (count > 0)
        strings_addf(set->warnings, "%s: passed over what is no pack, jar or zip: %s", folder,
                     strings_join(set->arena, names, ", "));
}

static void add_game(PackSet *set, const char *path);

/* A launcher keeps the game one folder down, so where `games` is set an entry may be one. */
static bool add_each(PackSet *set, const char *folder, bool games, Error *error)
{
    StringList names = {.arena = set->arena};
    StringList others = {.arena = set->arena};
    const bool listed = list_folder(folder, &names, error);
    if (games && file_is_folder(within(set, folder, ".minecraft")))
        strings_add(&names, ".minecraft");
    for (int32_t i = 0; i < names.count; i++) {
        const char *path = within(set, folder, names.items[i]);
        const bool is_folder = file_is_folder(path);
        if (access(path, R_OK) != 0)
            warn_skipped(set, path, TEXT_JOIN(set->arena, "cannot read: ", strerror(errno)));
        else if (is_folder && games && is_game(set, path))
            add_game(set, path);
        else if (is_folder ? !is_pack(set, path)
                           : !file_is_regular(path) || !is_named_as_archive(path))
            strings_add(&others, names.items[i]);
        else if (!pack_set_add_pack(set, path, error))
            warn_skipped(set, path, error->message);
    }
    warn_passed_over(set, folder, &others);
    return listed;
}

static void warn_unless_empty(PackSet *set, const char *folder)
{
    if (entries_of(set, folder).count > 0)
        strings_addf(set->warnings, "%s is not read: give it to --pack too if the game loads it",
                     folder);
}

/* A game has many worlds, and a server's may have any name. */
static void warn_of_worlds(PackSet *set, const char *folder, const char *but)
{
    const StringList names = entries_of(set, folder);
    for (int32_t i = 0; i < names.count; i++)
        if (!text_equal(names.items[i], but))
            warn_unless_empty(set, within(set, within(set, folder, names.items[i]), "datapacks"));
}

static void add_game(PackSet *set, const char *path)
{
    Error error;
    for (int32_t i = 0; i < COUNT_OF(GAME_FOLDERS); i++) {
        const char *folder = within(set, path, GAME_FOLDERS[i]);
        const bool is_kubejs = text_equal(GAME_FOLDERS[i], "kubejs");
        if (access(folder, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
            continue;
        if (is_kubejs ? !pack_set_add_pack(set, folder, &error)
                      : !add_each(set, folder, false, &error))
            warn_skipped(set, folder, error.message);
    }
    for (int32_t i = 0; i < COUNT_OF(GLOBAL_FOLDERS); i++)
        warn_unless_empty(set, within(set, path, GLOBAL_FOLDERS[i]));
    warn_of_worlds(set, path, "world");
    warn_of_worlds(set, within(set, path, "saves"), NULL);
    if (entries_of(set, within(set, path, "data")).count > 0 && !has_entry(set, path, "level.dat"))
        strings_addf(set->warnings, "%s is not read: a game folder is no pack itself",
                     within(set, path, "data"));
}

bool pack_set_add_path(PackSet *set, const char *path, Error *error)
{
    const int32_t packs = set->packs.count;
    const int32_t warnings = set->warnings->count;
    const bool folder = file_is_folder(path);
    bool done = access(path, R_OK) == 0 || FAIL(error, "cannot read the pack: %s", strerror(errno));
    if (done && folder && is_game(set, path))
        add_game(set, path);
    else if (done && folder && !is_pack(set, path))
        done = add_each(set, path, true, error);
    else if (done)
        return pack_set_add_pack(set, path, error) || FAIL_AT(error, "%s", path);
    if (done && set->packs.count == packs)
        strings_addf(set->warnings, "%s: it has no data folder and no %spacks, so it adds nothing",
                     path, set->warnings->count > warnings ? "sound " : "");
    return done || FAIL_AT(error, "%s", path);
}
