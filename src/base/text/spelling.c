#include "base/text/spelling.h"

#include "base/text/text.h"

#include <stdlib.h>

enum { LONGEST_COMPARED = 127 };

Spelling spelling_of(const char *text)
{
    Spelling spelling = {.text = text};
    for (; text[spelling.length]; spelling.length++)
        spelling.letters |= UINT64_C(1) << ((uint8_t)text[spelling.length] % 64);
    return spelling;
}

int32_t spelling_tolerance(const Spelling *typed)
{
    return MINIMUM(1 + typed->length / 6, 3);
}

static int32_t count_up_to(uint64_t bits, int32_t most)
{
    int32_t count = 0;
    for (; bits && count < most; bits &= bits - 1)
        count++;
    return count;
}

int32_t spelling_distance(const Spelling *a, const Spelling *b, int32_t limit)
{
    const int32_t too_far = limit + 1;
    if (abs(a->length - b->length) > limit || MAXIMUM(a->length, b->length) > LONGEST_COMPARED ||
        count_up_to(a->letters & ~b->letters, too_far) > limit ||
        count_up_to(b->letters & ~a->letters, too_far) > limit)
        return too_far;

    /* The last three rows of the table: a swap looks two back. */
    int32_t rows[3][LONGEST_COMPARED + 1];
    for (int32_t j = 0; j <= b->length; j++)
        rows[0][j] = j;
    for (int32_t i = 1; i <= a->length; i++) {
        int32_t *row = rows[i % 3];
        const int32_t *above = rows[(i + 2) % 3];
        int32_t least = row[0] = i;
        for (int32_t j = 1; j <= b->length; j++) {
            const int32_t replaced = above[j - 1] + (a->text[i - 1] != b->text[j - 1]);
            row[j] = MINIMUM(replaced, MINIMUM(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->text[i - 1] == b->text[j - 2] &&
                a->text[i - 2] == b->text[j - 1])
                row[j] = MINIMUM(row[j], rows[(i + 1) % 3][j - 2] + 1);
            least = MINIMUM(least, row[j]);
        }
        if (least > limit)
            return too_far;
    }
    return MINIMUM(rows[a->length % 3][b->length], too_far);
}

const char *spelling_nearest(const char *typed, const char *const names[], int32_t count)
{
    const Spelling wanted = spelling_of(typed);
    int32_t limit = spelling_tolerance(&wanted);
    const char *nearest = NULL;
    for (int32_t i = 0; i < count && limit >= 0; i++) {
        const Spelling name = spelling_of(names[i]);
        const int32_t distance = spelling_distance(&wanted, &name, limit);
        if (distance <= limit) {
            nearest = names[i];
            limit = distance - 1;
        }
    }
    return nearest;
}

const char *spelling_offer(Arena *arena, const char *name)
{
    return name ? TEXT_JOIN(arena, " (did you mean ", name, "?)") : "";
}
