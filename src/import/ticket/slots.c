/* Turns entries into pages. Where a name has two readings, its neighbours decide. */
#include "import/ticket/parts.h"

#include "base/text/text.h"
#include "spellings/leaves.h"

#include <stdlib.h>
#include <string.h>

enum { QUOTED_BYTES = 60, MOST_REMARKS = 1000 };

void transcript_remark(Transcript *transcript, RemarkKind kind, Slot slot, const Token *first,
                       const Token *end, const char *says)
{
    if (transcript->account.count >= MOST_REMARKS && kind != REMARK_DOUBT)
        return;
    const char *text =
        span_quote(&transcript->account.arena, tokens_span(first, end), QUOTED_BYTES);
    account_add(&transcript->account, (Remark){kind, slot, text, .line = first->line}, "%s", says);
}

static Role role_of(const Transcript *transcript, Referent referent)
{
    return catalog_page_role(transcript->vocabulary->catalog, referent.page);
}

/* "Snow" before Spikes is the block, and "Cave" beside Flat World is Caves. */
static bool prefers_rival(const Transcript *transcript, const ListEntry *entry, Kinds settled)
{
    const Catalog *catalog = transcript->vocabulary->catalog;
    const Role role = role_of(transcript, entry->term->meaning);
    const Role rival = role_of(transcript, entry->term->rival);
    const bool last = entry + 1 == transcript->entries + transcript->count;
    const PageIndex next = last || !entry[1].term ? NONE : entry[1].term->meaning.page;
    if (rival == ROLE_MATERIAL && next != NONE &&
        page_takes_material(catalog, &catalog->pages[next]))
        return true;
    return rival != ROLE_UNKNOWN && ROLES[role].single_choice && (settled & KIND(role)) &&
           !(ROLES[rival].single_choice && (settled & KIND(rival)));
}

/* The page of this role that the text names, or NONE. */
static PageIndex find_half(Transcript *transcript, const char *text, size_t length, Role role)
{
    const Term *term =
        vocabulary_find(transcript->vocabulary,
                        vocabulary_fold(text_slice(&transcript->account.arena, text, length)));
    return term && role_of(transcript, term->meaning) == role ? term->meaning.page : NONE;
}

/* Appends the pages that a name stands for. Returns another reading of it, or NULL. */
static const char *append_name(Transcript *transcript, const ListEntry *entry, const char *text,
                               Kinds settled)
{
    Legacy *legacy = transcript->vocabulary->legacy;
    const Catalog *catalog = legacy->catalog;
    Book *book = &transcript->book;
    const Term *term = entry->term;
    const bool contested = term->has_rival && term->fit != FIT_NAME;
    const bool swapped = contested && prefers_rival(transcript, entry, settled);
    const Referent meant = swapped ? term->rival : term->meaning;
    /* "Ice Spikes" is a biome, but after the biomes and their controller it is two pages. */
    const char *space = role_of(transcript, meant) == ROLE_BIOME ? strrchr(text, ' ') : NULL;
    const PageIndex block =
        space ? find_half(transcript, text, (size_t)(space - text), ROLE_MATERIAL) : NONE;
    const PageIndex feature =
        block == NONE ? NONE : find_half(transcript, space, strlen(space), ROLE_FEATURE);
    if (feature != NONE && (transcript->roles & KIND(ROLE_BIOME)) &&
        transcript->roles & KIND(ROLE_CONTROLLER)) {
        book_append(book, block);
        book_append(book, feature);
        return "the biome";
    }
    transcript->roles |= KIND(role_of(transcript, meant));
    if (meant.page == NONE)
        /* Under its own name, the page is known for Legacy's again when the book is read back. */
        legacy_append(legacy, meant.legacy,
                      legacy_find(legacy, text) ? text : legacy_name(meant.legacy), book);
    else
        book_append(book, meant.page);
    transcript->from_legacy |= term->is_id && !term->plain && !contested;
    if (feature != NONE)
        return "a block before a feature";
    return contested ? meaning_name(catalog, swapped ? term->meaning : term->rival) : NULL;
}

/* Says what reading the name assumed. Its pages are those from `first` on. */
static void remark_on_name(Transcript *transcript, const ListEntry *entry, Slot first,
                           const char *other)
{
    const Term *term = entry->term;
    /* A key leaves out replaced bytes, so a name with one is found without any edit. */
    const bool misspelled =
        entry->first->misspelled || span_has(tokens_span(entry->first, entry->end), "\uFFFD");
    const bool foreign = term->meaning.page == NONE && !term->meaning.legacy->expands_to[0];
    if (!other && !misspelled && (term->plain || foreign))
        return;
    const bool of_legacy = !other && !misspelled && term->meaning.legacy;
    char *names = leaves_names(transcript->vocabulary->catalog, &transcript->book, first);
    char *says = TEXT_JOIN(NULL,
                           misspelled  ? "Corrected to "
                           : of_legacy ? "This is Mystcraft Legacy's name for "
                                       : "Read as ",
                           names, other ? ", but it could also be " : "", other ? other : "", ".");
    transcript_remark(transcript, of_legacy ? REMARK_LEGACY : REMARK_GUESS, first, entry->first,
                      entry->end, says);
    free(says);
    free(names);
}

static bool append_entry(Transcript *transcript, const ListEntry *entry, Kinds settled,
                         Error *error)
{
    Book *book = &transcript->book;
    const Slot first = book->count;
    const char *text = span_quote(&transcript->account.arena, tokens_span(entry->first, entry->end),
                                  LONGEST_LEAF_TEXT);
    if (entry->times == 0) {
        transcript_remark(transcript, REMARK_LEFT_OUT, NONE, entry->first, entry->end,
                          "Left out, for its count of 0.");
        return true;
    }
    if (entry->term)
        remark_on_name(transcript, entry, first, append_name(transcript, entry, text, settled));
    else
        book_append_unknown(book, text);
    const int32_t count = book->count - first;
    for (Leaf *leaf = &book->leaves[first]; leaf < book->leaves + book->count; leaf++) {
        leaf->line = entry->first->line;
        leaf->text = leaf->text ? leaf->text : text_copy(NULL, text);
    }
    if (!leaves_fit(first + (int64_t)count * entry->times, error))
        return FAIL_AT(error, "line %d", entry->first->line);
    for (int32_t i = 1; i < entry->times; i++)
        book_insert_leaves(book, book->count, &book->leaves[first], count);
    return true;
}

bool transcript_write(Transcript *transcript, bool with_panel, Error *error)
{
    const Catalog *catalog = transcript->vocabulary->catalog;
    const ListEntry *entries = transcript->entries;
    Kinds settled = 0;
    for (int32_t i = 0; i < transcript->count; i++)
        if (entries[i].term && entries[i].times > 0 &&
            (!entries[i].term->has_rival || entries[i].term->fit == FIT_NAME))
            settled |= KIND(role_of(transcript, entries[i].term->meaning));
    if (with_panel && !(settled & KIND(ROLE_LINK_PANEL))) {
        book_append(&transcript->book, catalog->link_panel);
        account_add(&transcript->account, (Remark){REMARK_GUESS, .slot = 0},
                    "I added the Link Panel, which the list leaves out.");
    }
    for (int32_t i = 0; i < transcript->count; i++)
        if (!append_entry(transcript, &entries[i], settled, error))
            return false;
    return true;
}
