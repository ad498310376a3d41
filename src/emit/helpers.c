/* Operations that a target lacks, as helper functions or as formulas. */
#include "emit/emitter.h"

bool emit_is_new_helper(Emitter *e, const char *name)
{
    return map_at(e->cx, &e->helpers, (uintptr_t)name_of(e->cx, name))->number++ == 0;
}

static const char *helper_type(Emitter *e, Numeric numeric, char letter)
{
    switch (letter) {
    case 'B': numeric = emit_vector(NUMERIC_BOOL, numeric.rows); break;
    case 'I': numeric.kind = NUMERIC_INT; break;
    case 'U': numeric.kind = NUMERIC_UINT; break;
    case 'F': numeric.kind = NUMERIC_FLOAT; break;
    case 'S': numeric.rows = numeric.columns = 1; break;
    default: break;
    }
    return e->writer->numeric_name(e, numeric);
}

const char *emit_helper(Emitter *e, const char *name, const char *definition, Numeric numeric)
{
    const char *instance = emit_format(e, "spry_%s_%s", name, e->writer->numeric_name(e, numeric));
    name = e->writer->has_overloads ? emit_format(e, "spry_%s", name) : instance;
    for (const char *at = emit_is_new_helper(e, instance) ? definition : ""; *at; at++) {
        if (*at == '$')
            text_add(&e->definitions, *++at == 'N' ? name : helper_type(e, numeric, *at));
        else
            text_add_char(&e->definitions, *at);
    }
    return name;
}

Phrase emit_helper_call(Emitter *e, Id id, uint32_t first, const char *name, const char *definition, Sign sign)
{
    Numeric numeric = emit_numeric_of(e, emit_operand(e, id, first));
    if (sign && emit_is_integer(numeric))
        numeric.kind = sign == SIGN_SIGNED ? NUMERIC_INT : NUMERIC_UINT;
    const char *pattern = emit_format(e, "%s($*)", emit_helper(e, name, definition, numeric));
    return emit_worded(e, id, first, (Wording){pattern, (uint8_t)sign, (uint8_t)sign});
}

Phrase emit_inverse(Emitter *e, Id id)
{
    /* By the number of columns. Each is the transposed matrix of cofactors, over the determinant. */
    static const char *const inverses[] = {
        [2] = "$T $N($T m) {\n"
              "    return $T($S2(m[1].y, -m[0].y), $S2(-m[1].x, m[0].x)) * (1 / determinant(m));\n"
              "}\n\n",
        [3] = "$T $N($T m) {\n"
              "    $T rows = $T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
              "    return transpose(rows) * (1 / dot(rows[0], m[0]));\n"
              "}\n\n",
        [4] = "$T $N($T m) {\n"
              "    $S3 s = cross(m[0].xyz, m[1].xyz);\n"
              "    $S3 t = cross(m[2].xyz, m[3].xyz);\n"
              "    $S3 u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;\n"
              "    $S3 v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;\n"
              "    $T rows = $T(\n"
              "        $S4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),\n"
              "        $S4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),\n"
              "        $S4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),\n"
              "        $S4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)));\n"
              "    return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));\n"
              "}\n\n",
    };
    return emit_helper_call(e, id, 2, "inverse", inverses[emit_numeric_of(e, id).columns], SIGN_AS_IS);
}

Phrase emit_extended_arithmetic(Emitter *e, Id id, Phrase (*high_product)(Emitter *e, Id id))
{
    Phrase a = emit_repeatable(e, emit_operand(e, id, 0)), b = emit_repeatable(e, emit_operand(e, id, 1));
    Numeric numeric = emit_numeric_of(e, emit_operand(e, id, 0)), bits = emit_vector(NUMERIC_UINT, numeric.rows);
    const char *type = e->writer->numeric_name(e, numeric);
    if (numeric.width != 32)
        emit_refuse(e, "extended arithmetic on integers of this type");
    Phrase left = emit_with_kind(e, a, numeric, NUMERIC_UINT), right = emit_with_kind(e, b, numeric, NUMERIC_UINT);
    if (emit_op(e, id) == SpvOpIAddCarry) {
        Phrase carries = emit_infix(e, left, ">", emit_infix(e, left, "+", right, BINDS_SUM), BINDS_COMPARISON);
        return emit_pair(e, id, emit_infix(e, a, "+", b, BINDS_SUM), ATOM(e, "%s(%s)", type, carries.text));
    }
    if (emit_op(e, id) == SpvOpISubBorrow) {
        Phrase borrows = emit_infix(e, right, ">", left, BINDS_COMPARISON);
        return emit_pair(e, id, emit_infix(e, a, "-", b, BINDS_SUM), ATOM(e, "%s(%s)", type, borrows.text));
    }
    Phrase high = high_product(e, id);
    if (emit_op(e, id) == SpvOpSMulExtended) { /* a negative factor has added the other one once too often */
        const char *top =
            e->writer->has_wgsl_syntax ? emit_format(e, "%s(31)", e->writer->numeric_name(e, bits)) : "31u";
        const char *x = emit_enclosed(e, left, BINDS_ATOM), *y = emit_enclosed(e, right, BINDS_ATOM);
        high = (Phrase){emit_format(e, "%s - (%s >> %s) * %s - (%s >> %s) * %s", high.text, x, top, y, y, top, x),
                        BINDS_SUM};
    }
    return emit_pair(e, id, emit_infix(e, a, "*", b, BINDS_PRODUCT), emit_with_kind(e, high, bits, numeric.kind));
}
