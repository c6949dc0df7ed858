/* The input as a keys file, and as all that a terminal sends to a kiosk, which writes no file. */
#include "tests/fuzz/fuzz.h"
#include "tui/roster.h"
#include "tui/session.h"
#include "tui/terminal/decoder.h"
#include "tui/terminal/probe.h"

#include <stdlib.h>

enum { MOST_EVENTS = 200 };

static void read_as_keys_file(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Keymap keymap = {0};
    roster_add_keys(&keymap);
    Error error;
    keymap_apply(&keymap, text, &error);
    fuzz_require(keymap_shortcut(&keymap, "quit")->keys[0] != KEYCODE_NONE);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    read_as_keys_file(data, size);
    const UiOptions options = {.catalog = fuzz_catalog(), .mouse = true, .kiosk = true};
    Error error;
    App *app = app_new(&options, &error);
    app->random = random_stream(0, 0);
    canvas_resize(&app->canvas, data[0], data[1] / 2);
    Decoder decoder = {0};
    decoder_feed(&decoder, (const char *)data + 2, (int32_t)size - 2);
    DisplayProbe probe = {0};
    Event event;
    for (int32_t i = 0; i < MOST_EVENTS && decoder_next(&decoder, true, &event); i++) {
        probe_learn(&probe, &decoder.sequence);
        app->canvas.display = probe.display;
        app_handle(app, &event, 0);
        app_draw(app);
    }
    decoder_free(&decoder);
    app_free(app);
    return 0;
}
