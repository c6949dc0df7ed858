AC_INIT([Binder], [1.1.0], [], [binder])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
# The serial harness shows cmocka's own report.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects serial-tests tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_SUBST([ARFLAGS], [cr])
AC_PROG_RANLIB
AC_OPENMP
AC_CHECK_MEMBERS([struct stat.st_mtimespec])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

PKG_CHECK_MODULES([CORE], [libcjson >= 1.7.13 libxxhash >= 0.8.0 libutf8proc glib-2.0 zlib liblz4
    libarchive libpng])
PKG_CHECK_MODULES([CURSES], [ncursesw chafa])
PKG_CHECK_MODULES([TEST], [cmocka vterm], [],
    [AC_MSG_WARN([make check needs cmocka and libvterm])])

# Library headers are system headers, so that the warnings are about this project. ncursesw's
# feature macros are dropped in favour of the project's own.
LIBRARY_CPPFLAGS=
for flag in $CORE_CFLAGS $CURSES_CFLAGS $TEST_CFLAGS; do
    AS_CASE([$flag],
        [-I*], [LIBRARY_CPPFLAGS="$LIBRARY_CPPFLAGS -isystem ${flag@%:@-I}"],
        [-D_XOPEN_SOURCE* | -D_DEFAULT_SOURCE], [],
        [LIBRARY_CPPFLAGS="$LIBRARY_CPPFLAGS $flag"])
done
AC_SUBST([LIBRARY_CPPFLAGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR_CFLAGS], [-Werror])])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
    [AC_SUBST([SANITIZER_CFLAGS],
        ["-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
