/* Pinning, for `pin` and `find --pin`. */
#ifndef BINDER_CLI_COMMANDS_DESIGN_PIN_H
#define BINDER_CLI_COMMANDS_DESIGN_PIN_H

#include "cli/shared/subject.h"

/* Delivers the binding's book, pinned, and reports what that did. */
Status deliver_pinned(const Invocation *call, const Subject *subject, const Binding *binding);

#endif
