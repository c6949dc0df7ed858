/* The example of a diagnostic, bound for real, so that what `explain` shows cannot drift. */
#ifndef BINDER_AGE_REPORT_DIAGNOSTIC_EXAMPLE_H
#define BINDER_AGE_REPORT_DIAGNOSTIC_EXAMPLE_H

#include "age/plan/binding.h"

typedef struct Example {
    Catalog *catalog; /* with the example pack, whatever the user has loaded */
    Book book;
    Binding *binding;
} Example;

Example *example_open(Code code, Error *error);
void example_close(Example *example);

#endif
