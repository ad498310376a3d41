/* The inputs and outputs of entry points: their attributes, and the rules on each stage's set of them. */
#include "wgsl/check/telling.h"
#include "wgsl/front.h"

#include "wgsl/tables/values.gen.h"

/* clang-format off */
#define VEC(scalar, size) STATIC_TYPE_INDEX(SCALAR_##scalar, 1, size)
#define UINT VEC(U32, 1)
#define FLOAT VEC(F32, 1)
#define NOWHERE UNIFORMITY_SCOPE_COUNT
#define INPUT(name, builtin, stages, type, extension, scope)                                                           \
    {SpvBuiltIn##builtin, SpvBuiltIn##builtin, stages, 0, type, ENABLE_##extension, scope, false},
#define LINEAR(name, builtin, scope)                                                                                   \
    {SpvBuiltIn##builtin, SpvBuiltIn##builtin, FOR_COMPUTE, 0, UINT, ENABLE_NOTHING, scope, true},
#define VALUE(name, input, input_stages, output, output_stages, type, extension)                                       \
    {SpvBuiltIn##input, SpvBuiltIn##output, input_stages, output_stages, type, ENABLE_##extension, NOWHERE, false},
static const BuiltinValue builtin_values[] = {
    {0},
#include "wgsl/tables/values.def"
};
#undef VALUE
#undef LINEAR
#undef INPUT
#undef NOWHERE
#undef FLOAT
#undef UINT
#undef VEC
/* clang-format on */

enum { MOST_CLIP_DISTANCES = 8 };

/* Attributes */

static void check_builtin_type(Wgsl *w, const WgslDecl *decl, const WgslVarying *varying)
{
    const WgslType *wanted = &wgsl_static_types[varying->builtin->type];
    const WgslType *type = decl->term.type;
    if (varying->builtin->output != SpvBuiltInClipDistance && type != wanted)
        error_at(w->cx, decl->type->loc, E_TYPE, "'%s' must be %s, not %s", varying->builtin_name->text,
                 wgsl_spell(w, wanted), wgsl_spell(w, type));
    else if (varying->builtin->output == SpvBuiltInClipDistance &&
             (type->kind != WGSL_ARRAY || type->element != wanted || !is_constructible(type) ||
              type->core->length > MOST_CLIP_DISTANCES))
        error_at(w->cx, decl->type->loc, E_TYPE, "'clip_distances' must be an array of up to %d f32, not %s",
                 MOST_CLIP_DISTANCES, wgsl_spell(w, type));
}

static void check_builtin_attribute(Wgsl *w, const WgslDecl *decl, const WgslExpr *name, WgslVarying *varying)
{
    uint32_t row = name_index_find(&wgsl_values_index, name->name);
    if (!row) {
        error_at(w->cx, name->loc, E_UNDECLARED, "'%s' is not a builtin value", name->name->text);
        tell_choices(w->cx, name->name, name->loc, &wgsl_values_index);
        Nearest nearest = {.misspelt = name->name->text};
        nearest_offer_index(&nearest, &wgsl_values_index);
        nearest_note(w->cx, &nearest);
        return;
    }
    varying->builtin = &builtin_values[row];
    varying->builtin_name = name->name;
    wgsl_need_extension(w, varying->builtin->extension, name->loc, name->name->text);
    check_builtin_type(w, decl, varying);
    if (!name->next)
        return;
    const WgslWord *mode = wgsl_find_word(name->next->name, WORD_DEPTH_MODE);
    if (!mode || varying->builtin->output != SpvBuiltInFragDepth)
        error_at(w->cx, name->next->loc, E_QUALIFIER, "only 'frag_depth' takes a mode, which is 'less' or 'greater'");
    else
        varying->depth_mode = mode->value;
}

static uint32_t check_interpolation(Wgsl *w, const WgslExpr *words)
{
    const WgslWord *type = wgsl_find_word(words->name, WORD_INTERPOLATION);
    if (!type) {
        error_at(w->cx, words->loc, E_QUALIFIER, "'%s' is not a type of interpolation", words->name->text);
        wgsl_note_choices(w->cx, words->name->text, WORD_INTERPOLATION);
        return QUALIFIER_FLAT; /* which suits every type */
    }
    if (!words->next)
        return type->value;
    const WgslWord *sampling = wgsl_find_word(words->next->name, WORD_SAMPLING);
    bool is_flat = type->value == QUALIFIER_FLAT;
    if (sampling && sampling->variant == is_flat)
        return type->value | sampling->value;
    error_at(w->cx, words->next->loc, E_QUALIFIER, "%s interpolation takes %s", words->name->text,
             is_flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
    return type->value;
}

static void check_location(Wgsl *w, const WgslDecl *decl, const WgslAttribute *attribute, WgslVarying *varying)
{
    set_slot(&varying->qualifiers, SLOT_LOCATION, (uint32_t)wgsl_attribute_number(w, attribute, 0));
    if (!has_lanes_of(decl->term.type, NUMBER_SCALARS))
        error_at(w->cx, attribute->loc, E_TYPE, "@location needs a number or a vector of numbers, not %s",
                 wgsl_spell(w, decl->term.type));
}

static void check_blend_source(Wgsl *w, const WgslAttribute *attribute, WgslVarying *varying)
{
    wgsl_need_extension(w, ENABLE_DUAL_SOURCE_BLENDING, attribute->loc, "blend_src");
    int64_t index = wgsl_attribute_number(w, attribute, 0);
    if (index > 1)
        error_at(w->cx, attribute->loc, E_RANGE, "@blend_src must be 0 or 1");
    set_slot(&varying->qualifiers, SLOT_INDEX, (uint32_t)index);
}

/* The attributes that depend on another. */
static void check_companions(Wgsl *w, const WgslDecl *decl, const WgslVarying *varying)
{
    const WgslAttribute *list = decl->attributes;
    const WgslAttribute *builtin = first_attribute_of(list, BIT(ATTRIBUTE_BUILTIN));
    const WgslAttribute *detail = first_attribute_of(list, BIT(ATTRIBUTE_INTERPOLATE) | BIT(ATTRIBUTE_BLEND_SRC));
    const WgslAttribute *invariant = first_attribute_of(list, BIT(ATTRIBUTE_INVARIANT));
    bool has_location = has_slot(&varying->qualifiers, SLOT_LOCATION);
    if (builtin && has_location)
        error_at(w->cx, builtin->loc, E_QUALIFIER, "@builtin cannot be combined with @location");
    else if (detail && !has_location)
        error_at(w->cx, detail->loc, E_QUALIFIER, "@%s needs @location", wgsl_spell_word(WORD_ATTRIBUTE, detail->kind));
    else if (invariant && (!builtin || (varying->builtin && varying->builtin->output != SpvBuiltInPosition)))
        error_at(w->cx, invariant->loc, E_QUALIFIER, "@invariant is only for @builtin(position)");
}

void wgsl_check_varying(Wgsl *w, WgslDecl *decl)
{
    if (!first_attribute_of(decl->attributes, VARYING_ATTRIBUTES | BIT(ATTRIBUTE_BLEND_SRC)))
        return;
    WgslVarying *varying = NEW(w->cx, WgslVarying);
    for (const WgslAttribute *attribute = decl->attributes; attribute; attribute = attribute->next) {
        switch (attribute->kind) {
        case ATTRIBUTE_BUILTIN: check_builtin_attribute(w, decl, attribute->arguments, varying); break;
        case ATTRIBUTE_LOCATION: check_location(w, decl, attribute, varying); break;
        case ATTRIBUTE_BLEND_SRC: check_blend_source(w, attribute, varying); break;
        case ATTRIBUTE_INTERPOLATE: varying->qualifiers.flags |= check_interpolation(w, attribute->arguments); break;
        case ATTRIBUTE_INVARIANT: varying->qualifiers.flags |= QUALIFIER_INVARIANT; break;
        default: break;
        }
    }
    check_companions(w, decl, varying);
    decl->varying = varying;
}

/* Sets of them */

static bool has_varying_slot(const WgslDecl *decl, Slot slot)
{
    return decl->varying && has_slot(&decl->varying->qualifiers, slot);
}

/* `claimed` holds the declaration that has each location and each builtin value. */
static void claim_varying(Wgsl *w, Map *claimed, const WgslDecl *decl)
{
    const WgslVarying *varying = decl->varying;
    const uint32_t *values = varying->qualifiers.values;
    uint64_t key = varying->builtin ? (uint64_t)(varying->builtin - builtin_values) << 1
                                    : (uint64_t)values[SLOT_LOCATION] << 2 | (values[SLOT_INDEX] & 1) << 1 | 1;
    MapValue *owner = map_at(w->cx, claimed, key);
    if (owner->pointer && varying->builtin)
        error_at(w->cx, decl->loc, E_INTERFACE, "@builtin(%s) is used twice", varying->builtin_name->text);
    else if (owner->pointer)
        error_at(w->cx, decl->loc, E_INTERFACE, "@location(%u) is used twice", values[SLOT_LOCATION]);
    if (owner->pointer)
        note_at(w->cx, ((const WgslDecl *)owner->pointer)->loc, "the other use is here");
    owner->pointer = (void *)decl;
}

static void check_blend_sources(Wgsl *w, const WgslDecl *structure, const WgslDecl *source)
{
    uint32_t count = 0;
    for (const WgslDecl *member = structure->global->parts; member; member = member->next) {
        if (!has_varying_slot(member, SLOT_LOCATION))
            continue;
        count++;
        if (!has_varying_slot(member, SLOT_INDEX) || member->varying->qualifiers.values[SLOT_LOCATION] != 0) {
            error_at(w->cx, member->loc, E_INTERFACE, "with @blend_src, each location must be 0 and have @blend_src");
            return;
        }
        if (member->term.type != source->term.type)
            error_at(w->cx, member->loc, E_INTERFACE, "both blend sources must have the same type");
    }
    if (count == 1)
        error_at(w->cx, source->loc, E_INTERFACE, "a structure needs both @blend_src(0) and @blend_src(1), or neither");
}

void wgsl_check_member_locations(Wgsl *w, const WgslDecl *structure)
{
    Map claimed = {0};
    const WgslDecl *source = NULL;
    for (const WgslDecl *member = structure->global->parts; member; member = member->next) {
        if (has_varying_slot(member, SLOT_LOCATION))
            claim_varying(w, &claimed, member);
        if (!source && has_varying_slot(member, SLOT_INDEX))
            source = member;
    }
    if (source)
        check_blend_sources(w, structure, source);
}

/* One side of a stage. */
typedef struct StageSide {
    WgslStage stage;
    bool is_output;
    bool may_have_position; /* or something that has had an error, and may have been meant for it */
    Map claimed;
} StageSide;

static void check_located(Wgsl *w, const StageSide *side, const WgslDecl *decl)
{
    bool is_interpolated = side->stage == (side->is_output ? WGSL_VERTEX : WGSL_FRAGMENT);
    if (side->stage == WGSL_COMPUTE)
        error_at(w->cx, decl->loc, E_INTERFACE, "a compute shader has no locations");
    else if (has_varying_slot(decl, SLOT_INDEX) && !(side->stage == WGSL_FRAGMENT && side->is_output))
        error_at(w->cx, decl->loc, E_INTERFACE, "@blend_src is only for the outputs of a fragment shader");
    else if (is_interpolated && has_lanes_of(decl->term.type, INTEGER_SCALARS) &&
             !(decl->varying->qualifiers.flags & QUALIFIER_FLAT))
        error_at(w->cx, decl->loc, E_INTERFACE, "an integer that passes between stages needs @interpolate(flat)");
}

static void check_stage_varying(Wgsl *w, StageSide *side, const WgslDecl *decl)
{
    const char *direction = side->is_output ? "output" : "input";
    const BuiltinValue *builtin = decl->varying ? decl->varying->builtin : NULL;
    if (builtin && !((side->is_output ? builtin->output_stages : builtin->input_stages) & BIT(side->stage))) {
        error_at(w->cx, decl->loc, E_INTERFACE, "'%s' is not an %s of a %s shader", decl->varying->builtin_name->text,
                 direction, wgsl_spell_stage(side->stage));
    } else if (builtin || has_varying_slot(decl, SLOT_LOCATION)) {
        if (!builtin)
            check_located(w, side, decl);
        claim_varying(w, &side->claimed, decl);
        side->may_have_position |= builtin && builtin->output == SpvBuiltInPosition;
    } else if (decl->term.type->kind == WGSL_STRUCT) {
        error_at(w->cx, decl->loc, E_INTERFACE, "an %s cannot be a structure inside another", direction);
    } else if (decl->varying || wgsl_is_poison(&decl->term)) {
        side->may_have_position = true;
    } else {
        error_at(w->cx, decl->loc, E_INTERFACE, "this %s needs @location or @builtin", direction);
    }
}

static void check_stage_side(Wgsl *w, StageSide *side, const WgslDecl *first)
{
    for (const WgslDecl *decl = first; decl; decl = decl->next) {
        if (!varying_members(decl))
            check_stage_varying(w, side, decl);
        for (const WgslDecl *member = varying_members(decl); member; member = member->next)
            check_stage_varying(w, side, member);
    }
}

void wgsl_check_stage_interface(Wgsl *w, const WgslDecl *function)
{
    const WgslGlobal *global = function->global;
    WgslStage stage = global->routine->stage;
    StageSide inputs = {.stage = stage};
    StageSide outputs = {.stage = stage, .is_output = true};
    uint32_t errors_before = w->cx->diagnostics.error_count;
    check_stage_side(w, &inputs, global->parts);
    if (stage == WGSL_COMPUTE && global->result)
        error_at(w->cx, global->result->loc, E_INTERFACE, "a compute shader cannot return a value");
    else
        check_stage_side(w, &outputs, global->result);
    if (stage == WGSL_VERTEX && !outputs.may_have_position && w->cx->diagnostics.error_count == errors_before)
        error_at(w->cx, function->loc, E_INTERFACE, "a vertex shader must return @builtin(position)");
}
