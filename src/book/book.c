#include "book/book.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

static Leaf leaf_copy(const Leaf *leaf)
{
    return (Leaf){leaf->page,
                  leaf->line,
                  text_copy(NULL, leaf->text),
                  text_copy(NULL, leaf->doubt),
                  leaf->unread,
                  text_copy(NULL, leaf->above),
                  text_copy(NULL, leaf->beside)};
}

static void leaf_free(Leaf *leaf)
{
    free(leaf->text);
    free(leaf->doubt);
    free(leaf->above);
    free(leaf->beside);
}

static void directive_free(Directive *directive)
{
    free(directive->text);
    free(directive->above);
    free(directive->beside);
}

Book book_copy_headers(const Book *book)
{
    Book copy = {
        .name = text_copy(NULL, book->name),
        .has_seed = book->has_seed,
        .seed = book->seed,
        .mod_version = text_copy(NULL, book->mod_version),
        .preface = text_copy(NULL, book->preface),
        .epilogue = text_copy(NULL, book->epilogue),
    };
    for (int32_t i = 0; i < book->mods.count; i++)
        strings_add(&copy.mods, book->mods.items[i]);
    for (int32_t i = 0; i < book->directive_count; i++) {
        const Directive *original = &book->directives[i];
        Directive *directive = book_add_directive(&copy, original->kind, original->text);
        directive->line = original->line;
        directive->above = text_copy(NULL, original->above);
        directive->beside = text_copy(NULL, original->beside);
    }
    return copy;
}

Book book_copy(const Book *book)
{
    Book copy = book_copy_headers(book);
    RESERVE(copy.leaves, copy.capacity, book->count + 1); /* most copies are made to be edited */
    copy.count = book->count;
    for (Slot slot = 0; slot < book->count; slot++)
        copy.leaves[slot] = leaf_copy(&book->leaves[slot]);
    return copy;
}

void book_free(Book *book)
{
    for (Slot slot = 0; slot < book->count; slot++)
        leaf_free(&book->leaves[slot]);
    for (int32_t i = 0; i < book->directive_count; i++)
        directive_free(&book->directives[i]);
    free(book->directives);
    free(book->leaves);
    free(book->name);
    free(book->mod_version);
    free(book->preface);
    free(book->epilogue);
    strings_free(&book->mods);
    *book = (Book){0};
}

static bool leaf_equal(const Leaf *a, const Leaf *b)
{
    return a->page == b->page && (a->page != NONE || text_equal(a->text, b->text)) &&
           text_equal(a->above, b->above) && text_equal(a->beside, b->beside);
}

static bool directive_equal(const Directive *a, const Directive *b)
{
    return a->kind == b->kind && text_equal(a->text, b->text) && text_equal(a->above, b->above) &&
           text_equal(a->beside, b->beside);
}

bool book_equal(const Book *a, const Book *b)
{
    bool equal = a->count == b->count && a->directive_count == b->directive_count &&
                 a->mods.count == b->mods.count && a->has_seed == b->has_seed &&
                 (!a->has_seed || a->seed == b->seed) && text_equal(a->name, b->name) &&
                 text_equal(a->mod_version, b->mod_version) && text_equal(a->preface, b->preface) &&
                 text_equal(a->epilogue, b->epilogue);
    for (int32_t i = 0; equal && i < a->mods.count; i++)
        equal = text_equal(a->mods.items[i], b->mods.items[i]);
    for (int32_t i = 0; equal && i < a->directive_count; i++)
        equal = directive_equal(&a->directives[i], &b->directives[i]);
    for (Slot slot = 0; equal && slot < a->count; slot++)
        equal = leaf_equal(&a->leaves[slot], &b->leaves[slot]);
    return equal;
}

const char *book_page_id(const Catalog *catalog, const Book *book, Slot slot)
{
    const Leaf *leaf = &book->leaves[slot];
    return leaf->page == NONE ? leaf->text : catalog->pages[leaf->page].id;
}

const char *book_page_name(const Catalog *catalog, const Book *book, Slot slot)
{
    const Leaf *leaf = &book->leaves[slot];
    return leaf->page == NONE ? leaf->text : catalog->pages[leaf->page].name;
}

/* Puts leaves that the book now owns before slot `at`. */
static Leaf *splice_in(Book *book, Slot at, const Leaf *leaves, int32_t count)
{
    RESERVE(book->leaves, book->capacity, book->count + count);
    Leaf *gap = &book->leaves[at];
    memmove(gap + count, gap, (size_t)(book->count - at) * sizeof *gap);
    book->count += count;
    return memcpy(gap, leaves, (size_t)count * sizeof *gap);
}

/* Closes the gap over leaves that the book no longer owns. */
static void splice_out(Book *book, Slot first, int32_t count)
{
    book->count -= count;
    memmove(&book->leaves[first], &book->leaves[first + count],
            (size_t)(book->count - first) * sizeof(Leaf));
}

Leaf *book_insert(Book *book, Slot at, PageIndex page)
{
    return splice_in(book, at, &(Leaf){.page = page}, 1);
}

Leaf *book_append(Book *book, PageIndex page)
{
    return book_insert(book, book->count, page);
}

Leaf *book_append_unknown(Book *book, const char *text)
{
    Leaf *leaf = book_append(book, NONE);
    leaf->text = text_copy(NULL, text);
    return leaf;
}

void book_insert_leaves(Book *book, Slot at, const Leaf *leaves, int32_t count)
{
    Leaf *copies = NEW(Leaf, count);
    for (int32_t i = 0; i < count; i++)
        copies[i] = leaf_copy(&leaves[i]);
    splice_in(book, at, copies, count);
    free(copies);
}

void book_replace(Book *book, Slot slot, PageIndex page)
{
    Leaf *leaf = &book->leaves[slot];
    free(leaf->text);
    free(leaf->doubt);
    *leaf = (Leaf){.page = page, .line = leaf->line, .above = leaf->above, .beside = leaf->beside};
}

void book_remove(Book *book, Slot first, int32_t count)
{
    if (count == 0)
        return;
    char *orphans = NULL;
    for (Slot slot = first; slot < first + count; slot++) {
        book_add_lines(&orphans, book->leaves[slot].above);
        leaf_free(&book->leaves[slot]);
    }
    splice_out(book, first, count);
    char **heir = first < book->count ? &book->leaves[first].above : &book->epilogue;
    book_add_lines(&orphans, *heir);
    free(*heir);
    *heir = orphans;
}

static void lift(char **above, char **beside)
{
    book_add_lines(above, *beside);
    book_add_lines(above, *beside ? "\n" : NULL);
    text_set(beside, NULL);
}

void book_lift_comment(Book *book, Slot slot)
{
    lift(&book->leaves[slot].above, &book->leaves[slot].beside);
}

Directive *book_add_directive(Book *book, DirectiveKind kind, const char *text)
{
    char *line = unicode_printable(NULL, text);
    RESERVE(book->directives, book->directive_capacity, book->directive_count + 1);
    Directive *directive = &book->directives[book->directive_count++];
    *directive = (Directive){.kind = kind, .text = text_copy(NULL, unicode_trim(line))};
    free(line);
    return directive;
}

void book_remove_directive(Book *book, int32_t index)
{
    Directive *directive = &book->directives[index];
    lift(&directive->above, &directive->beside);
    book_add_lines(&book->preface, directive->above);
    directive_free(directive);
    memmove(directive, directive + 1,
            (size_t)(--book->directive_count - index) * sizeof *directive);
}

void book_move(Book *book, Slot first, int32_t count, Slot to)
{
    if (count == 0)
        return;
    Leaf *moved = memcpy(NEW(Leaf, count), &book->leaves[first], (size_t)count * sizeof(Leaf));
    splice_out(book, first, count);
    splice_in(book, to, moved, count);
    free(moved);
}

void book_add_lines(char **lines, const char *more)
{
    if (!more || !*more)
        return;
    const size_t length = *lines ? strlen(*lines) : 0;
    const size_t added = strlen(more) + 1;
    *lines = memory_checked(realloc(*lines, length + added));
    memcpy(*lines + length, more, added);
}

void book_add_comment(char **lines, const char *text)
{
    char *safe = unicode_printable(NULL, text);
    char *line = TEXT_JOIN(NULL, "# ", safe, "\n");
    book_add_lines(lines, line);
    free(line);
    free(safe);
}
