/* Finds the steps of loop counters that cannot overflow, because the loop's test has just bounded the counter. A target
 * whose signed arithmetic does not wrap can leave those as they are. */
#include "emit/emitter.h"

/* The test that each turn of a loop has passed. */
typedef struct LoopTest {
    Id comparison;
    uint32_t writes; /* how often its variable had been written by then */
} LoopTest;

typedef struct CounterSurvey {
    Emitter *e;
    Map writes; /* by variable: how many instructions so far may have written it */
    Map tests;  /* by continue block: a LoopTest */
} CounterSurvey;

/* The function's variable that a value was loaded from in this block, or NO_ID. */
static Id counter_variable(const Emitter *e, Id value, Id block)
{
    if (emit_op(e, value) != SpvOpLoad || e->entities[value].block != block)
        return NO_ID;
    Id pointer = emit_operand(e, value, 0);
    return emit_op(e, pointer) == SpvOpVariable && !ssa_is_global_variable(e->module, pointer) ? pointer : NO_ID;
}

/* The branch that leaves a loop unless its test passes, in the header or in the block after that; or NO_ID. */
static Id loop_exit(const Emitter *e, Id merge)
{
    Id branch = emit_next(e, merge);
    if (emit_op(e, branch) == SpvOpBranch) {
        for (branch = emit_operand(e, branch, 0); !ssa_is_terminator(emit_op(e, branch)); branch = emit_next(e, branch))
            if (emit_op(e, branch) == SpvOpStore || emit_op(e, branch) == SpvOpFunctionCall)
                return NO_ID;
    }
    bool is_exit =
        emit_op(e, branch) == SpvOpBranchConditional && emit_operand(e, branch, 2) == emit_operand(e, merge, 0);
    return is_exit ? branch : NO_ID;
}

static void note_loop_test(CounterSurvey *s, Id merge, Id header)
{
    Emitter *e = s->e;
    Id branch = loop_exit(e, merge), continuing = emit_operand(e, merge, 1);
    if (!branch || continuing == header || continuing == e->entities[branch].block)
        return;
    LoopTest test = {emit_operand(e, branch, 0)};
    SpvOp op = emit_op(e, test.comparison);
    if (op != SpvOpSLessThan && op != SpvOpSLessThanEqual && op != SpvOpSGreaterThan && op != SpvOpSGreaterThanEqual)
        return;
    Id counter = emit_operand(e, test.comparison, 0);
    if (emit_op(e, counter) == SpvOpLoad) {
        Id variable = counter_variable(e, counter, e->entities[branch].block);
        if (!variable)
            return;
        test.writes = map_get(&s->writes, counter).number;
        if (e->entities[branch].block != header)
            test.writes = map_get(&s->writes, variable).number;
    }
    map_at(e->cx, &s->tests, continuing)->pointer = arena_copy(&e->cx->arena, &test, sizeof test);
}

static bool is_tested_counter(const CounterSurvey *s, Id value, const LoopTest *test, Id block)
{
    const Emitter *e = s->e;
    Id tested = emit_operand(e, test->comparison, 0), variable = counter_variable(e, value, block);
    if (value == tested)
        return true;
    return variable && emit_op(e, tested) == SpvOpLoad && emit_operand(e, tested, 0) == variable &&
           map_get(&s->writes, variable).number == test->writes;
}

static bool stays_in_range(const Emitter *e, Id step, Id comparison)
{
    SpvOp op = emit_op(e, comparison);
    Id bound = emit_operand(e, comparison, 1), amount = emit_operand(e, step, 1);
    if (emit_op(e, amount) != SpvOpConstant || emit_numeric_of(e, step).width != 32)
        return false;
    bool rises = op == SpvOpSLessThan || op == SpvOpSLessThanEqual;
    int64_t change = (int32_t)emit_constant_bits(e, amount), reached = rises ? INT32_MAX : INT32_MIN;
    if (emit_op(e, step) == SpvOpISub)
        change = -change;
    if (emit_op(e, bound) == SpvOpConstant)
        reached = (int32_t)emit_constant_bits(e, bound);
    if (op == SpvOpSLessThan || op == SpvOpSGreaterThan)
        reached += rises ? -1 : 1;
    return (change > 0) == rises && reached + change >= INT32_MIN && reached + change <= INT32_MAX;
}

static void survey_counters(CounterSurvey *s, Id id, Id block)
{
    Emitter *e = s->e;
    SpvOp op = emit_op(e, id);
    const LoopTest *test = op == SpvOpIAdd || op == SpvOpISub ? map_get(&s->tests, block).pointer : NULL;
    if (test && is_tested_counter(s, emit_operand(e, id, 0), test, block) && stays_in_range(e, id, test->comparison))
        emit_mark(e, id, MARK_BOUNDED);
    if (op == SpvOpLoopMerge)
        note_loop_test(s, id, block);
    for (uint32_t i = 0; i < emit_count(e, id); i++) {
        Id operand = emit_operand(e, id, i);
        if (ssa_is_literal(e->entities[id].literals, i) || emit_op(e, operand) != SpvOpVariable)
            continue;
        uint32_t writes = map_get(&s->writes, operand).number;
        map_at(e->cx, &s->writes, op == SpvOpLoad ? id : operand)->number = writes + (op != SpvOpLoad);
    }
}

void emit_mark_bounded_counters(Emitter *e)
{
    CounterSurvey survey = {.e = e};
    FOR_EACH (SsaFunction *, function, e->functions)
        FOR_EACH_INST (e->module, id, (*function)->body)
            survey_counters(&survey, id, e->entities[id].block);
}
