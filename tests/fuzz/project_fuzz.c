/* binder-project.json. */
#include "catalog/load/project_file.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Project project;
    Error error;
    Arena arena = {0};
    if (project_parse(&project, "above/" PROJECT_FILE_NAME, (Bytes){text, size}, &arena, &error))
        fuzz_require(project.path && project.name);
    arena_free(&arena);
    free(text);
    return 0;
}
