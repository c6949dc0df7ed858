/* A reply's lists of pages: the book as it was read, what Legacy made of it, and corrections. */
#include "age/report/reply/reply_parts.h"

#include "age/report/record.h"
#include "age/rewrite/fix.h"
#include "book/pack_notes.h"

/* `marks` has an entry, or NULL, for each slot. */
static void list_pages(Reply *reply, SectionKind kind, const Book *book, const char *const *marks)
{
    for (Slot slot = 0, run = 1; slot < book->count; slot += run) {
        const char *name = reply_page(reply, book, slot);
        const char *mark = marks[slot];
        for (run = 1; slot + run < book->count &&
                      text_equal(reply_page(reply, book, slot + run), name) &&
                      marks[slot + run] == mark;)
            run++;
        const char *number = kind == SECTION_BOOK ? text_format(reply->arena, "%d: ", slot) : "";
        reply_say(reply, kind, "%s%s%s%s%s", number, name, run > 1 ? " x" : "",
                  run > 1 ? text_decimal(reply->arena, run) : "", mark ? mark : "");
    }
}

static void write_remark(Reply *reply, SectionKind kind, const Remark *remark)
{
    const char *subject = remark->text ? reply_quote(reply, remark->text)
                          : remark->slot != NONE
                              ? reply_page(reply, reply->order->book, remark->slot)
                              : NULL;
    const char *place =
        remark->slot == NONE ? "" : text_format(reply->arena, " (slot %d)", remark->slot);
    reply_say(reply, kind, "%s%s", subject ? TEXT_JOIN(reply->arena, subject, place, ": ") : "",
              reply_escape(reply, remark->says));
}

static void write_reading(Reply *reply)
{
    const Book *book = reply->order->book;
    const Account *account = reply->order->account;
    const char **marks = ARENA_NEW(reply->arena, const char *, book->count);
    for (Slot slot = 0; slot < book->count; slot++) {
        const Leaf *leaf = &book->leaves[slot];
        const bool inferred = leaf->page != NONE && reply->catalog->pages[leaf->page].inferred;
        marks[slot] = leaf->unread ? " *(not read)*" : inferred ? " *(inferred)*" : NULL;
    }
    for (int32_t i = 0; i < account->count; i++) {
        const Remark *remark = &account->remarks[i];
        const bool guessed = remark->kind == REMARK_GUESS;
        if (guessed && remark->slot != NONE)
            marks[remark->slot] = remark->text ? " *(my guess)*" : " *(added)*";
        if (remark->kind != REMARK_LEFT_OUT && (remark->text || !guessed))
            write_remark(reply,
                         guessed                        ? SECTION_GUESSES
                         : remark->kind == REMARK_DOUBT ? SECTION_QUESTIONS
                                                        : SECTION_SURPRISES,
                         remark);
    }
    StringList notes = {.arena = reply->arena};
    book_pack_notes(reply->catalog, book, &notes);
    for (int32_t i = 0; i < notes.count; i++)
        reply_say(reply, SECTION_SURPRISES, "%s", reply_escape(reply, notes.items[i]));
    reply->sections[SECTION_QUESTIONS].heading = "Questions";
    reply->sections[SECTION_GUESSES].heading = "My guesses";
    reply->sections[SECTION_BOOK].heading =
        TEXT_JOIN(reply->arena, "The book as I read it", book->name ? ": " : NULL,
                  book->name ? reply_quote(reply, book->name) : NULL);
    list_pages(reply, SECTION_BOOK, book, marks);
}

static void write_record(Reply *reply)
{
    const Traits record = record_summarise(reply->catalog, reply->order->recorded, reply->arena);
    Section *section = &reply->sections[SECTION_RECORD];
    section->heading = "What Legacy made";
    section->lead = record.count > 0 ? "The save records what this Age became." : NULL;
    for (int32_t i = 0; i < record.count; i++)
        reply_say(reply, SECTION_RECORD, "**%s:** %s", record.items[i].label,
                  reply_escape(reply, record.items[i].value));
}

static void write_correction(Reply *reply, SectionKind kind, const char *heading, FixMode mode,
                             const Book *book)
{
    Book fixed = {0};
    StringList changes = {.arena = reply->arena};
    Error error;
    if (fix_book(reply->catalog, book, mode, &fixed, &changes, &error) &&
        (changes.count > 0 || reply->dossier.rejected)) {
        Binding *binding = bind_book(reply->catalog, &fixed);
        StringList consequences = {.arena = reply->arena};
        fix_consequences(reply->catalog, book, mode, &consequences);
        const char *otherwise = reply->dossier.rejected
                                    ? "Pages that cannot work here are left out or replaced."
                                    : "They say the same as yours.";
        reply->sections[kind].heading = heading;
        reply->sections[kind].lead =
            text_format(reply->arena, "These pages, in this order, bind with instability %s. %s",
                        reply_score(reply, binding, binding->reading->instability),
                        consequences.count > 0
                            ? reply_escape(reply, strings_join(reply->arena, &consequences, " "))
                            : otherwise);
        const char **marks = ARENA_NEW(reply->arena, const char *, fixed.count);
        for (Slot slot = 0; slot < fixed.count; slot++)
            if (binding->reading->entries[slot].role == ROLE_FEATURE &&
                fixed.leaves[slot].line == 0)
                marks[slot] = " *(or another feature that takes this material)*";
        list_pages(reply, kind, &fixed, marks);
        binding_free(binding);
    }
    book_free(&fixed);
}

void reply_on_pages(Reply *reply)
{
    write_reading(reply);
    write_record(reply);
    if (!reply->binding || reply->provisional || reply->order->book->count == 0)
        return;
    /* One seed for every reply, and a line on each written page to tell it from an added one. */
    Book book = book_copy(reply->order->book);
    book.has_seed = true;
    book.seed = 0;
    for (Slot slot = 0; slot < book.count; slot++)
        book.leaves[slot].line = slot + 1;
    const Account *account = reply->order->account;
    for (int32_t i = 0; i < account->count; i++)
        if (account->remarks[i].kind == REMARK_OFFER)
            book_replace(&book, account->remarks[i].slot, account->remarks[i].offer);
    const bool clash = fix_has_clash(reply->binding->reading);
    write_correction(reply, SECTION_CORRECTION,
                     clash ? "The corrected book, keeping the terrain" : "The corrected book",
                     FIX_DROP_REJECTED, &book);
    if (clash)
        write_correction(reply, SECTION_OTHER_CORRECTION, "Or, keeping the features",
                         FIX_KEEP_FEATURES, &book);
    book_free(&book);
}
