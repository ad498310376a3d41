/* The text of types, constants and values that have been computed. */
#include "emit/emitter.h"

enum { LONGEST_REPEATED = 40, LONGEST_UNNAMED_CONSTANT = 70 };

const char *emit_type(Emitter *e, Id type)
{
    if (!e->entities[type].phrase.text) {
        Numeric numeric = emit_numeric(e, type);
        const char *name = numeric.kind ? e->writer->numeric_name(e, numeric) : e->writer->type_name(e, type);
        e->entities[type].phrase.text = name;
    }
    return e->entities[type].phrase.text;
}

const char *emit_array_sizes(Emitter *e, Id type)
{
    const char *sizes = "";
    for (; emit_is_array(e, type); type = emit_operand(e, type, 0)) {
        if (emit_op(e, type) == SpvOpTypeRuntimeArray)
            sizes = emit_format(e, "%s[]", sizes);
        else if (emit_part_count(e, type))
            sizes = emit_format(e, "%s[%u]", sizes, emit_part_count(e, type));
        else
            sizes = emit_format(e, "%s[%s]", sizes, emit_value(e, emit_operand(e, type, 1)).text);
    }
    return sizes;
}

uint32_t emit_spend_parts(Emitter *e, Id type)
{
    uint32_t count = emit_part_count(e, type);
    if (!count && emit_op(e, type) != SpvOpTypeStruct)
        emit_refuse(e, emit_is_array(e, type) ? "a copy of an array whose length is not fixed"
                                              : emit_format(e, "a copy of %s", emit_type(e, type)));
    if (count > e->part_budget)
        fatal_at(e->cx, e->loc, E_LIMIT, "arrays and structures would be taken apart into too many parts");
    e->part_budget -= count;
    return count;
}

Phrase emit_construct(Emitter *e, Id type, Phrases parts)
{
    if (!parts.count) /* an empty structure has been given a member */
        PUSH(e->cx, parts, (Phrase){"0"});
    Phrase own = e->writer->construct ? e->writer->construct(e, type, parts) : (Phrase){0};
    return own.text ? own : ATOM(e, "%s(%s)", emit_type(e, type), emit_list(e, parts));
}

Phrase emit_as_expression(Emitter *e, Id type, Phrase value)
{
    return value.binds == BINDS_LIST ? emit_temporary(e, DECLARED_VALUE, type, value) : value;
}

/* A long aggregate is declared once. */
static Phrase shared_constant(Emitter *e, Id id, Id type, Phrase value)
{
    if (emit_numeric(e, type).kind || (id && emit_has(e, id, MARK_SPECIALIZED)) ||
        (value.binds != BINDS_LIST && strlen(value.text) <= LONGEST_UNNAMED_CONSTANT))
        return value;
    const char *name = emit_global_name(e, id ? ssa_name(&e->annotations, id) : "", id ? "table" : "zeros");
    const char *declaration = e->writer->declaration(e, DECLARED_CONSTANT, NO_ID, type, name);
    if (!declaration)
        return value;
    ADD_TEXT(e, &e->definitions, "%s = %s;\n\n", declaration, value.text);
    return (Phrase){name};
}

Phrase emit_zero(Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    if (numeric.kind && numeric.rows == 1)
        return numeric.kind == NUMERIC_BOOL ? (Phrase){"false"} : e->writer->number(e, numeric, 0);
    Phrase zero = e->writer->zero(e, type);
    if (zero.text)
        return zero;
    const char *known = map_get(&e->zeros, type).pointer;
    if (known)
        return (Phrase){known};
    Phrases parts = {0};
    for (uint32_t i = 0, count = emit_spend_parts(e, type); i < count; i++)
        PUSH(e->cx, parts, emit_zero(e, emit_part_type(e, type, i)));
    zero = shared_constant(e, NO_ID, type, emit_construct(e, type, parts));
    map_at(e->cx, &e->zeros, type)->pointer = (void *)zero.text;
    return zero;
}

uint32_t emit_distinct_parts(const Emitter *e, Id composite)
{
    uint32_t count = emit_count(e, composite);
    if (emit_op(e, emit_type_of(e, composite)) != SpvOpTypeVector ||
        count != emit_part_count(e, emit_type_of(e, composite)))
        return count;
    for (uint32_t i = 1; i < count; i++)
        if (emit_operand(e, composite, i) != emit_operand(e, composite, 0))
            return count;
    return 1;
}

/* An array of structures is one table, and not one for each of them. */
static Phrase composite_constant(Emitter *e, Id id)
{
    Phrases parts = {0};
    for (uint32_t i = 0, count = emit_distinct_parts(e, id); i < count; i++) {
        Id part = emit_operand(e, id, i), type = emit_type_of(e, part);
        bool is_nested = emit_op(e, part) == SpvOpConstantComposite && emit_op(e, type) == SpvOpTypeStruct;
        if (is_nested)
            emit_spend_parts(e, type);
        PUSH(e->cx, parts, is_nested ? composite_constant(e, part) : emit_value(e, part));
    }
    return emit_construct(e, emit_type_of(e, id), parts);
}

static Phrase vector_constant_as(Emitter *e, Id id, Numeric numeric)
{
    Text parts = {.cx = e->cx};
    for (uint32_t i = 0, count = e->writer->construct ? numeric.rows : emit_distinct_parts(e, id); i < count; i++)
        emit_add_argument(e, &parts, emit_value_as(e, emit_operand(e, id, i), numeric.kind));
    return ATOM(e, "%s(%s)", e->writer->numeric_name(e, numeric), text_string(&parts));
}

/* With `kind`, an integer has that sign. */
static Phrase constant_phrase(Emitter *e, Id id, NumericKind kind)
{
    Id type = emit_type_of(e, id);
    Numeric numeric = emit_numeric(e, type);
    numeric.kind = (uint8_t)(kind ? kind : numeric.kind);
    switch (emit_op(e, id)) {
    case SpvOpConstantTrue:
    case SpvOpSpecConstantTrue: return (Phrase){"true"};
    case SpvOpConstant:
    case SpvOpSpecConstant: return e->writer->number(e, numeric, emit_constant_bits(e, id));
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
        return kind ? vector_constant_as(e, id, numeric) : shared_constant(e, id, type, composite_constant(e, id));
    case SpvOpConstantFalse:
    case SpvOpSpecConstantFalse:
    case SpvOpConstantNull:
    case SpvOpUndef: return emit_with_kind(e, emit_zero(e, type), emit_numeric(e, type), kind);
    default: emit_refuse_instruction(e, id);
    }
}

Phrase emit_specialized(Emitter *e, Id id)
{
    emit_mark(e, id, MARK_SPECIALIZED);
    if (emit_op(e, id) != SpvOpSpecConstantOp)
        return constant_phrase(e, id, NUMERIC_NONE);
    Inst *inst = ssa_inst(e->module, id);
    inst->op = (uint16_t)emit_operand(e, id, 0);
    inst->first++;
    inst->count--;
    return e->writer->operation(e, id);
}

Phrase emit_value(Emitter *e, Id id)
{
    Entity *entity = &e->entities[id];
    if (entity->local || (emit_op(e, id) == SpvOpPhi && !entity->phrase.text))
        return emit_mention(e, id);
    if (emit_is_path(e, id) || emit_op(e, id) == SpvOpVariable) {
        if (emit_is_address_type(e, emit_type_of(e, id))) {
            if (!e->writer->address)
                emit_refuse(e, "the address of a part of a buffer");
            Lvalue place = emit_lvalue(e, id);
            return e->writer->address(e, &place);
        }
        if (emit_op(e, emit_type_of(e, id)) == SpvOpTypePointer)
            return (Phrase){emit_lvalue(e, id).text};
        return (Phrase){emit_handles(e, id).image.text};
    }
    if (!entity->phrase.text) /* what has a block and no text lies in code that never runs */
        entity->phrase = entity->block ? emit_zero(e, emit_type_of(e, id)) : constant_phrase(e, id, NUMERIC_NONE);
    return entity->phrase;
}

Phrase emit_with_kind(Emitter *e, Phrase value, Numeric from, NumericKind kind)
{
    if (!kind || !emit_is_integer(from) || from.kind == kind)
        return value;
    Numeric to = from;
    to.kind = (uint8_t)kind;
    return e->writer->reinterpret(e, value, from, to);
}

Phrase emit_value_as(Emitter *e, Id id, NumericKind kind)
{
    Numeric numeric = kind ? emit_numeric_of(e, id) : (Numeric){0};
    if (!emit_is_integer(numeric) || numeric.kind == kind)
        return emit_value(e, id);
    if (emit_is_literal(e, id) && !emit_has(e, id, MARK_NAMED))
        return constant_phrase(e, id, kind);
    return emit_with_kind(e, emit_value(e, id), numeric, kind);
}

Phrase emit_result_from(Emitter *e, Id id, Phrase value, NumericKind kind)
{
    Numeric wanted = kind ? emit_numeric_of(e, id) : (Numeric){0}, given = wanted;
    if (!emit_is_integer(wanted))
        return value;
    given.kind = (uint8_t)kind;
    return emit_with_kind(e, value, given, wanted.kind);
}

Phrase emit_with_named_operand(Emitter *e, Id id, Id operand, Phrase (*spell)(Emitter *e, Id id))
{
    if (!operand)
        return spell(e, id);
    /* A composite keeps its text, which must not come to have the local's name in it. */
    for (uint32_t i = 0; i < emit_count(e, id); i++)
        if (!ssa_is_literal(e->entities[id].literals, i) && emit_is_literal(e, emit_operand(e, id, i)))
            emit_value(e, emit_operand(e, id, i));
    Phrase copy = emit_temporary(e, DECLARED_VALUE, emit_type_of(e, operand), emit_value(e, operand));
    Entity before = e->entities[operand];
    e->entities[operand].phrase = copy;
    e->entities[operand].local = NULL;
    e->entities[operand].reads = 0;
    emit_mark(e, operand, MARK_NAMED);
    Phrase phrase = spell(e, id);
    e->entities[operand] = before;
    return phrase;
}

Phrase emit_repeatable(Emitter *e, Id id)
{
    Phrase value = emit_value(e, id);
    bool is_simple = emit_has(e, id, MARK_CHEAP) || !strchr(value.text, '(');
    if (is_simple && strlen(value.text) <= LONGEST_REPEATED && !emit_reads_shared_memory(e, id))
        return value;
    if (!e->entities[id].block || e->entities[id].local || emit_is_path(e, id))
        return value;
    return emit_name_value(e, id, value);
}

Phrase emit_part(Emitter *e, Phrase whole, Id type, uint32_t index)
{
    const char *start = emit_enclosed(e, whole, BINDS_ATOM);
    switch (emit_op(e, type)) {
    case SpvOpTypeStruct: return (Phrase){emit_joined(e, start, '.', emit_name_members(e, type, false)[index])};
    case SpvOpTypeVector: return emit_components(e, whole, 4, MIN(index, 3), 1);
    default: return ATOM(e, "%s[%u]", start, index);
    }
}
