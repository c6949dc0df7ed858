/* A run of tokens as a key and as text. */
#include "import/typed/token.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { KEY_BYTES = 128 };

bool run_key(Run run, char *key, size_t room)
{
    size_t length = 0;
    for (const Token *token = run.first; token < run.end; token++) {
        const size_t more = strnlen(token->key, room);
        if (more == 0 || length + more >= room)
            return false;
        memcpy(key + length, token->key, more + 1);
        length += more;
    }
    return length > 0;
}

const Term *run_term(const Vocabulary *vocabulary, Run run)
{
    char key[KEY_BYTES];
    return run_key(run, key, sizeof key) ? vocabulary_find(vocabulary, key) : NULL;
}

char *run_text(Arena *arena, Run run, size_t most)
{
    const char *start = run.first->start;
    const Token *last = run.end - 1;
    const size_t length = MINIMUM((size_t)(last->end - start), most + 1);
    char *text = text_slice(arena, start, length);
    /* The lines were cut apart in place. */
    for (size_t i = 0; i < length; i++)
        if (!text[i])
            text[i] = ' ';
    const char *open = strrchr(text, '(');
    const bool unclosed = open && !strchr(open, ')') && *last->end == ')';
    return unicode_printable(
        arena, text_abridge(arena, TEXT_JOIN(arena, text, unclosed ? ")" : ""), most));
}
