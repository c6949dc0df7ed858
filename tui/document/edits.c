#include "tui/document/edits.h"

static bool is_missing_panel(const Document *document, PageIndex page)
{
    return catalog_page_role(document->catalog, page) == ROLE_LINK_PANEL &&
           !document_has_panel(document);
}

static bool has_room(const Document *document, int32_t pages, Error *error)
{
    const int32_t room = reading_room(document->binding->reading);
    if (room <= 0)
        return FAIL(error, "The book is full: it holds %d pages besides the Link Panel",
                    document->catalog->rules.costs.most_pages);
    return pages <= room ||
           FAIL(error, "The book is too full for %d pages: it has room for %d", pages, room);
}

bool edit_has_room(const Document *document, PageIndex page, Error *error)
{
    return is_missing_panel(document, page) || has_room(document, 1, error);
}

Slot edit_slot_for(const Document *document, PageIndex page)
{
    return is_missing_panel(document, page) ? 0 : document->cursor + 1;
}

Slot edit_place_for(const Document *document, PageIndex page)
{
    const Role role = catalog_page_role(document->catalog, page);
    return ROLES[role].stage == STAGE_NONE ? edit_slot_for(document, page)
                                           : reading_place_for(document->binding->reading, role);
}

Slot edit_rival_of(const Document *document, PageIndex page)
{
    const Role role = catalog_page_role(document->catalog, page);
    const Reading *reading = document->binding->reading;
    if (!ROLES[role].single_choice)
        return NONE;
    if (reading->last[role] != NONE)
        return reading->last[role];
    /* One that is unusable, such as a season without its mod, is still the book's choice. */
    Slot slot = document->book.count - 1;
    while (slot >= 0 &&
           catalog_page_role(document->catalog, document->book.leaves[slot].page) != role)
        slot--;
    return slot;
}

static bool insert(Document *document, PageIndex page, int32_t copies, Slot at, Error *error)
{
    const int32_t counted = copies - is_missing_panel(document, page);
    if (counted > 0 && !has_room(document, counted, error))
        return false;
    Book book = book_copy(&document->book);
    for (int32_t i = 0; i < copies; i++)
        book_insert(&book, at, page);
    document_change(document, book, at + copies - 1);
    return true;
}

bool edit_add(Document *document, PageIndex page, int32_t copies, Error *error)
{
    return insert(document, page, copies, edit_slot_for(document, page), error);
}

bool edit_place(Document *document, PageIndex page, int32_t copies, Error *error)
{
    return insert(document, page, copies, edit_place_for(document, page), error);
}

bool edit_change(Document *document, PageIndex page, Error *error)
{
    const Slot rival = edit_rival_of(document, page);
    const Slot slot = rival == NONE ? document->cursor : rival;
    const bool on_panel = slot == NONE || (slot == 0 && document_has_panel(document));
    if (is_missing_panel(document, page) ||
        (on_panel && catalog_page_role(document->catalog, page) != ROLE_LINK_PANEL))
        return edit_place(document, page, 1, error);
    Book book = book_copy(&document->book);
    book_replace(&book, slot, page);
    document_change(document, book, slot);
    return true;
}

static bool has_pages(SlotRange range, Error *error)
{
    return range.count > 0 || FAIL(error, "There is no page under the book's cursor");
}

bool edit_remove(Document *document, Error *error)
{
    const SlotRange range = document_range(document);
    if (!has_pages(range, error))
        return false;
    Book book = book_copy(&document->book);
    book_remove(&book, range.first, range.count);
    const bool took_panel = range.first == 0 && document_has_panel(document);
    document_change(document, book, took_panel ? NONE : range.first);
    return true;
}

bool edit_copy(const Document *document, Book *copy, Error *error)
{
    const SlotRange range = document_range(document);
    if (!has_pages(range, error))
        return false;
    book_free(copy);
    book_insert_leaves(copy, 0, document->book.leaves + range.first, range.count);
    return true;
}

bool edit_duplicate(Document *document, Error *error)
{
    const SlotRange range = document_range(document);
    if (!has_pages(range, error) || !has_room(document, range.count, error))
        return false;
    Book book = book_copy(&document->book);
    const Slot end = range.first + range.count;
    for (int32_t i = 0; i < range.count; i++) {
        Leaf twin = document->book.leaves[range.first + i];
        twin.above = twin.beside = NULL;
        book_insert_leaves(&book, end + i, &twin, 1);
    }
    document_change(document, book, end + range.count - 1);
    return true;
}

Slot edit_move_target(const Document *document, int32_t slots)
{
    const SlotRange range = document_range(document);
    const Slot lowest = document_has_panel(document) ? 1 : 0;
    if (range.count == 0 || range.first < lowest)
        return range.first;
    return CLAMPED(range.first + slots, lowest, document->book.count - range.count);
}

bool edit_move(Document *document, int32_t slots)
{
    const SlotRange range = document_range(document);
    const Slot to = edit_move_target(document, slots);
    if (to == range.first)
        return false;
    const Slot anchor = document->anchor == NONE ? NONE : document->anchor + to - range.first;
    Book book = book_copy(&document->book);
    book_move(&book, range.first, range.count, to);
    document_change(document, book, document->cursor + to - range.first);
    document->anchor = anchor;
    return true;
}

void edit_forget_spelling(Book *book)
{
    for (Slot slot = 0; slot < book->count; slot++)
        if (book->leaves[slot].page != NONE)
            book_replace(book, slot, book->leaves[slot].page);
}

int32_t edit_paste(Document *document, const Book *pages, Error *error)
{
    int32_t count = 0;
    for (Slot slot = 0; slot < pages->count; slot++)
        count += catalog_page_role(document->catalog, pages->leaves[slot].page) != ROLE_LINK_PANEL;
    if (count == 0)
        error_set(error, "There is no page to paste%s", pages->count ? " but a Link Panel" : "");
    if (count == 0 || !has_room(document, count, error))
        return 0;
    Book book = book_copy(&document->book);
    Slot last = document->cursor;
    for (Slot slot = 0; slot < pages->count; slot++)
        if (catalog_page_role(document->catalog, pages->leaves[slot].page) != ROLE_LINK_PANEL)
            book_insert_leaves(&book, ++last, &pages->leaves[slot], 1);
    document_change(document, book, last);
    return count;
}

bool edit_is_culprit(const Document *document, Slot slot)
{
    const OneMove *move = &document->binding->reading->one_move;
    return move->mends > 0 && slot >= move->first && slot < move->first + move->count;
}

/* Of the slot's diagnostics, or with NONE of the book's fatal ones. Without any it is zeroed. */
static Remedy best_remedy(const Binding *binding, Slot slot, Arena *arena)
{
    Remedy best = {0};
    int32_t best_rank = 0;
    for (int32_t i = 0; i < binding->reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &binding->reading->diagnostics[i];
        if (diagnostic->slot != slot || (slot == NONE && diagnostic->severity != SEVERITY_FATAL))
            continue;
        Remedy remedy = remedy_for(binding, diagnostic, arena);
        if (remedy.kind == REMEDY_NONE && !remedy.obstacle)
            remedy.obstacle = CODES[diagnostic->code].remedy;
        const int32_t rank =
            (int32_t)diagnostic->severity + (remedy.kind != REMEDY_NONE ? SEVERITY_COUNT : 0);
        if (rank > best_rank) {
            best = remedy;
            best_rank = rank;
        }
    }
    return best;
}

Remedy edit_remedy_at(const Document *document, Slot slot, Arena *arena)
{
    const Remedy own = best_remedy(document->binding, slot, arena);
    if (own.kind != REMEDY_NONE || own.obstacle)
        return own;
    /* The one move is the remedy of each page that it mends. */
    const Reading *reading = document->binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count && edit_is_culprit(document, slot); i++)
        if (reading->diagnostics[i].code == CODE_OUT_OF_ORDER)
            return remedy_for(document->binding, &reading->diagnostics[i], arena);
    return best_remedy(document->binding, NONE, arena);
}

bool edit_fix(Document *document, Error *error)
{
    const Remedy remedy = edit_remedy_at(document, document->cursor, &document->binding->arena);
    if (remedy.kind == REMEDY_NONE)
        return remedy.obstacle
                   ? FAIL(error, "This one takes a decision of yours. %s", remedy.obstacle)
                   : FAIL(error, "There is nothing to fix on this page");
    if (remedy.kind == REMEDY_INSERT && !edit_has_room(document, remedy.page, error))
        return false;
    Book book = book_copy(&document->book);
    const Slot cursor = remedy_apply(document->binding, &remedy, &book);
    document_change(document, book, cursor);
    return true;
}
