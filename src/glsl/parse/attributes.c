/* Attributes in double brackets, which are hints about a statement or a function. */
#include "glsl/declarations.h"

typedef enum AttributeTarget { ON_SELECTION, ON_LOOP, ON_FUNCTION, ON_ENTRY_POINT } AttributeTarget;

/* Those of a loop that take a number are in the order that SPIR-V lists the numbers. */
static const struct {
    char name[32];
    AttributeTarget target;
    uint32_t value; /* a bit of the target's control mask, or an execution mode */
    bool takes_number;
    Gate gate;
} attribute_rows[] = {
    {"flatten", ON_SELECTION, SpvSelectionControlFlattenMask, false, GATE_CONTROL_ATTRIBUTES},
    {"dont_flatten", ON_SELECTION, SpvSelectionControlDontFlattenMask, false, GATE_CONTROL_ATTRIBUTES},
    {"branch", ON_SELECTION, SpvSelectionControlDontFlattenMask, false, GATE_CONTROL_ATTRIBUTES},
    {"unroll", ON_LOOP, SpvLoopControlUnrollMask, false, GATE_ATTRIBUTES},
    {"dont_unroll", ON_LOOP, SpvLoopControlDontUnrollMask, false, GATE_ATTRIBUTES},
    {"loop", ON_LOOP, SpvLoopControlDontUnrollMask, false, GATE_ATTRIBUTES},
    {"dependency_infinite", ON_LOOP, SpvLoopControlDependencyInfiniteMask, false, GATE_ATTRIBUTES},
    {"dependency_length", ON_LOOP, SpvLoopControlDependencyLengthMask, true, GATE_ATTRIBUTES},
    {"min_iterations", ON_LOOP, SpvLoopControlMinIterationsMask, true, GATE_ATTRIBUTES},
    {"max_iterations", ON_LOOP, SpvLoopControlMaxIterationsMask, true, GATE_ATTRIBUTES},
    {"iteration_multiple", ON_LOOP, SpvLoopControlIterationMultipleMask, true, GATE_ATTRIBUTES},
    {"peel_count", ON_LOOP, SpvLoopControlPeelCountMask, true, GATE_ATTRIBUTES},
    {"partial_count", ON_LOOP, SpvLoopControlPartialCountMask, true, GATE_ATTRIBUTES},
    {"multiple_wait_queuesQCOM", ON_LOOP, SpvLoopControlMultipleWaitQueuesQCOMMask, true, GATE_WAIT_QUEUES},
    {"inline", ON_FUNCTION, SpvFunctionControlInlineMask, false, GATE_FUNCTION_ATTRIBUTES},
    {"noinline", ON_FUNCTION, SpvFunctionControlDontInlineMask, false, GATE_FUNCTION_ATTRIBUTES},
    {"subgroup_uniform_control_flow", ON_ENTRY_POINT, SpvExecutionModeSubgroupUniformControlFlowKHR, false,
     GATE_UNIFORM_CONTROL_FLOW},
    {"maximally_reconverges", ON_ENTRY_POINT, SpvExecutionModeMaximallyReconvergesKHR, false, GATE_RECONVERGENCE},
};

/* Two of each control mask's bits, 1 and 2, contradict each other. */
enum { OPPOSED_HINTS = 3 };

/* attributes: ("[" "[" attribute ("," attribute)* "]" "]")*   attribute: name ("(" conditional ")")? */
void glsl_parse_attributes(Glsl *g, Attributes *attributes)
{
    while (glsl_at(g, TOK_LEFT_BRACKET) && glsl_peek(g)->kind == TOK_LEFT_BRACKET) {
        need(g, GATE_ATTRIBUTES, g->token.loc, "an attribute");
        glsl_advance(g);
        g->is_in_attributes = true;
        do {
            glsl_advance(g);
            Attribute attribute = {glsl_at(g, TOK_NAME) ? g->token.name : NULL, g->token.loc, NULL};
            if (!attribute.name)
                glsl_expected(g, "an attribute");
            glsl_advance(g);
            if (glsl_take(g, TOK_LEFT_PAREN)) {
                attribute.argument = glsl_parse_conditional(g);
                glsl_expect(g, TOK_RIGHT_PAREN);
            } else if (attribute.name && name_is(attribute.name, "multiple_wait_queuesQCOM")) {
                attribute.argument =
                    build_integer(g->tree, attribute.loc, UINT_TYPE, 0); /* as many as the device likes */
            }
            if (attribute.name)
                PUSH(g->cx, *attributes, attribute);
        } while (glsl_at(g, TOK_COMMA));
        g->is_in_attributes = false;
        glsl_expect(g, TOK_RIGHT_BRACKET);
        glsl_expect(g, TOK_RIGHT_BRACKET);
    }
}

/* The attribute's row, if it is well formed and suits one of the targets; otherwise past the last. */
static uint32_t suitable_row(Glsl *g, const Attribute *attribute, uint32_t targets)
{
    uint32_t row = 0;
    while (row < COUNT_OF(attribute_rows) && !name_is(attribute->name, attribute_rows[row].name))
        row++;
    const Expr *number = attribute->argument;
    bool has_number = number && number->kind == EXPR_CONSTANT && number->type->kind == TYPE_SCALAR &&
                      is_made_of(number->type, INTEGER_SCALARS) && number->constant->values[0].i >= 0;
    bool must_be_positive =
        name_is(attribute->name, "dependency_length") || name_is(attribute->name, "iteration_multiple");
    if (must_be_positive && number && number->kind == EXPR_CONSTANT && is_made_of(number->type, INTEGER_SCALARS) &&
        number->constant->values[0].i <= 0)
        error_at(g->cx, attribute->loc, E_RANGE, "the count of '%s' must be at least 1", attribute->name->text);
    else if (row == COUNT_OF(attribute_rows) || !(BIT(attribute_rows[row].target) & targets))
        warning_at(g->cx, attribute->loc, E_QUALIFIER, "the attribute '%s' means nothing here", attribute->name->text);
    else if (attribute_rows[row].takes_number ? !has_number : number != NULL)
        warning_at(g->cx, attribute->loc, E_QUALIFIER, "the attribute '%s' takes %s, so it is ignored",
                   attribute->name->text, attribute_rows[row].takes_number ? "a constant count" : "no argument");
    else if (has(g, GATE_ATTRIBUTES) && need(g, attribute_rows[row].gate, attribute->loc, attribute->name->text))
        return row;
    return COUNT_OF(attribute_rows);
}

/* A hint that the target's version of SPIR-V cannot carry is dropped. */
static uint32_t expressible_loop_hints(const Glsl *g)
{
    if (g->options->spirv_version >= SPRY_SPIRV_1_4)
        return UINT32_MAX;
    return g->options->spirv_version >= SPRY_SPIRV_1_1 ? SpvLoopControlMinIterationsMask - 1 : OPPOSED_HINTS;
}

void glsl_attribute_statement(Glsl *g, Attributes attributes, Stmt *stmt)
{
    if (stmt && stmt->kind == STMT_BLOCK) /* a `for` loop comes last in a block of its own */
        for (stmt = stmt->body; stmt && stmt->next;)
            stmt = stmt->next;
    bool is_loop = stmt && stmt->kind == STMT_LOOP;
    uint32_t targets = 0;
    if (is_loop)
        targets = BIT(ON_LOOP);
    else if (stmt && (stmt->kind == STMT_IF || stmt->kind == STMT_SWITCH))
        targets = BIT(ON_SELECTION);
    const Expr *numbers[COUNT_OF(attribute_rows)] = {0};
    FOR_EACH (const Attribute, attribute, attributes) {
        uint32_t row = suitable_row(g, attribute, targets);
        if (!stmt || row == COUNT_OF(attribute_rows) ||
            (is_loop && !(attribute_rows[row].value & expressible_loop_hints(g))))
            continue;
        uint32_t hint = attribute_rows[row].value;
        stmt->hints = (hint & OPPOSED_HINTS ? stmt->hints & ~(uint32_t)OPPOSED_HINTS : stmt->hints) | hint;
        numbers[row] = attribute->argument;
    }
    if (!is_loop)
        return;
    if (stmt->hints & SpvLoopControlDontUnrollMask) /* which contradicts these */
        stmt->hints &= ~(uint32_t)(SpvLoopControlPeelCountMask | SpvLoopControlPartialCountMask);
    uint32_t *operands = NEW_ARRAY(g->cx, uint32_t, MAX_LOOP_HINTS);
    stmt->hint_operands = operands;
    for (uint32_t row = 0; row < COUNT_OF(attribute_rows); row++)
        if (numbers[row] && (stmt->hints & attribute_rows[row].value))
            operands[stmt->hint_count++] = (uint32_t)numbers[row]->constant->values[0].u;
}

void glsl_attribute_function(Glsl *g, Attributes attributes, Function *function)
{
    FOR_EACH (const Attribute, attribute, attributes) {
        uint32_t row = suitable_row(g, attribute, BIT(ON_FUNCTION) | BIT(ON_ENTRY_POINT));
        if (row == COUNT_OF(attribute_rows))
            continue;
        if (attribute_rows[row].target == ON_ENTRY_POINT)
            glsl_add_extra_mode(g, (ExecutionMode){.mode = attribute_rows[row].value});
        else if ((function->hints |= attribute_rows[row].value) == OPPOSED_HINTS)
            error_at(g->cx, attribute->loc, E_QUALIFIER, "a function cannot be both 'inline' and 'noinline'");
    }
}
