/* The parts of the SSA form and its passes that no shader reaches by itself. */
#include "ssa/finish.h"
#include "support/modules.h"

typedef struct Builder {
    Module *module;
    SsaFunction *function;
    Id void_type, uint_type;
} Builder;

typedef void Scenario(Builder *b, spry_result *result);

static Id add(Builder *b, SpvOp op, Id type, const uint32_t *operands, uint32_t count)
{
    return ssa_append(b->module, &b->function->body, ssa_new(b->module, op, type, operands, count));
}

static Id number(Builder *b, uint32_t value)
{
    return ssa_intern(b->module, SpvOpConstant, b->uint_type, &value, 1);
}

static Id global(Builder *b, SpvStorageClass storage, Id type)
{
    return ssa_add_global(b->module, SpvOpVariable, ssa_pointer_type(b->module, storage, type), WORDS(storage));
}

static Id begin_function(Builder *b)
{
    Module *module = b->module;
    Id type = ssa_intern(module, SpvOpTypeFunction, NO_ID, &b->void_type, 1);
    b->function = NEW(module->cx, SsaFunction);
    b->function->id = ssa_new(module, SpvOpFunction, b->void_type, WORDS(SpvFunctionControlMaskNone, type));
    PUSH(module->cx, module->functions, b->function);
    add(b, SpvOpLabel, NO_ID, NULL, 0);
    return b->function->id;
}

static void begin_entry_point(Builder *b, const char *name)
{
    Id function = begin_function(b);
    PUSH(b->module->cx, b->module->entry_points, (SsaEntryPoint){SpvExecutionModelGLCompute, function, name});
    ssa_add_statement(b->module, SECTION_MODES, SpvOpExecutionMode,
                      WORDS(function, SpvExecutionModeLocalSize, 1, 1, 1));
}

static void end_function(Builder *b)
{
    add(b, SpvOpReturn, NO_ID, NULL, 0);
}

static void write_module(Builder *b, spry_result *result)
{
    ssa_complete_interfaces(b->module);
    ssa_declare_capabilities(b->module);
    result->words = ssa_write(b->module, &result->word_count);
}

static uint32_t count_op(const Module *module, SpvOp op)
{
    uint32_t count = 0;
    for (Id id = 1; id < module->insts.count; id++)
        count += ssa_op(module, id) == op;
    return count;
}

static void scenario_job(Context *cx, const void *request, spry_result *result)
{
    Builder b = {.module = ssa_new_module(cx, SPRY_SPIRV_1_5, 16)};
    b.void_type = ssa_intern(b.module, SpvOpTypeVoid, NO_ID, NULL, 0);
    b.uint_type = ssa_intern(b.module, SpvOpTypeInt, NO_ID, WORDS(32, 0));
    (*(Scenario *const *)request)(&b, result);
}

static void run_scenario(void **state)
{
    const spry_result *result = context_run(&(spry_allocator){0}, scenario_job, *state);
    assert_int_equal(result->diagnostic_count, 0);
    if (result->words)
        assert_valid_module(result, "vulkan1.2");
    context_free_result(result);
}

static void assert_mask_follows_grammar(Builder *b, SpvOp op, const uint32_t *operands, uint32_t count)
{
    Id id = ssa_new(b->module, op, NO_ID, operands, count);
    uint32_t mask = ssa_literal_operands(b->module, id);
    SpvOperands walk = ssa_walk_operands(b->module, id);
    while (spirv_next_operand(&walk))
        for (uint32_t i = walk.first; i < walk.first + walk.count; i++)
            assert_int_equal(ssa_is_literal(mask, i), spirv_category(walk.kind) != SPV_CATEGORY_ID);
    assert_int_equal(walk.fault, SPV_FAULT_NONE);
}

static void literal_masks_follow_the_grammar(Builder *b, spry_result *result)
{
    (void)result;
    enum { ALIGNED_AND_VISIBLE = SpvMemoryAccessAlignedMask | SpvMemoryAccessMakePointerVisibleMask };
    assert_mask_follows_grammar(b, SpvOpLoad, WORDS(1, ALIGNED_AND_VISIBLE, 16, 1));
    assert_mask_follows_grammar(b, SpvOpImageSampleExplicitLod, WORDS(1, 1, SpvImageOperandsGradMask, 1, 1));

    uint32_t many[2 + 6 * 20] = {number(b, 0)};
    assert_mask_follows_grammar(b, SpvOpSwitch, many, COUNT_OF(many));
    assert_mask_follows_grammar(b, SpvOpPhi, many, COUNT_OF(many));
    assert_mask_follows_grammar(b, SpvOpExtInst, many, COUNT_OF(many));
    assert_mask_follows_grammar(b, SpvOpCompositeInsert, many, COUNT_OF(many));
    Id wide = ssa_intern(b->module, SpvOpTypeInt, NO_ID, WORDS(64, 0));
    many[0] = ssa_intern(b->module, SpvOpConstant, wide, WORDS(0, 0));
    assert_mask_follows_grammar(b, SpvOpSwitch, many, COUNT_OF(many));
}

static void the_verifier_finds_faults(Builder *b, spry_result *result)
{
    (void)result;
    begin_entry_point(b, "main");
    Id one = number(b, 1);
    Id sum = add(b, SpvOpIAdd, b->uint_type, WORDS(one, one));
    assert_non_null(strstr(ssa_link_fault(b->module), "no terminator"));
    end_function(b);
    assert_null(ssa_link_fault(b->module));

    Id stray = ssa_new(b->module, SpvOpUndef, b->uint_type, NULL, 0);
    ssa_operands(b->module, sum)[1] = stray;
    assert_non_null(strstr(ssa_link_fault(b->module), "not in the module"));
}

static void an_unknown_instruction_stops_the_optimizer(Builder *b, spry_result *result)
{
    (void)result;
    begin_entry_point(b, "main");
    Id one = number(b, 1);
    Id sum = add(b, SpvOpIAdd, b->uint_type, WORDS(one, one));
    add(b, (SpvOp)0xFFF0, NO_ID, &sum, 1);
    end_function(b);
    ssa_optimize(b->module, (OptimizeOptions){0});
    assert_int_equal(ssa_op(b->module, sum), SpvOpIAdd);
}

static void types_are_still_shared_after_renumbering(Builder *b, spry_result *result)
{
    number(b, 99); /* unused, so that later ids move */
    Id shared = global(b, SpvStorageClassWorkgroup, b->uint_type);
    begin_entry_point(b, "main");
    add(b, SpvOpStore, NO_ID, WORDS(shared, number(b, 7)));
    end_function(b);
    ssa_optimize(b->module, (OptimizeOptions){0});

    uint32_t size = b->module->insts.count;
    b->uint_type = ssa_intern(b->module, SpvOpTypeInt, NO_ID, WORDS(32, 0));
    number(b, 7);
    ssa_pointer_type(b->module, SpvStorageClassWorkgroup, b->uint_type);
    assert_int_equal(b->module->insts.count, size);
    assert_int_equal(count_op(b->module, SpvOpConstant), 1);
    write_module(b, result);
}

static void each_interface_lists_what_its_calls_use(Builder *b, spry_result *result)
{
    Id used = global(b, SpvStorageClassWorkgroup, b->uint_type);
    Id listed = global(b, SpvStorageClassWorkgroup, b->uint_type);
    Id helper = begin_function(b);
    add(b, SpvOpStore, NO_ID, WORDS(used, number(b, 1)));
    add(b, SpvOpStore, NO_ID, WORDS(listed, number(b, 1)));
    end_function(b);
    begin_entry_point(b, "caller");
    PUSH(b->module->cx, LAST(b->module->entry_points).interface, listed);
    add(b, SpvOpFunctionCall, b->void_type, &helper, 1);
    end_function(b);
    begin_entry_point(b, "idle");
    end_function(b);

    write_module(b, result);
    const SsaEntryPoint *entries = b->module->entry_points.items;
    assert_int_equal(entries[0].interface.count, 2);
    assert_memory_equal(entries[0].interface.items, ((const Id[]){listed, used}), 2 * sizeof(Id));
    assert_int_equal(entries[1].interface.count, 0);
}

static Id resource(Builder *b, Id type, uint32_t binding)
{
    Id variable = global(b, SpvStorageClassUniformConstant, type);
    ssa_add_statement(b->module, SECTION_DECORATIONS, SpvOpDecorate, WORDS(variable, SpvDecorationDescriptorSet, 0));
    ssa_add_statement(b->module, SECTION_DECORATIONS, SpvOpDecorate, WORDS(variable, SpvDecorationBinding, binding));
    return variable;
}

static void a_private_resource_resolves_for_each_entry_point(Builder *b, spry_result *result)
{
    Module *module = b->module;
    Id image_type = ssa_intern(module, SpvOpTypeImage, NO_ID, WORDS(b->uint_type, SpvDim2D, 0, 0, 0, 1, 0));
    Id held = global(b, SpvStorageClassPrivate, image_type);
    Id levels = global(b, SpvStorageClassWorkgroup, b->uint_type);
    Id helper = begin_function(b);
    Id image = add(b, SpvOpLoad, image_type, &held, 1);
    add(b, SpvOpStore, NO_ID, WORDS(levels, add(b, SpvOpImageQueryLevels, b->uint_type, &image, 1)));
    end_function(b);
    for (uint32_t i = 0; i < 2; i++) {
        Id variable = resource(b, image_type, i);
        begin_entry_point(b, i ? "second" : "first");
        add(b, SpvOpStore, NO_ID, WORDS(held, add(b, SpvOpLoad, image_type, &variable, 1)));
        add(b, SpvOpFunctionCall, b->void_type, &helper, 1);
        end_function(b);
    }

    ssa_legalize(module);
    assert_int_equal(count_op(module, SpvOpVariable), 3);
    assert_int_equal(count_op(module, SpvOpImageQueryLevels), 2);
    write_module(b, result);
    assert_int_not_equal(module->entry_points.items[0].interface.items[0],
                         module->entry_points.items[1].interface.items[0]);
}

#define SCENARIO(scenario)                                                                                             \
    {                                                                                                                  \
        .name = #scenario, .test_func = run_scenario, .initial_state = &(Scenario *)                                   \
        {                                                                                                              \
            scenario                                                                                                   \
        }                                                                                                              \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(literal_masks_follow_the_grammar),
        SCENARIO(the_verifier_finds_faults),
        SCENARIO(an_unknown_instruction_stops_the_optimizer),
        SCENARIO(types_are_still_shared_after_renumbering),
        SCENARIO(each_interface_lists_what_its_calls_use),
        SCENARIO(a_private_resource_resolves_for_each_entry_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
