/* Finds and builds calls of the builtin functions of tables/functions.def. */
#include "glsl/builtins/builtins.h"
#include "glsl/builtins/signatures.h"
#include "glsl/check/telling.h"

#include "glsl/tables/functions.gen.h"
#include "spirv/grammar.h"

const NameIndex *const glsl_function_names = &glsl_functions_index;

static const BuiltinRow builtin_rows[] = {
    {0},
#include "glsl/tables/functions.def"
};

static uint32_t first_builtin_row(const Name *name)
{
    return name_index_find(&glsl_functions_index, name);
}

static bool is_available(const Glsl *g, const BuiltinRow *row)
{
    return in_stage(g, row->stages) && has(g, row->gate);
}

bool glsl_has_builtin_function(const Glsl *g, const Name *name)
{
    for (uint32_t i = first_builtin_row(name); i; i = glsl_functions_index.next_row[i])
        if (is_available(g, &builtin_rows[i]))
            return true;
    return false;
}

static Candidate origin_of(const BuiltinRow *row)
{
    return (Candidate){.origin = row, .origin_kind = ORIGIN_BUILTIN};
}

static void offer_row(const Glsl *g, Overloads *search, const BuiltinRow *row)
{
    signature_offer(search, &row->signature, g->scalars | STORAGE_FLOAT_SCALARS, origin_of(row));
}

void glsl_offer_builtins(Glsl *g, Overloads *search, const Name *name)
{
    uint32_t first = first_builtin_row(name);
    for (uint32_t i = first; i; i = glsl_functions_index.next_row[i]) {
        const BuiltinRow *row = &builtin_rows[i];
        if (is_available(g, row) &&
            signature_offer_exact(search, &row->signature, g->scalars | STORAGE_FLOAT_SCALARS, origin_of(row)))
            return;
    }
    for (uint32_t i = first; i && !search->is_settled; i = glsl_functions_index.next_row[i])
        if (is_available(g, &builtin_rows[i]))
            offer_row(g, search, &builtin_rows[i]);
    if (search->is_settled || search->viable.count || name->symbol)
        return;
    for (uint32_t i = first; i; i = glsl_functions_index.next_row[i])
        if (in_stage(g, builtin_rows[i].stages) && gate_is_waived(&g->dialect, builtin_rows[i].gate))
            offer_row(g, search, &builtin_rows[i]);
}

bool glsl_explain_builtin(Glsl *g, const Overloads *search, const CallSite *call)
{
    bool has_any = glsl_has_builtin_function(g, call->name);
    for (uint32_t i = first_builtin_row(call->name); i; i = glsl_functions_index.next_row[i]) {
        const BuiltinRow *row = &builtin_rows[i];
        Overloads trial = *search;
        offer_row(g, &trial, row);
        if (trial.viable.count || (!has_any && !glsl_functions_index.next_row[i] && !call->name->symbol))
            return !glsl_need_stage(g, row->stages, call->loc, call->name->text) ||
                   !need(g, row->gate, call->loc,
                         has_any ? format_text(g->cx, "this overload of '%s'", call->name->text) : call->name->text);
    }
    return false;
}

/* An instance of T to show a generic signature with: the call's own, if it can be. */
static const Type *example_type(const Signature *signature, const CallSite *call)
{
    const Type *first = call->count && is_numeric(call->arguments[0]->type) ? call->arguments[0]->type : FLOAT_TYPE;
    Scalar scalar = first->scalar;
    static const Scalar usual[] = {SCALAR_F32, SCALAR_I32, SCALAR_U32, SCALAR_BOOL};
    for (uint32_t i = 0; i < COUNT_OF(usual) && !(signature->scalars & BIT(scalar)); i++)
        scalar = usual[i];
    uint32_t rows = signature->shapes & SHAPES_SCALAR ? first->rows : MAX(first->rows, 2);
    if (signature->shapes & SHAPES_SQUARE)
        return type_numeric(scalar, rows, rows);
    return type_vector(scalar, signature->shapes & SHAPES_VECTOR ? rows : 1);
}

void glsl_list_builtins(Glsl *g, const CallSite *call)
{
    for (uint32_t i = first_builtin_row(call->name); i; i = glsl_functions_index.next_row[i]) {
        const Signature *signature = &builtin_rows[i].signature;
        Parameter parameters[MAX_PATTERNS];
        Candidate candidate = signature_instance(signature, example_type(signature, call), parameters);
        if (is_available(g, &builtin_rows[i]))
            glsl_note_overload(g, NO_LOC, call, &candidate);
    }
}

void glsl_tell_function_candidates(Glsl *g, const CallSite *call)
{
    for (uint32_t i = 1; i < COUNT_OF(builtin_rows); i++) {
        const Signature *signature = &builtin_rows[i].signature;
        const Type *example = example_type(signature, call);
        Parameter parameters[MAX_PATTERNS];
        if (is_available(g, &builtin_rows[i]) && (!signature->scalars || (signature->scalars & g->scalars))) {
            Candidate overload = signature_instance(signature, example, parameters);
            glsl_tell_overload_candidate(g, name_index_spelling(&glsl_functions_index, i), &overload);
        }
    }
}

static Expr *located_variable(Glsl *g, const CallSite *call, const Expr *location, Storage storage)
{
    uint64_t wanted = location->kind == EXPR_CONSTANT ? location->constant->values[0].u : UINT64_MAX;
    FOR_EACH (Variable *, global, g->tree->globals) {
        Storage own = (*global)->storage;
        bool is_incoming = own == storage + 1 && storage != STORAGE_HIT_OBJECT_ATTRIBUTE;
        if ((own == storage || is_incoming) && has_slot(&(*global)->qualifiers, SLOT_LOCATION) &&
            (*global)->qualifiers.values[SLOT_LOCATION] == wanted)
            return build_address(g->tree, build_variable(g->tree, location->loc, *global));
    }
    return glsl_error(g, location->loc, E_INTERFACE,
                      "no variable of the kind that '%s' takes is declared with this location", call->name->text);
}

/* The operands of a call as its instruction wants them. */
typedef struct Operands {
    Expr *items[MAX_PATTERNS + 2];
    uint32_t count;
    Expr *results; /* the output that takes the instruction's result, if there is one */
} Operands;

static void apply_tag(Glsl *g, const CallSite *call, Pattern pattern, Operands *operands, uint32_t at)
{
    Expr **operand = &operands->items[at];
    Expr *original = *operand;
    uint32_t number = pattern_tag_number(pattern);
    switch (pattern_tag(pattern)) {
    case AS_INTEGER: *operand = build_convert(g->tree, original->loc, original, SCALAR_I32); break;
    case WIDENED: *operand = build_convert(g->tree, original->loc, original, SCALAR_F32); break;
    case LOCATION: *operand = located_variable(g, call, original, number); break;
    case SWAPPED:
        operand[0] = operand[1];
        operand[1] = original;
        break;
    case RESULT_ARRAY:
        operands->results = operands->items[--operands->count]->operands[0];
        if (original->type != type_array(g->tree, type_vector(SCALAR_F32, number >> 2), number & 3, call->loc))
            error_at(g->cx, original->loc, E_TYPE, "'%s' cannot give its results to '%s'", call->name->text,
                     glsl_type_name(g, original->type));
        break;
    default: break;
    }
}

static void gather_operands(Glsl *g, const CallSite *call, const BuiltinRow *row, Operands *operands)
{
    operands->results = NULL;
    uint32_t first = row->set ? 2 : 0;
    if (row->set) {
        operands->items[0] = build_text(g->tree, call->loc, EXPR_IMPORT, spirv_set_name(row->set));
        operands->items[1] = build_word(g->tree, call->loc, row->op);
    }
    uint32_t count = signature_operands(g->tree, &row->signature, call->loc, call->arguments, operands->items + first);
    operands->count = first + count;
    const Pattern *patterns = row->signature.patterns + 1;
    for (uint32_t i = 0; i < count; i++)
        if (UNLIKELY(pattern_tag(patterns[i])))
            apply_tag(g, call, patterns[i], operands, first + i);

    if (count > 2 && pattern_tag(patterns[count - 2]) == AFTER_PAYLOAD) {
        Expr *payload = operands->items[count - 1];
        memmove(&operands->items[count - 2], &operands->items[count - 3], 2 * sizeof(Expr *));
        operands->items[count - 3] = payload;
    }
    Variable *payload = g->singletons[STORAGE_TASK_PAYLOAD];
    if (payload && row->kind == ROW_INSTRUCTION && row->op == SpvOpEmitMeshTasksEXT)
        operands->items[operands->count++] = build_address(g->tree, build_variable(g->tree, call->loc, payload));
}

static Expr *build_row(Glsl *g, const CallSite *call, const BuiltinRow *row, const Type *result,
                       const Operands *operands)
{
    if (row->kind == ROW_OPERATION)
        return build_operation(g->tree, call->loc, row->op, result, operands->items, operands->count);
    uint32_t instruction;
    if (row->set)
        instruction = SpvOpExtInst;
    else if (row->kind == ROW_GROUP)
        instruction = op_infos[row->op].instructions[type_family(type_of_lanes(result))];
    else
        instruction = row->op;
    return build_instruction(g->tree, call->loc, instruction, result, operands->items, operands->count);
}

Expr *glsl_call_builtin(Glsl *g, const CallSite *call, const Candidate *chosen)
{
    const BuiltinRow *row = chosen->origin;
    uint32_t errors_before = g->cx->diagnostics.error_count;
    glsl_check_builtin_call(g, call, row);
    Operands operands;
    gather_operands(g, call, row, &operands);
    if (g->cx->diagnostics.error_count != errors_before)
        return build_poison(g->tree, call->loc);

    Expr *e = build_row(g, call, row, operands.results ? operands.results->type : chosen->result, &operands);
    Pattern result = row->signature.patterns[0];
    if (e->kind != EXPR_CONSTANT)
        e->spelling = call->name;
    if ((result & PATTERN_HIGH) && (g->dialect.is_es || g->dialect.is_vulkan))
        e->precision = PRECISION_HIGH;
    if (row->kind == ROW_INSTRUCTION && row->op == SpvOpStencilAttachmentReadEXT)
        e->precision = PRECISION_LOW;
    if (operands.results)
        return build_assign(g->tree, call->loc, OP_NONE, operands.results, e);
    if (pattern_tag(result) == LESS_ONE)
        return build_binary(g->tree, call->loc, OP_SUBTRACT, e->type, e, build_integer(g->tree, call->loc, e->type, 1));
    return pattern_tag(result) == LOW_64_BITS ? glsl_low_64_bits(g, e) : e;
}
