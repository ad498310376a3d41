/* OpAbortKHR, whose message is a structure with a layout: the text, then the values to format. */
#include "lower/lowering.h"

static Id text_type(Lowering *l, uint32_t size, bool has_layout)
{
    Id character = lower_type(l, type_scalar(SCALAR_I8));
    Id id = ssa_add_global(l->module, SpvOpTypeArray, NO_ID, WORDS(character, lower_number(l, UINT_TYPE, size)));
    decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationUTFEncodedKHR));
    if (has_layout)
        decorate(l, id, WHOLE_OBJECT, WORDS(SpvDecorationArrayStride, 1));
    return id;
}

void lower_abort(Lowering *l, const Expr *e)
{
    Words text = {0};
    ssa_encode_string(l->cx, &text, e->operands[0]->text);
    uint32_t size = text.count * (uint32_t)sizeof(uint32_t);
    Id *types = NEW_ARRAY(l->cx, Id, e->count);
    Id *values = NEW_ARRAY(l->cx, Id, e->count);
    uint32_t *offsets = NEW_ARRAY(l->cx, uint32_t, e->count);
    types[0] = text_type(l, size, false);
    values[0] = ssa_add_global(l->module, SpvOpConstantDataKHR, types[0], text.items, text.count);

    uint32_t end = size;
    for (uint32_t i = 1; i < e->count; i++) {
        Operand value = lower_operand(l, e->operands[i]);
        if (value.type->scalar == SCALAR_BOOL)
            value = (Operand){convert_value(l, value, SCALAR_U32), type_with_scalar(value.type, SCALAR_U32)};
        uint32_t lane_size = is_numeric(value.type) ? type_bits(value.type) / 8 : sizeof(uint64_t);
        values[i] = value.id;
        types[i] = lower_type(l, value.type);
        offsets[i] = (end + lane_size - 1) / lane_size * lane_size;
        end = offsets[i] + lane_size * MAX(value.type->rows, 1);
    }
    emit_for(l, e);
    Id message = emit(l, SpvOpCompositeConstruct, ssa_add_global(l->module, SpvOpTypeStruct, NO_ID, types, e->count),
                      values, e->count);

    types[0] = text_type(l, size, true);
    Id stored = ssa_add_global(l->module, SpvOpTypeStruct, NO_ID, types, e->count);
    for (uint32_t i = 0; i < e->count; i++)
        decorate(l, stored, (int32_t)i, WORDS(SpvDecorationOffset, offsets[i]));
    end_block(l, SpvOpAbortKHR, WORDS(stored, message));
    begin_block(l, new_label(l));
}
