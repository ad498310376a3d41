/* Checks and builds calls of the functions of tables/special_functions.def. */
#include "glsl/builtins/special_call.h"
#include "glsl/check/custom_types.h"
#include "glsl/check/telling.h"

#include "glsl/tables/special_functions.gen.h"

static SpecialHook glsl_start_printf, glsl_finish_abort;

static const struct SpecialRow {

    char parameters[16], operands[12];
    uint16_t instruction, gate;
    SpecialHook *hook;
} special_rows[] = {
    {""},
#define SPECIAL(name, instruction, gate, parameters, operands, hook)                                                   \
    {parameters, operands, SpvOp##instruction, GATE_##gate, hook},
#include "glsl/tables/special_functions.def"
#undef SPECIAL
};

static const struct SpecialRow *find_special(const Name *name)
{
    uint32_t row = name_index_find(&glsl_special_functions_index, name);
    return row ? &special_rows[row] : NULL;
}

void glsl_tell_special_candidates(Glsl *g)
{
    for (uint32_t i = 1; i < COUNT_OF(special_rows); i++)
        if (has(g, special_rows[i].gate))
            tell_builtin_candidate(g->cx, SPRY_SYMBOL_FUNCTION, name_index_spelling(&glsl_special_functions_index, i),
                                   NULL);
}

bool glsl_expect_argument(Glsl *g, const SpecialCall *call, uint32_t index, bool holds, const char *what)
{
    const Expr *argument = call->arguments[index];
    if (!holds)
        error_at(g->cx, argument->loc, E_CALL, "argument %u of '%s' must be %s, but it is '%s'", index + 1,
                 call->site->name->text, what, glsl_type_name(g, argument->type));
    return holds;
}

uint32_t glsl_literal_argument(Glsl *g, const SpecialCall *call, uint32_t index)
{
    const Expr *argument = call->arguments[index];
    bool is_known =
        glsl_expect_argument(g, call, index, argument->kind == EXPR_CONSTANT, "a constant that cannot be specialized");
    return is_known ? (uint32_t)argument->constant->values[0].u : 0;
}

/* The one type that a parameter's letter stands for, or NULL. */
static const Type *exact_type(const Glsl *g, char letter, const Type *given)
{
    switch (letter) {
    case 'x': return given->scalar == SCALAR_U64 && has(g, GATE_INDEXING_64) ? type_scalar(SCALAR_U64) : UINT_TYPE;
    case 'c':
    case 'u': return UINT_TYPE;
    case 'i':
    case 'k': return INT_TYPE;
    case 'q': return BOOL_TYPE;
    case 'r': return FLOAT_TYPE;
    case 'e': return type_vector(SCALAR_F32, 2);
    case 'd': return type_vector(SCALAR_U32, 2);
    case 'p': return type_vector(SCALAR_F32, given->rows == 3 ? 3 : 2);
    default: return NULL;
    }
}

/* What the argument should have been, or NULL if it fits. */
static const char *misfit(const Glsl *g, char letter, const Expr *argument)
{
    const Type *type = argument->type;
    bool is_array = type->kind == TYPE_ARRAY && is_numeric(type->element) && type->element->columns == 1;
    switch (letter) {
    case 'm': return is_custom(type, SpvOpTypeCooperativeMatrixKHR) ? NULL : "a 'coopmat'";
    case 'n': return is_custom(type, SpvOpTypeCooperativeMatrixNV) ? NULL : "a cooperative matrix";
    case 'v':
        return is_custom(type, SpvOpTypeVectorIdEXT) || (type->kind == TYPE_VECTOR && has(g, GATE_LONG_VECTOR))
                   ? NULL
                   : "a 'coopvecNV'";
    case 'l': return is_custom(type, SpvOpTypeTensorLayoutNV) ? NULL : "a 'tensorLayoutNV'";
    case 'w': return is_custom(type, SpvOpTypeTensorViewNV) ? NULL : "a 'tensorViewNV'";
    case 't': return is_custom(type, SpvOpTypeTensorARM) ? NULL : "a 'tensorARM'";
    case 'a': return is_array && !has_open_length(type) ? NULL : "a sized array of numbers";
    case 'b':
        if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_MATRIX)
            return "an array of scalars or vectors";
        return type->kind == TYPE_ARRAY && glsl_is_shared_memory(argument) ? NULL
                                                                           : "an array in a buffer or in shared memory";
    case 's': return type->kind == TYPE_SAMPLED_IMAGE ? NULL : "a sampler";
    case 'z': return type->kind == TYPE_IMAGE ? NULL : "an attachment";
    case 'f': return argument->kind == EXPR_FUNCTION ? NULL : "a function";
    case 'y': return argument->kind == EXPR_STRING ? NULL : "a string";
    default: return type == VOID_TYPE ? "a value" : NULL;
    }
}

static void pass_special_argument(Glsl *g, SpecialCall *call, uint32_t index, char letter)
{
    Expr *argument = call->arguments[index];
    const Type *type = exact_type(g, letter, argument->type);
    if (type) {
        Expr *converted = glsl_try_convert(g, glsl_read(g, argument), type);
        if (glsl_expect_argument(g, call, index, converted, format_text(g->cx, "'%s'", glsl_type_name(g, type))))
            call->site->arguments[index] = converted;
        if (converted && (letter == 'k' || letter == 'c'))
            glsl_check_constant_argument(g, call->site, converted, format_text(g->cx, "argument %u", index + 1));
        return;
    }
    bool is_output = letter < 'a';
    const char *wanted = misfit(g, (char)(is_output ? letter - 'A' + 'a' : letter), argument);
    if (glsl_expect_argument(g, call, index, !wanted, wanted) && is_output &&
        glsl_check_writable(g, argument, argument->loc)) {
        call->output = argument;
        call->result = argument->type;
    }
}

static void pass_special_arguments(Glsl *g, SpecialCall *call, const char *letter)
{
    bool is_optional = false;
    for (uint32_t i = 0;; i++) {
        is_optional |= *letter == '|' || *letter == '*';
        letter += *letter == '|';
        if (i == call->count && (is_optional || !*letter))
            return;
        if (i == call->count || !*letter) {
            error_at(g->cx, call->site->loc, E_CALL, "too %s arguments for '%s'", *letter ? "few" : "many",
                     call->site->name->text);
            return;
        }
        pass_special_argument(g, call, i, *letter == '*' ? letter[-1] : *letter);
        letter += *letter != '*';
    }
}

static uint32_t argument_index(char digit)
{
    return (uint32_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

static Expr *address_of_argument(Glsl *g, const SpecialCall *call, uint32_t index, bool is_element)
{
    Expr *array = call->arguments[index];
    Expr *place = is_element ? build_index(g->tree, array->loc, array, call->arguments[index + 1]) : array;
    if (!call->output)
        glsl_check_writable(g, place, array->loc);
    return build_address(g->tree, call->output ? glsl_read(g, place) : place);
}

static void gather_special_operands(Glsl *g, SpecialCall *call, const struct SpecialRow *row)
{
    for (const char *code = row->operands; *code; code++) {
        char action = *code;
        if (strchr("=&[#", action))
            code++; /* to the argument that it is about */
        uint32_t index = argument_index(action == '+' ? code[-1] : *code);
        switch (action) {
        case '!': row->hook(g, call); break;
        case '=': call->result = call->arguments[index]->type; break;
        case '&':
        case '[': add_operand(g, call, address_of_argument(g, call, index, action == '[')); break;
        case '#': add_word(g, call, glsl_literal_argument(g, call, index)); break;
        case '<':
        case '>': add_operand(g, call, build_memory_operands(g->tree, call->site->loc, action == '>')); break;
        case '+':
            while (++index < call->count)
                add_operand(g, call, call->arguments[index]);
            break;
        default:
            if (index < call->count)
                add_operand(g, call, call->arguments[index]);
            break;
        }
    }
}

Expr *glsl_special_instruction(Glsl *g, const SpecialCall *call)
{
    Expr *e = build_instruction(g->tree, call->site->loc, call->instruction, call->result, call->operands.items,
                                call->operands.count);
    e->spelling = call->site->name;
    e->flags |= call->flags;
    return e;
}

static void check_printable(Glsl *g, const SpecialCall *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        const Type *type = call->arguments[i]->type;
        glsl_expect_argument(g, call, i, (is_numeric(type) && type->columns == 1) || type->kind == TYPE_REFERENCE,
                             "a number, a vector or a reference");
    }
}

static void glsl_start_printf(Glsl *g, SpecialCall *call)
{
    enum { DEBUG_PRINTF = 1 };
    check_printable(g, call);
    add_operand(g, call, build_text(g->tree, call->site->loc, EXPR_IMPORT, "NonSemantic.DebugPrintf"));
    add_word(g, call, DEBUG_PRINTF);
}

static void glsl_finish_abort(Glsl *g, SpecialCall *call)
{
    check_printable(g, call);
    if (!call->count)
        add_operand(g, call, build_text(g->tree, call->site->loc, EXPR_STRING, ""));
}

Expr *glsl_call_special(Glsl *g, const CallSite *site)
{
    const struct SpecialRow *row = find_special(site->name);
    if (!row || (site->name->symbol && !has(g, row->gate)))
        return NULL;
    SpecialCall call = {.site = site,
                        .arguments = site->arguments,
                        .count = site->count,
                        .instruction = row->instruction,
                        .gate = row->gate,
                        .result = VOID_TYPE};
    uint32_t errors_before = g->cx->diagnostics.error_count;
    if (need(g, row->gate, site->loc, site->name->text))
        pass_special_arguments(g, &call, row->parameters);
    if (g->cx->diagnostics.error_count == errors_before && !g->recovery.is_halted)
        gather_special_operands(g, &call, row);
    if (g->cx->diagnostics.error_count != errors_before || g->recovery.is_halted)
        return build_poison(g->tree, site->loc);
    if (call.built)
        return call.built;
    Expr *e = glsl_special_instruction(g, &call);
    return call.output ? build_assign(g->tree, site->loc, OP_NONE, call.output, e) : e;
}

Expr *glsl_function_operand(Glsl *g, const Name *name, Loc loc)
{
    Function *function = map_get(&g->overloads, (uintptr_t)name).pointer;
    if (!function || function->next_overload || !g->body.function)
        return glsl_error(g, loc, E_CALL, "'%s' must have exactly one overload to be passed as an argument",
                          name->text);
    Expr *e = build_function_operand(g->tree, loc, function);
    PUSH(g->cx, g->body.function->calls, e);
    return e;
}
