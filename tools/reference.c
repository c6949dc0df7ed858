/* Prints one generated file of docs/. Usage: reference FILE */
#include "tools/reference.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *file;
    void (*write)(Arena *arena);
} FILES[] = {
    {"binder.1", write_man_page},
    {"commands.md", write_commands_page},
    {"keys.md", write_keys_page},
    {"completions/binder", write_bash_completion},
    {"completions/_binder", write_zsh_completion},
    {"completions/binder.fish", write_fish_completion},
};

const char *escaped(Arena *arena, const char *text, const char *special, const char *escape)
{
    char *result = ARENA_NEW(arena, char, strlen(text) * (strlen(escape) + 1) + 1);
    for (char *end = result; *text; *end++ = *text++)
        if (strchr(special, *text))
            end = stpcpy(end, escape);
    return result;
}

int main(int argc, char **argv)
{
    for (int32_t i = 0; argc == 2 && i < COUNT_OF(FILES); i++) {
        if (text_equal(argv[1], FILES[i].file)) {
            Arena arena = {0};
            FILES[i].write(&arena);
            arena_free(&arena);
            return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: reference FILE\n", stderr);
    return EXIT_FAILURE;
}
