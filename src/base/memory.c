#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 16 * 1024, FIRST_CAPACITY = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    max_align_t bytes[];
} ArenaBlock;

typedef struct ArenaGuest {
    struct ArenaGuest *previous;
    void *object;
    void (*release)(void *object);
} ArenaGuest;

static void (*exhaustion_handler)(void);

void memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
}

static _Noreturn void exhausted(void)
{
    if (exhaustion_handler)
        exhaustion_handler();
    abort();
}

void *memory_checked(void *block)
{
    if (!block)
        exhausted();
    return block;
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_checked(calloc(MAXIMUM(count, 1), size));
}

static size_t product(size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        exhausted();
    return bytes;
}

static char *add_block(Arena *arena, size_t bytes)
{
    ArenaBlock *block = memory_checked(malloc(sizeof *block + bytes));
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_take(Arena *arena, size_t bytes)
{
    if (bytes > PTRDIFF_MAX)
        exhausted();
    bytes = (MAXIMUM(bytes, 1) + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (bytes > arena->room) {
        /* A large request gets a block of its own, so that the current one keeps its room. */
        if (bytes > ARENA_BLOCK_BYTES / 4)
            return add_block(arena, bytes);
        arena->next = add_block(arena, ARENA_BLOCK_BYTES);
        arena->room = ARENA_BLOCK_BYTES;
    }
    arena->next += bytes;
    arena->room -= bytes;
    return arena->next - bytes;
}

void *arena_allocate(Arena *arena, size_t count, size_t size)
{
    return memset(arena_take(arena, product(count, size)), 0, count * size);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_take(arena, product(count, size));
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

void arena_adopt(Arena *arena, void *object, void (*release)(void *object))
{
    ArenaGuest *guest = arena_take(arena, sizeof *guest);
    *guest = (ArenaGuest){arena->guests, object, release};
    arena->guests = guest;
}

void arena_free(Arena *arena)
{
    for (const ArenaGuest *guest = arena->guests; guest; guest = guest->previous)
        guest->release(guest->object);
    for (ArenaBlock *block = arena->blocks, *previous = NULL; block; block = previous) {
        previous = block->previous;
        free(block);
    }
    *arena = (Arena){0};
}

void *memory_reserve(Arena *arena, void *items, int32_t *capacity, int32_t needed, size_t size)
{
    const int32_t old = *capacity;
    if (items && needed <= old)
        return items;
    const int32_t doubled = old > INT32_MAX / 2 ? INT32_MAX : old * 2;
    *capacity = MAXIMUM(needed, MAXIMUM(doubled, FIRST_CAPACITY));
    const size_t bytes = product((size_t)*capacity, size);
    if (!arena)
        return memory_checked(realloc(items, bytes));
    void *grown = arena_take(arena, bytes);
    return items ? memcpy(grown, items, (size_t)old * size) : grown;
}
