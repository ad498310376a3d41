/* Copies between the signatures of the entry point and the variables of the shader. */
#include "emit/hlsl/writer.h"

static Phrase first_index(Emitter *e, const D3dCopy *copy, Phrase index, const char *base)
{
    if (!d3d_state(e)->has_first_indices)
        return index;
    d3d_declare_supplied_buffer(e, SPRY_EMITTED_DRAW_PARAMETERS, copy->place.root);
    return emit_infix(e, index, "+", ATOM(e, "uint(%s)", base), BINDS_SUM);
}

/* What Vulkan would have given, from what Direct3D gives. */
static Phrase builtin_from_system_value(Emitter *e, const D3dCopy *copy, Phrase value)
{
    switch (*copy->builtin) {
    case SpvBuiltInPointSize: return (Phrase){"1.0f"};
    case SpvBuiltInFragCoord: return ATOM(e, "float4(%s.xyz, 1.0f / %s.w)", value.text, value.text);
    case SpvBuiltInSamplePosition:
        return (Phrase){emit_format(e, "GetRenderTargetSamplePosition(%s) + 0.5f", value.text), BINDS_SUM};
    case SpvBuiltInTessCoord:
        return d3d_state(e)->patch.outer_count == 3 ? value : ATOM(e, "float3(%s, 0.0f)", value.text);
    case SpvBuiltInSubgroupId: return emit_infix(e, value, "/", (Phrase){"WaveGetLaneCount()"}, BINDS_PRODUCT);
    case SpvBuiltInVertexIndex: return first_index(e, copy, value, "spry_base_vertex");
    case SpvBuiltInInstanceIndex: return first_index(e, copy, value, "spry_base_instance");
    default: return value;
    }
}

/* A pixel shader can ask for a vertex only by a literal. */
static void take_each_vertex(Emitter *e, const D3dCopy *copy, const char *owner)
{
    d3d_need(e, 61, "an input for each vertex");
    const char *name = e->entities[copy->place.root].phrase.text, *rest = strchr(copy->place.text, ']');
    uint32_t count = emit_part_count(e, ssa_pointee(e->module, copy->place.root));
    for (uint32_t vertex = 0; vertex < MIN(count, 3); vertex++)
        emit_assign(e, emit_format(e, "%s[%u%s", name, vertex, rest),
                    ATOM(e, "GetAttributeAtVertex(%s%s, %u)", owner, copy->field, vertex));
}

void d3d_take_signature(Emitter *e, D3dSignatureKind kind, uint32_t vertex_count)
{
    const D3dSignature *signature = d3d_signature(e, kind);
    if (!signature->copies.count)
        return;
    const char *owner = "";
    if (signature->name)
        owner = emit_format(e, "%s%s.", signature->name, vertex_count ? "[spry_vertex]" : "");
    if (vertex_count)
        d3d_open_vertex_loop(e, vertex_count);
    FOR_EACH (const D3dCopy, copy, signature->copies) {
        if (!vertex_count && emit_is_per_vertex(e, copy->place.root)) {
            take_each_vertex(e, copy, owner);
            continue;
        }
        Phrase value = ATOM(e, "%s%s", owner, copy->field ? copy->field : "");
        Lvalue place = copy->place;
        Numeric wanted = emit_numeric(e, place.type), given = wanted;
        given.kind = (uint8_t)(emit_is_integer(wanted) ? copy->kind : wanted.kind);
        value = copy->builtin ? builtin_from_system_value(e, copy, value) : value;
        emit_store(e, &place, d3d_reinterpret(e, value, given, wanted));
    }
    if (vertex_count)
        emit_close_region(e);
}

void d3d_open_vertex_loop(Emitter *e, uint32_t count)
{
    emit_open_block(e, emit_format(e, "[unroll] for (spry_vertex = 0; spry_vertex < %u; spry_vertex++)", count));
}

void d3d_give_signature(Emitter *e, D3dSignatureKind kind)
{
    const D3dSignature *signature = d3d_signature(e, kind);
    /* Render targets, tessellation factors and what is appended to a stream have to be written whole. */
    bool is_partial = kind == D3D_OUTPUTS && e->stage != SPRY_STAGE_FRAGMENT && e->stage != SPRY_STAGE_GEOMETRY;
    emit_line(e, emit_format(e, "%s %s%s", signature->type, signature->name,
                             is_partial ? "" : emit_format(e, " = (%s)0", signature->type)));
    if (is_partial && signature->lacks_position)
        emit_assign(e, emit_format(e, "%s.position", signature->name), (Phrase){"(float4)0"});
    FOR_EACH (const D3dCopy, copy, signature->copies)
        if (copy->field)
            emit_assign(e, emit_format(e, "%s.%s", signature->name, copy->field),
                        emit_with_kind(e, emit_load(e, &copy->place), emit_numeric(e, copy->place.type), copy->kind));
    emit_line(e, emit_format(e, "return %s", signature->name));
}
