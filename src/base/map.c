#include "base/map.h"

#include "base/context.h"

static inline MapEntry *find_entry(const Map *map, uint64_t key)
{
    uint32_t mask = map->capacity - 1;
    uint32_t at = (uint32_t)(hash_mix(0, key ^ key >> 32) >> 32) & mask;
    while (map->entries[at].key && map->entries[at].key != key)
        at = (at + 1) & mask;
    return &map->entries[at];
}

enum { LEAST_MAP_CAPACITY = 32 };

static NO_INLINE void grow_map(Context *cx, Map *map)
{
    Map old = *map;
    map->capacity = MAX(2 * old.capacity, LEAST_MAP_CAPACITY);
    map->entries = NEW_ARRAY(cx, MapEntry, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *find_entry(map, old.entries[i].key) = old.entries[i];
}

void map_reserve(Context *cx, Map *map, uint32_t count)
{
    assert(!map->count);
    for (map->capacity = LEAST_MAP_CAPACITY; map->capacity / 2 <= count;)
        map->capacity *= 2;
    map->entries = NEW_ARRAY(cx, MapEntry, map->capacity);
}

MapValue map_get(const Map *map, uint64_t key)
{
    return map->count ? find_entry(map, key)->value : (MapValue){0};
}

MapValue *map_at(Context *cx, Map *map, uint64_t key)
{
    assert(key);
    if (2 * map->count >= map->capacity)
        grow_map(cx, map);
    MapEntry *entry = find_entry(map, key);
    if (!entry->key) {
        entry->key = key;
        map->count++;
    }
    return &entry->value;
}

DenseMap dense_map_new(Context *cx, uint32_t dense_count)
{
    return (DenseMap){.dense = NEW_ARRAY(cx, MapValue, dense_count), .dense_count = dense_count};
}
