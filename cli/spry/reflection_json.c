/* The interface as JSON. A structure is written once, under "structs", and referred to by its id. */
#include <math.h>

#include "json.h"
#include "reflection.h"

/* Left out if it is SPRY_NONE. */
static void add_number_field(Buffer *out, const char *key, uint32_t number)
{
    if (number != SPRY_NONE)
        buffer_printf(out, ", \"%s\": %u", key, number);
}

static void add_triple(Buffer *out, const char *key, const uint32_t *numbers)
{
    buffer_printf(out, ", \"%s\": [", key);
    for (int i = 0; i < 3; i++) {
        if (numbers[i] == SPRY_NONE)
            buffer_add(out, "null");
        else
            buffer_printf(out, "%u", numbers[i]);
        buffer_add(out, i < 2 ? ", " : "]");
    }
}

/* Starts the object at `index` of an array, on a line of its own. */
static void open_object(Buffer *out, size_t index, int depth, const char *name)
{
    buffer_printf(out, "%s\n%*s{\"name\": ", index ? "," : "", 2 * depth, "");
    add_json_string(out, name);
}

static void add_type_fields(Buffer *out, const spry_type *type)
{
    add_text_field(out, "type", type->name);
    for (const char *opening = ", \"array\": ["; type->element; opening = ", ") {
        buffer_printf(out, "%s{\"stride\": %u", opening, type->stride);
        add_number_field(out, "length", type->length);
        type = type->element;
        buffer_add(out, type->element ? "}" : "}]");
    }
    if (type->kind == SPRY_TYPE_STRUCT)
        add_number_field(out, "struct", type->id);
}

static void add_varyings(Buffer *out, const char *key, const spry_varying *varyings, size_t count)
{
    buffer_printf(out, ",\n      \"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        open_object(out, i, 4, varyings[i].name);
        add_type_fields(out, varyings[i].type);
        if (varyings[i].builtin)
            add_text_field(out, "builtin", varyings[i].builtin);
        add_number_field(out, "location", varyings[i].location);
        add_number_field(out, "component", varyings[i].builtin ? SPRY_NONE : varyings[i].component);
        add_number_field(out, "index", varyings[i].index ? varyings[i].index : SPRY_NONE);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
}

static void add_entry_point(Buffer *out, const spry_reflection *reflection, size_t index)
{
    const spry_entry_point *entry = &reflection->entry_points[index];
    open_object(out, index, 2, entry->name);
    add_text_field(out, "stage", spry_stage_extension(entry->stage));
    if (entry->workgroup_size[0]) {
        add_triple(out, "workgroup_size", entry->workgroup_size);
        add_triple(out, "workgroup_size_ids", entry->workgroup_size_ids);
    }
    if (entry->push_constants)
        add_number_field(out, "push_constants", (uint32_t)(entry->push_constants - reflection->push_constants));
    buffer_add(out, ", \"descriptors\": [");
    for (size_t i = 0; i < entry->descriptor_count; i++)
        buffer_printf(out, "%s%td", i ? ", " : "", entry->descriptors[i] - reflection->descriptors);
    buffer_add(out, "]");
    add_varyings(out, "inputs", entry->inputs, entry->input_count);
    add_varyings(out, "outputs", entry->outputs, entry->output_count);
    buffer_add(out, "}");
}

static void add_descriptor(Buffer *out, const spry_descriptor *descriptor, size_t index)
{
    open_object(out, index, 2, descriptor->name);
    add_number_field(out, "set", descriptor->set);
    add_number_field(out, "binding", descriptor->binding);
    add_text_field(out, "kind", descriptor_kind_name(descriptor->kind));
    add_number_field(out, "count", descriptor->count);
    add_number_field(out, "stages", descriptor->stages);
    add_text_field(out, "access", descriptor_access_name(descriptor));
    add_number_field(out, "input_attachment", descriptor->input_attachment);
    if (descriptor->format_name)
        add_text_field(out, "format", descriptor->format_name);
    add_type_fields(out, descriptor->type);
    buffer_add(out, "}");
}

static void add_push_constants(Buffer *out, const spry_push_constants *block, size_t index)
{
    open_object(out, index, 2, block->name);
    add_number_field(out, "offset", block->offset);
    add_number_field(out, "size", block->size);
    add_number_field(out, "stages", block->stages);
    add_type_fields(out, block->type);
    buffer_add(out, "}");
}

static void add_spec_constant(Buffer *out, const spry_spec_constant *constant, size_t index)
{
    open_object(out, index, 2, constant->name);
    buffer_printf(out, ", \"id\": %u", constant->id);
    add_type_fields(out, constant->type);
    buffer_add(out, ", \"default\": ");
    if (isfinite(constant->default_value))
        add_default_value(out, constant);
    else
        buffer_add(out, "null");
    buffer_add(out, "}");
}

static void add_structure(Buffer *out, const spry_type *structure, size_t index)
{
    open_object(out, index, 2, structure->name);
    add_number_field(out, "id", structure->id);
    add_number_field(out, "size", structure->size);
    buffer_add(out, ", \"members\": [");
    for (size_t i = 0; i < structure->member_count; i++) {
        const spry_member *member = &structure->members[i];
        open_object(out, i, 3, member->name);
        add_type_fields(out, member->type);
        add_number_field(out, "offset", member->offset);
        add_number_field(out, "size", member->offset == SPRY_NONE ? SPRY_NONE : member->size);
        add_number_field(out, "location", member->location);
        if (member->matrix_stride)
            buffer_printf(out, ", \"matrix_stride\": %u, \"row_major\": %s", member->matrix_stride,
                          member->is_row_major ? "true" : "false");
        buffer_add(out, "}");
    }
    buffer_add(out, "]}");
}

static void add_requirements(Buffer *out, const spry_requirements *needs)
{
    buffer_printf(out, "  \"vulkan_version\": \"1.%d\",\n  \"extensions\": [", (int)needs->vulkan_version);
    for (size_t i = 0; i < needs->extension_count; i++) {
        buffer_add(out, i ? ", " : "");
        add_json_string(out, needs->extensions[i]);
    }
    buffer_add(out, "],\n  \"features\": [");
    for (size_t i = 0; i < needs->feature_count; i++) {
        open_object(out, i, 2, needs->features[i].name);
        add_text_field(out, "structure", needs->features[i].structure);
        buffer_add(out, "}");
    }
    buffer_add(out, "],\n");
}

void add_reflection_json(Buffer *out, const spry_reflection *reflection)
{
    unsigned version = reflection->spirv_version;
    buffer_printf(out, "{\n  \"spirv_version\": \"%u.%u\",\n", version >> 16, version >> 8 & 0xFF);
    add_requirements(out, &reflection->requirements);
    buffer_add(out, "  \"entry_points\": [");
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        add_entry_point(out, reflection, i);
    buffer_add(out, "],\n  \"descriptors\": [");
    for (size_t i = 0; i < reflection->descriptor_count; i++)
        add_descriptor(out, &reflection->descriptors[i], i);
    buffer_add(out, "],\n  \"push_constants\": [");
    for (size_t i = 0; i < reflection->push_constant_count; i++)
        add_push_constants(out, &reflection->push_constants[i], i);
    buffer_add(out, "],\n  \"spec_constants\": [");
    for (size_t i = 0; i < reflection->spec_constant_count; i++)
        add_spec_constant(out, &reflection->spec_constants[i], i);
    buffer_add(out, "],\n  \"structs\": [");
    TypeList structures = list_structures(reflection);
    for (size_t i = 0; i < structures.count; i++)
        add_structure(out, structures.items[i], i);
    buffer_add(out, "]\n}\n");
}
