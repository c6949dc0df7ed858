/* Long work: a progress line on a terminal after the first second, and a clean end on Ctrl-C. */
#ifndef BINDER_CLI_FRAME_PROGRESS_H
#define BINDER_CLI_FRAME_PROGRESS_H

#include <stdbool.h>

/* Starts the clock and catches SIGINT. Borrows the label, such as "Counting Ages". */
void progress_begin(const char *label);

/* Call often, from one thread, with the part done from 0 to 1. False once Ctrl-C was pressed. */
bool progress_update(double done);

/* Clears the line, before something else is printed. The next update brings it back. */
void progress_wipe(void);

/* Wipes the line and releases SIGINT. False if Ctrl-C was pressed. */
bool progress_end(void);

#endif
