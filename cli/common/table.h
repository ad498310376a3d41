/* Hashing, and a map from strings to pointers. */
#ifndef SPRY_CLI_TABLE_H
#define SPRY_CLI_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* Both go on from an earlier hash, or from 0. A text counts with its NUL, so that "a", "b" differs from "ab". */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

typedef struct TableEntry {
    const char *key;
    const void *value;
} TableEntry;

/* All zeros is empty. */
typedef struct Table {
    TableEntry *entries;
    size_t count, capacity;
} Table;

/* NULL if the key is absent. */
const void *table_get(const Table *table, const char *key);

/* The key must last as long as the table. */
void table_set(Table *table, const char *key, const void *value);

#endif
