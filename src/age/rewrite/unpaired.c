#include "age/rewrite/unpaired.h"

PageIndex unpaired_feature(const Reading *reading, const Age *age, Slot slot)
{
    return reading_is_unpaired(reading, slot)
               ? reading_writer(reading, ROLE_FEATURE, age_feature_at(age, slot))
               : NONE;
}

static Slot material_before(const Reading *reading, Slot slot)
{
    while (--slot >= 0)
        if (reading->entries[slot].usable && reading->entries[slot].role == ROLE_MATERIAL)
            return slot;
    return NONE;
}

int32_t unpaired_keep_apart(const Reading *reading, const Age *age, Book *edited)
{
    Arena arena = {0};
    const Reading *after = grammar_parse(reading->catalog, edited, &arena);
    /* From the end, so that a new page moves no slot that is still to come. */
    Slot old = reading->count;
    for (Slot slot = after->count; (slot = material_before(after, slot)) != NONE;) {
        old = material_before(reading, old);
        const PageIndex feature =
            after->entries[slot].partner == NONE ? NONE : unpaired_feature(reading, age, old);
        if (feature != NONE)
            book_insert(edited, slot + 1, feature);
    }
    const int32_t added = edited->count - after->count;
    arena_free(&arena);
    return added;
}
