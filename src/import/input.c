#include "import/input.h"

#include "base/io/archives.h"
#include "base/io/guard.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "import/save_files.h"
#include "import/source.h"
#include "spellings/leaves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BOOKS_NAMED = 3 };

static bool read_bytes(Source *source, const char *path, Span bytes, Error *error)
{
    if (save_recognise(path, bytes))
        return save_search_file(&source->search, path, bytes, error);
    if (text_starts_with(bytes.start, "\x89PNG") || text_starts_with(bytes.start, "\xFF\xD8\xFF"))
        return FAIL(error, "this is a picture: type its pages out, or ask the player to");
    return source_read_text(source, bytes, error);
}

static bool read_stream(Source *source, const char *path, FILE *stream, Error *error)
{
    /* An archive on disk is read member by member, so that a save of any size will do. */
    if (is_archive_stream(stream))
        return save_search_archive(&source->search, stream, error);
    Bytes bytes = {0};
    const bool done = file_read_stream(stream, LIMIT_UNPACKED_BYTES, &bytes, error) &&
                      read_bytes(source, path, (Span){bytes.data, bytes.size}, error);
    free(bytes.data);
    return done;
}

static bool read_path(Source *source, const char *path, Error *error)
{
    if (text_equal(path, "-"))
        return read_stream(source, path, stdin, error);
    search_note_dimension(&source->search, path);
    if (file_is_folder(path))
        return save_search_folder(&source->search, path, error);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return FAIL(error, "cannot read: %s", strerror(errno));
    source->named_book = span_ends_with(span_of(path), ".book");
    const bool done =
        input_is_blueprint(path)
            ? FAIL(error,
                   "this is a blueprint, not a book: make books of it with `binder master "
                   "NAME -b %s`",
                   path)
            : read_stream(source, path, stream, error);
    fclose(stream);
    return done;
}

bool input_search(const Catalog *catalog, const char *path, const InputOptions *options,
                  Input *input, Error *error)
{
    Source source;
    source_open(&source, catalog, options, input);
    const bool read = source_close(&source, read_path(&source, path, error));
    guard_note_read(text_equal(path, "-") ? "/dev/stdin" : path,
                    !read                            ? FILE_OTHER
                    : input->kind == INPUT_BOOK_FILE ? FILE_BOOK
                    : input->kind == INPUT_PLAN      ? FILE_PLAN
                                                     : FILE_OTHER);
    return read || FAIL_AT(error, "%s", input_name(path));
}

static const char *describe_several(const Listing *listing, Arena *arena)
{
    const char *names = "";
    for (int32_t i = 0; i < MINIMUM(listing->count, BOOKS_NAMED); i++) {
        const ListedBook *book = &listing->books[i];
        names =
            text_format(arena, "%s%s%d: %s, %d page%s", names, i ? "; " : "", i + 1,
                        book->name ? book->name : "unnamed", book->pages, text_plural(book->pages));
    }
    return text_format(
        arena,
        "there are %d books here (%s%s): see them with `binder import --list`, and take one "
        "with `binder import --pick N`",
        listing->count, names, listing->count > BOOKS_NAMED ? "; ..." : "");
}

/* Fails, freeing the input, unless it has exactly one book. Its faults become notes. */
static bool require_one(Input *input, Error *error)
{
    for (int32_t i = 0; i < input->faults.count; i++)
        strings_add(&input->notes, input->faults.items[i]);
    if (input->listing.count == 1)
        return true;
    error_set(error, "%s",
              input->absence ? input->absence : describe_several(&input->listing, &input->arena));
    input_free(input);
    return false;
}

bool input_load(const Catalog *catalog, const char *path, InputProgress progress, Input *input,
                Error *error)
{
    return input_search(catalog, path, &(InputOptions){.progress = progress}, input, error) &&
           (require_one(input, error) || FAIL_AT(error, "%s", input_name(path)));
}

bool input_paste(const Catalog *catalog, Span text, Input *input, Error *error)
{
    Source source;
    source_open(&source, catalog, &(InputOptions){0}, input);
    source.pasted = true;
    if (!source_close(&source, source_read_text(&source, text, error)) ||
        !require_one(input, error))
        return false;
    if (input->book.count > 0)
        return true;
    input_free(input);
    return FAIL(error, "there is no page in this text");
}

void input_take_record(const Catalog *catalog, Input *input)
{
    book_free(&input->book);
    strings_free(&input->notes);
    account_free(&input->account);
    input->book = input->recorded;
    input->recorded = (Book){0};
    Legacy legacy = {.catalog = catalog};
    leaves_explain(&legacy, &input->book, &input->account, false);
    legacy_free(&legacy);
}

char *input_format(const Catalog *catalog, const Input *input)
{
    static const char *const ORIGINS[] = {[INPUT_BOOK_FILE] = "a book file.\n",
                                          [INPUT_PLAN] = "a plan.\n",
                                          [INPUT_TYPED_LIST] = "a typed list.\n",
                                          [INPUT_GAME_DATA] = "game data.\n"};
    Book book = book_copy(&input->book);
    /* Without the player's spelling, a known page is written by its path. */
    for (Slot slot = 0; input->kind == INPUT_TYPED_LIST && slot < book.count; slot++)
        if (book.leaves[slot].page != NONE)
            book_replace(&book, slot, book.leaves[slot].page);
    for (int32_t i = 0; i < input->account.count; i++)
        if (input->account.remarks[i].kind == REMARK_DOUBT &&
            input->account.remarks[i].slot == NONE)
            book_add_comment(&book.epilogue, input->account.remarks[i].says);
    char *text = book_format(catalog, &book);
    book_free(&book);
    /* The mark keeps the text from being read as a ticket. */
    if (input->kind == INPUT_BOOK_FILE && source_is_book_file(catalog, text))
        return text;
    char *marked =
        TEXT_JOIN(NULL, IMPORT_MARK,
                  input->from_legacy && input->kind != INPUT_TYPED_LIST
                      ? "a Mystcraft Legacy book. Legacy's rules differ from Rivencraft's.\n"
                      : ORIGINS[input->kind],
                  text);
    free(text);
    return marked;
}

bool input_is_blueprint(const char *path)
{
    return span_ends_with(span_of(path), ".bp") && !file_is_folder(path);
}

const char *input_name(const char *path)
{
    return text_equal(path, "-") ? "<stdin>" : path;
}

void input_free(Input *input)
{
    book_free(&input->book);
    plan_free(input->frozen);
    strings_free(&input->notes);
    account_free(&input->account);
    book_free(&input->recorded);
    strings_free(&input->faults);
    strings_free(&input->passed_over);
    arena_free(&input->arena);
    *input = (Input){0};
}
