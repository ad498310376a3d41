/* Hashing, and a map from 64-bit keys to small values. All zeros is an empty map. */
#ifndef SPRY_BASE_MAP_H
#define SPRY_BASE_MAP_H

#include "base/common.h"

typedef union MapValue {
    void *pointer;
    uint32_t number;
} MapValue;

typedef struct MapEntry {
    uint64_t key;
    MapValue value;
} MapEntry;

typedef struct Map {
    MapEntry *entries;
    uint32_t count, capacity;
} Map;

/* Folds one more value into a running hash, whose upper half is the well-mixed one. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    return ((hash << 23 | hash >> 41) ^ value) * 0x9E3779B97F4A7C15U;
}

/* The value of a key, which must not be 0. A missing key reads as zero. */
MapValue map_get(const Map *map, uint64_t key);

/* Where the value of a key is stored, starting as zero. The address holds until the next call on this map. */
MapValue *map_at(Context *cx, Map *map, uint64_t key);

/* Spares an empty map the growing to hold so many keys. */
void map_reserve(Context *cx, Map *map, uint32_t count);

/* A map for keys that are mostly small: those below `dense_count` index an array. All zeros is an empty one. */
typedef struct DenseMap {
    MapValue *dense;
    uint32_t dense_count;
    Map rest;
} DenseMap;

DenseMap dense_map_new(Context *cx, uint32_t dense_count);

static inline MapValue dense_map_get(const DenseMap *map, uint32_t key)
{
    return key < map->dense_count ? map->dense[key] : map_get(&map->rest, key);
}

static inline MapValue *dense_map_at(Context *cx, DenseMap *map, uint32_t key)
{
    return key < map->dense_count ? &map->dense[key] : map_at(cx, &map->rest, key);
}

#endif
