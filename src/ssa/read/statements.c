/* Reads entry points, execution modes, sources, names and decorations. Groups of decorations are spelt out. */
#include "ssa/read/reader.h"

/* A decoration of a group. */
typedef struct Grouped {
    const SpvInstruction *decoration;
    const struct Grouped *next;
} Grouped;

/* A few words of groups could otherwise ask for gigabytes. */
enum { MOST_DECORATION_WORDS = 1 << 24 };

static bool is_decoration(SpvOp op)
{
    return op == SpvOpDecorate || op == SpvOpDecorateId || op == SpvOpDecorateString || op == SpvOpMemberDecorate ||
           op == SpvOpMemberDecorateString || op == SpvOpMemberDecorateIdEXT;
}

bool reader_is_statement(SpvOp op)
{
    switch (op) {
    case SpvOpEntryPoint:
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
    case SpvOpModuleProcessed:
    case SpvOpName:
    case SpvOpMemberName:
    case SpvOpGroupDecorate:
    case SpvOpGroupMemberDecorate: return true;
    default: return is_decoration(op);
    }
}

static void note_decorated(Reader *r, uint32_t number, const SpvInstruction *inst)
{
    MapValue *list = dense_map_at(r->cx, &r->decorated, number);
    Grouped *first = arena_allocate(&r->cx->arena, sizeof *first);
    *first = (Grouped){inst, list->pointer};
    list->pointer = first;
}

void reader_find_decorated(Reader *r)
{
    FOR_EACH (const SpvInstruction, inst, r->binary.instructions) {
        if (inst->result)
            continue;
        if (is_decoration(inst->opcode))
            note_decorated(r, inst->words[0], inst);
        for (uint32_t i = 1; inst->opcode == SpvOpGroupDecorate && i < inst->word_count; i++)
            note_decorated(r, inst->words[i], inst);
    }
}

/* Decorations */

static uint32_t flag_for(SpvDecoration decoration)
{
    switch (decoration) {
    case SpvDecorationRelaxedPrecision: return INST_RELAXED;
    case SpvDecorationNoContraction: return INST_NO_CONTRACTION;
    case SpvDecorationNonUniform: return INST_NON_UNIFORM;
    default: return 0;
    }
}

static void add_translated(Reader *r, Section section, const SpvInstruction *inst)
{
    if (inst->is_plain_annotation) { /* whose target is known to be kept */
        Words *words = &r->module->sections[section];
        uint32_t start = words->count;
        ssa_add_statement(r->module, section, inst->opcode, inst->words, inst->word_count);
        words->items[start + 1] = reader_id(r, inst, inst->words[0]);
        return;
    }
    reader_translate(r, inst);
    ssa_add_statement(r->module, section, inst->opcode, r->scratch.items, r->scratch.count);
}

static void read_decoration(Reader *r, const SpvInstruction *inst)
{
    Id target = reader_id(r, inst, inst->words[0]);
    if (target == LEFT_OUT)
        return;
    uint32_t flag = inst->opcode == SpvOpDecorate ? flag_for(inst->words[1]) : 0;
    if (flag && !ssa_type(r->module, target))
        reader_reject(r, inst, "marks what is no value");
    if (flag)
        ssa_flag(r->module, target, flag);
    else
        add_translated(r, SECTION_DECORATIONS, inst);
}

/* `target` has a number, and then a member if the group is applied to one. */
static void apply_grouped(Reader *r, const SpvInstruction *decoration, const uint32_t *target, bool is_member)
{
    bool is_plain = decoration->opcode == SpvOpDecorate;
    if (!is_plain && (is_member || decoration->opcode != SpvOpDecorateId))
        reader_reject(r, decoration, "cannot apply to a group");
    if (r->module->sections[SECTION_DECORATIONS].count > MOST_DECORATION_WORDS ||
        decoration->word_count + 2 > SPV_MAX_INSTRUCTION_WORDS)
        fatal_at(r->cx, NO_LOC, E_LIMIT, "the module's groups of decorations are too large");

    Words words = {0};
    PUSH(r->cx, words, target[0]);
    if (is_member)
        PUSH(r->cx, words, target[1]);
    for (uint32_t i = 1; i < decoration->word_count; i++)
        PUSH(r->cx, words, decoration->words[i]);
    SpvOp op = is_member ? SpvOpMemberDecorate : decoration->opcode;
    read_decoration(r, &(SpvInstruction){.opcode = op, .words = words.items, .word_count = words.count});
}

static void read_group_use(Reader *r, const SpvInstruction *inst)
{
    if (reader_id(r, inst, inst->words[0]) != LEFT_OUT)
        reader_reject(r, inst, "does not name a group");
    bool is_member = inst->opcode == SpvOpGroupMemberDecorate;
    const Grouped *first = dense_map_get(&r->decorated, inst->words[0]).pointer;
    for (uint32_t at = 1; at < inst->word_count; at += is_member ? 2 : 1)
        for (const Grouped *grouped = first; grouped; grouped = grouped->next)
            apply_grouped(r, grouped->decoration, &inst->words[at], is_member);
}

/* The rest */

static void read_entry_point(Reader *r, const SpvInstruction *inst)
{
    reader_translate(r, inst);
    const uint32_t *words = r->scratch.items;
    SsaEntryPoint entry = {
        .model = (SpvExecutionModel)words[0],
        .function = words[1],
        .name = spirv_decode_string(r->cx, words + 2, inst->word_count - 2),
        .is_interface_complete = true,
    };
    for (size_t at = 2 + strlen(entry.name) / 4 + 1; at < inst->word_count; at++)
        PUSH(r->cx, entry.interface, words[at]);
    PUSH(r->cx, r->module->entry_points, entry);
}

static void read_statement(Reader *r, const SpvInstruction *inst)
{
    switch (inst->opcode) {
    case SpvOpEntryPoint: read_entry_point(r, inst); break;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId: add_translated(r, SECTION_MODES, inst); break;
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
        if (!r->options.strips_debug_info)
            add_translated(r, SECTION_SOURCE, inst);
        break;
    case SpvOpName:
    case SpvOpMemberName:
        if (reader_id(r, inst, inst->words[0]) != LEFT_OUT)
            add_translated(r, SECTION_NAMES, inst);
        break;
    case SpvOpModuleProcessed: break; /* it tells how another module was made */
    case SpvOpGroupDecorate:
    case SpvOpGroupMemberDecorate: read_group_use(r, inst); break;
    default: read_decoration(r, inst); break;
    }
}

void reader_read_statements(Reader *r)
{
    FOR_EACH (const SpvInstruction, inst, r->binary.instructions)
        if (!inst->result && reader_is_statement(inst->opcode))
            read_statement(r, inst);
}
