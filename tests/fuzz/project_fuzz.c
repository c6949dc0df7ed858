/* binder-project.json. */
#include "catalog/load/project_file.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Project project;
    Error error;
    const bool read = project_parse(&project, "above/" PROJECT_FILE_NAME, text, size, &error);
    fuzz_require(read == (project.path != NULL));
    project_free(&project);
    free(text);
    return 0;
}
