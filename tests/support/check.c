#include "tests/support/check.h"

#include <math.h>

void check_failed(const char *condition, const char *file, int line)
{
    _assert_true(0, condition, file, line);
    abort();
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" %s in:\n%s\n", part, wanted ? "is missing" : "should not be",
                text ? text : "(null)");
    _fail(file, line);
}

void check_near(double value, double wanted, double margin, const char *file, int line)
{
    if (fabs(value - wanted) <= margin)
        return;
    print_error("%.10g is not within %.10g of %.10g\n", value, margin, wanted);
    _fail(file, line);
}
