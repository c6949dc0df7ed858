#include "playtest/report/visit_pile.h"

#include "base/io/walk.h"
#include "base/limits.h"
#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

/* A laptop's folder is often collected twice. A record under another name is the host's choice. */
static int32_t place_for(VisitPile *pile, const Visit *visit, const char *path)
{
    if (!visit->id || !strstr(text_last_part(path), visit->id))
        return pile->count;
    int32_t *place = table_slot(&pile->by_id, visit->id);
    if (*place == NONE)
        *place = pile->count;
    return *place;
}

/* Frees the bytes. */
static void add_record(VisitPile *pile, const char *path, Bytes bytes)
{
    Visit visit;
    Error error;
    const bool known = visit_read(bytes.data, bytes.size, &pile->arena, &visit, &error);
    free(bytes.data);
    if (!known) {
        strings_addf(&pile->notes, "%s: passed over: %s", path, error.message);
        return;
    }
    if (visit.damaged_lines > 0)
        strings_addf(&pile->notes, "%s: %d line%s cut off or damaged; the rest counts", path,
                     visit.damaged_lines, visit.damaged_lines == 1 ? " is" : "s are");
    const int32_t place = place_for(pile, &visit, path);
    if (place < pile->count) {
        strings_addf(&pile->notes, "%s: another copy of a visit, which counts once", path);
        if (visit.lines > pile->visits[place].lines)
            pile->visits[place] = visit;
        return;
    }
    RESERVE(pile->visits, pile->capacity, pile->count + 1);
    pile->visits[pile->count++] = visit;
}

static bool is_postcard(const char *path)
{
    return text_starts_with(text_last_part(path), VISIT_PREFIX) &&
           text_ends_with(path, POSTCARD_SUFFIX);
}

static bool add_member(const Member *member, void *context, Error *error)
{
    VisitPile *pile = context;
    if (is_postcard(member->path))
        return true;
    const bool named_so =
        member->fault || text_ends_with(member->path, VISIT_SUFFIX) ||
        FAIL(error, "not the record of a visit, whose name ends in " VISIT_SUFFIX);
    Bytes bytes;
    if (named_so && member_read(member, LIMIT_UNPACKED_BYTES, &bytes, error)) {
        add_record(pile, member->disk_path, bytes);
        return true;
    }
    strings_addf(&pile->notes, "%s: passed over: %s", member->disk_path, error->message);
    return true;
}

bool pile_gather(VisitPile *pile, const char *path, Error *error)
{
    if (file_is_folder(path))
        return walk_folder(path, add_member, pile, error) || FAIL_AT(error, "%s", path);
    Bytes bytes;
    if (!file_read(path, LIMIT_UNPACKED_BYTES, &bytes, error))
        return false;
    add_record(pile, path, bytes);
    return true;
}

void pile_free(VisitPile *pile)
{
    free(pile->visits);
    strings_free(&pile->notes);
    table_free(&pile->by_id);
    arena_free(&pile->arena);
}
