/* Goes through a binary, and reads all but its functions and statements. */
#include "base/bounds.h"
#include "ssa/finish.h"
#include "ssa/read/reader.h"
#include "ssa/verify/verify.h"

_Noreturn void reader_reject(const Reader *r, const SpvInstruction *inst, const char *problem)
{
    const char *name = spirv_name(spirv_instruction(inst->opcode));
    if (inst->result)
        name = format_text(r->cx, "%s %%%u", name, inst->result);
    fatal_at(r->cx, NO_LOC, E_BINARY, "the module is not valid: %s %s", name, problem);
}

Id reader_id(const Reader *r, const SpvInstruction *user, uint32_t number)
{
    Id id = dense_map_get(&r->ids, number).number;
    if (!id)
        reader_reject(r, user, format_text(r->cx, "uses %%%u, which has not been defined", number));
    return id;
}

static inline Id kept_id(const Reader *r, const SpvInstruction *user, uint32_t number)
{
    Id id = reader_id(r, user, number);
    if (id == LEFT_OUT)
        reader_reject(r, user, format_text(r->cx, "uses %%%u, which has no meaning in a shader", number));
    return id;
}

static void copy_to_scratch(Reader *r, const SpvInstruction *inst)
{
    r->scratch.count = 0;
    RESERVE(r->cx, r->scratch, inst->word_count);
    uint32_t *copy = r->scratch.items;
    for (size_t i = 0, count = inst->word_count; i < count; i++)
        copy[i] = inst->words[i];
    r->scratch.count = inst->word_count;
}

void reader_translate_masked(Reader *r, const SpvInstruction *inst, uint32_t literals)
{
    copy_to_scratch(r, inst);
    for (uint32_t i = 0; i < inst->word_count; i++)
        if (!ssa_is_literal(literals, i))
            r->scratch.items[i] = kept_id(r, inst, inst->words[i]);
}

void reader_translate(Reader *r, const SpvInstruction *inst)
{
    const SpvShape *shape = spirv_shape(inst->opcode, inst->word_count);
    if (shape || inst->opcode == SpvOpConstant) {
        reader_translate_masked(r, inst, shape ? (uint32_t)shape->literals : UINT32_MAX);
        return;
    }
    copy_to_scratch(r, inst);
    SpvOperands walk = spirv_operands_of(inst);
    for (uint32_t number = ssa_next_id(&walk); number; number = ssa_next_id(&walk))
        r->scratch.items[walk.first] = kept_id(r, inst, number);
}

static inline void number_new_ids(Reader *r)
{
    while (r->numbers.count < r->module->insts.count)
        PUSH(r->cx, r->numbers, r->latest_number);
}

Id reader_new(Reader *r, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    Id id = ssa_new(r->module, op, type, operands, count);
    number_new_ids(r);
    return id;
}

static void define_number(Reader *r, uint32_t number, Id id)
{
    dense_map_at(r->cx, &r->ids, number)->number = id;
    number_new_ids(r);
}

/* Globals */

/* The pointer type gets its id now, and its pointee when it is declared. */
static void read_forward_pointer(Reader *r, const SpvInstruction *inst)
{
    if (dense_map_get(&r->ids, inst->words[0]).number)
        reader_reject(r, inst, "names a type that has been declared already");
    Id pointer = reader_new(r, SpvOpTypePointer, NO_ID, WORDS(inst->words[1], NO_ID));
    r->numbers.items[pointer] = inst->words[0];
    define_number(r, inst->words[0], pointer);
    ssa_append(r->module, &r->module->globals, reader_new(r, inst->opcode, NO_ID, WORDS(pointer, inst->words[1])));
}

static void complete_forward_pointer(Reader *r, const SpvInstruction *inst, Id pointer)
{
    if (inst->opcode != SpvOpTypePointer || inst->words[0] != ssa_operands(r->module, pointer)[0])
        reader_reject(r, inst, "is not the pointer type that OpTypeForwardPointer announced");
    ssa_set_operands(r->module, pointer, r->scratch.items, r->scratch.count);
    ssa_append(r->module, &r->module->globals, pointer);
}

/* Structures that look alike are different types, and so is whatever has decorations of its own, if it may be. */
static bool is_shared_with_equals(const Reader *r, const SpvInstruction *inst)
{
    switch (inst->opcode) {
    case SpvOpTypeStruct:
    case SpvOpVariable:
    case SpvOpUntypedVariableKHR:
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
    case SpvOpSpecConstant: return false;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: return !dense_map_get(&r->decorated, inst->result).pointer;
    default: return !inst->type || !dense_map_get(&r->decorated, inst->result).pointer;
    }
}

static void read_global(Reader *r, const SpvInstruction *inst)
{
    Id type = inst->type ? kept_id(r, inst, inst->type) : NO_ID;
    reader_translate(r, inst);
    Id announced = dense_map_get(&r->ids, inst->result).number;
    if (announced)
        complete_forward_pointer(r, inst, announced);
    else if (is_shared_with_equals(r, inst))
        define_number(r, inst->result, ssa_intern(r->module, inst->opcode, type, r->scratch.items, r->scratch.count));
    else
        define_number(r, inst->result,
                      ssa_add_global(r->module, inst->opcode, type, r->scratch.items, r->scratch.count));
}

/* Sets of extended instructions */

/* No pass could keep the others up to date. */
static bool is_kept_set(const char *name)
{
    SpvExtendedSet set = spirv_set_named(name);
    return set != SPV_SET_UNKNOWN && set != SPV_SET_DEBUG_INFO;
}

static void read_import(Reader *r, const SpvInstruction *inst)
{
    const char *name = spirv_decode_string(r->cx, inst->words, inst->word_count);
    if (is_kept_set(name)) {
        define_number(r, inst->result, ssa_import_named(r->module, name));
        return;
    }
    if (!starts_with(name, "NonSemantic.") && strcmp(name, "OpenCL.DebugInfo.100") != 0)
        reader_reject(r, inst, "names a set of instructions that is not for shaders");
    r->has_lost_debug_info = true;
    define_number(r, inst->result, LEFT_OUT);
}

static bool is_of_set_left_out(const Reader *r, const SpvInstruction *inst)
{
    bool is_extended = inst->opcode == SpvOpExtInst || inst->opcode == SpvOpExtInstWithForwardRefsKHR;
    return is_extended && reader_id(r, inst, inst->words[0]) == LEFT_OUT;
}

/* The whole */

static void read_memory_model(Reader *r, const SpvInstruction *inst)
{
    if (r->has_memory_model)
        reader_reject(r, inst, "appears twice");
    r->has_memory_model = true;
    r->module->addressing = (SpvAddressingModel)inst->words[0];
    r->module->memory_model = (SpvMemoryModel)inst->words[1];
}

static void read_outside_functions(Reader *r, const SpvInstruction *inst)
{
    Module *module = r->module;
    switch (inst->opcode) {
    case SpvOpCapability: PUSH(r->cx, module->capabilities, inst->words[0]); break;
    case SpvOpExtension:
        PUSH(r->cx, module->extensions, spirv_decode_string(r->cx, inst->words, inst->word_count));
        break;
    case SpvOpExtInstImport: read_import(r, inst); break;
    case SpvOpMemoryModel: read_memory_model(r, inst); break;
    case SpvOpString:
        define_number(
            r, inst->result,
            ssa_append(module, &module->strings, reader_new(r, SpvOpString, NO_ID, inst->words, inst->word_count)));
        break;
    case SpvOpDecorationGroup: define_number(r, inst->result, LEFT_OUT); break;
    case SpvOpTypeForwardPointer: read_forward_pointer(r, inst); break;
    case SpvOpVariable:
    case SpvOpUntypedVariableKHR: read_global(r, inst); break;
    default:
        if (ssa_declares_constant(inst->opcode) || ssa_declares_type(inst->opcode))
            read_global(r, inst);
        else if (!reader_is_statement(inst->opcode))
            reader_reject(r, inst, "is outside any function");
        break;
    }
}

static void read_into_ssa(Reader *r, const SpvInstruction *inst)
{
    if (inst->result)
        r->latest_number = inst->result;
    bool is_forward_pointer = inst->opcode == SpvOpTypePointer && !r->function;
    if (inst->result && !is_forward_pointer && dense_map_get(&r->ids, inst->result).number)
        reader_reject(r, inst, "is not the pointer type that OpTypeForwardPointer announced");

    if (inst->opcode == SpvOpLine)
        r->module->loc = r->options.strips_debug_info ? NO_LOC : POP(r->lines);
    else if (inst->opcode == SpvOpNoLine)
        r->module->loc = NO_LOC;
    else if (is_of_set_left_out(r, inst))
        define_number(r, inst->result, LEFT_OUT);
    else if (inst->opcode == SpvOpUndef)
        read_global(r, inst);
    else if (r->function || inst->opcode == SpvOpFunction)
        reader_add_to_function(r, inst);
    else
        read_outside_functions(r, inst);
}

static void check_completeness(const Reader *r)
{
    if (r->function)
        fatal_at(r->cx, NO_LOC, E_BINARY, "the module ends inside a function");
    if (!r->has_memory_model)
        fatal_at(r->cx, NO_LOC, E_BINARY, "the module is not valid: it has no OpMemoryModel");
    FOR_EACH_INST (r->module, id, r->module->globals) {
        Id announced = ssa_op(r->module, id) == SpvOpTypeForwardPointer ? ssa_operands(r->module, id)[0] : NO_ID;
        if (announced && !ssa_operands(r->module, announced)[1])
            fatal_at(r->cx, NO_LOC, E_BINARY, "the module is not valid: it never declares the pointer type %%%u",
                     r->numbers.items[announced]);
    }
}

Module *ssa_read(Context *cx, const void *bytes, size_t size, ReadOptions options)
{
    Reader r = {.cx = cx, .binary = spirv_read_module(cx, bytes, size), .options = options};
    r.module = ssa_new_module(cx, r.binary.version, r.binary.instructions.count);
    r.module->was_read = true;
    r.ids = dense_map_new(cx, r.binary.dense_bound);
    r.decorated = dense_map_new(cx, r.binary.dense_bound);
    RESERVE(cx, r.numbers, r.binary.instructions.count);
    reader_find_decorated(&r);
    if (!options.strips_debug_info)
        reader_find_lines(&r);
    FOR_EACH (const SpvInstruction, inst, r.binary.instructions)
        if (!inst->is_plain_annotation || r.function)
            read_into_ssa(&r, inst);
    r.module->loc = NO_LOC;
    check_completeness(&r);

    FOR_EACH (SsaFunction *, function, r.module->functions)
        reader_finish_function(&r, *function);
    reader_read_statements(&r);
    ssa_verify(r.module, (VerifyOptions){.is_for_vulkan = options.is_for_vulkan, .numbers = r.numbers});
    ssa_check_capabilities(r.module);

    if (r.has_lost_debug_info && !options.strips_debug_info)
        warning_at(cx, NO_LOC, E_UNSUPPORTED,
                   "the module's non-semantic debug information is dropped; only its names, sources and OpLine stay");
    return r.module;
}
