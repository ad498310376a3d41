#include "shared/lists.h"

#include <stdlib.h>
#include <string.h>

#include "shared/settings.h"

const char *lists_keep(OptionLists *lists, const char *text, size_t length)
{
    Buffer copy = {0};
    buffer_add_bytes(&copy, text, length);
    ADD_ITEM(lists->strings, copy.bytes);
    if (!copy.has_failed && !lists->strings.has_failed)
        return copy.bytes;
    lists->strings.has_failed = true;
    buffer_free(&copy);
    return "";
}

const char *lists_keep_string(OptionLists *lists, const char *text)
{
    return text ? lists_keep(lists, text, strlen(text)) : NULL;
}

static void drop_definition(OptionLists *lists, const char *name)
{
    spry_define *defines = (void *)lists->defines.bytes;
    size_t length = strcspn(name, "("), kept = 0;
    for (size_t i = 0; i < ITEM_COUNT(lists->defines, spry_define); i++)
        if (!defines[i].value || strcspn(defines[i].name, "(") != length || memcmp(defines[i].name, name, length) != 0)
            defines[kept++] = defines[i];
    lists->defines.length = kept * sizeof *defines;
}

void lists_add_define(OptionLists *lists, const char *name, size_t name_length, const char *value, size_t value_length)
{
    spry_define define = {.name = lists_keep(lists, name, name_length)};
    define.value = value ? lists_keep(lists, value, value_length) : "";
    drop_definition(lists, define.name);
    ADD_ITEM(lists->defines, define);
}

void lists_add_definition(OptionLists *lists, const char *text, const char *default_value)
{
    size_t name_length = strcspn(text, "=");
    const char *value = text[name_length] ? text + name_length + 1 : default_value;
    lists_add_define(lists, text, name_length, value, strlen(value));
}

void lists_add_shift(OptionLists *lists, spry_binding_shift shift)
{
    ADD_ITEM(lists->shifts, shift);
}

bool lists_add_limit(OptionLists *lists, size_t index, int value)
{
    spry_limit limit = {spry_default_limit(index).name, value};
    if (limit.name)
        ADD_ITEM(lists->limits, limit);
    return limit.name != NULL;
}

bool lists_add_placement(OptionLists *lists, spry_stage stage, const char *name, const char *set, const char *binding)
{
    spry_placement placement = {.name = lists_keep_string(lists, name), .stage = stage};
    if (!parse_number(set, &placement.set) || !parse_number(binding, &placement.binding))
        return false;
    ADD_ITEM(lists->placements, placement);
    return true;
}

bool lists_apply(const OptionLists *lists, spry_options *options)
{
    options->defines = ITEMS(lists->defines);
    options->define_count = ITEM_COUNT(lists->defines, spry_define);
    options->glsl.limits = ITEMS(lists->limits);
    options->glsl.limit_count = ITEM_COUNT(lists->limits, spry_limit);
    options->bindings.shifts = ITEMS(lists->shifts);
    options->bindings.shift_count = ITEM_COUNT(lists->shifts, spry_binding_shift);
    options->bindings.placements = ITEMS(lists->placements);
    options->bindings.placement_count = ITEM_COUNT(lists->placements, spry_placement);
    options->hlsl.register_bindings = ITEMS(lists->register_bindings);
    options->hlsl.register_binding_count = ITEM_COUNT(lists->register_bindings, spry_register_binding);
    options->hlsl.extensions = ITEMS(lists->extensions);
    options->hlsl.extension_count = ITEM_COUNT(lists->extensions, const char *);
    return !lists->defines.has_failed && !lists->limits.has_failed && !lists->shifts.has_failed &&
           !lists->placements.has_failed && !lists->register_bindings.has_failed && !lists->extensions.has_failed &&
           !lists->strings.has_failed;
}

OptionLists lists_copy(const OptionLists *lists)
{
    spry_options view = {0};
    OptionLists copy = {.strings.has_failed = !lists_apply(lists, &view)};
    buffer_add_bytes(&copy.limits, lists->limits.bytes, lists->limits.length);
    buffer_add_bytes(&copy.shifts, lists->shifts.bytes, lists->shifts.length);
    for (size_t i = 0; i < view.define_count; i++) {
        const spry_define *define = &view.defines[i];
        lists_add_define(&copy, define->name, strlen(define->name), define->value, strlen(define->value));
    }
    for (size_t i = 0; i < view.bindings.placement_count; i++) {
        spry_placement placement = view.bindings.placements[i];
        placement.name = lists_keep_string(&copy, placement.name);
        ADD_ITEM(copy.placements, placement);
    }
    return copy;
}

void lists_free(OptionLists *lists)
{
    char *const *strings = ITEMS(lists->strings);
    for (size_t i = 0; i < lists->strings.length / sizeof *strings; i++)
        free(strings[i]);
    buffer_free(&lists->strings);
    buffer_free(&lists->defines);
    buffer_free(&lists->limits);
    buffer_free(&lists->shifts);
    buffer_free(&lists->placements);
    buffer_free(&lists->register_bindings);
    buffer_free(&lists->extensions);
}
