/* Questions about a parsed book. */
#include "grammar/parser.h"

const char *const KIND_NAMES[KIND_COUNT] = {"random", "partial", "complete"};

int32_t reading_choice(const Reading *reading, Role role)
{
    const Slot slot = reading->last[role];
    return slot == NONE ? NONE : reading->entries[slot].value;
}

const Rule *reading_controller(const Reading *reading)
{
    const int32_t controller = reading_choice(reading, ROLE_CONTROLLER);
    return controller == NONE ? NULL : catalog_rule(reading->catalog, ROLE_CONTROLLER, controller);
}

int32_t reading_charge(const Reading *reading, int32_t cost)
{
    return reading->strict ? 0 : cost;
}

Slot reading_neighbour(const Reading *reading, Slot slot, int32_t step)
{
    for (slot += step; slot >= 0 && slot < reading->count; slot += step)
        if (reading->entries[slot].role != ROLE_BLANK)
            return slot;
    return NONE;
}

bool reading_is_unpaired(const Reading *reading, Slot slot)
{
    const Entry *entry = slot == NONE ? NULL : &reading->entries[slot];
    return entry && entry->usable && entry->role == ROLE_MATERIAL && entry->partner == NONE;
}

GroundSet reading_grounds_for(const Reading *reading, Slot slot)
{
    const Catalog *catalog = reading->catalog;
    const Entry *entry = &reading->entries[slot];
    if (entry->role != ROLE_MATERIAL)
        return catalog_rule(catalog, entry->role, entry->value)->grounds;
    const RuleTable *features = &catalog->rules.tables[ROLE_FEATURE];
    GroundSet grounds = 0;
    for (int32_t i = 0; i < features->count; i++)
        if (features->rules[i].takes == catalog->materials[entry->value].kind)
            grounds |= features->rules[i].grounds;
    return grounds;
}

PageIndex reading_writer(const Reading *reading, Role role, int32_t value)
{
    const PageIndex page = catalog_writer(reading->catalog, role, value);
    return page != NONE && book_can_use(reading->book, &reading->catalog->pages[page]) ? page
                                                                                       : NONE;
}

bool reading_allows_profile(const Reading *reading, const Profile *profile)
{
    const Catalog *catalog = reading->catalog;
    if (!(reading->grounds >> profile->ground & 1U) || catalog_missing_entry(catalog, profile))
        return false;
    const Rule *controller = reading_controller(reading);
    return !reading->vegetation || !controller || controller->min_biomes > 0 ||
           (catalog_preset(catalog, profile->biome_preset)->meets & NEED_SURFACE_BIOME);
}

Slot reading_place_for(const Reading *reading, Role role)
{
    if (role == ROLE_LINK_PANEL)
        return 0;
    const Stage stage = ROLES[role].stage;
    for (Slot slot = 0; slot < reading->count && stage != STAGE_NONE; slot++)
        if (reading->entries[slot].usable && ROLES[reading->entries[slot].role].stage > stage)
            return slot;
    return reading->count;
}

bool reading_has(const Reading *reading, Slot slot, Code code)
{
    const int32_t first = slot == NONE ? 0 : reading->entries[slot].first_diagnostic;
    const int32_t count =
        slot == NONE ? reading->diagnostic_count : reading->entries[slot].diagnostic_count;
    for (int32_t i = first; i < first + count; i++)
        if (reading->diagnostics[i].slot == slot && reading->diagnostics[i].code == code)
            return true;
    return false;
}

const Diagnostic *reading_first_fatal(const Reading *reading)
{
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].severity == SEVERITY_FATAL)
            return &reading->diagnostics[i];
    return NULL;
}

int32_t reading_unread(const Reading *reading)
{
    int32_t unread = 0;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        if (diagnostic->code == CODE_UNKNOWN_PAGE && reading->book->leaves[diagnostic->slot].unread)
            unread++;
        else if (diagnostic->severity == SEVERITY_FATAL)
            return 0;
    }
    return unread;
}

int32_t reading_page_count(const Reading *reading)
{
    return reading->count - (reading->count > 0 && reading->entries[0].role == ROLE_LINK_PANEL);
}

int32_t reading_room(const Reading *reading)
{
    return reading->catalog->rules.costs.most_pages - reading_page_count(reading);
}
