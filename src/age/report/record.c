#include "age/report/record.h"

#include "base/text/text.h"
#include "grammar/wording.h"

enum { MOST_NAMED = 12 };

/* A record's modifiers mean nothing without the moons and colours between them. */
static const struct {
    Role role;
    const char *label;
} KINDS[] = {
    {ROLE_TERRAIN, "Terrain"},  {ROLE_BIOME, "Biomes"},         {ROLE_CONTROLLER, "Distribution"},
    {ROLE_WEATHER, "Weather"},  {ROLE_LIGHTING, "Lighting"},    {ROLE_CELESTIAL, "Suns"},
    {ROLE_FEATURE, "Features"}, {ROLE_STRUCTURE, "Structures"}, {ROLE_MATERIAL, "Blocks"},
};

static const char *names_of(const Catalog *catalog, const Book *recorded, Role role, Arena *arena)
{
    StringList names = {.arena = arena};
    for (Slot slot = 0; slot < recorded->count; slot++) {
        const PageIndex page = recorded->leaves[slot].page;
        if (catalog_page_role(catalog, page) == role)
            word_add_different(&names, catalog->pages[page].local_name, MOST_NAMED, "and more");
    }
    return strings_join(arena, &names, ", ");
}

Traits record_summarise(const Catalog *catalog, const Book *recorded, Arena *arena)
{
    Trait *traits = ARENA_NEW(arena, Trait, COUNT_OF(KINDS) + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(KINDS); i++) {
        traits[count] = (Trait){.label = KINDS[i].label,
                                .value = names_of(catalog, recorded, KINDS[i].role, arena)};
        count += *traits[count].value != '\0';
    }
    int32_t others = 0;
    for (Slot slot = 0; slot < recorded->count; slot++)
        others += recorded->leaves[slot].page == NONE;
    traits[count] = (Trait){.label = "Besides",
                            .value = text_format(arena, "%d symbol%s that Rivencraft lacks", others,
                                                 text_plural(others))};
    return (Traits){traits, count + (others > 0)};
}
