#include "tree/dump.h"

#include <math.h>

#include "spirv/grammar.h"
#include "tree/build.h"

typedef struct Dump {
    Text *out;
    const Tree *tree;
    uint32_t *anonymous; /* by variable index: the number in the name of a block that has none */
    ARRAY(const Expr *) chain;
} Dump;

/* An operation's words in a compound assignment, where they differ from "LABEL second child into first child". */
static const struct {
    Op op;
    char label[48];
} assignment_labels[] = {
    {OP_NONE, "move second child to first child"},
    {OP_MULTIPLY, "multiply second child into first child"},
    {OP_SCALE_VECTOR, "vector scale second child into first child"},
    {OP_SCALE_MATRIX, "matrix scale second child into first child"},
    {OP_VECTOR_TIMES_MATRIX, "matrix mult second child into first child"},
    {OP_MATRIX_TIMES_MATRIX, "matrix mult second child into first child"},
    {OP_BIT_AND, "and second child into first child"},
    {OP_BIT_OR, "or second child into first child"},
    {OP_BIT_XOR, "exclusive or second child into first child"},
    {OP_SHIFT_LEFT, "left shift second child into first child"},
    {OP_SHIFT_RIGHT, "right shift second child into first child"},
};

static const struct {
    SpvExecutionMode mode;
    char line[48]; /* followed by the mode's value, if it has one */
} mode_lines[] = {
    {SpvExecutionModeOriginUpperLeft, "gl_FragCoord origin is upper left"},
    {SpvExecutionModePixelCenterInteger, "gl_FragCoord pixel center is integer"},
    {SpvExecutionModeEarlyFragmentTests, "using early_fragment_tests"},
    {SpvExecutionModeDepthGreater, "using depth_greater"},
    {SpvExecutionModeDepthLess, "using depth_less"},
    {SpvExecutionModeDepthUnchanged, "using depth_unchanged"},
    {SpvExecutionModeXfb, "in xfb mode"},
    {SpvExecutionModeInvocations, "invocations = "},
    {SpvExecutionModeOutputVertices, "max_vertices = "},
    {SpvExecutionModeInputPoints, "input primitive = points"},
    {SpvExecutionModeInputLines, "input primitive = lines"},
    {SpvExecutionModeInputLinesAdjacency, "input primitive = lines_adjacency"},
    {SpvExecutionModeTriangles, "input primitive = triangles"},
    {SpvExecutionModeInputTrianglesAdjacency, "input primitive = triangles_adjacency"},
    {SpvExecutionModeQuads, "input primitive = quads"},
    {SpvExecutionModeIsolines, "input primitive = isolines"},
    {SpvExecutionModeOutputPoints, "output primitive = points"},
    {SpvExecutionModeOutputLineStrip, "output primitive = line_strip"},
    {SpvExecutionModeOutputTriangleStrip, "output primitive = triangle_strip"},
    {SpvExecutionModeSpacingEqual, "vertex spacing = equal_spacing"},
    {SpvExecutionModeSpacingFractionalEven, "vertex spacing = fractional_even_spacing"},
    {SpvExecutionModeSpacingFractionalOdd, "vertex spacing = fractional_odd_spacing"},
    {SpvExecutionModeVertexOrderCw, "triangle order = cw"},
    {SpvExecutionModeVertexOrderCcw, "triangle order = ccw"},
    {SpvExecutionModePointMode, "using point mode"},
};

static void begin_line(Dump *d, Loc loc, uint32_t depth)
{
    if (loc)
        text_printf(d->out, "0:%u", source_position(d->tree->cx, loc).line);
    else
        text_add(d->out, "0:? ");
    text_add_spaces(d->out, 2 * (size_t)depth);
}

static void plain_line(Dump *d, Loc loc, uint32_t depth, const char *words)
{
    begin_line(d, loc, depth);
    text_printf(d->out, "%s\n", words);
}

static void end_with_type(Dump *d, const Type *type, Qualification qualification)
{
    text_add(d->out, " (");
    dump_type(d->out, type, qualification);
    text_add(d->out, ")\n");
}

static void dump_lane(Dump *d, Scalar scalar, Value value)
{
    const ScalarInfo *info = &scalar_infos[scalar];
    double size = fabs(value.f);
    if (info->family == FAMILY_BOOL)
        text_add(d->out, value.u ? "true" : "false");
    else if (info->family != FAMILY_FLOAT)
        text_printf(d->out, info->family == FAMILY_SIGNED ? "%lld" : "%llu", (long long)value.i);
    else if (isnan(size))
        text_add(d->out, "1.#IND");
    else if (isinf(size))
        text_add(d->out, value.f < 0 ? "-1.#INF" : "+1.#INF");
    else if (size > 0 && (size < 1e-5 || size > 1e12))
        text_add_float(d->out, 'e', 13, value.f);
    else
        text_add_float(d->out, 'f', 6, value.f);
    if (info->family != FAMILY_FLOAT)
        text_printf(d->out, " (const %s)", info->spelling);
    text_add_char(d->out, '\n');
}

static void dump_values(Dump *d, Loc loc, uint32_t depth, const Constant *constant)
{
    const Type *type = constant->type;
    for (uint32_t i = 0; is_aggregate(type) && !constant->is_null && i < type_part_count(type); i++)
        dump_values(d, loc, depth, constant->values[i].part);
    for (uint32_t i = 0; i < type_lanes(type); i++) {
        begin_line(d, loc, depth);
        dump_lane(d, type->scalar, constant->values[i]);
    }
}

static void dump_index_constant(Dump *d, Loc loc, uint32_t depth, uint32_t index)
{
    plain_line(d, loc, depth, "Constant:");
    begin_line(d, loc, depth + 1);
    dump_lane(d, SCALAR_I32, (Value){.u = index});
}

static void dump_variable(Dump *d, Loc loc, uint32_t depth, const Variable *variable)
{
    begin_line(d, loc, depth);
    if (variable->name || !is_block(variable->type))
        text_printf(d->out, "'%s'", variable->name ? variable->name->text : "");
    else
        text_printf(d->out, "'anon@%u'", d->anonymous[variable->index]);
    end_with_type(d, variable->type, dump_variable_qualification(variable));
    if (variable->value)
        dump_values(d, loc, depth + 1, variable->value);
}

/* Expressions */

static bool is_infix_comparison(const Expr *e)
{
    return (e->op == OP_EQUAL || e->op == OP_NOT_EQUAL) && !e->spelling;
}

static void dump_operation_label(Dump *d, const Expr *e)
{
    Text *out = d->out;
    if (e->op == OP_CONVERT) {
        text_printf(out, "Convert %s to %s", scalar_infos[e->operands[0]->type->scalar].spelling,
                    scalar_infos[e->type->scalar].spelling);
    } else if (e->op >= OP_CONSTRUCT && e->op <= OP_RESIZE_MATRIX) {
        const Type *element = type_without_arrays(e->type);
        text_add(out, element->kind == TYPE_STRUCT ? "Construct structure" : "Construct ");
        if (element->kind != TYPE_STRUCT)
            dump_short_type_name(out, element);
    } else if (is_infix_comparison(e)) {
        text_add(out, op_label(e->op == OP_EQUAL ? OP_ALL_EQUAL : OP_ANY_NOT_EQUAL));
    } else {
        bool is_on_image = e->count && e->operands[0]->kind == EXPR_IMAGE && e->operands[0]->op == OP_TEXEL;
        text_add(out, e->spelling && (!*op_label(e->op) || is_on_image) ? e->spelling->text : op_label(e->op));
    }
}

static void dump_assignment_label(Dump *d, Op op)
{
    for (uint32_t i = 0; i < COUNT_OF(assignment_labels); i++) {
        if (assignment_labels[i].op == op) {
            text_add(d->out, assignment_labels[i].label);
            return;
        }
    }
    text_printf(d->out, "%s second child into first child", op_label(op));
}

static void dump_string(Text *out, const char *text)
{
    text_add_char(out, '"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ')
            text_printf(out, "\\x%02X", byte);
        else
            text_printf(out, byte == '"' || byte == '\\' ? "\\%c" : "%c", byte);
    }
    text_add_char(out, '"');
}

static void dump_label(Dump *d, const Expr *e)
{
    Text *out = d->out;
    switch ((ExprKind)e->kind) {
    case EXPR_MEMBER:
        text_printf(out, "%s: direct index for structure", e->operands[0]->type->members[e->member].name->text);
        break;
    case EXPR_INDEX: text_add(out, e->operands[1]->kind == EXPR_CONSTANT ? "direct index" : "indirect index"); break;
    case EXPR_SWIZZLE: text_add(out, e->swizzle.count == 1 ? "direct index" : "vector swizzle"); break;
    case EXPR_OPERATION: dump_operation_label(d, e); break;
    case EXPR_INSTRUCTION:
        if (e->spelling)
            text_add(out, e->spelling->text);
        else
            text_add(out, spirv_instruction(e->op) ? spirv_name(spirv_instruction(e->op)) : "Instruction");
        break;
    case EXPR_IMAGE: text_add(out, e->image->spelling->text); break;
    case EXPR_CALL:
        text_add(out, "Function Call: ");
        dump_function_name(out, e->function);
        break;
    case EXPR_FUNCTION: dump_function_name(out, e->function); break;
    case EXPR_MEMORY_OPERANDS: text_add(out, "Memory operands"); break;
    case EXPR_LET: text_add(out, "Let"); break;
    case EXPR_TYPE: text_add(out, "Type"); break;
    case EXPR_STRING:
    case EXPR_IMPORT: dump_string(out, e->text); break;
    case EXPR_CONDITIONAL: text_add(out, "Test condition and select"); break;
    case EXPR_ASSIGN: dump_assignment_label(d, e->op); break;
    default:
        text_printf(out, "%s-%s", e->kind == EXPR_PRE_STEP ? "Pre" : "Post",
                    e->op == OP_ADD ? "Increment" : "Decrement");
        break;
    }
}

static Qualification qualification_of(const Expr *e)
{
    if (e->flags & EXPR_IS_SPECIALIZED)
        return (Qualification){"specialization-constant const", NULL, e->precision, PACKING_NONE};
    if (e->kind == EXPR_MEMBER) {
        const Type *outer = e->operands[0]->type;
        const Variable *root = expr_root_variable(e);
        const char *storage = outer->block && root ? dump_variable_qualification(root).storage : "global";
        return (Qualification){storage, &outer->members[e->member].qualifiers, e->precision, outer->packing};
    }
    bool is_call = e->kind == EXPR_CALL || e->kind == EXPR_IMAGE || e->kind == EXPR_INSTRUCTION ||
                   (e->kind == EXPR_OPERATION && e->spelling);
    return (Qualification){is_call ? "global" : "temp", NULL, e->precision, PACKING_NONE};
}

static void dump_heading(Dump *d, uint32_t depth, const Expr *e)
{
    begin_line(d, e->loc, depth);
    dump_label(d, e);
    end_with_type(d, e->type, qualification_of(e));
}

static void dump_expr(Dump *d, uint32_t depth, const Expr *e);

static void dump_choices(Dump *d, uint32_t depth, const Expr *e)
{
    for (;; e = e->operands[2]) {
        plain_line(d, e->loc, depth, "Condition");
        dump_expr(d, depth, e->operands[0]);
        plain_line(d, e->loc, depth, "true case");
        dump_expr(d, depth, e->operands[1]);
        plain_line(d, e->loc, depth, "false case");
        if (!has_further_choice(e))
            break;
        dump_heading(d, depth++, e->operands[2]);
    }
    dump_expr(d, depth, e->operands[2]);
}

static void dump_operands(Dump *d, uint32_t depth, const Expr *e)
{
    if (e->kind == EXPR_CONDITIONAL) {
        dump_choices(d, depth, e);
        return;
    }
    for (uint32_t i = 0; i < e->count; i++)
        dump_expr(d, depth, e->operands[i]);
    if (e->kind == EXPR_MEMBER)
        dump_index_constant(d, e->loc, depth, e->member);
    if (e->kind == EXPR_SWIZZLE && e->swizzle.count > 1)
        plain_line(d, e->loc, depth++, "Sequence");
    for (uint32_t i = 0; e->kind == EXPR_SWIZZLE && i < e->swizzle.count; i++)
        dump_index_constant(d, e->loc, depth, e->swizzle.lanes[i]);
}

static void dump_expr(Dump *d, uint32_t depth, const Expr *e)
{
    uint32_t base = d->chain.count;
    for (; is_chain_link(e); e = e->operands[0]) {
        dump_heading(d, depth++, e);
        PUSH(d->tree->cx, d->chain, e);
    }

    bool is_place =
        is_operation(e, OP_ADDRESS) || is_operation(e, OP_POINTER_TO) || (e->kind == EXPR_IMAGE && e->op == OP_TEXEL);
    if (e->kind == EXPR_CONSTANT && !(e->flags & EXPR_IS_IMPLIED)) {
        plain_line(d, e->loc, depth, "Constant:");
        dump_values(d, e->loc, depth + 1, e->constant);
    } else if (e->kind == EXPR_VARIABLE) {
        dump_variable(d, e->loc, depth, e->variable);
    } else if (e->kind != EXPR_CONSTANT) {
        if (!is_place)
            dump_heading(d, depth, e);
        dump_operands(d, depth + !is_place, e);
    }
    while (d->chain.count > base)
        dump_expr(d, depth--, POP(d->chain)->operands[1]);
}

/* Statements */

static void dump_stmts(Dump *d, uint32_t depth, const Stmt *first);

static void dump_if(Dump *d, uint32_t depth, const Stmt *stmt)
{
    do {
        plain_line(d, stmt->loc, depth++, "Test condition and select ( temp void)");
        plain_line(d, stmt->loc, depth, "Condition");
        dump_expr(d, depth, stmt->expr);
        plain_line(d, stmt->loc, depth, stmt->body ? "true case" : "true case is null");
        dump_stmts(d, depth, stmt->body);
        if (stmt->other)
            plain_line(d, stmt->loc, depth, "false case");
        stmt = stmt->other;
    } while (stmt && stmt->kind == STMT_IF && !stmt->next);
    dump_stmts(d, depth, stmt);
}

static void dump_loop(Dump *d, uint32_t depth, const Stmt *stmt)
{
    plain_line(d, stmt->loc, depth++,
               stmt->tests_last ? "Loop with condition not tested first" : "Loop with condition tested first");
    plain_line(d, stmt->loc, depth, stmt->expr ? "Loop Condition" : "No loop condition");
    if (stmt->expr)
        dump_expr(d, depth, stmt->expr);
    plain_line(d, stmt->loc, depth, stmt->body ? "Loop Body" : "No loop body");
    dump_stmts(d, depth, stmt->body);
    if (stmt->other)
        plain_line(d, stmt->loc, depth, "Loop Terminal Expression");
    dump_stmts(d, depth, stmt->other);
}

static void dump_sequence(Dump *d, Loc loc, uint32_t depth, const Stmt *first)
{
    if (first)
        plain_line(d, loc, depth, "Sequence");
    dump_stmts(d, depth + 1, first);
}

static void dump_function(Dump *d, uint32_t depth, const Function *function)
{
    begin_line(d, function->loc, depth++);
    text_add(d->out, "Function Definition: ");
    dump_function_name(d->out, function);
    end_with_type(d, function->result, (Qualification){"global", NULL, function->precision, PACKING_NONE});
    plain_line(d, function->loc, depth, "Function Parameters: ");
    for (uint32_t i = 0; i < function->parameter_count; i++)
        dump_variable(d, function->loc, depth + 1, function->parameters[i]);
    dump_stmts(d, depth, function->body);
}

static void dump_declaration(Dump *d, uint32_t depth, const Stmt *stmt)
{
    plain_line(d, stmt->loc, depth++, "Sequence");
    begin_line(d, stmt->loc, depth++);
    dump_assignment_label(d, OP_NONE);
    end_with_type(d, stmt->variable->type,
                  (Qualification){"temp", NULL, stmt->variable->qualifiers.precision, PACKING_NONE});
    dump_variable(d, stmt->loc, depth, stmt->variable);
    dump_expr(d, depth, stmt->expr);
}

/* A line of words, with the statement's expression under it if it has one. */
static void dump_branch(Dump *d, uint32_t depth, const Stmt *stmt, const char *words)
{
    begin_line(d, stmt->loc, depth);
    text_printf(d->out, "%s%s\n", words, stmt->expr ? " with expression" : "");
    if (stmt->expr)
        dump_expr(d, depth + 1, stmt->expr);
}

static void dump_stmt(Dump *d, uint32_t depth, const Stmt *stmt)
{
    switch ((StmtKind)stmt->kind) {
    case STMT_BLOCK: dump_sequence(d, stmt->body ? stmt->body->loc : NO_LOC, depth, stmt->body); break;
    case STMT_EXPR: dump_expr(d, depth, stmt->expr); break;
    case STMT_DECLARE: dump_declaration(d, depth, stmt); break;
    case STMT_FUNCTION: dump_function(d, depth, stmt->function); break;
    case STMT_IF: dump_if(d, depth, stmt); break;
    case STMT_LOOP: dump_loop(d, depth, stmt); break;
    case STMT_SWITCH:
        plain_line(d, stmt->loc, depth, "switch");
        plain_line(d, stmt->loc, depth, "condition");
        dump_expr(d, depth + 1, stmt->expr);
        plain_line(d, stmt->loc, depth, "body");
        dump_sequence(d, stmt->loc, depth + 1, stmt->body);
        break;
    case STMT_CASE:
        dump_branch(d, depth, stmt, stmt->expr ? "case: " : "default: ");
        dump_sequence(d, NO_LOC, depth, stmt->body);
        break;
    case STMT_BREAK: dump_branch(d, depth, stmt, "Branch: Break"); break;
    case STMT_CONTINUE: dump_branch(d, depth, stmt, "Branch: Continue"); break;
    case STMT_RETURN: dump_branch(d, depth, stmt, "Branch: Return"); break;
    case STMT_TERMINATE:
        begin_line(d, stmt->loc, depth);
        text_printf(d->out, "Branch: %s\n", spirv_name(spirv_instruction(stmt->terminator)) + strlen("Op"));
        break;
    }
}

static void dump_stmts(Dump *d, uint32_t depth, const Stmt *first)
{
    for (const Stmt *stmt = first; stmt; stmt = stmt->next)
        dump_stmt(d, depth, stmt);
}

static void dump_entry_point(Dump *d, const EntryPoint *entry)
{
    for (uint32_t i = 0; i < COUNT_OF(mode_lines); i++) {
        FOR_EACH (const ExecutionMode, mode, entry->modes) {
            if (mode->mode != mode_lines[i].mode)
                continue;
            bool counts_patch = mode->mode == SpvExecutionModeOutputVertices && entry->stage == SPRY_STAGE_TESS_CONTROL;
            text_add(d->out, counts_patch ? "vertices = " : mode_lines[i].line);
            text_add(d->out, mode->count ? format_text(d->tree->cx, "%u\n", mode->operands[0]) : "\n");
        }
    }
    for (uint32_t axis = 0; axis < 3 && entry->workgroup_size[axis]; axis++)
        text_printf(d->out, "%s%u%s", axis ? ", " : "local_size = (",
                    (uint32_t)expr_value(d->tree, entry->workgroup_size[axis])->values[0].u, axis == 2 ? ")\n" : "");
}

void dump_tree(Text *out, const Tree *tree)
{
    Dump d = {.out = out, .tree = tree, .anonymous = NEW_ARRAY(tree->cx, uint32_t, tree->variable_count)};
    uint32_t anonymous_count = 0;
    FOR_EACH (Variable *, global, tree->globals)
        if (!(*global)->name)
            d.anonymous[(*global)->index] = anonymous_count++;

    text_printf(out, "Shader version: %u\n", tree->language_version);
    FOR_EACH (const char *, extension, tree->language_extensions)
        text_printf(out, "Requested %s\n", *extension);
    FOR_EACH (const EntryPoint, entry, tree->entry_points)
        dump_entry_point(&d, entry);

    plain_line(&d, NO_LOC, 0, "Sequence");
    dump_stmts(&d, 1, tree->top_level.first);
    plain_line(&d, NO_LOC, 1, "Linker Objects");
    FOR_EACH (Variable *, global, tree->globals)
        if (!(*global)->is_builtin || is_block(type_without_arrays((*global)->type)))
            dump_variable(&d, NO_LOC, 2, *global);
}
