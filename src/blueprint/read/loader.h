/* Carries out the commands of a blueprint file. */
#ifndef BINDER_BLUEPRINT_READ_LOADER_H
#define BINDER_BLUEPRINT_READ_LOADER_H

#include "blueprint/runtime/runtime.h"

/* The source must be one of the library's. On a fault every name keeps the meaning that it had. */
bool loader_run(Library *library, const LoadedSource *loaded, Fault *fault);

#endif
