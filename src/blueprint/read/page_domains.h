/* The catalog's pages as blueprints. */
#ifndef BINDER_BLUEPRINT_READ_PAGE_DOMAINS_H
#define BINDER_BLUEPRINT_READ_PAGE_DOMAINS_H

#include "blueprint/runtime/runtime.h"

/* Defines every page under its full ID, in the domains that describe it. */
void page_domains_define(Library *library);

#endif
