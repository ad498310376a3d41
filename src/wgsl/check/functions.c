/* The user's functions: their parameters, results and attributes. */
#include "base/bounds.h"
#include "wgsl/front.h"

typedef ARRAY(Variable *) ParameterList;

static Expr *add_parameter(Wgsl *w, ParameterList *list, const WgslDecl *decl, const Type *type, Direction direction)
{
    Variable *variable = tree_new_variable(w->tree, decl->name, type, STORAGE_PARAMETER, decl->loc);
    variable->direction = (uint8_t)direction;
    PUSH(w->cx, *list, variable);
    return build_variable(w->tree, decl->loc, variable);
}

/* What a parameter's name gives. A pointer that has a window is passed as a buffer's memory and that window. */
static WgslTerm parameter_term(Wgsl *w, ParameterList *list, WgslDecl *decl, const WgslType *type, bool has_window)
{
    WgslTerm term = value_term(NULL, type, PHASE_RUNTIME);
    if (type->kind != WGSL_POINTER) {
        term.expr = add_parameter(w, list, decl, type->core, is_handle(type) ? DIRECTION_REFERENCE : DIRECTION_IN);
        return term;
    }
    const WgslType *pointee = has_window ? wgsl_buffer_type(w, NULL, false, NULL) : type->element;
    term.expr = add_parameter(w, list, decl, wgsl_memory_type(w, pointee, type->space), DIRECTION_REFERENCE);
    term.window = has_window ? add_parameter(w, list, decl, type_vector(SCALAR_U32, 2), DIRECTION_IN) : NULL;
    term.root = decl;
    term.space = type->space;
    term.access = type->access;
    term.is_whole = true;
    return term;
}

static bool points_to_buffer(const WgslType *type)
{
    return type->kind == WGSL_POINTER && type->element->kind == WGSL_BUFFER;
}

static void check_parameter(Wgsl *w, WgslDecl *decl, ParameterList *list)
{
    const WgslType *type = wgsl_check_type(w, decl->type);
    if (!is_constructible(type) && type->kind != WGSL_POINTER && !is_handle(type))
        type = wgsl_error(w, decl->type->loc, E_TYPE, "%s cannot be a parameter", wgsl_spell(w, type)).type;
    decl->term = parameter_term(w, list, decl, type, points_to_buffer(type));
}

static Function *new_user_function(Wgsl *w, const WgslDecl *decl, const ParameterList *parameters)
{
    return tree_new_function(w->tree, &(Function){.name = decl->name,
                                                  .result = decl->global->routine->result->core,
                                                  .parameters = parameters->items,
                                                  .parameter_count = parameters->count,
                                                  .loc = decl->loc});
}

static const WgslType *check_result(Wgsl *w, WgslDecl *result)
{
    if (!result)
        return plain_type(VOID_TYPE);
    const WgslType *type = wgsl_check_type(w, result->type);
    if (!is_constructible(type))
        type = wgsl_error(w, result->loc, E_TYPE, "%s cannot be returned", wgsl_spell(w, type)).type;
    return result->term.type = type;
}

static void check_part_attributes(Wgsl *w, const WgslRoutine *routine, WgslDecl *part)
{
    if (part->attributes && !routine->is_entry_point)
        error_at(w->cx, part->attributes->loc, E_QUALIFIER, "@%s is only for the inputs and outputs of an entry point",
                 wgsl_spell_word(WORD_ATTRIBUTE, part->attributes->kind));
    else if (!wgsl_is_poison(&part->term))
        wgsl_check_varying(w, part);
}

static void check_workgroup_size(Wgsl *w, const WgslAttribute *attribute, WgslRoutine *routine)
{
    const char *what = "a workgroup's size";
    const WgslType *concrete = NULL;
    WgslExpr *argument = attribute->arguments;
    for (uint32_t i = 0; i < COUNT_OF(routine->workgroup_size); i++) {
        routine->workgroup_size[i] = build_integer(w->tree, attribute->loc, UINT_TYPE, 1);
        if (!argument)
            continue;
        WgslTerm size = wgsl_check_count(w, argument, PHASE_OVERRIDE, 1, what);
        if (is_scalar_of(size.type, CONCRETE_INTEGERS)) {
            size = concrete ? wgsl_coerce(w, size, concrete, "like the size before it, this") : size;
            concrete = size.type;
        }
        if (!wgsl_is_poison(&size))
            routine->workgroup_size[i] = build_convert(w->tree, argument->loc, size.expr, SCALAR_U32);
        argument = argument->next;
    }
}

static void check_function_attributes(Wgsl *w, const WgslDecl *decl, WgslRoutine *routine)
{
    const WgslAttribute *stage = first_attribute_of(decl->attributes, STAGE_ATTRIBUTES);
    const WgslAttribute *second = stage ? first_attribute_of(stage->next, STAGE_ATTRIBUTES) : NULL;
    const WgslAttribute *size = first_attribute_of(decl->attributes, BIT(ATTRIBUTE_WORKGROUP_SIZE));
    const WgslAttribute *must_use = first_attribute_of(decl->attributes, BIT(ATTRIBUTE_MUST_USE));
    bool is_compute = stage && stage->kind == ATTRIBUTE_COMPUTE;
    routine->is_entry_point = stage;
    if (is_compute)
        routine->stage = WGSL_COMPUTE;
    else if (stage && stage->kind == ATTRIBUTE_FRAGMENT)
        routine->stage = WGSL_FRAGMENT;
    else
        routine->stage = WGSL_VERTEX;

    if (second)
        error_at(w->cx, second->loc, E_QUALIFIER, "a function can have only one stage");
    else if (size && !is_compute)
        error_at(w->cx, size->loc, E_QUALIFIER, "@workgroup_size is only for a compute shader");
    else if (size)
        check_workgroup_size(w, size, routine);
    else if (is_compute)
        error_at(w->cx, decl->loc, E_QUALIFIER, "a compute shader needs @workgroup_size");
    if (must_use && !decl->global->result)
        error_at(w->cx, must_use->loc, E_QUALIFIER, "@must_use needs a function that returns a value");
}

static WgslRoutine *check_header(Wgsl *w, WgslDecl *decl)
{
    WgslGlobal *global = decl->global;
    WgslRoutine *routine = global->routine = NEW(w->cx, WgslRoutine);
    uint32_t errors_before = w->cx->diagnostics.error_count;
    check_function_attributes(w, decl, routine);

    ParameterList parameters = {0};
    for (WgslDecl *parameter = global->parts; parameter; parameter = parameter->next, routine->parameter_count++) {
        check_parameter(w, parameter, &parameters);
        check_part_attributes(w, routine, parameter);
    }
    if (routine->parameter_count > LIMIT_PARAMETERS)
        fatal_at(w->cx, decl->loc, E_LIMIT, "'%s' has more than the limit of %d parameters", decl->name->text,
                 LIMIT_PARAMETERS);
    routine->result = check_result(w, global->result);
    if (global->result)
        check_part_attributes(w, routine, global->result);
    if (routine->is_entry_point && is_sound_since(w, errors_before))
        wgsl_check_stage_interface(w, decl);

    routine->function = new_user_function(w, decl, &parameters);
    return routine;
}

/* Gives the routine's function its body, and adds it to the declaration's definitions. */
static void check_body(Wgsl *w, WgslDecl *decl, WgslRoutine *routine)
{
    Function *function = routine->function;
    StmtList body = {0};
    w->routine = routine;
    routine->behavior = (uint8_t)wgsl_check_statements(w, decl->global->body, &body);
    w->routine = NULL;
    wgsl_settle_accesses(decl);

    function->body = tree_new_stmt(w->tree, STMT_BLOCK, decl->loc, NULL);
    function->body->body = body.first;
    Stmt *definition = tree_new_stmt(w->tree, STMT_FUNCTION, decl->loc, NULL);
    definition->function = function;
    definition->next = decl->global->definition;
    decl->global->definition = definition;
}

void wgsl_check_function(Wgsl *w, WgslDecl *decl)
{
    WgslRoutine *routine = check_header(w, decl);
    uint32_t errors_before = w->cx->diagnostics.error_count;
    check_body(w, decl, routine);
    if (decl->global->result && (routine->behavior & LEAVES_BY_NEXT) && is_sound_since(w, errors_before))
        error_at(w->cx, decl->global->end, E_CONTROL_FLOW, "'%s' can reach its end without returning a value",
                 decl->name->text);
}

/* Variants. A view is reached quite unlike other memory, so a function is built again for each set of its parameters
 * that calls pass views to. */

typedef struct FunctionVariant {
    struct FunctionVariant *next; /* of the same function */
    WgslDecl *decl;
    Function *function;
    WgslTerm *parameters;
} FunctionVariant;

static bool variant_fits(const FunctionVariant *variant, const WgslTerm *arguments)
{
    for (uint32_t i = 0; i < variant->decl->global->routine->parameter_count; i++)
        if (!variant->parameters[i].window != !arguments[i].window)
            return false;
    return true;
}

static Function *new_variant(Wgsl *w, WgslDecl *decl, const WgslTerm *arguments)
{
    WgslRoutine *routine = decl->global->routine;
    WgslTerm *terms = NEW_ARRAY(w->cx, WgslTerm, routine->parameter_count);
    ParameterList parameters = {0};
    uint32_t i = 0;
    for (WgslDecl *parameter = decl->global->parts; parameter; parameter = parameter->next, i++)
        terms[i] = parameter_term(w, &parameters, parameter, parameter->term.type, arguments[i].window);
    FunctionVariant variant = {routine->variants, decl, new_user_function(w, decl, &parameters), terms};
    routine->variants = arena_copy(&w->cx->arena, &variant, sizeof variant);
    PUSH(w->cx, w->unbuilt_variants, routine->variants);
    return variant.function;
}

Function *wgsl_function_for(Wgsl *w, WgslDecl *decl, const WgslTerm *arguments)
{
    const WgslRoutine *routine = decl->global->routine;
    bool has_view = false;
    for (uint32_t i = 0; i < routine->parameter_count; i++)
        has_view |= arguments[i].window && !points_to_buffer(arguments[i].type);
    if (!has_view)
        return routine->function;
    for (const FunctionVariant *variant = routine->variants; variant; variant = variant->next)
        if (variant_fits(variant, arguments))
            return variant->function;
    return new_variant(w, decl, arguments);
}

void wgsl_build_variants(Wgsl *w)
{
    while (w->unbuilt_variants.count && !has_errors(w->cx)) {
        const FunctionVariant *variant = POP(w->unbuilt_variants);
        const WgslTerm *term = variant->parameters;
        for (WgslDecl *parameter = variant->decl->global->parts; parameter; parameter = parameter->next)
            parameter->term = *term++;
        WgslRoutine routine = *variant->decl->global->routine;
        routine.function = variant->function;
        check_body(w, variant->decl, &routine);
    }
}
