#include "spirv/grammar.h"

static const char *pooled_name(uint32_t offset)
{
    return &spirv_name_pool[offset / SPV_NAME_ROW_BYTES][offset % SPV_NAME_ROW_BYTES];
}

const SpvEntry *spirv_group_entry(const SpvGroup *group, uint32_t value)
{
    const SpvEntry *entries = &spirv_entries[group->first_entry];
    /* Most groups start with a dense run of values from 0. */
    if (value < group->entry_count && entries[value].value == value)
        return &entries[value];

    for (uint32_t low = 0, high = group->entry_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (entries[middle].value == value)
            return &entries[middle];
        if (entries[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static const SpvEntry *group_entry_named(const SpvGroup *group, const char *name, size_t length)
{
    const SpvSpelling *spellings = &spirv_spellings[group->first_spelling];
    for (uint32_t low = 0, high = group->spelling_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        const char *candidate = pooled_name(spellings[middle].name);
        int order = strncmp(candidate, name, length);
        if (order == 0 && strlen(candidate) == length)
            return &spirv_entries[spellings[middle].entry];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const SpvEntry *spirv_enumerant(SpvOperandKind kind, uint32_t value)
{
    return spirv_group_entry(&spirv_kind_rows[kind].enumerants, value);
}

const SpvEntry *spirv_extended_instruction(SpvExtendedSet set, uint32_t number)
{
    return spirv_group_entry(&spirv_set_groups[set], number);
}

const SpvEntry *spirv_instruction_named(const char *name, size_t length)
{
    return group_entry_named(&spirv_core_group, name, length);
}

const SpvEntry *spirv_enumerant_named(SpvOperandKind kind, const char *name, size_t length)
{
    return group_entry_named(&spirv_kind_rows[kind].enumerants, name, length);
}

const SpvEntry *spirv_extended_instruction_named(SpvExtendedSet set, const char *name, size_t length)
{
    return group_entry_named(&spirv_set_groups[set], name, length);
}

const char *spirv_name(const SpvEntry *entry)
{
    return pooled_name(entry->name);
}

SpvNeeds spirv_needs(const SpvEntry *entry)
{
    const SpvNeedsRow *row = &spirv_needs_rows[entry->needs];
    uint32_t minor = row->minor_version;
    return (SpvNeeds){.capabilities = &spirv_needs_pool[row->list],
                      .extensions = &spirv_needs_pool[row->list + row->capability_count],
                      .capability_count = row->capability_count,
                      .extension_count = row->extension_count,
                      .version = minor == SPV_NO_MINOR_VERSION ? SPV_NEVER_CORE : 1U << 16 | minor << 8};
}

const char *spirv_kind_name(SpvOperandKind kind)
{
    return pooled_name(spirv_kind_rows[kind].enumerants.name);
}

const char *spirv_extension_name(SpvExtension extension)
{
    return pooled_name(spirv_extension_names[extension]);
}

const char *spirv_set_name(SpvExtendedSet set)
{
    return pooled_name(spirv_set_groups[set].name);
}

SpvExtendedSet spirv_set_named(const char *name)
{
    /* Each version of this set extends the one before. */
    if (starts_with(name, "NonSemantic.Shader.DebugInfo."))
        return SPV_SET_DEBUG_INFO;
    for (uint32_t set = SPV_SET_UNKNOWN + 1; set < SPV_SET_COUNT; set++)
        if (strcmp(spirv_set_name((SpvExtendedSet)set), name) == 0)
            return (SpvExtendedSet)set;
    return SPV_SET_UNKNOWN;
}

const char *spirv_generator_name(uint32_t tool)
{
    return tool < SPV_GENERATOR_COUNT && spirv_generator_names[tool] ? pooled_name(spirv_generator_names[tool]) : NULL;
}
