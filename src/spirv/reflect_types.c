/* Describes types: their spelling, their parts and the room that those take. */
#include "base/text.h"
#include "spirv/reflector.h"

/* SPIR-V allows structures 255 deep. Arrays are held to the same, which keeps their names short. */
enum { DEEPEST_REFLECTED_ARRAY = 255, ADDRESS_BITS = 64 };

const spry_type *reflect_type(Reflector *r, uint32_t id)
{
    const spry_type *type = reflect_facts(r, id)->type;
    if (!type)
        fatal_at(r->cx, NO_LOC, E_BINARY, "%%%u is used as a type, but no type of that id comes before", id);
    return type;
}

const spry_type *reflect_variable_type(Reflector *r, const SpvInstruction *variable)
{
    const SpvInstruction *pointer = reflect_facts(r, variable->type)->definition;
    if (!pointer || pointer->opcode != SpvOpTypePointer)
        fatal_at(r->cx, NO_LOC, E_BINARY, "the type of the variable %%%u is not a pointer", variable->result);
    return reflect_type(r, pointer->words[1]);
}

/* What starts the name of a vector, a matrix or an image, such as the "u16" of "u16vec2". */
static const char *component_prefix(Context *cx, const spry_type *scalar)
{
    static const char letters[][2] = {
        [SPRY_TYPE_BOOL] = "b", [SPRY_TYPE_INT] = "i", [SPRY_TYPE_UINT] = "u", [SPRY_TYPE_FLOAT] = "f"};
    if (scalar->kind > SPRY_TYPE_FLOAT)
        return "";
    if (scalar->kind == SPRY_TYPE_FLOAT && scalar->bits >= 32)
        return scalar->bits == 32 ? "" : "d";
    return scalar->bits == 32 ? letters[scalar->kind] : format_text(cx, "%s%u", letters[scalar->kind], scalar->bits);
}

static spry_type scalar_type(Context *cx, spry_type_kind kind, const char *name, uint32_t bits)
{
    if (kind == SPRY_TYPE_FLOAT && bits == 64)
        name = "double";
    else if (bits != 32)
        name = format_text(cx, "%s%u_t", name, bits);
    return (spry_type){kind, name, .bits = bits, .rows = 1, .columns = 1};
}

static spry_type shaped_type(Context *cx, const spry_type *part, uint32_t rows, uint32_t columns)
{
    const char *prefix = component_prefix(cx, part);
    const char *name;
    if (columns == 1)
        name = format_text(cx, "%svec%u", prefix, rows);
    else if (columns == rows)
        name = format_text(cx, "%smat%u", prefix, rows);
    else
        name = format_text(cx, "%smat%ux%u", prefix, columns, rows);
    bool has_numbers = part->kind <= SPRY_TYPE_FLOAT;
    return (spry_type){has_numbers ? part->kind : SPRY_TYPE_OPAQUE, name, .bits = part->bits, .rows = rows,
                       .columns = columns};
}

static const char *image_name(Reflector *r, const SpvInstruction *image, bool has_sampler)
{
    static const char dimensions[][8] = {[SpvDim1D] = "1D",     [SpvDim2D] = "2D",       [SpvDim3D] = "3D",
                                         [SpvDimCube] = "Cube", [SpvDimRect] = "2DRect", [SpvDimBuffer] = "Buffer"};
    if (!image || image->opcode != SpvOpTypeImage)
        fatal_at(r->cx, NO_LOC, E_BINARY, "a sampled image is made of something that is not an image");
    const uint32_t *words = image->words;
    const char *family = words[IMAGE_WORD_SAMPLED] == IMAGE_WITHOUT_SAMPLER ? "image" : "texture";
    if (has_sampler || words[IMAGE_WORD_DIM] == SpvDimSubpassData)
        family = has_sampler ? "sampler" : "subpassInput";
    return format_text(r->cx, "%s%s%s%s%s%s", component_prefix(r->cx, reflect_type(r, words[IMAGE_WORD_TEXEL])), family,
                       words[IMAGE_WORD_DIM] < COUNT_OF(dimensions) ? dimensions[words[IMAGE_WORD_DIM]] : "",
                       words[IMAGE_WORD_MULTISAMPLED] ? "MS" : "", words[IMAGE_WORD_ARRAYED] ? "Array" : "",
                       has_sampler && words[IMAGE_WORD_DEPTH] == 1 ? "Shadow" : "");
}

static spry_type array_type(Reflector *r, const SpvInstruction *inst)
{
    spry_type array = {SPRY_TYPE_ARRAY, .element = reflect_type(r, inst->words[0])};
    array.length = inst->opcode == SpvOpTypeArray ? reflect_facts(r, inst->words[1])->integer : 0;
    array.stride = fact_or(reflect_facts(r, inst->result), FACT_ARRAY_STRIDE, 0);

    const spry_type *innermost = array.element;
    for (uint32_t depth = 1; innermost->element; innermost = innermost->element)
        if (++depth > DEEPEST_REFLECTED_ARRAY)
            fatal_at(r->cx, NO_LOC, E_LIMIT, "arrays are nested more than %d deep", DEEPEST_REFLECTED_ARRAY);
    const char *length = "";
    if (array.length == SPRY_NONE)
        length = "?";
    else if (array.length)
        length = format_text(r->cx, "%u", array.length);
    array.name = format_text(r->cx, "%s[%s]%s", innermost->name, length, array.element->name + strlen(innermost->name));
    return array;
}

static uint32_t member_size(const spry_member *member)
{
    const spry_type *type = member->type;
    uint64_t size = (uint64_t)type->rows * (type->bits / 8);
    if (type->kind == SPRY_TYPE_ARRAY)
        size = type->length == SPRY_NONE ? SPRY_NONE : (uint64_t)type->length * type->stride;
    else if (type->kind == SPRY_TYPE_STRUCT)
        size = type->size;
    else if (type->columns > 1)
        size = (uint64_t)member->matrix_stride * (member->is_row_major ? type->rows : type->columns);
    return (uint32_t)MIN(size, SPRY_NONE);
}

static spry_type struct_type(Reflector *r, const SpvInstruction *inst)
{
    const char *name = reflect_facts(r, inst->result)->name;
    spry_member *members = NEW_KEPT(r, spry_member, inst->word_count);
    uint64_t end = 0;
    for (uint32_t i = 0; i < inst->word_count; i++) {
        const Facts *facts = reflect_member_facts(r, inst->result, i);
        members[i] = (spry_member){facts->name,
                                   reflect_type(r, inst->words[i]),
                                   fact_or(facts, FACT_OFFSET, SPRY_NONE),
                                   .matrix_stride = fact_or(facts, FACT_MATRIX_STRIDE, 0),
                                   .is_row_major = has_fact(facts, FACT_ROW_MAJOR),
                                   .location = fact_or(facts, FACT_LOCATION, SPRY_NONE)};
        members[i].size = member_size(&members[i]);
        if (members[i].offset != SPRY_NONE)
            end = MAX(end, (uint64_t)members[i].offset + members[i].size);
    }
    return (spry_type){SPRY_TYPE_STRUCT, *name ? name : format_text(r->cx, "struct_%u", inst->result),
                       .members = members, .member_count = inst->word_count, .size = (uint32_t)MIN(end, SPRY_NONE)};
}

static spry_type describe_type(Reflector *r, const SpvInstruction *inst)
{
    Context *cx = r->cx;
    const uint32_t *words = inst->words;
    switch (inst->opcode) {
    case SpvOpTypeBool: return scalar_type(cx, SPRY_TYPE_BOOL, "bool", 32);
    case SpvOpTypeInt:
        return scalar_type(cx, words[1] ? SPRY_TYPE_INT : SPRY_TYPE_UINT, words[1] ? "int" : "uint", words[0]);
    case SpvOpTypeFloat: return scalar_type(cx, SPRY_TYPE_FLOAT, "float", words[0]);
    case SpvOpTypeVector: return shaped_type(cx, reflect_type(r, words[0]), words[1], 1);
    case SpvOpTypeMatrix: return shaped_type(cx, reflect_type(r, words[0]), reflect_type(r, words[0])->rows, words[1]);
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray: return array_type(r, inst);
    case SpvOpTypeStruct: return struct_type(r, inst);
    case SpvOpTypeForwardPointer:
    case SpvOpTypePointer:
        return (spry_type){SPRY_TYPE_ADDRESS, "address", .bits = ADDRESS_BITS, .rows = 1, .columns = 1};
    case SpvOpTypeImage: return (spry_type){.name = image_name(r, inst, false)};
    case SpvOpTypeSampledImage: return (spry_type){.name = image_name(r, reflect_facts(r, words[0])->definition, true)};
    case SpvOpTypeSampler: return (spry_type){.name = "sampler"};
    case SpvOpTypeAccelerationStructureKHR: return (spry_type){.name = "accelerationStructureEXT"};
    default: return (spry_type){.name = spirv_bare_name(inst->opcode) + strlen("Type")};
    }
}

void reflect_declare_type(Reflector *r, const SpvInstruction *inst)
{
    spry_type *type = NEW_KEPT(r, spry_type, 1);
    *type = describe_type(r, inst);
    type->name = reflect_keep(r, type->name);
    type->id = inst->opcode == SpvOpTypeForwardPointer ? inst->words[0] : inst->result;
    reflect_facts(r, type->id)->type = type;
}
