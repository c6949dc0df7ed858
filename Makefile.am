# One non-recursive build. tools/sources lists the tree's files in sources.am.

# POSIX.1-2008 with XSI, and what the BSDs added to it. Nothing of GNU's, so that it shows at once.
FEATURES = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
AM_CPPFLAGS = $(FEATURES) -I$(srcdir)/src -I$(srcdir) $(LIBRARY_CPPFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla
# No fused multiply-add: plans and maps must be the same on every processor.
AM_CFLAGS = -std=c11 -ffp-contract=off $(OPENMP_CFLAGS) $(WARNINGS) $(WERROR_CFLAGS) \
	$(SANITIZER_CFLAGS)

# libcatalog.a stands apart because the embedding tool needs it before the bundle exists.
noinst_LIBRARIES = libcli.a libtui.a libcore.a libcatalog.a libbundle.a
PROGRAM_LIBS = $(noinst_LIBRARIES) $(CORE_LIBS) $(CURSES_LIBS)

bin_PROGRAMS = binder
binder_SOURCES = src/cli/main.c
binder_LDADD = $(PROGRAM_LIBS)
binder_DEPENDENCIES = $(noinst_LIBRARIES)

# A test or benchmark is one C file named after its program.
LDADD = libtestsupport.a $(PROGRAM_LIBS) $(TEST_LIBS)
TESTS = $(check_PROGRAMS)

EXTRA_DIST = bootstrap README.md NEWS.md symbols docs
CLEANFILES =

include sources.am
include tools/local.am
include tests/local.am
