/* neoforge.mods.toml: whatever mods a text gives, the list written of them gives too. */
#include "base/text/text.h"
#include "catalog/load/packs/mod_list.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    char *text = fuzz_text(data, size);
    const ModList mods = mod_list_parse(text, &arena);
    char *written = mod_list_format(mods.items, mods.count);
    const ModList again = mod_list_parse(written, &arena);
    fuzz_require(mods.count == again.count);
    for (int32_t i = 0; i < mods.count; i++)
        fuzz_require(text_equal(mods.items[i].id, again.items[i].id));
    free(written);
    free(text);
    arena_free(&arena);
    return 0;
}
