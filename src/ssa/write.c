/* Writes the binary, straight into the memory that the caller gets. */
#include "ssa/passes.h"

/* No tool number is registered for spry, and 0 is the one that may be used without. */
enum { GENERATOR = 0 };

static const struct {
    InstFlag flag;
    SpvDecoration decoration;
} flag_decorations[] = {
    {INST_RELAXED, SpvDecorationRelaxedPrecision},
    {INST_NO_CONTRACTION, SpvDecorationNoContraction},
    {INST_NON_UNIFORM, SpvDecorationNonUniform},
};

static void put_statement(Context *cx, Words *out, SpvOp op, const uint32_t *operands, uint32_t count)
{
    PUSH(cx, *out, (count + 1) << SpvWordCountShift | op);
    for (uint32_t i = 0; i < count; i++)
        PUSH(cx, *out, operands[i]);
}

static void finish_statement(Context *cx, Words *out, uint32_t start)
{
    uint32_t count = out->count - start;
    if (count > SPV_MAX_INSTRUCTION_WORDS)
        fatal_at(cx, NO_LOC, E_LIMIT, "an entry point has more variables than one SPIR-V instruction can list");
    out->items[start] = count << SpvWordCountShift | (out->items[start] & SpvOpCodeMask);
}

static inline uint32_t *put_inst(const Module *module, Id id, uint32_t *out)
{
    const Inst *inst = ssa_inst(module, id);
    uint32_t *start = out++;
    const uint32_t *operands = ssa_operands(module, id);
    uint32_t count = inst->count;
    if (inst->type) {
        *out++ = inst->type;
        *out++ = id;
    } else if (spirv_instruction(inst->op) && spirv_instruction(inst->op)->has_result) {
        *out++ = id;
    }
    for (uint32_t i = 0; i < count; i++)
        *out++ = operands[i];
    *start = (uint32_t)(out - start) << SpvWordCountShift | inst->op;
    return out;
}

static uint32_t *put_insts(const Module *module, Id first, uint32_t *out)
{
    for (Id id = first; id; id = ssa_inst(module, id)->next)
        out = put_inst(module, id, out);
    return out;
}

static uint32_t *put_words(const Words *words, uint32_t *out)
{
    if (words->count)
        memcpy(out, words->items, words->count * sizeof *out);
    return out + words->count;
}

static uint32_t *put_function(const Module *module, const SsaFunction *function, uint32_t *out)
{
    out = put_inst(module, function->id, out);
    out = put_insts(module, function->parameters.first, out);
    out = put_inst(module, function->body.first, out);
    out = put_insts(module, function->variables.first, out);
    out = put_insts(module, ssa_inst(module, function->body.first)->next, out);
    *out++ = 1U << SpvWordCountShift | SpvOpFunctionEnd;
    return out;
}

/* The header, the capabilities and the extensions. */
static Words opening_words(const Module *module)
{
    Context *cx = module->cx;
    Words out = {0};
    const uint32_t header[SPV_HEADER_WORDS] = {SpvMagicNumber, module->version, GENERATOR, module->insts.count};
    RESERVE(cx, out, 32);
    for (uint32_t i = 0; i < SPV_HEADER_WORDS; i++)
        PUSH(cx, out, header[i]);
    FOR_EACH (const uint32_t, capability, module->capabilities)
        put_statement(cx, &out, SpvOpCapability, capability, 1);
    FOR_EACH (const char *, extension, module->extensions) {
        uint32_t start = out.count;
        put_statement(cx, &out, SpvOpExtension, NULL, 0);
        ssa_encode_string(cx, &out, *extension);
        finish_statement(cx, &out, start);
    }
    return out;
}

/* The memory model and the entry points. */
static Words entry_words(const Module *module)
{
    Context *cx = module->cx;
    Words out = {0};
    RESERVE(cx, out, 32);
    put_statement(cx, &out, SpvOpMemoryModel, WORDS(module->addressing, module->memory_model));
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points) {
        uint32_t start = out.count;
        put_statement(cx, &out, SpvOpEntryPoint, WORDS(entry->model, entry->function));
        ssa_encode_string(cx, &out, entry->name);
        FOR_EACH (const Id, variable, entry->interface)
            PUSH(cx, out, *variable);
        finish_statement(cx, &out, start);
    }
    return out;
}

static Words flag_words(const Module *module)
{
    Words out = {0};
    for (uint32_t i = 0; i < COUNT_OF(flag_decorations); i++)
        for (Id id = 1; (module->flags_in_use & flag_decorations[i].flag) && id < module->insts.count; id++)
            if (ssa_inst(module, id)->flags & flag_decorations[i].flag)
                put_statement(module->cx, &out, SpvOpDecorate, WORDS(id, flag_decorations[i].decoration));
    return out;
}

static size_t words_in_list(const Module *module, Id first)
{
    size_t count = 0;
    for (Id id = first; id; id = ssa_inst(module, id)->next) {
        const Inst *inst = ssa_inst(module, id);
        const SpvEntry *entry = spirv_instruction(inst->op);
        count += entry ? 1U + entry->has_type + entry->has_result + inst->count : 0;
    }
    return count;
}

size_t ssa_word_count(const Module *module)
{
    size_t count = flag_words(module).count + words_in_list(module, module->imports.first) +
                   words_in_list(module, module->strings.first) + words_in_list(module, module->globals.first);
    for (Section section = 0; section < SECTION_COUNT; section++)
        count += module->sections[section].count;
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        count += entry->interface.count;
    FOR_EACH (SsaFunction *, function, module->functions)
        count += words_in_list(module, (*function)->id) + words_in_list(module, (*function)->parameters.first) +
                 words_in_list(module, (*function)->variables.first) + words_in_list(module, (*function)->body.first) +
                 1;
    return count;
}

const uint32_t *ssa_write(const Module *module, size_t *word_count)
{
    Words opening = opening_words(module);
    Words entries = entry_words(module);
    Words flags = flag_words(module);

    /* At most three words an instruction besides its operands. */
    size_t room = (size_t)opening.count + entries.count + flags.count + module->functions.count +
                  3 * (size_t)module->insts.count + module->operands.count;
    for (Section section = 0; section < SECTION_COUNT; section++)
        room += module->sections[section].count;
    uint32_t *words = arena_allocate(&module->cx->result_arena, room * sizeof *words);

    uint32_t *out = put_words(&opening, words);
    out = put_insts(module, module->imports.first, out);
    out = put_words(&entries, out);
    out = put_words(&module->sections[SECTION_MODES], out);
    out = put_insts(module, module->strings.first, out);
    for (Section section = SECTION_SOURCE; section < SECTION_COUNT; section++)
        out = put_words(&module->sections[section], out);
    out = put_words(&flags, out);
    out = put_insts(module, module->globals.first, out);
    FOR_EACH (SsaFunction *, function, module->functions)
        out = put_function(module, *function, out);
    *word_count = (size_t)(out - words);
    return words;
}
