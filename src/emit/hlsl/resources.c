/* Declares textures, images and samplers, and passes them to functions. */
#include "emit/hlsl/writer.h"

enum { LONGEST_BOUNDED_RANGE = 4096 };

static uint32_t register_count(Emitter *e, Id variable)
{
    uint64_t count = 1;
    for (Id type = ssa_pointee(e->module, variable); emit_is_array(e, type); type = emit_operand(e, type, 0)) {
        bool is_unbounded = emit_op(e, type) == SpvOpTypeRuntimeArray;
        count = is_unbounded ? 0 : count * (uint32_t)emit_constant_bits(e, emit_operand(e, type, 1));
        if (!count || count > LONGEST_BOUNDED_RANGE) {
            d3d_need(e, 51, "so long an array of resources");
            return 0;
        }
    }
    return (uint32_t)count;
}

spry_emitted_resource *d3d_add_resource(Emitter *e, spry_emitted_kind kind, const char *name, Id variable,
                                        const char *head, const char *tail)
{
    D3dResource resource = {
        .index = emit_report_resource(e, kind, name, variable, NO_ID),
        .count = register_count(e, variable),
        .head = head,
        .tail = tail,
    };
    PUSH(e->cx, d3d_state(e)->resources, resource);
    return &e->resources.items[resource.index];
}

const char *d3d_writable_prefix(Emitter *e, Id variable)
{
    bool is_ordered = emit_mode(e, SpvExecutionModePixelInterlockOrderedEXT) ||
                      emit_mode(e, SpvExecutionModePixelInterlockUnorderedEXT);
    bool is_coherent = emit_is_coherent(e, variable) || emit_any_member_has(e, variable, SpvDecorationVolatile);
    if (is_ordered)
        return "RasterizerOrdered";
    return is_coherent ? "globallycoherent RW" : "RW";
}

/* Textures and images */

static const char *d3d_dimension_name(Emitter *e, const uint32_t *image)
{
    bool is_storage = image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE;
    switch (image[IMAGE_DIM]) {
    case SpvDim1D: return image[IMAGE_ARRAYED] ? "Texture1DArray" : "Texture1D";
    case SpvDim2D:
    case SpvDimSubpassData:
        if (image[IMAGE_MULTISAMPLED])
            return image[IMAGE_ARRAYED] ? "Texture2DMSArray" : "Texture2DMS";
        return image[IMAGE_ARRAYED] ? "Texture2DArray" : "Texture2D";
    case SpvDim3D: return "Texture3D";
    case SpvDimCube:
        if (is_storage) /* its faces are its layers */
            return "Texture2DArray";
        return image[IMAGE_ARRAYED] ? "TextureCubeArray" : "TextureCube";
    case SpvDimBuffer: return "Buffer";
    default: emit_refuse(e, "this kind of image");
    }
}

const char *d3d_texture_type(Emitter *e, const uint32_t *image, const char *prefix, const char *texel)
{
    return emit_format(e, "%s%s<%s>", prefix, d3d_dimension_name(e, image), texel);
}

static bool is_storage_image(const uint32_t *image)
{
    return image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && image[IMAGE_DIM] != SpvDimSubpassData;
}

bool d3d_is_writable_image(const Emitter *e, const uint32_t *image, Id root)
{
    return is_storage_image(image) && (!e->options->reads_images_as_textures || emit_is_writable(e, root));
}

/* Every device can load a scalar of 32 bits, and atomics need one. */
uint32_t d3d_texel_rows(const Emitter *e, const uint32_t *image, Id root)
{
    SpvImageFormat format = image[IMAGE_FORMAT];
    bool is_scalar = format == SpvImageFormatR32f || format == SpvImageFormatR32i || format == SpvImageFormatR32ui ||
                     emit_numeric(e, image[IMAGE_COMPONENT]).width == 64 || emit_has(e, root, MARK_ATOMIC);
    return is_scalar && d3d_is_writable_image(e, image, root) ? 1 : 4;
}

static const char *normalization_of(SpvImageFormat format)
{
    const char *name = emit_enumerant(SPV_OPERAND_IMAGE_FORMAT, format);
    if (strstr(name, "Snorm"))
        return "snorm ";
    return is_digit(name[strlen(name) - 1]) ? "unorm " : "";
}

static void declare_d3d_image(Emitter *e, Id variable, Id type, const char *name)
{
    const uint32_t *image = emit_image_type(e, type);
    const char *type_name;
    bool is_writable = d3d_is_writable_image(e, image, variable);
    Numeric texel = emit_numeric(e, image[IMAGE_COMPONENT]);
    if (texel.width == 64)
        d3d_need(e, is_writable ? 66 : UINT32_MAX, "texels of 64 bits");
    if (is_writable) {
        d3d_need(e, image[IMAGE_MULTISAMPLED] ? 67 : 50, "multisampled storage images");
        texel.rows = (uint8_t)d3d_texel_rows(e, image, variable);
        const char *element = emit_format(e, "%s%s", normalization_of(image[IMAGE_FORMAT]), d3d_numeric_name(e, texel));
        type_name = d3d_texture_type(e, image, d3d_writable_prefix(e, variable), element);
    } else {
        type_name = emit_type(e, type);
    }
    const char *head =
        emit_format(e, "%s %s%s", type_name, name, emit_array_sizes(e, ssa_pointee(e->module, variable)));
    spry_emitted_kind kind = is_storage_image(image) ? SPRY_EMITTED_STORAGE_IMAGE : SPRY_EMITTED_TEXTURE;
    d3d_add_resource(e, kind, name, variable, head, ";\n")->is_writable = is_writable;
}

void d3d_declare_resource(Emitter *e, Id variable)
{
    if (emit_is_storage_buffer(e, variable)) {
        d3d_declare_byte_buffer(e, variable);
        return;
    }
    if (ssa_storage(e->module, variable) != SpvStorageClassUniformConstant) {
        d3d_declare_constant_buffer(e, variable);
        return;
    }
    Id whole = ssa_pointee(e->module, variable), type = ssa_without_arrays(e->module, whole);
    const char *name = emit_name_global(e, variable, emit_name_by_binding(e, variable));
    if (emit_op(e, type) == SpvOpTypeImage || emit_op(e, type) == SpvOpTypeSampledImage)
        declare_d3d_image(e, variable, type, name);
    else if (emit_op(e, type) == SpvOpTypeAccelerationStructureKHR)
        d3d_add_resource(e, SPRY_EMITTED_ACCELERATION_STRUCTURE, name, variable, d3d_declarator(e, whole, name), ";\n");
    else if (emit_op(e, type) != SpvOpTypeSampler)
        emit_refuse(e, "a uniform outside a block");
}

/* Samplers are declared as they are used, since one that compares is of another type. */

static const char *sampler_type(bool compares)
{
    return compares ? "SamplerComparisonState" : "SamplerState";
}

/* The first of a separate sampler has its name. */
static const char *name_d3d_sampler(Emitter *e, Id root, bool is_combined, bool compares)
{
    const char *name = e->entities[root].phrase.text;
    if (is_combined || emit_has(e, root, MARK_DECLARED)) {
        name = emit_format(e, "%s_sampler", name);
        name = emit_op(e, root) == SpvOpVariable ? emit_global_name(e, name, "") : emit_local_name(e, name);
    }
    emit_mark(e, root, MARK_DECLARED);
    map_at(e->cx, &d3d_state(e)->samplers, (uint64_t)root << 1 | compares)->pointer = (void *)name;
    return name;
}

const char *d3d_sampler(Emitter *e, const Handles *handles, bool compares)
{
    const Lvalue *place = handles->sampler.root ? &handles->sampler : &handles->image;
    const char *name = map_get(&d3d_state(e)->samplers, (uint64_t)place->root << 1 | compares).pointer;
    if (!name) {
        name = name_d3d_sampler(e, place->root, emit_op(e, place->type) != SpvOpTypeSampler, compares);
        const char *sizes = emit_array_sizes(e, ssa_pointee(e->module, place->root));
        d3d_add_resource(e, SPRY_EMITTED_SAMPLER, name, place->root,
                         emit_format(e, "%s %s%s", sampler_type(compares), name, sizes), ";\n");
    }
    const char *subscripts = place->text + strlen(e->entities[place->root].phrase.text);
    return emit_format(e, "%s%s", name, subscripts);
}

static bool samples_so(const Emitter *e, Id parameter, Id type, bool compares)
{
    return emit_op(e, type) != SpvOpTypeImage && emit_has(e, parameter, compares ? MARK_COMPARES : MARK_FILTERS);
}

const char *d3d_handle_parameter(Emitter *e, Id parameter, Id type)
{
    bool is_sampler = emit_op(e, type) == SpvOpTypeSampler;
    Phrases parts = {0};
    if (!is_sampler)
        PUSH(e->cx, parts, (Phrase){d3d_declarator(e, type, e->entities[parameter].phrase.text)});
    for (uint32_t compares = 0; compares < 2; compares++)
        if (samples_so(e, parameter, type, compares))
            PUSH(e->cx, parts,
                 ATOM(e, "%s %s", sampler_type(compares), name_d3d_sampler(e, parameter, !is_sampler, compares)));
    return emit_list(e, parts);
}

Phrase d3d_argument(Emitter *e, Id value, Id parameter)
{
    Handles handles = emit_handles(e, value);
    Id type = emit_type_of(e, parameter);
    if (emit_op(e, type) == SpvOpTypePointer)
        type = emit_operand(e, type, 1);
    Phrases parts = {0};
    if (emit_op(e, type) != SpvOpTypeSampler)
        PUSH(e->cx, parts, (Phrase){handles.image.text});
    for (uint32_t compares = 0; compares < 2; compares++)
        if (samples_so(e, parameter, type, compares))
            PUSH(e->cx, parts, (Phrase){d3d_sampler(e, &handles, compares)});
    return (Phrase){emit_list(e, parts)};
}
