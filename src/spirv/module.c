#include "spirv/module.h"

#include "base/context.h"
#include "spirv/definitions.h"

enum { TYPICAL_INSTRUCTION_WORDS = 4 };

typedef struct ModuleReader {
    Context *cx;
    const uint32_t *words;
    size_t word_count;
    size_t at;             /* where the current instruction starts */
    const SpvEntry *entry; /* of its opcode */
    SpvDefinitions definitions;
    SpvModule module;
} ModuleReader;

static _Noreturn PRINTF_LIKE(2) void reject_instruction(const ModuleReader *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *problem = format_text_v(r->cx, format, arguments);
    va_end(arguments);
    const char *name = r->entry ? spirv_name(r->entry) : "the instruction";
    fatal_at(r->cx, NO_LOC, E_BINARY, "%s at word %zu %s", name, r->at, problem);
}

static uint32_t load_word(const unsigned char *bytes, bool is_big_endian)
{
    uint32_t word = 0;
    for (int i = 0; i < 4; i++)
        word = word << 8 | bytes[is_big_endian ? i : 3 - i];
    return word;
}

bool spirv_has_magic_number(const void *bytes, size_t size)
{
    return size >= 4 && (load_word(bytes, false) == SpvMagicNumber || load_word(bytes, true) == SpvMagicNumber);
}

static void load_module_words(ModuleReader *r, const unsigned char *bytes, size_t size)
{
    if (!spirv_has_magic_number(bytes, size))
        fatal_at(r->cx, NO_LOC, E_BINARY, "not a SPIR-V module: it does not start with the magic number");
    if (size % 4 != 0)
        fatal_at(r->cx, NO_LOC, E_BINARY, "the module's size, %zu bytes, is not a whole number of words", size);

    bool is_big_endian = load_word(bytes, true) == SpvMagicNumber;
    r->word_count = size / 4;
    uint32_t *words = arena_allocate(&r->cx->arena, size);
    memcpy(words, bytes, size);
    if (words[0] != SpvMagicNumber)
        for (size_t i = 0; i < r->word_count; i++)
            words[i] = load_word(bytes + 4 * i, is_big_endian);
    r->words = words;
}

static void read_module_header(ModuleReader *r)
{
    if (r->word_count < SPV_HEADER_WORDS)
        fatal_at(r->cx, NO_LOC, E_BINARY, "the module ends inside its header");
    uint32_t version = r->words[1];
    if (!spirv_is_known_version(version))
        fatal_at(r->cx, NO_LOC, E_BINARY, "the module's version, 0x%08x, is not one of SPIR-V 1.0 to 1.6", version);
    r->module = (SpvModule){.version = version, .generator = r->words[2], .bound = r->words[3], .schema = r->words[4]};
    r->module.dense_bound = (uint32_t)MIN(r->word_count, r->module.bound);
    r->definitions.by_id = dense_map_new(r->cx, r->module.dense_bound);
    r->at = SPV_HEADER_WORDS;
}

static uint32_t checked_id(const ModuleReader *r, uint32_t id)
{
    if (id == 0)
        reject_instruction(r, "has the id 0; ids start at 1");
    if (id >= r->module.bound)
        reject_instruction(r, "has the id %u, which is not below the module's bound of %u", id, r->module.bound);
    return id;
}

static uint32_t take_leading_id(const ModuleReader *r, SpvInstruction *inst, const char *role)
{
    if (inst->word_count == 0)
        reject_instruction(r, "has no %s", role);
    inst->word_count--;
    return checked_id(r, *inst->words++);
}

static void read_extended_number(const ModuleReader *r, SpvInstruction *inst, SpvOperands *it)
{
    SpvDefinition import = spirv_definition(&r->definitions, inst->words[0]);
    if (!import.is_import)
        reject_instruction(r, "takes its set from %%%u, which is not an earlier OpExtInstImport", inst->words[0]);
    inst->set = import.set;
    uint32_t number = inst->words[it->first];
    if (!spirv_pattern_follow_extended(&it->pattern, inst->set, number))
        reject_instruction(r, "has the number %u, which is no instruction of %s", number, spirv_set_name(inst->set));
}

static void check_operand_fault(const ModuleReader *r, const SpvOperands *it)
{
    if (it->fault == SPV_FAULT_UNKNOWN_VALUE)
        reject_instruction(r, "has the unknown %s %u", spirv_kind_name(it->kind), it->words[it->first]);
    if (it->fault == SPV_FAULT_MISSING && it->kind == SPV_OPERAND_LITERAL_STRING && it->first < it->word_count)
        reject_instruction(r, "has a string with no end");
    if (it->fault == SPV_FAULT_MISSING)
        reject_instruction(r, "ends before its %s operand", spirv_kind_name(it->kind));
    if (it->fault == SPV_FAULT_EXCESS)
        reject_instruction(r, "has more words than its operands take");
}

static bool is_one_string(const uint32_t *words, uint32_t count)
{
    uint32_t at = 0;
    while (at < count && !spirv_word_ends_string(words[at]))
        at++;
    return at + 1 == count;
}

static bool is_plain_decoration(const uint32_t *words, uint32_t count)
{
    const SpvEntry *entry = count ? spirv_enumerant(SPV_OPERAND_DECORATION, words[0]) : NULL;
    if (!entry)
        return false;
    const SpvRule *rules = spirv_rules(entry);
    if (rules[0].kind == SPV_OPERAND_NONE)
        return count == 1;
    return count == 2 && rules[0].kind == SPV_OPERAND_LITERAL_INTEGER && rules[1].kind == SPV_OPERAND_NONE;
}

/* Names and decorations are a third of a typical module, and nearly all are sound in these ways. */
static bool is_plain_annotation(const SpvInstruction *inst)
{
    bool is_name = inst->opcode == SpvOpName || inst->opcode == SpvOpMemberName;
    if (!is_name && inst->opcode != SpvOpDecorate && inst->opcode != SpvOpMemberDecorate)
        return false;
    uint32_t target = inst->opcode == SpvOpName || inst->opcode == SpvOpDecorate ? 1 : 2;
    if (inst->word_count < target)
        return false;
    return (is_name ? is_one_string : is_plain_decoration)(inst->words + target, inst->word_count - target);
}

static void read_instruction_operands(const ModuleReader *r, SpvInstruction *inst)
{
    const SpvShape *shape = spirv_shape(inst->opcode, inst->word_count);
    if (shape && !shape->needs_walk && inst->word_count >= shape->least) {
        for (uint32_t i = 0; i < inst->word_count; i++)
            if (!((uint32_t)shape->literals >> MIN(i, 31U) & 1))
                checked_id(r, inst->words[i]);
        return;
    }

    inst->is_plain_annotation = is_plain_annotation(inst);
    if (inst->is_plain_annotation) {
        checked_id(r, inst->words[0]);
        return;
    }

    inst->number = spirv_literal_type(&r->definitions, inst);
    if (inst->opcode == SpvOpConstant && inst->word_count == 1 && inst->number.form != SPV_NOT_A_NUMBER &&
        inst->number.width <= 32)
        return;
    SpvOperands it = spirv_operands_of(inst);
    while (spirv_next_operand(&it)) {
        if (spirv_category(it.kind) == SPV_CATEGORY_ID)
            checked_id(r, inst->words[it.first]);
        else if (it.kind == SPV_OPERAND_LITERAL_EXT_INST_INTEGER)
            read_extended_number(r, inst, &it);
        else if (it.kind == SPV_OPERAND_LITERAL_CONTEXT_DEPENDENT_NUMBER && inst->number.form == SPV_NOT_A_NUMBER)
            reject_instruction(r, "has a literal, but no earlier numeric type that suits it");
    }
    check_operand_fault(r, &it);
}

static void read_instruction(ModuleReader *r)
{
    uint32_t opcode = r->words[r->at] & SpvOpCodeMask;
    uint32_t length = r->words[r->at] >> SpvWordCountShift;
    const SpvEntry *entry = spirv_instruction(opcode);
    r->entry = entry;
    if (!entry)
        reject_instruction(r, "has the unknown opcode %u", opcode);
    if (length == 0)
        reject_instruction(r, "has a word count of 0");
    if (length > r->word_count - r->at)
        reject_instruction(r, "runs past the end of the module");

    SpvInstruction inst = {.opcode = (SpvOp)opcode, .words = &r->words[r->at + 1], .word_count = length - 1};
    if (entry->has_type)
        inst.type = take_leading_id(r, &inst, "result type");
    if (entry->has_result)
        inst.result = take_leading_id(r, &inst, "result id");
    read_instruction_operands(r, &inst);
    if (spirv_definition(&r->definitions, inst.result).is_defined)
        reject_instruction(r, "defines %%%u a second time", inst.result);
    if (inst.result)
        spirv_define(r->cx, &r->definitions, &inst);
    PUSH(r->cx, r->module.instructions, inst);
    r->at += length;
}

SpvModule spirv_read_module(Context *cx, const void *bytes, size_t size)
{
    ModuleReader r = {.cx = cx};
    load_module_words(&r, bytes, size);
    read_module_header(&r);
    RESERVE(cx, r.module.instructions, r.word_count / TYPICAL_INSTRUCTION_WORDS);
    while (r.at < r.word_count)
        read_instruction(&r);
    return r.module;
}
