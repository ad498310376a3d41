#include "ssa/rewrite/rewrite.h"

static uint32_t preferring_numbers(uint32_t instruction)
{
    switch (instruction) {
    case GLSLstd450FMin: return GLSLstd450NMin;
    case GLSLstd450FMax: return GLSLstd450NMax;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    default: return instruction;
    }
}

void ssa_prefer_numbers(Module *module)
{
    FOR_EACH (SsaFunction *, function, module->functions) {
        FOR_EACH_INST (module, id, (*function)->body) {
            uint32_t *operands = ssa_operands(module, id);
            if (ssa_op(module, id) == SpvOpExtInst && operands[0] == module->sets[SPV_SET_GLSL])
                operands[1] = preferring_numbers(operands[1]);
        }
    }
}
