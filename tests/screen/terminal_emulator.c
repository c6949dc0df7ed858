#include "tests/screen/terminal_emulator.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utf8proc.h>
#include <vterm.h>

struct Emulator {
    VTerm *terminal;
    int32_t width, height;
    char *text;       /* NULL when out of date */
    int32_t *columns; /* the cell of each of its bytes */
};

Emulator *emulator_new(int32_t width, int32_t height)
{
    Emulator *emulator = NEW(Emulator, 1);
    *emulator =
        (Emulator){vterm_new(MAXIMUM(height, 2), MAXIMUM(width, 2)), width, height, NULL, NULL};
    vterm_set_utf8(emulator->terminal, true);
    vterm_screen_reset(vterm_obtain_screen(emulator->terminal), true);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    if (!emulator)
        return;
    vterm_free(emulator->terminal);
    free(emulator->text);
    free(emulator->columns);
    free(emulator);
}

void emulator_write(Emulator *emulator, const char *bytes, size_t size)
{
    vterm_input_write(emulator->terminal, bytes, size);
    for (char answers[256]; vterm_output_read(emulator->terminal, answers, sizeof answers) > 0;)
        continue;
    free(emulator->text);
    emulator->text = NULL;
}

static VTermScreenCell raw_cell(const Emulator *emulator, int32_t x, int32_t y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->terminal), (VTermPos){y, x}, &cell);
    return cell;
}

const char *emulator_text(Emulator *emulator)
{
    if (emulator->text)
        return emulator->text;
    const int32_t most =
        (emulator->width * 4 * VTERM_MAX_CHARS_PER_CELL + 1) * emulator->height + 1;
    char *text = emulator->text = NEW(char, most);
    free(emulator->columns);
    emulator->columns = NEW(int32_t, most);
    for (int32_t y = 0; y < emulator->height; y++, *text++ = '\n') {
        for (int32_t x = 0; x < emulator->width;) {
            const VTermScreenCell cell = raw_cell(emulator, x, y);
            emulator->columns[text - emulator->text] = y * emulator->width + x;
            if (!cell.chars[0])
                *text++ = ' ';
            for (int32_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
                text += utf8proc_encode_char((int32_t)cell.chars[i], (uint8_t *)text);
            x += MAXIMUM(cell.width, 1);
        }
    }
    return emulator->text;
}

static int32_t index_of(const VTermColor *color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color))
        return NONE;
    return VTERM_COLOR_IS_INDEXED(color)
               ? color->indexed.idx
               : SCREEN_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

ScreenCell emulator_cell(const Emulator *emulator, int32_t x, int32_t y)
{
    const VTermScreenCell cell = raw_cell(emulator, x, y);
    return (ScreenCell){x,
                        y,
                        index_of(&cell.fg),
                        index_of(&cell.bg),
                        cell.attrs.bold,
                        cell.attrs.reverse,
                        cell.chars[0] ? (int32_t)cell.chars[0] : ' '};
}

ScreenCell emulator_cell_of(const Emulator *emulator, const char *place)
{
    const int32_t cell = emulator->columns[place - emulator->text];
    return emulator_cell(emulator, cell % emulator->width, cell / emulator->width);
}
