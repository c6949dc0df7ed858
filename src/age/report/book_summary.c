#include "age/report/book_summary.h"

#include "base/text/text.h"
#include "catalog/lookup.h"

static const char *why_idle(const Dossier *dossier, Role role, const Slot winners[ROLE_COUNT],
                            Arena *arena)
{
    if (role == ROLE_BLANK)
        return "A Blank Page only takes a slot.";
    const Slot cause = winners[role == ROLE_BIOME ? ROLE_CONTROLLER : role];
    if (cause == NONE)
        return NULL;
    const char *other =
        TEXT_JOIN(arena, dossier->pages[cause].name, " (slot ", text_decimal(arena, cause), ")");
    if (role == ROLE_BIOME)
        return TEXT_JOIN(arena, other,
                         winners[ROLE_BIOME] == NONE ? " ignores all biome pages."
                                                     : " uses only the first biome.");
    return TEXT_JOIN(arena, other, " overrides it: only the last page for ",
                     STAGES[ROLES[role].stage].subject, " counts.");
}

static void annotate(Dossier *dossier, DossierPage *pages, Arena *arena)
{
    dossier->pages = pages;
    Slot winners[ROLE_COUNT];
    for (int32_t role = 0; role < ROLE_COUNT; role++)
        winners[role] = NONE;
    for (Slot slot = 0; slot < dossier->page_count; slot++)
        if (pages[slot].active && pages[slot].role != ROLE_UNKNOWN)
            winners[pages[slot].role] = slot;
    for (Slot slot = 0; slot < dossier->page_count; slot++)
        if (!pages[slot].active)
            pages[slot].idle = why_idle(dossier, pages[slot].role, winners, arena);
    for (int32_t i = 0; i < dossier->findings.count; i++) {
        const Finding *finding = &dossier->findings.items[i];
        if (finding->slot == NONE)
            continue;
        DossierPage *page = &pages[finding->slot];
        page->worst = MAXIMUM(page->worst, finding->severity);
        page->cost += MINIMUM(finding->cost, INT32_MAX - page->cost);
    }
}

Dossier dossier_of_binding(const Binding *binding, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Book *book = reading->book;
    Dossier dossier = {
        .name = book_title(book),
        .seed = binding->seed,
        .mods = strings_join(arena, &book->mods, ", "),
        .mod_version = book->mod_version,
        .kind = reading->kind,
        .rejected = reading->rejected,
        .instability = reading->instability,
        .page_count = book->count,
        .findings = word_diagnostics(reading, arena),
        .plan = binding->plan,
    };
    DossierPage *pages = ARENA_NEW(arena, DossierPage, book->count);
    for (Slot slot = 0; slot < book->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        pages[slot].id = book_page_id(reading->catalog, book, slot);
        pages[slot].name = book_page_name(reading->catalog, book, slot);
        pages[slot].role = entry->usable || entry->role == ROLE_BLANK ? entry->role : ROLE_UNKNOWN;
        pages[slot].active = entry->active;
    }
    annotate(&dossier, pages, arena);
    return dossier;
}

Dossier dossier_of_frozen(const Catalog *catalog, const FrozenPlan *frozen, Arena *arena)
{
    const Plan *plan = &frozen->plan;
    StringList mods = {.arena = arena};
    for (const char *const *mod = plan->mods; *mod; mod++)
        strings_add(&mods, *mod);
    Dossier dossier = {
        .name = plan->name,
        .seed = plan->seed,
        .mods = strings_join(arena, &mods, ", "),
        .mod_version = plan->mod_version,
        .kind = plan->kind,
        .instability = plan->instability,
        .page_count = plan->writing_count,
        .findings = frozen->findings,
        .plan = plan,
    };
    DossierPage *pages = ARENA_NEW(arena, DossierPage, plan->writing_count);
    for (Slot slot = 0; slot < plan->writing_count; slot++) {
        const PlanPage *written = &plan->writing[slot];
        const PageIndex page = lookup_id(catalog, written->page);
        pages[slot].id = written->page;
        pages[slot].name =
            page == NONE ? text_title(arena, written->page) : catalog->pages[page].name;
        pages[slot].role = written->role;
    }
    for (int32_t i = 0; i < plan->active_count; i++)
        pages[plan->active[i]].active = true;
    annotate(&dossier, pages, arena);
    return dossier;
}
