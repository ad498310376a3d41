/* References and pointers, and the parts of composites. */
#include "wgsl/check/telling.h"
#include "wgsl/front.h"

WgslTerm wgsl_load(Wgsl *w, WgslTerm term)
{
    if (!term.is_reference)
        return term;
    if (!is_constructible(term.type))
        return wgsl_error(w, term.expr->loc, E_ACCESS, "%s cannot be read as a value%s", wgsl_spell(w, term.type),
                          term.type->kind == WGSL_ATOMIC ? "; use atomicLoad" : "");
    wgsl_touch(w, &term, MODE_READ);
    return value_term(term.window ? wgsl_load_view(w, &term) : term.expr, term.type, PHASE_RUNTIME);
}

void wgsl_share_reference(Formula *f, WgslTerm *reference)
{
    if (reference->window)
        reference->window = wgsl_share(f, reference->window);
    else
        reference->expr = wgsl_share_place(f, reference->expr);
}

WgslTerm wgsl_address_of(Wgsl *w, Loc loc, WgslTerm reference)
{
    if (wgsl_is_poison(&reference))
        return reference;
    if (is_handle(reference.type))
        return wgsl_error(w, loc, E_ACCESS, "a texture or a sampler has no address");
    if (!reference.is_reference)
        return wgsl_error(w, loc, E_ACCESS, "'&' needs a variable or a part of one, not a value");
    if (reference.is_component)
        return wgsl_error(w, loc, E_ACCESS, "a component of a vector has no address");
    reference.is_reference = false;
    reference.type = wgsl_pointer_type(w, reference.space, reference.type, reference.access);
    return reference;
}

WgslTerm wgsl_dereference(Wgsl *w, Loc loc, WgslTerm pointer)
{
    if (wgsl_is_poison(&pointer))
        return pointer;
    if (pointer.type->kind != WGSL_POINTER)
        return wgsl_error(w, loc, E_TYPE, "'*' needs a pointer, not %s", wgsl_spell(w, pointer.type));
    pointer.is_reference = true;
    pointer.type = pointer.type->element;
    return pointer;
}

/* A pointer to a composite stands for the reference. */
static WgslTerm check_composite(Wgsl *w, WgslExpr *e)
{
    WgslTerm base = wgsl_check(w, e);
    return base.type->kind == WGSL_POINTER ? wgsl_dereference(w, e->loc, base) : base;
}

static WgslTerm narrowed(WgslTerm whole, const WgslType *part)
{
    whole.is_component = whole.type->kind == WGSL_VECTOR;
    whole.is_whole = false;
    whole.type = part;
    return whole;
}

static WgslTerm check_swizzle(Wgsl *w, const WgslExpr *e, WgslTerm base)
{
    Swizzle swizzle = swizzle_named(e->name);
    if (!swizzle.count)
        return wgsl_error(w, e->loc, E_ACCESS, "'%s' is not a swizzle: that takes up to four of xyzw, or of rgba",
                          e->name->text);
    for (uint32_t i = 0; i < swizzle.count; i++)
        if (swizzle.lanes[i] >= base.type->core->rows)
            return wgsl_error(w, e->loc, E_ACCESS, "%s has no component '%c'", wgsl_spell(w, base.type),
                              e->name->text[i]);

    if (swizzle.count > 1 && (!e->is_target || swizzle_repeats_lane(swizzle)))
        base = wgsl_load(w, base);
    if (base.window)
        wgsl_swizzle_view(w, e->loc, &base, swizzle);
    else
        base.expr = build_swizzle(w->tree, e->loc, base.expr, swizzle);
    return narrowed(base, plain_type(type_vector(base.type->scalar, swizzle.count)));
}

static WgslTerm check_member_of(Wgsl *w, const WgslExpr *e, WgslTerm base)
{
    if (base.type->kind == WGSL_VECTOR)
        return check_swizzle(w, e, base);

    const Type *core = base.type->core;
    uint32_t member = base.type->kind == WGSL_STRUCT ? type_find_member(core, e->name) : 0;
    if (base.type->kind != WGSL_STRUCT || member == core->member_count)
        return wgsl_no_member(w, e, base.type);
    if (base.window)
        base.window = wgsl_member_window(w, e->loc, &base, member);
    else
        base.expr = build_member(w->tree, e->loc, base.expr, member);
    return narrowed(base, base.type->members[member]);
}

WgslTerm wgsl_check_member(Wgsl *w, WgslExpr *e)
{
    WgslTerm base = check_composite(w, e->first);
    if (wgsl_is_poison(&base))
        return base;
    WgslTerm member = check_member_of(w, e, base);
    if (hears_names(w->cx))
        wgsl_tell_member(w, e, base.type, member.type);
    return member;
}

/* The number of parts that an index can pick, or 0 if that is not known yet. */
static uint32_t known_part_count(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->length_kind != LENGTH_LITERAL ? 0 : type_part_count(type);
}

static WgslTerm check_subscript(Wgsl *w, WgslExpr *e, const WgslType *indexed)
{
    WgslTerm index = wgsl_check_value(w, e);
    if (wgsl_is_poison(&index) || indexed == WGSL_POISON_TYPE)
        return wgsl_poison(w, e->loc);
    if (!is_scalar_of(index.type, INTEGER_SCALARS))
        return wgsl_error(w, e->loc, E_TYPE, "an index must be an i32 or a u32, not %s", wgsl_spell(w, index.type));
    if (index.expr->kind != EXPR_CONSTANT)
        return index;

    int64_t position = index.expr->constant->values[0].i;
    uint32_t count = known_part_count(indexed->core);
    if (position >= 0 && (!count || position < count))
        return wgsl_concretize(w, index);
    if (wgsl_refuses(w, e->loc, "the index %lld is out of the bounds of %s", (long long)position,
                     wgsl_spell(w, indexed)))
        return wgsl_poison(w, e->loc);
    return value_term(build_integer(w->tree, e->loc, INT_TYPE, 0), plain_type(INT_TYPE), index.phase);
}

WgslTerm wgsl_check_index(Wgsl *w, WgslExpr *e)
{
    WgslTerm base = check_composite(w, e->first);
    WgslTypeKind kind = base.type->kind;
    if (kind != WGSL_VECTOR && kind != WGSL_MATRIX && kind != WGSL_ARRAY && !wgsl_is_poison(&base))
        base = wgsl_error(w, e->loc, E_ACCESS, "%s cannot be indexed", wgsl_spell(w, base.type));
    WgslTerm index = check_subscript(w, e->second, base.type);
    if (wgsl_is_poison(&index))
        return index;
    if (index.phase != PHASE_CONST)
        base = wgsl_concretize(w, base);
    if (wgsl_is_poison(&base))
        return base;

    base.phase = MAX(base.phase, index.phase);
    if (base.window) {
        base.window = wgsl_element_window(w, e->loc, &base, index.expr);
        base.lanes.count = 0;
    } else {
        bool is_in_bounds = index.expr->kind == EXPR_CONSTANT && known_part_count(base.type->core);
        base.expr = build_index(w->tree, e->loc, base.expr, index.expr);
        if (!is_in_bounds && !w->options->wgsl.unchecked_bounds)
            base.expr->flags |= EXPR_IS_CLAMPED;
    }
    return narrowed(base, indexed_type(base.type));
}
