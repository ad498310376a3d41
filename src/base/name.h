/* Interned names. Equal spellings share one Name, which also holds what the spelling currently means, so that
 * finding a macro, a keyword or a declaration is one load. */
#ifndef SPRY_BASE_NAME_H
#define SPRY_BASE_NAME_H

#include "base/common.h"

typedef struct Name {
    struct Name *next_in_bucket;
    struct Macro *macro;   /* owned by the preprocessor */
    struct Symbol *symbol; /* owned by the front end: the innermost declaration, or in HLSL the global one */
    uint32_t hash, length;
    uint16_t keyword;   /* owned by the front end; 0 for an ordinary identifier */
    uint16_t member;    /* its place, from 1, in the first structure that had it; see type_find_member */
    bool is_scoped;     /* HLSL has declared it in some scope other than the global one */
    bool is_introduced; /* the front end has had its chance to give the name a predefined meaning */
    char text[];        /* ends with NULs, up to a whole NameBlock */
} Name;

typedef struct NameTable {
    Name **buckets;
    uint32_t count;
    uint32_t mask; /* one less than the number of buckets */
} NameTable;

void name_table_open(Context *cx);

/* Spellings are hashed and compared in blocks, and most need only one. NULs fill the last. */
typedef struct NameBlock {
    uint64_t low, high;
} NameBlock;

static inline NameBlock name_block_at(const char *text)
{
    NameBlock block;
    memcpy(&block, text, sizeof block);
    return block;
}

static inline bool name_block_is_at(const char *text, NameBlock block)
{
    NameBlock own = name_block_at(text);
    return own.low == block.low && own.high == block.high;
}

/* The block at `text`, of which only the first `length` bytes are kept. */
static inline NameBlock name_block_cut(const char *text, size_t length)
{
    static const char ones_then_zeros[2 * sizeof(NameBlock)] =
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    NameBlock block = name_block_at(text);
    NameBlock mask = name_block_at(ones_then_zeros + sizeof(NameBlock) - length);
    return (NameBlock){block.low & mask.low, block.high & mask.high};
}

/* A name's hash is 0 put through this for each block. tools/generate_name_indexes.py has the same function. */
static inline uint32_t name_hash_step(uint32_t hash, NameBlock block)
{
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    uint64_t sum = (as_little_endian(block.low) ^ hash) * odd + as_little_endian(block.high);
    return (uint32_t)((sum ^ sum >> 32) * odd >> 32);
}

/* For a spelling in a Source's text, past which a whole block can be read. */
Name *name_intern_padded(Context *cx, const char *text, size_t length);

/* The same, where a lexer cannot afford a call. NULL for a spelling that is new or long. */
static inline Name *name_find_short(const NameTable *table, const char *text, size_t length)
{
    if (length >= sizeof(NameBlock))
        return NULL;
    NameBlock block = name_block_cut(text, length);
    Name *name = table->buckets[name_hash_step(0, block) & table->mask];
    while (name && !name_block_is_at(name->text, block))
        name = name->next_in_bucket;
    return name;
}

Name *name_intern(Context *cx, const char *text, size_t length);
Name *name_of(Context *cx, const char *text);

/* Makes every name mean nothing again, for reading another source. */
void name_forget_meanings(NameTable *table);

static inline bool name_is(const Name *name, const char *text)
{
    return name->text[0] == text[0] && strcmp(name->text, text) == 0;
}

/* Finds the rows of a static table by their spelling, with nothing to build at run time.
 * tools/generate_name_indexes.py makes one from each table of names. Rows are numbered from 1; 0 means none. */
typedef struct NameIndex {
    const char *spellings;
    const uint16_t *spelling_at; /* by row: where its spelling starts */
    const uint16_t *next_row;    /* by row: the next one with the same spelling */
    const uint16_t *slots;       /* open addressing: a spelling's first row */
    uint32_t slot_mask;
} NameIndex;

uint32_t name_index_find(const NameIndex *index, const Name *name);

static inline const char *name_index_spelling(const NameIndex *index, uint32_t row)
{
    return index->spellings + index->spelling_at[row];
}

#endif
