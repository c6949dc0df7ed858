# One non-recursive build. Each folder lists its own sources and tests in its local.am.

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir) $(LIBRARY_CPPFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla
# No fused multiply-add: plans and maps must be the same on every processor.
AM_CFLAGS = -std=c11 -ffp-contract=off $(OPENMP_CFLAGS) $(WARNINGS) $(WERROR_CFLAGS) \
	$(SANITIZER_CFLAGS)

# libcatalog.a stands apart because the embedding tool needs it before the bundle exists.
noinst_LIBRARIES = libcli.a libtui.a libcore.a libcatalog.a libbundle.a
libcli_a_SOURCES =
libtui_a_SOURCES =
libcore_a_SOURCES =
libcatalog_a_SOURCES =
PROGRAM_LIBS = $(noinst_LIBRARIES) $(CORE_LIBS) $(CURSES_LIBS)

bin_PROGRAMS = binder
binder_SOURCES = src/cli/main.c
binder_LDADD = $(PROGRAM_LIBS)
binder_DEPENDENCIES = $(noinst_LIBRARIES)

# A test or benchmark is one C file named after its program.
check_PROGRAMS =
BENCHMARKS = tests/bench/core_bench
LDADD = libtestsupport.a $(PROGRAM_LIBS) $(TEST_LIBS)
TESTS = $(check_PROGRAMS)

EXTRA_DIST = bootstrap README.md symbols docs
CLEANFILES =

include src/base/local.am
include src/catalog/local.am
include src/book/local.am
include src/grammar/local.am
include src/age/local.am
include src/import/local.am
include src/preview/local.am
include src/blueprint/local.am
include src/cli/local.am
include tui/local.am
include tools/local.am
include tests/local.am
