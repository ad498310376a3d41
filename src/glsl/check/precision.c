/* Precision qualifiers. They mean something in OpenGL ES and in Vulkan; desktop OpenGL only tolerates them. */
#include "glsl/check/custom_types.h"
#include "glsl/declarations.h"

/* The type whose default precision applies, or NULL if the type has no precision. */
static const Type *precision_group(Glsl *g, const Type *type)
{
    type = type_without_arrays(type);
    if (type->scalar == SCALAR_F32)
        return FLOAT_TYPE;
    if (type->scalar == SCALAR_I32 || type->scalar == SCALAR_U32)
        return INT_TYPE;
    if (type->kind == TYPE_SAMPLER) /* with or without comparison */
        return type_image(g->tree, TYPE_SAMPLER, (ImageShape){.texel = SCALAR_F32});
    if (type->kind == TYPE_IMAGE && type->image.format) {
        ImageShape shape = type->image;
        shape.format = SpvImageFormatUnknown;
        return type_image(g->tree, TYPE_IMAGE, shape);
    }
    if (has_components(type))
        return precision_group(g, type->custom->component);
    return is_image(type) || type->kind == TYPE_ATOMIC_COUNTER ? type : NULL;
}

static Precision predeclared_precision(const Glsl *g, const Type *group)
{
    if (!g->dialect.is_es || group->kind == TYPE_ATOMIC_COUNTER)
        return PRECISION_HIGH;
    if (is_numeric(group) && g->stage != SPRY_STAGE_FRAGMENT)
        return PRECISION_HIGH;
    if (is_numeric(group))
        return group == INT_TYPE ? PRECISION_MEDIUM : PRECISION_NONE;
    if (group->kind == TYPE_SAMPLER)
        return PRECISION_LOW;
    ImageShape shape = group->image;
    bool is_plain = shape.texel == SCALAR_F32 && !shape.is_arrayed && !shape.is_depth && !shape.is_multisampled &&
                    !shape.is_storage;
    return is_plain && (shape.dim == SpvDim2D || shape.dim == SpvDimCube) ? PRECISION_LOW : PRECISION_NONE;
}

static Precision default_precision(const Glsl *g, const Type *group)
{
    for (uint32_t i = g->precisions.count; i-- > 0;)
        if (g->precisions.items[i].type == group)
            return g->precisions.items[i].precision;
    return predeclared_precision(g, group);
}

static void set_default_precision(Glsl *g, const Type *group, Precision precision)
{
    for (uint32_t i = g->precisions.count; i-- > 0 && g->precisions.items[i].depth == g->depth;) {
        if (g->precisions.items[i].type == group) {
            g->precisions.items[i].precision = precision;
            return;
        }
    }
    PUSH(g->cx, g->precisions, (DefaultPrecision){group, precision, g->depth});
}

static void check_counter_precision(Glsl *g, const Type *group, Precision precision, Loc loc)
{
    if (group->kind == TYPE_ATOMIC_COUNTER && is_relaxed(precision))
        error_at(g->cx, loc, E_QUALIFIER, "an atomic counter can only be 'highp'");
}

Precision glsl_precision(Glsl *g, const Type *type, Precision given, Loc loc)
{
    if ((!g->dialect.is_es && !g->dialect.is_vulkan) || type == POISON_TYPE)
        return PRECISION_NONE;
    const Type *group = precision_group(g, type);
    if (!group) {
        if (given && !(type->scalars & SCALARS_OF_64_BITS & INTEGER_SCALARS))
            error_at(g->cx, loc, E_QUALIFIER, "'%s' cannot have a precision", glsl_type_name(g, type));
        return PRECISION_NONE;
    }

    Precision precision = given ? given : default_precision(g, group);
    check_counter_precision(g, group, precision, loc);
    if (!precision && g->dialect.is_lenient)
        return PRECISION_MEDIUM;
    if (!precision) {
        const char *name = glsl_type_name(g, group);
        error_at(g->cx, loc, E_QUALIFIER, "'%s' has no default precision: give one here, or add 'precision highp %s;'",
                 name, name);
        set_default_precision(g, group, PRECISION_HIGH);
    }
    return precision;
}

/* default_precision: "precision" precision type ";" */
void glsl_parse_default_precision(Glsl *g)
{
    glsl_advance(g);
    Precision precision = g->payload;
    if (g->keyword != KEYWORD_PRECISION)
        glsl_expected(g, "'lowp', 'mediump' or 'highp'");
    glsl_advance(g);

    Loc loc = g->token.loc;
    const Type *type = glsl_parse_type(g);
    const Type *group = precision_group(g, type);
    if (group && (group == type || type->kind == TYPE_SAMPLER)) {
        check_counter_precision(g, group, precision, loc);
        set_default_precision(g, group, precision);
    } else if (type != POISON_TYPE) {
        error_at(g->cx, loc, E_QUALIFIER, "only 'float', 'int' and opaque types have a default precision");
    }
    glsl_expect(g, TOK_SEMICOLON);
}
