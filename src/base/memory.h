/* Allocation. Nothing here returns NULL: running out of memory ends the program. */
#ifndef BINDER_BASE_MEMORY_H
#define BINDER_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define MINIMUM(a, b) ((a) < (b) ? (a) : (b))
#define MAXIMUM(a, b) ((a) > (b) ? (a) : (b))
#define CLAMPED(value, low, high) MAXIMUM(low, MINIMUM(value, high)) /* `low` wins a conflict */
#define NEVER_NULL __attribute__((returns_nonnull))

/* The index of nothing, in any table. */
enum { NONE = -1 };

/* The handler reports and exits. Without one, or if it returns, the program aborts. */
void memory_on_exhaustion(void (*handler)(void));

/* Passes on what a library allocated; NULL counts as exhaustion. */
void *memory_checked(void *block) NEVER_NULL;

/* Zeroed; release with free(). */
void *memory_allocate(size_t count, size_t size) NEVER_NULL;
#define NEW(Type, count) ((Type *)memory_allocate((size_t)(count), sizeof(Type)))

/* Many allocations that are released together. A zeroed Arena is empty and ready. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    struct ArenaGuest *guests;
    char *next;
    size_t room;
} Arena;

/* Zeroed, aligned for any type, and valid until arena_free. */
void *arena_allocate(Arena *arena, size_t count, size_t size) NEVER_NULL;
#define ARENA_NEW(arena, Type, count)                                                              \
    ((Type *)arena_allocate((arena), (size_t)(count), sizeof(Type)))

/* The same, but not zeroed. */
void *arena_take(Arena *arena, size_t bytes) NEVER_NULL;

/* A copy of `count` items, which may be NULL if there are none. */
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) NEVER_NULL;
#define ARENA_COPY(arena, items, count)                                                            \
    arena_copy((arena), (items), (size_t)(count), sizeof *(items))

/* Has arena_free call `release` on something that was allocated elsewhere. */
void arena_adopt(Arena *arena, void *object, void (*release)(void *object));

/* Releases everything and leaves the arena ready for use. */
void arena_free(Arena *arena);

/*
 * Returns `items` with room for `needed` of them, at least doubling. New room is not zeroed. They
 * are in the arena, or with NULL on the heap, where their holder frees them.
 */
void *memory_reserve(Arena *arena, void *items, int32_t *capacity, int32_t needed,
                     size_t size) NEVER_NULL;
#define ARENA_RESERVE(arena, items, capacity, needed)                                              \
    ((items) = memory_reserve((arena), (items), &(capacity), (needed), sizeof *(items)))
#define RESERVE(items, capacity, needed) ARENA_RESERVE(NULL, items, capacity, needed)

/* A growing array. Zeroed it is empty and ready. */
#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

/* Adds an item, and is its index. `list` points to those three fields, and the items may move. */
#define ARENA_APPEND(arena, list, ...)                                                             \
    (ARENA_RESERVE(arena, (list)->items, (list)->capacity, (list)->count + 1),                     \
     (list)->items[(list)->count] = (__VA_ARGS__), (list)->count++)
#define APPEND(list, ...) ARENA_APPEND(NULL, list, __VA_ARGS__)

#endif
