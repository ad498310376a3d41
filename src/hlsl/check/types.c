/* Numeric and array types, and what all types have in common. */
#include "hlsl/front.h"

#define X(name, scalar, bits, spelling) {SCALAR_##scalar, bits, spelling},
static const struct {
    Scalar scalar;
    uint32_t bits;
    const char *spelling;
} element_rows[OF_COUNT] = {HLSL_ELEMENTS(X)};
#undef X

const HlslType hlsl_poison_type = {FORM_POISON, .core = POISON_TYPE, .leaves = 1, .alignment = 1};
const HlslType hlsl_void_type = {FORM_VOID, .core = VOID_TYPE, .leaves = 1, .alignment = 1};
const HlslType hlsl_auto_type = {FORM_VOID, .core = VOID_TYPE, .leaves = 1, .alignment = 1};
const HlslType hlsl_string_type = {FORM_STRING, .core = &static_types[STATIC_STRING], .leaves = 1, .alignment = 1};

Scalar hlsl_scalar_of(Element element)
{
    return element_rows[element].scalar;
}

uint32_t hlsl_promised_bits(Element element)
{
    return element_rows[element].bits;
}

Element hlsl_unsigned_element(Element element)
{
    switch (element) {
    case OF_LOW_INT:
    case OF_MIN_INT: return OF_MIN_UINT;
    case OF_LOW_I16:
    case OF_MIN_I16: return OF_MIN_U16;
    case OF_I16: return OF_U16;
    case OF_INT: return OF_UINT;
    case OF_I64: return OF_U64;
    default: return element;
    }
}

Element hlsl_element_of(Scalar scalar)
{
    Element element = OF_COUNT - 1;
    while (element && hlsl_scalar_of(element) != scalar)
        element--;
    return element;
}

static const Type *numeric_core(Hlsl *h, Element element, uint32_t rows, uint32_t columns)
{
    Scalar scalar = hlsl_scalar_of(element);
    if (rows == 1 || columns == 1)
        return type_vector(scalar, rows * columns);
    if (is_real_element(element))
        return type_numeric(scalar, rows, columns);
    return type_array(h->tree, type_vector(scalar, columns), rows, NO_LOC);
}

const HlslType *hlsl_new_numeric(Hlsl *h, Element element, uint32_t rows, uint32_t columns)
{
    HlslType *type = NEW(h->cx, HlslType);
    if (rows)
        type->form = FORM_MATRIX;
    else if (columns)
        type->form = FORM_VECTOR;
    else
        type->form = FORM_SCALAR;
    type->element = element;
    type->rows = MAX(rows, 1);
    type->columns = MAX(columns, 1);
    type->core = numeric_core(h, element, type->rows, type->columns);
    type->leaves = type->rows * type->columns;
    type->alignment = scalar_infos[hlsl_scalar_of(element)].bits / 8U;
    type->size = type->leaves * type->alignment;
    return h->numeric_types[element][rows][columns] = type;
}

/* With 16-bit types, the words that only allow 16 bits come to mean them. */
static Element exact_element(Element element)
{
    switch (element) {
    case OF_LOW_INT: return OF_LOW_I16;
    case OF_MIN_INT: return OF_MIN_I16;
    case OF_MIN_UINT: return OF_MIN_U16;
    case OF_LOW_FLOAT: return OF_LOW_F16;
    case OF_MIN_FLOAT: return OF_MIN_F16;
    case OF_HALF: return OF_F16;
    default: return element;
    }
}

const HlslType *hlsl_numeric_of_code(Hlsl *h, uint32_t code)
{
    Element element = code >> 6;
    return hlsl_numeric(h, h->options->hlsl.has_16bit_types ? exact_element(element) : element, code >> 3 & 7,
                        code & 7);
}

const HlslType *hlsl_with_element(Hlsl *h, const HlslType *shape, Element element)
{
    return hlsl_numeric(h, element, shape->form == FORM_MATRIX ? shape->rows : 0,
                        shape->form == FORM_SCALAR ? 0 : shape->columns);
}

static bool is_same_recipe(const HlslType *a, const HlslType *b)
{
    return a->form == b->form && a->inner == b->inner && a->length == b->length && a->object == b->object &&
           a->name == b->name && a->format == b->format && a->traits == b->traits;
}

HlslType *hlsl_intern(Hlsl *h, const HlslType *wanted)
{
    uint64_t hash = hash_mix(hash_mix(hash_mix(0, (uintptr_t)wanted->inner), (uintptr_t)wanted->name), wanted->length);
    for (;; hash = hash_mix(hash, 1)) {
        MapValue *slot = map_at(h->cx, &h->types, hash | 1);
        if (!slot->pointer)
            slot->pointer = arena_copy(&h->cx->arena, wanted, sizeof *wanted);
        if (is_same_recipe(slot->pointer, wanted))
            return slot->pointer;
    }
}

static const Type *core_array(Hlsl *h, const Type *element, uint32_t length, Loc loc)
{
    if (length)
        return type_array(h->tree, element, length, loc);
    Type *open = type_pending_array(h->tree, element, loc);
    open->length_kind = LENGTH_RUNTIME;
    return open;
}

const HlslType *hlsl_array(Hlsl *h, const HlslType *element, uint32_t length, ObjectKind patch, Loc loc)
{
    if (element->form == FORM_POISON)
        return element;
    if (element->form == FORM_VOID || (element->form == FORM_ARRAY && !element->length) ||
        (element->form == FORM_RECORD && !element->record->is_complete))
        return hlsl_error(h, loc, E_TYPE, "there cannot be an array of '%s'", hlsl_type_name(h, element)).type;

    HlslType *type = hlsl_intern(h, &(HlslType){FORM_ARRAY, .inner = element, .length = length, .object = patch});
    if (!type->core) {
        type->core = core_array(h, element->core, length, loc);
        type->leaves = (uint32_t)MIN((uint64_t)element->leaves * length, INT32_MAX);
        type->size = (uint32_t)MIN((uint64_t)element->size * length, INT32_MAX);
        type->alignment = element->alignment;
    }
    return type;
}

const Type *hlsl_descriptor_array(Hlsl *h, const HlslType *shape, const Type *element, Loc loc)
{
    if (shape->form != FORM_ARRAY)
        return element;
    if (shape->inner->core == element)
        return shape->core;
    uint64_t total = 1;
    for (; shape->form == FORM_ARRAY; shape = shape->inner)
        total = MIN(total * shape->length, INT32_MAX);
    return core_array(h, element, (uint32_t)total, loc);
}

uint32_t hlsl_part_count(const HlslType *type)
{
    switch (type->form) {
    case FORM_VECTOR: return type->columns;
    case FORM_MATRIX: return type->rows;
    case FORM_ARRAY: return type->length;
    case FORM_RECORD: return type->record->fields.count;
    default: return 0;
    }
}

const HlslType *hlsl_part_type(Hlsl *h, const HlslType *type, uint32_t index)
{
    if (is_arithmetic(type))
        return hlsl_numeric(h, type->element, 0, type->form == FORM_MATRIX ? type->columns : 0);
    return type->form == FORM_ARRAY ? type->inner : type->record->fields.items[index].declared.type;
}

bool hlsl_is_plain_data(const HlslType *type)
{
    return type->form > FORM_VOID && type->form <= FORM_RECORD &&
           !(type->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH | BIT(TYPE_REFERENCE) | BIT(TYPE_CUSTOM))) &&
           !(type->record && !type->record->is_complete);
}

Precision hlsl_precision(const HlslType *type)
{
    type = innermost_type(type);
    if (type->object == OBJECT_TEXTURE || type->object == OBJECT_SUBPASS)
        type = type->inner;
    return is_arithmetic(type) && is_minimum_element(type->element) ? PRECISION_MEDIUM : PRECISION_NONE;
}

static const char *array_type_name(Hlsl *h, const HlslType *type)
{
    if (type->object)
        return format_text(h->cx, "%sPatch<%s, %u>", type->object == OBJECT_INPUT_PATCH ? "Input" : "Output",
                           hlsl_type_name(h, type->inner), type->length);
    Text text = {.cx = h->cx};
    text_printf(&text, "%s", hlsl_type_name(h, innermost_type(type)));
    for (; type->form == FORM_ARRAY; type = type->inner)
        text_printf(&text, "[%.0u]", type->length);
    return text_string(&text);
}

const char *hlsl_type_name(Hlsl *h, const HlslType *type)
{
    const char *element = element_rows[type->element].spelling;
    if (type->record)
        return type->record->name ? type->record->name->text : "(unnamed)";
    switch (type->form) {
    case FORM_SCALAR: return element;
    case FORM_VECTOR: return format_text(h->cx, "%s%u", element, type->columns);
    case FORM_MATRIX: return format_text(h->cx, "%s%ux%u", element, type->rows, type->columns);
    case FORM_ARRAY: return array_type_name(h, type);
    case FORM_OBJECT:
        if (!type->inner || (type->traits & IS_LEGACY))
            return type->name->text;
        return format_text(h->cx, "%s<%s>", type->name->text, hlsl_type_name(h, type->inner));
    case FORM_STRING: return "string";
    default: return type == &hlsl_auto_type ? "auto" : "void";
    }
}
