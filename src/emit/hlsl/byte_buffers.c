/* Loads and stores by offset: in byte-address buffers, which storage buffers become, and in constant buffers that are
 * arrays of uint4. */
#include "emit/hlsl/writer.h"

void d3d_declare_byte_buffer(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    const char *wanted = ssa_name(&e->annotations, variable);
    if (!*wanted)
        wanted = ssa_name(&e->annotations, ssa_without_arrays(e->module, type));
    const char *name = emit_global_name(e, wanted, emit_name_by_binding(e, variable));
    e->entities[variable].phrase.text = name;
    e->entities[variable].form = LVALUE_BYTES;
    const char *prefix = emit_is_writable(e, variable) ? d3d_writable_prefix(e, variable) : "";
    const char *head = emit_format(e, "%sByteAddressBuffer %s%s", prefix, name, emit_array_sizes(e, type));
    d3d_add_resource(e, SPRY_EMITTED_STORAGE_BUFFER, name, variable, head, ";\n");
}

/* Such as the 3 of Load3. */
static const char *word_count_suffix(const Emitter *e, Numeric words)
{
    return words.rows > 1 ? emit_format(e, "%u", words.rows) : "";
}

static Numeric numeric_in_buffer(Emitter *e, const Lvalue *place)
{
    emit_type(e, place->type); /* which may be one that HLSL lacks */
    return emit_numeric(e, place->type);
}

/* At most four words are moved at once. */
static bool moves_by_components(const Emitter *e, Numeric numeric)
{
    return numeric.width * numeric.rows > 4 * 32 || (numeric.width == 16 && numeric.rows > 1 && !d3d_has_16_bits(e));
}

/* A scalar of 16 bits, from the low end of a word. */
static Phrase narrow_from_word(Emitter *e, const Lvalue *place, Phrase word)
{
    Numeric numeric = emit_numeric(e, place->type);
    return ATOM(e, numeric.kind == NUMERIC_FLOAT ? "%s(f16tof32(%s))" : "%s(%s)", emit_type(e, place->type), word.text);
}

static Phrase load_from_rows(Emitter *e, const Lvalue *place, Numeric numeric)
{
    Lvalue next = *place;
    next.offset += 4;
    Phrase word = {emit_words_at(e, place, 1)};
    if (numeric.width == 16)
        return narrow_from_word(e, place,
                                place->offset % 4 ? emit_infix(e, word, ">>", (Phrase){"16u"}, BINDS_SHIFT) : word);
    return d3d_reinterpret(e, ATOM(e, "uint2(%s, %s)", word.text, emit_words_at(e, &next, 1)),
                           emit_vector(NUMERIC_UINT, 2), numeric);
}

static Phrase load_minimum_half(Emitter *e, const Lvalue *place)
{
    const char *offset = emit_byte_offset(e, place);
    return narrow_from_word(e, place,
                            ATOM(e, "%s.Load((%s) & ~3u) >> (((%s) & 2u) * 8u)", place->text, offset, offset));
}

/* Another invocation may be writing the other half of the word. */
static void store_minimum_half(Emitter *e, const Lvalue *place, Phrase value)
{
    const char *offset = emit_scratch(e, "uint"), *old = emit_scratch(e, "uint"), *bits = emit_scratch(e, "uint");
    emit_line(e, emit_format(e, "%s = %s", offset, emit_byte_offset(e, place)));
    emit_line(e, emit_format(e, "%s = f32tof16(%s)", bits, value.text));
    const char *word = emit_format(e, "%s & ~3u", offset), *shift = emit_format(e, "((%s & 2u) * 8u)", offset);
    emit_line(e, emit_format(e, "%s.InterlockedAnd(%s, ~(0xFFFFu << %s), %s)", place->text, word, shift, old));
    emit_line(e, emit_format(e, "%s.InterlockedOr(%s, %s << %s, %s)", place->text, word, bits, shift, old));
}

Phrase d3d_load(Emitter *e, const Lvalue *place)
{
    if (place->form != LVALUE_BYTES && place->form != LVALUE_ROWS)
        return emit_plain_load(e, place);
    Numeric numeric = numeric_in_buffer(e, place);
    if (place->form == LVALUE_ROWS)
        return numeric.width == 32 ? emit_plain_load(e, place) : load_from_rows(e, place, numeric);
    if (moves_by_components(e, numeric))
        return emit_load_parts(e, place);
    if (numeric.width == 16 && !d3d_has_16_bits(e))
        return load_minimum_half(e, place);
    if (numeric.width == 16)
        return ATOM(e, "%s.Load<%s>(%s)", place->text, emit_type(e, place->type), emit_byte_offset(e, place));
    Numeric words = emit_vector(NUMERIC_UINT, numeric.rows * numeric.width / 32U);
    Phrase bits = ATOM(e, "%s.Load%s(%s)", place->text, word_count_suffix(e, words), emit_byte_offset(e, place));
    return d3d_reinterpret(e, bits, words, numeric);
}

void d3d_store(Emitter *e, const Lvalue *place, Phrase value)
{
    if (place->form != LVALUE_BYTES) {
        emit_plain_store(e, place, value);
        return;
    }
    Numeric numeric = numeric_in_buffer(e, place);
    if (moves_by_components(e, numeric)) {
        emit_store_parts(e, place, value);
        return;
    }
    if (numeric.width == 16 && !d3d_has_16_bits(e)) {
        store_minimum_half(e, place, value);
        return;
    }
    const char *suffix = emit_format(e, "<%s>", emit_type(e, place->type));
    if (numeric.width != 16) {
        Numeric words = emit_vector(NUMERIC_UINT, numeric.rows * numeric.width / 32U);
        suffix = word_count_suffix(e, words);
        value = d3d_reinterpret(e, value, numeric, words);
    }
    emit_line(e, emit_format(e, "%s.Store%s(%s, %s)", place->text, suffix, emit_byte_offset(e, place), value.text));
}

/* GetDimensions is a statement. A function keeps it out of the way of a loop's condition. */
static Phrase buffer_size(Emitter *e, const Lvalue *buffer)
{
    if (emit_is_array(e, ssa_pointee(e->module, buffer->root))) {
        Phrase bytes = {emit_scratch(e, "uint")};
        emit_line(e, emit_format(e, "%s.GetDimensions(%s)", buffer->text, bytes.text));
        return bytes;
    }
    const char *name = emit_format(e, "spry_size_of_%s", buffer->text);
    if (emit_is_new_helper(e, name))
        ADD_TEXT(e, &d3d_state(e)->helpers,
                 "uint %s() {\n    uint spry_bytes;\n    %s.GetDimensions(spry_bytes);\n    return spry_bytes;\n}\n\n",
                 name, buffer->text);
    return ATOM(e, "%s()", name);
}

Phrase d3d_array_length(Emitter *e, Id id)
{
    Lvalue block = emit_lvalue(e, emit_operand(e, id, 0)), array = emit_lvalue_part(e, &block, emit_operand(e, id, 1));
    return emit_result_from(e, id, emit_length_from_units(e, &array, buffer_size(e, &block)), NUMERIC_UINT);
}
