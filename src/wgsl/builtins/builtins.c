/* Chooses among the rows of tables/functions.def, and builds the call. */
#include "wgsl/builtins/builtins.h"
#include "wgsl/check/telling.h"

#include "tree/signature.h"
#include "wgsl/tables/functions.gen.h"

typedef struct WgslFunctionRow {
    Composer *compose;
    Irregular *check;
    uint16_t op; /* an Op, or with `is_instruction` a SpvOp */
    bool is_instruction;
    uint8_t traits; /* CallTrait; any of them keeps it from being evaluated at compile time */
    uint8_t template_count;
    Signature signature;
} WgslFunctionRow;

/* clang-format off */
/* What T can be made of, and its shapes. */
#define ONLY(scalar) BIT(SCALAR_##scalar)
#define BOOLS ONLY(BOOL)
#define CONCRETE_FLOATS (ONLY(F16) | ONLY(F32))
#define CONCRETE (CONCRETE_FLOATS | CONCRETE_INTEGERS)
#define FLOATS FLOAT_SCALARS
#define SIGNED (ONLY(I32) | ONLY(I64))
#define NUMBERS (CONCRETE | ABSTRACT_SCALARS)
#define SINGLE SHAPES_SCALAR
#define VECTORS SHAPES_VECTOR
#define ANY (SHAPES_SCALAR | SHAPES_VECTOR)
#define NO_T 0, 0

/* Patterns. S is the scalar of T, and LIKE_T has the shape of T. */
#define T PATTERN(ELEMENT_OF_T, SHAPE_OF_T)
#define S SIZED_T(1)
#define SIZED_T(size) PATTERN(ELEMENT_OF_T, size)
#define LIKE_T(scalar) PATTERN(SCALAR_##scalar, SHAPE_OF_T)
#define TRANSPOSED_T PATTERN(ELEMENT_OF_T, SHAPE_TRANSPOSED)
#define VEC(scalar, size) PATTERN(SCALAR_##scalar, size)
#define BOOL PATTERN(SCALAR_BOOL, 1)
#define INT VEC(I32, 1)
#define UINT VEC(U32, 1)
#define SUBGROUP_SCOPE IMPLIED(SpvScopeSubgroup)
#define GROUP(operation) (IMPLIED(SpvGroupOperation##operation) | PATTERN_WORD)

/* Whether a subgroup's invocations all get the same result, and whether the last argument picks one of them. */
#define SHARED 0
#define VARIES CALL_VARIES
#define PLAIN NULL
#define EXCHANGE wgsl_compose_exchange

#define EXPANDED(macro, arguments) macro arguments
#define FN(name, operation, ...) {.op = OP_##operation, .signature = EXPANDED(SIGNATURE, (__VA_ARGS__))},
#define COMPOSED(name, composer, operation, ...)                                                                       \
    {.compose = wgsl_compose_##composer, .op = OP_##operation, .signature = EXPANDED(SIGNATURE, (__VA_ARGS__))},
#define IRREGULAR(name, checker, operation, count)                                                                     \
    {.check = wgsl_check_##checker, .op = OP_##operation, .template_count = (count), .signature = SIGNATURE(0, 0, 0)},
#define SUBGROUP(name, composer, instruction, more_traits, ...)                                                        \
    {.compose = (composer), .op = SpvOpGroupNonUniform##instruction, .is_instruction = true,                           \
     .traits = CALL_SPANS_SUBGROUP | (more_traits), .signature = EXPANDED(SIGNATURE, (__VA_ARGS__))},
#define DERIVATIVE(name, instruction)                                                                                  \
    {.op = SpvOp##instruction, .is_instruction = true, .traits = CALL_DIFFERENTIATES | CALL_VARIES,                    \
     .signature = SIGNATURE(ONLY(F32), ANY, T, T)},
#define BARRIER(name, memory)                                                                                          \
    {.op = OP_CONTROL_BARRIER, .traits = CALL_SYNCHRONIZES,                                                            \
     .signature = SIGNATURE(0, 0, PATTERN(STATIC_VOID, SHAPE_STATIC_TYPE), IMPLIED(SpvScopeWorkgroup),                 \
                            IMPLIED(SpvScopeWorkgroup),                                                                \
                            IMPLIED(SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemantics##memory##MemoryMask))},
static const WgslFunctionRow wgsl_function_rows[] = {
    {0},
#include "wgsl/tables/functions.def"
};
/* clang-format on */

enum { MOST_BUILTIN_ARGUMENTS = 4 };

bool wgsl_is_builtin_function(const Name *name)
{
    return name_index_find(&wgsl_functions_index, name) || wgsl_is_texture_function(name);
}

void wgsl_offer_function_names(Nearest *nearest)
{
    nearest_offer_index(nearest, &wgsl_functions_index);
}

void wgsl_add_traits(const WgslCall *call, uint32_t traits)
{
    Wgsl *w = call->w;
    call->syntax->detail |= (uint8_t)traits;
    if (w->routine)
        w->routine->traits |= (uint8_t)traits;
    uint32_t stages = traits & CALL_DIFFERENTIATES ? FOR_FRAGMENT : FOR_FRAGMENT | FOR_COMPUTE;
    if (traits & CALL_SYNCHRONIZES)
        stages = FOR_COMPUTE;
    if (traits & CALL_IS_COLLECTIVE)
        wgsl_limit_stages(w, stages, call->f.loc, call->name->text);
}

static uint32_t rank_of_argument(const Overloads *search, const Candidate *candidate, uint32_t index)
{
    const Type *from = search->arguments[index]->type;
    const Type *to = candidate->parameters[index].type;
    return from->rows == to->rows && from->columns == to->columns ? wgsl_rank(from->scalar, to->scalar) : NO_CONVERSION;
}

/* Only a call of constants can give an abstract result. */
static const Candidate *resolve_overload(const WgslCall *call, uint32_t first_row)
{
    Expr *arguments[MOST_BUILTIN_ARGUMENTS];
    for (uint32_t i = 0; i < call->count; i++) {
        if (i == MOST_BUILTIN_ARGUMENTS || !call->arguments[i].type->scalar)
            return NULL;
        arguments[i] = call->arguments[i].expr;
    }
    uint32_t available = call->phase == PHASE_CONST ? UINT32_MAX : ~(uint32_t)ABSTRACT_SCALARS;
    Overloads search = {.cx = call->w->cx, .cost = rank_of_argument, .arguments = arguments, .count = call->count};
    for (uint32_t i = first_row; i && !search.is_settled; i = wgsl_functions_index.next_row[i]) {
        const WgslFunctionRow *row = &wgsl_function_rows[i];
        signature_offer(&search, &row->signature, available, (Candidate){.origin = row});
    }
    return overloads_best(&search);
}

/* A T to show a row with: as like the first argument as the row allows. */
static const Type *example_for(const WgslCall *call, const Signature *signature)
{
    const Type *given = call->count && call->arguments[0].type->scalar ? call->arguments[0].type->core : FLOAT_TYPE;
    uint32_t scalars = signature->scalars & ~(uint32_t)ABSTRACT_SCALARS;
    Scalar scalar = is_made_of(given, scalars) ? given->scalar : SCALAR_F32;
    while (scalars && !(scalars & BIT(scalar)))
        scalar--;
    if (signature->shapes & SHAPES_SQUARE)
        return type_numeric(scalar, MAX(given->rows, 2), MAX(given->rows, 2));
    uint32_t least = signature->shapes & SHAPES_SCALAR ? 1 : 2;
    return type_vector(scalar, signature->shapes & SHAPES_VECTOR ? MAX(given->rows, least) : 1);
}

/* What to say after an overload. */
static const char *misfit_of(const WgslCall *call, const Candidate *example)
{
    for (uint32_t i = 0; example->count == call->count && i < call->count; i++) {
        const WgslTerm *argument = &call->arguments[i];
        Candidate one = {.parameters = &example->parameters[i], .count = 1};
        if (!argument->type->scalar ||
            rank_of_argument(&(Overloads){.arguments = &argument->expr}, &one, 0) == NO_CONVERSION)
            return format_text(call->w->cx, ", but argument %u is %s", i + 1, wgsl_spell(call->w, argument->type));
    }
    if (example->count == call->count)
        return "";
    if (example->count > call->count)
        return ", which is more arguments";
    return ", which is fewer arguments";
}

static void note_overload(const WgslCall *call, const Signature *signature)
{
    Wgsl *w = call->w;
    Parameter parameters[MAX_PATTERNS];
    Candidate example = signature_instance(signature, example_for(call, signature), parameters);
    Text text = {.cx = w->cx};
    for (uint32_t i = 0; i < example.count; i++)
        text_printf(&text, "%s%s", i ? ", " : "", wgsl_spell(w, plain_type(parameters[i].type)));
    note_at(w->cx, NO_LOC, "it takes (%s)%s%s", text_string(&text), signature->scalars ? " or the like" : "",
            misfit_of(call, &example));
}

static const char *describe_signature(const WgslCall *call, const char *name, const Signature *signature)
{
    Wgsl *w = call->w;
    Parameter parameters[MAX_PATTERNS];
    Candidate example = signature_instance(signature, example_for(call, signature), parameters);
    Text text = {.cx = w->cx};
    text_printf(&text, "fn %s(", name);
    for (uint32_t i = 0; i < example.count; i++)
        text_printf(&text, "%s%s", i ? ", " : "", wgsl_spell(w, plain_type(parameters[i].type)));
    text_add_char(&text, ')');
    if (example.result != VOID_TYPE && signature->patterns[0])
        text_printf(&text, " -> %s", wgsl_spell(w, plain_type(example.result)));
    return text_string(&text);
}

static const char *irregular_parameters(const WgslFunctionRow *row)
{
    if (row->check == wgsl_check_bitcast)
        return "<T>(value)";
    if (row->template_count)
        return row->check == wgsl_check_array_view ? "<T>(pointer, offset, size)" : "<T>(pointer, offset)";
    if (row->check != wgsl_check_atomic || row->op == OP_ATOMIC_LOAD)
        return "(pointer)";
    return row->op == OP_ATOMIC_COMPARE_EXCHANGE ? "(pointer, compare, value)" : "(pointer, value)";
}

void wgsl_tell_function_candidates(const WgslCall *call)
{
    Wgsl *w = call->w;
    for (uint32_t i = 1; i < COUNT_OF(wgsl_function_rows); i++) {
        const WgslFunctionRow *row = &wgsl_function_rows[i];
        const char *name = name_index_spelling(&wgsl_functions_index, i);
        bool lacks_subgroups = (row->traits & CALL_SPANS_SUBGROUP) && !(w->module.extensions & ENABLE_SUBGROUPS);
        if (!lacks_subgroups && row->signature.scalars != ONLY(F64))
            tell_builtin_candidate(w->cx, SPRY_SYMBOL_FUNCTION, name,
                                   row->check ? format_text(w->cx, "fn %s%s", name, irregular_parameters(row))
                                              : describe_signature(call, name, &row->signature));
    }
}

static WgslTerm explain_overloads(const WgslCall *call, uint32_t first_row)
{
    WgslTerm failure = wgsl_no_overload(call);
    for (uint32_t i = first_row; i; i = wgsl_functions_index.next_row[i])
        if (wgsl_function_rows[i].signature.scalars != ONLY(F64))
            note_overload(call, &wgsl_function_rows[i].signature);
    return failure;
}

static void need_subgroups(const WgslCall *call)
{
    Wgsl *w = call->w;
    if (wgsl_need_extension(w, ENABLE_SUBGROUPS, call->f.loc, call->name->text) &&
        w->options->spirv_version < SPRY_SPIRV_1_3)
        error_at(w->cx, call->f.loc, E_UNAVAILABLE, "'%s' needs Vulkan 1.1 or later as the target", call->name->text);
}

/* NULL after an error. */
static Expr *build_overload(WgslCall *call, const WgslFunctionRow *row, Expr *const *arguments)
{
    Tree *tree = call->w->tree;
    Expr *operands[MAX_PATTERNS];
    uint32_t count = signature_operands(tree, &row->signature, call->f.loc, arguments, operands);
    Expr *e;
    if (row->compose)
        e = row->compose(call, operands);
    else if (row->is_instruction)
        e = build_instruction(tree, call->f.loc, row->op, call->result->core, operands, count);
    else
        e = build_operation(tree, call->f.loc, row->op, call->result->core, operands, count);
    if (e && (row->is_instruction || e->kind == EXPR_OPERATION) && e->op == row->op)
        e->spelling = call->name;
    return e ? formula_conclude(&call->f, e) : NULL;
}

static WgslTerm call_overload(WgslCall *call, const Candidate *chosen)
{
    Wgsl *w = call->w;
    const WgslFunctionRow *row = chosen->origin;
    Expr *arguments[MOST_BUILTIN_ARGUMENTS];
    for (uint32_t i = 0; i < call->count; i++) {
        WgslTerm argument = wgsl_convert(w, call->arguments[i], plain_type(chosen->parameters[i].type));
        if (wgsl_is_poison(&argument))
            return argument;
        arguments[i] = argument.expr;
    }
    if (row->traits & CALL_SPANS_SUBGROUP)
        need_subgroups(call);
    wgsl_add_traits(call, row->traits);

    call->op = row->op;
    call->result = plain_type(chosen->result);
    Expr *e = build_overload(call, row, arguments);
    if (!e)
        return wgsl_poison(w, call->f.loc);
    return wgsl_finite(w, value_term(e, call->result, row->traits ? PHASE_RUNTIME : call->phase));
}

WgslTerm wgsl_call_builtin(WgslCall *call)
{
    Wgsl *w = call->w;
    uint32_t first_row = name_index_find(&wgsl_functions_index, call->name);
    const WgslFunctionRow *row = &wgsl_function_rows[first_row];
    if (!first_row && !wgsl_is_texture_function(call->name))
        return wgsl_undeclared(w, call->syntax->first);
    if (list_length(call->syntax->first->first) != row->template_count)
        return wgsl_error(w, call->f.loc, E_CALL, "'%s' takes %s", call->name->text,
                          row->template_count ? "one template argument, a type" : "no template arguments");
    if (!first_row)
        return wgsl_check_texture_call(call);
    if (row->check) {
        call->op = row->op;
        return row->check(call);
    }
    const Candidate *chosen = resolve_overload(call, first_row);
    return chosen ? call_overload(call, chosen) : explain_overloads(call, first_row);
}
