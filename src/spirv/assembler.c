/* A function here that returns false has reported an error, and assembly resumes at the next instruction. */
#include "spirv/assembler.h"

#include "base/context.h"
#include "spirv/assembly_lexer.h"
#include "spirv/definitions.h"

/* spry has no number in Khronos's registry of tools. */
enum { UNREGISTERED_GENERATOR = 0 };
enum { HEADER_BOUND_WORD = 3, QUOTED_TOKEN_LIMIT = 60 };

typedef struct Assembler {
    Context *cx;
    SpvLexer lexer;
    Words words;
    Map ids; /* from a Name to its number */
    SpvDefinitions definitions;

    const SpvEntry *entry; /* of the current instruction */
    uint32_t start;        /* where its words begin */
    SpvPattern pattern;
    bool is_raw; /* an immediate has come, so the grammar no longer says what follows */
} Assembler;

/* Tokens */

static bool is_opcode_token(SpvToken token)
{
    return starts_with(token.text, "Op") && token.text[2] >= 'A' && token.text[2] <= 'Z';
}

static bool at_assignment(const Assembler *a)
{
    return a->lexer.token.text[0] == '%' && strcmp(a->lexer.following.text, "=") == 0;
}

static bool at_instruction_end(const Assembler *a)
{
    return a->lexer.token.length == 0 || is_opcode_token(a->lexer.token) || at_assignment(a);
}

static bool report_unexpected(const Assembler *a, SpvToken token, const char *expected)
{
    int shown = (int)MIN(strcspn(token.text, "\r\n"), (size_t)QUOTED_TOKEN_LIMIT);
    if (token.length)
        error_at(a->cx, token.loc, E_SYNTAX, "expected %s, found '%.*s'", expected, shown, token.text);
    else
        error_at(a->cx, token.loc, E_SYNTAX, "expected %s, found the end of the text", expected);
    return false;
}

static bool expect_assembly_mark(Assembler *a, char mark)
{
    if (a->lexer.token.text[0] != mark)
        return report_unexpected(a, a->lexer.token, format_text(a->cx, "'%c'", mark));
    spirv_take_token(&a->lexer);
    return true;
}

/* Operands */

static bool emit_assembled_word(Assembler *a, uint32_t word)
{
    PUSH(a->cx, a->words, word);
    return true;
}

/* What has been assembled of the current instruction. It holds until the next word is emitted. */
static SpvInstruction instruction_so_far(const Assembler *a)
{
    const uint32_t *words = &a->words.items[a->start + 1];
    SpvInstruction inst = {.opcode = (SpvOp)a->entry->value};
    if (a->entry->has_type)
        inst.type = *words++;
    if (a->entry->has_result)
        inst.result = *words++;
    inst.words = words;
    inst.word_count = (uint32_t)(a->words.items + a->words.count - words);
    return inst;
}

/* Ids are numbered in the order of their first word in the module, even those that are named by a number. */
static bool assemble_id(Assembler *a, SpvToken token)
{
    uint32_t length = 1;
    while (token.text[0] == '%' && is_word_character(token.text[length]))
        length++;
    if (length == 1 || length != token.length)
        return report_unexpected(a, token, "an id such as %name");

    MapValue *id = map_at(a->cx, &a->ids, (uintptr_t)name_intern(a->cx, token.text, token.length));
    if (!id->number)
        id->number = a->ids.count;
    return emit_assembled_word(a, id->number);
}

static bool read_assembly_number(const Assembler *a, SpvToken token, SpvNumberType type, uint64_t *bits)
{
    SpvNumberFault fault = spirv_parse_number(a->cx, type, token.text, bits);
    if (fault == SPV_NUMBER_MALFORMED)
        return report_unexpected(a, token, type.form == SPV_FLOAT ? "a number" : "an integer");
    if (fault == SPV_NUMBER_OUT_OF_RANGE) {
        const char *form = "an unsigned integer";
        if (type.form == SPV_FLOAT)
            form = "a float";
        else if (type.form == SPV_SIGNED)
            form = "a signed integer";
        error_at(a->cx, token.loc, E_RANGE, "%s does not fit in %s of %d bits", token.text, form, type.width);
    }
    return fault == SPV_NUMBER_OK;
}

static bool assemble_number(Assembler *a, SpvToken token, SpvNumberType type)
{
    uint64_t bits = 0;
    if (!read_assembly_number(a, token, type, &bits))
        return false;
    for (uint32_t i = 0; i < spirv_number_words(type); i++)
        emit_assembled_word(a, (uint32_t)(bits >> 32 * i));
    return true;
}

static bool assemble_unsigned(Assembler *a, SpvToken token)
{
    return assemble_number(a, token, spirv_integer_type(32, false));
}

static bool assemble_typed_number(Assembler *a, SpvToken token)
{
    SpvInstruction inst = instruction_so_far(a);
    SpvNumberType type = spirv_literal_type(&a->definitions, &inst);
    if (type.form != SPV_NOT_A_NUMBER)
        return assemble_number(a, token, type);
    /* After an error, the definition may be the one that failed. */
    if (!has_errors(a->cx))
        error_at(a->cx, token.loc, E_TYPE, "this literal needs %s",
                 inst.opcode == SpvOpSwitch ? "a selector that is an earlier integer value"
                                            : "a result type that is an earlier integer or float type");
    return false;
}

static bool assemble_string(Assembler *a, SpvToken token)
{
    const char *string = spirv_unquote(a->cx, token);
    if (!string)
        return report_unexpected(a, token, "a string between double quotes");
    spirv_encode_string(a->cx, &a->words, string);
    return true;
}

/* One name, or for a mask several that are joined by '|'. */
static bool assemble_enumerant(Assembler *a, SpvToken token, SpvOperandKind kind)
{
    const char *separators = spirv_category(kind) == SPV_CATEGORY_BIT_ENUM ? "|" : "";
    uint32_t value = 0;
    for (uint32_t at = 0; at <= token.length;) {
        const char *name = token.text + at;
        uint32_t length = (uint32_t)strcspn(name, separators);
        const SpvEntry *enumerant = spirv_enumerant_named(kind, name, length);
        if (!enumerant) {
            error_at(a->cx, token.loc + at, E_UNDECLARED, "unknown %s '%.*s'", spirv_kind_name(kind),
                     (int)MIN(length, (uint32_t)QUOTED_TOKEN_LIMIT), name);
            return false;
        }
        value |= enumerant->value;
        at += length + 1;
    }
    spirv_pattern_follow(&a->pattern, kind, value);
    return emit_assembled_word(a, value);
}

static bool assemble_extended_number(Assembler *a, SpvToken token)
{
    SpvDefinition import = spirv_definition(&a->definitions, LAST(a->words));
    if (!import.is_import) {
        if (!has_errors(a->cx))
            error_at(a->cx, token.loc, E_UNDECLARED, "this instruction's set is not an earlier OpExtInstImport");
        return false;
    }
    const SpvEntry *named = spirv_extended_instruction_named(import.set, token.text, token.length);
    bool is_number = is_digit(token.text[0]);
    if (named)
        emit_assembled_word(a, named->value);
    else if (is_number && !assemble_unsigned(a, token))
        return false;
    if ((named || is_number) && spirv_pattern_follow_extended(&a->pattern, import.set, LAST(a->words)))
        return true;
    return report_unexpected(a, token,
                             import.set ? format_text(a->cx, "an instruction of %s", spirv_set_name(import.set))
                                        : "the number of an instruction");
}

static bool assemble_inner_opcode(Assembler *a, SpvToken token)
{
    const char *name = format_text(a->cx, "Op%s", token.text);
    const SpvEntry *inner = spirv_instruction_named(name, strlen(name));
    if (!inner || !spirv_pattern_follow(&a->pattern, SPV_OPERAND_LITERAL_SPEC_CONSTANT_OP_INTEGER, inner->value))
        return report_unexpected(a, token, "an operation such as IAdd");
    return emit_assembled_word(a, inner->value);
}

/* immediate: "!" integer */
static bool assemble_immediate(Assembler *a, SpvToken token)
{
    a->is_raw = true;
    return assemble_unsigned(a, (SpvToken){token.text + 1, token.length - 1, token.loc + 1});
}

/* With no grammar to go by, the spelling decides what an operand is, and a number takes one word. */
static bool assemble_raw_operand(Assembler *a, SpvToken token)
{
    switch (token.text[0]) {
    case '!': return assemble_immediate(a, token);
    case '%': return assemble_id(a, token);
    case '"': return assemble_string(a, token);
    default: break;
    }
    bool is_float = strchr(token.text, '.') != NULL;
    return assemble_number(a, token,
                           is_float ? spirv_float_type(32, NULL) : spirv_integer_type(32, *token.text == '-'));
}

static bool assemble_raw_operands(Assembler *a)
{
    while (!at_instruction_end(a))
        if (!assemble_raw_operand(a, spirv_take_token(&a->lexer)))
            return false;
    return true;
}

static bool assemble_operand(Assembler *a, SpvOperandKind kind)
{
    SpvToken token = spirv_take_token(&a->lexer);
    if (token.text[0] == '!')
        return assemble_immediate(a, token);
    switch (kind) {
    case SPV_OPERAND_LITERAL_INTEGER: return assemble_unsigned(a, token);
    case SPV_OPERAND_LITERAL_FLOAT: return assemble_number(a, token, spirv_float_type(32, NULL));
    case SPV_OPERAND_LITERAL_STRING: return assemble_string(a, token);
    case SPV_OPERAND_LITERAL_CONTEXT_DEPENDENT_NUMBER: return assemble_typed_number(a, token);
    case SPV_OPERAND_LITERAL_EXT_INST_INTEGER: return assemble_extended_number(a, token);
    case SPV_OPERAND_LITERAL_SPEC_CONSTANT_OP_INTEGER: return assemble_inner_opcode(a, token);
    default:
        return spirv_category(kind) == SPV_CATEGORY_ID ? assemble_id(a, token) : assemble_enumerant(a, token, kind);
    }
}

/* Instructions */

static bool report_missing_operand(const Assembler *a, SpvToken opcode, SpvOperandKind kind)
{
    error_at(a->cx, opcode.loc, E_SYNTAX, "%s lacks an operand of kind %s", opcode.text, spirv_kind_name(kind));
    return false;
}

static bool assemble_operands(Assembler *a, SpvToken opcode)
{
    while (!a->is_raw) {
        SpvRule rule = spirv_pattern_next(&a->pattern);
        SpvOperandKind kind = (SpvOperandKind)rule.kind;
        if (kind == SPV_OPERAND_NONE || at_instruction_end(a))
            return rule.quantifier != SPV_ONE || report_missing_operand(a, opcode, kind);
        if (!assemble_operand(a, kind))
            return false;
    }
    return assemble_raw_operands(a);
}

static bool assemble_result(Assembler *a, SpvToken result, SpvToken opcode)
{
    if (a->entry->has_result != (result.length != 0)) {
        error_at(a->cx, opcode.loc, E_SYNTAX,
                 result.length ? "%s has no result to name" : "%s needs '%%name =' before it", opcode.text);
        return false;
    }
    if (a->entry->has_type) {
        if (at_instruction_end(a))
            return report_missing_operand(a, opcode, SPV_OPERAND_ID_RESULT_TYPE);
        if (!assemble_operand(a, SPV_OPERAND_ID_RESULT_TYPE))
            return false;
    }
    return !result.length || assemble_id(a, result);
}

static void finish_assembled_instruction(Assembler *a, SpvToken result, SpvToken opcode)
{
    uint32_t length = a->words.count - a->start;
    if (length > SPV_MAX_INSTRUCTION_WORDS)
        error_at(a->cx, opcode.loc, E_LIMIT, "%s takes %u words; the limit is %d", opcode.text, length,
                 SPV_MAX_INSTRUCTION_WORDS);
    a->words.items[a->start] |= length << SpvWordCountShift;

    SpvInstruction inst = instruction_so_far(a);
    /* Not an error, since tests of other tools are written as invalid modules. */
    if (spirv_definition(&a->definitions, inst.result).is_defined)
        warning_at(a->cx, result.loc, E_DECLARATION, "%s is defined a second time", result.text);
    if (inst.result)
        spirv_define(a->cx, &a->definitions, &inst);
}

static bool read_half_word(Assembler *a, uint64_t *value)
{
    return read_assembly_number(a, spirv_take_token(&a->lexer), spirv_integer_type(16, false), value);
}

/* unknown_instruction: "OpUnknown" "(" opcode "," word_count ")" raw_operand* */
static bool assemble_unknown_instruction(Assembler *a)
{
    uint64_t opcode = 0;
    uint64_t length = 0;
    return expect_assembly_mark(a, '(') && read_half_word(a, &opcode) && expect_assembly_mark(a, ',') &&
           read_half_word(a, &length) && expect_assembly_mark(a, ')') &&
           emit_assembled_word(a, (uint32_t)(length << SpvWordCountShift | opcode)) && assemble_raw_operands(a);
}

/* instruction: (id "=")? opcode operand* | immediate raw_operand* | unknown_instruction */
static bool assemble_instruction(Assembler *a)
{
    if (a->lexer.token.text[0] == '!')
        return assemble_raw_operands(a);
    SpvToken result = {.text = ""};
    if (at_assignment(a)) {
        result = spirv_take_token(&a->lexer);
        spirv_take_token(&a->lexer);
    }
    SpvToken opcode = spirv_take_token(&a->lexer);
    if (!is_opcode_token(opcode))
        return report_unexpected(a, opcode, result.length ? "an opcode" : "an instruction");
    if (!result.length && strcmp(opcode.text, "OpUnknown") == 0)
        return assemble_unknown_instruction(a);

    a->entry = spirv_instruction_named(opcode.text, opcode.length);
    if (!a->entry) {
        error_at(a->cx, opcode.loc, E_UNDECLARED, "unknown opcode '%.*s'", QUOTED_TOKEN_LIMIT, opcode.text);
        return false;
    }
    a->start = a->words.count;
    a->pattern = spirv_pattern(a->entry);
    a->is_raw = false;
    emit_assembled_word(a, a->entry->value);
    if (!assemble_result(a, result, opcode) || !assemble_operands(a, opcode))
        return false;
    finish_assembled_instruction(a, result, opcode);
    return true;
}

Words spirv_assemble(Context *cx, const spry_source *input, uint32_t version)
{
    Assembler a = {.cx = cx, .lexer = spirv_lexer(cx, input)};
    if (!version)
        version = a.lexer.version ? a.lexer.version : SPRY_SPIRV_1_6;
    const uint32_t header[SPV_HEADER_WORDS] = {SpvMagicNumber, version, UNREGISTERED_GENERATOR};
    for (uint32_t i = 0; i < SPV_HEADER_WORDS; i++)
        emit_assembled_word(&a, header[i]);

    while (a.lexer.token.length) {
        if (assemble_instruction(&a))
            continue;
        while (!at_instruction_end(&a))
            spirv_take_token(&a.lexer);
    }
    a.words.items[HEADER_BOUND_WORD] = a.ids.count + 1;
    return a.words;
}
