/* An index of a module's names and decorations, by id. It holds until a statement is added or the ids change. */
#ifndef SPRY_SSA_ANNOTATIONS_H
#define SPRY_SSA_ANNOTATIONS_H

#include "base/map.h"
#include "ssa/module.h"

#define NO_MEMBER UINT32_MAX

typedef struct Annotations {
    const Module *module;
    Map decorations; /* by id, member and decoration: the statement */
    uint64_t kinds;  /* ssa_decoration_bit of each of those: most questions are about one that nothing has */
    Map names;       /* by id: the statement */
} Annotations;

Annotations ssa_index_decorations(const Module *module);

/* Adds the names, which few passes need. */
void ssa_index_names(Annotations *annotations);

static inline uint64_t ssa_decoration_bit(uint32_t decoration)
{
    return (uint64_t)1 << MIN(decoration, 63);
}

uint32_t *ssa_find_decoration(const Annotations *annotations, Id id, uint32_t member, SpvDecoration decoration);

/* The operands of a decoration, or NULL. With NO_MEMBER, it is one of the id itself. */
static inline uint32_t *ssa_member_decoration(const Annotations *annotations, Id id, uint32_t member,
                                              SpvDecoration decoration)
{
    bool may_have = annotations->kinds & ssa_decoration_bit(decoration);
    return may_have ? ssa_find_decoration(annotations, id, member, decoration) : NULL;
}

static inline uint32_t *ssa_decoration(const Annotations *annotations, Id id, SpvDecoration decoration)
{
    return ssa_member_decoration(annotations, id, NO_MEMBER, decoration);
}

/* Whether a variable has a decoration, itself or on each member of its block. */
bool ssa_variable_has(const Annotations *annotations, Id variable, SpvDecoration decoration);

/* "" if it has none. */
const char *ssa_name(const Annotations *annotations, Id id);

#endif
