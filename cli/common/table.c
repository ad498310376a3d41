#include "common/table.h"

#include <string.h>

#include "common/text.h"

enum { FIRST_CAPACITY = 64 };

/* FNV-1a. The basis is taken out of the result, so that a hash can start from 0. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint64_t basis = 0xcbf29ce484222325, prime = 0x100000001b3;
    hash ^= basis;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * prime;
    return hash ^ basis;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

/* The key's entry, or the empty one where it belongs. */
static TableEntry *find_entry(const Table *table, const char *key)
{
    for (uint64_t index = hash_text(0, key);; index++) {
        TableEntry *entry = &table->entries[index & (table->capacity - 1)];
        if (!entry->key || text_equals(entry->key, key))
            return entry;
    }
}

static void grow(Table *table)
{
    Table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    size_t size = table->capacity * sizeof *table->entries;
    table->entries = memset(allocate(size), 0, size);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *find_entry(table, old.entries[i].key) = old.entries[i];
}

const void *table_get(const Table *table, const char *key)
{
    return table->count ? find_entry(table, key)->value : NULL;
}

void table_set(Table *table, const char *key, const void *value)
{
    if (2 * table->count >= table->capacity)
        grow(table);
    TableEntry *entry = find_entry(table, key);
    table->count += !entry->key;
    *entry = (TableEntry){key, value};
}
