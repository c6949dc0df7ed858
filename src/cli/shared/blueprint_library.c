#include "cli/shared/blueprint_library.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "cli/frame/console.h"

#include <stdlib.h>

static bool load_standard_input(Library *library, Fault *fault)
{
    static const char PATH[] = "<stdin>";
    Bytes bytes = {0};
    if (!file_read_stream(stdin, LIMIT_TEXT_BYTES, &bytes, fault_reset(fault)))
        return FAIL_AT(&fault->error, "%s", PATH);
    const bool loaded = library_load_text(library, PATH, bytes.data, bytes.size, fault);
    free(bytes.data);
    return loaded;
}

Library *open_library(const Invocation *call)
{
    const StringList *files = option_values(call, "blueprints");
    StringList warnings = {.arena = call->arena};
    Fault fault;
    Library *library = library_open(call->catalog, &call->project.blueprints, &warnings, &fault);
    report_each(&warnings);
    bool loaded = library != NULL;
    for (int32_t i = 0; i < files->count && loaded; i++)
        loaded = text_equal(files->items[i], "-")
                     ? load_standard_input(library, &fault)
                     : library_load_file(library, files->items[i], &fault);
    if (loaded)
        return library;
    report_fault(&fault);
    library_free(library);
    return NULL;
}

Status report_fault(const Fault *fault)
{
    report_error(&fault->error);
    if (fault->line > 0) {
        say_line(stderr, STYLE_PLAIN, "%s", fault->excerpt);
        say(stderr, STYLE_PLAIN, "%*s", fault->caret, "");
        say_line(stderr, STYLE_FATAL, "^");
    }
    if (fault->note.message[0])
        report("%s", fault->note.message);
    return STATUS_TROUBLE;
}

int64_t given_seed(const Invocation *call)
{
    int64_t seed = 0;
    return call->overrides.seed && text_to_int64(call->overrides.seed, &seed) ? seed : 0;
}
