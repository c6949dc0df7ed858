/* The progress line of a search for books. Until a search begins, Ctrl-C keeps its usual effect. */
#ifndef BINDER_CLI_SHARED_IMPORT_PROGRESS_H
#define BINDER_CLI_SHARED_IMPORT_PROGRESS_H

#include <stdbool.h>

/* An InputProgress. */
bool import_progress(double done);

/* Call after the reading, whether it searched or not. False if Ctrl-C was pressed. */
bool import_progress_end(void);

#endif
