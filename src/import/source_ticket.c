/* What a player wrote: a form, a chat, a story, a table or a log. docs/tickets.md has the rules. */
#include "import/source.h"

#include "base/text/text.h"
#include "import/text/patterns.h"
#include "import/text/tables.h"
#include "import/ticket/parts.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 8, LONGEST_LINE_LIST = 40, MOST_MODS = 500, LONGEST_MOD_NAME = 32 };

static const char BETWEEN_MODS[] = "(?:[,;\n+&|*`\".]| and | v?[0-9(][^,;\n]*+)[^a-zA-Z]*+";

typedef struct TicketReader {
    Input *input;
    Source *source;
    Vocabulary vocabulary;
    Lexicon lexicon;
    Parts parts;
    StringList clues[CLUE_COUNT];
    StringList left_out; /* notes on all that is no list */
    Arena arena;
} TicketReader;

static void ask(Input *input, const char *question)
{
    account_add(&input->account, (Remark){REMARK_DOUBT, .slot = NONE}, "%s", question);
}

/* The pages that the prose names in this way and the book lacks, between commas. */
static const char *mentioned(TicketReader *reader, Mention how)
{
    const Catalog *catalog = reader->parts.catalog;
    const Book *book = &reader->input->book;
    for (Slot slot = 0; slot < book->count; slot++)
        if (book->leaves[slot].page != NONE)
            reader->parts.mentions[book->leaves[slot].page] = MENTION_NONE;
    const char *names = "";
    for (PageIndex page = 0, count = 0; page < catalog->page_count && count < MOST_NAMED; page++)
        if (reader->parts.mentions[page] >= how)
            names =
                TEXT_JOIN(&reader->arena, names, count++ ? ", " : "", catalog->pages[page].name);
    return names;
}

static bool take_book(TicketReader *reader, TicketPart *list, int32_t count, Error *error)
{
    Input *input = reader->input;
    Transcript transcript = {.vocabulary = &reader->vocabulary};
    transcript_list(&transcript, &reader->parts, list, count);
    const bool done = transcript_write(&transcript, !reader->source->pasted || count == 0, error);
    if (done && search_list(&reader->source->search, &transcript.book,
                            text_format(&reader->arena, "line %d", list->line))) {
        input->book = transcript.book;
        input->account = transcript.account;
        input->from_legacy = transcript.from_legacy;
    } else {
        book_free(&transcript.book);
        account_free(&transcript.account);
    }
    free(transcript.entries);
    return done;
}

static bool take_books(TicketReader *reader, Error *error)
{
    Parts *parts = &reader->parts;
    int32_t kept = 0;
    const char *lines = "";
    for (const TicketPart *part = parts->items; part < parts->items + parts->count; part++)
        if (part->book > 0 && part->kind == PART_LIST)
            parts->items[kept++] = *part;
        else if (part->kind != PART_HEADING && strlen(lines) < LONGEST_LINE_LIST)
            lines = text_format(&reader->arena, "%s%s%d", lines, *lines ? ", " : "", part->line);
    if (*lines)
        strings_addf(&reader->left_out, "line %s: what starts there is no part of the list", lines);
    for (int32_t first = 0, end = 0; first < kept; first = end) {
        while (end < kept && parts->items[end].book == parts->items[first].book)
            end++;
        if (!take_book(reader, &parts->items[first], end - first, error))
            return false;
    }
    return kept > 0 || take_book(reader, &(TicketPart){.line = 1}, 0, error);
}

static void ask_about_the_rest(TicketReader *reader)
{
    const Parts *parts = &reader->parts;
    const char *others =
        reader->input->listing.count == 1 ? mentioned(reader, MENTION_WRITTEN) : "";
    if (parts->revised)
        ask(reader->input, "You seem to correct your list, and I read it as it first stood. What "
                           "is the whole book, in order?");
    else if (*others)
        ask(reader->input, TEXT_JOIN(&reader->arena, "Outside your list you also name ", others,
                                     ". Is that in the book too, and where?"));
    else if (parts->incomplete)
        ask(reader->input,
            "Your list seems to lack some pages. Could you look the rest up in the book?");
    else if (parts->pieced)
        ask(reader->input,
            "I picked these pages out of your message. Are they the whole book, in this order?");
}

static char *describe_absence(TicketReader *reader)
{
    Arena *arena = &reader->arena;
    const char *names = mentioned(reader, MENTION_NAMED);
    const char *files = strings_join(arena, &reader->clues[CLUE_ATTACHMENT], " or ");
    const char *hint = reader->source->search.hint;
    return text_format(&reader->input->arena,
                       "no book here: %s%s%s%s%s%s the player for their pages in order, one a "
                       "line, or for their file in the save's playerdata/ folder",
                       hint ? hint : "this text has no list of pages",
                       *names ? ", though it names " : "", names,
                       *files ? ". The book may be in " : "", files,
                       *files ? ": fetch that and import it, or ask" : ". Ask");
}

/* A mod's ID is mostly its name run together. A page that needs it, or its jar, is exact. */
static void add_mod(TicketReader *reader, const char *name)
{
    const Catalog *catalog = reader->parts.catalog;
    const char *first = vocabulary_fold(text_slice(&reader->arena, name, strcspn(name, " ")));
    const char *key = vocabulary_key(&reader->arena, name);
    const char *id = strchr(name, '_') ? name : key;
    if (!*name || table_get(&reader->lexicon.classes, first) > WORD_LABEL ||
        strlen(name) > LONGEST_MOD_NAME)
        return;
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++)
        for (const char *const *mod = page->required_mods; *mod; mod++)
            id = spelling_nearest(key, mod, 1) ? *mod : id;
    for (const Mod *mod = catalog->mods; mod && mod < catalog->mods + catalog->mod_count; mod++)
        id = text_equal(vocabulary_key(&reader->arena, mod->name), key) ? mod->id : id;
    book_add_mods(&reader->input->book, id);
}

static void apply_clues(TicketReader *reader)
{
    Input *input = reader->input;
    Book *book = &input->book;
    const StringList *clues = reader->clues;
    const StringList *versions =
        &clues[clues[CLUE_VERSION].count > 0 ? CLUE_VERSION : CLUE_LOOSE_VERSION];
    Error error;
    if (clues[CLUE_NAME].count == 1 && !book->name && input->listing.count == 1)
        book_set_name(book, clues[CLUE_NAME].items[0]);
    if (clues[CLUE_SEED].count == 1 && !book->has_seed &&
        !book_set_seed(book, clues[CLUE_SEED].items[0], &error))
        strings_addf(&reader->left_out, "%s: it was left out", error.message);
    if (versions->count > 0 && !book_note_mod_version(book, reader->parts.catalog,
                                                      versions->items[versions->count - 1], &error))
        strings_addf(&reader->left_out, "%s: it was left out", error.message);
    if (versions->count > 1 && book->mod_version)
        ask(input, TEXT_JOIN(&reader->arena, "You name several versions of the mod, and I took ",
                             book->mod_version, ". Is that the one in which you bound the book?"));
    const char *listed =
        TEXT_JOIN(&reader->arena, ",", strings_join(&reader->arena, &clues[CLUE_MODS], ","));
    char **mods = g_regex_split_simple(BETWEEN_MODS, listed, 0, 0);
    for (int32_t i = 0; i < MOST_MODS && mods[i]; i++)
        add_mod(reader, mods[i]);
    g_strfreev(mods);
    input->account.expected = reader->parts.expected;
    reader->parts.expected = (StringList){0};
    for (int32_t i = 0; i < clues[CLUE_WISH].count; i++)
        strings_add(&input->account.expected, clues[CLUE_WISH].items[i]);
    if (clues[CLUE_QUESTION].count > 0 && input->listing.count == 1)
        ask(input, clues[CLUE_QUESTION].items[0]);
    input->account.has_score = clues[CLUE_SCORE].count == 1;
    if (input->account.has_score)
        input->account.score = (int32_t)strtol(
            vocabulary_fold(g_strdelimit(clues[CLUE_SCORE].items[0], ",", ' ')), NULL, 10);
}

/* The weightiest come first, for those who show only a few. */
static void write_notes(Input *input, const StringList *left_out)
{
    static const RemarkKind ORDER[] = {REMARK_DOUBT, REMARK_GUESS, REMARK_LEGACY, REMARK_LEFT_OUT};
    const Remark *remarks = input->account.remarks;
    for (int32_t kind = 0; kind < COUNT_OF(ORDER); kind++)
        for (int32_t i = 0; i < input->account.count; i++)
            if (remarks[i].kind == ORDER[kind] && remarks[i].text)
                strings_addf(&input->notes, "line %d: \"%s\": %s", remarks[i].line, remarks[i].text,
                             remarks[i].says);
            else if (remarks[i].kind == ORDER[kind])
                strings_addf(&input->notes, "%s%s", kind == 0 ? "ask the player: " : "",
                             remarks[i].says);
    for (int32_t i = 0; input->kind == INPUT_TYPED_LIST && i < left_out->count; i++)
        strings_add(&input->notes, left_out->items[i]);
}

static bool read_parts(TicketReader *reader, Error *error)
{
    Input *input = reader->input;
    const Parts *parts = &reader->parts;
    if (input->listing.count == 0) {
        input->kind = INPUT_TYPED_LIST;
        reader->source->typed = true;
        const bool lone_panel = reader->clues[CLUE_LONE_PANEL].count > 0 && !parts->incomplete;
        if (parts_choose_books(&reader->parts) == 0 && !lone_panel) {
            input->absence = describe_absence(reader);
            return true;
        }
        if (!take_books(reader, error))
            return false;
        ask_about_the_rest(reader);
    }
    apply_clues(reader);
    write_notes(input, &reader->left_out);
    return true;
}

bool source_read_ticket(Source *source, const char *ticket, Error *error)
{
    const Catalog *catalog = source->legacy.catalog;
    TicketReader reader = {source->input, source, .left_out.arena = &reader.arena};
    reader.parts =
        (Parts){catalog, .mentions = ARENA_NEW(&reader.arena, Mention, catalog->page_count)};
    reader.lexicon = lexicon_load(&reader.arena);
    vocabulary_build(&reader.vocabulary, &source->legacy);
    char *text = patterns_apply(catalog, ticket, reader.clues, &reader.left_out);
    Lexer lexer = {&reader.lexicon, &reader.vocabulary, .line = 1};
    char *words = tables_to_lists(&lexer, text, &reader.left_out);
    g_free(text);
    lexer.next = words;
    const bool done = parts_cut(&reader.parts, &lexer, error) && read_parts(&reader, error);
    lexer_free(&lexer);
    free(words);
    for (int32_t i = 0; i < CLUE_COUNT; i++)
        strings_free(&reader.clues[i]);
    strings_free(&reader.parts.expected);
    free(reader.parts.items);
    free(reader.parts.tokens);
    vocabulary_free(&reader.vocabulary);
    arena_free(&reader.arena);
    return done;
}
