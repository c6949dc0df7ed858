#include "age/report/reply/reply.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"
#include "cli/shared/import_progress.h"
#include "cli/shared/replies.h"

#include <stdlib.h>

enum { WIDEST_NAME = 32 };

static const char *name_of(const ListedBook *book)
{
    return book->name ? book->name : "(unnamed)";
}

static void print_listing(FILE *stream, const Listing *listing)
{
    const int digits = snprintf(NULL, 0, "%d", listing->count);
    int32_t width = 0;
    for (int32_t i = 0; i < listing->count; i++)
        width = MAXIMUM(width, MINIMUM(unicode_width(name_of(&listing->books[i])), WIDEST_NAME));
    for (int32_t i = 0; i < listing->count; i++) {
        const ListedBook *book = &listing->books[i];
        say(stream, STYLE_PLAIN, "%*d  ", digits, i + 1);
        say_padded(stream, STYLE_STRONG, width, name_of(book));
        say(stream, STYLE_PLAIN, "  %3d page%s", book->pages, text_plural(book->pages));
        const char *gap = book->pages == 1 ? "   " : "  ";
        say_line(stream, STYLE_FAINT, "%s%s", *book->place ? gap : "", book->place);
    }
}

static void report_lines(const char *name, const StringList *lines)
{
    for (int32_t i = 0; i < lines->count; i++)
        report("%s: %s", name, lines->items[i]);
}

/* Each run of one unknown page is named once. */
static void report_unknown_pages(const char *name, const Book *book)
{
    for (Slot slot = 0; slot < book->count; slot++) {
        const Leaf *leaf = &book->leaves[slot];
        const bool repeated =
            slot > 0 && leaf[-1].page == NONE && text_equal(leaf[-1].text, leaf->text);
        if (leaf->page == NONE && !repeated)
            report("%s: slot %d: kept \"%s\" as an unknown page%s%s", name, slot, leaf->text,
                   leaf->doubt ? ". " : "", leaf->doubt ? leaf->doubt : "");
    }
}

static Status reply_to(const Invocation *call, const char *name, const Input *input)
{
    Binding *binding = bind_book(call->catalog, &input->book);
    const Status status =
        say_asked_reply(call, &(Subject){name, *input, binding, binding->plan, false});
    binding_free(binding);
    return status;
}

static Status write_book(const Invocation *call, const char *name, Input *input)
{
    if (option_flag(call, "recorded") && input->recorded.count == 0) {
        report("%s: it has no record of an Age: that is in data/agedata_N.dat, once the Age has "
               "been visited",
               name);
        return STATUS_NO;
    }
    if (option_flag(call, "recorded"))
        input_take_record(call->catalog, input);
    Error error;
    if (!overrides_apply(&call->overrides, call->catalog, &input->book, &error))
        return report_error(&error);
    report_lines(name, &input->notes);
    if (input->recorded.count > 0 && !reply_is_wanted(call))
        report("%s: it also records what the Age became in Legacy: --recorded takes that", name);
    if (input->frozen && !input->frozen->intact)
        report("%s: the plan was changed after it was compiled; this is its writing as it stands",
               name);
    report_unknown_pages(name, &input->book);
    if (reply_is_wanted(call))
        return reply_to(call, name, input);
    char *text = input_format(call->catalog, input);
    const Status status = deliver_text(call, FILE_BOOK, text);
    free(text);
    return status;
}

static Status answer(const Invocation *call, const char *name, Input *input, int32_t pick)
{
    const int32_t count = input->listing.count;
    report_lines(name, &input->faults);
    if (count == 0) {
        report("%s: %s", name, input->absence);
        fputs(reply_is_wanted(call) ? REPLY_WITHOUT_BOOK : "", stdout);
        return STATUS_NO;
    }
    if (option_flag(call, "list")) {
        print_listing(stdout, &input->listing);
        return STATUS_DONE;
    }
    if (pick == 0 ? count == 1 : pick <= count)
        return write_book(call, name, input);
    if (pick == 0)
        report("%s: there are %d books here: take one with --pick N", name, count);
    else
        report("%s: there is no book %d: --pick takes 1 to %d", name, pick, count);
    print_listing(stderr, &input->listing);
    return STATUS_TROUBLE;
}

static Status run(const Invocation *call)
{
    Error error;
    int64_t pick = 0;
    if (!option_integer(call, "pick", 1, INT32_MAX, &pick, &error))
        return report_error(&error);
    if (option_flag(call, "list") && (pick > 0 || option_value(call, "output"))) {
        report("--list writes no book, so it goes with neither --pick nor --output");
        return STATUS_TROUBLE;
    }
    if (reply_is_wanted(call) && (option_flag(call, "list") || option_flag(call, "output"))) {
        report("--markdown, --short and --where print a reply, which goes with neither --list nor "
               "--output");
        return STATUS_TROUBLE;
    }
    const char *path = call->operands[0];
    const InputOptions options = {.pick = (int32_t)pick, .progress = import_progress};
    Input input;
    const bool read = input_search(call->catalog, path, &options, &input, &error);
    Status status = STATUS_INTERRUPTED;
    if (import_progress_end())
        status = read ? answer(call, input_name(path), &input, options.pick) : report_error(&error);
    report_passed_over(input_name(path), &input, option_flag(call, "verbose"));
    input_free(&input);
    return status;
}

static const Option OPTIONS[] = {
    {"list", 0, NULL, "number the books in FILE, with name, page count and place"},
    {"pick", 0, "N", "take book N of that list"},
    {"output", 'o', "BOOK", "write the book to this file"},
    {"markdown", 0, NULL, "print the reply that show --markdown gives, instead of the book"},
    {SHORT_OPTION},
    {ASK_OPTION},
    {"recorded", 0, NULL, "take what a Legacy Age became as the book, and not what was written"},
    {0},
};

const Command IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "make a book file from what a player sent",
    .description =
        "Finds the book in a ticket, a log or command with SNBT in it, an NBT or region file, or a "
        "folder or archive of these, and writes it as a book file. Mystcraft Legacy's pages "
        "become their counterparts.\n"
        "A list gets its missing Link Panel, and its clear typos corrected. What cannot be "
        "read stays in its slot as an unknown page. Each correction and assumption is a line "
        "on standard error.\n"
        "The status is 1 if FILE holds no book, and 2 if it holds several and none is picked.",
    .example = "binder import ticket.txt -o ticket.book",
    .options = OPTIONS,
    .run = run,
};
