#include "tree/dump.h"

#include "spirv/grammar.h"

/* How each scalar marks a vector's name, and its code in a function's name. */
static const struct {
    char prefix[8], code[8];
} scalar_marks[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {"b", "b"},
    [SCALAR_I8] = {"i8", "i8"},
    [SCALAR_U8] = {"u8", "u8"},
    [SCALAR_I16] = {"i16", "i16"},
    [SCALAR_U16] = {"u16", "u16"},
    [SCALAR_I32] = {"i", "i"},
    [SCALAR_U32] = {"u", "u"},
    [SCALAR_I64] = {"i64", "i64"},
    [SCALAR_U64] = {"u64", "u64"},
    [SCALAR_F16] = {"f16", "f16"},
    [SCALAR_F32] = {"", "f"},
    [SCALAR_F64] = {"d", "d"},
    [SCALAR_BF16] = {"bf16", "bf16"},
    [SCALAR_E4M3] = {"fe4m3", "fe4m3"},
    [SCALAR_E5M2] = {"fe5m2", "fe5m2"},
    [SCALAR_E2M1] = {"fe2m1", "fe2m1"},
    [SCALAR_E2M3] = {"fe2m3", "fe2m3"},
    [SCALAR_E3M2] = {"fe3m2", "fe3m2"},
    [SCALAR_UE8M0] = {"fue8m0", "fue8m0"},
    [SCALAR_MXINT8] = {"fmxint8", "fmxint8"},
};

static const char storage_words[STORAGE_COUNT][32] = {
    [STORAGE_LOCAL] = "temp",
    [STORAGE_PRIVATE] = "global",
    [STORAGE_CONSTANT] = "const",
    [STORAGE_SPEC_CONSTANT] = "specialization-constant const",
    [STORAGE_INPUT] = "in",
    [STORAGE_OUTPUT] = "out",
    [STORAGE_UNIFORM] = "uniform",
    [STORAGE_PUSH_CONSTANT] = "uniform",
    [STORAGE_BUFFER] = "buffer",
    [STORAGE_WORKGROUP] = "shared",
    [STORAGE_VALUE] = "const (read only)",
    [STORAGE_ALIAS] = "reference",
    [STORAGE_TASK_PAYLOAD] = "taskPayloadSharedEXT",
    [STORAGE_RAY_PAYLOAD] = "rayPayloadNV",
    [STORAGE_INCOMING_RAY_PAYLOAD] = "rayPayloadInNV",
    [STORAGE_CALLABLE_DATA] = "callableDataNV",
    [STORAGE_INCOMING_CALLABLE_DATA] = "callableDataInNV",
    [STORAGE_HIT_ATTRIBUTE] = "hitAttributeNV",
    [STORAGE_HIT_OBJECT_ATTRIBUTE] = "hitObjectAttributeEXT",
    [STORAGE_SHADER_RECORD] = "buffer",
};

static const char slot_words[SLOT_COUNT][24] = {
    [SLOT_LOCATION] = "location",     [SLOT_COMPONENT] = "component",
    [SLOT_INDEX] = "index",           [SLOT_SET] = "set",
    [SLOT_BINDING] = "binding",       [SLOT_STREAM] = "stream",
    [SLOT_OFFSET] = "offset",         [SLOT_ALIGN] = "align",
    [SLOT_XFB_BUFFER] = "xfb_buffer", [SLOT_XFB_OFFSET] = "xfb_offset",
    [SLOT_XFB_STRIDE] = "xfb_stride", [SLOT_INPUT_ATTACHMENT] = "input_attachment_index",
};

static const struct {
    uint32_t flag;
    char word[20];
} flag_words[] = {
    {QUALIFIER_INVARIANT, "invariant"},
    {QUALIFIER_PRECISE, "noContraction"},
    {QUALIFIER_CENTROID, "centroid"},
    {QUALIFIER_SMOOTH, "smooth"},
    {QUALIFIER_FLAT, "flat"},
    {QUALIFIER_NO_PERSPECTIVE, "noperspective"},
    {QUALIFIER_PER_VERTEX, "pervertexEXT"},
    {QUALIFIER_PER_PRIMITIVE, "perprimitiveEXT"},
    {QUALIFIER_PATCH, "patch"},
    {QUALIFIER_SAMPLE, "sample"},
    {QUALIFIER_COHERENT, "coherent"},
    {QUALIFIER_VOLATILE, "volatile"},
    {QUALIFIER_RESTRICT, "restrict"},
    {QUALIFIER_READ_ONLY, "readonly"},
    {QUALIFIER_WRITE_ONLY, "writeonly"},
    {QUALIFIER_NON_UNIFORM, "nonuniform"},
};

static const char packing_words[PACKING_COUNT][8] = {"shared", "std140", "std430", "scalar",
                                                     "std140", "std430", "std430", "std430"};

static const char plain_type_names[][28] = {
    [STATIC_POISON] = "<error>",
    [STATIC_VOID] = "void",
    [STATIC_STRING] = "string",
    [STATIC_ATOMIC_COUNTER] = "atomic_uint",
    [STATIC_ACCELERATION_STRUCTURE] = "accelerationStructureEXT",
    [STATIC_RAY_QUERY] = "rayQueryEXT",
    [STATIC_HIT_OBJECT] = "hitObjectEXT",
    [STATIC_HIT_OBJECT_NV] = "hitObjectNV",
};

static const char precision_words[][10] = {"", " lowp", " mediump", " highp"};

static void dump_image_name(Text *out, const Type *type)
{
    static const char dims[][8] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", ""};
    ImageShape shape = type->image;
    if (shape.dim == SpvDimTileImageDataEXT) {
        text_printf(out, "%sattachmentEXT", scalar_marks[shape.texel].prefix);
        return;
    }
    const char *noun = "texture";
    if (type->kind != TYPE_IMAGE)
        noun = "sampler";
    else if (shape.dim == SpvDimSubpassData)
        noun = "subpassInput";
    else if (shape.is_storage)
        noun = "image";
    text_printf(out, "%s%s%s%s%s%s", scalar_marks[shape.texel].prefix, noun,
                type->kind == TYPE_SAMPLER ? "" : dims[shape.dim], shape.is_multisampled ? "MS" : "",
                shape.is_arrayed ? "Array" : "", shape.is_depth ? "Shadow" : "");
}

void dump_short_type_name(Text *out, const Type *type)
{
    const char *prefix = scalar_marks[type->scalar].prefix;
    switch ((TypeKind)type->kind) {
    case TYPE_SCALAR: text_add(out, scalar_infos[type->scalar].spelling); break;
    case TYPE_VECTOR: text_printf(out, "%svec%u", prefix, type->rows); break;
    case TYPE_MATRIX:
        text_printf(out, "%smat%u", prefix, type->columns);
        if (type->rows != type->columns)
            text_printf(out, "x%u", type->rows);
        break;
    case TYPE_IMAGE:
    case TYPE_SAMPLER:
    case TYPE_SAMPLED_IMAGE: dump_image_name(out, type); break;
    case TYPE_POINTER:
    case TYPE_REFERENCE: text_add(out, type->pointee_name->text); break;
    case TYPE_CUSTOM: text_add(out, type->custom->spelling); break;
    default: text_add(out, plain_type_names[type->index]); break;
    }
}

Qualification dump_variable_qualification(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    const char *storage = storage_words[variable->storage];
    if (variable->storage == STORAGE_PARAMETER && !(variable->direction & DIRECTION_OUT))
        storage = "in";
    else if (variable->storage == STORAGE_PARAMETER)
        storage = variable->direction == DIRECTION_OUT ? "out" : "inout";
    if (variable->is_immutable && !variable->value)
        storage = "const (read only)";
    return (Qualification){storage, &variable->qualifiers, variable->qualifiers.precision,
                           is_block(element) ? element->packing : PACKING_NONE};
}

static void dump_lower_case(Text *out, const char *word)
{
    for (; *word; word++)
        text_add_char(out, lower_case(*word));
}

static void dump_layout(Text *out, const Type *element, Qualification qualification)
{
    const Qualifiers *q = qualification.qualifiers;
    uint32_t start = out->bytes.count;
    text_add(out, "layout(");
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (slot == SLOT_OFFSET && (q->flags & QUALIFIERS_MATRIX_ORDER))
            text_printf(out, " %s_major %s", q->flags & QUALIFIER_ROW_MAJOR ? "row" : "column",
                        packing_words[qualification.packing]);
        if (has_slot(q, slot) && *slot_words[slot] && (slot != SLOT_SET || q->values[slot]))
            text_printf(out, " %s=%u", slot_words[slot], q->values[slot]);
    }
    if (element->kind == TYPE_IMAGE && element->image.format) {
        text_add_char(out, ' ');
        dump_lower_case(out, spirv_name(spirv_enumerant(SPV_OPERAND_IMAGE_FORMAT, element->image.format)));
    }
    if (out->bytes.count == start + strlen("layout("))
        out->bytes.count = start;
    else
        text_add_char(out, ')');
}

static void dump_members(Text *out, const Type *type, Qualification outer)
{
    text_add(out, type->block ? " block{" : " structure{");
    for (uint32_t i = 0; i < type->member_count; i++) {
        const Member *member = &type->members[i];
        text_add(out, i ? ", " : "");
        dump_type(out, member->type,
                  (Qualification){type->block ? outer.storage : "global", &member->qualifiers,
                                  member->qualifiers.precision, type->packing});
        text_printf(out, " %s", member->name->text);
    }
    text_add_char(out, '}');
}

void dump_type(Text *out, const Type *type, Qualification qualification)
{
    const Qualifiers *q = qualification.qualifiers;
    if (q)
        dump_layout(out, type_without_arrays(type), qualification);
    for (uint32_t i = 0; q && i < COUNT_OF(flag_words); i++)
        if (q->flags & flag_words[i].flag)
            text_printf(out, " %s", flag_words[i].word);
    text_printf(out, " %s", qualification.storage);

    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->length_kind == LENGTH_RUNTIME)
            text_add(out, " runtime-sized array of");
        else
            text_printf(out, " %u-element array of", MAX(type->length, 1));
    }
    text_add(out, precision_words[qualification.precision]);
    if (type->kind == TYPE_MATRIX)
        text_printf(out, " %uX%u matrix of", type->columns, type->rows);
    if (type->kind == TYPE_VECTOR)
        text_printf(out, " %u-component vector of", type->rows);
    if (type->kind == TYPE_STRUCT) {
        dump_members(out, type, qualification);
        return;
    }
    text_add_char(out, ' ');
    dump_short_type_name(out, is_numeric(type) ? type_scalar(type->scalar) : type);
    const SpvEntry *builtin =
        q && has_slot(q, SLOT_BUILTIN) ? spirv_enumerant(SPV_OPERAND_BUILT_IN, q->values[SLOT_BUILTIN]) : NULL;
    if (builtin)
        text_printf(out, " %s", spirv_name(builtin));
}

static void dump_image_code(Text *out, const Type *type)
{
    static const char dims[][3] = {"1", "2", "3", "C", "R2", "B", "P"};
    ImageShape shape = type->image;
    const char *noun = "t";
    if (type->kind == TYPE_SAMPLER)
        noun = "p";
    else if (type->kind == TYPE_SAMPLED_IMAGE)
        noun = "s";
    else if (shape.is_storage)
        noun = "I";
    text_printf(out, "%s%s%s%s%s%s1", scalar_marks[shape.texel].prefix, noun, shape.is_arrayed ? "A" : "",
                shape.is_depth ? "S" : "", type->kind == TYPE_SAMPLER ? "" : dims[shape.dim],
                shape.is_multisampled ? "M" : "");
}

static void dump_type_code(Text *out, const Type *type)
{
    const Type *element = type_without_arrays(type);
    const char *code = scalar_marks[element->scalar].code;
    if (element->kind == TYPE_MATRIX) {
        text_printf(out, "m%s%u%u", code, element->columns, element->rows);
    } else if (is_numeric(element)) {
        text_printf(out, "%s%s%u", element->kind == TYPE_VECTOR ? "v" : "", code, element->rows);
    } else if (element->kind == TYPE_STRUCT) {
        text_printf(out, "struct-%s", element->name ? element->name->text : "");
        for (uint32_t i = 0; i < element->member_count; i++) {
            text_add_char(out, '-');
            dump_type_code(out, element->members[i].type);
        }
        text_add_char(out, '1');
    } else if ((is_image(element) || element->kind == TYPE_SAMPLER) && element->image.dim <= SpvDimSubpassData) {
        dump_image_code(out, element);
    } else {
        dump_short_type_name(out, element);
    }
    for (; type->kind == TYPE_ARRAY; type = type->element)
        text_printf(out, "[%u]", type->length);
}

void dump_function_name(Text *out, const Function *function)
{
    text_printf(out, "%s(", function->name->text);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        dump_type_code(out, function->parameters[i]->type);
        text_add_char(out, ';');
    }
}
