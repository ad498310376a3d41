/* Vulkan's entry points take and return nothing, so each of the user's is called by one that loads its arguments from
 * the stage's inputs, zeroes workgroup memory, and stores its result in the outputs. */
#include "wgsl/front.h"

typedef struct Wrapper {
    Wgsl *w;
    Formula f;
    const WgslRoutine *routine;
    EntryPoint *entry;
    StmtList body;
} Wrapper;

Function *wgsl_new_procedure(Wgsl *w, Name *name, Loc loc, Stmt *body)
{
    Stmt *definition = tree_new_stmt(w->tree, STMT_FUNCTION, loc, NULL);
    Stmt *block = tree_new_stmt(w->tree, STMT_BLOCK, loc, NULL);
    block->body = body;
    definition->function =
        tree_new_function(w->tree, &(Function){.name = name, .result = VOID_TYPE, .loc = loc, .body = block});
    stmt_list_append(&w->tree->top_level, definition);
    return definition->function;
}

static Variable *new_stage_variable(Wrapper *wrapper, const Name *name, const Type *type, Storage storage)
{
    Wgsl *w = wrapper->w;
    Variable *variable = tree_new_variable(w->tree, (Name *)name, type, storage, wrapper->f.loc);
    PUSH(w->cx, wrapper->entry->listed, variable);
    PUSH(w->cx, w->tree->globals, variable);
    return variable;
}

/* The place of a builtin value, whose variable is made when it is first needed. */
static Expr *builtin_place(Wrapper *wrapper, const Name *name, SpvBuiltIn builtin, const Type *type, Storage storage)
{
    const Formula *f = &wrapper->f;
    bool is_mask = builtin == SpvBuiltInSampleMask;
    Variable *variable = NULL;
    FOR_EACH (Variable *, known, wrapper->entry->listed)
        if ((*known)->is_builtin && (*known)->storage == storage &&
            (*known)->qualifiers.values[SLOT_BUILTIN] == builtin)
            variable = *known;
    if (!variable) {
        variable = new_stage_variable(wrapper, name, is_mask ? type_array(f->tree, type, 1, f->loc) : type, storage);
        variable->is_builtin = true;
        set_slot(&variable->qualifiers, SLOT_BUILTIN, builtin);
        if (storage == STORAGE_INPUT && wrapper->routine->stage == WGSL_FRAGMENT && is_made_of(type, INTEGER_SCALARS))
            variable->qualifiers.flags = QUALIFIER_FLAT;
    }
    Expr *place = build_variable(f->tree, f->loc, variable);
    return is_mask ? build_index(f->tree, f->loc, place, formula_constant(f, INT_TYPE, 0)) : place;
}

static Expr *implied_input(Wrapper *wrapper, const char *name, SpvBuiltIn builtin, uint32_t size)
{
    return builtin_place(wrapper, name_of(wrapper->w->cx, name), builtin, type_vector(SCALAR_U32, size), STORAGE_INPUT);
}

static Expr *located_place(Wrapper *wrapper, const WgslDecl *decl, Storage storage)
{
    Variable *variable = new_stage_variable(wrapper, decl->name ? decl->name : name_of(wrapper->w->cx, "result"),
                                            decl->term.type->core, storage);
    variable->qualifiers = decl->varying->qualifiers;
    if (wrapper->routine->stage != (storage == STORAGE_OUTPUT ? WGSL_VERTEX : WGSL_FRAGMENT))
        variable->qualifiers.flags = 0;
    return build_variable(wrapper->f.tree, decl->loc, variable);
}

/* Inputs */

/* x + width * (y + height * z), in the grid of workgroups or of invocations. */
static Expr *linear_position(Wrapper *wrapper, SpvBuiltIn builtin)
{
    const Formula *f = &wrapper->f;
    bool is_of_invocations = builtin == SpvBuiltInGlobalInvocationId;
    Expr *id = implied_input(wrapper, is_of_invocations ? "global_invocation_id" : "workgroup_id", builtin, 3);
    Expr *groups = implied_input(wrapper, "num_workgroups", SpvBuiltInNumWorkgroups, 3);
    Expr *position = pick_lane(f, id, 2);
    for (uint32_t axis = 2; axis-- > 0;) {
        Expr *extent = pick_lane(f, groups, axis);
        if (is_of_invocations)
            extent = formula_binary(f, OP_MULTIPLY, extent, wrapper->routine->workgroup_size[axis]);
        position = formula_binary(f, OP_ADD, formula_binary(f, OP_MULTIPLY, position, extent), pick_lane(f, id, axis));
    }
    return position;
}

static Expr *load_input(Wrapper *wrapper, const WgslDecl *decl)
{
    const Type *type = decl->term.type->core;
    if (varying_members(decl)) {
        Expr **parts = NEW_ARRAY(wrapper->w->cx, Expr *, type->member_count);
        Expr **part = parts;
        for (const WgslDecl *member = varying_members(decl); member; member = member->next)
            *part++ = load_input(wrapper, member);
        return apply_constructor(&wrapper->f, type, parts, type->member_count);
    }
    const BuiltinValue *builtin = decl->varying->builtin;
    if (!builtin)
        return located_place(wrapper, decl, STORAGE_INPUT);
    if (builtin->is_linearized)
        return linear_position(wrapper, builtin->input);
    return builtin_place(wrapper, decl->varying->builtin_name, builtin->input, type, STORAGE_INPUT);
}

/* Outputs */

static void add_store(Wrapper *wrapper, Expr *place, Expr *value)
{
    const Formula *f = &wrapper->f;
    Expr *store = build_assign(f->tree, f->loc, OP_NONE, place, value);
    stmt_list_append(&wrapper->body, tree_new_stmt(f->tree, STMT_EXPR, f->loc, store));
}

static Expr *builtin_output(Wrapper *wrapper, const WgslVarying *varying, const Type *type)
{
    Context *cx = wrapper->w->cx;
    Expr *place = builtin_place(wrapper, varying->builtin_name, varying->builtin->output, type, STORAGE_OUTPUT);
    expr_root_variable(place)->qualifiers.flags |= varying->qualifiers.flags;
    if (varying->builtin->output == SpvBuiltInFragDepth)
        entry_add_mode(cx, wrapper->entry, SpvExecutionModeDepthReplacing, 0, 0);
    if (varying->depth_mode)
        entry_add_mode(cx, wrapper->entry, varying->depth_mode, 0, 0);
    return place;
}

static void store_output(Wrapper *wrapper, const WgslDecl *decl, Expr *value)
{
    uint32_t index = 0;
    for (const WgslDecl *member = varying_members(decl); member; member = member->next)
        store_output(wrapper, member, build_member(wrapper->f.tree, wrapper->f.loc, value, index++));
    if (!index)
        add_store(wrapper,
                  decl->varying->builtin ? builtin_output(wrapper, decl->varying, value->type)
                                         : located_place(wrapper, decl, STORAGE_OUTPUT),
                  value);
}

/* The whole */

static void zero_workgroup(Wrapper *wrapper, const WgslDecls *variables)
{
    const Formula *f = &wrapper->f;
    Expr *const *size = wrapper->routine->workgroup_size;
    Expr *invocation = implied_input(wrapper, "local_invocation_index", SpvBuiltInLocalInvocationIndex, 1);
    Expr *count = formula_binary(f, OP_MULTIPLY, formula_binary(f, OP_MULTIPLY, size[0], size[1]), size[2]);
    stmt_list_append(&wrapper->body, wgsl_zero_workgroup_memory(f->tree, variables, invocation, count));
}

/* A compute shader's invocations are numbered without gaps, so counting them finds the last; a fragment's may not be.
 */
static void find_subgroup_place(Wrapper *wrapper)
{
    const Formula *f = &wrapper->f;
    Expr *operands[] = {formula_constant(f, UINT_TYPE, SpvScopeSubgroup),
                        build_word(f->tree, f->loc, SpvGroupOperationReduce), formula_constant(f, UINT_TYPE, 1)};
    Expr *count =
        wrapper->routine->stage == WGSL_COMPUTE
            ? build_instruction(f->tree, f->loc, SpvOpGroupNonUniformIAdd, UINT_TYPE, operands, COUNT_OF(operands))
            : implied_input(wrapper, "subgroup_size", SpvBuiltInSubgroupSize, 1);
    add_store(wrapper, wrapper->w->subgroup.last_id, apply_with_number(f, OP_SUBTRACT, count, 1));
    add_store(wrapper, wrapper->w->subgroup.own_id,
              implied_input(wrapper, "subgroup_invocation_id", SpvBuiltInSubgroupLocalInvocationId, 1));
}

/* Returns the call. */
static Expr *call_and_store(Wrapper *wrapper, const WgslDecl *function)
{
    Wgsl *w = wrapper->w;
    const Formula *f = &wrapper->f;
    Expr **arguments = NEW_ARRAY(w->cx, Expr *, wrapper->routine->parameter_count);
    Expr **argument = arguments;
    for (const WgslDecl *parameter = function->global->parts; parameter; parameter = parameter->next)
        *argument++ = load_input(wrapper, parameter);
    Expr *call = build_call(w->tree, f->loc, wrapper->routine->function, arguments);

    if (function->global->result) {
        Variable *result = build_temporary(w->tree, call, STORAGE_VALUE);
        stmt_list_append(&wrapper->body, wgsl_new_declaration(w, result, call));
        store_output(wrapper, function->global->result, build_variable(w->tree, f->loc, result));
    } else {
        stmt_list_append(&wrapper->body, tree_new_stmt(w->tree, STMT_EXPR, f->loc, call));
    }
    return call;
}

void wgsl_wrap(Wgsl *w, const WgslDecl *function, const WgslDecls *workgroup_variables, EntryPoint *entry)
{
    const WgslRoutine *routine = function->global->routine;
    Wrapper wrapper = {.w = w, .f = formula_at(w, function->loc), .routine = routine, .entry = entry};
    if (routine->traits & CALL_PICKS_INVOCATION)
        find_subgroup_place(&wrapper);
    if (workgroup_variables->count)
        zero_workgroup(&wrapper, workgroup_variables);
    if (!wrapper.body.first && !routine->parameter_count && !function->global->result) {
        entry->function = routine->function;
        return;
    }

    const Expr *call = call_and_store(&wrapper, function);
    if (routine->stage == WGSL_VERTEX) /* WebGPU's points are one pixel wide; Vulkan's have no default */
        add_store(
            &wrapper,
            builtin_place(&wrapper, name_of(w->cx, "point_size"), SpvBuiltInPointSize, FLOAT_TYPE, STORAGE_OUTPUT),
            formula_constant(&wrapper.f, FLOAT_TYPE, 1));

    routine->function->name = name_of(w->cx, format_text(w->cx, "%s_body", function->name->text));
    entry->function = wgsl_new_procedure(w, function->name, function->loc, wrapper.body.first);
    PUSH(w->cx, entry->function->calls, call);
}
