#include "book/book_text.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_line.h"
#include "catalog/lookup.h"

#include <inttypes.h>
#include <string.h>

/* Tabs and line ends are the writer's layout; no other control character is passed on. */
static void write_comments(FILE *out, const char *text)
{
    while (text && *text) {
        const char *here = text;
        const int32_t character = unicode_next(&text);
        if (unicode_is_control(character) && character != '\n' && character != '\t')
            fputs("\uFFFD", out);
        else
            fwrite(here, 1, (size_t)(text - here), out);
    }
}

static void write_directive(FILE *out, const Directive *directive)
{
    write_comments(out, directive->above);
    fprintf(out, "%s: %s%s", LINE_LABELS[LINE_EXPECT + directive->kind], directive->text,
            directive->beside ? "  " : "");
    write_comments(out, directive->beside);
    fputc('\n', out);
}

/* Returns whether it wrote any. */
static bool write_headers(FILE *out, const Book *book, Arena *arena)
{
    const long start = ftell(out);
    const char *name = book->name ? unicode_trim(unicode_printable(arena, book->name)) : NULL;
    if (name)
        fprintf(out, "%s: %s\n", LINE_LABELS[LINE_NAME], name);
    /* A name that one line cannot hold would give another seed. */
    if (book->has_seed || !text_equal(name, book->name))
        fprintf(out, "%s: %" PRId64 "\n", LINE_LABELS[LINE_SEED], book_seed(book));
    if (book->mods.count > 0)
        fprintf(out, "%s: %s\n", LINE_LABELS[LINE_MODS], strings_join(arena, &book->mods, ", "));
    if (book->mod_version)
        fprintf(out, "%s: %s\n", LINE_LABELS[LINE_MOD_VERSION], book->mod_version);
    for (int32_t i = 0; i < book->directive_count; i++)
        write_directive(out, &book->directives[i]);
    return ftell(out) > start;
}

static bool reads_back(const Catalog *catalog, const char *text, PageIndex page, Arena *arena)
{
    const BookLine line = book_line_split(text_copy(arena, text));
    return line.kind == LINE_PAGE && text_equal(line.text, text) &&
           lookup_page(catalog, text) == page;
}

/* Writes a page as its writer spelled it, where that is safe. False if nothing may follow it. */
static bool write_page(FILE *out, const Catalog *catalog, const Leaf *leaf, Arena *arena)
{
    const char *typed = leaf->text ? unicode_printable(arena, leaf->text) : "";
    const bool plain = reads_back(catalog, typed, leaf->page, arena);
    if (!plain && leaf->page == NONE) {
        fprintf(out, "%s: %s", LINE_LABELS[LINE_UNKNOWN_PAGE], typed);
        return false;
    }
    fputs(plain ? typed : lookup_short_id(catalog, leaf->page), out);
    return true;
}

static int32_t run_length(const Book *book, Slot first)
{
    const Leaf *leaf = &book->leaves[first];
    int32_t length = 1;
    for (const Leaf *next = leaf + 1; first + length < book->count; next++, length++)
        if (next->page != leaf->page || next->above || next->beside ||
            (leaf->page == NONE && !text_equal(next->text, leaf->text)))
            break;
    return length;
}

/* Writes one line for the slot and for any repeats of it, and returns how many slots that took. */
static int32_t write_line(FILE *out, const Catalog *catalog, const Book *book, Slot slot,
                          Arena *arena)
{
    const Leaf *leaf = &book->leaves[slot];
    write_comments(out, leaf->above);
    const bool open = write_page(out, catalog, leaf, arena);
    const int32_t repeats = open ? run_length(book, slot) : 1;
    if (repeats > 1)
        fprintf(out, " x%d", repeats);
    if (leaf->beside) {
        fputs(open ? "  " : "\n", out);
        write_comments(out, leaf->beside);
    }
    fputc('\n', out);
    return repeats;
}

char *book_format(const Catalog *catalog, const Book *book)
{
    Arena arena = {0};
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    write_comments(out, book->preface);
    if (write_headers(out, book, &arena) && book->count > 0)
        fputc('\n', out);
    for (Slot slot = 0; slot < book->count;)
        slot += write_line(out, catalog, book, slot, &arena);
    write_comments(out, book->epilogue);
    arena_free(&arena);

    char *text = text_finish(&builder);
    /* An empty file would be refused. */
    if (!text[strspn(text, "\n")])
        book_add_comment(&text, "This book has no pages.");
    return text;
}
