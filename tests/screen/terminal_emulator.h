/* A terminal in memory, through libvterm: bytes go in, and text and cells are read back. */
#ifndef BINDER_TESTS_TERMINAL_EMULATOR_H
#define BINDER_TESTS_TERMINAL_EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Emulator Emulator;

enum { SCREEN_RGB = 1 << 24 };

typedef struct ScreenCell {
    int32_t x, y;
    int32_t color, background; /* indexes, SCREEN_RGB with 0xRRGGBB, or -1 for the default */
    bool bold, reverse;
    int32_t character; /* -1 where a wide one spills */
} ScreenCell;

Emulator *emulator_new(int32_t width, int32_t height);

/* Takes NULL too. */
void emulator_free(Emulator *emulator);

void emulator_write(Emulator *emulator, const char *bytes, size_t size);

/* The rows, each with a line end. Valid until the next write. */
const char *emulator_text(Emulator *emulator);

ScreenCell emulator_cell(const Emulator *emulator, int32_t x, int32_t y);

/* The cell of a place in that text. */
ScreenCell emulator_cell_of(const Emulator *emulator, const char *place);

#endif
