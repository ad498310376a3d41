#include "spirv/friendly_names.h"

#include "base/context.h"
#include "spirv/listing.h"

const char *spirv_friendly_name(const SpvFriendlyNames *names, uint32_t id)
{
    const Name *name = map_get(&names->by_id, id).pointer;
    return name ? name->text : format_text(names->cx, "%u", id);
}

static Name *sanitized_name(Context *cx, const char *suggestion)
{
    char *text = arena_copy_text(&cx->arena, suggestion, strlen(suggestion));
    for (char *c = text; *c; c++)
        if (!is_word_character(*c))
            *c = '_';
    return name_of(cx, *text ? text : "_");
}

/* `base` if it is free, or else the first free one of base_0, base_1 and so on. */
static Name *take_unique_name(SpvFriendlyNames *names, Name *base)
{
    Context *cx = names->cx;
    Name *name = base;
    while (map_get(&names->taken, (uintptr_t)name).number) {
        uint32_t suffix = map_at(cx, &names->taken, (uintptr_t)base)->number++ - 1;
        name = name_of(cx, format_text(cx, "%s_%u", base->text, suffix));
    }
    map_at(cx, &names->taken, (uintptr_t)name)->number = 1;
    return name;
}

static bool has_friendly_name(const SpvFriendlyNames *names, uint32_t id)
{
    return map_get(&names->by_id, id).pointer != NULL;
}

/* The first suggestion for an id wins. */
static void suggest_name(SpvFriendlyNames *names, uint32_t id, const char *suggestion)
{
    if (!suggestion || has_friendly_name(names, id) || strlen(suggestion) > SPV_MAX_LISTED_NAME)
        return;
    Name *name = take_unique_name(names, sanitized_name(names->cx, suggestion));
    map_at(names->cx, &names->by_id, id)->pointer = name;
}

static const char *enumerant_name(SpvOperandKind kind, uint32_t value)
{
    return spirv_name(spirv_enumerant(kind, value));
}

/* Only the oldest built-ins lend a name, and those that GLSL has are spelled as it spells them. */
static const char *friendly_built_in(Context *cx, uint32_t built_in)
{
    const char *name = enumerant_name(SPV_OPERAND_BUILT_IN, built_in);
    switch (built_in) {
    case SpvBuiltInNumWorkgroups: return "gl_NumWorkGroups";
    case SpvBuiltInWorkgroupSize: return "gl_WorkGroupSize";
    case SpvBuiltInWorkgroupId: return "gl_WorkGroupID";
    case SpvBuiltInVertexIndex:
    case SpvBuiltInInstanceIndex:
    case SpvBuiltInBaseInstance: return format_text(cx, "gl_%s", name);
    default: break;
    }
    if (built_in <= SpvBuiltInLocalInvocationIndex) {
        int stem = (int)strlen(name) - 2;
        return strcmp(name + stem, "Id") == 0 ? format_text(cx, "gl_%.*sID", stem, name)
                                              : format_text(cx, "gl_%s", name);
    }
    if (built_in >= SpvBuiltInSubgroupEqMask && built_in <= SpvBuiltInSubgroupLtMask)
        return format_text(cx, "%sKHR", name);
    return built_in <= SpvBuiltInSubgroupLocalInvocationId ? name : NULL;
}

static const char *friendly_integer(Context *cx, uint32_t width, bool is_signed)
{
    switch (width) {
    case 8: return is_signed ? "char" : "uchar";
    case 16: return is_signed ? "short" : "ushort";
    case 32: return is_signed ? "int" : "uint";
    case 64: return is_signed ? "long" : "ulong";
    default: return format_text(cx, "%c%u", is_signed ? 'i' : 'u', width);
    }
}

static const char *friendly_float(Context *cx, const SpvInstruction *inst)
{
    if (inst->word_count > 1) {
        switch (inst->words[1]) {
        case SpvFPEncodingBFloat16KHR: return "bfloat16";
        case SpvFPEncodingFloat8E4M3EXT: return "fp8e4m3";
        case SpvFPEncodingFloat8E5M2EXT: return "fp8e5m2";
        case SpvFPEncodingFloat4E2M1EXT: return "fp4e2m1";
        case SpvFPEncodingFloat6E2M3EXT: return "fp6e2m3";
        case SpvFPEncodingFloat6E3M2EXT: return "fp6e3m2";
        case SpvFPEncodingFloat8UnsignedE8M0EXT: return "fp8e8m0";
        case SpvFPEncodingMXInt8EXT: return "mxint8";
        default: break;
        }
    }
    switch (inst->words[0]) {
    case 16: return "half";
    case 32: return "float";
    case 64: return "double";
    default: return format_text(cx, "fp%u", inst->words[0]);
    }
}

static const char *friendly_constant(const SpvFriendlyNames *names, const SpvInstruction *inst)
{
    Text name = {.cx = names->cx};
    text_printf(&name, "%s_", spirv_friendly_name(names, inst->type));
    spirv_print_number(&name, inst->number, inst->words);
    FOR_EACH (char, c, name.bytes)
        if (*c == '-')
            *c = 'n';
    return text_string(&name);
}

static const char *friendly_composite_type(const SpvFriendlyNames *names, const SpvInstruction *inst)
{
    Context *cx = names->cx;
    const char *element = spirv_friendly_name(names, inst->words[0]);
    switch (inst->opcode) {
    case SpvOpTypeVector: return format_text(cx, "v%u%s", inst->words[1], element);
    case SpvOpTypeMatrix: return format_text(cx, "mat%u%s", inst->words[1], element);
    case SpvOpTypeArray: return format_text(cx, "_arr_%s_%s", element, spirv_friendly_name(names, inst->words[1]));
    case SpvOpTypeRuntimeArray: return format_text(cx, "_runtimearr_%s", element);
    default: return format_text(cx, "_payloadarr_%s", element);
    }
}

static const char *friendly_pointer(const SpvFriendlyNames *names, const SpvInstruction *inst)
{
    const char *storage = enumerant_name(SPV_OPERAND_STORAGE_CLASS, inst->words[0]);
    if (inst->opcode == SpvOpTypeUntypedPointerKHR)
        return format_text(names->cx, "_ptr_%s", storage);
    return format_text(names->cx, "_ptr_%s_%s", storage, spirv_friendly_name(names, inst->words[1]));
}

/* NULL if the definition suggests nothing. */
static const char *friendly_definition(const SpvFriendlyNames *names, const SpvInstruction *inst)
{
    Context *cx = names->cx;
    switch (inst->opcode) {
    case SpvOpTypeVoid: return "void";
    case SpvOpTypeBool: return "bool";
    case SpvOpTypeInt: return friendly_integer(cx, inst->words[0], inst->words[1] != 0);
    case SpvOpTypeFloat: return friendly_float(cx, inst);
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeNodePayloadArrayAMDX: return friendly_composite_type(names, inst);
    case SpvOpTypeStruct: return format_text(cx, "_struct_%u", inst->result);
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: return friendly_pointer(names, inst);
    case SpvOpTypeOpaque: return format_text(cx, "Opaque_%s", spirv_decode_string(cx, inst->words, inst->word_count));
    case SpvOpTypePipe: return format_text(cx, "Pipe%s", enumerant_name(SPV_OPERAND_ACCESS_QUALIFIER, inst->words[0]));
    case SpvOpTypeEvent:
    case SpvOpTypeDeviceEvent:
    case SpvOpTypeReserveId:
    case SpvOpTypeQueue:
    case SpvOpTypePipeStorage:
    case SpvOpTypeNamedBarrier: return spirv_bare_name(inst->opcode) + strlen("Type");
    case SpvOpConstantTrue: return "true";
    case SpvOpConstantFalse: return "false";
    case SpvOpConstant: return friendly_constant(names, inst);
    default: return NULL;
    }
}

SpvFriendlyNames spirv_friendly_names(Context *cx, const SpvModule *module)
{
    SpvFriendlyNames names = {.cx = cx};
    FOR_EACH (const SpvInstruction, inst, module->instructions) {
        if (inst->opcode == SpvOpName) {
            suggest_name(&names, inst->words[0], spirv_decode_string(cx, inst->words + 1, inst->word_count - 1));
        } else if (inst->opcode == SpvOpDecorate && inst->words[1] == SpvDecorationBuiltIn) {
            suggest_name(&names, inst->words[0], friendly_built_in(cx, inst->words[2]));
        } else if (inst->result) {
            suggest_name(&names, inst->result, friendly_definition(&names, inst));
            /* Even a number must be claimed, since an OpName may spell one. */
            suggest_name(&names, inst->result, spirv_friendly_name(&names, inst->result));
        }
    }
    return names;
}
