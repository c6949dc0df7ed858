/* Decides what a text is: a plan, a book file, a log or a typed list. */
#include "import/source.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_line.h"
#include "book/book_text.h"
#include "catalog/lookup.h"
#include "import/pages/imported_pages.h"
#include "import/typed/typed.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STRANGE_NAMES = 20,
    LONGEST_STRANGE_NAME = 3, /* words */
};

/* The signs that a text is a book file. Players write none of them. */
typedef struct Signs {
    bool paths; /* a line such as "terrain/flat" or "link_panel" */
    bool ids;   /* a full ID, which a player may have copied too */
    bool headers;
    bool comments;
    bool headings; /* a line that ends in a colon, which speaks for a list instead */
    bool written;  /* this program wrote it */
} Signs;

static void read_signs_of_line(const Catalog *catalog, char *text, Signs *signs)
{
    signs->written = signs->written || text_starts_with(text, "unknown: ");
    const BookLine line = book_line_split(text);
    signs->headers = signs->headers || line.kind < LINE_UNKNOWN_PAGE;
    signs->comments = signs->comments || line.comment;
    signs->headings = signs->headings || (line.kind == LINE_PAGE && text_ends_with(line.text, ":"));
    if (line.kind != LINE_PAGE || signs->paths || strchr(line.text, ' ') ||
        !strpbrk(line.text, "/_"))
        return;
    const PageIndex page = lookup_page(catalog, line.text);
    if (page == NONE)
        return;
    const bool full = span_is(span_of(line.text), catalog->pages[page].id);
    signs->ids = signs->ids || full;
    signs->paths = span_is(span_of(line.text), lookup_short_id(catalog, page)) ||
                   (full && page == catalog->link_panel);
}

static Signs read_signs(const Catalog *catalog, const char *text)
{
    Signs signs = {.written = text_starts_with(unicode_skip_bom(text), IMPORT_MARK)};
    char *lines = text_copy(NULL, text);
    char *rest = lines;
    for (char *line = NULL; (line = text_next_line(&rest));)
        if (*line)
            read_signs_of_line(catalog, line, &signs);
    free(lines);
    signs.paths = signs.paths || (signs.ids && signs.headers);
    return signs;
}

static int32_t known_count(const Book *book)
{
    return book->count - leaves_count(book, NONE);
}

static bool same_slots(const Book *a, const Book *b)
{
    bool same = a->count == b->count && text_equal(a->name, b->name);
    for (Slot slot = 0; same && slot < a->count; slot++)
        same = a->leaves[slot].page == b->leaves[slot].page;
    return same;
}

/* Whether a line that names no page has a count or a separator, as the lines of a list do. */
static bool has_list_marks(const Book *strict)
{
    for (const Leaf *leaf = strict->leaves; leaf < strict->leaves + strict->count; leaf++)
        if (leaf->page == NONE &&
            (strpbrk(leaf->text, ",;+>0123456789") || strstr(leaf->text, " and ")))
            return true;
    return false;
}

/*
 * Whether reading it as a list makes more of the text. Under headers, it must make far more. What
 * starts with the Link Panel, as a book file does, keeps a slot for each of its lines.
 */
static bool reads_better(const Catalog *catalog, const TypedList *list, const Book *strict,
                         Signs signs)
{
    const int32_t before = known_count(strict);
    const int32_t after = known_count(&list->book);
    const bool panel_first = strict->leaves[0].page == catalog->link_panel;
    if (panel_first && (signs.headers || signs.comments))
        return false;
    if (signs.headers)
        return after > 2 * before + 1;
    if (panel_first && !signs.headings && !has_list_marks(strict))
        return after > before && list->book.count == strict->count;
    const bool tidier = leaves_count(&list->book, NONE) < strict->count - before;
    return after > before || (list->recognised && (tidier || list->book.count > strict->count));
}

/* A few strange names may be a mod's pages; sentences without one known word are no list. */
static bool is_list(const TypedList *list)
{
    bool names = list->book.count > 0 && list->book.count <= MOST_STRANGE_NAMES;
    for (Slot slot = 0; names && !list->recognised && slot < list->book.count; slot++) {
        int32_t words = 1;
        for (const char *rest = list->book.leaves[slot].text; (rest = strchr(rest, ' ')); rest++)
            words++;
        names = words <= LONGEST_STRANGE_NAME;
    }
    return list->recognised || names;
}

static bool lacks_panel(const Catalog *catalog, const Book *book)
{
    return book->count > 0 && leaves_count(book, catalog->link_panel) == 0;
}

static void suggest_import(Source *source, const char *to)
{
    if (!source->pasted)
        strings_addf(&source->input->notes, "read as written; `binder import` would %s", to);
}

static void respell_unknown_pages(Book *book, const Book *like)
{
    for (Slot slot = 0; slot < book->count; slot++) {
        Leaf *leaf = &book->leaves[slot];
        if (leaf->page == NONE) {
            free(leaf->text);
            leaf->text = text_copy(NULL, like->leaves[slot].text);
        }
    }
}

/* Replaces the strict reading, unless that has the same slots: it also has the comments. */
static void take_list(Input *input, TypedList *list)
{
    if (same_slots(&input->book, &list->book)) {
        respell_unknown_pages(&input->book, &list->book);
    } else {
        book_free(&input->book);
        input->book = list->book;
        list->book = (Book){0};
    }
    input->kind = INPUT_TYPED_LIST;
    input->from_legacy = list->from_legacy;
    input->notes = list->notes;
    list->notes = (StringList){0};
}

static bool mend_list(Source *source, TypedList *list, Error *error)
{
    const Catalog *catalog = source->legacy.catalog;
    Input *input = source->input;
    if (!is_list(list)) {
        input->absence = text_copy(NULL, "no book here: this text names no page");
        return true;
    }
    take_list(input, list);
    for (Slot slot = 0; slot < input->book.count; slot++) {
        Leaf *leaf = &input->book.leaves[slot];
        /* Without its spelling, a known page is written by its path. */
        if (leaf->page != NONE) {
            free(leaf->text);
            leaf->text = NULL;
        }
    }
    if (lacks_panel(catalog, &input->book)) {
        book_insert(&input->book, 0, catalog->link_panel);
        strings_add(&input->notes, "added the Link Panel, which the list leaves out");
    }
    return leaves_fit(input->book.count, error);
}

/* `strict` says whether the text also reads as a book file, which the input then holds. */
static void weigh_list(Source *source, TypedList *list, bool strict, Signs signs)
{
    const Catalog *catalog = source->legacy.catalog;
    Input *input = source->input;
    if (source->pasted && !signs.paths && !is_list(list))
        book_free(&input->book);
    else if (!strict || (!signs.paths && reads_better(catalog, list, &input->book, signs)))
        take_list(input, list);
    if (known_count(&list->book) > known_count(&input->book))
        suggest_import(source, "read more of it, as a typed list");
    else if (list->mendable)
        suggest_import(source, "correct its typos");
    else if (!signs.paths && !signs.headers && list->recognised &&
             lacks_panel(catalog, &input->book))
        suggest_import(source, "add the Link Panel");
}

static bool read_list(Source *source, const char *text, bool strict, Signs signs, Error *error)
{
    TypedList list;
    const bool mend = source->options->mend;
    if (!typed_read(&source->legacy, text, mend, &list, error))
        return strict && !mend && (signs.paths || signs.headers);
    bool done = true;
    if (mend)
        done = mend_list(source, &list, error);
    else
        weigh_list(source, &list, strict, signs);
    typed_free(&list);
    return done;
}

static bool read_plan(Source *source, Span text, Error *error)
{
    Input *input = source->input;
    input->kind = INPUT_PLAN;
    input->frozen = plan_parse(text.start, text.length, error);
    return input->frozen &&
           plan_to_book(source->legacy.catalog, &input->frozen->plan, &input->book, error);
}

static bool read_log(Source *source, const char *text, Error *error)
{
    book_free(&source->input->book);
    search_text(&source->search, "", text);
    return search_finish(&source->search, source->input, error);
}

static bool is_blank(const char *text)
{
    char *copy = text_copy(NULL, text);
    const bool blank = !*unicode_trim(copy);
    free(copy);
    return blank;
}

/* Chooses among the readings of a text that is no ordinary book file. */
static bool read_by_signs(Source *source, const char *text, bool strict, Error *error)
{
    const bool mend = source->options->mend;
    const Book *book = &source->input->book;
    const Signs signs = read_signs(source->legacy.catalog, text);
    if (signs.written || (strict && book->count == 0) ||
        (signs.paths && (signs.headers || signs.comments)))
        return strict;
    const bool has_pages = signs.paths || (signs.headers && known_count(book) > 0);
    if (!has_pages && search_recognise_text(text))
        return read_log(source, text, error);
    if (!mend && !strict && (signs.paths || signs.headers))
        return false;
    if (mend || !strict || leaves_count(book, NONE) > 0)
        return read_list(source, text, strict, signs, error);
    if (!signs.paths && !signs.headers)
        suggest_import(source, "add the Link Panel");
    return true;
}

bool source_read_text(Source *source, Span text, Error *error)
{
    const Catalog *catalog = source->legacy.catalog;
    Book *book = &source->input->book;
    if (!file_fits(text.length, LIMIT_TEXT_BYTES, error))
        return false;
    if (plan_recognise(text.start))
        return read_plan(source, text, error);
    const bool strict = book_parse(catalog, text.start, text.length, book, error);
    if (source->named_book)
        return strict;
    /* An ordinary book file ends here, having paid nothing for the importer. */
    if (strict && !source->options->mend && leaves_count(book, NONE) == 0 &&
        !lacks_panel(catalog, book))
        return true;
    if (!strict && (!unicode_validate(text.start, text.length, error) || is_blank(text.start)))
        return false;
    return read_by_signs(source, text.start, strict, error);
}
