/* The interface as tables for people. */
#include "reflection.h"
#include "shared/messages.h"
#include "shared/printable.h"

/* A column of numbers, blank for SPRY_NONE. */
static void add_cell(Buffer *out, int width, uint32_t number)
{
    if (number == SPRY_NONE)
        buffer_printf(out, "  %*s", width, "");
    else
        buffer_printf(out, "  %*u", width, number);
}

static void add_declaration(Buffer *out, const spry_type *type, const char *name)
{
    buffer_add(out, "  ");
    buffer_add_printable(out, type->name);
    buffer_add(out, *name ? " " : "");
    buffer_add_printable(out, name);
}

static void add_varyings(Buffer *out, const char *direction, const spry_varying *varyings, size_t count)
{
    for (const spry_varying *varying = varyings; count--; varying++) {
        buffer_printf(out, "  %-6s", direction);
        add_cell(out, 3, varying->location);
        add_declaration(out, varying->type, varying->name);
        if (varying->builtin)
            buffer_printf(out, " (%s)", varying->builtin);
        if (varying->component)
            buffer_printf(out, " (from component %u)", varying->component);
        if (varying->index)
            buffer_printf(out, " (index %u)", varying->index);
        buffer_add(out, "\n");
    }
}

static void add_entry_point(Buffer *out, const spry_entry_point *entry)
{
    buffer_add(out, "\nEntry point ");
    buffer_add_printable(out, entry->name);
    buffer_printf(out, " (%s)\n", stage_in_words(entry->stage));
    for (int axis = 0; axis < 3 && entry->workgroup_size[0]; axis++) {
        buffer_printf(out, "%s%u", axis ? " x " : "  workgroup    ", entry->workgroup_size[axis]);
        if (entry->workgroup_size_ids[axis] != SPRY_NONE)
            buffer_printf(out, " (id %u)", entry->workgroup_size_ids[axis]);
        buffer_add(out, axis == 2 ? "\n" : "");
    }
    add_varyings(out, "input", entry->inputs, entry->input_count);
    add_varyings(out, "output", entry->outputs, entry->output_count);
    if (!entry->descriptor_count && !entry->push_constants)
        return;
    buffer_add(out, "  uses        ");
    for (size_t i = 0; i < entry->descriptor_count; i++)
        buffer_printf(out, " %u.%u", entry->descriptors[i]->set, entry->descriptors[i]->binding);
    buffer_add(out, entry->push_constants ? " push constants\n" : "\n");
}

static void add_descriptors(Buffer *out, const spry_descriptor *descriptors, size_t count)
{
    if (count)
        buffer_add(out, "\nDescriptors\n  set  binding  count  kind                    access\n");
    for (const spry_descriptor *descriptor = descriptors; count--; descriptor++) {
        add_cell(out, 3, descriptor->set);
        add_cell(out, 7, descriptor->binding);
        if (descriptor->count)
            add_cell(out, 5, descriptor->count);
        else
            buffer_add(out, "    any");
        buffer_printf(out, "  %-22s  %-10s", descriptor_kind_name(descriptor->kind),
                      descriptor_access_name(descriptor));
        add_declaration(out, descriptor->type, descriptor->name);
        if (descriptor->format_name)
            buffer_printf(out, " (%s)", descriptor->format_name);
        buffer_add(out, descriptor->stages ? "\n" : " (unused)\n");
    }
}

static void add_push_constants(Buffer *out, const spry_push_constants *blocks, size_t count)
{
    if (count)
        buffer_add(out, "\nPush constants\n  offset   size\n");
    for (const spry_push_constants *block = blocks; count--; block++) {
        add_cell(out, 6, block->offset);
        add_cell(out, 5, block->size);
        add_declaration(out, block->type, block->name);
        buffer_add(out, block->stages ? "\n" : " (unused)\n");
    }
}

static void add_spec_constants(Buffer *out, const spry_spec_constant *constants, size_t count)
{
    if (count)
        buffer_add(out, "\nSpecialization constants\n      id\n");
    for (const spry_spec_constant *constant = constants; count--; constant++) {
        add_cell(out, 6, constant->id);
        add_declaration(out, constant->type, constant->name);
        buffer_add(out, " = ");
        add_default_value(out, constant);
        buffer_add(out, "\n");
    }
}

static void add_structure(Buffer *out, const spry_type *structure)
{
    buffer_add(out, "\nStruct ");
    buffer_add_printable(out, structure->name);
    bool has_layout = structure->member_count && structure->members[0].offset != SPRY_NONE;
    if (has_layout)
        buffer_printf(out, " (%u bytes)\n  offset   size", structure->size);
    buffer_add(out, "\n");
    for (size_t i = 0; i < structure->member_count; i++) {
        const spry_member *member = &structure->members[i];
        if (has_layout) {
            add_cell(out, 6, member->offset);
            add_cell(out, 5, member->size);
        }
        add_declaration(out, member->type, member->name);
        if (member->type->stride)
            buffer_printf(out, " (stride %u)", member->type->stride);
        if (member->matrix_stride)
            buffer_printf(out, " (%s stride %u)", member->is_row_major ? "row" : "column", member->matrix_stride);
        buffer_add(out, "\n");
    }
}

static void add_requirements(Buffer *out, const spry_requirements *needs)
{
    buffer_printf(out, "\nNeeds Vulkan 1.%d\n", (int)needs->vulkan_version);
    for (size_t i = 0; i < needs->extension_count; i++) {
        buffer_add(out, "  extension  ");
        buffer_add_printable(out, needs->extensions[i]);
        buffer_add(out, "\n");
    }
    for (size_t i = 0; i < needs->feature_count; i++)
        buffer_printf(out, "  feature    %s (%s)\n", needs->features[i].name, needs->features[i].structure);
}

void add_reflection_table(Buffer *out, const spry_reflection *reflection)
{
    unsigned version = reflection->spirv_version;
    buffer_printf(out, "SPIR-V %u.%u\n", version >> 16, version >> 8 & 0xFF);
    add_requirements(out, &reflection->requirements);
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        add_entry_point(out, &reflection->entry_points[i]);
    add_descriptors(out, reflection->descriptors, reflection->descriptor_count);
    add_push_constants(out, reflection->push_constants, reflection->push_constant_count);
    add_spec_constants(out, reflection->spec_constants, reflection->spec_constant_count);
    TypeList structures = list_structures(reflection);
    for (size_t i = 0; i < structures.count; i++)
        add_structure(out, structures.items[i]);
}
