/* One function for each step of docs/rules.md, in its order. */
#include "grammar/parser.h"

#include <stdlib.h>

typedef struct Parser {
    Reading *reading;
    const Catalog *catalog;
    const Costs *costs;
    Diagnostic *found; /* in the order of the steps */
    int32_t count, capacity;
} Parser;

static Diagnostic *report(Parser *parser, Code code, Slot slot, Slot other, int32_t cost)
{
    const bool refused = parser->reading->strict && CODES[code].repaired;
    RESERVE(parser->found, parser->capacity, parser->count + 1);
    parser->found[parser->count] = (Diagnostic){
        .code = code,
        .severity = refused ? SEVERITY_FATAL : CODES[code].severity,
        .slot = slot,
        .other = other,
        .cost = reading_charge(parser->reading, cost),
    };
    return &parser->found[parser->count++];
}

static const Rule *rule_at(const Parser *parser, Slot slot)
{
    const Entry *entry = &parser->reading->entries[slot];
    return catalog_rule(parser->catalog, entry->role, entry->value);
}

static void check_book(Parser *parser)
{
    const Reading *reading = parser->reading;
    if (reading->count > 0 && reading->entries[0].role != ROLE_LINK_PANEL)
        report(parser, CODE_MISSING_LINK_PANEL, NONE, 0, 0);
    for (Slot slot = 1; slot < reading->count; slot++)
        if (reading->entries[slot].role == ROLE_LINK_PANEL)
            report(parser, CODE_EXTRA_LINK_PANEL, slot, NONE, 0);
    if (reading_room(reading) < 0)
        report(parser, CODE_TOO_MANY_PAGES, reading->count + reading_room(reading), NONE, 0);
}

/* True, with the first reason, if a page is of no use whatever stands around it. */
static bool rules_out(const Parser *parser, PageIndex index, Code *code)
{
    static const Code DEFECT_CODES[] = {
        [DEFECT_DISPLAY_ONLY] = CODE_DISPLAY_ONLY_PAGE,
        [DEFECT_UNSUPPORTED] = CODE_UNSUPPORTED_EFFECT,
        [DEFECT_MISSING_PROFILE] = CODE_MISSING_PROFILE,
        [DEFECT_MISSING_ENTRY] = CODE_MISSING_REGISTRY_ENTRY,
    };
    const Page *page = index == NONE ? NULL : &parser->catalog->pages[index];
    if (!page)
        *code = CODE_UNKNOWN_PAGE;
    else if (page->defect != DEFECT_DISPLAY_ONLY && !book_can_use(parser->reading->book, page))
        *code = CODE_MISSING_MOD;
    else if (page->defect != DEFECT_NONE)
        *code = DEFECT_CODES[page->defect];
    else
        return false;
    return true;
}

static void check_each_page(Parser *parser)
{
    Reading *reading = parser->reading;
    for (Slot slot = 0; slot < reading->count; slot++) {
        Entry *entry = &reading->entries[slot];
        Code code = CODE_UNKNOWN_PAGE;
        if (rules_out(parser, reading->book->leaves[slot].page, &code)) {
            report(parser, code, slot, NONE, 0);
        } else if (ROLES[entry->role].stage != STAGE_NONE) {
            entry->usable = entry->active = true;
            reading->last[entry->role] = slot;
        }
    }
}

static void check_order(Parser *parser)
{
    const Reading *reading = parser->reading;
    const Slot sun = reading->last[ROLE_CELESTIAL];
    /* For each stage before the latest one so far, the first page that passed it. */
    Slot passed_by[STAGE_COUNT] = {0};
    Stage latest = STAGE_NONE;
    for (Slot slot = 0; slot < reading->count; slot++) {
        if (!reading->entries[slot].usable)
            continue;
        const Stage stage = ROLES[reading->entries[slot].role].stage;
        if (stage == STAGE_MODIFIER && sun < slot)
            report(parser, CODE_MISPLACED_MODIFIER, slot, sun, parser->costs->misplaced);
        else if (stage < latest)
            report(parser, CODE_OUT_OF_ORDER, slot, passed_by[stage], parser->costs->misplaced);
        for (; latest < stage; latest++)
            passed_by[latest] = slot;
    }
}

/* Whether the usable pages of a span go on in order from the `latest` stage, which it updates. */
static bool keeps_order(const Reading *reading, Slot first, Slot end, Stage *latest)
{
    for (const Entry *entry = reading->entries + first; entry < reading->entries + end; entry++) {
        if (entry->usable && ROLES[entry->role].stage < *latest)
            return false;
        *latest = entry->usable ? ROLES[entry->role].stage : *latest;
    }
    return true;
}

/* `late` are the diagnostics of check_order. It tries moving what the first late page follows. */
static void find_one_move(Reading *reading, const Diagnostic *late, int32_t count)
{
    OneMove move = {0};
    Slot skipped = NONE;
    for (int32_t i = 0; i < count; i++) {
        if (late[i].other == NONE)
            continue;
        if (move.mends++ == 0) {
            move.first = late[i].other;
            skipped = late[i].slot;
        }
        move.after = late[i].slot;
    }
    move.count = skipped - move.first;
    Stage latest = STAGE_NONE;
    if (move.count > 0 && move.count < move.mends && keeps_order(reading, 0, move.first, &latest) &&
        keeps_order(reading, skipped, move.after + 1, &latest) &&
        keeps_order(reading, move.first, skipped, &latest) &&
        keeps_order(reading, move.after + 1, reading->count, &latest))
        reading->one_move = move;
}

static void check_single_choices(Parser *parser)
{
    Reading *reading = parser->reading;
    Slot previous[ROLE_COUNT];
    for (int32_t role = 0; role < ROLE_COUNT; role++)
        previous[role] = NONE;
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        if (!entry->usable || !ROLES[entry->role].single_choice)
            continue;
        const Slot earlier = previous[entry->role];
        previous[entry->role] = slot;
        if (earlier == NONE)
            continue;
        reading->entries[earlier].active = false;
        const bool same = reading->entries[earlier].value == entry->value;
        report(parser, same ? CODE_DUPLICATE_CHOICE : CODE_CONFLICTING_CHOICE, slot, earlier,
               parser->costs->repeated_choice);
    }
}

static void check_biome_count(Parser *parser)
{
    Reading *reading = parser->reading;
    const Rule *controller = reading_controller(reading);
    const int32_t most =
        controller && controller->min_biomes <= 1 ? controller->min_biomes : INT32_MAX;
    Slot first_ignored = NONE;
    for (Slot slot = 0; slot < reading->count; slot++) {
        Entry *entry = &reading->entries[slot];
        if (!entry->usable || entry->role != ROLE_BIOME)
            continue;
        entry->active = reading->active_biomes < most;
        reading->active_biomes += entry->active;
        if (!entry->active && first_ignored == NONE)
            first_ignored = slot;
    }
    if (first_ignored != NONE)
        report(parser, CODE_SURPLUS_BIOMES, reading->last[ROLE_CONTROLLER], first_ignored,
               parser->costs->surplus_biomes);
}

static void check_costly_pages(Parser *parser)
{
    const Reading *reading = parser->reading;
    int32_t pages[MOST_RULES] = {0};
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        if (!entry->usable || (entry->role != ROLE_LIGHTING && entry->role != ROLE_STRUCTURE))
            continue;
        const Rule *rule = rule_at(parser, slot);
        if (rule->cost > 0)
            report(parser, CODE_BRIGHT_LIGHTING, slot, NONE, rule->cost);
        if (rule->repeat_cost > 0 && ++pages[entry->value] > parser->costs->free_structure_pages)
            report(parser, CODE_REPEATED_STRUCTURE, slot, NONE, rule->repeat_cost);
    }
}

static void attach_materials(Parser *parser)
{
    Reading *reading = parser->reading;
    for (Slot slot = 0; slot < reading->count; slot++) {
        Entry *entry = &reading->entries[slot];
        if (!entry->usable || entry->role != ROLE_MATERIAL)
            continue;
        const Slot next = reading_neighbour(reading, slot, 1);
        if (!reading_attracts_material(reading, next)) {
            report(parser, CODE_UNPAIRED_MATERIAL, slot, NONE, 0);
            continue;
        }
        entry->partner = next;
        reading->entries[next].partner = slot;
        if (rule_at(parser, next)->takes != parser->catalog->materials[entry->value].kind)
            report(parser, CODE_MATERIAL_MISMATCH, slot, next, 0);
    }
}

static bool is_vegetation(const Parser *parser, Slot slot)
{
    return reading_attracts_material(parser->reading, slot) && rule_at(parser, slot)->vegetation;
}

static void check_ground(Parser *parser)
{
    Reading *reading = parser->reading;
    const int32_t terrain = reading_choice(reading, ROLE_TERRAIN);
    for (Slot slot = 0; slot < reading->count; slot++) {
        if (!reading_attracts_material(reading, slot) && !reading_is_unpaired(reading, slot))
            continue;
        const GroundSet grounds = reading_grounds_for(reading, slot);
        reading->grounds &= grounds;
        reading->vegetation = reading->vegetation || is_vegetation(parser, slot);
        if (terrain != NONE && !(grounds >> parser->catalog->profiles[terrain].ground & 1U))
            report(parser, CODE_TERRAIN_MISMATCH, slot, reading->last[ROLE_TERRAIN], 0);
    }
    bool possible = terrain != NONE;
    for (int32_t i = 0; !possible && i < parser->catalog->profile_count; i++)
        possible = reading_allows_profile(reading, &parser->catalog->profiles[i]);
    if (!possible)
        report(parser, CODE_NO_TERRAIN, NONE, NONE, 0);
}

static bool may_have_surface_biome(const Parser *parser)
{
    const Reading *reading = parser->reading;
    const Catalog *catalog = parser->catalog;
    const Rule *controller = reading_controller(reading);
    const int32_t least =
        controller ? controller->min_biomes : catalog->rules.completion.default_min_biomes;
    if (least == 0) {
        const int32_t terrain = reading_choice(reading, ROLE_TERRAIN);
        return terrain == NONE ||
               (catalog_preset(catalog, catalog->profiles[terrain].biome_preset)->meets &
                NEED_SURFACE_BIOME);
    }
    for (const Entry *entry = reading->entries; entry < reading->entries + reading->count; entry++)
        if (entry->active && entry->role == ROLE_BIOME &&
            (catalog->biomes[entry->value].meets & NEED_SURFACE_BIOME))
            return true;
    return reading->active_biomes < least;
}

static void check_vegetation(Parser *parser)
{
    const Reading *reading = parser->reading;
    if (!reading->vegetation || may_have_surface_biome(parser))
        return;
    for (Slot slot = 0; slot < reading->count; slot++)
        if (is_vegetation(parser, slot))
            report(parser, CODE_NEEDS_SURFACE_BIOME, slot, NONE, 0);
}

static void repair_order(Reading *reading, Arena *arena)
{
    int32_t starts[STAGE_COUNT + 1] = {0};
    for (Slot slot = 0; slot < reading->count; slot++)
        starts[ROLES[reading->entries[slot].role].stage + 1] += reading->entries[slot].active;
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++)
        starts[stage + 1] += starts[stage];
    reading->order_count = starts[STAGE_COUNT];
    reading->order = ARENA_NEW(arena, Slot, reading->order_count);
    for (Slot slot = 0; slot < reading->count; slot++)
        if (reading->entries[slot].active)
            reading->order[starts[ROLES[reading->entries[slot].role].stage]++] = slot;
}

static void check_completeness(Parser *parser)
{
    Reading *reading = parser->reading;
    if (reading->order_count == 0)
        return;
    const Rule *controller = reading_controller(reading);
    bool missing[BRANCH_COUNT] = {[BRANCH_BIOMES] = controller && reading->active_biomes <
                                                                      controller->min_biomes};
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        missing[choice->branch] |= choice->noun && reading->last[choice->role] == NONE;
    reading->kind = KIND_COMPLETE;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        if (missing[branch]) {
            report(parser, CODE_INCOMPLETE, NONE, NONE, 0)->branch = (Branch)branch;
            reading->kind = KIND_PARTIAL;
        }
    }
}

/* Sorts what was found by slot, stably, into the reading, and sums it up. */
static void publish(Parser *parser, Arena *arena)
{
    Reading *reading = parser->reading;
    Entry whole_book = {0};
    for (Slot slot = 0; slot < reading->count; slot++)
        reading->entries[slot].diagnostic_count = reading->entries[slot].cost = 0;
    for (int32_t i = 0; i < parser->count; i++)
        if (parser->found[i].slot != NONE)
            reading->entries[parser->found[i].slot].diagnostic_count++;
    for (Entry *entry = reading->entries; entry < reading->entries + reading->count; entry++) {
        entry->first_diagnostic = whole_book.first_diagnostic;
        whole_book.first_diagnostic += entry->diagnostic_count;
        entry->diagnostic_count = 0;
    }

    reading->diagnostics = ARENA_NEW(arena, Diagnostic, parser->count);
    reading->diagnostic_count = parser->count;
    reading->instability = 0;
    for (int32_t i = 0; i < parser->count; i++) {
        const Diagnostic *diagnostic = &parser->found[i];
        Entry *entry = diagnostic->slot == NONE ? &whole_book : &reading->entries[diagnostic->slot];
        reading->diagnostics[entry->first_diagnostic + entry->diagnostic_count++] = *diagnostic;
        entry->worst = MAXIMUM(entry->worst, diagnostic->severity);
        entry->cost += diagnostic->cost;
        reading->instability += diagnostic->cost;
        reading->rejected = reading->rejected || diagnostic->severity == SEVERITY_FATAL;
    }
    free(parser->found);
}

static Reading *blank_reading(const Catalog *catalog, const Book *book, Arena *arena)
{
    Reading *reading = ARENA_NEW(arena, Reading, 1);
    *reading = (Reading){
        .catalog = catalog,
        .book = book,
        .entries = ARENA_NEW(arena, Entry, book->count),
        .count = book->count,
        .grounds = EVERY_GROUND,
        .strict = book_is_strict(book, catalog),
        .kind = KIND_RANDOM,
    };
    for (int32_t role = 0; role < ROLE_COUNT; role++)
        reading->last[role] = NONE;
    for (Slot slot = 0; slot < book->count; slot++) {
        const PageIndex page = book->leaves[slot].page;
        reading->entries[slot].role = catalog_page_role(catalog, page);
        reading->entries[slot].value = page == NONE ? NONE : catalog->pages[page].value;
        reading->entries[slot].partner = NONE;
    }
    return reading;
}

Reading *grammar_parse(const Catalog *catalog, const Book *book, Arena *arena)
{
    Parser parser = {.reading = blank_reading(catalog, book, arena),
                     .catalog = catalog,
                     .costs = &catalog->rules.costs};
    check_book(&parser);
    check_each_page(&parser);
    const int32_t in_order = parser.count;
    check_order(&parser);
    if (parser.count > in_order)
        find_one_move(parser.reading, parser.found + in_order, parser.count - in_order);
    check_single_choices(&parser);
    check_biome_count(&parser);
    check_costly_pages(&parser);
    repair_order(parser.reading, arena);
    attach_materials(&parser);
    check_ground(&parser);
    check_vegetation(&parser);
    check_completeness(&parser);
    publish(&parser, arena);
    return parser.reading;
}

void grammar_add_overrides(Reading *reading, Needs met, Arena *arena)
{
    Parser parser = {
        .reading = reading, .catalog = reading->catalog, .costs = &reading->catalog->rules.costs};
    RESERVE(parser.found, parser.capacity, reading->diagnostic_count);
    for (; parser.count < reading->diagnostic_count; parser.count++)
        parser.found[parser.count] = reading->diagnostics[parser.count];
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        if (entry->active && entry->role == ROLE_STRUCTURE && !(met >> entry->value & 1U))
            report(&parser, CODE_BIOME_OVERRIDE, slot, NONE, parser.costs->biome_override);
    }
    publish(&parser, arena);
}
