/* A terminal's bytes give the same events however a link cuts them up. No UI slows this one down.
 */
#include "tests/fuzz/fuzz.h"
#include "tui/terminal/decoder.h"
#include "tui/terminal/probe.h"

static uint64_t digest_of_events(const uint8_t *data, size_t size, size_t piece)
{
    static const ListedKey LISTED[] = {{"\033\t", KEYCODE_TAB}, {"\033[2$", KEYCODE_INSERT}};
    Decoder decoder = {.listed = LISTED, .listed_count = COUNT_OF(LISTED)};
    DisplayProbe probe = {0};
    uint64_t digest = 0;
    for (size_t at = 0; at < size; at += piece) {
        decoder_feed(&decoder, (const char *)data + at, (int32_t)MINIMUM(piece, size - at));
        for (Event event; decoder_next(&decoder, at + piece >= size, &event);) {
            probe_learn(&probe, &decoder.sequence);
            if (event.kind != EVENT_NONE)
                digest = digest * 31 + event.kind + (uint64_t)event.key + event.size +
                         (uint64_t)event.mouse.x;
        }
    }
    fuzz_require(decoder_patience(&decoder, 1) == NONE);
    decoder_free(&decoder);
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_require(digest_of_events(data, size, 1) == digest_of_events(data, size, size));
    return 0;
}
