/* Tools compare this listing with glslang's own, so its irregular spacing and its other habits are kept. */
#include "spirv/listing.h"

#include "base/context.h"
#include "base/map.h"
#include "spirv/glslang_spellings.h"

enum { GLSLANG_RESULT_WIDTH = 16, GLSLANG_TYPE_WIDTH = 12, GLSLANG_INDENT = 2 };

/* The operands of OpTypeImage. */
enum { IMAGE_TYPE_DIM = 1, IMAGE_TYPE_DEPTH, IMAGE_TYPE_ARRAYED, IMAGE_TYPE_MULTISAMPLED, IMAGE_TYPE_SAMPLED };
enum { IMAGE_TYPE_FORMAT = IMAGE_TYPE_SAMPLED + 1, IMAGE_TYPE_ACCESS };

typedef struct GlslangLister {
    Context *cx;
    Text *out;
    Map captions;           /* from an id to the Name in its parentheses, once a line has given it one */
    Words open_merges;      /* the merge blocks of the constructs that indent the current line */
    uint32_t pending_merge; /* declared, and to be opened by the next branch that has a choice */
} GlslangLister;

/* Captions */

static const char *caption_of(const GlslangLister *l, uint32_t id)
{
    const Name *caption = id ? map_get(&l->captions, id).pointer : NULL;
    return caption ? caption->text : "";
}

static void set_caption(GlslangLister *l, uint32_t id, const char *text)
{
    Name *caption = strlen(text) <= SPV_MAX_LISTED_NAME ? name_of(l->cx, text) : NULL;
    map_at(l->cx, &l->captions, id)->pointer = caption;
}

static const char *integer_caption(uint32_t width)
{
    if (width == 8)
        return "int8_t";
    if (width == 16)
        return "int16_t";
    if (width == 64)
        return "int64_t";
    return "int";
}

static const char *float_caption(const SpvInstruction *inst)
{
    if (inst->word_count > 1 && spirv_encoding_name(inst->words[1]))
        return spirv_encoding_name(inst->words[1]);
    if (inst->words[0] <= 16)
        return "float16_t";
    if (inst->words[0] == 64)
        return "float64_t";
    return "float";
}

/* Abbreviates the component's caption, as in f16vec3. */
static const char *vector_caption(Context *cx, const char *component, uint32_t count)
{
    static const char widths[][3] = {"8", "16", "64"};
    Text caption = {.cx = cx};
    text_printf(&caption, "%.*s", starts_with(component, "bf") ? 2 : 1, component);
    for (uint32_t i = 0; i < COUNT_OF(widths); i++)
        if (strstr(component, widths[i]))
            text_add(&caption, widths[i]);
    text_add(&caption, "vec");
    if ((count >= 2 && count <= 4) || count == 8 || count == 16 || count == 32)
        text_printf(&caption, "%u", count);
    return text_string(&caption);
}

static const char *definition_caption(const GlslangLister *l, const SpvInstruction *inst)
{
    switch (inst->opcode) {
    case SpvOpExtInstImport: return spirv_decode_string(l->cx, inst->words, inst->word_count);
    case SpvOpTypeBool: return "bool";
    case SpvOpTypeInt: return integer_caption(inst->words[0]);
    case SpvOpTypeFloat: return float_caption(inst);
    case SpvOpTypeVector: return vector_caption(l->cx, caption_of(l, inst->words[0]), inst->words[1]);
    case SpvOpTypeStruct: return "struct";
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: return "ptr";
    default: return "";
    }
}

static void learn_caption(GlslangLister *l, const SpvInstruction *inst)
{
    if (inst->opcode == SpvOpName)
        set_caption(l, inst->words[0], spirv_decode_string(l->cx, inst->words + 1, inst->word_count - 1));
    else if (inst->result && !*caption_of(l, inst->result))
        set_caption(l, inst->result, definition_caption(l, inst));
}

static const char *captioned_id(const GlslangLister *l, uint32_t id)
{
    const char *caption = caption_of(l, id);
    return *caption ? format_text(l->cx, "%u(%s)", id, caption) : format_text(l->cx, "%u", id);
}

/* Operands */

static void list_glslang_margin(const GlslangLister *l, uint32_t result, uint32_t type)
{
    text_printf(l->out, "%*s%c%*s ", GLSLANG_RESULT_WIDTH, result ? captioned_id(l, result) : "", result ? ':' : ' ',
                GLSLANG_TYPE_WIDTH, type ? captioned_id(l, type) : "");
    text_add_spaces(l->out, (size_t)l->open_merges.count * GLSLANG_INDENT);
}

static void list_glslang_numbers(Text *out, const uint32_t *words, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        text_printf(out, " %u", words[i]);
}

static void list_glslang_mask(Text *out, SpvOperandKind kind, uint32_t mask)
{
    text_add(out, mask ? " " : " None");
    for (; mask; mask &= mask - 1)
        text_printf(out, "%s ", spirv_glslang_enumerant(kind, spirv_lowest_bit(mask)));
}

static bool has_more_words(const SpvOperands *it)
{
    return it->first + it->count < it->word_count;
}

/* Memory and image masks take their parameters with them, and space them differently from other operands. */
static void list_glslang_access(const GlslangLister *l, SpvOperands *it)
{
    uint32_t mask = it->words[it->first];
    list_glslang_mask(l->out, it->kind, mask);
    if (!mask && has_more_words(it))
        text_add_char(l->out, ' ');

    const char *separator = "";
    for (SpvOperands next = *it; spirv_next_operand(&next) && spirv_category(next.kind) != SPV_CATEGORY_BIT_ENUM;) {
        *it = next;
        uint32_t word = it->words[it->first];
        bool is_id = spirv_category(it->kind) == SPV_CATEGORY_ID;
        if (is_id)
            text_printf(l->out, "%s%s", separator, captioned_id(l, word));
        else
            text_printf(l->out, "%s%u%s", separator, word, has_more_words(it) ? " " : "");
        separator = is_id ? " " : "";
    }
}

static void list_glslang_extended_number(Text *out, SpvExtendedSet set, uint32_t number)
{
    const SpvEntry *entry = spirv_extended_instruction(set, number);
    text_printf(out, " %u", number);
    if (entry)
        text_printf(out, "(%s)", spirv_name(entry));
}

/* Outside the instructions made for ids and strings, glslang prints parameters as bare words. */
static bool has_raw_parameters(const SpvInstruction *inst, const SpvOperands *it)
{
    if (it->kind == SPV_OPERAND_EXECUTION_MODE)
        return inst->opcode == SpvOpExecutionMode;
    return it->kind == SPV_OPERAND_DECORATION && it->words[it->first] != SpvDecorationBuiltIn &&
           (inst->opcode == SpvOpDecorate || inst->opcode == SpvOpMemberDecorate);
}

static void list_glslang_by_category(const GlslangLister *l, const SpvOperands *it)
{
    uint32_t word = it->words[it->first];
    switch (spirv_category(it->kind)) {
    case SPV_CATEGORY_ID: text_printf(l->out, " %s", captioned_id(l, word)); break;
    case SPV_CATEGORY_VALUE_ENUM: text_printf(l->out, " %s", spirv_glslang_enumerant(it->kind, word)); break;
    case SPV_CATEGORY_BIT_ENUM: list_glslang_mask(l->out, it->kind, word); break;
    default: list_glslang_numbers(l->out, &it->words[it->first], it->count); break;
    }
}

static void list_glslang_operands(const GlslangLister *l, const SpvInstruction *inst)
{
    for (SpvOperands it = spirv_operands_of(inst); spirv_next_operand(&it);) {
        const uint32_t *words = &it.words[it.first];
        switch (it.kind) {
        case SPV_OPERAND_LITERAL_STRING: text_printf(l->out, "  \"%s\"", spirv_operand_string(l->cx, &it)); break;
        case SPV_OPERAND_LITERAL_EXT_INST_INTEGER: list_glslang_extended_number(l->out, inst->set, *words); break;
        case SPV_OPERAND_MEMORY_ACCESS:
        case SPV_OPERAND_IMAGE_OPERANDS:
        case SPV_OPERAND_TENSOR_ADDRESSING_OPERANDS: list_glslang_access(l, &it); break;
        case SPV_OPERAND_FP_ENCODING:
        case SPV_OPERAND_PACKED_VECTOR_FORMAT:
        case SPV_OPERAND_COOPERATIVE_MATRIX_REDUCE:
        case SPV_OPERAND_TENSOR_OPERANDS: list_glslang_numbers(l->out, words, 1); break;
        default: list_glslang_by_category(l, &it); break;
        }
        if (has_raw_parameters(inst, &it)) {
            list_glslang_numbers(l->out, words + 1, it.word_count - it.first - 1);
            return;
        }
    }
}

/* Instructions with a form of their own */

static void list_glslang_image_type(const GlslangLister *l, const SpvInstruction *inst)
{
    static const char sampling[][12] = {" runtime", " sampled", " nonsampled"};
    const uint32_t *words = inst->words;
    text_printf(l->out, " %s %s%s%s%s%s format:%s", captioned_id(l, words[0]),
                spirv_glslang_enumerant(SPV_OPERAND_DIM, words[IMAGE_TYPE_DIM]),
                words[IMAGE_TYPE_DEPTH] ? " depth" : "", words[IMAGE_TYPE_ARRAYED] ? " array" : "",
                words[IMAGE_TYPE_MULTISAMPLED] ? " multi-sampled" : "",
                words[IMAGE_TYPE_SAMPLED] < COUNT_OF(sampling) ? sampling[words[IMAGE_TYPE_SAMPLED]] : "",
                spirv_glslang_enumerant(SPV_OPERAND_IMAGE_FORMAT, words[IMAGE_TYPE_FORMAT]));
    if (inst->word_count > IMAGE_TYPE_ACCESS)
        text_printf(l->out, " %s", spirv_glslang_enumerant(SPV_OPERAND_ACCESS_QUALIFIER, words[IMAGE_TYPE_ACCESS]));
}

static void start_glslang_continuation(const GlslangLister *l, bool is_first)
{
    text_add(l->out, is_first ? " \n" : "\n");
    list_glslang_margin(l, 0, 0);
    text_add(l->out, "     ");
}

static void list_glslang_switch(const GlslangLister *l, const SpvInstruction *inst)
{
    uint32_t value_words = spirv_number_words(inst->number);
    text_printf(l->out, " %s %s", captioned_id(l, inst->words[0]), captioned_id(l, inst->words[1]));
    for (uint32_t at = 2; at < inst->word_count; at += value_words + 1) {
        start_glslang_continuation(l, at == 2);
        text_add(l->out, "case");
        list_glslang_numbers(l->out, &inst->words[at], value_words);
        text_printf(l->out, ": %s", captioned_id(l, inst->words[at + value_words]));
    }
}

static void list_glslang_member_group(const GlslangLister *l, const SpvInstruction *inst)
{
    text_printf(l->out, " %s", captioned_id(l, inst->words[0]));
    for (uint32_t at = 1; at < inst->word_count; at += 2) {
        start_glslang_continuation(l, at == 1);
        text_printf(l->out, "Type %s, member %u", captioned_id(l, inst->words[at]), inst->words[at + 1]);
    }
}

/* Even the literal operands print as if they were ids. */
static void list_glslang_spec_constant_op(const GlslangLister *l, const SpvInstruction *inst)
{
    list_glslang_numbers(l->out, inst->words, 1);
    for (uint32_t at = 1; at < inst->word_count; at++)
        text_printf(l->out, " %s", captioned_id(l, inst->words[at]));
}

/* Nesting */

static void close_glslang_construct(GlslangLister *l, const SpvInstruction *inst)
{
    if (inst->opcode == SpvOpLabel && l->open_merges.count && LAST(l->open_merges) == inst->result)
        l->open_merges.count--;
}

static void open_glslang_construct(GlslangLister *l, const SpvInstruction *inst)
{
    if (inst->opcode == SpvOpSelectionMerge || inst->opcode == SpvOpLoopMerge) {
        l->pending_merge = inst->words[0];
    } else if ((inst->opcode == SpvOpBranchConditional || inst->opcode == SpvOpSwitch) && l->pending_merge) {
        PUSH(l->cx, l->open_merges, l->pending_merge);
        l->pending_merge = 0;
    }
}

/* Lines */

static void list_glslang_instruction(GlslangLister *l, const SpvInstruction *inst)
{
    close_glslang_construct(l, inst);
    /* glslang takes the two operands of this one for a type and a result. */
    bool is_all_margin = inst->opcode == SpvOpWritePackedPrimitiveIndices4x8NV;
    list_glslang_margin(l, is_all_margin ? inst->words[1] : inst->result, is_all_margin ? inst->words[0] : inst->type);
    open_glslang_construct(l, inst);

    text_add(l->out, spirv_glslang_opcode(inst->opcode));
    switch (inst->opcode) {
    case SpvOpWritePackedPrimitiveIndices4x8NV: break;
    case SpvOpTypeImage: list_glslang_image_type(l, inst); break;
    case SpvOpSwitch: list_glslang_switch(l, inst); break;
    case SpvOpGroupMemberDecorate: list_glslang_member_group(l, inst); break;
    case SpvOpSpecConstantOp: list_glslang_spec_constant_op(l, inst); break;
    case SpvOpConstantDataKHR:
    case SpvOpSpecConstantDataKHR:
        text_printf(l->out, "  \"%s\"", spirv_decode_string(l->cx, inst->words, inst->word_count));
        break;
    default: list_glslang_operands(l, inst); break;
    }
    text_add_char(l->out, '\n');
}

void spirv_list_glslang(Text *out, const SpvModule *module)
{
    GlslangLister l = {.cx = out->cx, .out = out};
    text_printf(out, "// Module Version %x\n// Generated by (magic number): %x\n// Id's are bound by %u\n\n",
                module->version, module->generator, module->bound);
    FOR_EACH (const SpvInstruction, inst, module->instructions) {
        list_glslang_instruction(&l, inst);
        learn_caption(&l, inst);
    }
}
