#include "base/name.h"

#include "base/context.h"

enum { FIRST_BUCKET_COUNT = 256, BLOCK_BYTES = sizeof(NameBlock) };

void name_table_open(Context *cx)
{
    cx->names = (NameTable){.buckets = NEW_ARRAY(cx, Name *, FIRST_BUCKET_COUNT), .mask = FIRST_BUCKET_COUNT - 1};
}

static void grow_name_table(Context *cx, NameTable *table)
{
    NameTable old = *table;
    table->mask = 8 * old.mask + 7;
    table->buckets = NEW_ARRAY(cx, Name *, table->mask + 1);
    for (uint32_t i = 0; i <= old.mask; i++) {
        for (Name *name = old.buckets[i], *next; name; name = next) {
            Name **bucket = &table->buckets[name->hash & table->mask];
            next = name->next_in_bucket;
            name->next_in_bucket = *bucket;
            *bucket = name;
        }
    }
}

/* A spelling is some whole blocks of `text`, and then `last`. */
static inline bool is_spelled(const Name *name, const char *text, size_t whole, NameBlock last)
{
    for (size_t at = 0; at < whole; at += BLOCK_BYTES)
        if (!name_block_is_at(name->text + at, name_block_at(text + at)))
            return false;
    return name_block_is_at(name->text + whole, last);
}

static inline Name *intern_blocks(Context *cx, const char *text, size_t length, const char *padded_rest)
{
    size_t whole = length - length % BLOCK_BYTES;
    NameBlock last = name_block_cut(padded_rest, length % BLOCK_BYTES);
    uint32_t hash = 0;
    for (size_t at = 0; at < whole; at += BLOCK_BYTES)
        hash = name_hash_step(hash, name_block_at(text + at));
    hash = name_hash_step(hash, last);

    NameTable *table = &cx->names;
    Name **bucket = &table->buckets[hash & table->mask];
    for (Name *name = *bucket; name; name = name->next_in_bucket)
        if (name->hash == hash && name->length == length && is_spelled(name, text, whole, last))
            return name;

    Name *name = arena_allocate(&cx->arena, sizeof(Name) + whole + BLOCK_BYTES);
    *name = (Name){.next_in_bucket = *bucket, .hash = hash, .length = (uint32_t)length};
    for (size_t at = 0; at < whole; at += BLOCK_BYTES)
        memcpy(name->text + at, text + at, BLOCK_BYTES);
    memcpy(name->text + whole, &last, BLOCK_BYTES);
    *bucket = name;
    if (UNLIKELY(++table->count > table->mask))
        grow_name_table(cx, table);
    return name;
}

Name *name_intern_padded(Context *cx, const char *text, size_t length)
{
    return intern_blocks(cx, text, length, text + length - length % BLOCK_BYTES);
}

Name *name_intern(Context *cx, const char *text, size_t length)
{
    char rest[BLOCK_BYTES] = {0};
    memcpy(rest, text + length - length % BLOCK_BYTES, length % BLOCK_BYTES);
    return intern_blocks(cx, text, length, rest);
}

Name *name_of(Context *cx, const char *text)
{
    return name_intern(cx, text, strlen(text));
}

void name_forget_meanings(NameTable *table)
{
    for (uint32_t i = 0; i <= table->mask; i++) {
        for (Name *name = table->buckets[i]; name; name = name->next_in_bucket) {
            name->macro = NULL;
            name->symbol = NULL;
            name->keyword = 0;
            name->is_introduced = false;
        }
    }
}

uint32_t name_index_find(const NameIndex *index, const Name *name)
{
    for (uint32_t at = name->hash & index->slot_mask;; at = (at + 1) & index->slot_mask) {
        uint32_t row = index->slots[at];
        if (!row || name_is(name, name_index_spelling(index, row)))
            return row;
    }
}
