/* Places outputs in transform feedback buffers. */
#include "glsl/builtins/builtins.h"
#include "glsl/declarations.h"

#include "tree/layout.h"

void glsl_declare_xfb_buffer(Glsl *g, const Qualifiers *qualifiers, uint32_t buffer, Loc loc)
{
    if (has_slot(qualifiers, SLOT_XFB_BUFFER) && (int64_t)buffer >= glsl_limit(g, "gl_MaxTransformFeedbackBuffers", 0))
        error_at(g->cx, loc, E_RANGE, "'xfb_buffer' must be less than gl_MaxTransformFeedbackBuffers");
    if (!has_slot(qualifiers, SLOT_XFB_STRIDE))
        return;

    XfbBuffer *declared = &g->xfb_buffers[buffer];
    uint32_t stride = qualifiers->values[SLOT_XFB_STRIDE];
    if (stride > 4 * (uint32_t)glsl_limit(g, "gl_MaxTransformFeedbackInterleavedComponents", 0)) {
        error_at(g->cx, loc, E_RANGE, "'xfb_stride' must be at most 4 * gl_MaxTransformFeedbackInterleavedComponents");
    } else if (declared->stride_loc && declared->stride != stride) {
        error_at(g->cx, loc, E_LAYOUT, "transform feedback buffer %u already has a stride of %u", buffer,
                 declared->stride);
        note_at(g->cx, declared->stride_loc, "the stride is given here");
    } else {
        declared->stride = stride;
        declared->stride_loc = loc;
    }
}

/* Components are packed tightly, at their own alignment. */
static Extent captured_extent(Glsl *g, const Type *type)
{
    Extent extent = layout_extent(g->tree, type, (Layout){PACKING_SCALAR, false});
    return (Extent){align_up(extent.size, extent.alignment), extent.alignment};
}

static void capture(Glsl *g, XfbBuffer *buffer, uint32_t offset, Extent extent, Loc loc)
{
    XfbRange range = {offset, offset + extent.size};
    if (offset % extent.alignment)
        error_at(g->cx, loc, E_LAYOUT, "this 'xfb_offset' must be a multiple of %u", extent.alignment);
    FOR_EACH (const XfbRange, other, buffer->captured) {
        if (range.start < other->end && other->start < range.end) {
            error_at(g->cx, loc, E_LAYOUT, "this overlaps what is captured at 'xfb_offset' %u", (uint32_t)other->start);
            return;
        }
    }
    PUSH(g->cx, buffer->captured, range);
    buffer->alignment = MAX(buffer->alignment, extent.alignment);
}

/* An offset on a block captures all of its members, one after another. Returns whether any is captured. */
static bool capture_members(Glsl *g, uint32_t buffer, Qualifiers *outer, const Type *block)
{
    bool captures_all = has_slot(outer, SLOT_XFB_OFFSET);
    bool captures_any = false;
    uint64_t next = outer->values[SLOT_XFB_OFFSET];
    clear_slot(outer, SLOT_XFB_OFFSET);
    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        Qualifiers *q = &member->qualifiers;
        Extent extent = captured_extent(g, member->type);
        if (has_slot(q, SLOT_XFB_BUFFER) && q->values[SLOT_XFB_BUFFER] != buffer)
            error_at(g->cx, member->loc, E_LAYOUT, "a member's 'xfb_buffer' must be that of its block");
        glsl_declare_xfb_buffer(g, q, buffer, member->loc);
        clear_slot(q, SLOT_XFB_BUFFER);
        clear_slot(q, SLOT_XFB_STRIDE);

        if (captures_all && !has_slot(q, SLOT_XFB_OFFSET))
            set_slot(q, SLOT_XFB_OFFSET, (uint32_t)align_up(next, extent.alignment));
        if (has_slot(q, SLOT_XFB_OFFSET))
            capture(g, &g->xfb_buffers[buffer], q->values[SLOT_XFB_OFFSET], extent, member->loc);
        captures_any |= has_slot(q, SLOT_XFB_OFFSET);
        next = q->values[SLOT_XFB_OFFSET] + extent.size;
    }
    return captures_any;
}

void glsl_place_xfb(Glsl *g, Variable *variable)
{
    Qualifiers *q = &variable->qualifiers;
    const Type *element = type_without_arrays(variable->type);
    uint32_t buffer =
        has_slot(q, SLOT_XFB_BUFFER) ? q->values[SLOT_XFB_BUFFER] : g->block_defaults[STORAGE_OUTPUT].xfb_buffer;
    glsl_declare_xfb_buffer(g, q, buffer, variable->loc);
    clear_slot(q, SLOT_XFB_BUFFER);
    clear_slot(q, SLOT_XFB_STRIDE);

    bool is_captured = has_slot(q, SLOT_XFB_OFFSET);
    if (is_block(element))
        is_captured = capture_members(g, buffer, q, element);
    else if (is_captured && has_open_length(variable->type))
        error_at(g->cx, variable->loc, E_LAYOUT, "an array with an 'xfb_offset' needs a size");
    else if (is_captured)
        capture(g, &g->xfb_buffers[buffer], q->values[SLOT_XFB_OFFSET], captured_extent(g, variable->type),
                variable->loc);
    if (is_captured)
        set_slot(q, SLOT_XFB_BUFFER, buffer);
}

static void settle_stride(Glsl *g, XfbBuffer *buffer)
{
    uint32_t alignment = MAX(buffer->alignment, 1);
    uint64_t end = 0;
    FOR_EACH (const XfbRange, range, buffer->captured)
        end = MAX(end, range->end);
    if (!buffer->stride_loc)
        buffer->stride = (uint32_t)align_up(end, alignment);
    else if (buffer->stride < end || buffer->stride % alignment)
        error_at(g->cx, buffer->stride_loc, E_LAYOUT, "this 'xfb_stride' must be a multiple of %u and at least %u",
                 alignment, (uint32_t)end);
}

void glsl_finish_xfb(Glsl *g)
{
    for (uint32_t i = 0; i < MAX_XFB_BUFFERS; i++)
        settle_stride(g, &g->xfb_buffers[i]);
    FOR_EACH (Variable *, global, g->tree->globals) {
        Qualifiers *q = &(*global)->qualifiers;
        if (has_slot(q, SLOT_XFB_BUFFER))
            set_slot(q, SLOT_XFB_STRIDE, g->xfb_buffers[q->values[SLOT_XFB_BUFFER]].stride);
    }
}
