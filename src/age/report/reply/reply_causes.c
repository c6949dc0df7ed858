/* A reply's tables, in which each cause stands once for all the slots that share it. */
#include "age/report/reply/reply_parts.h"

#include <string.h>

enum { MOST_NAMED = 6 /* runs of slots, and different pages, in one row */ };

typedef struct Cause {
    const char *why;    /* without its subject */
    const char *shared; /* the same without the slot that it names, which may differ */
    bool varies;
    LIST_OF(Slot) slots;
    int32_t cost;
} Cause;

typedef struct CauseTable {
    Cause *items;
    int32_t count, capacity;
    Table by_shared;
} CauseTable;

static const char *without_slot(const char *why, Arena *arena)
{
    const char *start = strstr(why, " (slot ");
    const char *end = start ? strchr(start, ')') : NULL;
    return end ? TEXT_JOIN(arena, text_slice(arena, why, (size_t)(start - why)), end + 1) : why;
}

static void add_cause(CauseTable *causes, Slot slot, int32_t cost, const char *why, Arena *arena)
{
    const char *shared = without_slot(why, arena);
    int32_t *index = table_slot(&causes->by_shared, shared);
    if (*index == NONE)
        *index = ARENA_APPEND(arena, causes, (Cause){.why = why, .shared = shared});
    Cause *cause = &causes->items[*index];
    cause->varies = cause->varies || !text_equal(cause->why, why);
    cause->cost += cost;
    ARENA_APPEND(arena, &cause->slots, slot);
}

/* "2, 5-7". */
static const char *slots_of(const Slot *slots, int32_t count, Arena *arena)
{
    const char *text = "";
    for (int32_t first = 0, runs = 0; first < count && slots[first] != NONE; runs++) {
        if (runs == MOST_NAMED)
            return TEXT_JOIN(arena, text, ", ...");
        int32_t last = first;
        while (last + 1 < count && slots[last + 1] == slots[last] + 1)
            last++;
        text = TEXT_JOIN(arena, text, runs > 0 ? ", " : "", text_decimal(arena, slots[first]),
                         last > first ? "-" : NULL, text_decimal(arena, slots[last]));
        first = last + 1;
    }
    return text;
}

static const char *pages_of(const Reply *reply, const Cause *cause)
{
    StringList names = {.arena = reply->arena};
    for (int32_t i = 0; i < cause->slots.count; i++) {
        const Slot slot = cause->slots.items[i];
        const char *name =
            slot == NONE ? "the whole book" : reply_page(reply, reply->order->book, slot);
        word_add_different(&names, name, MOST_NAMED, "...");
    }
    return strings_join(reply->arena, &names, ", ");
}

static void tabulate(Reply *reply, SectionKind kind, const char *heading, const CauseTable *causes)
{
    Section *section = &reply->sections[kind];
    section->heading = heading;
    for (int32_t i = 0; i < causes->count; i++) {
        const Cause *cause = &causes->items[i];
        ARENA_APPEND(reply->arena, section,
                     (SectionRow){reply_escape(reply, cause->varies ? cause->shared : cause->why),
                                  slots_of(cause->slots.items, cause->slots.count, reply->arena),
                                  pages_of(reply, cause), cause->cost});
    }
}

/*
 * "Desert is too late" becomes "Too late", which fits any page and holds none of a player's text.
 * It starts from the sentence, because a stored plan has nothing else.
 */
static const char *without_subject(const Reply *reply, const Finding *finding)
{
    const char *rest = finding->message;
    if (finding->slot == NONE)
        return rest;
    const char *name = reply->order->frozen
                           ? reply->dossier.pages[finding->slot].name
                           : word_page(reply->binding->reading, finding->slot, reply->arena);
    rest += text_starts_with(rest, name) ? strlen(name) : 0;
    rest += text_starts_with(rest, " is ") ? strlen(" is ") : strspn(rest, " ");
    char *why = text_copy(reply->arena, rest);
    why[0] = (char)(why[0] >= 'a' && why[0] <= 'z' ? why[0] - 'a' + 'A' : why[0]);
    return why;
}

/* Other remedies are in the corrected book, or are for whoever runs this program. */
static const char *with_remedy(const Reply *reply, const Finding *finding)
{
    const bool asks = text_ends_with(finding->help, "?") ||
                      text_equal(finding->code, CODES[CODE_BIOME_OVERRIDE].name);
    return TEXT_JOIN(reply->arena, without_subject(reply, finding), asks ? " " : NULL,
                     finding->help);
}

void reply_on_causes(Reply *reply)
{
    const Dossier *dossier = &reply->dossier;
    const bool overrides_vary = reply_score_varies(reply->binding);
    CauseTable fatal = {.by_shared.arena = reply->arena};
    CauseTable costs = {.by_shared.arena = reply->arena};
    CauseTable idle = {.by_shared.arena = reply->arena};
    for (int32_t i = 0; i < dossier->findings.count; i++) {
        const Finding *finding = &dossier->findings.items[i];
        const bool varies =
            overrides_vary && text_equal(finding->code, CODES[CODE_BIOME_OVERRIDE].name);
        if (finding->severity == SEVERITY_FATAL || (finding->cost > 0 && !varies))
            add_cause(finding->severity == SEVERITY_FATAL ? &fatal : &costs, finding->slot,
                      finding->cost, with_remedy(reply, finding), reply->arena);
    }
    for (Slot slot = 0; slot < dossier->page_count; slot++) {
        const bool in_doubt = reply->binding && reply->binding->reading->book->leaves[slot].page !=
                                                    reply->order->book->leaves[slot].page;
        if (dossier->pages[slot].idle && !in_doubt)
            add_cause(&idle, slot, 0, dossier->pages[slot].idle, reply->arena);
    }
    const bool no_age = dossier->rejected || reply->provisional;
    tabulate(reply, SECTION_FATAL, reply->provisional ? "What would stop it" : "Why it is refused",
             &fatal);
    tabulate(reply, SECTION_COSTS, no_age ? "What would make it unstable" : "Why it is unstable",
             &costs);
    tabulate(reply, SECTION_IDLE, no_age ? "Pages that would do nothing" : "Pages that did nothing",
             &idle);
    if (overrides_vary)
        reply->sections[SECTION_COSTS].lead =
            text_format(reply->arena,
                        "Each structure page costs %d more if the terrain that the seed picks has "
                        "none of its biomes.",
                        reply->catalog->rules.costs.biome_override);
}
