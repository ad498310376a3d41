#include "tree/type.h"

#include "base/bounds.h"
#include "tree/tree.h"

#define X(name, family, bits, spelling) [SCALAR_##name] = {family, bits, spelling},
const ScalarInfo scalar_infos[SCALAR_COUNT] = {SCALARS(X)};
#undef X

const uint32_t scalar_encodings[SCALAR_COUNT] = {
    [SCALAR_BF16] = SpvFPEncodingBFloat16KHR,
    [SCALAR_E4M3] = SpvFPEncodingFloat8E4M3EXT,
    [SCALAR_E5M2] = SpvFPEncodingFloat8E5M2EXT,
    [SCALAR_E2M1] = SpvFPEncodingFloat4E2M1EXT,
    [SCALAR_E2M3] = SpvFPEncodingFloat6E2M3EXT,
    [SCALAR_E3M2] = SpvFPEncodingFloat6E3M2EXT,
    [SCALAR_UE8M0] = SpvFPEncodingFloat8UnsignedE8M0EXT,
    [SCALAR_MXINT8] = SpvFPEncodingMXInt8EXT,
};

/* clang-format off */
#define PLAIN(name, type_kind) [STATIC_##name] = {.kind = (type_kind), .index = STATIC_##name, .holds = BIT(type_kind)}
#define SHAPE(type_kind, of, c, r)                                                                                     \
    [STATIC_TYPE_INDEX(of, c, r)] = {.kind = (type_kind), .scalar = (of), .rows = (r), .columns = (c),                 \
                                     .index = STATIC_TYPE_INDEX(of, c, r), .holds = BIT(type_kind), .scalars = BIT(of)}
#define COLUMNS(type_kind, of, c) SHAPE(type_kind, of, c, 2), SHAPE(type_kind, of, c, 3), SHAPE(type_kind, of, c, 4)
#define X(name, family, bits, spelling)                                                                                \
    SHAPE(TYPE_SCALAR, SCALAR_##name, 1, 1), COLUMNS(TYPE_VECTOR, SCALAR_##name, 1),                                   \
    COLUMNS(TYPE_MATRIX, SCALAR_##name, 2), COLUMNS(TYPE_MATRIX, SCALAR_##name, 3),                                    \
    COLUMNS(TYPE_MATRIX, SCALAR_##name, 4),
const Type static_types[STATIC_TYPE_COUNT] = {
    PLAIN(POISON, TYPE_POISON), PLAIN(VOID, TYPE_VOID), PLAIN(STRING, TYPE_STRING),
    PLAIN(ATOMIC_COUNTER, TYPE_ATOMIC_COUNTER), PLAIN(ACCELERATION_STRUCTURE, TYPE_HANDLE),
    PLAIN(RAY_QUERY, TYPE_OBJECT), PLAIN(HIT_OBJECT, TYPE_OBJECT), PLAIN(HIT_OBJECT_NV, TYPE_OBJECT),
    SCALARS(X)
};
#undef X
#undef COLUMNS
#undef SHAPE
#undef PLAIN
/* clang-format on */

Scalar scalar_of(Family family, uint32_t bits)
{
    for (Scalar scalar = SCALAR_BOOL; scalar < SCALAR_COUNT; scalar++)
        if (scalar_infos[scalar].family == family && scalar_infos[scalar].bits == bits)
            return scalar;
    return SCALAR_NONE;
}

static Type *new_type(Tree *tree, TypeKind kind)
{
    Type *type = NEW(tree->cx, Type);
    type->kind = (uint8_t)kind;
    type->index = tree->type_count++;
    type->holds = BIT(kind);
    return type;
}

static void absorb_part(Tree *tree, Type *whole, const Type *part, Loc loc)
{
    if (part->depth >= LIMIT_TYPE_NESTING)
        fatal_at(tree->cx, loc, E_LIMIT, "this type is nested beyond the limit of %d levels", LIMIT_TYPE_NESTING);
    whole->depth = (uint8_t)MAX(whole->depth, part->depth + 1);
    whole->holds |= part->holds;
    whole->scalars |= part->scalars;
}

static Type *new_array(Tree *tree, const Type *element, LengthKind length_kind, uint32_t length, Loc loc)
{
    Type *type = new_type(tree, TYPE_ARRAY);
    type->element = element;
    type->length_kind = (uint8_t)length_kind;
    type->length = length;
    absorb_part(tree, type, element, loc);
    return type;
}

/* The memory limit keeps a type's index within the 28 bits that it has here. */
static MapValue *interned(Tree *tree, uint32_t tag, uint32_t index, uint32_t parameter)
{
    return map_at(tree->cx, &tree->types, (uint64_t)tag << 60 | (uint64_t)index << 32 | parameter);
}

enum { KEY_ARRAY = 1, KEY_SPECIALIZED_ARRAY, KEY_IMAGE, KEY_POINTER, KEY_CUSTOM, KEY_PAIR };

static uint32_t pair_number(Tree *tree, uint32_t first, uint32_t second)
{
    MapValue *known = interned(tree, KEY_PAIR, first, second);
    if (!known->number)
        known->number = tree->types.count;
    return known->number;
}

static uint32_t wide_number(Tree *tree, uint32_t first, uint64_t second)
{
    return pair_number(tree, pair_number(tree, first, (uint32_t)second), (uint32_t)(second >> 32));
}

/* Numbers a parameter of a type, so that two have one number only if they are sure to be equal: `N * 2` is the same
 * wherever it is written. Past a depth, an expression is equal only to itself. */
static uint32_t parameter_number(Tree *tree, const Expr *e, uint32_t depth)
{
    enum { DEEPEST_COMPARED = 16 };
    uint32_t number = pair_number(tree, 0, e->kind);
    if (e->kind == EXPR_CONSTANT && e->type->kind == TYPE_SCALAR)
        return wide_number(tree, number, e->constant->values[0].u);
    if (e->kind == EXPR_VARIABLE)
        return pair_number(tree, number, e->variable->index);
    bool is_regular = e->kind == EXPR_TYPE || e->kind == EXPR_OPERATION || e->kind == EXPR_INSTRUCTION ||
                      e->kind == EXPR_CONDITIONAL || e->kind == EXPR_SWIZZLE;
    if (!is_regular || depth == DEEPEST_COMPARED || (e->kind == EXPR_SWIZZLE && e->swizzle.count > 1))
        return wide_number(tree, pair_number(tree, 0, EXPR_POISON), (uintptr_t)e);
    number = pair_number(tree, pair_number(tree, number, e->kind == EXPR_SWIZZLE ? e->swizzle.lanes[0] : e->op),
                         e->type->index);
    for (uint32_t i = 0; i < e->count; i++)
        number = pair_number(tree, number, parameter_number(tree, e->operands[i], depth + 1));
    return number;
}

const Type *type_array(Tree *tree, const Type *element, uint32_t length, Loc loc)
{
    MapValue *known = interned(tree, KEY_ARRAY, element->index, length);
    if (!known->pointer)
        known->pointer = new_array(tree, element, LENGTH_LITERAL, length, loc);
    return known->pointer;
}

const Type *type_specialized_array(Tree *tree, const Type *element, const Expr *length, uint32_t fallback, Loc loc)
{
    MapValue *known = interned(tree, KEY_SPECIALIZED_ARRAY, element->index, parameter_number(tree, length, 0));
    if (!known->pointer) {
        Type *type = new_array(tree, element, LENGTH_SPECIALIZED, fallback, loc);
        type->length_expr = length;
        type->holds |= HOLDS_SPECIALIZED_LENGTH;
        known->pointer = type;
    }
    return known->pointer;
}

Type *type_pending_array(Tree *tree, const Type *element, Loc loc)
{
    Type *type = new_array(tree, element, LENGTH_PENDING, 0, loc);
    type->holds |= HOLDS_OPEN_LENGTH;
    return type;
}

Type *type_pending(const Type *array)
{
    assert(has_open_length(array));
    return (Type *)array;
}

const Type *type_with_element(Tree *tree, const Type *array, const Type *element, Loc loc)
{
    if (array->length_kind == LENGTH_LITERAL)
        return type_array(tree, element, array->length, loc);
    if (array->length_kind == LENGTH_SPECIALIZED)
        return type_specialized_array(tree, element, array->length_expr, array->length, loc);
    Type *type = type_pending_array(tree, element, loc);
    type->length_kind = array->length_kind;
    return type;
}

Type *type_struct(Tree *tree, Name *name, Member *members, uint32_t member_count, Loc loc)
{
    if (member_count > LIMIT_MEMBERS)
        fatal_at(tree->cx, loc, E_LIMIT, "this structure has more than SPIR-V's limit of %d members", LIMIT_MEMBERS);
    Type *type = new_type(tree, TYPE_STRUCT);
    type->name = name;
    type->members = members;
    type->member_count = member_count;
    for (uint32_t i = 0; i < member_count; i++) {
        type_note_member(members[i].name, i);
        absorb_part(tree, type, members[i].type, loc);
        type->holds |= members[i].qualifiers.flags & QUALIFIER_PRECISE ? HOLDS_PRECISE : 0;
        type->holds |= members[i].qualifiers.flags & QUALIFIERS_ARRANGEMENT ? HOLDS_ARRANGED : 0;
    }
    return type;
}

const Type *type_image(Tree *tree, TypeKind kind, ImageShape shape)
{
    uint32_t traits = (uint32_t)(shape.is_arrayed | shape.is_multisampled << 1 | shape.is_depth << 2 |
                                 shape.is_storage << 3 | shape.texel << 4);
    MapValue *known = interned(tree, KEY_IMAGE, (uint32_t)shape.variant << 8 | kind,
                               (uint32_t)shape.dim << 16 | (uint32_t)shape.format << 8 | traits);
    if (!known->pointer) {
        Type *type = new_type(tree, kind);
        type->image = shape;
        known->pointer = type;
    }
    return known->pointer;
}

const Type *type_pointer(Tree *tree, const Type *block)
{
    MapValue *known = interned(tree, KEY_POINTER, block->index, 0);
    if (!known->pointer) {
        Type *type = new_type(tree, TYPE_POINTER);
        type->pointee = block;
        type->pointee_name = block->name;
        known->pointer = type;
    }
    return known->pointer;
}

Type *type_reference(Tree *tree, const Name *name)
{
    Type *type = new_type(tree, TYPE_REFERENCE);
    type->pointee_name = name;
    return type;
}

const Type *type_custom(Tree *tree, const CustomType *custom)
{
    uint32_t number = custom->size ? pair_number(tree, custom->size, custom->alignment) : 0;
    for (uint32_t i = 0; i < custom->count; i++)
        number = pair_number(tree, number, parameter_number(tree, custom->operands[i], 0));
    MapValue *known = interned(tree, KEY_CUSTOM, number, custom->instruction);
    if (known->pointer)
        return known->pointer;

    CustomType *kept = arena_copy(&tree->cx->arena, custom, sizeof *custom);
    kept->operands = arena_copy(&tree->cx->arena, custom->operands, custom->count * sizeof(Expr *));
    Type *type = known->pointer = new_type(tree, TYPE_CUSTOM);
    type->custom = kept;
    type->holds |= custom->is_resource ? BIT(TYPE_HANDLE) : 0;
    type->scalars = custom->component ? custom->component->scalars : 0;
    return type;
}

uint32_t type_part_count(const Type *type)
{
    switch (type->kind) {
    case TYPE_VECTOR: return type->rows;
    case TYPE_MATRIX: return type->columns;
    case TYPE_ARRAY: return type->length;
    case TYPE_STRUCT: return type->member_count;
    default: return 0;
    }
}

uint32_t type_element_total(const Type *type)
{
    uint64_t total = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        total = MIN(total * MAX(type->length, 1), UINT32_MAX);
    return (uint32_t)total;
}

uint32_t type_find_member(const Type *structure, const Name *name)
{
    uint32_t index = name->member - 1U;
    if (index < structure->member_count && structure->members[index].name == name)
        return index;
    index = 0;
    while (index < structure->member_count && structure->members[index].name != name)
        index++;
    return index;
}

uint32_t image_dimensions(ImageShape shape)
{
    switch (shape.dim) {
    case SpvDim1D:
    case SpvDimBuffer: return 1;
    case SpvDim3D:
    case SpvDimCube: return 3;
    default: return 2;
    }
}
