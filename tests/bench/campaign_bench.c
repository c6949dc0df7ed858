/* `test` of a large campaign, in which no proof spares a book its draws. */
#include "base/text/text.h"
#include "book/book_text.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"

#include <sys/resource.h>

enum { BOOKS = 1000, KIBIBYTE = 1024 };

static void write_books(void)
{
    Random random = random_stream(1, 0);
    for (int32_t written = 0; written < BOOKS;) {
        Book book = fixture_random_book(&random);
        book_add_directive(&book, DIRECTIVE_EXPECT, "feature=star_fissure or time=stopped in 0%");
        book_add_directive(&book, DIRECTIVE_EXPECT,
                           "biome=Mesa or structure=villages or weather=rain|storm in 0%");
        book_add_directive(&book, DIRECTIVE_EXPECT,
                           text_format(fixture_arena(), "instability<%d", 100000 + written));
        Binding *binding = bind_book(fixture_catalog(), &book);
        if (binding->plan && binding->reading->kind != KIND_COMPLETE)
            fixture_file(text_format(fixture_arena(), "campaign/%d.book", written++),
                         fixture_keep(book_format(fixture_catalog(), &book)));
        binding_free(binding);
        book_free(&book);
    }
}

int main(void)
{
    write_books();
    const double seconds = bench_seconds("binder test campaign --column terrain");
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    bench_row("`test` of 1,000 partial books, with three `expect:` lines each", "5 s and 100 MiB",
              "%.1f s and %.0f MiB", seconds, (double)usage.ru_maxrss / KIBIBYTE);
    return 0;
}
