/* Structured and byte-address buffers, and memory that is reached by address. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"

#include "hlsl/tables/buffers.gen.h"

enum { WORD_BYTES = 4 };

static bool require_trait(Hlsl *h, const Invocation *call, ObjectTrait trait)
{
    if (!(call->object.type->traits & trait))
        hlsl_refuse_method(h, call);
    return call->object.type->traits & trait;
}

static void refuse_status(Hlsl *h, const Invocation *call)
{
    if (call->count > 1)
        hlsl_refuse_if_reached(h, call->loc, E_UNSUPPORTED,
                               "Vulkan cannot tell whether this part of a buffer is mapped");
}

static Expr *data_of(Hlsl *h, HlslTerm buffer)
{
    return build_member(h->tree, buffer.expr->loc, hlsl_block_of(h, buffer), 0);
}

static HlslTerm buffer_dimensions(Hlsl *h, Invocation *call)
{
    const HlslType *uint_type = hlsl_scalar(h, OF_UINT);
    Expr *data = data_of(h, call->object);
    Expr *length = build_unary(h->tree, call->loc, OP_ARRAY_LENGTH, UINT_TYPE, data);
    Expr *stride = hlsl_uint(
        h, call->loc, layout_stride(h->tree, data->type, layout_of_member(data->operands[0]->type, 0, NO_LAYOUT)));
    hlsl_output(
        h, call->arguments[0],
        term_of(call->count > 1 ? length : formula_binary(&h->formula, OP_MULTIPLY, length, stride), uint_type));
    if (call->count > 1)
        hlsl_output(h, call->arguments[1], term_of(stride, uint_type));
    return hlsl_nothing(h, call->loc);
}

/* Structured buffers */

static HlslTerm load_element(Hlsl *h, Invocation *call)
{
    refuse_status(h, call);
    HlslTerm element = hlsl_buffer_element(h, call->object, call->arguments[0], call->loc);
    return term_of(element.expr, element.type);
}

/* The index of the element that is added, or of the one that is taken. */
static HlslTerm move_counter(Hlsl *h, HlslTerm buffer, Op op, Loc loc)
{
    Expr *count = build_address(h->tree, build_member(h->tree, loc, hlsl_counter_of(h, buffer), 0));
    Expr *one = hlsl_uint(h, loc, 1);
    Expr *before = build_binary(h->tree, loc, op, UINT_TYPE, count, one);
    return term_of(op == OP_ATOMIC_ADD ? before : formula_binary(&h->formula, OP_SUBTRACT, before, one),
                   hlsl_scalar(h, OF_UINT));
}

static HlslTerm step_counter(Hlsl *h, Invocation *call)
{
    if (!require_trait(h, call, IS_COUNTED))
        return hlsl_poison(h, call->loc);
    return move_counter(h, call->object, call->row->what, call->loc);
}

static HlslTerm use_queue(Hlsl *h, Invocation *call)
{
    bool is_named_for_it = starts_with(call->object.type->name->text, call->name->text);
    if (!(call->object.type->traits & IS_QUEUE) || (h->rules.is_pedantic && !is_named_for_it))
        return hlsl_refuse_method(h, call);
    HlslTerm buffer = hlsl_hold_buffer(h, call->object);
    Expr *value =
        call->count ? formula_hold(&h->formula, hlsl_operand(h, call->arguments[0], buffer.type->inner)) : NULL;
    HlslTerm element = hlsl_buffer_element(h, buffer, move_counter(h, buffer, call->row->what, call->loc), call->loc);
    if (!value)
        return term_of(element.expr, element.type);
    return term_of(build_assign(h->tree, call->loc, OP_NONE, element.expr, value), &hlsl_void_type);
}

/* Byte-address buffers. A structure has the offsets and size that it has in a structured buffer. Anything else has no
 * padding, and a matrix has the same order whatever it declares. */

typedef struct ByteAccess {
    Hlsl *h;
    Expr *words;
    Expr *address;
    Expr *first_word;
    bool owns_whole_words; /* that it stores to */
} ByteAccess;

static ByteAccess begin_bytes(Hlsl *h, const Invocation *call)
{
    ByteAccess access = {h, data_of(h, hlsl_hold_buffer(h, call->object))};
    access.address = formula_hold(&h->formula, hlsl_operand(h, call->arguments[0], hlsl_scalar(h, OF_UINT)));
    access.first_word = formula_hold(
        &h->formula, formula_binary(&h->formula, OP_SHIFT_RIGHT, access.address, hlsl_uint(h, call->loc, 2)));
    return access;
}

static Expr *plus(Hlsl *h, Expr *number, uint32_t more)
{
    return more ? formula_binary(&h->formula, OP_ADD, number, hlsl_uint(h, number->loc, more)) : number;
}

static Expr *word_at(const ByteAccess *access, uint32_t offset)
{
    Hlsl *h = access->h;
    return build_index(h->tree, access->address->loc, access->words, plus(h, access->first_word, offset / WORD_BYTES));
}

/* The word that holds 16 bits, and through `shift` where they are in it. */
static Expr *half_word_at(const ByteAccess *access, uint32_t offset, Expr **shift)
{
    Hlsl *h = access->h;
    Expr *address = plus(h, access->address, offset);
    Loc loc = address->loc;
    *shift =
        formula_binary(&h->formula, OP_SHIFT_LEFT,
                       formula_binary(&h->formula, OP_BIT_AND, address, hlsl_uint(h, loc, 3)), hlsl_uint(h, loc, 3));
    return build_index(h->tree, loc, access->words,
                       formula_binary(&h->formula, OP_SHIFT_RIGHT, address, hlsl_uint(h, loc, 2)));
}

static Expr *load_scalar(const ByteAccess *access, const Type *type, uint32_t offset)
{
    Hlsl *h = access->h;
    Loc loc = access->address->loc;
    Expr *bits = word_at(access, offset);
    if (type_bits(type) == 64) {
        bits = build_binary(h->tree, loc, OP_CONSTRUCT, type_vector(SCALAR_U32, 2), bits,
                            word_at(access, offset + WORD_BYTES));
    } else if (type_bits(type) == 16) {
        Expr *shift;
        bits = half_word_at(access, offset, &shift);
        bits = build_convert(h->tree, loc, formula_binary(&h->formula, OP_SHIFT_RIGHT, bits, shift), SCALAR_U16);
    }
    return type == BOOL_TYPE ? build_convert(h->tree, loc, bits, SCALAR_BOOL)
                             : formula_bitcast(&h->formula, bits, type->scalar);
}

/* Half a word is changed atomically if another invocation may own the other half. */
static void store_half_word(const ByteAccess *access, Expr *value, uint32_t offset)
{
    Hlsl *h = access->h;
    Loc loc = value->loc;
    Expr *shift;
    Expr *word = half_word_at(access, offset, &shift);
    Expr *bits = build_convert(h->tree, loc, formula_bitcast(&h->formula, value, SCALAR_U16), SCALAR_U32);
    Expr *other_shift = formula_binary(&h->formula, OP_SUBTRACT, hlsl_uint(h, loc, 16), shift);
    Expr *others = formula_binary(&h->formula, OP_SHIFT_LEFT, hlsl_uint(h, loc, UINT16_MAX), other_shift);
    bits = formula_binary(&h->formula, OP_SHIFT_LEFT, bits, shift);
    if (access->owns_whole_words) {
        hlsl_store(h, word,
                   formula_binary(&h->formula, OP_BIT_OR, formula_binary(&h->formula, OP_BIT_AND, word, others), bits));
        return;
    }
    formula_effect(&h->formula,
                   build_binary(h->tree, loc, OP_ATOMIC_AND, UINT_TYPE, build_address(h->tree, word), others));
    formula_effect(&h->formula,
                   build_binary(h->tree, loc, OP_ATOMIC_OR, UINT_TYPE, build_address(h->tree, word), bits));
}

static void store_scalar(const ByteAccess *access, Expr *value, uint32_t offset)
{
    Hlsl *h = access->h;
    if (type_bits(value->type) == 16) {
        store_half_word(access, value, offset);
        return;
    }
    Expr *bits = value->type == BOOL_TYPE ? build_convert(h->tree, value->loc, value, SCALAR_U32)
                                          : formula_bitcast(&h->formula, value, SCALAR_U32);
    for (uint32_t i = 0; i < bits->type->rows; i++)
        hlsl_store(h, word_at(access, offset + i * WORD_BYTES), formula_lanes(&h->formula, bits, i, 1));
}

/* Where a value lies. The lanes of a row of a matrix may be further apart than their size. */
typedef struct Spot {
    const HlslType *type;
    uint32_t offset, lane_stride;
} Spot;

static const StructLayout *stored_layout(Hlsl *h, const HlslType *record)
{
    return layout_struct(h->tree, record->core, (Layout){(uint8_t)h->rules.packings.storage});
}

static uint32_t stored_size(Hlsl *h, const HlslType *type)
{
    if (type->form == FORM_ARRAY)
        return type->length * stored_size(h, type->inner);
    if (type->form != FORM_RECORD)
        return type->size;
    Extent extent = stored_layout(h, type)->extent;
    return (uint32_t)align_up(extent.size, extent.alignment);
}

static Spot spot_of_part(Hlsl *h, Spot whole, uint32_t index)
{
    const HlslType *type = whole.type;
    Spot part = {hlsl_part_type(h, type, index), whole.offset};
    if (type->form == FORM_RECORD) {
        part.offset += stored_layout(h, type)->offsets[type->record->fields.items[index].member];
    } else if (type->form == FORM_MATRIX && !h->options->hlsl.legacy_buffer_matrix_order) {
        part.offset += index * type->alignment;
        part.lane_stride = type->rows * type->alignment;
    } else {
        part.offset += index * (whole.lane_stride ? whole.lane_stride : stored_size(h, part.type));
    }
    return part;
}

static Expr *load_value(const ByteAccess *access, Spot spot)
{
    Hlsl *h = access->h;
    const HlslType *type = spot.type;
    if (type->form == FORM_SCALAR)
        return load_scalar(access, type->core, spot.offset);
    uint32_t count = type->leaves ? hlsl_part_count(type) : 0;
    Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = load_value(access, spot_of_part(h, spot, i));
        uint32_t first_bit = type->form == FORM_RECORD ? type->record->fields.items[i].first_bit : 0;
        if (first_bit)
            parts[i] =
                formula_binary(&h->formula, OP_SHIFT_RIGHT, parts[i], formula_number(&h->formula, parts[i], first_bit));
    }
    Loc loc = access->address->loc;
    return count ? hlsl_compose(h, type, parts, loc) : build_constant(h->tree, loc, constant_zero(h->cx, type->core));
}

static void store_value(const ByteAccess *access, Expr *value, Spot spot)
{
    Hlsl *h = access->h;
    const HlslType *type = spot.type;
    if (type->form == FORM_SCALAR)
        store_scalar(access, value, spot.offset);
    for (uint32_t i = 0; type->leaves && i < hlsl_part_count(type); i++) {
        const Field *field = type->form == FORM_RECORD ? &type->record->fields.items[i] : NULL;
        if (!field || !field->first_bit)
            store_value(access,
                        field ? build_member(h->tree, value->loc, value, field->member)
                              : hlsl_part(h, term_of(value, type), i).expr,
                        spot_of_part(h, spot, i));
    }
}

/* The type that the template argument gives, or else `fallback`; NULL after an error. */
static const HlslType *transferred_type(Hlsl *h, const Invocation *call, const HlslType *fallback)
{
    const HlslTerms *given = &call->template_arguments;
    const HlslType *type = given->count && !given->items[0].expr ? given->items[0].type : fallback;
    if (type->form < FORM_SCALAR || type->form > FORM_RECORD || type->leaves > LIMIT_LEAVES ||
        (type->record && !type->record->is_complete) ||
        (type->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH | (call->object.type ? BIT(TYPE_REFERENCE) : 0)))) {
        error_at(h->cx, call->loc, E_TYPE, "'%s' cannot load or store a '%s'", call->name->text,
                 hlsl_type_name(h, type));
        return NULL;
    }
    return type;
}

static HlslTerm load_bytes(Hlsl *h, Invocation *call)
{
    refuse_status(h, call);
    const HlslType *type = transferred_type(h, call, hlsl_lanes(h, OF_UINT, call->row->what));
    if (!type)
        return hlsl_poison(h, call->loc);
    ByteAccess access = begin_bytes(h, call);
    return term_of(load_value(&access, (Spot){type}), type);
}

/* Store is a template that takes its value's own type. */
static HlslTerm store_bytes(Hlsl *h, Invocation *call)
{
    HlslTerm value = hlsl_contents(hlsl_settle(h, call->arguments[1]));
    bool is_typed =
        call->row->what == 1 && (!h->rules.stores_only_words || !is_arithmetic(value.type) || value.type->leaves > 1);
    const HlslType *type = transferred_type(h, call, is_typed ? value.type : hlsl_lanes(h, OF_UINT, call->row->what));
    if (!type || !require_trait(h, call, IS_WRITABLE))
        return hlsl_poison(h, call->loc);
    ByteAccess access = begin_bytes(h, call);
    access.owns_whole_words = type->alignment >= WORD_BYTES;
    store_value(&access, formula_hold(&h->formula, hlsl_operand(h, call->arguments[1], type)), (Spot){type});
    return hlsl_nothing(h, call->loc);
}

static HlslTerm interlock_as(Hlsl *h, Invocation *call, Element element)
{
    if (!require_trait(h, call, IS_WRITABLE))
        return hlsl_poison(h, call->loc);
    ByteAccess access = begin_bytes(h, call);
    return hlsl_atomic(h, call, build_address(h->tree, word_at(&access, 0)), hlsl_scalar(h, element));
}

/* Only a `uint`, or a literal that is one, picks the unsigned overload. */
static HlslTerm interlock_word(Hlsl *h, Invocation *call)
{
    HlslTerm value = call->arguments[1];
    bool is_natural = value.type->element == OF_LITERAL_INT &&
                      (value.expr->kind != EXPR_CONSTANT || value.expr->constant->values[0].i >= 0);
    bool is_unsigned = value.type->element == OF_UINT || is_natural || h->rules.stores_only_words;
    return interlock_as(h, call, is_unsigned ? OF_UINT : OF_INT);
}

static HlslTerm interlock_float(Hlsl *h, Invocation *call)
{
    return interlock_as(h, call, OF_FLOAT);
}

/* Addresses */

static HlslTerm dereferenced(Hlsl *h, HlslTerm pointer, Loc loc)
{
    if (hlsl_is_poison(pointer) || !hlsl_complete_pointer(h, pointer.type, loc))
        return hlsl_poison(h, loc);
    Expr *block = build_unary(h->tree, loc, OP_DEREFERENCE, pointer.type->core->pointee, pointer.expr);
    return (HlslTerm){build_member(h->tree, loc, block, 0), pointer.type->inner, true};
}

static HlslTerm pointee(Hlsl *h, Invocation *call)
{
    return dereferenced(h, call->object, call->loc);
}

static HlslTerm as_pointer(Hlsl *h, HlslTerm address, const HlslType *type, const HlslTerm *alignment,
                           uint32_t fallback)
{
    HlslType pointer = {.object = OBJECT_POINTER, .inner = type, .name = name_of(h->cx, "BufferPointer")};
    pointer.length = alignment ? hlsl_constant_in(h, *alignment, 1, INT32_MAX, "an alignment") : fallback;
    if (pointer.length & (pointer.length - 1))
        return hlsl_error(h, address.expr->loc, E_RANGE, "an alignment must be a power of two");
    return hlsl_cast(h, address, hlsl_object(h, pointer, address.expr->loc), address.expr->loc);
}

static HlslTerm access_address(Hlsl *h, Invocation *call)
{
    bool is_store = call->row->what;
    const HlslType *type =
        transferred_type(h, call, is_store ? hlsl_settle(h, call->arguments[1]).type : hlsl_scalar(h, OF_UINT));
    if (!type)
        return hlsl_poison(h, call->loc);
    const HlslTerm *alignment = call->count == call->row->most ? &call->arguments[call->count - 1] : NULL;
    HlslTerm place = dereferenced(
        h, as_pointer(h, call->arguments[0], type, alignment, MAX(type->alignment, WORD_BYTES)), call->loc);
    if (!is_store)
        return term_of(place.expr, place.type);
    hlsl_output(h, place, call->arguments[1]);
    return hlsl_nothing(h, call->loc);
}

static HlslTerm recast_pointer(Hlsl *h, Invocation *call)
{
    const HlslTerms *given = &call->template_arguments;
    HlslTerm pointer = call->arguments[0];
    if (pointer.type->object != OBJECT_POINTER || !given->count || given->items[0].expr ||
        (given->count > 1 && !given->items[1].expr))
        return hlsl_error(h, call->loc, E_TYPE, "'%s' takes a type, an optional alignment and a pointer",
                          call->name->text);
    if (call->row->what && !hlsl_derives_from(pointer.type->inner, given->items[0].type))
        return hlsl_error(h, call->loc, E_TYPE, "'%s' can only cast to a base", call->name->text);
    return as_pointer(h, pointer, given->items[0].type, given->count > 1 ? &given->items[1] : NULL, 0);
}

#define BUFFER(spelling, receiver, least, most, builder, what) {builder, OBJECT_##receiver, least, most, 0, what},
static const Intrinsic buffer_rows[] = {
    {0},
#include "hlsl/tables/buffers.def"
};
#undef BUFFER

const IntrinsicTable hlsl_buffers = {&hlsl_buffers_index, buffer_rows};
