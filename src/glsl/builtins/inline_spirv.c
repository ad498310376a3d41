/* GL_EXT_spirv_intrinsics: instructions, types, decorations and modes that the shader spells out in SPIR-V's terms. */
#include "glsl/declarations.h"

/* The arguments of any of the spirv_ words. */
typedef struct SpirvArguments {
    Loc loc;
    const char *set;
    const Expr *id;
    Exprs values;
} SpirvArguments;

static bool is_constant_integer(const Expr *e)
{
    return e->kind == EXPR_CONSTANT && e->type->kind == TYPE_SCALAR && is_made_of(e->type, INTEGER_SCALARS);
}

/* requirement: "[" (string | integer) ("," (string | integer))* "]" */
static void parse_requirements(Glsl *g, bool are_extensions)
{
    glsl_expect(g, TOK_LEFT_BRACKET);
    do {
        const Expr *e = glsl_parse_conditional(g);
        if (are_extensions && e->kind == EXPR_STRING)
            PUSH(g->cx, g->tree->extensions, e->text);
        else if (!are_extensions && is_constant_integer(e))
            PUSH(g->cx, g->tree->capabilities, (uint32_t)e->constant->values[0].u);
        else if (!is_poison(e))
            error_at(g->cx, e->loc, E_CONSTANT, "expected %s",
                     are_extensions ? "an extension's name in quotes" : "a capability's number");
    } while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_RIGHT_BRACKET);
}

/* named_argument: ("extensions" | "capabilities") "=" requirement | "set" "=" string | "id" "=" integer */
static void parse_named_argument(Glsl *g, SpirvArguments *arguments)
{
    const Name *name = g->token.name;
    Loc loc = g->token.loc;
    glsl_advance(g);
    glsl_advance(g);
    if (name_is(name, "extensions") || name_is(name, "capabilities")) {
        parse_requirements(g, name->text[0] == 'e');
        return;
    }
    const Expr *value = glsl_parse_conditional(g);
    if (name_is(name, "set") && value->kind == EXPR_STRING)
        arguments->set = value->text;
    else if (name_is(name, "id") && is_constant_integer(value))
        arguments->id = value;
    else
        error_at(g->cx, loc, E_QUALIFIER, "expected 'extensions', 'capabilities', 'set = \"NAME\"' or 'id = NUMBER'");
}

static Expr *as_literal(Glsl *g, Expr *e)
{
    if (e->kind != EXPR_STRING && (e->kind != EXPR_CONSTANT || e->type->kind != TYPE_SCALAR))
        return is_poison(e)
                   ? e
                   : glsl_error(g, e->loc, E_CONSTANT, "a literal operand must be a constant scalar or a string");
    e->flags |= EXPR_IS_WORD;
    return e;
}

static Expr *as_id(Glsl *g, Expr *e)
{
    if (e->kind == EXPR_VARIABLE && !expr_value(g->tree, e) && e->variable->storage >= STORAGE_PRIVATE)
        return build_address(g->tree, e);
    return is_poison(e) || expr_value(g->tree, e)
               ? e
               : glsl_error(g, e->loc, E_CONSTANT, "this operand must be a constant");
}

/* value: type | "spirv_id"? conditional */
static Expr *parse_spirv_value(Glsl *g, bool is_id)
{
    Loc loc = g->token.loc;
    const Type *type = glsl_accept_type(g);
    if (type)
        return build_type_operand(g->tree, loc, type);
    if (glsl_at(g, TOK_NAME) && name_is(g->token.name, "spirv_id")) {
        glsl_advance(g);
        is_id = true;
    }
    Expr *e = glsl_parse_conditional(g);
    return is_id || (e->flags & EXPR_IS_SPECIALIZED) ? as_id(g, e) : as_literal(g, e);
}

/* arguments: "(" (named_argument | integer | value) ("," ...)* ")"   The first unnamed one is the id, if none is named.
 */
static SpirvArguments parse_spirv_arguments(Glsl *g, bool takes_ids)
{
    SpirvArguments arguments = {.loc = g->token.loc};
    recovery_nest(&g->recovery);
    glsl_advance(g);
    glsl_expect(g, TOK_LEFT_PAREN);
    do {
        if (glsl_at(g, TOK_NAME) && glsl_peek(g)->kind == TOK_EQUAL) {
            parse_named_argument(g, &arguments);
            continue;
        }
        Expr *value = parse_spirv_value(g, takes_ids && arguments.id);
        if (arguments.id)
            PUSH(g->cx, arguments.values, value);
        else
            arguments.id = value;
    } while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_RIGHT_PAREN);
    recovery_unnest(&g->recovery);
    if (!arguments.id || !is_constant_integer(arguments.id)) {
        error_at(g->cx, arguments.loc, E_QUALIFIER, "this needs the number of what it stands for");
        arguments.id = build_word(g->tree, arguments.loc, 0);
    }
    return arguments;
}

static uint32_t id_of(const SpirvArguments *arguments)
{
    return (uint32_t)arguments->id->constant->values[0].u;
}

void glsl_parse_intrinsic(Glsl *g, Specifiers *specifiers)
{
    IntrinsicWord word = g->payload;
    if (word == INTRINSIC_BY_REFERENCE || word == INTRINSIC_LITERAL) {
        specifiers->word = word == INTRINSIC_LITERAL ? WORD_LITERAL : WORD_BY_REFERENCE;
        specifiers->word_loc = g->token.loc;
        glsl_advance(g);
        return;
    }

    SpirvArguments arguments = parse_spirv_arguments(g, word == INTRINSIC_MODE_ID || word == INTRINSIC_DECORATE_ID);
    uint32_t id = id_of(&arguments);
    Exprs values = arguments.values;
    if (word == INTRINSIC_INSTRUCTION) {
        if (!arguments.set && id >= STD_INSTRUCTION)
            error_at(g->cx, arguments.loc, E_RANGE, "there is no SPIR-V instruction %u", id);
        specifiers->intrinsic = arena_copy(&g->cx->arena, &(Intrinsic){arguments.set, id}, sizeof(Intrinsic));
    } else if (word == INTRINSIC_STORAGE_CLASS) {
        set_slot(&specifiers->qualifiers, SLOT_STORAGE_CLASS, id);
    } else if (word == INTRINSIC_MODE || word == INTRINSIC_MODE_ID) {
        glsl_add_extra_mode(g, (ExecutionMode){.mode = id, .count = values.count, .exprs = values.items});
    } else {
        add_decoration(g->cx, &specifiers->qualifiers, id, values.items, values.count);
    }
}

const Type *glsl_parse_spirv_type(Glsl *g)
{
    uint32_t errors_before = g->cx->diagnostics.error_count;
    SpirvArguments arguments = parse_spirv_arguments(g, false);
    if (g->cx->diagnostics.error_count != errors_before || g->recovery.is_halted)
        return POISON_TYPE;
    uint32_t id = id_of(&arguments);
    CustomType custom = {.spelling = format_text(g->cx, "spirv_type(id = %u)", id),
                         .operands = arguments.values.items,
                         .count = arguments.values.count,
                         .instruction = id};
    return type_custom(g->tree, &custom);
}

Expr *glsl_call_intrinsic(Glsl *g, const CallSite *call, const Function *function, const Intrinsic *intrinsic)
{
    Exprs operands = {0};
    if (intrinsic->set) {
        PUSH(g->cx, operands, build_text(g->tree, call->loc, EXPR_IMPORT, intrinsic->set));
        PUSH(g->cx, operands, build_word(g->tree, call->loc, intrinsic->id));
    }
    for (uint32_t i = 0; i < call->count; i++) {
        const Variable *parameter = function->parameters[i];
        Expr *argument = call->arguments[i];
        bool is_address = parameter->direction != DIRECTION_IN && !(parameter->type->holds & HOLDS_RESOURCE);
        if (parameter->storage == STORAGE_CONSTANT && argument->kind == EXPR_CONSTANT &&
            argument->type->kind == TYPE_VECTOR) {
            for (uint32_t lane = 0; lane < argument->type->rows; lane++)
                PUSH(g->cx, operands,
                     as_literal(
                         g, build_constant(g->tree, argument->loc, constant_part(g->cx, argument->constant, lane))));
            continue;
        }
        if (is_address && !expr_root_variable(argument) && !glsl_is_shared_memory(argument))
            return glsl_error(g, argument->loc, E_ACCESS,
                              "this argument is passed by reference, so it must be a variable");
        if (parameter->storage == STORAGE_CONSTANT)
            argument = as_literal(g, argument);
        else if (is_address)
            argument = build_address(g->tree, argument);
        PUSH(g->cx, operands, argument);
    }
    Expr *e = build_instruction(g->tree, call->loc, intrinsic->set ? SpvOpExtInst : intrinsic->id, function->result,
                                operands.items, operands.count);
    e->spelling = call->name;
    e->precision = function->precision;
    return e;
}
