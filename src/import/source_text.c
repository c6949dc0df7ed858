/* Decides what a text is: a plan, a book file or a ticket, in which game data comes first. */
#include "import/source.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_line.h"
#include "book/book_text.h"
#include "catalog/lookup.h"
#include "spellings/leaves.h"
#include "spellings/vocabulary.h"

#include <stdlib.h>
#include <string.h>

static bool is_path(const Catalog *catalog, const char *text, PageIndex page)
{
    return page != NONE && text_equal(text, lookup_short_id(catalog, page));
}

bool source_is_book_file(const Catalog *catalog, const char *text)
{
    const char *rest = unicode_skip_bom(text);
    bool is_book = true;
    for (bool decided = text_starts_with(rest, IMPORT_MARK); !decided && *rest;
         rest += strspn(rest, "\r\n")) {
        const size_t length = strcspn(rest, "\r\n");
        char *copy = text_slice(NULL, rest, length);
        const BookLine line = book_line_split(copy);
        /* Players write "Name:", "## Pages" and "#1" too, but no "expect:". */
        const bool ours = line.kind > LINE_MOD_VERSION && line.kind < LINE_PAGE && *rest >= 'a';
        decided = ours || line.kind == LINE_PAGE || (*rest == '#' && length > 1 && rest[1] != ' ');
        is_book = !decided || ours || is_path(catalog, line.text, lookup_page(catalog, line.text));
        free(copy);
        rest += length;
    }
    return is_book;
}

/* A book file in which no page goes by its path may spell a page as a list does: "Village". */
static bool read_book_file(Source *source, Span text, Error *error)
{
    const Catalog *catalog = source->legacy.catalog;
    Book *book = &source->input->book;
    if (!book_parse(catalog, text.start, text.length, book, error))
        return false;
    source->typed = text_starts_with(unicode_skip_bom(text.start), IMPORT_MARK "a typed list");
    bool loose = leaves_count(book, NONE) > 0 && !text_starts_with(text.start, IMPORT_MARK);
    for (const Leaf *leaf = book->leaves; loose && leaf < book->leaves + book->count; leaf++)
        loose = !is_path(catalog, leaf->text, leaf->page);
    Vocabulary vocabulary = {0};
    if (loose)
        vocabulary_build(&vocabulary, &source->legacy);
    for (Leaf *leaf = book->leaves; loose && leaf < book->leaves + book->count; leaf++) {
        const Term *term =
            vocabulary_find(&vocabulary, vocabulary_key(&vocabulary.arena, leaf->text));
        if (term && !term->vague && lookup_page(catalog, leaf->text) == NONE)
            leaf->page = term->meaning.page;
    }
    vocabulary_free(&vocabulary);
    return true;
}

static bool read_plan(Source *source, Span text, Error *error)
{
    Input *input = source->input;
    input->kind = INPUT_PLAN;
    input->frozen = plan_parse(text.start, text.length, error);
    return input->frozen &&
           plan_to_book(source->legacy.catalog, &input->frozen->plan, &input->book, error);
}

static bool read_ticket(Source *source, const char *text, Error *error)
{
    Search *search = &source->search;
    const char first = text[strspn(text, " \t\r\n")];
    if (strchr("{[", first) && strstr(text, "\"blueprint\"") && strstr(text, "\"properties\"")) {
        source->input->absence = "no book here: this is what `binder master --json` prints; "
                                 "without --json it makes books";
        return true;
    }
    search_text(search, "", text);
    const bool is_data = source->input->listing.count > 0 || search->stopped ||
                         (search->fault_count > 0 && search_mentions_pages(span_of(text)));
    if ((is_data && !search_finish(search, error)) || !source_read_ticket(source, text, error))
        return false;
    /* Without a list, damaged data is the likelier reason why there is no book. */
    return !source->input->absence || search->fault_count == 0 || search_finish(search, error);
}

bool source_read_text(Source *source, Span text, Error *error)
{
    if (!file_fits(text.length, LIMIT_TEXT_BYTES, error))
        return false;
    if (plan_recognise(text.start))
        return read_plan(source, text, error);
    if (source->named_book || source_is_book_file(source->legacy.catalog, text.start))
        return read_book_file(source, text, error);
    char *decoded = unicode_decode(text.start, text.length, error);
    const bool done = decoded && read_ticket(source, decoded, error);
    free(decoded);
    return done;
}
