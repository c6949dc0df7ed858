#include "base/io/guard.h"

#include "base/io/file.h"
#include "base/text/span.h"
#include "base/text/text.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_BYTES = 64 * 1024 };

/* By path, because saving gives a file a new inode and frees its old one for another. */
typedef struct ReadNote {
    struct ReadNote *earlier;
    FileKind kind;
    char path[];
} ReadNote;

static ReadNote *latest_note;
static pthread_mutex_t notes_lock = PTHREAD_MUTEX_INITIALIZER;

void guard_note_read(const char *path, FileKind kind)
{
    const size_t size = strlen(path) + 1;
    ReadNote *note = memory_allocate(1, sizeof *note + size);
    note->kind = span_ends_with(span_of(path), ".book") && kind == FILE_OTHER ? FILE_BOOK : kind;
    memcpy(note->path, path, size);
    pthread_mutex_lock(&notes_lock);
    note->earlier = latest_note;
    latest_note = note;
    pthread_mutex_unlock(&notes_lock);
}

static const ReadNote *note_on(const char *path)
{
    pthread_mutex_lock(&notes_lock);
    const ReadNote *note = latest_note;
    pthread_mutex_unlock(&notes_lock);
    while (note && !file_is_same(note->path, path))
        note = note->earlier;
    return note;
}

static const ReadNote *note_above(const char *path)
{
    char *whole = realpath(path, NULL);
    const ReadNote *note = NULL;
    for (char *slash = whole ? strrchr(whole, '/') : NULL; slash && !note;
         slash = strrchr(whole, '/')) {
        *slash = '\0';
        note = note_on(*whole ? whole : "/");
    }
    free(whole);
    return note;
}

/* Of a file that was not read. It errs towards a book, which costs no more than a --force. */
static FileKind apparent_kind(const char *path)
{
    static const char *const BOOK_SIGNS[] = {
        "\nlink_panel", "\nrivencraft:link_panel", "\nlink panel", "\nname:", "\nseed:", NULL};
    char *sample = NEW(char, SAMPLE_BYTES + 2);
    FILE *stream = fopen(path, "rb");
    const size_t size = stream ? fread(sample + 1, 1, SAMPLE_BYTES, stream) : 0;
    if (stream)
        fclose(stream);
    const size_t start = text_starts_with(sample + 1, "\xEF\xBB\xBF") ? 3 : 0;
    sample[start] = '\n';
    const Span lines = {sample + start, size + 1 - start};
    FileKind kind = FILE_OTHER;
    if (span_starts_with(lines, "\n{") && span_has(lines, "\"binder-plan\""))
        kind = FILE_PLAN;
    else if (span_ends_with(span_of(path), ".book") ||
             (strlen(lines.start) == lines.length && span_has_any(lines, BOOK_SIGNS)))
        kind = FILE_BOOK;
    free(sample);
    return kind;
}

static bool spares_inputs(const Output *output, FileKind old_kind, Error *error)
{
    const ReadNote *own = note_on(output->path);
    const ReadNote *note = own ? own : note_above(output->path);
    if (!note || (output->kind != FILE_OTHER && output->kind == (own ? own->kind : old_kind)))
        return true;
    return own ? FAIL(error, "%s: the output would replace its own source", output->path)
               : FAIL(error, "%s: the output would replace a file of its own source, %s",
                      output->path, note->path);
}

Clearance guard_judge(const Output *output, Error *error)
{
    const char *path = output->path;
    if (!*path) {
        error_set(error, "the output has no name");
        return GUARD_REFUSED;
    }
    if (!file_is_regular(path))
        return GUARD_CLEAR;
    const FileKind old_kind = apparent_kind(path);
    if (!spares_inputs(output, old_kind, error))
        return GUARD_REFUSED;
    if (output->force)
        return GUARD_CLEAR;
    if (old_kind == FILE_BOOK && output->kind != FILE_BOOK)
        error_set(error, "%s: it is a book, and the output is not", path);
    else if (output->in_batch && !file_holds(path, output->data, output->size))
        error_set(error, "%s: it is there already, and its content would change", path);
    else
        return GUARD_CLEAR;
    return GUARD_NEEDS_FORCE;
}

bool guard_check(const Output *output, Error *error)
{
    Error reason;
    const Clearance clearance = guard_judge(output, &reason);
    return clearance == GUARD_CLEAR ||
           FAIL(error, "%s; choose another name%s", reason.message,
                clearance == GUARD_NEEDS_FORCE ? ", or replace it with --force" : "");
}

bool guard_write(const Output *output, Error *error)
{
    return guard_check(output, error) &&
           file_write(output->path, output->data, output->size, error);
}
