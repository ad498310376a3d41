/* Declares buffers, textures and images, and gives them their bindings. */
#include "emit/glsl/writer.h"

/* OpenGL has no sets, so each gets a run of bindings. A higher number than a driver must have is not handed out. */
enum { BINDINGS_FOR_A_SET = 8, PORTABLE_BINDINGS = 24, PORTABLE_IMAGE_UNITS = 8, MOST_BINDINGS_FOR_ONE = 4096 };

static const char *const gl_packing_names[] = {"std140", "std430", "scalar"};

static uint32_t gl_binding_count(Emitter *e, Id variable)
{
    uint64_t count = 1;
    for (Id type = ssa_pointee(e->module, variable); emit_is_array(e, type); type = emit_operand(e, type, 0)) {
        if (emit_op(e, type) == SpvOpTypeRuntimeArray)
            gl_need(e, GL_NEEDS_DESCRIPTOR_INDEXING);
        else
            count =
                MIN(count * MAX(emit_constant_bits(e, emit_operand(e, type, 1)), 1), (uint64_t)MOST_BINDINGS_FOR_ONE);
    }
    return (uint32_t)count;
}

static void add_gl_resource(Emitter *e, uint32_t index, Id variable, const char *layout, const char *declaration)
{
    GlResource resource = {index, gl_binding_count(e, variable), layout, declaration};
    PUSH(e->cx, gl_state(e)->resources, resource);
}

/* Buffers */

static const char *memory_qualifiers(Emitter *e, Id variable)
{
    const Annotations *annotations = &e->annotations;
    Id block = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    bool is_coherent = emit_is_coherent(e, variable),
         is_volatile = emit_any_member_has(e, variable, SpvDecorationVolatile);
    bool is_read_only = ssa_variable_has(annotations, variable, SpvDecorationNonWritable);
    bool is_write_only = ssa_variable_has(annotations, variable, SpvDecorationNonReadable);
    if (emit_op(e, block) == SpvOpTypeImage && !e->target->is_vulkan) {
        is_read_only = !emit_has(e, variable, MARK_WRITTEN);
        is_write_only = !is_read_only && !emit_has(e, variable, MARK_READ);
    }
    return emit_format(e, "%s%s%s%s", is_coherent ? "coherent " : "", is_volatile ? "volatile " : "",
                       is_read_only && !emit_has(e, variable, MARK_WRITTEN) ? "readonly " : "",
                       is_write_only && !emit_has(e, variable, MARK_READ) ? "writeonly " : "");
}

/* `is_uniform` if it has to be std140, short of an extension. */
static bool choose_packing(Emitter *e, Id block, bool is_uniform, Packing *packing)
{
    const Packing order[] = {is_uniform ? PACKING_STD140 : PACKING_STD430, is_uniform ? PACKING_STD430 : PACKING_STD140,
                             PACKING_SCALAR};
    for (uint32_t i = 0; i < COUNT_OF(order); i++) {
        bool is_extended = order[i] == PACKING_SCALAR || (is_uniform && order[i] == PACKING_STD430);
        if ((is_extended && !e->target->is_vulkan) || !emit_block_footprint(e, block, order[i]).fits)
            continue;
        gl_need(e, is_extended ? GL_NEEDS_SCALAR_LAYOUT : GL_NOTHING);
        *packing = order[i];
        return true;
    }
    return false;
}

static void write_padding(Emitter *e, uint32_t from, uint32_t to, Text *out)
{
    while (from + 4 <= to) {
        uint32_t rows = from % 16 == 0 && to - from >= 16 ? (to - from) / 16 : 0;
        const char *name = emit_global_name(e, emit_format(e, "padding%u", from), "");
        if (rows)
            ADD_TEXT(e, out, "    vec4 %s[%u];\n", name, rows);
        else
            ADD_TEXT(e, out, "    float %s;\n", name);
        from += rows ? rows * 16 : 4;
    }
}

static const char *block_members(Emitter *e, Id block, Packing packing, bool are_global)
{
    const char **names = emit_name_members(e, block, are_global);
    Text out = {.cx = e->cx};
    uint32_t end = 0;
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        Footprint member = emit_member_footprint(e, block, i, packing);
        uint32_t offset = emit_member_offset(e, block, i);
        const char *layout = member.has_row_major ? "layout(row_major) " : "";
        if (offset != align_up(end, member.alignment) && gl_is_at_least(e, 440, 0))
            layout = emit_format(e, "layout(offset = %u%s) ", offset, member.has_row_major ? ", row_major" : "");
        else if (offset != align_up(end, member.alignment))
            write_padding(e, end, offset, &out);
        ADD_TEXT(e, &out, "    %s%s;\n", layout, gl_declarator(e, emit_operand(e, block, i), names[i]));
        end = offset + member.size;
    }
    return text_string(&out);
}

static const char *members_as_words(Emitter *e, Id variable, Id block, bool is_storage)
{
    e->entities[variable].form = is_storage ? LVALUE_WORDS : LVALUE_ROWS;
    if (is_storage)
        return "    uint words[];\n";
    return emit_format(e, "    uvec4 words[%u];\n", emit_row_count(e, block));
}

/* OpenGL links blocks of one name only if they are the same, and each stage has its own part of the push constants. */
static const char *gl_block_name(Emitter *e, Id variable, Id block)
{
    const char *wanted = ssa_name(&e->annotations, block);
    if (ssa_storage(e->module, variable) != SpvStorageClassPushConstant)
        return emit_global_name(e, wanted, emit_name_by_binding(e, variable));
    if (!e->target->is_vulkan)
        wanted = emit_format(e, "PushConstants_%s", spry_stage_extension(e->stage));
    return emit_global_name(e, wanted, "PushConstants");
}

static void declare_gl_buffer(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable), block = ssa_without_arrays(e->module, type);
    SpvStorageClass storage = ssa_storage(e->module, variable);
    bool is_record = storage == SpvStorageClassShaderRecordBufferKHR,
         is_pushed = storage == SpvStorageClassPushConstant;
    bool is_storage = is_record || emit_is_storage_buffer(e, variable);
    spry_emitted_kind kind = is_storage ? SPRY_EMITTED_STORAGE_BUFFER : SPRY_EMITTED_UNIFORM_BUFFER;
    kind = is_pushed ? SPRY_EMITTED_PUSH_CONSTANTS : kind;
    if (gl_is_essl100(e) && !is_storage) {
        const char *name = emit_name_global(e, variable, "uniforms");
        const char *declaration = emit_format(e, "uniform %s;\n", gl_declarator(e, type, name));
        add_gl_resource(e, emit_report_resource(e, kind, name, variable, NO_ID), variable, "", declaration);
        return;
    }
    gl_need(e, is_storage ? GL_NEEDS_STORAGE_BUFFERS : GL_NOTHING);

    Packing packing = is_storage ? PACKING_STD430 : PACKING_STD140;
    bool fits = choose_packing(e, block, !is_storage && !(is_pushed && e->target->is_vulkan), &packing);
    bool is_anonymous = fits && (!is_pushed || e->target->is_vulkan) && type == block &&
                        !*ssa_name(&e->annotations, variable) && !e->entities[block].members;
    const char *name = gl_block_name(e, variable, block);
    const char *instance = is_anonymous ? "" : emit_name_global(e, variable, is_pushed ? "constants" : "data");
    e->entities[variable].phrase.text = instance;
    const char *members =
        fits ? block_members(e, block, packing, is_anonymous) : members_as_words(e, variable, block, is_storage);
    const char *declaration = emit_format(
        e, "%s%s %s {\n%s}%s%s%s;\n\n", is_storage && !is_record ? memory_qualifiers(e, variable) : "",
        is_storage ? "buffer" : "uniform", name, members, *instance ? " " : "", instance, gl_array_sizes(e, type));
    if (is_record)
        ADD_TEXT(e, &gl_state(e)->globals, "layout(shaderRecordEXT, %s) %s", gl_packing_names[packing], declaration);
    else
        add_gl_resource(e, emit_report_resource(e, kind, name, variable, NO_ID), variable, gl_packing_names[packing],
                        declaration);
}

void gl_define_addresses(Emitter *e)
{
    for (uint32_t i = 0; i < gl_state(e)->addresses.count; i++) {
        Id address = gl_state(e)->addresses.items[i], block = emit_operand(e, address, 1);
        Packing packing;
        if (!choose_packing(e, block, false, &packing))
            emit_refuse(e, "an address of data with this layout");
        const char *members = emit_op(e, block) == SpvOpTypeStruct
                                  ? block_members(e, block, packing, false)
                                  : emit_format(e, "    %s;\n", gl_declarator(e, block, "value"));
        ADD_TEXT(e, &e->definitions, "layout(buffer_reference, buffer_reference_align = %u, %s) buffer %s {\n%s};\n\n",
                 emit_block_footprint(e, block, PACKING_SCALAR).alignment, gl_packing_names[packing],
                 emit_type(e, address), members);
    }
}

/* Images */

static const char *gl_image_format(Emitter *e, Id variable, SpvImageFormat format)
{
    if (format == SpvImageFormatUnknown) {
        if (e->target->is_es || emit_has(e, variable, MARK_ATOMIC))
            emit_refuse(e, "this storage image, which has no format,");
        bool is_write_only = strstr(memory_qualifiers(e, variable), "writeonly");
        gl_need(e, is_write_only ? GL_NOTHING : GL_NEEDS_UNFORMATTED_READS);
        return "";
    }
    if (format == SpvImageFormatR11fG11fB10f || format == SpvImageFormatRgb10A2 || format == SpvImageFormatRgb10a2ui) {
        gl_need(e, GL_NEEDS_IMAGE_FORMATS);
        if (format == SpvImageFormatR11fG11fB10f)
            return "r11f_g11f_b10f";
        return format == SpvImageFormatRgb10A2 ? "rgb10_a2" : "rgb10_a2ui";
    }
    Text name = {.cx = e->cx};
    for (const char *at = emit_enumerant(SPV_OPERAND_IMAGE_FORMAT, format); *at; at++) {
        text_add(&name, *at == 'S' ? "_" : "");
        text_add_char(&name, lower_case(*at));
    }
    const char *text = text_string(&name);
    bool has_one_word = starts_with(text, "r32");
    if (!has_one_word && (!starts_with(text, "rgba") || emit_is_listed(" rgba16 rgba16_snorm ", text)))
        gl_need(e, GL_NEEDS_IMAGE_FORMATS);
    if (e->target->is_es && !has_one_word && emit_has(e, variable, MARK_READ) && emit_has(e, variable, MARK_WRITTEN))
        emit_refuse(e, emit_format(e, "an image of the format %s that is both read and written", text));
    return text;
}

static void declare_gl_handle(Emitter *e, Id variable, spry_emitted_kind kind, const char *layout, const char *type)
{
    const char *name = e->entities[variable].phrase.text;
    const char *sizes = gl_array_sizes(e, ssa_pointee(e->module, variable));
    const char *declaration = emit_format(e, "uniform %s %s%s;\n", type, name, sizes);
    add_gl_resource(e, emit_report_resource(e, kind, name, variable, NO_ID), variable, layout, declaration);
}

static void declare_gl_image(Emitter *e, Id variable, Id type)
{
    const uint32_t *image = emit_image_type(e, type);
    if (image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && image[IMAGE_DIM] != SpvDimSubpassData) {
        gl_need(e, GL_NEEDS_IMAGES);
        gl_need(e, image[IMAGE_MULTISAMPLED] ? GL_NEEDS_MULTISAMPLED_IMAGES : GL_NOTHING);
        const char *name =
            emit_format(e, "%s%s", memory_qualifiers(e, variable), gl_image_type_name(e, image, "image", false));
        declare_gl_handle(e, variable, SPRY_EMITTED_STORAGE_IMAGE, gl_image_format(e, variable, image[IMAGE_FORMAT]),
                          name);
    } else if (e->target->is_vulkan) {
        const uint32_t *index = emit_decoration(e, variable, SpvDecorationInputAttachmentIndex);
        const char *layout = image[IMAGE_DIM] == SpvDimSubpassData
                                 ? emit_format(e, "input_attachment_index = %u", index ? *index : 0)
                                 : "";
        declare_gl_handle(e, variable, SPRY_EMITTED_TEXTURE, layout, emit_type(e, type));
    }
}

void gl_declare_resource(Emitter *e, Id variable)
{
    if (ssa_storage(e->module, variable) != SpvStorageClassUniformConstant) {
        declare_gl_buffer(e, variable);
        return;
    }
    Id type = ssa_without_arrays(e->module, ssa_pointee(e->module, variable));
    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    const char *name = emit_name_global(e, variable, emit_name_by_binding(e, variable));
    switch (emit_op(e, type)) {
    case SpvOpTypeSampledImage: break; /* see gl_sampler */
    case SpvOpTypeImage: declare_gl_image(e, variable, type); break;
    case SpvOpTypeSampler:
        if (e->target->is_vulkan)
            declare_gl_handle(e, variable, SPRY_EMITTED_SAMPLER, "",
                              emit_has(e, variable, MARK_COMPARES) ? "samplerShadow" : "sampler");
        break;
    case SpvOpTypeAccelerationStructureKHR:
        declare_gl_handle(e, variable, SPRY_EMITTED_ACCELERATION_STRUCTURE, "", emit_type(e, type));
        break;
    default:
        if (e->target->is_vulkan || emit_count(e, variable) > 1)
            emit_refuse(e, "this uniform, which is outside a block,");
        if (location && gl_is_at_least(e, 430, 310))
            ADD_TEXT(e, &gl_state(e)->globals, "layout(location = %u) ", *location);
        ADD_TEXT(e, &gl_state(e)->globals, "uniform %s;\n", gl_declarator(e, ssa_pointee(e->module, variable), name));
    }
}

/* Combined samplers are declared as they are used: one for each sampler of a texture, with and without comparison. */

static const char *declare_combined(Emitter *e, const Handles *handles, bool compares)
{
    Id texture = handles->image.root, sampler = handles->sampler.root;
    const char *name = e->entities[texture].phrase.text;
    if (emit_has(e, texture, MARK_DECLARED))
        name =
            emit_global_name(e, emit_format(e, "%s_%s", name, sampler ? handles->sampler.text : "other"), "combined");
    emit_mark(e, texture, MARK_DECLARED);
    Id type = ssa_pointee(e->module, texture);
    const char *type_name = gl_image_type_name(e, emit_image_type(e, type), "sampler", compares);
    if (gl_is_relaxed(e, texture))
        type_name = emit_format(e, "mediump %s", type_name + (e->target->is_es ? strlen("highp ") : 0));
    const char *declaration = emit_format(e, "uniform %s %s%s;\n", type_name, name, gl_array_sizes(e, type));
    uint32_t index = emit_report_resource(e, SPRY_EMITTED_COMBINED_SAMPLER, name, texture, sampler);
    add_gl_resource(e, index, texture, "", declaration);
    return name;
}

/* With the subscripts that the texture has. */
static const char *combined_element(const Emitter *e, const Handles *handles, const char *name)
{
    return emit_format(e, "%s%s", name, handles->image.text + strlen(e->entities[handles->image.root].phrase.text));
}

static const char *separate_sampler(Emitter *e, const Handles *handles, bool compares)
{
    if (!handles->sampler.root) {
        bool is_attachment = emit_image_type(e, handles->image.type)[IMAGE_DIM] == SpvDimSubpassData;
        gl_need(e, is_attachment ? GL_NOTHING : GL_NEEDS_SAMPLERLESS);
        return handles->image.text;
    }
    const char *type = gl_image_type_name(e, emit_image_type(e, handles->image.type), "sampler", compares);
    const char *text = emit_format(e, "%s(%s, %s)", type, handles->image.text, handles->sampler.text);
    return strstr(text, "nonuniformEXT(") ? emit_format(e, "nonuniformEXT(%s)", text) : text;
}

const char *gl_sampler(Emitter *e, const Handles *handles, bool compares)
{
    Id texture = handles->image.root;
    if (e->target->is_vulkan && emit_op(e, ssa_without_arrays(e->module, handles->image.type)) == SpvOpTypeImage)
        return separate_sampler(e, handles, compares);
    if (emit_op(e, texture) != SpvOpVariable)
        return handles->image.text;

    const char *sampler = handles->sampler.root ? handles->sampler.text : "", *subscript = strchr(sampler, '[');
    if (subscript && subscript[strspn(subscript, "[]0123456789")])
        emit_refuse(e, "choosing a sampler, apart from its texture, at run time");
    Map *samplers = &gl_state(e)->samplers;
    uint64_t key = (uintptr_t)name_of(e->cx, emit_format(e, "%u %u %s", texture, compares, sampler));
    if (!map_get(samplers, key).pointer) {
        const char *name = declare_combined(e, handles, compares);
        map_at(e->cx, samplers, key)->pointer = (void *)name;
    }
    return combined_element(e, handles, map_get(samplers, key).pointer);
}

const char *gl_any_sampler(Emitter *e, const Handles *handles)
{
    bool is_separate = e->target->is_vulkan && emit_op(e, handles->image.type) == SpvOpTypeImage;
    if (!is_separate && emit_has(e, handles->image.root, MARK_DECLARED))
        return handles->image.text;
    return gl_sampler(e, handles, emit_has(e, handles->image.root, MARK_COMPARES));
}

/* Places */

/* Each of these has bindings of its own. */
static spry_emitted_kind gl_binding_class(const spry_emitted_resource *resource)
{
    return resource->kind == SPRY_EMITTED_PUSH_CONSTANTS ? SPRY_EMITTED_UNIFORM_BUFFER : resource->kind;
}

static bool take_usual_binding(Emitter *e, spry_emitted_resource *resource, uint32_t count)
{
    uint64_t binding = (uint64_t)resource->origin.set * BINDINGS_FOR_A_SET + resource->origin.binding;
    if (resource->kind == SPRY_EMITTED_PUSH_CONSTANTS)
        binding = PORTABLE_BINDINGS - 1;
    resource->binding = (uint32_t)binding;
    uint32_t limit = resource->kind == SPRY_EMITTED_STORAGE_IMAGE ? PORTABLE_IMAGE_UNITS : PORTABLE_BINDINGS;
    return binding + count <= limit && emit_take_bindings(e, gl_binding_class(resource), resource->binding, count);
}

/* First the caller's choices, then the usual bindings, and then whatever is free. */
static void flatten_bindings(Emitter *e)
{
    const GlWriter *gl = gl_state(e);
    bool *is_placed = NEW_ARRAY(e->cx, bool, e->resources.count);
    uint32_t next_free[SPRY_EMITTED_ACCELERATION_STRUCTURE + 1] = {0};
    FOR_EACH (const GlResource, each, gl->resources) {
        spry_emitted_resource *resource = &e->resources.items[each->index];
        is_placed[each->index] = emit_apply_chosen_place(e, resource);
        if (is_placed[each->index] && (resource->group || resource->binding > INT32_MAX))
            fatal_at(e->cx, NO_LOC, E_OPTIONS, "OpenGL has no such place as the one chosen for '%s'", resource->name);
        if (is_placed[each->index])
            emit_take_bindings(e, gl_binding_class(resource), resource->binding, each->binding_count);
        resource->group = 0;
    }
    FOR_EACH (const GlResource, each, gl->resources)
        if (!is_placed[each->index])
            is_placed[each->index] = take_usual_binding(e, &e->resources.items[each->index], each->binding_count);
    FOR_EACH (const GlResource, each, gl->resources) {
        spry_emitted_resource *resource = &e->resources.items[each->index];
        while (!is_placed[each->index]) {
            resource->binding = next_free[gl_binding_class(resource)]++;
            is_placed[each->index] =
                emit_take_bindings(e, gl_binding_class(resource), resource->binding, each->binding_count);
        }
    }
}

static const char *gl_place_text(Emitter *e, spry_emitted_resource *resource)
{
    if (!e->target->is_vulkan)
        return gl_is_at_least(e, 420, 310) ? emit_format(e, "binding = %u", resource->binding) : "";
    if (resource->kind == SPRY_EMITTED_PUSH_CONSTANTS)
        return "push_constant";
    emit_apply_chosen_place(e, resource);
    if (resource->group > INT32_MAX || resource->binding > INT32_MAX)
        emit_refuse(e, "a set or binding of 2^31 or more");
    return emit_format(e, "set = %u, binding = %u", resource->group, resource->binding);
}

void gl_write_resources(Emitter *e, Text *out)
{
    if (!e->target->is_vulkan)
        flatten_bindings(e);
    FOR_EACH (const GlResource, each, gl_state(e)->resources) {
        const char *place = gl_place_text(e, &e->resources.items[each->index]);
        if (*place || *each->layout)
            ADD_TEXT(e, out, "layout(%s%s%s) ", place, *place && *each->layout ? ", " : "", each->layout);
        text_add(out, each->declaration);
    }
}
