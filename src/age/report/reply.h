/* An answer to a player's ticket, in Markdown. */
#ifndef BINDER_AGE_REPORT_REPLY_H
#define BINDER_AGE_REPORT_REPLY_H

#include "age/report/book_summary.h"

/*
 * States as fact only what no seed changes, and gives odds for the rest, so the text is the same
 * for every seed. The odds and the corrected book come from `binding`, which is the dossier's own
 * or, for a frozen plan, its writing bound afresh; with NULL they are left out. The caller frees
 * it.
 */
char *reply_format(const Catalog *catalog, const Dossier *dossier,
                   const Binding *binding) NEVER_NULL;

#endif
