/* Finds the least that a device must allow for a module's buffers to be laid out as they are. */
#include <stdlib.h>

#include "spirv/reflector.h"

/* A set of layout rules is a combination of these. With neither, they are std430's. */
enum {
    RULE_EXTENDED = 1, /* arrays, structures and matrices are aligned to 16 bytes, as in std140 */
    RULE_RELAXED = 2,  /* a vector may start at any component, unless it would straddle 16 bytes */
    RULE_SETS = 4
};

enum { LINE_BYTES = 16, EVERY_START = 0xFFFF };

/* How a value fares under one set of rules. Whether its vectors straddle depends on where the value starts. */
typedef struct Fit {
    uint32_t alignment;
    uint64_t size;
    uint32_t starts; /* a bit for each offset, modulo 16, at which it keeps the rules */
} Fit;

typedef struct LayoutFit {
    Fit under[RULE_SETS];
} LayoutFit;

/* The starts of a whole at which its part, `offset` bytes in, is at one of `starts`. */
static uint32_t starts_of_whole(uint32_t starts, uint64_t offset)
{
    return (starts | starts << LINE_BYTES) >> offset % LINE_BYTES & EVERY_START;
}

static uint32_t scalar_bytes(const spry_type *type)
{
    return MAX(type->bits / 8, 1);
}

static uint32_t vector_alignment(const spry_type *type, uint32_t components)
{
    return MIN(scalar_bytes(type), LINE_BYTES) * (components > 2 ? 4 : MAX(components, 1));
}

static Fit fit_element(Reflector *r, const spry_member *member, uint32_t rules)
{
    const spry_type *type = reflect_element_type(member->type);
    const LayoutFit *structure = reflect_facts(r, type->id)->fit;
    if (structure)
        return structure->under[rules];
    if (type->columns <= 1)
        return (Fit){vector_alignment(type, type->rows), (uint64_t)scalar_bytes(type) * type->rows, EVERY_START};
    uint32_t lines = member->is_row_major ? type->rows : type->columns;
    uint32_t components = member->is_row_major ? type->columns : type->rows;
    uint32_t alignment = MAX(vector_alignment(type, components), rules & RULE_EXTENDED ? LINE_BYTES : 1);
    uint64_t size = (uint64_t)member->matrix_stride * (lines - 1) + (uint64_t)scalar_bytes(type) * components;
    return (Fit){alignment, size, member->matrix_stride % alignment ? 0 : EVERY_START};
}

static Fit fit_member(Reflector *r, const spry_member *member, uint32_t rules)
{
    Fit fit = fit_element(r, member, rules);
    if (member->type->element && (rules & RULE_EXTENDED))
        fit.alignment = MAX(fit.alignment, LINE_BYTES);
    for (const spry_type *array = member->type; array->element; array = array->element) {
        uint32_t length = array->length && array->length != SPRY_NONE ? array->length : 1;
        uint32_t each = array->stride % fit.alignment ? 0 : fit.starts;
        for (uint32_t i = 0; i < LINE_BYTES && (i < length || !array->length); i++)
            fit.starts &= starts_of_whole(each, (uint64_t)i * array->stride);
        fit.size += (uint64_t)(length - 1) * array->stride;
    }
    return fit;
}

static bool is_plain_vector(const spry_type *type)
{
    return type->columns == 1;
}

static uint32_t starts_without_straddling(uint64_t size)
{
    return size >= LINE_BYTES ? 1 : (2U << (LINE_BYTES - size)) - 1;
}

/* The bytes that a member keeps for itself: nothing may use the padding after an array, a matrix or a structure. */
typedef struct Extent {
    uint64_t start, end;
} Extent;

static int compare_extents(const void *left, const void *right)
{
    const Extent *a = left, *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return (a->end > b->end) - (a->end < b->end);
}

static bool extents_overlap(Extent *extents, size_t count)
{
    if (count)
        qsort(extents, count, sizeof *extents, compare_extents);
    for (size_t i = 1; i < count; i++)
        if (extents[i].start < extents[i - 1].end && extents[i].start > extents[i - 1].start)
            return true;
    return false;
}

static Fit fit_structure(Reflector *r, const spry_type *type, uint32_t rules)
{
    Fit whole = {.alignment = rules & RULE_EXTENDED ? LINE_BYTES : 1, .starts = EVERY_START};
    Extent *extents = NEW_ARRAY(r->cx, Extent, type->member_count);
    for (size_t i = 0; i < type->member_count; i++) {
        const spry_member *member = &type->members[i];
        Fit fit = fit_member(r, member, rules);
        bool is_vector = is_plain_vector(member->type), is_relaxed = is_vector && (rules & RULE_RELAXED);
        if (member->offset % (is_relaxed ? scalar_bytes(member->type) : fit.alignment))
            whole.starts = 0;
        whole.starts &= starts_of_whole(is_relaxed ? starts_without_straddling(fit.size) : fit.starts, member->offset);
        whole.alignment = MAX(whole.alignment, fit.alignment);
        uint64_t end = member->offset + fit.size;
        whole.size = MAX(whole.size, end);
        extents[i] = (Extent){member->offset, is_vector ? end : align_up(end, fit.alignment)};
    }
    if (extents_overlap(extents, type->member_count))
        whole.starts = 0;
    return whole;
}

/* Structures come after their members, so no walk goes deep. */
static void fit_structures(Reflector *r)
{
    FOR_EACH (const SpvInstruction, inst, r->module->instructions) {
        if (inst->opcode == SpvOpFunction)
            break;
        const spry_type *type = inst->opcode == SpvOpTypeStruct ? reflect_type(r, inst->result) : NULL;
        if (!type || !type->member_count || type->members[0].offset == SPRY_NONE)
            continue;
        LayoutFit *fit = NEW(r->cx, LayoutFit);
        for (uint32_t rules = 0; rules < RULE_SETS; rules++)
            fit->under[rules] = fit_structure(r, type, rules);
        reflect_facts(r, inst->result)->fit = fit;
    }
}

typedef struct LayoutNeeds {
    bool is_relaxed, is_standard, is_scalar;
} LayoutNeeds;

static bool keeps_rules(const LayoutFit *fit, uint32_t rules)
{
    return fit->under[rules].starts & 1;
}

static void judge_block(LayoutNeeds *needs, const LayoutFit *fit, bool is_uniform)
{
    uint32_t rules = is_uniform ? RULE_EXTENDED : 0;
    if (!keeps_rules(fit, rules | RULE_RELAXED)) {
        needs->is_standard = needs->is_standard || is_uniform;
        rules = 0;
    }
    needs->is_relaxed = needs->is_relaxed || !keeps_rules(fit, rules);
    needs->is_scalar = needs->is_scalar || !keeps_rules(fit, rules | RULE_RELAXED);
}

static void judge_pointee(Reflector *r, LayoutNeeds *needs, uint32_t storage, uint32_t type_id)
{
    const spry_type *type = reflect_facts(r, type_id)->type;
    const Facts *block = type ? reflect_facts(r, reflect_element_type(type)->id) : NULL;
    if (!block || !block->fit)
        return;
    bool is_block = has_fact(block, FACT_BLOCK) || has_fact(block, FACT_BUFFER_BLOCK);
    if (storage == SpvStorageClassWorkgroup) {
        if (is_block && !keeps_rules(block->fit, RULE_RELAXED))
            reflect_want(r, "workgroupMemoryExplicitLayoutScalarBlockLayout");
        return;
    }
    bool is_uniform = storage == SpvStorageClassUniform && has_fact(block, FACT_BLOCK);
    bool is_buffer = storage == SpvStorageClassUniform || storage == SpvStorageClassStorageBuffer ||
                     storage == SpvStorageClassPushConstant || storage == SpvStorageClassShaderRecordBufferKHR;
    if ((is_buffer && is_block) || storage == SpvStorageClassPhysicalStorageBuffer)
        judge_block(needs, block->fit, is_uniform);
    const spry_type *last = block->type->members[block->type->member_count - 1].type;
    if (is_uniform && last->element && !last->length)
        reflect_want(r, "shaderUniformBufferUnsizedArray");
}

void reflect_want_layouts(Reflector *r)
{
    fit_structures(r);
    LayoutNeeds needs = {0};
    FOR_EACH (const SpvInstruction, inst, r->module->instructions)
        if (inst->opcode == SpvOpTypePointer)
            judge_pointee(r, &needs, inst->words[0], inst->words[1]);
    if (needs.is_scalar) {
        reflect_want(r, "scalarBlockLayout"); /* which allows all that the other two do */
        return;
    }
    if (needs.is_standard)
        reflect_want(r, "uniformBufferStandardLayout");
    if (needs.is_relaxed)
        reflect_want(r, "VK_KHR_relaxed_block_layout");
}
