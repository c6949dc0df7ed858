#include "base/io/bundle.h"

#include "base/text/text.h"

const BundledFile *bundle_next(const char *prefix, const BundledFile *previous)
{
    for (const BundledFile *file = previous ? previous + 1 : bundle_files(); file->path; file++)
        if (text_starts_with(file->path, prefix))
            return file;
    return NULL;
}
