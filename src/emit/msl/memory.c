/* Follows pointers through what layout.c has declared, and converts between that and values. */
#include "emit/msl/writer.h"

static void enter_stored(Lvalue *place, const MetalStored *stored)
{
    place->detail = stored && stored->shape != METAL_PLAIN ? stored : NULL;
    if (!place->detail || stored->shape == METAL_PACKED || stored->shape == METAL_TRANSPOSED)
        place->form = LVALUE_WHOLE;
    else
        place->form = stored->shape == METAL_WORDS ? LVALUE_WORDS : LVALUE_PARTS;
}

static void enter_root(Emitter *e, Lvalue *place, const MetalRoot *root)
{
    metal_mention(e, root->global);
    place->text = root->text;
    place->stored_kind = root->stored_kind;
    enter_stored(place, root->stored);
}

const char *metal_address_space(Emitter *e, Id root)
{
    SpvStorageClass storage = ssa_storage(e->module, root);
    if (storage == SpvStorageClassWorkgroup)
        return "threadgroup";
    if (storage != SpvStorageClassPhysicalStorageBuffer && !emit_is_storage_buffer(e, root))
        return "constant";
    if (!metal_root(e, root, NO_MEMBER)->is_coherent)
        return "device";
    return metal_has(e, METAL_NEEDS_FENCES) ? "volatile coherent device" : "volatile device";
}

/* Nothing is known of an address's alignment. */
static void enter_address(Emitter *e, Lvalue *place)
{
    MetalRoot *root = metal_root(e, place->root, NO_MEMBER);
    root->is_coherent |= metal_has_coherent_member(e, place->type);
    const MetalStored *stored = metal_layout(e, place->type, 1, root->is_coherent ? METAL_VOLATILE : METAL_WRITTEN);
    const char *type = emit_format(e, "%s %s", metal_address_space(e, place->root), stored->type);
    type = *stored->dimensions ? emit_format(e, "%s (*)%s", type, stored->dimensions) : emit_format(e, "%s*", type);
    place->text = emit_format(e, "reinterpret_cast<%s>(%s)", type, place->text);
    if (stored->shape != METAL_WORDS)
        place->text = emit_format(e, "(*%s)", place->text);
    enter_stored(place, stored);
}

void metal_locate_variable(Emitter *e, Lvalue *variable)
{
    Id id = variable->root;
    if (emit_is_address_type(e, emit_type_of(e, id))) {
        enter_address(e, variable);
        return;
    }
    if (!ssa_is_global_variable(e->module, id))
        return;
    const MetalRoot *root = metal_root(e, id, NO_MEMBER);
    const uint32_t *builtin = emit_decoration(e, id, SpvDecorationBuiltIn);
    enter_root(e, variable, root);
    if (!root->text && builtin) {
        variable->text = metal_builtin(e, *builtin);
    } else if (!root->text) { /* a block of builtins */
        variable->text = "";
        variable->form = LVALUE_PARTS;
    }
}

/* The last step of `part` as a subscript, which a packed vector needs before MSL 2.1. */
static const char *last_subscript(const Emitter *e, const Lvalue *whole, const Lvalue *part)
{
    const char *step = part->text + strlen(whole->text);
    return *step == '.' ? emit_format(e, "[%u]", step[1] == 'w' ? 3U : (unsigned)(step[1] - 'x')) : step;
}

/* The column's text is the matrix's, and its subscript waits in `rows` for that of the row. */
static void enter_scattered_column(Emitter *e, const Lvalue *whole, Lvalue *part)
{
    static const MetalStored columns[] = {{.shape = METAL_SCATTERED}, {.shape = METAL_SCATTERED, .is_wrapped = true}};
    const MetalStored *matrix = whole->detail;
    part->rows = last_subscript(e, whole, part);
    part->text = whole->text;
    enter_stored(part, &columns[matrix->is_wrapped]);
}

static void enter_element(Emitter *e, const Lvalue *whole, Lvalue *part)
{
    const MetalStored *stored = whole->detail;
    const char *value = stored->is_wrapped ? ".value" : "";
    switch (stored->shape) {
    case METAL_TRANSPOSED:
    case METAL_ROWS: enter_scattered_column(e, whole, part); return;
    case METAL_ONLY_ELEMENT: part->text = whole->text; break;
    case METAL_POINTERS:
        part->text = emit_format(e, stored->element->shape == METAL_WORDS ? "%s%s" : "(*%s%s)", part->text, value);
        break;
    default:
        part->text = emit_format(e, "%s%s%s%s", whole->text, last_subscript(e, whole, part), value,
                                 stored->shape == METAL_SCATTERED ? whole->rows : "");
    }
    enter_stored(part, stored->element);
}

/* (*p).x is p->x. */
static void use_arrow(Emitter *e, const Lvalue *whole, Lvalue *part)
{
    size_t length = strlen(whole->text);
    if (starts_with(whole->text, "(*") && whole->text[length - 1] == ')')
        part->text = emit_format(e, "%s->%s", arena_copy_text(&e->cx->arena, whole->text + 2, length - 3),
                                 part->text + length + 1);
}

void metal_locate_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part)
{
    const MetalStored *stored = whole->detail;
    if (member != NO_MEMBER && !*whole->text) {
        const MetalRoot *root = metal_root(e, whole->root, member);
        if (!root->text)
            emit_refuse(e, "this use of a block of builtins");
        enter_root(e, part, root);
    } else if (member != NO_MEMBER) {
        use_arrow(e, whole, part);
        enter_stored(part, stored ? stored->members[member] : NULL);
    } else if (emit_op(e, whole->type) == SpvOpTypeVector && emit_has(e, whole->root, MARK_ATOMIC) &&
               whole->form == LVALUE_WHOLE) {
        /* A component has no address of its own. */
        part->text = emit_format(e, "((%s %s*)&%s)%s", metal_address_space(e, whole->root), emit_type(e, part->type),
                                 whole->text, last_subscript(e, whole, part));
        part->detail = NULL;
    } else if (stored) {
        enter_element(e, whole, part);
    }
}

static MetalShape shape_of_place(const Lvalue *place)
{
    const MetalStored *stored = place->detail;
    return stored ? stored->shape : METAL_PLAIN;
}

Phrase metal_load(Emitter *e, const Lvalue *place)
{
    switch (shape_of_place(place)) {
    case METAL_PACKED: return ATOM(e, "%s(%s)", emit_type(e, place->type), place->text);
    case METAL_TRANSPOSED: return ATOM(e, "transpose(%s)", place->text);
    default: return emit_plain_load(e, place);
    }
}

void metal_store(Emitter *e, const Lvalue *place, Phrase value)
{
    if (shape_of_place(place) == METAL_TRANSPOSED)
        value = ATOM(e, "transpose(%s)", value.text);
    emit_plain_store(e, place, value);
}

Phrase metal_address(Emitter *e, const Lvalue *place)
{
    if (place->form == LVALUE_WORDS || shape_of_place(place) == METAL_SCATTERED)
        emit_refuse(e, "the address of a part of a buffer with this layout");
    return ATOM(e, "reinterpret_cast<ulong>(&%s)", place->text);
}

bool metal_has_coherent_member(const Emitter *e, Id type)
{
    for (uint32_t i = 0; emit_op(e, type) == SpvOpTypeStruct && i < emit_count(e, type); i++)
        if (emit_member_decoration(e, type, i, SpvDecorationCoherent) ||
            emit_member_decoration(e, type, i, SpvDecorationVolatile))
            return true;
    return false;
}
