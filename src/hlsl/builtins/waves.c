/* Wave and quad operations, which are SPIR-V's on a subgroup. */
#include "hlsl/builtins/builtins.h"

#include "hlsl/tables/waves.gen.h"

/* The instructions of a reduction for each family, as distances from the first group instruction. */
#define BY_FAMILY(real, whole, natural)                                                                                \
    ((SpvOpGroupNonUniform##real - SpvOpGroupNonUniformElect) << 8 * FAMILY_FLOAT |                                    \
     (SpvOpGroupNonUniform##whole - SpvOpGroupNonUniformElect) << 8 * FAMILY_SIGNED |                                  \
     (SpvOpGroupNonUniform##natural - SpvOpGroupNonUniformElect) << 8 * FAMILY_UNSIGNED)

static void require_subgroups(Hlsl *h, const Invocation *call)
{
    if (h->options->spirv_version < SPRY_SPIRV_1_3)
        hlsl_refuse_if_reached(h, call->loc, E_UNAVAILABLE,
                               format_text(h->cx, "'%s' needs a target of Vulkan 1.1 or later", call->name->text));
}

/* Of the two extensions that have these, this is the one that drivers and validators know. */
static void require_partitions(Hlsl *h, const Invocation *call)
{
    require_subgroups(h, call);
    hlsl_need(h, (Need){NEED_EXTENSION, call->loc, .text = "SPV_NV_shader_subgroup_partitioned"});
}

/* Either operand may be NULL, if the later one is too. */
static Expr *on_subgroup(Hlsl *h, const Invocation *call, uint32_t op, const Type *type, Expr *first, Expr *second)
{
    require_subgroups(h, call);
    Expr *operands[] = {hlsl_uint(h, call->loc, SpvScopeSubgroup), first, second};
    return build_instruction(h->tree, call->loc, op, type, operands, 1U + !!first + !!second);
}

static Expr *reduce_row(Hlsl *h, const void *context, Expr *const *x)
{
    const Invocation *call = context;
    uint32_t op = SpvOpGroupNonUniformElect + (call->row->what >> 8 * type_family(x[0]->type) & UINT8_MAX);
    Expr *operands[] = {hlsl_uint(h, call->loc, SpvScopeSubgroup),
                        build_word(h->tree, call->loc, call->row->what >> 24), x[0],
                        call->arguments[call->count - 1].expr};
    (call->count > 1 ? require_partitions : require_subgroups)(h, call);
    return build_instruction(h->tree, call->loc, op, x[0]->type, operands, 2 + call->count);
}

/* Before SPIR-V 1.5, a lane of a quad that is not constant has to be reached by a shuffle. */
static Expr *exchange_row(Hlsl *h, const void *context, Expr *const *x)
{
    const Invocation *call = context;
    uint32_t op = call->row->what & UINT16_MAX;
    uint32_t direction = call->row->what >> 16;
    if (op == SpvOpGroupNonUniformQuadBroadcast || op == SpvOpGroupNonUniformQuadSwap)
        hlsl_need(h, (Need){NEED_QUADS, call->loc});
    Expr *lane = NULL;
    if (direction)
        lane = hlsl_uint(h, call->loc, direction - 1);
    else if (call->count > 1)
        lane = call->arguments[1].expr;
    if (op == SpvOpGroupNonUniformQuadBroadcast && lane && lane->kind != EXPR_CONSTANT &&
        h->options->spirv_version < SPRY_SPIRV_1_5) {
        Expr *own = hlsl_system_value(h, SpvBuiltInSubgroupLocalInvocationId, UINT_TYPE, call->loc);
        lane = formula_binary(&h->formula, OP_BIT_OR,
                              formula_binary(&h->formula, OP_BIT_AND, own, hlsl_uint(h, call->loc, ~3U)), lane);
        op = SpvOpGroupNonUniformShuffle;
    }
    return on_subgroup(h, call, op, x[0]->type, x[0], lane);
}

static HlslTerm across_lanes(Hlsl *h, Invocation *call)
{
    if (hlsl_unify(h, call, 1, call->row->how)->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    const HlslType *lane_or_mask = hlsl_lanes(h, OF_UINT, call->row->formula == reduce_row ? 4 : 1);
    if (call->count > 1)
        call->arguments[1].expr = formula_hold(&h->formula, hlsl_operand(h, call->arguments[1], lane_or_mask));
    return hlsl_by_rows(h, call->row->formula, call, call->arguments, 1);
}

static HlslTerm wave_input(Hlsl *h, Invocation *call)
{
    require_subgroups(h, call);
    if (call->row->how) {
        hlsl_require_model(h, 10, call->loc, call->name->text);
        hlsl_limit_stages(h, call->row->how, call->loc, call->name->text);
    }
    return term_of(hlsl_system_value(h, call->row->what, UINT_TYPE, call->loc), hlsl_scalar(h, OF_UINT));
}

static Expr *ballot_paper(Hlsl *h, const Invocation *call)
{
    return call->count ? hlsl_operand(h, call->arguments[0], hlsl_scalar(h, OF_BOOL)) : NULL;
}

static HlslTerm vote(Hlsl *h, Invocation *call)
{
    const HlslType *type = hlsl_lanes(h, call->row->how > 1 ? OF_UINT : OF_BOOL, call->row->how);
    return term_of(on_subgroup(h, call, call->row->what, type->core, ballot_paper(h, call), NULL), type);
}

static HlslTerm count_votes(Hlsl *h, Invocation *call)
{
    Expr *ballot =
        on_subgroup(h, call, SpvOpGroupNonUniformBallot, type_vector(SCALAR_U32, 4), ballot_paper(h, call), NULL);
    Expr *operation = build_word(h->tree, call->loc, call->row->what);
    return term_of(on_subgroup(h, call, SpvOpGroupNonUniformBallotBitCount, UINT_TYPE, operation, ballot),
                   hlsl_scalar(h, OF_UINT));
}

/* A lane matches those that have the same value in every row. */
static HlslTerm match_lanes(Hlsl *h, Invocation *call)
{
    const HlslType *mask = hlsl_lanes(h, OF_UINT, 4);
    if (hlsl_unify(h, call, 1, ON_ANY)->form == FORM_POISON)
        return hlsl_poison(h, call->loc);
    require_partitions(h, call);
    HlslTerm value = term_of(formula_hold(&h->formula, call->arguments[0].expr), call->arguments[0].type);
    Expr *matches = NULL;
    for (uint32_t i = 0; i < (is_grid(value.type) ? value.type->rows : 1); i++) {
        Expr *row = is_grid(value.type) ? hlsl_part(h, value, i).expr : value.expr;
        Expr *same = build_instruction(h->tree, call->loc, SpvOpGroupNonUniformPartitionEXT, mask->core, &row, 1);
        matches = matches ? formula_binary(&h->formula, OP_BIT_AND, matches, same) : same;
    }
    return term_of(matches, mask);
}

static HlslTerm count_partitioned_votes(Hlsl *h, Invocation *call)
{
    Expr *one_or_none = build_convert(h->tree, call->loc, ballot_paper(h, call), SCALAR_U32);
    Expr *operands[] = {hlsl_uint(h, call->loc, SpvScopeSubgroup),
                        build_word(h->tree, call->loc, SpvGroupOperationPartitionedExclusiveScanEXT), one_or_none,
                        hlsl_operand(h, call->arguments[1], hlsl_lanes(h, OF_UINT, 4))};
    require_partitions(h, call);
    return term_of(build_instruction(h->tree, call->loc, SpvOpGroupNonUniformIAdd, UINT_TYPE, operands, 4),
                   hlsl_scalar(h, OF_UINT));
}

static Expr *all_equal_row(Hlsl *h, const void *call, Expr *const *x)
{
    Expr *value = formula_hold(&h->formula, x[0]);
    uint32_t count = value->type->rows;
    Expr *lanes[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = on_subgroup(h, call, SpvOpGroupNonUniformAllEqual, BOOL_TYPE,
                               formula_lanes(&h->formula, value, i, 1), NULL);
    return count > 1 ? build_operation(h->tree, value->loc, OP_CONSTRUCT, type_vector(SCALAR_BOOL, count), lanes, count)
                     : lanes[0];
}

static HlslTerm quad_vote(Hlsl *h, Invocation *call)
{
    Expr *truth = ballot_paper(h, call);
    hlsl_need(h, (Need){NEED_QUADS, call->loc});
    if (h->rules.has_quad_votes && tree_allows_extension(h->tree, "SPV_KHR_quad_control")) {
        SpvOp op = call->row->what == OP_OR ? SpvOpGroupNonUniformQuadAnyKHR : SpvOpGroupNonUniformQuadAllKHR;
        require_subgroups(h, call);
        return term_of(build_instruction(h->tree, call->loc, op, BOOL_TYPE, &truth, 1), hlsl_scalar(h, OF_BOOL));
    }
    for (uint32_t direction = 0; direction < 2; direction++) {
        truth = formula_hold(&h->formula, truth);
        Expr *other =
            on_subgroup(h, call, SpvOpGroupNonUniformQuadSwap, BOOL_TYPE, truth, hlsl_uint(h, call->loc, direction));
        truth = formula_binary(&h->formula, call->row->what, truth, other);
    }
    return term_of(truth, hlsl_scalar(h, OF_BOOL));
}

#define LANEWISE(spelling, count, domain, formula, what)                                                               \
    {across_lanes, OBJECT_NONE, count, count, 0, what, ON_##domain, formula},
#define REDUCTION(spelling, count, domain, operation, real, whole, natural)                                            \
    LANEWISE(spelling, count, domain, reduce_row, SpvGroupOperation##operation << 24 | BY_FAMILY(real, whole, natural))
#define EXCHANGE(spelling, count, op, last)                                                                            \
    LANEWISE(spelling, count, ANY, exchange_row, (last) << 16 | SpvOpGroupNonUniform##op)
#define WAVE(spelling, count, builder, what, how) {builder, OBJECT_NONE, count, count, 0, what, how},
static const Intrinsic wave_rows[] = {
    {0},
#include "hlsl/tables/waves.def"
};
#undef WAVE
#undef EXCHANGE
#undef REDUCTION
#undef LANEWISE
#undef BY_FAMILY

const IntrinsicTable hlsl_waves = {&hlsl_waves_index, wave_rows};
