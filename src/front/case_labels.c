#include "front/case_labels.h"

static Loc *place_of_label(Context *cx, CaseLabels *labels, const Expr *value)
{
    if (!value)
        return &labels->default_place;
    uint64_t number = value->constant->values[0].u;
    return number ? &map_at(cx, &labels->places, number)->number : &labels->zero_place;
}

void case_labels_add(Context *cx, CaseLabels *labels, const Expr *value, Loc loc)
{
    if (value && value->kind != EXPR_CONSTANT)
        return;
    Loc *earlier = place_of_label(cx, labels, value);
    if (*earlier) {
        error_at(cx, loc, E_CONTROL_FLOW, "this switch already has this label");
        note_at(cx, *earlier, "the earlier one is here");
    }
    *earlier = loc;
}
