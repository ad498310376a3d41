#include "common/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "shared/settings.h"

static const struct {
    const char *name;
    spry_target target;
} targets[] = {
    {"vulkan", SPRY_TARGET_VULKAN_1_0},    {"vulkan1.0", SPRY_TARGET_VULKAN_1_0}, {"vulkan1.1", SPRY_TARGET_VULKAN_1_1},
    {"vulkan1.2", SPRY_TARGET_VULKAN_1_2}, {"vulkan1.3", SPRY_TARGET_VULKAN_1_3}, {"vulkan1.4", SPRY_TARGET_VULKAN_1_4},
    {"opengl", SPRY_TARGET_OPENGL},        {"opengl4.5", SPRY_TARGET_OPENGL},
};

static const struct {
    const char *short_name, *long_name;
    spry_spirv_version version;
} spirv_versions[] = {
    {"spv1.0", "spirv1.0", SPRY_SPIRV_1_0}, {"spv1.1", "spirv1.1", SPRY_SPIRV_1_1},
    {"spv1.2", "spirv1.2", SPRY_SPIRV_1_2}, {"spv1.3", "spirv1.3", SPRY_SPIRV_1_3},
    {"spv1.4", "spirv1.4", SPRY_SPIRV_1_4}, {"spv1.5", "spirv1.5", SPRY_SPIRV_1_5},
    {"spv1.6", "spirv1.6", SPRY_SPIRV_1_6},
};

uint32_t number_value(const Use *use)
{
    uint32_t number;
    if (!parse_number(use->value, &number))
        fail("'%s' needs a number, not '%s'", use->argument, use->value);
    return number;
}

void define_macro(void *field, Use *use)
{
    Compiler *compiler = field;
    lists_add_definition(&compiler->lists, use->value, "");
}

void undefine_macro(void *field, Use *use)
{
    Compiler *compiler = field;
    spry_define removal = {use->value, NULL};
    ADD_ITEM(compiler->lists.defines, removal);
}

void set_limits(void *field, Use *use)
{
    Compiler *compiler = field;
    const char *cursor = use->value;
    size_t index;
    int value;
    LimitReading reading;
    while ((reading = read_limit(&cursor, &index, &value)) == LIMIT_READ)
        lists_add_limit(&compiler->lists, index, value);
    if (reading != LIMIT_END)
        fail(reading == LIMIT_UNKNOWN_NAME ? "there is no limit called '%.*s'" : "the limit '%.*s' needs an integer",
             (int)strcspn(cursor, " \t\r\n"), cursor);
}

void set_limits_file(void *field, Use *use)
{
    use->value = read_settings_file(use->value);
    set_limits(field, use);
}

void print_limits(void *field, Use *use)
{
    (void)use;
    const OptionLists *lists = &((Compiler *)field)->lists;
    Buffer limits = {0};
    add_limits(&limits, ITEMS(lists->limits), ITEM_COUNT(lists->limits, spry_limit));
    print_buffer(stdout, &limits);
    exit(program_finish(EXIT_SUCCESS));
}

static spry_stage take_optional_stage(Use *use)
{
    spry_stage stage = spry_stage_from_name(use->value);
    if (stage != SPRY_STAGE_INFER)
        next_value(use);
    return stage;
}

static bool is_number(const char *argument)
{
    return parse_number(argument, &(uint32_t){0});
}

void shift_bindings(void *field, Use *use)
{
    Compiler *compiler = field;
    spry_binding_shift shift = {(spry_resource_class)use->choice, .stage = take_optional_stage(use)};
    do {
        shift.amount = number_value(use);
        shift.has_set = is_number(*use->rest);
        if (shift.has_set)
            parse_number(next_value(use), &shift.set);
        lists_add_shift(&compiler->lists, shift);
    } while (is_number(*use->rest) && next_value(use));
}

void place_resources(void *field, Use *use)
{
    Compiler *compiler = field;
    /* A resource may be called like a stage. */
    bool starts_with_name = is_number(use->rest[0]) && is_number(use->rest[1]);
    spry_placement placement = {.stage = starts_with_name ? SPRY_STAGE_INFER : take_optional_stage(use)};
    if (parse_number(use->value, &placement.set)) {
        ADD_ITEM(compiler->lists.placements, placement);
        return;
    }
    do {
        placement.name = use->value;
        next_value(use);
        placement.set = number_value(use);
        next_value(use);
        placement.binding = number_value(use);
        ADD_ITEM(compiler->lists.placements, placement);
    } while (use->rest[0] && use->rest[0][0] != '-' && is_number(use->rest[1]) && next_value(use));
}

void override_value(void *field, Use *use)
{
    Compiler *compiler = field;
    size_t key_length = strcspn(use->value, "=");
    const char *text = use->value[key_length] ? use->value + key_length + 1 : "";
    char *end;
    double value = strtod(text, &end);
    if (text_equals(text, "true") || text_equals(text, "false"))
        value = text_equals(text, "true");
    else if (end == text || *end)
        fail("'%s' needs a name, '=' and then a number, true or false", use->argument);
    APPEND(compiler->overrides, (spry_override){text_join(use->value, key_length, ""), value});
}

void set_stage(void *field, Use *use)
{
    spry_stage stage = spry_stage_from_name(use->value);
    if (stage == SPRY_STAGE_INFER)
        fail("unknown stage '%s'; --help lists the stages", use->value);
    *(spry_stage *)field = stage;
}

void set_target(void *field, Use *use)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (text_equals(use->value, targets[i].name)) {
            *(spry_target *)field = targets[i].target;
            return;
        }
    }
    fail("the target '%s' is not supported; the targets are vulkan1.0 to vulkan1.4, and opengl", use->value);
}

void set_spirv_version(void *field, Use *use)
{
    for (size_t i = 0; i < COUNT_OF(spirv_versions); i++) {
        if (text_equals(use->value, spirv_versions[i].short_name) ||
            text_equals(use->value, spirv_versions[i].long_name)) {
            *(spry_spirv_version *)field = spirv_versions[i].version;
            return;
        }
    }
    fail("the SPIR-V version '%s' is not supported; the versions are spv1.0 to spv1.6", use->value);
}

void set_glsl_version(void *field, Use *use)
{
    unsigned *version = field;
    Profile profile;
    if (!parse_glsl_version(use->value, version, &profile) || !is_usable_profile(*version, profile))
        fail("the GLSL version '%s' is not supported; write one like 450, 450core or 310es", use->value);
}

spry_options compiler_options(const Compiler *compiler, Sources *sources)
{
    spry_options options = compiler->options;
    if (!lists_apply(&compiler->lists, &options))
        fail("out of memory");
    options.overrides = compiler->overrides.items;
    options.override_count = compiler->overrides.count;
    if (!options.cache)
        options.allocator = compilation_allocator;
    options.include = sources_include;
    options.include_user = sources;
    sources->search.directories = compiler->include_directories.items;
    sources->search.directory_count = compiler->include_directories.count;
    return options;
}

const spry_result *disassemble_result(const spry_result *compiled, spry_listing_style style)
{
    const spry_result *listing = require_memory(spry_disassemble(
        compiled->words, compiled->word_count * sizeof *compiled->words, &(spry_disassemble_options){.style = style}));
    if (listing->status != SPRY_OK)
        fail("internal error: cannot list the compiled module: %s", listing->diagnostics[0].message);
    return listing;
}
