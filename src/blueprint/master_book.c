/* Turns a master's `pages` and `name` into a book. */
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/master.h"
#include "blueprint/runtime/notation.h"

/* Keys the seeds of the blueprints in a master's pages, apart from any property's stream. */
#define PARTS_KEY UINT64_C(0x7061727473)

/* One master whose pages are being written: the book's own, or that of a blueprint among them. */
typedef struct OpenMaster {
    Book *book;
    Trail trail;
    const char *at; /* its `pages` */
    uint64_t seed;
    uint64_t uses; /* of other blueprints so far; each gets a seed of its own */
} OpenMaster;

static bool write_value(Evaluator *evaluator, OpenMaster *part, const Value *value);

static bool write_page(Evaluator *evaluator, const OpenMaster *part, PageIndex page)
{
    if (part->book->count == LIMIT_BOOK_PAGES)
        return BLAME(evaluator, part->at, "the book has more than the limit of %s pages",
                     text_thousands(evaluator->arena, LIMIT_BOOK_PAGES));
    book_append(part->book, page);
    return true;
}

/* The master must be the open one. A child of a page that has no `pages` stands for that page. */
static bool write_master(Evaluator *evaluator, OpenMaster *part, const Master *master)
{
    if (!master->pages && master->root->page != NONE)
        return write_page(evaluator, part, master->root->page);
    if (!master->pages)
        return BLAME(evaluator, part->at, NAME_FORMAT " has no pages property%s",
                     master->blueprint->name->text,
                     part->trail.before ? " to add to these pages"
                                        : ", so it makes no book; --json shows its properties");
    Value pages;
    part->at = master->pages->at;
    return evaluate_variable(evaluator, evaluator->library->pages, part->at, &pages) &&
           write_value(evaluator, part, &pages);
}

static bool write_blueprint(Evaluator *evaluator, OpenMaster *user, Blueprint *blueprint)
{
    for (const Trail *open = &user->trail; open; open = open->before) {
        if (open->name == blueprint->name) {
            evaluator_blame_cycle(evaluator, user->at, "pages", &user->trail, open->name);
            return false;
        }
    }
    const uint64_t seed = random_derive(random_derive(user->seed, PARTS_KEY), user->uses++);
    OpenMaster part = {user->book, {blueprint->name, &user->trail}, user->at, seed, 0};
    Master master;
    const bool written = evaluator_spend(evaluator, user->at, evaluator->calls) &&
                         evaluator_open_call(evaluator, user->at, blueprint->name->text) &&
                         master_open(evaluator, blueprint, seed, &master) &&
                         write_master(evaluator, &part, &master);
    evaluator->calls--;
    return written;
}

static bool write_list(Evaluator *evaluator, OpenMaster *part, const Value *list)
{
    bool written = evaluator_spend(evaluator, part->at, list->count) &&
                   evaluator_open_bracket(evaluator, part->at);
    for (int32_t i = 0; i < list->count && written; i++)
        written = write_value(evaluator, part, &list->items[i]);
    evaluator->brackets--;
    return written;
}

static bool write_value(Evaluator *evaluator, OpenMaster *part, const Value *value)
{
    if (value->kind == VALUE_LIST)
        return write_list(evaluator, part, value);
    if (value->kind != VALUE_REFERENCE)
        return BLAME(evaluator, part->at, "pages can hold only pages and blueprints, not %s",
                     notation_describe(value, evaluator->arena));
    return value->blueprint->page == NONE ? write_blueprint(evaluator, part, value->blueprint)
                                          : write_page(evaluator, part, value->blueprint->page);
}

static bool write_name(Evaluator *evaluator, const Master *master, Book *book)
{
    if (!master->name)
        return true;
    const Value *name = &evaluator->library->name->cell.value;
    if (name->kind != VALUE_TEXT)
        return BLAME(evaluator, master->name->at, "the name of a book must be text, not %s",
                     notation_describe(name, evaluator->arena));
    if (name->count > MEBIBYTE)
        return BLAME(evaluator, master->name->at, "the name is longer than the limit of 1 MiB");
    book_set_name(book, unicode_printable(evaluator->arena, name->text));
    return true;
}

bool library_master_book(Library *library, const char *name, int64_t seed, Book *book, Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, seed, fault);
    Master master;
    if (!master_make(&evaluator, name, &master))
        return false;
    OpenMaster part = {
        book, {master.blueprint->name, NULL}, master.blueprint->at, evaluator.seed, 0};
    book->has_seed = true;
    book->seed = seed;
    book_append(book, library->catalog->link_panel);
    if (write_name(&evaluator, &master, book) && write_master(&evaluator, &part, &master))
        return true;
    book_free(book);
    return false;
}
