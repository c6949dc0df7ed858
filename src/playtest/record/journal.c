#include "playtest/record/journal.h"

#include "base/text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

Journal journal_at(const char *path)
{
    return (Journal){.path = text_copy(NULL, path), .descriptor = NONE};
}

/* Returns the errno that stopped it, or 0. */
static int flush(Journal *journal)
{
    if (journal->descriptor == NONE)
        journal->descriptor = open(journal->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (journal->descriptor == NONE)
        return errno;
    Buffer *unwritten = &journal->unwritten;
    while (unwritten->length > 0) {
        const ssize_t count =
            write(journal->descriptor, unwritten->text, (size_t)unwritten->length);
        if (count < 0)
            return errno;
        unwritten->length -= (int32_t)count;
        memmove(unwritten->text, unwritten->text + count, (size_t)unwritten->length);
    }
    return 0;
}

void journal_add(Journal *journal, const char *text)
{
    buffer_add_text(&journal->unwritten, text);
    journal->trouble = flush(journal);
}

void journal_close(Journal *journal)
{
    if (journal->descriptor != NONE)
        close(journal->descriptor);
    free(journal->path);
    free(journal->unwritten.text);
    *journal = (Journal){.descriptor = NONE};
}
