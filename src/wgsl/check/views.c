/* Buffers, and the views that give their bytes a type. In the tree a buffer is an array of cells, which only this file
 * reads and writes. A term that leads into one carries a window: a vec2<u32> with the offset in bytes at which the term
 * starts, and the offset at which the memory that it may use ends. */
#include "wgsl/builtins/builtins.h"

/* A view is loaded and stored a number at a time, so this bounds the code for one. */
enum { MOST_BYTES_MOVED = 1 << 14 };

/* A cell is never wider than a store, or than the stride that a uniform array needs. */
static const Type *cell_type(const Wgsl *w, AddressSpace space)
{
    if (space == SPACE_UNIFORM)
        return type_vector(SCALAR_U32, 4);
    return w->module.extensions & ENABLE_F16 ? type_scalar(SCALAR_U16) : UINT_TYPE;
}

static uint32_t bytes_of(const Type *numbers)
{
    return type_bits(numbers) / 8 * numbers->rows;
}

const Type *wgsl_memory_type(Wgsl *w, const WgslType *type, AddressSpace space)
{
    if (type->kind != WGSL_BUFFER)
        return type->core;
    const Type *cell = cell_type(w, space);
    if (!type->size) {
        Type *cells = type_pending_array(w->tree, cell, NO_LOC);
        cells->length_kind = LENGTH_RUNTIME;
        return cells;
    }
    Formula f = formula_at(w, type->size->loc);
    Expr *rounded_up = apply_with_number(&f, OP_ADD, (Expr *)type->size, bytes_of(cell) - 1);
    const Expr *length = apply_with_number(&f, OP_DIVIDE, rounded_up, bytes_of(cell));
    uint32_t count = (uint32_t)expr_value(w->tree, length)->values[0].u;
    return length->kind == EXPR_CONSTANT ? type_array(w->tree, cell, count, f.loc)
                                         : type_specialized_array(w->tree, cell, length, count, f.loc);
}

/* Windows */

static Expr *new_window(Formula *f, Expr *start, Expr *end)
{
    return formula_conclude(f, apply_constructor(f, type_vector(SCALAR_U32, 2), (Expr *[]){start, end}, 2));
}

Expr *wgsl_whole_window(Wgsl *w, const WgslType *buffer, Expr *place)
{
    Formula f = formula_at(w, place->loc);
    Expr *size = (Expr *)buffer->size;
    if (!size)
        size = apply_with_number(&f, OP_MULTIPLY, build_unary(w->tree, f.loc, OP_ARRAY_LENGTH, UINT_TYPE, place),
                                 bytes_of(place->type->element));
    return new_window(&f, formula_constant(&f, UINT_TYPE, 0), size);
}

static uint32_t stride_of_parts(Tree *tree, const Type *type)
{
    return type->kind == TYPE_VECTOR ? type_bits(type) / 8 : layout_stride(tree, type, WGSL_LAYOUT);
}

static uint32_t offset_of_part(Tree *tree, const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? layout_struct(tree, type, WGSL_LAYOUT)->offsets[index]
                                     : index * stride_of_parts(tree, type);
}

static Expr *moved_window(Formula *f, Expr *window, Expr *distance)
{
    return new_window(f, formula_binary(f, OP_ADD, pick_lane(f, window, 0), distance), pick_lane(f, window, 1));
}

Expr *wgsl_member_window(Wgsl *w, Loc loc, const WgslTerm *view, uint32_t member)
{
    Formula f = formula_at(w, loc);
    Expr *window = wgsl_share(&f, view->window);
    return moved_window(&f, window, formula_constant(&f, UINT_TYPE, offset_of_part(w->tree, view->type->core, member)));
}

static Expr *count_in_window(const Formula *f, const Type *type, Expr *window)
{
    if (!has_open_length(type))
        return formula_constant(f, UINT_TYPE, type_part_count(type));
    Expr *room = formula_binary(f, OP_SUBTRACT, pick_lane(f, window, 1), pick_lane(f, window, 0));
    return apply_with_number(f, OP_DIVIDE, room, stride_of_parts(f->tree, type));
}

/* The component of the whole vector that an index into a swizzle of it picks. */
static Expr *swizzled_index(const Formula *f, Swizzle swizzle, Expr *index)
{
    Constant *lanes = constant_new(f->tree->cx, type_vector(SCALAR_U32, swizzle.count));
    for (uint32_t i = 0; i < swizzle.count; i++)
        lanes->values[i].u = swizzle.lanes[i];
    return build_index(f->tree, f->loc, build_constant(f->tree, f->loc, lanes), index);
}

Expr *wgsl_element_window(Wgsl *w, Loc loc, const WgslTerm *view, Expr *index)
{
    Formula f = formula_at(w, loc);
    const Type *type = view->type->core;
    Expr *window = wgsl_share(&f, view->window);
    index = apply_conversion(&f, index, SCALAR_U32);
    if (!w->options->wgsl.unchecked_bounds)
        index = wgsl_guard_below(&f, index, count_in_window(&f, type, window));
    if (view->lanes.count)
        index = swizzled_index(&f, view->lanes, index);
    return moved_window(&f, window, apply_with_number(&f, OP_MULTIPLY, index, stride_of_parts(w->tree, type)));
}

void wgsl_swizzle_view(Wgsl *w, Loc loc, WgslTerm *view, Swizzle swizzle)
{
    if (swizzle.count == 1) {
        view->window = wgsl_element_window(w, loc, view, build_integer(w->tree, loc, UINT_TYPE, swizzle.lanes[0]));
        view->lanes.count = 0;
        return;
    }
    for (uint32_t i = 0; view->lanes.count && i < swizzle.count; i++)
        swizzle.lanes[i] = view->lanes.lanes[swizzle.lanes[i]];
    view->lanes = swizzle;
}

Expr *wgsl_view_length(Wgsl *w, Loc loc, const WgslTerm *view)
{
    Formula f = formula_at(w, loc);
    Expr *count = count_in_window(&f, view->type->core, wgsl_share(&f, view->window));
    return formula_conclude(&f, count);
}

/* Loads and stores */

typedef struct Transfer {
    Formula f;
    Expr *cells, *start;
    Expr *last;    /* the last byte that may be touched; NULL if bounds are not checked */
    Swizzle lanes; /* as in the view's term */
} Transfer;

static Transfer begin_transfer(Wgsl *w, Loc loc, const WgslTerm *view)
{
    if (layout_extent(w->tree, view->type->core, WGSL_LAYOUT).size > MOST_BYTES_MOVED)
        fatal_at(w->cx, loc, E_LIMIT, "this moves more than the limit of %d bytes through a view", MOST_BYTES_MOVED);
    Transfer t = {.f = formula_at(w, loc), .cells = view->expr, .lanes = view->lanes};
    Expr *window = wgsl_share(&t.f, view->window);
    t.start = wgsl_share(&t.f, pick_lane(&t.f, window, 0));
    if (!w->options->wgsl.unchecked_bounds)
        t.last = wgsl_share(&t.f, apply_with_number(&t.f, OP_SUBTRACT, pick_lane(&t.f, window, 1), 1));
    return t;
}

/* Which piece of `size` bytes has the byte at `offset`, counting afresh after `period` pieces unless that is 0.
 * The bound matters only for a buffer that is too small for even one such view. */
static Expr *piece_index(const Transfer *t, uint32_t offset, uint32_t size, uint32_t period)
{
    const Formula *f = &t->f;
    Expr *byte = apply_with_number(f, OP_ADD, t->start, offset);
    if (period)
        return apply_with_number(f, OP_BIT_AND, apply_with_number(f, OP_DIVIDE, byte, size), period - 1);
    return apply_with_number(f, OP_DIVIDE, t->last ? formula_binary(f, OP_MIN, byte, t->last) : byte, size);
}

/* The place of the integer that holds a byte. */
static Expr *unit_at(const Transfer *t, uint32_t offset)
{
    const Type *cell = t->cells->type->element;
    Expr *place = build_index(t->f.tree, t->f.loc, t->cells, piece_index(t, offset, bytes_of(cell), 0));
    return cell->rows == 1 ? place : build_index(t->f.tree, t->f.loc, place, piece_index(t, offset, 4, cell->rows));
}

static uint32_t offset_of_moved_part(const Transfer *t, const Type *type, uint32_t index)
{
    bool is_swizzled = t->lanes.count && type->scalar != SCALAR_U16; /* a number's two cells are in order */
    return offset_of_part(t->f.tree, type, is_swizzled ? t->lanes.lanes[index] : index);
}

static Expr *reinterpreted(const Transfer *t, Expr *value, const Type *type)
{
    return build_unary(t->f.tree, t->f.loc, OP_BITCAST, type, value);
}

static Expr *load_number(const Transfer *t, const Type *type, uint32_t offset)
{
    Expr *unit = unit_at(t, offset);
    if (bytes_of(type) < bytes_of(unit->type))
        return build_index(t->f.tree, t->f.loc, reinterpreted(t, unit, type_vector(type->scalar, 2)),
                           piece_index(t, offset, 2, 2));
    if (bytes_of(type) > bytes_of(unit->type))
        unit = apply_constructor(&t->f, type_vector(SCALAR_U16, 2), (Expr *[]){unit, unit_at(t, offset + 2)}, 2);
    return reinterpreted(t, unit, type);
}

static Expr *load_parts(const Transfer *t, const Type *type, uint32_t offset)
{
    if (type->kind == TYPE_SCALAR)
        return load_number(t, type, offset);
    uint32_t count = type_part_count(type);
    Expr **parts = NEW_ARRAY(t->f.tree->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = load_parts(t, type_part(type, i), offset + offset_of_moved_part(t, type, i));
    return apply_constructor(&t->f, type, parts, count);
}

Expr *wgsl_load_view(Wgsl *w, const WgslTerm *view)
{
    Transfer t = begin_transfer(w, view->window->loc, view);
    return formula_conclude(&t.f, load_parts(&t, view->type->core, 0));
}

/* Each returns the stores `before`, followed by its own. */
static Expr *store_unit(const Transfer *t, Expr *before, Expr *unit, uint32_t offset)
{
    Expr *store = build_assign(t->f.tree, t->f.loc, OP_NONE, unit_at(t, offset), unit);
    return before ? build_binary(t->f.tree, t->f.loc, OP_COMMA, store->type, before, store) : store;
}

static Expr *store_parts(const Transfer *t, Expr *before, Expr *value, uint32_t offset)
{
    const Formula *f = &t->f;
    const Type *type = value->type;
    const Type *cell = t->cells->type->element;
    if (type->kind == TYPE_SCALAR && bytes_of(type) == bytes_of(cell))
        return store_unit(t, before, reinterpreted(t, value, cell), offset);
    if (type->kind == TYPE_SCALAR)
        return store_parts(t, before, reinterpreted(t, value, type_vector(cell->scalar, 2)), offset);
    for (uint32_t i = 0; i < type_part_count(type); i++) {
        Expr *part = type->kind == TYPE_STRUCT ? build_member(f->tree, f->loc, value, i)
                                               : build_index(f->tree, f->loc, value, formula_constant(f, UINT_TYPE, i));
        before = store_parts(t, before, part, offset + offset_of_moved_part(t, type, i));
    }
    return before;
}

Expr *wgsl_store_view(Wgsl *w, Loc loc, const WgslTerm *view, Expr *value)
{
    Transfer t = begin_transfer(w, loc, view);
    value = wgsl_share(&t.f, value);
    return formula_conclude(&t.f, store_parts(&t, NULL, value, 0));
}

/* The builtin functions */

WgslTerm wgsl_check_buffer_length(WgslCall *call)
{
    WgslTerm buffer = wgsl_first_pointee(call, 1);
    if (buffer.type->kind != WGSL_BUFFER)
        return wgsl_no_overload(call);
    wgsl_add_traits(call, CALL_TAKES_ADDRESS);
    return value_term(pick_lane(&call->f, buffer.window, 1), plain_type(UINT_TYPE), PHASE_RUNTIME);
}

/* The stride of the array that a type ends with, if that is sized at run time; otherwise 0. */
static uint32_t open_stride(Tree *tree, const Type *type)
{
    const Type *last = type->kind == TYPE_STRUCT ? type->members[type->member_count - 1].type : type;
    return has_open_length(last) ? stride_of_parts(tree, last) : 0;
}

/* With one element in such an array. */
static uint32_t least_size(Tree *tree, const Type *type)
{
    uint32_t stride = open_stride(tree, type);
    if (stride && type->kind == TYPE_STRUCT)
        return offset_of_part(tree, type, type->member_count - 1) + stride;
    return (uint32_t)layout_extent(tree, type, WGSL_LAYOUT).size;
}

static const WgslType *check_viewed_type(const WgslCall *call, bool has_size)
{
    Wgsl *w = call->w;
    WgslExpr *e = call->syntax->first->first;
    const WgslType *type = wgsl_check_type(w, e);
    if ((type->hindrances & ~HAS_RUNTIME_SIZE) || (type->core->scalars & BIT(SCALAR_BOOL)))
        return wgsl_error(w, e->loc, E_TYPE, "a buffer cannot be viewed as %s", wgsl_spell(w, type)).type;
    if (has_size && !type->hindrances && type != WGSL_POISON_TYPE)
        return wgsl_error(w, e->loc, E_TYPE, "'%s' needs a type that is sized at run time", call->name->text).type;
    return type;
}

/* An argument in bytes, which if constant is `least` or some multiple of `step` more. NULL after an error. */
static Expr *check_byte_count(WgslCall *call, uint32_t index, const char *what, uint32_t least, uint32_t step)
{
    Wgsl *w = call->w;
    WgslTerm count = call->arguments[index];
    Loc loc = count.expr->loc;
    assert(step != 0);
    if (!is_scalar_of(count.type, INTEGER_SCALARS))
        count = wgsl_no_overload(call);
    else if (count.expr->kind == EXPR_CONSTANT && count.expr->constant->values[0].i < least)
        count = wgsl_error(w, loc, E_RANGE, "the %s of this view must be at least %u", what, least);
    else if (count.expr->kind == EXPR_CONSTANT && (count.expr->constant->values[0].i - least) % step)
        count = wgsl_error(w, loc, E_RANGE, "the %s of this view must be %u plus a multiple of %u", what, least, step);
    else if (is_abstract(count.type))
        count = wgsl_convert_lanes(w, count, SCALAR_U32);
    return wgsl_is_poison(&count) ? NULL : wgsl_share(&call->f, apply_conversion(&call->f, count.expr, SCALAR_U32));
}

static uint64_t constant_or(const Expr *e, uint64_t fallback)
{
    return e && e->kind == EXPR_CONSTANT ? e->constant->values[0].u : fallback;
}

/* A view that does not fit starts at 0, and has the least size. `size` is NULL for one that goes to the end. */
static Expr *fitted_window(Formula *f, Expr *length, Expr *offset, Expr *size, Expr *least)
{
    Expr *room = formula_binary(f, OP_SUBTRACT, length, formula_binary(f, OP_MIN, offset, length));
    Expr *fits = formula_binary(f, OP_LESS_EQUAL, size ? size : least, room);
    if (size)
        fits = wgsl_share(f, formula_binary(f, OP_AND, fits, formula_binary(f, OP_GREATER_EQUAL, size, least)));
    Expr *end =
        size ? wgsl_choose(f, formula_binary(f, OP_MIN, least, length), formula_binary(f, OP_ADD, offset, size), fits)
             : length;
    return new_window(f, wgsl_choose(f, formula_constant(f, UINT_TYPE, 0), offset, fits), end);
}

static WgslTerm check_view(WgslCall *call, bool has_size)
{
    Wgsl *w = call->w;
    Formula *f = &call->f;
    WgslTerm view = wgsl_first_pointee(call, has_size ? 3 : 2);
    if (view.type->kind != WGSL_BUFFER)
        return wgsl_no_overload(call);
    const WgslType *type = check_viewed_type(call, has_size);
    if (type == WGSL_POISON_TYPE)
        return wgsl_poison(w, f->loc);

    uint32_t least = least_size(w->tree, type->core);
    uint32_t alignment = layout_extent(w->tree, type->core, WGSL_LAYOUT).alignment;
    Expr *length = wgsl_share(f, pick_lane(f, view.window, 1));
    Expr *offset = check_byte_count(call, 1, "offset", 0, alignment);
    Expr *size = offset && has_size ? check_byte_count(call, 2, "size", least, open_stride(w->tree, type->core)) : NULL;
    if (!offset || (has_size && !size))
        return wgsl_poison(w, f->loc);
    if (constant_or(offset, 0) + constant_or(size, least) > constant_or(view.type->size, UINT32_MAX))
        return wgsl_error(w, f->loc, E_RANGE, "this view does not fit in %s", wgsl_spell(w, view.type));

    offset = wgsl_share(f, apply_with_number(f, OP_BIT_AND, offset, 0 - alignment));
    view.window = fitted_window(f, length, offset, size, formula_constant(f, UINT_TYPE, least));
    view.type = type;
    view.is_whole = false;
    return wgsl_address_of(w, f->loc, view);
}

WgslTerm wgsl_check_buffer_view(WgslCall *call)
{
    return check_view(call, false);
}

WgslTerm wgsl_check_array_view(WgslCall *call)
{
    return check_view(call, true);
}
