/* cmocka with the headers that it needs, and the assertions that it lacks. */
#ifndef BINDER_TESTS_CHECK_H
#define BINDER_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Defines a test for cmocka_unit_test(). */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* The status for main to return: cmocka's own count of failures would wrap at 256. */
#define RUN_TESTS(tests) (cmocka_run_group_tests_name(__FILE__, (tests), NULL, NULL) != 0)

/* Like assert_true, but static analysis knows that nothing runs after a failure. */
#define require(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))

#define assert_contains(text, part) check_contains((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains((text), (part), false, __FILE__, __LINE__)

/* cmocka's assert_float_equal rounds to float, and passes NaN. */
#define assert_near(value, wanted, margin)                                                         \
    check_near((value), (wanted), (margin), __FILE__, __LINE__)

_Noreturn void check_failed(const char *condition, const char *file, int line);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_near(double value, double wanted, double margin, const char *file, int line);

#endif
