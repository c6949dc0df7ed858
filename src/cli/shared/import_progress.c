#include "cli/shared/import_progress.h"

#include "cli/frame/progress.h"

static bool begun;

bool import_progress(double done)
{
    if (!begun)
        progress_begin("Searching for books");
    begun = true;
    return progress_update(done);
}

bool import_progress_end(void)
{
    const bool uninterrupted = !begun || progress_end();
    begun = false;
    return uninterrupted;
}
