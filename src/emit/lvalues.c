/* Follows pointers, and spells loads and stores. What the target cannot access as a whole goes part by part. */
#include "emit/emitter.h"

enum { WORD_BYTES = 4, ROW_BYTES = 16 };

static bool is_in_words(const Lvalue *place)
{
    return place->form == LVALUE_WORDS || place->form == LVALUE_ROWS;
}

static bool has_offsets(const Lvalue *place)
{
    return is_in_words(place) || place->form == LVALUE_BYTES;
}

static uint32_t unit_bytes(const Lvalue *place)
{
    return place->form == LVALUE_BYTES ? 1 : WORD_BYTES;
}

static uint32_t array_stride(const Emitter *e, Id array)
{
    const uint32_t *stride = emit_decoration(e, array, SpvDecorationArrayStride);
    return stride ? *stride : 0;
}

static const char *add_to_sum(const Emitter *e, const char *sum, Phrase index, uint32_t scale)
{
    const char *term = emit_enclosed(e, index, BINDS_PRODUCT);
    if (scale != 1)
        term = emit_format(e, "%s * %uu", term, scale);
    return sum ? emit_format(e, "%s + %s", sum, term) : term;
}

static void step_by_offset(Emitter *e, const Lvalue *whole, uint32_t index, Id dynamic, Lvalue *part)
{
    uint32_t scalar_bytes = emit_numeric(e, whole->type).width / 8U;
    uint32_t stride = whole->component_stride ? whole->component_stride : scalar_bytes;
    if (emit_op(e, whole->type) == SpvOpTypeStruct) {
        const uint32_t *matrix_stride = emit_member_decoration(e, whole->type, index, SpvDecorationMatrixStride);
        part->offset += emit_member_offset(e, whole->type, index);
        part->matrix_stride = matrix_stride ? *matrix_stride : 0;
        return;
    }
    if (emit_is_array(e, whole->type)) {
        stride = array_stride(e, whole->type);
    } else if (emit_op(e, whole->type) == SpvOpTypeMatrix) {
        stride = whole->is_row_major ? scalar_bytes : whole->matrix_stride;
        part->component_stride = whole->is_row_major ? whole->matrix_stride : 0;
    }
    if (!dynamic) {
        part->offset += index * stride;
        return;
    }
    if (stride % unit_bytes(whole))
        emit_refuse(e, "a computed index among 16-bit numbers in a buffer with this layout");
    emit_repeatable(e, dynamic);
    Phrase subscript = emit_value_as(e, dynamic, NUMERIC_UINT);
    if (whole->form == LVALUE_ROWS && stride % ROW_BYTES == 0)
        part->rows = add_to_sum(e, whole->rows, subscript, stride / ROW_BYTES);
    else
        part->units = add_to_sum(e, whole->units, subscript, stride / unit_bytes(whole));
}

static const char *subscript_text(Emitter *e, const Lvalue *whole, Id index)
{
    /* A store that goes by parts might overwrite what the index is read from. */
    bool may_change = whole->form == LVALUE_PARTS && emit_reads_shared_memory(e, index);
    Phrase subscript = may_change ? emit_repeatable(e, index) : emit_value(e, index);
    Numeric numeric = emit_numeric_of(e, index);
    if (numeric.width != 32)
        subscript = ATOM(e, "%s(%s)", e->writer->numeric_name(e, emit_vector(NUMERIC_INT, 1)), subscript.text);
    return e->writer->subscript ? e->writer->subscript(e, whole, index, subscript.text) : subscript.text;
}

/* The part is `index`, unless the `dynamic` index is given. */
static Lvalue step_into(Emitter *e, const Lvalue *whole, uint32_t index, Id dynamic)
{
    bool is_member = emit_op(e, whole->type) == SpvOpTypeStruct;
    Lvalue part = *whole;
    part.type = emit_part_type(e, whole->type, index);
    part.suffix = NULL;
    if (is_member)
        part.is_row_major = emit_member_decoration(e, whole->type, index, SpvDecorationRowMajor);
    if (has_offsets(whole)) {
        step_by_offset(e, whole, index, dynamic, &part);
        return part;
    }

    /* A constant past the end is undefined in SPIR-V, and an error in source. */
    uint32_t count = emit_part_count(e, whole->type);
    index = count ? MIN(index, count - 1) : index;
    part.form = LVALUE_WHOLE;
    if (dynamic)
        part.text = emit_format(e, "%s[%s]", whole->text, subscript_text(e, whole, dynamic));
    else if (is_member && !*whole->text)
        part.text = emit_name_members(e, whole->type, false)[index];
    else
        part.text = emit_part(e, (Phrase){whole->text}, whole->type, index).text;
    if (whole->suffix)
        part.text = emit_format(e, "%s%s", part.text, whole->suffix);
    e->writer->locate_part(e, whole, is_member ? index : NO_MEMBER, &part);
    return part;
}

Lvalue emit_lvalue_part(Emitter *e, const Lvalue *whole, uint32_t index)
{
    return step_into(e, whole, index, NO_ID);
}

static Lvalue root_lvalue(Emitter *e, Id root)
{
    Id type = emit_type_of(e, root);
    bool is_variable = emit_op(e, root) == SpvOpVariable;
    if (!is_variable && emit_op(e, root) != SpvOpFunctionParameter && !emit_is_address_type(e, type))
        emit_refuse(e, "a pointer or a resource that is chosen at run time");
    Lvalue place = {.root = root, .type = emit_op(e, type) == SpvOpTypePointer ? emit_operand(e, type, 1) : type};
    if (!is_variable)
        place.text = emit_enclosed(e, emit_value(e, root), BINDS_ATOM);
    else if (ssa_is_global_variable(e->module, root))
        place.text = e->entities[root].phrase.text;
    else
        place.text = emit_mention(e, root).text;
    e->writer->locate_variable(e, &place);
    return place;
}

/* For LACKS_INDEXED_STORES: one of the ways in which a pointer's computed indices of vectors and matrices can turn out.
 */
typedef struct IndexCase {
    uint32_t number, count;
    Phrase condition;               /* no text if there are no such indices */
    const char *array, *array_copy; /* one in a structure, and the local that is indexed in its place */
    bool has_computed_index;        /* of an array, so far */
} IndexCase;

static uint32_t assume_index(Emitter *e, Id index, uint32_t limit, IndexCase *assumed)
{
    uint32_t value = assumed->number / assumed->count % limit;
    assumed->count *= limit;
    /* It must not change when the case that it chooses has been stored. */
    if (e->entities[index].block && !e->entities[index].local)
        emit_name_value(e, index, emit_value(e, index));
    Phrase test = emit_infix(e, emit_value(e, index), "==", ATOM(e, "%u", value), BINDS_COMPARISON);
    assumed->condition = assumed->condition.text ? emit_infix(e, assumed->condition, "&&", test, BINDS_AND) : test;
    return value;
}

/* Shared memory needs no copy, and others might be writing its other elements. */
static void index_copy_of_array(Emitter *e, Lvalue *array, IndexCase *assumed)
{
    bool is_in_structure = strchr(array->text, '.') && !assumed->has_computed_index;
    assumed->has_computed_index = true;
    if (!is_in_structure || ssa_storage(e->module, array->root) == SpvStorageClassWorkgroup ||
        array->form != LVALUE_WHOLE)
        return;
    if (!assumed->array) {
        assumed->array = array->text;
        assumed->array_copy = emit_temporary(e, DECLARED_VARIABLE, array->type, (Phrase){array->text}).text;
    }
    array->text = assumed->array_copy;
}

static Lvalue step_for_store(Emitter *e, Lvalue *whole, Id index, IndexCase *assumed)
{
    if (!emit_is_array(e, whole->type))
        return step_into(e, whole, assume_index(e, index, emit_part_count(e, whole->type), assumed), NO_ID);
    index_copy_of_array(e, whole, assumed);
    return step_into(e, whole, 0, index);
}

static Lvalue follow_pointer(Emitter *e, Id pointer, IndexCase *assumed)
{
    Id path[LIMIT_NESTING], root = emit_root(e, pointer);
    uint32_t length = 0;
    for (; pointer != root; pointer = emit_operand(e, pointer, 0))
        path[length++] = pointer;
    Lvalue place = root_lvalue(e, root);
    while (length--) {
        SpvOp op = emit_op(e, path[length]);
        bool is_chain = op == SpvOpAccessChain || op == SpvOpInBoundsAccessChain;
        for (uint32_t i = 1; is_chain && i < emit_count(e, path[length]); i++) {
            Id index = emit_operand(e, path[length], i);
            if (emit_is_literal(e, index))
                place = step_into(e, &place, (uint32_t)emit_constant_bits(e, index), NO_ID);
            else if (assumed && !has_offsets(&place))
                place = step_for_store(e, &place, index, assumed);
            else
                place = step_into(e, &place, 0, index);
        }
    }
    return place;
}

Lvalue emit_lvalue(Emitter *e, Id pointer)
{
    return follow_pointer(e, pointer, NULL);
}

Handles emit_handles(Emitter *e, Id id)
{
    Handles handles = {.image = emit_lvalue(e, id)};
    while (emit_op(e, id) == SpvOpCopyObject || emit_op(e, id) == SpvOpImage)
        id = emit_operand(e, id, 0);
    if (emit_op(e, id) == SpvOpSampledImage)
        handles.sampler = emit_lvalue(e, emit_operand(e, id, 1));
    return handles;
}

static const char *sum_with(const Emitter *e, const char *sum, uint32_t constant)
{
    if (!sum)
        return emit_format(e, "%u", constant);
    return constant ? emit_format(e, "%s + %uu", sum, constant) : sum;
}

const char *emit_byte_offset(const Emitter *e, const Lvalue *place)
{
    return sum_with(e, place->units, place->offset);
}

const char *emit_word_at(Emitter *e, const Lvalue *place)
{
    Numeric numeric = emit_numeric(e, place->type);
    if (numeric.width != 32)
        emit_refuse(e, "a buffer with this layout and numbers that do not have 32 bits");
    return emit_words_at(e, place, numeric.rows);
}

const char *emit_words_at(Emitter *e, const Lvalue *place, uint32_t count)
{
    const char *word = sum_with(e, place->units, place->offset / WORD_BYTES);
    if (place->form == LVALUE_WORDS)
        return emit_format(e, "%s[%s]", place->text, word);
    if (place->units)
        return emit_format(e, "%s[%s + (%s) / 4u][(%s) %% 4u]", place->text, place->rows ? place->rows : "0u", word,
                           word);
    Phrase row = ATOM(e, "%s[%s]", place->text, sum_with(e, place->rows, place->offset / ROW_BYTES));
    return emit_components(e, row, 4, place->offset % ROW_BYTES / WORD_BYTES, count).text;
}

Phrase emit_length_from_units(Emitter *e, const Lvalue *array, Phrase unit_count)
{
    uint32_t start = array->offset / unit_bytes(array);
    const char *rest = start ? emit_format(e, "(%s - %uu)", unit_count.text, start) : unit_count.text;
    const char *text = emit_format(e, "%s / %uu", rest, array_stride(e, array->type) / unit_bytes(array));
    return (Phrase){text, BINDS_PRODUCT};
}

static bool goes_by_parts(const Emitter *e, const Lvalue *place)
{
    if (!has_offsets(place))
        return place->form == LVALUE_PARTS;
    Numeric numeric = emit_numeric(e, place->type);
    if (!numeric.kind || numeric.columns > 1)
        return true;
    if (place->form == LVALUE_BYTES)
        return numeric.rows > 1 && place->component_stride;
    bool is_in_one_row = place->form == LVALUE_ROWS && numeric.width == 32 && !place->units &&
                         !place->component_stride && place->offset % ROW_BYTES + numeric.rows * WORD_BYTES <= ROW_BYTES;
    return numeric.rows > 1 && !is_in_one_row;
}

static Numeric stored_numeric(const Emitter *e, const Lvalue *place)
{
    Numeric numeric = emit_numeric(e, place->type);
    if (is_in_words(place))
        numeric.kind = NUMERIC_UINT;
    else if (place->stored_kind && emit_is_integer(numeric))
        numeric.kind = (uint8_t)place->stored_kind;
    return numeric;
}

Phrase emit_plain_load(Emitter *e, const Lvalue *place)
{
    if (!is_in_words(place) && !place->stored_kind)
        return (Phrase){place->text};
    Phrase value = {is_in_words(place) ? emit_word_at(e, place) : place->text};
    Numeric stored = stored_numeric(e, place), wanted = emit_numeric(e, place->type);
    return stored.kind == wanted.kind ? value : e->writer->reinterpret(e, value, stored, wanted);
}

void emit_plain_store(Emitter *e, const Lvalue *place, Phrase value)
{
    const char *target = is_in_words(place) ? emit_word_at(e, place) : place->text;
    Numeric stored = stored_numeric(e, place), given = emit_numeric(e, place->type);
    emit_assign(e, target, stored.kind == given.kind ? value : e->writer->reinterpret(e, value, given, stored));
}

Phrase emit_load(Emitter *e, const Lvalue *place)
{
    if (goes_by_parts(e, place))
        return emit_load_parts(e, place);
    return e->writer->load ? e->writer->load(e, place) : emit_plain_load(e, place);
}

Phrase emit_load_parts(Emitter *e, const Lvalue *place)
{
    Phrases parts = {0};
    for (uint32_t i = 0, count = emit_spend_parts(e, place->type); i < count; i++) {
        Lvalue part = emit_lvalue_part(e, place, i);
        PUSH(e->cx, parts, emit_load(e, &part));
    }
    return emit_construct(e, place->type, parts);
}

static Phrase held_value(Emitter *e, Id type, Phrase value)
{
    bool is_simple = value.binds == BINDS_ATOM && !strchr(value.text, '(');
    return is_simple ? value : emit_temporary(e, DECLARED_VALUE, type, value);
}

void emit_store(Emitter *e, const Lvalue *place, Phrase value)
{
    if (goes_by_parts(e, place))
        emit_store_parts(e, place, value);
    else if (e->writer->store)
        e->writer->store(e, place, emit_as_expression(e, place->type, value));
    else
        emit_plain_store(e, place, value);
}

void emit_store_parts(Emitter *e, const Lvalue *place, Phrase value)
{
    value = held_value(e, place->type, value);
    for (uint32_t i = 0, count = emit_spend_parts(e, place->type); i < count; i++) {
        Lvalue part = emit_lvalue_part(e, place, i);
        emit_store(e, &part, emit_part(e, value, place->type, i));
    }
}

static void store_in_each_case(Emitter *e, Id pointer, Phrase value, IndexCase first)
{
    for (uint32_t number = 0; number < first.count; number++) {
        IndexCase assumed = {.number = number, .count = 1, .array = first.array, .array_copy = first.array_copy};
        Lvalue place = follow_pointer(e, pointer, &assumed);
        emit_open_if(e, assumed.condition);
        emit_store(e, &place, value);
        emit_close_region(e);
    }
}

void emit_store_through(Emitter *e, Id pointer, Phrase value)
{
    IndexCase assumed = {.count = 1};
    Lvalue place = follow_pointer(e, pointer, emit_lacks(e, LACKS_INDEXED_STORES) ? &assumed : NULL);
    if (assumed.condition.text)
        store_in_each_case(e, pointer, held_value(e, place.type, value), assumed);
    else
        emit_store(e, &place, value);
    if (assumed.array)
        emit_assign(e, assumed.array, (Phrase){assumed.array_copy});
}
