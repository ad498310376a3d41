/* What earlier instructions settle about later ones: the type of a literal, and the set of an extended instruction. */
#ifndef SPRY_SPIRV_DEFINITIONS_H
#define SPRY_SPIRV_DEFINITIONS_H

#include "base/map.h"
#include "spirv/module.h"

typedef struct SpvDefinition {
    bool is_defined, is_import, is_value;
    SpvExtendedSet set;   /* of an import */
    SpvNumberType number; /* of a scalar type, or of a value of one */
} SpvDefinition;

/* All zeros is empty. */
typedef struct SpvDefinitions {
    DenseMap by_id;
} SpvDefinitions;

/* The instruction has a result id, but need not have the right operands. */
void spirv_define(Context *cx, SpvDefinitions *definitions, const SpvInstruction *inst);

/* All zeros for an id that is not defined yet. */
static inline SpvDefinition spirv_definition(const SpvDefinitions *definitions, uint32_t id)
{
    const SpvDefinition *definition = id ? dense_map_get(&definitions->by_id, id).pointer : NULL;
    return definition ? *definition : (SpvDefinition){0};
}

/* The type of the instruction's LiteralContextDependentNumber operands. */
SpvNumberType spirv_literal_type(const SpvDefinitions *definitions, const SpvInstruction *inst);

#endif
