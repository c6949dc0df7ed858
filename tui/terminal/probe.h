/* Finding out what a terminal can show: from terminfo and the environment, and then by asking it.
 */
#ifndef BINDER_TUI_PROBE_H
#define BINDER_TUI_PROBE_H

#include "tui/draw/canvas.h"
#include "tui/terminal/sequence.h"

/* Nearly every terminal answers this, and only after all that came before. Each question ends so.
 */
#define QUESTION_ATTRIBUTES "\033[c"
#define QUESTION_DISPLAY "\033[16t" QUESTION_ATTRIBUTES

typedef struct DisplayProbe {
    Display display;
    bool asked_about_sixels;
    int32_t sixel_colors; /* 0 while it has not said */
} DisplayProbe;

/* The size of standard output's window, or `otherwise` if it has none. */
Rect window_cells(Rect otherwise);

/* All that is known without asking. Terminfo must be loaded. */
DisplayProbe probe_begin(Graphics choice, bool color);

/* Takes the size of a cell from the window of standard output, where that tells it. */
void probe_measure(DisplayProbe *probe);

/* Whether the sequence is the last answer to a question. */
bool probe_is_last_answer(const ControlSequence *sequence);

/* Takes any sequence. Returns a further question for the terminal, or NULL. */
const char *probe_learn(DisplayProbe *probe, const ControlSequence *sequence);

#endif
