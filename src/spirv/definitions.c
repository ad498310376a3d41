#include "spirv/definitions.h"

#include "base/context.h"

static SpvNumberType defined_number_type(const SpvDefinitions *definitions, const SpvInstruction *inst)
{
    if (inst->opcode == SpvOpTypeInt && inst->word_count >= 2)
        return spirv_integer_type(inst->words[0], inst->words[1] != 0);
    if (inst->opcode == SpvOpTypeFloat && inst->word_count >= 1)
        return spirv_float_type(inst->words[0], inst->word_count > 1 ? &inst->words[1] : NULL);
    return spirv_definition(definitions, inst->type).number;
}

void spirv_define(Context *cx, SpvDefinitions *definitions, const SpvInstruction *inst)
{
    static const SpvDefinition other_value = {.is_defined = true, .is_value = true};
    if (inst->type && spirv_definition(definitions, inst->type).number.form == SPV_NOT_A_NUMBER) {
        dense_map_at(cx, &definitions->by_id, inst->result)->pointer = (void *)&other_value;
        return;
    }
    SpvDefinition *definition = NEW(cx, SpvDefinition);
    definition->is_defined = true;
    definition->is_value = inst->type != 0;
    definition->number = defined_number_type(definitions, inst);
    if (inst->opcode == SpvOpExtInstImport) {
        definition->is_import = true;
        definition->set = spirv_set_named(spirv_decode_string(cx, inst->words, inst->word_count));
    }
    dense_map_at(cx, &definitions->by_id, inst->result)->pointer = definition;
}

SpvNumberType spirv_literal_type(const SpvDefinitions *definitions, const SpvInstruction *inst)
{
    bool is_switch = inst->opcode == SpvOpSwitch && inst->word_count != 0;
    SpvDefinition source = spirv_definition(definitions, is_switch ? inst->words[0] : inst->type);
    bool suits = is_switch ? source.is_value && source.number.form != SPV_FLOAT : !source.is_value;
    return suits ? source.number : (SpvNumberType){.form = SPV_NOT_A_NUMBER};
}
