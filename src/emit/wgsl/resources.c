/* Declares buffers, textures and samplers, and gives them their bindings. */
#include "emit/wgsl/writer.h"

/* What has no binding in the input gets one that every stage comes to alike, and that is out of the way. */
enum { SPLIT_SAMPLER_OFFSET = 128, PUSH_CONSTANT_BINDING = 255 };

static void add_web_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable, bool is_added,
                             const char *declaration)
{
    WebResource resource = {emit_report_resource(e, kind, name, variable, NO_ID), is_added, declaration};
    PUSH(e->cx, web_state(e)->resources, resource);
}

static const char *buffer_type_name(Emitter *e, Id variable, bool is_storage)
{
    Id block = ssa_pointee(e->module, variable);
    Footprint footprint = emit_block_footprint(e, block, is_storage ? PACKING_WGSL : PACKING_WGSL_UNIFORM);
    bool writes_rows = footprint.has_row_major && emit_has(e, variable, MARK_WRITTEN);
    if (footprint.fits && !writes_rows && !e->entities[variable].form) {
        e->entities[variable].form = footprint.has_row_major ? LVALUE_PARTS : LVALUE_WHOLE;
        return web_stored_type(e, variable);
    }
    e->entities[variable].form = is_storage ? LVALUE_WORDS : LVALUE_ROWS;
    if (is_storage)
        return emit_has(e, variable, MARK_ATOMIC) ? "array<atomic<u32>>" : "array<u32>";
    return emit_format(e, "array<vec4u, %u>", emit_row_count(e, block));
}

static void declare_web_buffer(Emitter *e, Id variable, const char *name)
{
    bool is_storage = emit_is_storage_buffer(e, variable);
    bool is_pushed = ssa_storage(e->module, variable) == SpvStorageClassPushConstant;
    bool is_writable =
        emit_has(e, variable, MARK_WRITTEN) ||
        (e->stage != SPRY_STAGE_VERTEX && !ssa_variable_has(&e->annotations, variable, SpvDecorationNonWritable));
    if (e->stage == SPRY_STAGE_VERTEX && is_writable)
        emit_refuse(e, "a vertex shader that writes to a buffer");
    const char *space = is_writable ? "storage, read_write" : "storage, read";
    spry_emitted_kind kind = is_storage ? SPRY_EMITTED_STORAGE_BUFFER : SPRY_EMITTED_UNIFORM_BUFFER;
    const char *declaration = emit_format(e, "var<%s> %s: %s", is_storage ? space : "uniform", name,
                                          buffer_type_name(e, variable, is_storage));
    add_web_resource(e, is_pushed ? SPRY_EMITTED_PUSH_CONSTANTS : kind, name, variable, is_pushed, declaration);
    LAST(e->resources).is_writable &= is_writable;
}

/* Textures */

static const char *web_texel_format(Emitter *e, SpvImageFormat format)
{
    static const char *const formats[] = {
        [SpvImageFormatRgba32f] = "rgba32float",
        [SpvImageFormatRgba16f] = "rgba16float",
        [SpvImageFormatR32f] = "r32float",
        [SpvImageFormatRgba8] = "rgba8unorm",
        [SpvImageFormatRgba8Snorm] = "rgba8snorm",
        [SpvImageFormatRg32f] = "rg32float",
        [SpvImageFormatRg16f] = "rg16float",
        [SpvImageFormatR11fG11fB10f] = "rg11b10ufloat",
        [SpvImageFormatR16f] = "r16float",
        [SpvImageFormatRgba16] = "rgba16unorm",
        [SpvImageFormatRgb10A2] = "rgb10a2unorm",
        [SpvImageFormatRg16] = "rg16unorm",
        [SpvImageFormatRg8] = "rg8unorm",
        [SpvImageFormatR16] = "r16unorm",
        [SpvImageFormatR8] = "r8unorm",
        [SpvImageFormatRgba16Snorm] = "rgba16snorm",
        [SpvImageFormatRg16Snorm] = "rg16snorm",
        [SpvImageFormatRg8Snorm] = "rg8snorm",
        [SpvImageFormatR16Snorm] = "r16snorm",
        [SpvImageFormatR8Snorm] = "r8snorm",
        [SpvImageFormatRgba32i] = "rgba32sint",
        [SpvImageFormatRgba16i] = "rgba16sint",
        [SpvImageFormatRgba8i] = "rgba8sint",
        [SpvImageFormatR32i] = "r32sint",
        [SpvImageFormatRg32i] = "rg32sint",
        [SpvImageFormatRg16i] = "rg16sint",
        [SpvImageFormatRg8i] = "rg8sint",
        [SpvImageFormatR16i] = "r16sint",
        [SpvImageFormatR8i] = "r8sint",
        [SpvImageFormatRgba32ui] = "rgba32uint",
        [SpvImageFormatRgba16ui] = "rgba16uint",
        [SpvImageFormatRgba8ui] = "rgba8uint",
        [SpvImageFormatR32ui] = "r32uint",
        [SpvImageFormatRgb10a2ui] = "rgb10a2uint",
        [SpvImageFormatRg32ui] = "rg32uint",
        [SpvImageFormatRg16ui] = "rg16uint",
        [SpvImageFormatRg8ui] = "rg8uint",
        [SpvImageFormatR16ui] = "r16uint",
        [SpvImageFormatR8ui] = "r8uint",
    };
    if (format >= COUNT_OF(formats) || !formats[format])
        emit_refuse(e, format ? "this image format" : "a storage image that has no format");
    return formats[format];
}

static const char *web_dimension_name(Emitter *e, const uint32_t *image)
{
    bool is_array = image[IMAGE_ARRAYED];
    if (image[IMAGE_MULTISAMPLED] && (is_array || image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE) &&
        image[IMAGE_DIM] != SpvDimSubpassData)
        emit_refuse(e, "multisampled arrays and storage images");
    switch (image[IMAGE_DIM]) {
    case SpvDim1D:
        if (is_array)
            emit_refuse(e, "arrays of one-dimensional textures");
        return "1d";
    case SpvDim2D: return is_array ? "2d_array" : "2d";
    case SpvDimSubpassData: return "2d";
    case SpvDim3D: return "3d";
    case SpvDimCube:
        if (image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE)
            emit_refuse(e, "cube maps as storage images");
        return is_array ? "cube_array" : "cube";
    default: emit_refuse(e, image[IMAGE_DIM] == SpvDimBuffer ? "texel buffers" : "this kind of image");
    }
}

bool web_is_depth_texture(const Emitter *e, Id variable)
{
    const uint32_t *image = emit_image_type(e, ssa_pointee(e->module, variable));
    return emit_has(e, variable, MARK_COMPARES) ||
           (image[IMAGE_DEPTH] == 1 && image[IMAGE_SAMPLED] == IMAGE_IS_SAMPLED);
}

static void declare_web_texture(Emitter *e, Id variable, const char *name)
{
    const uint32_t *image = emit_image_type(e, ssa_pointee(e->module, variable));
    const char *dimension = web_dimension_name(e, image), *samples = image[IMAGE_MULTISAMPLED] ? "multisampled_" : "",
               *type;
    bool is_storage = image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && image[IMAGE_DIM] != SpvDimSubpassData;
    if (is_storage) {
        bool is_written = emit_has(e, variable, MARK_WRITTEN) || !emit_has(e, variable, MARK_READ);
        const char *access = emit_has(e, variable, MARK_READ) ? "read_write" : "write";
        if (!is_written || emit_decoration(e, variable, SpvDecorationNonWritable))
            access = "read";
        type =
            emit_format(e, "texture_storage_%s<%s, %s>", dimension, web_texel_format(e, image[IMAGE_FORMAT]), access);
    } else if (web_is_depth_texture(e, variable)) {
        if (image[IMAGE_DIM] != SpvDim2D && image[IMAGE_DIM] != SpvDimCube)
            emit_refuse(e, "a depth texture of these dimensions");
        type = emit_format(e, "texture_depth_%s%s", samples, dimension);
    } else {
        type = emit_format(e, "texture_%s%s<%s>", samples, dimension, emit_type(e, image[IMAGE_COMPONENT]));
    }
    add_web_resource(e, is_storage ? SPRY_EMITTED_STORAGE_IMAGE : SPRY_EMITTED_TEXTURE, name, variable, false,
                     emit_format(e, "var %s: %s", name, type));
    LAST(e->resources).is_writable = strstr(type, "write>");
}

void web_declare_resource(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    if (emit_is_array(e, type))
        emit_refuse(e, "arrays of resources");
    bool is_buffer = ssa_storage(e->module, variable) != SpvStorageClassUniformConstant;
    const char *block = is_buffer ? ssa_name(&e->annotations, type) : "";
    if (*block && !*ssa_name(&e->annotations, variable))
        e->entities[variable].phrase.text = emit_global_name(e, block, "block");
    bool is_pushed = ssa_storage(e->module, variable) == SpvStorageClassPushConstant;
    const char *name = emit_name_global(e, variable, is_pushed ? "constants" : emit_name_by_binding(e, variable));
    if (is_buffer)
        declare_web_buffer(e, variable, name);
    else if (emit_op(e, type) == SpvOpTypeImage || emit_op(e, type) == SpvOpTypeSampledImage)
        declare_web_texture(e, variable, name);
    else if (emit_op(e, type) != SpvOpTypeSampler)
        emit_refuse(e, emit_op(e, type) == SpvOpTypeAccelerationStructureKHR ? "ray queries"
                                                                             : "a uniform outside a block");
}

/* Samplers are declared as they are used, since one that compares is of another type. */
const char *web_sampler(Emitter *e, const Handles *handles, bool compares)
{
    Id variable = handles->sampler.root ? handles->sampler.root : handles->image.root;
    uint64_t key = (uint64_t)variable << 1 | compares;
    const char *name = map_get(&web_state(e)->samplers, key).pointer;
    if (name)
        return name;
    name = e->entities[variable].phrase.text;
    bool is_added = !handles->sampler.root || emit_has(e, variable, MARK_DECLARED);
    if (is_added)
        name = emit_global_name(e, emit_format(e, "%s_sampler", name), "");
    emit_mark(e, variable, MARK_DECLARED);
    add_web_resource(e, SPRY_EMITTED_SAMPLER, name, variable, is_added,
                     emit_format(e, "var %s: sampler%s", name, compares ? "_comparison" : ""));
    map_at(e->cx, &web_state(e)->samplers, key)->pointer = (void *)name;
    return name;
}

/* First the caller's choices, then the input's bindings, and then the next that is free. */
void web_write_resources(Emitter *e, Text *out)
{
    const WebWriter *web = web_state(e);
    bool *is_placed = NEW_ARRAY(e->cx, bool, e->resources.count);
    FOR_EACH (const WebResource, each, web->resources) {
        spry_emitted_resource *resource = &e->resources.items[each->index];
        is_placed[each->index] = emit_apply_chosen_place(e, resource);
        if (is_placed[each->index] && !emit_take_bindings(e, resource->group, resource->binding, 1))
            fatal_at(e->cx, NO_LOC, E_OPTIONS, "the place chosen for '%s' is also another resource's", resource->name);
    }
    FOR_EACH (const WebResource, each, web->resources) {
        const spry_emitted_resource *resource = &e->resources.items[each->index];
        if (!is_placed[each->index] && !each->is_added)
            is_placed[each->index] = emit_take_bindings(e, resource->group, resource->binding, 1);
    }
    FOR_EACH (const WebResource, each, web->resources) {
        spry_emitted_resource *resource = &e->resources.items[each->index];
        if (!is_placed[each->index]) {
            resource->binding +=
                resource->kind == SPRY_EMITTED_PUSH_CONSTANTS ? PUSH_CONSTANT_BINDING : SPLIT_SAMPLER_OFFSET;
            while (!emit_take_bindings(e, resource->group, resource->binding, 1))
                resource->binding++;
        }
        ADD_TEXT(e, out, "@group(%u) @binding(%u) %s;\n", resource->group, resource->binding, each->declaration);
    }
}
