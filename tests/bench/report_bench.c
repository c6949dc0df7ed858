#include "tests/bench/bench.h"

#include "base/text/text.h"
#include "tests/playtest/sample_visits.h"
#include "tests/support/fixture.h"

enum { VISITS = 1000, EDITS = 60, MOST_PAGES = 24 };

/* Three busy minutes: a search and a page at random every three seconds. */
static void write_visit(Random *random)
{
    const Catalog *catalog = fixture_catalog();
    Recorder *recorder = sample_recorder("visits", (VisitMode)random_below(random, 2));
    Book book = {0};
    book_append(&book, catalog->link_panel);
    for (int32_t edit = 0; edit < EDITS; edit++) {
        const Tab *tab = &catalog->tabs[1 + random_below(random, catalog->tab_count - 1)];
        const PageIndex page = tab->pages[random_below(random, tab->count)];
        if (book.count > MOST_PAGES)
            book_remove(&book, 1 + random_below(random, MOST_PAGES), 1);
        book_append(&book, page);
        sample_clock += 3000;
        record_query(recorder, catalog->pages[page].name, random_below(random, 10));
        Binding *binding = bind_book(catalog, &book);
        record_change(recorder, binding, HAPPENING_EDIT, "add");
        binding_free(binding);
    }
    record_note(recorder, HAPPENING_REMARK,
                text_decimal(fixture_arena(), random_below(random, 500)));
    recorder_close(recorder, "next");
    book_free(&book);
}

int main(void)
{
    Random random = random_stream(1, 0);
    for (int32_t visit = 0; visit < VISITS; visit++)
        write_visit(&random);
    bench_row("`report` of 1,000 visits of 60 edits and searches each", "2 s", "%.2f s",
              bench_seconds("binder report visits >/dev/null"));
    return 0;
}
