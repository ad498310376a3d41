/* Describes an entry point: its workgroup, its inputs and outputs, and the resources that it uses. */
#include <stdlib.h>

#include "spirv/reflector.h"

typedef struct ModelRow {
    SpvExecutionModel model;
    spry_stage stage;
    uint32_t vulkan_bit; /* a VkShaderStageFlagBits */
} ModelRow;

static const ModelRow model_rows[] = {
    {SpvExecutionModelVertex, SPRY_STAGE_VERTEX, 0x1},
    {SpvExecutionModelTessellationControl, SPRY_STAGE_TESS_CONTROL, 0x2},
    {SpvExecutionModelTessellationEvaluation, SPRY_STAGE_TESS_EVALUATION, 0x4},
    {SpvExecutionModelGeometry, SPRY_STAGE_GEOMETRY, 0x8},
    {SpvExecutionModelFragment, SPRY_STAGE_FRAGMENT, 0x10},
    {SpvExecutionModelGLCompute, SPRY_STAGE_COMPUTE, 0x20},
    {SpvExecutionModelTaskEXT, SPRY_STAGE_TASK, 0x40},
    {SpvExecutionModelTaskNV, SPRY_STAGE_TASK, 0x40},
    {SpvExecutionModelMeshEXT, SPRY_STAGE_MESH, 0x80},
    {SpvExecutionModelMeshNV, SPRY_STAGE_MESH, 0x80},
    {SpvExecutionModelRayGenerationKHR, SPRY_STAGE_RAY_GENERATION, 0x100},
    {SpvExecutionModelAnyHitKHR, SPRY_STAGE_ANY_HIT, 0x200},
    {SpvExecutionModelClosestHitKHR, SPRY_STAGE_CLOSEST_HIT, 0x400},
    {SpvExecutionModelMissKHR, SPRY_STAGE_MISS, 0x800},
    {SpvExecutionModelIntersectionKHR, SPRY_STAGE_INTERSECTION, 0x1000},
    {SpvExecutionModelCallableKHR, SPRY_STAGE_CALLABLE, 0x2000},
};

typedef ARRAY(spry_varying) Varyings;

static const ModelRow *find_model(Reflector *r, uint32_t model)
{
    for (uint32_t i = 0; i < COUNT_OF(model_rows); i++)
        if ((uint32_t)model_rows[i].model == model)
            return &model_rows[i];
    fatal_at(r->cx, NO_LOC, E_UNSUPPORTED, "an entry point is not a shader's: its execution model is %s",
             spirv_name(spirv_enumerant(SPV_OPERAND_EXECUTION_MODEL, model)));
}

static void take_size_from_constants(Reflector *r, spry_entry_point *entry, const uint32_t *ids)
{
    for (uint32_t axis = 0; axis < 3; axis++) {
        entry->workgroup_size[axis] = reflect_facts(r, ids[axis])->integer;
        entry->workgroup_size_ids[axis] = fact_or(reflect_facts(r, ids[axis]), FACT_SPEC_ID, SPRY_NONE);
    }
}

static void find_workgroup_size(Reflector *r, spry_entry_point *entry, const Facts *function)
{
    FOR_EACH (const SpvInstruction *, mode, function->modes) {
        if ((*mode)->words[1] == SpvExecutionModeLocalSize)
            memcpy(entry->workgroup_size, (*mode)->words + 2, sizeof entry->workgroup_size);
        else if ((*mode)->words[1] == SpvExecutionModeLocalSizeId)
            take_size_from_constants(r, entry, (*mode)->words + 2);
    }
    bool has_workgroup =
        entry->stage == SPRY_STAGE_COMPUTE || entry->stage == SPRY_STAGE_TASK || entry->stage == SPRY_STAGE_MESH;
    if (r->workgroup_size && has_workgroup)
        take_size_from_constants(r, entry, r->workgroup_size->words);
}

static spry_varying describe_varying(const Facts *facts, const spry_type *type)
{
    spry_varying varying = {facts->name,
                            type,
                            NULL,
                            fact_or(facts, FACT_LOCATION, SPRY_NONE),
                            fact_or(facts, FACT_COMPONENT, 0),
                            fact_or(facts, FACT_INDEX, 0)};
    if (has_fact(facts, FACT_BUILTIN))
        varying.builtin = spirv_name(spirv_enumerant(SPV_OPERAND_BUILT_IN, facts->values[FACT_BUILTIN]));
    return varying;
}

/* A block of builtins is listed as its members. */
static void add_varying(Reflector *r, Varyings *varyings, const SpvInstruction *variable)
{
    const spry_type *type = reflect_variable_type(r, variable);
    const spry_type *block = type->element ? type->element : type;
    if (block->member_count && has_fact(reflect_member_facts(r, block->id, 0), FACT_BUILTIN)) {
        for (uint32_t i = 0; i < block->member_count; i++)
            PUSH(r->cx, *varyings, describe_varying(reflect_member_facts(r, block->id, i), block->members[i].type));
        return;
    }
    spry_varying varying = describe_varying(reflect_facts(r, variable->result), type);
    if (varying.location == SPRY_NONE && block->member_count)
        varying.location = block->members[0].location;
    PUSH(r->cx, *varyings, varying);
}

static int compare_varyings(const void *left, const void *right)
{
    const spry_varying *a = left, *b = right;
    if (a->location != b->location)
        return a->location < b->location ? -1 : 1;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    if (a->component != b->component)
        return a->component < b->component ? -1 : 1;
    return a->builtin && b->builtin ? strcmp(a->builtin, b->builtin) : strcmp(a->name, b->name);
}

static const spry_varying *list_varyings(Reflector *r, SpvOperands interface, SpvStorageClass storage, size_t *count)
{
    Varyings varyings = {0};
    while (spirv_next_operand(&interface)) {
        const SpvInstruction *variable = reflect_facts(r, interface.words[interface.first])->definition;
        if (variable && variable->opcode == SpvOpVariable && variable->words[0] == (uint32_t)storage)
            add_varying(r, &varyings, variable);
    }
    *count = varyings.count;
    if (!varyings.count)
        return NULL;
    qsort(varyings.items, varyings.count, sizeof *varyings.items, compare_varyings);
    return arena_copy(&r->cx->result_arena, varyings.items, varyings.count * sizeof *varyings.items);
}

static int compare_addresses(const void *left, const void *right)
{
    const spry_descriptor *const *a = left, *const *b = right;
    return (*a > *b) - (*a < *b);
}

static void find_resources(Reflector *r, spry_entry_point *entry, uint32_t function, uint32_t number,
                           uint32_t stage_bit)
{
    ARRAY(const spry_descriptor *) used = {0};
    Words pending = {0};
    PUSH(r->cx, pending, function);
    while (pending.count) {
        Facts *facts = reflect_facts(r, POP(pending));
        if (facts->visitor == number)
            continue;
        facts->visitor = number;
        FOR_EACH (const uint32_t, id, facts->references)
            PUSH(r->cx, pending, *id);
        if (facts->descriptor) {
            facts->descriptor->stages |= stage_bit;
            PUSH(r->cx, used, facts->descriptor);
        } else if (facts->push_constants) {
            facts->push_constants->stages |= stage_bit;
            entry->push_constants = facts->push_constants;
        }
    }
    entry->descriptor_count = used.count;
    if (!used.count)
        return;
    qsort(used.items, used.count, sizeof(spry_descriptor *), compare_addresses);
    entry->descriptors = arena_copy(&r->cx->result_arena, used.items, used.count * sizeof(spry_descriptor *));
}

spry_entry_point reflect_entry_point(Reflector *r, const SpvInstruction *inst, uint32_t number)
{
    const ModelRow *model = find_model(r, inst->words[0]);
    SpvOperands operands = spirv_operands_of(inst);
    while (spirv_next_operand(&operands) && operands.kind != SPV_OPERAND_LITERAL_STRING)
        continue;
    spry_entry_point entry = {reflect_keep(r, spirv_operand_string(r->cx, &operands)), model->stage,
                              .workgroup_size_ids = {SPRY_NONE, SPRY_NONE, SPRY_NONE}};
    find_workgroup_size(r, &entry, reflect_facts(r, inst->words[1]));
    entry.inputs = list_varyings(r, operands, SpvStorageClassInput, &entry.input_count);
    entry.outputs = list_varyings(r, operands, SpvStorageClassOutput, &entry.output_count);
    find_resources(r, &entry, inst->words[1], number, model->vulkan_bit);
    return entry;
}
