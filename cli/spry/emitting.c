#include "emitting.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "flags.h"
#include "json.h"

static const struct {
    const char *extension, *family, *target;
} targets_by_extension[] = {
    {".glsl", "glsl", "glsl450"}, {".essl", "essl", "essl300"}, {".wgsl", "wgsl", "wgsl"},
    {".metal", "msl", "msl3.0"},  {".hlsl", "hlsl", "hlsl6.0"},
};

static void choose_emitted_form(void *field, Use *use)
{
    EmitFlags *flags = field;
    flags->is_form_chosen = true;
    flags->options.target = NULL;
    Buffer known = {0};
    buffer_add(&known, "one of spirv");
    for (size_t i = 0; spry_emit_target(i); i++) {
        buffer_printf(&known, ", %s", spry_emit_target(i));
        if (text_equals(use->value, spry_emit_target(i)))
            flags->options.target = spry_emit_target(i);
    }
    if (!flags->options.target && !text_equals(use->value, "spirv"))
        refuse_value(use, buffer_text(&known));
    buffer_free(&known);
}

/* Returns what follows the number, or NULL if there is none. */
static const char *read_place_number(const char *text, uint32_t *number)
{
    char *end;
    errno = 0;
    unsigned long long value = strtoull(text, &end, 10);
    *number = (uint32_t)value;
    return *text >= '0' && *text <= '9' && !errno && value <= INT32_MAX ? end : NULL;
}

static void choose_place(void *field, Use *use)
{
    EmitFlags *flags = field;
    spry_emit_place place = {0};
    const char *equals = strchr(use->value, '='), *rest = equals ? read_place_number(equals + 1, &place.binding) : NULL;
    if (rest && *rest == ':') {
        place.group = place.binding;
        rest = read_place_number(rest + 1, &place.binding);
    }
    if (!rest || *rest) {
        refuse_value(use, "NAME=BINDING or NAME=GROUP:BINDING");
        return;
    }
    place.name = text_join(use->value, (size_t)(equals - use->value), "");
    APPEND(flags->places, place);
}

#define FIELD(name) offsetof(Flags, emit.name)

const Option emit_flags[] = {
    {"--emit=<form>",
     "spirv (the default), vulkan-glsl, glsl330 to glsl460, essl100 to essl320, wgsl, hlsl5.0 to hlsl6.8, or msl2.0 to "
     "msl3.2",
     choose_emitted_form, offsetof(Flags, emit)},
    {"--emit-reflection=<file>", "Write where each resource went, as JSON", set_text, FIELD(reflection_path)},
    {"--place=<name>=[<group>:]<binding>", "Put a resource of the written source there", choose_place,
     offsetof(Flags, emit)},
    {"--remap-depth", "OpenGL: move the position's z from [0, w] to [-w, w]", set_flag, FIELD(options.remaps_depth)},
    {"--keep-locations", "GLSL 3.30 and 4.00: link stages by location, not by name", set_flag,
     FIELD(options.keeps_locations)},
    {"--argument-buffers", "Metal: make each set an argument buffer", set_flag, FIELD(options.uses_argument_buffers)},
    {"--tessellation=<words>", "What the other tessellation stage says about the patch, as in quads,cw,vertices=4",
     set_text, FIELD(options.tessellation)},
    {"--images-as-textures", "HLSL: declare read-only storage images as textures", set_flag,
     FIELD(options.reads_images_as_textures)},
    {"--first-indices", "HLSL: count vertices and instances from the draw's first", set_flag,
     FIELD(options.adds_first_indices)},
    {NULL},
};

void settle_emit_flags(EmitFlags *flags, const char *output)
{
    for (size_t i = 0; output && !flags->is_form_chosen && i < COUNT_OF(targets_by_extension); i++)
        if (text_equals(path_extension(output), targets_by_extension[i].extension))
            flags->options.target = targets_by_extension[i].target;
    flags->options.places = flags->places.items;
    flags->options.place_count = flags->places.count;
    const spry_emit_options *options = &flags->options;
    bool has_any = flags->places.count || flags->reflection_path || options->remaps_depth || options->keeps_locations ||
                   options->uses_argument_buffers || options->tessellation || options->reads_images_as_textures ||
                   options->adds_first_indices;
    if (has_any && !options->target)
        fail("the flags about written source, such as --place, need --emit with a target");
}

const char *emitted_extension(const EmitFlags *flags)
{
    if (!flags->options.target)
        return ".spv";
    for (size_t i = 0; i < COUNT_OF(targets_by_extension); i++)
        if (strstr(flags->options.target, targets_by_extension[i].family))
            return targets_by_extension[i].extension;
    return ".txt";
}

/* Reflection */

static void begin_item(Buffer *out, size_t index, const char *name)
{
    buffer_printf(out, "%s\n    {\"name\": ", index ? "," : "");
    add_json_string(out, name);
}

static void add_origin(Buffer *out, const char *key, spry_emitted_origin origin)
{
    buffer_printf(out, ", \"%s\": {\"name\": ", key);
    add_json_string(out, origin.name);
    buffer_printf(out, ", \"set\": %u, \"binding\": %u}", (unsigned)origin.set, (unsigned)origin.binding);
}

static void add_emitted_resource(Buffer *out, const spry_emitted_resource *resource)
{
    static const char *const kinds[] = {
        [SPRY_EMITTED_UNIFORM_BUFFER] = "uniform_buffer",
        [SPRY_EMITTED_STORAGE_BUFFER] = "storage_buffer",
        [SPRY_EMITTED_PUSH_CONSTANTS] = "push_constants",
        [SPRY_EMITTED_TEXTURE] = "texture",
        [SPRY_EMITTED_SAMPLER] = "sampler",
        [SPRY_EMITTED_COMBINED_SAMPLER] = "combined_sampler",
        [SPRY_EMITTED_STORAGE_IMAGE] = "storage_image",
        [SPRY_EMITTED_ACCELERATION_STRUCTURE] = "acceleration_structure",
        [SPRY_EMITTED_ARGUMENT_BUFFER] = "argument_buffer",
        [SPRY_EMITTED_BUFFER_SIZES] = "buffer_sizes",
        [SPRY_EMITTED_SHADER_RECORD] = "shader_record",
        [SPRY_EMITTED_DRAW_PARAMETERS] = "draw_parameters",
        [SPRY_EMITTED_WORKGROUP_COUNT] = "workgroup_count",
    };
    add_text_field(out, "kind", kinds[resource->kind]);
    buffer_printf(out, ", \"group\": %u, \"binding\": %u", (unsigned)resource->group, (unsigned)resource->binding);
    if (resource->kind == SPRY_EMITTED_STORAGE_BUFFER || resource->kind == SPRY_EMITTED_STORAGE_IMAGE)
        buffer_printf(out, ", \"is_writable\": %s", resource->is_writable ? "true" : "false");
    if (resource->argument_buffer)
        add_text_field(out, "argument_buffer", resource->argument_buffer);
    if (resource->needs_size)
        buffer_printf(out, ", \"size_index\": %u", (unsigned)resource->size_index);
    add_origin(out, "origin", resource->origin);
    if (resource->sampler.name)
        add_origin(out, "sampler", resource->sampler);
    buffer_add(out, "}");
}

static void add_three_numbers(Buffer *out, const char *key, const uint32_t *numbers)
{
    buffer_printf(out, ",\n  \"%s\": [", key);
    for (size_t i = 0; i < 3; i++) {
        buffer_add(out, i ? ", " : "");
        if (numbers[i] == UINT32_MAX)
            buffer_add(out, "null");
        else
            buffer_printf(out, "%u", (unsigned)numbers[i]);
    }
    buffer_add(out, "]");
}

void add_emitted_reflection(Buffer *out, const spry_emitted *emitted)
{
    buffer_add(out, "{\n  \"entry_point\": ");
    add_json_string(out, emitted->entry_point);
    if (emitted->workgroup_size[0] || emitted->workgroup_size[1] || emitted->workgroup_size[2]) {
        add_three_numbers(out, "workgroup_size", emitted->workgroup_size);
        add_three_numbers(out, "workgroup_size_ids", emitted->workgroup_size_ids);
    }
    if (emitted->tessellation) {
        buffer_add(out, ",\n  \"tessellation\": ");
        add_json_string(out, emitted->tessellation);
    }
    buffer_add(out, ",\n  \"resources\": [");
    for (size_t i = 0; i < emitted->resource_count; i++) {
        begin_item(out, i, emitted->resources[i].name);
        add_emitted_resource(out, &emitted->resources[i]);
    }
    buffer_add(out, "\n  ],\n  \"ports\": [");
    for (size_t i = 0; i < emitted->port_count; i++) {
        begin_item(out, i, emitted->ports[i].name);
        buffer_printf(out, ", \"location\": %u, \"is_output\": %s}", (unsigned)emitted->ports[i].location,
                      emitted->ports[i].is_output ? "true" : "false");
    }
    buffer_add(out, "\n  ],\n  \"constants\": [");
    for (size_t i = 0; i < emitted->constant_count; i++) {
        begin_item(out, i, emitted->constants[i].name);
        buffer_printf(out, ", \"id\": %u}", (unsigned)emitted->constants[i].id);
    }
    buffer_add(out, "\n  ]\n}\n");
}

bool write_emitted_reflection(const EmitFlags *flags, const spry_result *result, const Sources *sources)
{
    if (!flags->reflection_path || !result->emitted)
        return true;
    Buffer out = {0};
    add_emitted_reflection(&out, result->emitted);
    return write_buffer(&out, flags->reflection_path, sources);
}
