/* What the book becomes over many seeds, counted in slices between keys. */
#ifndef BINDER_TUI_PANES_ODDS_PANE_H
#define BINDER_TUI_PANES_ODDS_PANE_H

#include "age/odds/tally.h"
#include "tui/widgets/scroller.h"

typedef struct OddsPane {
    Tally *tally;  /* NULL until the pane is drawn for this binding */
    int64_t slice; /* the seeds to count at a time */
    Scroller rows;
} OddsPane;

/* Counts one more slice; false if none is left. */
bool odds_work(OddsPane *odds);

void odds_drop(OddsPane *odds);

#endif
