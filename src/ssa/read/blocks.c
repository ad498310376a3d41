/* Puts a function's blocks in structured order, drops those that belong to no construct, and gives each loop the shape
 * that the passes know: a header that is nothing else, makes no call, and has a continue target apart from it.
 *
 * Nothing has been verified yet. What is not structured comes out in some order, for the verifier to refuse. */
#include "ssa/read/reader.h"
#include "ssa/verify/verify.h"

enum { USUAL_BLOCKS = 8 };

typedef enum Visit { VISIT_NOT_YET, VISIT_OPEN, VISIT_DONE } Visit;

typedef struct ReadBlock {
    Id label, merge, terminator;
    uint32_t next_successor, successor_end; /* in Arranger.successors */
    uint32_t position;                      /* in the new order */
    Visit visit;
    bool has_call;
    bool ends_construct; /* it is another block's merge block or continue target */

    struct ReadBlock *repeats; /* the header that its back edge leads to */
    Id preheader;              /* a new label that takes over its other roles, if it is a loop header */
} ReadBlock;

typedef struct Arranger {
    Reader *r;
    Module *module;
    ARRAY(ReadBlock) blocks;
    Map by_label; /* from 1 */
    ARRAY(ReadBlock *) successors;
    ARRAY(ReadBlock *) postorder;
    InstList body;
    Map tails; /* by label: the block that has taken over its terminator */
} Arranger;

static _Noreturn void reject_in_block(const Arranger *a, Id id, const char *problem)
{
    ssa_reject(a->module, a->r->numbers, id, problem);
}

static ReadBlock *block_named(const Arranger *a, Id user, Id label)
{
    uint32_t number = map_get(&a->by_label, label).number;
    if (!number)
        reject_in_block(a, user, "names what is no block of its function");
    return &a->blocks.items[number - 1];
}

static bool heads_loop(const Arranger *a, const ReadBlock *block)
{
    return block->merge && ssa_op(a->module, block->merge) == SpvOpLoopMerge;
}

static bool continues_at_header(const Arranger *a, const ReadBlock *block)
{
    return heads_loop(a, block) && ssa_operands(a->module, block->merge)[1] == block->label;
}

/* Finding the order */

static void gather_blocks(Arranger *a, const SsaFunction *function)
{
    const Module *module = a->module;
    SpvOp previous = SpvOpNop;
    FOR_EACH_INST (module, id, function->body) {
        SpvOp op = ssa_op(module, id);
        if (op == SpvOpLabel) {
            PUSH(module->cx, a->blocks, (ReadBlock){.label = id});
            map_at(module->cx, &a->by_label, id)->number = a->blocks.count;
        }
        ReadBlock *block = &LAST(a->blocks);
        if (op == SpvOpPhi && previous != SpvOpPhi && previous != SpvOpLabel)
            reject_in_block(a, id, "is not at the start of its block");
        if (block->merge && !ssa_is_terminator(op))
            reject_in_block(a, block->merge, "is not just before a branch");
        if (op == SpvOpSelectionMerge || op == SpvOpLoopMerge)
            block->merge = id;
        block->has_call |= op == SpvOpFunctionCall;
        block->terminator = id;
        previous = op;
    }
}

static void add_construct_end(Arranger *a, const ReadBlock *header, uint32_t position)
{
    ReadBlock *end = block_named(a, header->merge, ssa_operands(a->module, header->merge)[position]);
    end->ends_construct = true;
    PUSH(a->module->cx, a->successors, end);
}

/* What a depth-first search visits first comes last in the order. */
static void open_block(Arranger *a, ReadBlock *block)
{
    block->visit = VISIT_OPEN;
    block->next_successor = a->successors.count;
    if (block->merge)
        add_construct_end(a, block, 0);
    if (heads_loop(a, block) && !continues_at_header(a, block))
        add_construct_end(a, block, 1);

    LabelOperands labels = ssa_label_operands(a->module, block->terminator);
    for (uint32_t i = labels.count; i-- > 0;) {
        ReadBlock *target = block_named(a, block->terminator, *ssa_label_at(labels, i));
        if (target->visit == VISIT_OPEN)
            block->repeats = target;
        PUSH(a->module->cx, a->successors, target);
    }
    block->successor_end = a->successors.count;
}

static void search_blocks(Arranger *a)
{
    ARRAY(ReadBlock *) path = {0};
    open_block(a, a->blocks.items);
    PUSH(a->module->cx, path, a->blocks.items);
    while (path.count) {
        ReadBlock *block = LAST(path);
        if (block->next_successor == block->successor_end) {
            block->visit = VISIT_DONE;
            PUSH(a->module->cx, a->postorder, POP(path));
            continue;
        }
        ReadBlock *successor = a->successors.items[block->next_successor++];
        if (successor->visit == VISIT_NOT_YET) {
            open_block(a, successor);
            PUSH(a->module->cx, path, successor);
        }
    }
    for (uint32_t i = 0; i < a->postorder.count; i++)
        a->postorder.items[i]->position = a->postorder.count - i;
}

/* Writing the body */

static Id add_to_body(Arranger *a, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    return ssa_append(a->module, &a->body, reader_new(a->r, op, type, operands, count));
}

static Id start_next_block(Arranger *a, const ReadBlock *block)
{
    Id label = reader_new(a->r, SpvOpLabel, NO_ID, NULL, 0);
    add_to_body(a, SpvOpBranch, NO_ID, &label, 1);
    map_at(a->module->cx, &a->tails, block->label)->number = label;
    return ssa_append(a->module, &a->body, label);
}

/* Keeps the operands of a phi whose parents are in a range of the order. A dropped block has position 0. */
static void keep_phi_parents(Arranger *a, Id phi, uint32_t first, uint32_t end)
{
    uint32_t *operands = ssa_operands(a->module, phi);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ssa_inst(a->module, phi)->count; i += 2) {
        uint32_t position = block_named(a, phi, operands[i + 1])->position;
        if (position >= first && position < end) {
            operands[kept++] = operands[i];
            operands[kept++] = operands[i + 1];
        }
    }
    ssa_inst(a->module, phi)->count = (uint16_t)kept;
}

#define FOR_EACH_READ_PHI(module, phi, block)                                                                          \
    for (Id phi = ssa_inst(module, (block)->label)->next; ssa_op(module, phi) == SpvOpPhi;                             \
         (phi) = ssa_inst(module, phi)->next)

static void add_preheader(Arranger *a, const ReadBlock *header)
{
    Module *module = a->module;
    Words *operands = &a->r->scratch;
    ssa_append(module, &a->body, header->preheader);
    FOR_EACH_READ_PHI(module, phi, header)
    {
        Inst inst = *ssa_inst(module, phi);
        Id entering = add_to_body(a, SpvOpPhi, inst.type, ssa_operands(module, phi), inst.count);
        keep_phi_parents(a, entering, 1, header->position);
        keep_phi_parents(a, phi, header->position, UINT32_MAX);

        operands->count = 0;
        PUSH(module->cx, *operands, entering);
        PUSH(module->cx, *operands, header->preheader);
        for (uint32_t i = 0; i < ssa_inst(module, phi)->count; i++)
            PUSH(module->cx, *operands, ssa_operands(module, phi)[i]);
        ssa_set_operands(module, phi, operands->items, operands->count);
    }
    add_to_body(a, SpvOpBranch, NO_ID, &header->label, 1);
}

static void lead_to_preheaders(const Arranger *a, const ReadBlock *block, Id id)
{
    LabelOperands labels = ssa_label_operands(a->module, id);
    for (uint32_t i = 0; i < labels.count; i++) {
        const ReadBlock *target = block_named(a, id, *ssa_label_at(labels, i));
        if (target->preheader && target->position > block->position)
            *ssa_label_at(labels, i) = target->preheader;
    }
}

/* Moves instructions to the new body, up to `end`, which it returns. */
static Id move_until(Arranger *a, Id id, Id end)
{
    while (id != end)
        id = ssa_inst(a->module, ssa_append(a->module, &a->body, id))->next;
    return end;
}

static void add_arranged_block(Arranger *a, const ReadBlock *block)
{
    Module *module = a->module;
    module->loc = ssa_inst(module, block->terminator)->loc;
    a->r->latest_number = a->r->numbers.items[block->label];
    Id rest = ssa_inst(module, block->label)->next;
    for (; ssa_op(module, rest) == SpvOpPhi; rest = ssa_inst(module, rest)->next)
        keep_phi_parents(a, rest, 1, UINT32_MAX);
    if (block->merge)
        lead_to_preheaders(a, block, block->merge);
    lead_to_preheaders(a, block, block->terminator);
    if (block->preheader)
        add_preheader(a, block);
    move_until(a, block->label, rest);

    Id end = block->merge ? block->merge : block->terminator;
    if (heads_loop(a, block) && (block->has_call || block->repeats == block)) {
        ssa_append(module, &a->body, block->merge);
        start_next_block(a, block);
        move_until(a, rest, end);
    } else {
        move_until(a, rest, block->terminator);
    }
    if (block->repeats && continues_at_header(a, block->repeats)) {
        Id target = start_next_block(a, block);
        ssa_operands(module, block->repeats->merge)[1] = target;
    }
    ssa_append(module, &a->body, block->terminator);
}

static void rename_parents_to_tails(const Arranger *a)
{
    FOR_EACH_INST (a->module, id, a->body) {
        uint32_t *operands = ssa_operands(a->module, id);
        for (uint32_t i = 1; ssa_op(a->module, id) == SpvOpPhi && i < ssa_inst(a->module, id)->count; i += 2)
            if (map_get(&a->tails, operands[i]).number)
                operands[i] = map_get(&a->tails, operands[i]).number;
    }
}

void reader_arrange_blocks(Reader *r, SsaFunction *function)
{
    Arranger a = {.r = r, .module = r->module};
    a.blocks.items = NEW_ARRAY(r->cx, ReadBlock, a.blocks.capacity = USUAL_BLOCKS);
    gather_blocks(&a, function);
    search_blocks(&a);
    FOR_EACH (ReadBlock *, block, a.postorder)
        if ((*block)->ends_construct && heads_loop(&a, *block))
            (*block)->preheader = reader_new(r, SpvOpLabel, NO_ID, NULL, 0);
    for (uint32_t i = a.postorder.count; i-- > 0;)
        add_arranged_block(&a, a.postorder.items[i]);

    function->body = ssa_end_list(r->module, a.body);
    if (a.tails.count)
        rename_parents_to_tails(&a);
    r->module->loc = NO_LOC;
}
