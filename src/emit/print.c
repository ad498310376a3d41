/* Prints the tree of statements, choosing the plainest form for each. */
#include "emit/clauses.h"

/* Browsers count two for each block, and one for each `else if`. */
enum { EMITTED_INDENT = 4, DEEPEST_WGSL_STATEMENT = 127, LONGEST_LOOP_STEP = 60, USUAL_BODY_BYTES = 1024 };

typedef struct ClausePrinter {
    Emitter *e;
    Text *out;
    uint32_t depth, chained_ifs;
} ClausePrinter;

static void print_clauses(ClausePrinter *p, const Clause *first, const Clause *end);

static void indent_line(ClausePrinter *p)
{
    if (p->out->bytes.count > LIMIT_SOURCE_BYTES)
        fatal_at(p->e->cx, NO_LOC, E_LIMIT, "the written source would be longer than %d bytes", LIMIT_SOURCE_BYTES);
    if (p->e->writer->has_wgsl_syntax && 2 * p->depth + p->chained_ifs + 1 >= DEEPEST_WGSL_STATEMENT)
        emit_refuse(p->e, "statements that nest, or chain with `else if`, as deeply as these");
    text_add_spaces(p->out, (size_t)p->depth * EMITTED_INDENT);
}

static void print_indented(ClausePrinter *p, const char *text, const char *ending)
{
    indent_line(p);
    text_add(p->out, text);
    text_add(p->out, ending);
}

static void print_nested(ClausePrinter *p, const Clause *first, const Clause *end)
{
    if (p->depth++ > LIMIT_NESTING)
        fatal_at(p->e->cx, NO_LOC, E_LIMIT, "the written statements would nest more than %d deep", LIMIT_NESTING);
    print_clauses(p, first, end);
    p->depth--;
}

static bool declares_its_target(const Clause *clause)
{
    return clause->kind == CLAUSE_ASSIGN && clause->local && clause->local->first == clause &&
           !clause->local->is_hoisted;
}

/* `x = x + 1` is `x++`. */
static void add_assignment(Emitter *e, const Clause *clause, Text *out)
{
    const Local *local = clause->local;
    Phrase value = clause->value;
    bool is_compound = value.binds >= BINDS_PRODUCT && value.binds <= BINDS_BITWISE && value.binds != BINDS_COMPARISON;
    if (declares_its_target(clause)) {
        emit_add_text(out, "%s = %s", e->writer->declaration(e, local->what, local->id, local->type, local->name),
                      value.text);
    } else if (!is_compound || value.left_length != strlen(clause->text) || !starts_with(value.text, clause->text)) {
        emit_add_text(out, "%s = %s", clause->text, value.text);
    } else {
        const char *symbol = value.text + value.left_length + 1, *right = strchr(symbol, ' ') + 1;
        symbol = arena_copy_text(&e->cx->arena, symbol, (size_t)(right - 1 - symbol));
        if (value.binds == BINDS_SUM && emit_is_listed(" 1 1u 1i ", right))
            emit_add_text(out, "%s%s%s", clause->text, symbol, symbol);
        else
            emit_add_text(out, "%s %s= %s", clause->text, symbol, right);
    }
}

static const char *assignment_text(Emitter *e, const Clause *clause)
{
    Text text = {.cx = e->cx};
    add_assignment(e, clause, &text);
    return text.bytes.items;
}

/* A list in braces can only start a local, so one that has been declared before takes it from another. */
static NO_INLINE void print_assignment(ClausePrinter *p, const Clause *clause)
{
    Emitter *e = p->e;
    if (clause->value.binds != BINDS_LIST || declares_its_target(clause)) {
        indent_line(p);
        add_assignment(e, clause, p->out);
        text_add_bytes(p->out, ";\n", 2);
        return;
    }
    const char *name = emit_local_name(e, "");
    const char *declaration = e->writer->declaration(e, DECLARED_VALUE, NO_ID, clause->local->type, name);
    print_indented(p, emit_format(e, "%s = %s", declaration, clause->value.text), ";\n");
    print_indented(p, emit_format(e, "%s = %s", clause->text, name), ";\n");
}

static bool is_empty_region(const Region *region)
{
    return !region || !region->first;
}

static NO_INLINE void print_if_head(ClausePrinter *p, const char *before, Phrase condition)
{
    print_indented(p, emit_format(p->e, "%sif (%s)", before, condition.text), " {\n");
}

static void print_if(ClausePrinter *p, const Clause *clause)
{
    uint32_t outer_ifs = p->chained_ifs;
    for (const char *before = "";; before = "} else ", p->chained_ifs++) {
        bool is_swapped = is_empty_region(clause->body) && !is_empty_region(clause->other);
        const Region *other = is_swapped ? NULL : clause->other;
        print_if_head(p, before, is_swapped ? emit_negation(p->e, clause->value) : clause->value);
        print_nested(p, is_swapped ? clause->other->first : clause->body->first, NULL);
        if (is_empty_region(other))
            break;
        clause = other->first;
        if (clause->kind != CLAUSE_IF || clause->next || clause->declared) {
            print_indented(p, "} else {", "\n");
            print_nested(p, clause, NULL);
            break;
        }
    }
    p->chained_ifs = outer_ifs;
    print_indented(p, "}", "\n");
}

static void print_block(ClausePrinter *p, const Clause *clause)
{
    print_indented(p, clause->text, " {\n");
    print_nested(p, clause->body->first, NULL);
    print_indented(p, "}", "\n");
}

/* Loops */

static bool only_breaks(const Region *region)
{
    return !is_empty_region(region) && region->first->kind == CLAUSE_BREAK;
}

/* Of `if (c) break;`: the condition on which the loop goes on. Otherwise it has no text. */
static Phrase staying_condition(const Emitter *e, const Clause *clause)
{
    if (!clause || clause->kind != CLAUSE_IF || clause->declared)
        return (Phrase){0};
    if (only_breaks(clause->body) && is_empty_region(clause->other))
        return emit_negation(e, clause->value);
    return only_breaks(clause->other) && is_empty_region(clause->body) ? clause->value : (Phrase){0};
}

/* A line that is only a keyword, such as `discard`, is not one. */
static bool is_expression_clause(const Clause *clause)
{
    if (clause->kind == CLAUSE_ASSIGN)
        return !declares_its_target(clause) && clause->value.binds != BINDS_LIST;
    return clause->kind == CLAUSE_LINE && clause->text && strpbrk(clause->text, "(=");
}

/* WGSL has no comma operator, and DXC has none for matrices when it writes SPIR-V. */
static bool can_be_listed(const Emitter *e, const Clause *clause)
{
    return !e->writer->has_wgsl_syntax && (!clause->local || emit_numeric(e, clause->local->type).columns == 1);
}

/* The third part of a `for`, or NULL if what the loop does before it repeats does not fit there. */
static const char *loop_step(Emitter *e, const Clause *loop)
{
    Text steps = {.cx = e->cx};
    for (const Clause *clause = loop->other->first; clause; clause = clause->next) {
        if (!is_expression_clause(clause) || clause->declared ||
            ((clause->previous || clause->next) && !can_be_listed(e, clause)))
            return NULL;
        text_add(&steps, clause->previous ? ", " : "");
        text_add(&steps, clause->kind == CLAUSE_LINE ? clause->text : assignment_text(e, clause));
    }
    return steps.bytes.count > LONGEST_LOOP_STEP && !loop->has_continue ? NULL : text_string(&steps);
}

/* Whether a clause declares a counter that only the `for` after it uses. */
static NO_INLINE bool starts_for(Emitter *e, const Clause *clause)
{
    const Clause *loop = clause ? clause->next : NULL;
    if (!loop || loop->kind != CLAUSE_LOOP || loop->declared || !declares_its_target(clause))
        return false;
    const char *step = loop_step(e, loop);
    return step && strstr(step, clause->local->name) && clause->local->what == DECLARED_VARIABLE &&
           clause->local->last_mention <= loop->end;
}

/* Returns the first clause of the body that the head does not stand for. */
static NO_INLINE const Clause *print_loop_head(ClausePrinter *p, const Clause *loop, const char *step)
{
    Emitter *e = p->e;
    const char *condition = staying_condition(e, loop->body->first).text, *head;
    if (step && *step) {
        const char *start = starts_for(e, loop->previous) ? assignment_text(e, loop->previous) : "";
        head = emit_format(e, "for (%s; %s; %s)", start, condition ? condition : "", step);
    } else if (condition && (step || !loop->has_continue)) {
        head = emit_format(e, "while (%s)", condition);
    } else {
        print_indented(p, e->writer->has_wgsl_syntax ? "loop" : "while (true)", " {\n");
        return loop->body->first;
    }
    print_indented(p, head, " {\n");
    return condition ? loop->body->first->next : loop->body->first;
}

static void print_continuing(ClausePrinter *p, const Region *continuing)
{
    Phrase repeats = staying_condition(p->e, continuing->last);
    print_indented(p, "continuing", " {\n");
    p->depth++;
    print_clauses(p, continuing->first, repeats.text ? continuing->last : NULL);
    if (repeats.text)
        print_indented(p, emit_format(p->e, "break if %s", emit_negation(p->e, repeats).text), ";\n");
    p->depth--;
    print_indented(p, "}", "\n");
}

/* C's `continue` would skip statements at the end of the body, so they go at its start, for all turns but the first. */
static void print_rotated_loop(ClausePrinter *p, const Clause *loop)
{
    const char *flag = emit_local_name(p->e, "repeats");
    print_indented(p, emit_format(p->e, "for (bool %s = false;; %s = true)", flag, flag), " {\n");
    p->depth++;
    print_if_head(p, "", (Phrase){flag});
    print_nested(p, loop->other->first, NULL);
    print_indented(p, "}", "\n");
    print_clauses(p, loop->body->first, NULL);
    p->depth--;
    print_indented(p, "}", "\n");
}

static void print_loop(ClausePrinter *p, const Clause *loop)
{
    bool is_like_c = !p->e->writer->has_wgsl_syntax;
    const char *step = loop_step(p->e, loop), *repeats = staying_condition(p->e, loop->other->first).text;
    if (loop->text)
        print_indented(p, loop->text, "\n");
    if (is_like_c && repeats && !loop->other->first->next) {
        print_indented(p, "do", " {\n");
        print_nested(p, loop->body->first, NULL);
        print_indented(p, emit_format(p->e, "} while (%s)", repeats), ";\n");
        return;
    }
    if (is_like_c && !step && loop->has_continue) {
        print_rotated_loop(p, loop);
        return;
    }
    print_nested(p, print_loop_head(p, loop, step), NULL);
    p->depth++;
    if (!step && !loop->has_continue)
        print_clauses(p, loop->other->first, NULL);
    else if (!step)
        print_continuing(p, loop->other);
    p->depth--;
    print_indented(p, "}", "\n");
}

/* Switches */

static NO_INLINE void print_case_labels(ClausePrinter *p, Id branch, const Clause *clause)
{
    Emitter *e = p->e;
    Numeric selector = emit_numeric_of(e, emit_operand(e, branch, 0));
    if (selector.width != 32)
        emit_refuse(e, "a switch on an integer that does not have 32 bits");
    Text list = {.cx = e->cx};
    FOR_EACH (const uint32_t, position, clause->labels) {
        Phrase label =
            *position ? e->writer->number(e, selector, emit_operand(e, branch, *position)) : (Phrase){"default"};
        if (e->writer->has_wgsl_syntax)
            emit_add_argument(e, &list, label);
        else
            print_indented(p, emit_format(e, "%s%s", *position ? "case " : "", label.text),
                           position == &LAST(clause->labels) ? ": {\n" : ":\n");
    }
    if (e->writer->has_wgsl_syntax) {
        bool is_default = strcmp(text_string(&list), "default") == 0;
        print_indented(p, emit_format(e, "%s%s", is_default ? "" : "case ", text_string(&list)), ": {\n");
    }
}

/* Where a case cannot fall through, it repeats those that it would fall into. WGSL needs no final `break`. */
static void print_case_body(ClausePrinter *p, const Clause *clause)
{
    do {
        const Clause *last = clause->body->last;
        bool is_idle = p->e->writer->has_wgsl_syntax && last && last->kind == CLAUSE_BREAK;
        print_nested(p, clause->body->first, is_idle ? last : NULL);
        clause = clause->falls_into;
    } while (clause && emit_lacks(p->e, LACKS_FALL_THROUGH));
}

static void print_switch(ClausePrinter *p, const Clause *clause)
{
    if (clause->text)
        print_indented(p, clause->text, ";\n");
    if (emit_lacks(p->e, LACKS_SINGLE_CASES) && clause->body->first == clause->body->last) {
        print_indented(p, "do", " {\n");
        print_case_body(p, clause->body->first);
        print_indented(p, "} while (false)", ";\n");
        return;
    }
    print_indented(p, emit_format(p->e, "switch (%s)", clause->value.text), " {\n");
    for (const Clause *head = clause->body->first; head; head = head->next) {
        for (const Clause *each = head->is_fallen_into ? NULL : head; each; each = each->falls_into) {
            print_case_labels(p, clause->instruction, each);
            print_case_body(p, each);
            print_indented(p, "}", "\n");
        }
    }
    print_indented(p, "}", "\n");
}

static NO_INLINE void print_declarations_before(ClausePrinter *p, const Clause *clause)
{
    for (const Local *local = clause->declared; local; local = local->next)
        print_indented(p, p->e->writer->declaration(p->e, DECLARED_EMPTY, local->id, local->type, local->name), ";\n");
}

static void print_clauses(ClausePrinter *p, const Clause *first, const Clause *end)
{
    for (const Clause *clause = first; clause != end; clause = clause->next) {
        print_declarations_before(p, clause);
        switch (clause->kind) {
        case CLAUSE_ASSIGN:
            if (!starts_for(p->e, clause))
                print_assignment(p, clause);
            break;
        case CLAUSE_BREAK: print_indented(p, "break", ";\n"); break;
        case CLAUSE_CONTINUE: print_indented(p, "continue", ";\n"); break;
        case CLAUSE_IF: print_if(p, clause); break;
        case CLAUSE_BLOCK: print_block(p, clause); break;
        case CLAUSE_LOOP: print_loop(p, clause); break;
        case CLAUSE_SWITCH: print_switch(p, clause); break;
        default:
            if (clause->text)
                print_indented(p, clause->text, ";\n");
        }
    }
}

void emit_print_body(Emitter *e, Region *body, Text *out)
{
    ClausePrinter printer = {e, out};
    RESERVE(e->cx, out->bytes, USUAL_BODY_BYTES);
    text_add(out, " {\n");
    print_nested(&printer, body->first, NULL);
    text_add(out, "}\n");
}

void emit_add_paragraph(Text *out, const Text *paragraph)
{
    const char *start = paragraph->bytes.items;
    uint32_t length = paragraph->bytes.count;
    if (!length)
        return;
    if (*start == '\n') {
        start++;
        length--;
    }
    if (out->bytes.count)
        text_add_char(out, '\n');
    text_add_bytes(out, start, length > 1 && start[length - 2] == '\n' ? length - 1 : length);
}
