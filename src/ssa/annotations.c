#include "ssa/annotations.h"

#include "spirv/literal.h"

/* Members and decorations are both numbered below 2^16. */
static uint64_t decoration_key(Id id, uint32_t member, uint32_t decoration)
{
    return (uint64_t)id << 32 | (member & 0xFFFF) << 16 | (decoration & 0xFFFF);
}

Annotations ssa_index_decorations(const Module *module)
{
    enum { WORDS_A_DECORATION = 4 };
    Annotations annotations = {.module = module};
    map_reserve(module->cx, &annotations.decorations, module->sections[SECTION_DECORATIONS].count / WORDS_A_DECORATION);
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS]) {
        uint32_t member = statement_is_for_member(words) ? words[2] : NO_MEMBER;
        uint64_t key = decoration_key(words[1], member, *statement_decoration(words));
        map_at(module->cx, &annotations.decorations, key)->pointer = (void *)words;
        annotations.kinds |= ssa_decoration_bit(*statement_decoration(words));
    }
    return annotations;
}

void ssa_index_names(Annotations *annotations)
{
    FOR_EACH_STATEMENT (words, annotations->module->sections[SECTION_NAMES])
        if (statement_op(words) == SpvOpName)
            map_at(annotations->module->cx, &annotations->names, words[1])->pointer = (void *)words;
}

uint32_t *ssa_find_decoration(const Annotations *annotations, Id id, uint32_t member, SpvDecoration decoration)
{
    const uint32_t *words = map_get(&annotations->decorations, decoration_key(id, member, decoration)).pointer;
    return words ? (uint32_t *)statement_decoration(words) + 1 : NULL;
}

bool ssa_variable_has(const Annotations *annotations, Id variable, SpvDecoration decoration)
{
    const Module *module = annotations->module;
    if (ssa_decoration(annotations, variable, decoration))
        return true;
    Id block = ssa_without_arrays(module, ssa_pointee(module, variable));
    if (ssa_op(module, block) != SpvOpTypeStruct)
        return false;
    for (uint32_t member = 0; member < ssa_inst(module, block)->count; member++)
        if (!ssa_member_decoration(annotations, block, member, decoration))
            return false;
    return ssa_inst(module, block)->count != 0;
}

const char *ssa_name(const Annotations *annotations, Id id)
{
    const uint32_t *words = map_get(&annotations->names, id).pointer;
    return words ? spirv_decode_string(annotations->module->cx, words + 2, statement_size(words) - 2) : "";
}
