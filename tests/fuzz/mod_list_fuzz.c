/* neoforge.mods.toml: whatever mods a text gives, the list written of them gives too. */
#include "base/text/text.h"
#include "catalog/load/packs/mod_list.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    char *text = fuzz_text(data, size);
    int32_t count = 0;
    const Mod *mods = mod_list_parse(text, &count, &arena);
    char *written = mod_list_format(mods, count);
    int32_t count_again = 0;
    const Mod *again = mod_list_parse(written, &count_again, &arena);
    fuzz_require(count == count_again);
    for (int32_t i = 0; i < count; i++)
        fuzz_require(text_equal(mods[i].id, again[i].id));
    free(written);
    free(text);
    arena_free(&arena);
    return 0;
}
