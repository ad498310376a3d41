/* Growable arrays in an arena. All zeros is an empty array. Growth moves the items, but the old copy stays readable. */
#ifndef SPRY_BASE_ARRAY_H
#define SPRY_BASE_ARRAY_H

#include "base/arena.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesised */
#define ARRAY(Item)                                                                                                    \
    struct {                                                                                                           \
        Item *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

/* Declares `item` as a pointer to each element in turn. The array must not grow meanwhile. */
#define FOR_EACH(Item, item, array)                                                                                    \
    for (Item *item = (array).items; item && item != (array).items + (array).count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Makes room for `extra` more items. */
#define RESERVE(cx, array, extra)                                                                                      \
    (UNLIKELY((uint64_t)(array).count + (extra) > (array).capacity)                                                    \
         ? (void)((array).items = array_grow(&(cx)->arena, (array).items, (array).count, (extra), &(array).capacity,   \
                                             sizeof *(array).items))                                                   \
         : (void)0)

/* The same, for a large array into which nobody keeps a pointer. */
#define RESERVE_AND_RECYCLE(cx, array, extra)                                                                          \
    (UNLIKELY((uint64_t)(array).count + (extra) > (array).capacity)                                                    \
         ? (void)((array).items = array_move(&(cx)->arena, (array).items, (array).count, (extra), &(array).capacity,   \
                                             sizeof *(array).items))                                                   \
         : (void)0)

/* Evaluating the value must not change the array. */
#define PUSH(cx, array, ...) (RESERVE(cx, array, 1), (void)((array).items[(array).count++] = __VA_ARGS__))
#define POP(array) ((array).items[--(array).count])
#define LAST(array) ((array).items[(array).count - 1])

/* Pops the items from `base` on into an array of their own. A list that is gathered on a shared stack wastes no room.
 */
#define POP_INTO(cx, array, stack, base)                                                                               \
    ((array).count = (array).capacity = (stack).count - (base), (stack).count = (base),                                \
     (void)((array).items = (array).count ? arena_copy(&(cx)->arena, (stack).items + (base),                           \
                                                       (array).count * sizeof *(stack).items)                          \
                                          : NULL))

typedef ARRAY(uint32_t) Words;

void *array_grow(Arena *arena, const void *items, uint32_t count, uint64_t extra, uint32_t *capacity, size_t item_size);

void *array_move(Arena *arena, void *items, uint32_t count, uint64_t extra, uint32_t *capacity, size_t item_size);

#endif
