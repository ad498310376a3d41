/* The function that the pipeline calls. It reads the inputs, calls the source's entry point, and writes the outputs. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"
#include "hlsl/interface/entry.h"

/* Where one parameter's value comes from and goes to. */
typedef struct Passage {
    Port *input, *output;
    bool has_vertices; /* the input is that of each element of an array */
    Expr *direct;      /* the argument, if no port carries it */
} Passage;

/* A function that the wrapper calls. */
typedef struct Callee {
    HlslRoutine *routine;
    Passage *passages;
    Port *result;
} Callee;

/* Declaring */

static Expr *stream_number(Wrapper *w, const Formal *stream, uint32_t *total)
{
    uint32_t number = 0;
    *total = 0;
    FOR_EACH (const Formal, formal, w->routine->formals) {
        number = formal == stream ? *total : number;
        *total += formal->declared.type->object == OBJECT_STREAM;
    }
    return hlsl_uint(w->h, stream->declared.loc, number);
}

/* A payload is written in place, since a shader that ignores a hit never returns. */
static Expr *shared_with_stage(Wrapper *w, const Formal *formal)
{
    const Declared *declared = &formal->declared;
    spry_stage stage = w->entry.stage;
    bool is_first = formal == w->routine->formals.items;
    bool has_attributes = BIT(stage) & (ANY_HIT | CLOSEST_HIT);
    if ((BIT(stage) & (RAY_GENERATION | INTERSECTION)) ||
        (stage != SPRY_STAGE_MESH && formal > w->routine->formals.items + has_attributes))
        error_at(w->h->cx, declared->loc, E_INTERFACE, "%s cannot have this parameter", hlsl_shader_of(w->h, stage));
    Storage storage = STORAGE_HIT_ATTRIBUTE;
    if (stage == SPRY_STAGE_MESH)
        storage = STORAGE_TASK_PAYLOAD;
    else if (stage == SPRY_STAGE_CALLABLE)
        storage = STORAGE_INCOMING_CALLABLE_DATA;
    else if (is_first)
        storage = STORAGE_INCOMING_RAY_PAYLOAD;
    if ((declared->modifiers & MOD_OUT) || !formal->variable->is_assigned)
        formal->variable->direction = DIRECTION_REFERENCE;
    return hlsl_ray_variable(w->h, storage, declared->type, declared->loc);
}

static bool is_of_vertices(const Wrapper *w, const Declared *declared)
{
    return declared->type->object >= OBJECT_INPUT_PATCH ||
           (w->entry.stage == SPRY_STAGE_GEOMETRY && declared->type->form == FORM_ARRAY);
}

static Port *declare_input(Wrapper *w, const Formal *formal, PortContext context)
{
    const Declared *declared = &formal->declared;
    const HlslType *type = declared->type;
    context.key = hlsl_input_key(0, formal->variable->index);
    if (is_of_vertices(w, declared)) {
        if (!(BIT(w->entry.stage) & (TESS_CONTROL | TESS_EVALUATION | GEOMETRY)))
            error_at(w->h->cx, declared->loc, E_INTERFACE, "%s has no patch", hlsl_shader_of(w->h, w->entry.stage));
        context.vertices = type->length;
        return hlsl_declare_port(&w->inputs, declared, type->inner, context);
    }
    context.flags = w->entry.stage == SPRY_STAGE_TESS_EVALUATION ? QUALIFIER_PATCH : 0;
    return hlsl_declare_port(&w->inputs, declared, type, context);
}

static bool is_uniform_parameter(const Hlsl *h, const Declared *declared)
{
    if (declared->type->core->holds & HOLDS_RESOURCE)
        return true;
    bool can_be_input = declared->semantic || declared->type->form == FORM_RECORD;
    return (declared->modifiers & MOD_UNIFORM) && !(can_be_input && h->rules.ignores_uniform_parameters);
}

static Passage declare_passage(Wrapper *w, const Formal *formal, PortContext output)
{
    Hlsl *h = w->h;
    const Declared *declared = &formal->declared;
    Passage passage = {.has_vertices = is_of_vertices(w, declared)};
    output.name = declared->name ? declared->name->text : "@parameter";
    if (declared->type->object == OBJECT_STREAM) {
        uint32_t streams;
        passage.direct = stream_number(w, formal, &streams);
        output.stream = streams > 1 ? (uint32_t)passage.direct->constant->values[0].u + 1 : 0;
        passage.output = hlsl_declare_port(w->outputs, declared, declared->type->inner, output);
    } else if (is_uniform_parameter(h, declared)) {
        if (declared->modifiers & MOD_OUT)
            error_at(h->cx, declared->loc, E_INTERFACE, "a uniform or a resource cannot be an output");
        Declared uniform = *declared;
        uniform.name = name_of(h->cx, output.name);
        Expr *place = hlsl_uniform(h, &uniform);
        passage.direct = is_poison(place) ? place : hlsl_value(h, term_of(place, declared->type));
    } else if ((BIT(w->entry.stage) & RAY_STAGES) ||
               (w->entry.stage == SPRY_STAGE_MESH && (declared->modifiers & MOD_PAYLOAD))) {
        passage.direct = shared_with_stage(w, formal);
    } else {
        if ((declared->modifiers & MOD_IN) || !(declared->modifiers & MOD_OUT))
            passage.input = declare_input(w, formal, (PortContext){output.name});
        if (declared->modifiers & MOD_OUT)
            passage.output = hlsl_declare_port(w->outputs, declared, declared->type, output);
    }
    return passage;
}

/* The patch-constant function reads the patches that the hull shader has. */
static Port *shared_patch(Wrapper *w, const Callee *hull, const Declared *declared)
{
    Port *port = declared->type->object == OBJECT_OUTPUT_PATCH ? hull->result : NULL;
    for (uint32_t i = 0; declared->type->object == OBJECT_INPUT_PATCH && i < hull->routine->formals.count; i++)
        port = hull->passages[i].has_vertices ? hull->passages[i].input : port;
    if (declared->type->object == OBJECT_OUTPUT_PATCH ? !port || port->type != declared->type->inner
                                                      : port && port->type != declared->type->inner)
        error_at(w->h->cx, declared->loc, E_INTERFACE, "this patch must be of the same type as the hull shader's");
    return port;
}

static Callee declare_callee(Wrapper *w, HlslRoutine *routine, PortContext output, const Callee *hull)
{
    Callee callee = {routine, NEW_ARRAY(w->h->cx, Passage, routine->formals.count)};
    if (routine->declared.type->form != FORM_VOID)
        callee.result = hlsl_declare_port(w->outputs, &routine->declared, routine->declared.type, output);
    for (uint32_t i = 0; i < routine->formals.count; i++) {
        const Formal *formal = &routine->formals.items[i];
        Port *patch = hull ? shared_patch(w, hull, &formal->declared) : NULL;
        if (patch)
            callee.passages[i] = (Passage){patch, .has_vertices = true};
        else if (formal->variable)
            callee.passages[i] = declare_passage(w, formal, output);
    }
    return callee;
}

/* Building */

/* The steps since the mark, as statements. */
static Stmt *take_steps(Hlsl *h, uint32_t mark)
{
    StmtList list = {0};
    for (uint32_t i = mark; i < h->formula.steps.count; i++) {
        const FormulaStep *step = &h->formula.steps.items[i];
        Stmt *stmt = tree_new_stmt(h->tree, step->variable ? STMT_DECLARE : STMT_EXPR, step->expr->loc, step->expr);
        stmt->variable = step->variable;
        stmt_list_append(&list, stmt);
    }
    h->formula.steps.count = mark;
    return list.first;
}

static Expr *read_passage(Hlsl *h, const Passage *passage, const HlslType *type)
{
    if (!passage->has_vertices)
        return hlsl_port_view(h, passage->input, NULL);
    if (type->length > LIMIT_LEAVES)
        fatal_at(h->cx, passage->input->loc, E_LIMIT, "this has more than the limit of %d vertices", LIMIT_LEAVES);
    Expr **vertices = NEW_ARRAY(h->cx, Expr *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        vertices[i] = hlsl_port_view(h, passage->input, hlsl_uint(h, passage->input->loc, i));
    return hlsl_compose(h, type, vertices, passage->input->loc);
}

static Stmt *invoke(Hlsl *h, const Callee *callee, Expr *vertex)
{
    HlslRoutine *routine = callee->routine;
    Loc loc = routine->declared.loc;
    uint32_t mark = formula_begin(&h->formula);
    Expr **arguments = NEW_ARRAY(h->cx, Expr *, routine->formals.count);
    Expr **operands = NEW_ARRAY(h->cx, Expr *, routine->formals.count);
    for (uint32_t i = 0, count = 0; i < routine->formals.count; i++) {
        const Formal *formal = &routine->formals.items[i];
        const Passage *passage = &callee->passages[i];
        Expr *value = passage->input ? read_passage(h, passage, formal->declared.type) : passage->direct;
        if (formal->variable && formal->variable->direction != DIRECTION_IN && !passage->direct)
            value = hlsl_temporary(h, formal->variable->type, value, loc);
        if (formal->variable)
            arguments[i] = operands[count++] = value;
    }

    Expr *call = hlsl_build_call(h, routine, operands, loc);
    if (callee->result) {
        Expr *result = formula_hold(&h->formula, call);
        hlsl_store(h, hlsl_port_view(h, callee->result, vertex), result);
    } else {
        formula_effect(&h->formula, call);
    }
    for (uint32_t i = 0; i < routine->formals.count; i++)
        if (callee->passages[i].output && !callee->passages[i].direct)
            hlsl_store(h, hlsl_port_view(h, callee->passages[i].output, vertex), arguments[i]);
    return take_steps(h, mark);
}

static Stmt *if_equal(Hlsl *h, Expr *number, Expr *wanted, Stmt *body)
{
    Stmt *test = tree_new_stmt(h->tree, STMT_IF, number->loc, formula_binary(&h->formula, OP_EQUAL, number, wanted));
    test->body = body;
    return test;
}

static Stmt *as_body(Hlsl *h, Stmt *first, Loc loc)
{
    Stmt *block = tree_new_stmt(h->tree, STMT_BLOCK, loc, NULL);
    block->body = first;
    return block;
}

/* Adds one stream's case to the function that Append or RestartStrip calls. */
static void extend_emitter(Wrapper *w, const HlslType *stream, const Passage *passage, bool appends, bool is_alone)
{
    Hlsl *h = w->h;
    Loc loc = passage->direct->loc;
    HlslRoutine *emitter = hlsl_emitter(h, stream, appends, loc);
    Variable **parameters = emitter->function->parameters;
    uint32_t mark = formula_begin(&h->formula);
    if (appends)
        hlsl_store(h, hlsl_port_view(h, passage->output, NULL), build_variable(h->tree, loc, parameters[1]));
    SpvOp op = appends ? SpvOpEmitStreamVertex : SpvOpEndStreamPrimitive;
    if (is_alone)
        op = appends ? SpvOpEmitVertex : SpvOpEndPrimitive;
    formula_effect(&h->formula, build_instruction(h->tree, loc, op, VOID_TYPE, &passage->direct, !is_alone));

    Stmt *steps = take_steps(h, mark);
    if (!is_alone)
        steps = if_equal(h, build_variable(h->tree, loc, parameters[0]), passage->direct, steps);
    if (!emitter->function->body) {
        hlsl_define_routine(h, emitter, as_body(h, steps, loc));
    } else if (is_alone) {
        error_at(h->cx, loc, E_UNSUPPORTED, "two geometry shaders of one library cannot have the same type of stream");
    } else {
        steps->next = emitter->function->body->body;
        emitter->function->body->body = steps;
    }
}

static void define_emitters(Wrapper *w, const Callee *callee)
{
    for (uint32_t i = 0; i < w->routine->formals.count; i++) {
        const Formal *formal = &w->routine->formals.items[i];
        uint32_t streams;
        if (formal->declared.type->object != OBJECT_STREAM)
            continue;
        stream_number(w, formal, &streams);
        extend_emitter(w, formal->declared.type, &callee->passages[i], true, streams == 1);
        extend_emitter(w, formal->declared.type, &callee->passages[i], false, streams == 1);
    }
}

/* Once every control point is written, the first invocation computes what the whole patch shares. */
static void finish_patch(Hlsl *h, StmtList *body, const Callee *patch, Expr *point)
{
    Loc loc = patch->routine->declared.loc;
    Expr *scopes[] = {hlsl_uint(h, loc, SpvScopeWorkgroup), hlsl_uint(h, loc, SpvScopeInvocation),
                      hlsl_uint(h, loc, 0)};
    stmt_list_append(body, tree_new_stmt(h->tree, STMT_EXPR, loc,
                                         build_operation(h->tree, loc, OP_CONTROL_BARRIER, VOID_TYPE, scopes, 3)));
    stmt_list_append(body, if_equal(h, point, hlsl_uint(h, loc, 0), invoke(h, patch, NULL)));
}

HlslRoutine *hlsl_wrap(Wrapper *w)
{
    Hlsl *h = w->h;
    Loc loc = w->routine->declared.loc;
    Callee main = declare_callee(w, w->routine, (PortContext){"@entryPointOutput", w->control_points}, NULL);
    Callee patch = {0};
    if (w->patch_routine)
        patch = declare_callee(w, w->patch_routine, (PortContext){"@patchConstantOutput", 0, QUALIFIER_PATCH}, &main);
    const Port *point = w->control_points
                            ? hlsl_implied_port(&w->inputs, "SV_OutputControlPointID", hlsl_scalar(h, OF_UINT), loc)
                            : NULL;
    hlsl_finish_side(&w->inputs);
    hlsl_finish_side(w->outputs);
    if (has_errors(h->cx))
        return NULL;

    HlslRoutine *wrapper = h->body.routine = NEW(h->cx, HlslRoutine);
    wrapper->declared = (Declared){name_of(h->cx, w->entry.name), loc, &hlsl_void_type};
    hlsl_register_routine(h, wrapper);
    define_emitters(w, &main);
    StmtList body = {0};
    Expr *vertex = point ? hlsl_port_view(h, point, NULL) : NULL;
    stmt_list_append(&body, invoke(h, &main, vertex));
    if (patch.routine && vertex)
        finish_patch(h, &body, &patch, vertex);
    hlsl_define_routine(h, wrapper, as_body(h, body.first, loc));
    h->body.routine = &h->initializers;
    return wrapper;
}
