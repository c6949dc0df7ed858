/* Diagnostics in a compiler's style. */
#ifndef BINDER_CLI_SHARED_FINDINGS_H
#define BINDER_CLI_SHARED_FINDINGS_H

#include "age/plan/binding.h"
#include "cli/frame/console.h"
#include "grammar/wording.h"

Style severity_style(Severity severity);

/* Place, cause, page, cost and remedy. */
void say_diagnostic(FILE *stream, const char *file, const Reading *reading,
                    const Diagnostic *diagnostic);

/* Each one that is at least as grave as `least`; that of a line's repeats only once. */
void say_diagnostics(FILE *stream, const char *file, const Reading *reading, Severity least);

/* A line for each of the book's hints. */
void say_hints(FILE *stream, const char *file, const Binding *binding);

/* "bindable, partial, instability 100", with the line's end. */
void say_verdict(FILE *stream, bool rejected, BookKind kind, int32_t instability);

#endif
