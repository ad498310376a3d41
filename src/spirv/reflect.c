/* Describes what a pipeline supplies: descriptors, push constants and specialization constants. */
#include <stdlib.h>

#include "base/real.h"
#include "spirv/reflector.h"

/* An id, with the two numbers that decide its place in a list. */
typedef struct Ranked {
    uint32_t major, minor, id;
} Ranked;

typedef ARRAY(Ranked) Ranking;

static int compare_ranks(const void *left, const void *right)
{
    const Ranked *a = left, *b = right;
    if (a->major != b->major)
        return a->major < b->major ? -1 : 1;
    if (a->minor != b->minor)
        return a->minor < b->minor ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

typedef bool InstructionTest(Reflector *r, const SpvInstruction *inst);

static Ranking rank_globals(Reflector *r, InstructionTest *is_wanted, Fact major, Fact minor)
{
    Ranking ranking = {0};
    FOR_EACH (const SpvInstruction, inst, r->module->instructions) {
        if (inst->opcode == SpvOpFunction)
            break;
        if (inst->result && is_wanted(r, inst)) {
            const Facts *facts = reflect_facts(r, inst->result);
            PUSH(r->cx, ranking, (Ranked){fact_or(facts, major, 0), fact_or(facts, minor, 0), inst->result});
        }
    }
    if (ranking.count)
        qsort(ranking.items, ranking.count, sizeof *ranking.items, compare_ranks);
    return ranking;
}

/* Descriptors */

static spry_descriptor_kind image_descriptor_kind(const uint32_t *image, bool has_sampler)
{
    bool is_storage = image[IMAGE_WORD_SAMPLED] == IMAGE_WITHOUT_SAMPLER;
    if (image[IMAGE_WORD_DIM] == SpvDimSubpassData)
        return SPRY_DESCRIPTOR_INPUT_ATTACHMENT;
    if (image[IMAGE_WORD_DIM] == SpvDimBuffer)
        return is_storage ? SPRY_DESCRIPTOR_STORAGE_TEXEL_BUFFER : SPRY_DESCRIPTOR_UNIFORM_TEXEL_BUFFER;
    if (has_sampler)
        return SPRY_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
    return is_storage ? SPRY_DESCRIPTOR_STORAGE_IMAGE : SPRY_DESCRIPTOR_SAMPLED_IMAGE;
}

/* False for a variable that no descriptor backs, such as a loose uniform of OpenGL's. */
static bool find_descriptor_kind(Reflector *r, const SpvInstruction *variable, spry_descriptor_kind *kind)
{
    const Facts *type = reflect_facts(r, reflect_element_type(reflect_variable_type(r, variable))->id);
    uint32_t storage = variable->words[0];
    if (storage != SpvStorageClassUniformConstant) {
        bool is_storage = storage == SpvStorageClassStorageBuffer || has_fact(type, FACT_BUFFER_BLOCK);
        *kind = is_storage ? SPRY_DESCRIPTOR_STORAGE_BUFFER : SPRY_DESCRIPTOR_UNIFORM_BUFFER;
        return storage == SpvStorageClassStorageBuffer || storage == SpvStorageClassUniform;
    }
    switch (type->definition ? type->definition->opcode : SpvOpNop) {
    case SpvOpTypeImage: *kind = image_descriptor_kind(type->definition->words, false); return true;
    case SpvOpTypeSampledImage:
        *kind = image_descriptor_kind(reflect_facts(r, type->definition->words[0])->definition->words, true);
        return true;
    case SpvOpTypeSampler: *kind = SPRY_DESCRIPTOR_SAMPLER; return true;
    case SpvOpTypeAccelerationStructureKHR: *kind = SPRY_DESCRIPTOR_ACCELERATION_STRUCTURE; return true;
    case SpvOpTypeTensorARM: *kind = SPRY_DESCRIPTOR_TENSOR; return true;
    default: return false;
    }
}

static bool is_descriptor(Reflector *r, const SpvInstruction *inst)
{
    return inst->opcode == SpvOpVariable && find_descriptor_kind(r, inst, &(spry_descriptor_kind){0});
}

/* Whether the variable has the fact, or each member of its block has. */
static bool holds_throughout(Reflector *r, const Facts *variable, const spry_type *block, Fact fact)
{
    uint32_t count = 0;
    while (count < block->member_count && has_fact(reflect_member_facts(r, block->id, count), fact))
        count++;
    return has_fact(variable, fact) || (count && count == block->member_count);
}

static const char *resource_name(Reflector *r, const Facts *variable, const spry_type *type)
{
    return *variable->name ? variable->name : reflect_facts(r, type->id)->name;
}

static spry_descriptor describe_descriptor(Reflector *r, const Facts *facts)
{
    spry_descriptor d = {.type = reflect_variable_type(r, facts->definition), .count = 1};
    for (; d.type->element; d.type = d.type->element)
        d.count = (uint32_t)MIN((uint64_t)d.count * d.type->length, SPRY_NONE);
    find_descriptor_kind(r, facts->definition, &d.kind);
    d.name = resource_name(r, facts, d.type);
    d.set = fact_or(facts, FACT_SET, 0);
    d.binding = fact_or(facts, FACT_BINDING, 0);
    d.input_attachment = fact_or(facts, FACT_INPUT_ATTACHMENT, SPRY_NONE);
    bool is_storage = d.kind == SPRY_DESCRIPTOR_STORAGE_IMAGE || d.kind == SPRY_DESCRIPTOR_STORAGE_TEXEL_BUFFER ||
                      d.kind == SPRY_DESCRIPTOR_STORAGE_BUFFER || d.kind == SPRY_DESCRIPTOR_TENSOR;
    d.is_readable = !holds_throughout(r, facts, d.type, FACT_NOT_READABLE);
    d.is_writable = is_storage && !holds_throughout(r, facts, d.type, FACT_NOT_WRITABLE);
    const SpvInstruction *image = reflect_facts(r, d.type->id)->definition;
    if (image && image->opcode == SpvOpTypeSampledImage)
        image = reflect_facts(r, image->words[0])->definition;
    if (image && image->opcode == SpvOpTypeImage)
        reflect_image_format(&d, image->words[IMAGE_WORD_FORMAT]);
    return d;
}

static void list_descriptors(Reflector *r, spry_reflection *reflection)
{
    Ranking ranking = rank_globals(r, is_descriptor, FACT_SET, FACT_BINDING);
    spry_descriptor *descriptors = NEW_KEPT(r, spry_descriptor, ranking.count);
    for (uint32_t i = 0; i < ranking.count; i++) {
        Facts *facts = reflect_facts(r, ranking.items[i].id);
        descriptors[i] = describe_descriptor(r, facts);
        facts->descriptor = &descriptors[i];
    }
    reflection->descriptors = descriptors;
    reflection->descriptor_count = ranking.count;
}

/* Push constants */

static bool is_push_constant_block(Reflector *r, const SpvInstruction *inst)
{
    (void)r;
    return inst->opcode == SpvOpVariable && inst->words[0] == SpvStorageClassPushConstant;
}

/* Vulkan takes ranges of whole words. */
static spry_push_constants describe_push_constants(Reflector *r, const Facts *facts)
{
    const spry_type *type = reflect_variable_type(r, facts->definition);
    uint32_t start = type->size;
    for (size_t i = 0; i < type->member_count; i++)
        start = MIN(start, type->members[i].offset);
    start -= start % 4;
    return (spry_push_constants){resource_name(r, facts, type), type, start, (uint32_t)align_up(type->size - start, 4)};
}

static void list_push_constants(Reflector *r, spry_reflection *reflection)
{
    Ranking ranking = rank_globals(r, is_push_constant_block, FACT_OFFSET, FACT_OFFSET);
    spry_push_constants *blocks = NEW_KEPT(r, spry_push_constants, ranking.count);
    for (uint32_t i = 0; i < ranking.count; i++) {
        Facts *facts = reflect_facts(r, ranking.items[i].id);
        blocks[i] = describe_push_constants(r, facts);
        facts->push_constants = &blocks[i];
    }
    reflection->push_constants = blocks;
    reflection->push_constant_count = ranking.count;
}

/* Specialization constants */

static bool is_settable_constant(Reflector *r, const SpvInstruction *inst)
{
    return inst->opcode >= SpvOpSpecConstantTrue && inst->opcode <= SpvOpSpecConstant &&
           has_fact(reflect_facts(r, inst->result), FACT_SPEC_ID);
}

static spry_spec_constant describe_spec_constant(Reflector *r, const Facts *facts)
{
    const SpvInstruction *inst = facts->definition;
    const spry_type *type = reflect_type(r, inst->type);
    uint64_t bits = inst->word_count > 1 ? (uint64_t)inst->words[1] << 32 | facts->integer : facts->integer;
    double value = (double)bits;
    if (type->kind == SPRY_TYPE_INT)
        value = inst->word_count > 1 ? (double)(int64_t)bits : (int32_t)bits;
    else if (type->kind == SPRY_TYPE_FLOAT && (type->bits == 16 || type->bits == 32 || type->bits == 64))
        value = real_from_bits(bits, type->bits);
    return (spry_spec_constant){facts->name, type, facts->values[FACT_SPEC_ID], bits, value};
}

static void list_spec_constants(Reflector *r, spry_reflection *reflection)
{
    Ranking ranking = rank_globals(r, is_settable_constant, FACT_SPEC_ID, FACT_SPEC_ID);
    spry_spec_constant *constants = NEW_KEPT(r, spry_spec_constant, ranking.count);
    for (uint32_t i = 0; i < ranking.count; i++)
        constants[i] = describe_spec_constant(r, reflect_facts(r, ranking.items[i].id));
    reflection->spec_constants = constants;
    reflection->spec_constant_count = ranking.count;
}

static void list_entry_points(Reflector *r, spry_reflection *reflection)
{
    ARRAY(spry_entry_point) entries = {0};
    RESERVE(r->cx, entries, 1);
    FOR_EACH (const SpvInstruction, inst, r->module->instructions) {
        if (inst->opcode == SpvOpEntryPoint) {
            spry_entry_point entry = reflect_entry_point(r, inst, entries.count + 1);
            PUSH(r->cx, entries, entry);
        }
    }
    reflection->entry_points = arena_copy(&r->cx->result_arena, entries.items, entries.count * sizeof *entries.items);
    reflection->entry_point_count = entries.count;
}

const spry_reflection *spirv_reflect(Context *cx, const SpvModule *module)
{
    Reflector r = {.cx = cx, .module = module};
    reflect_survey(&r);
    spry_reflection *reflection = NEW_KEPT(&r, spry_reflection, 1);
    reflection->spirv_version = (spry_spirv_version)module->version;
    list_descriptors(&r, reflection);
    list_push_constants(&r, reflection);
    list_spec_constants(&r, reflection);
    list_entry_points(&r, reflection);
    reflect_want_layouts(&r);
    reflect_want_for_uses(&r, reflection);
    reflection->requirements = reflect_requirements(&r);
    return reflection;
}
