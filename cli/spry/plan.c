#include "plan.h"

#include <ctype.h>
#include <string.h>

#include "common/output.h"
#include "common/program.h"
#include "shared/printable.h"

/* These would end the program with nothing built. */
static const char *const refused_flags[] = {"-h", "--help", "--version", "--show-limits"};

static const char *input_of(const Target *target)
{
    return target->settings.flags.inputs.items[0].path;
}

const char *describe_target(const Target *target)
{
    Buffer text = {0};
    buffer_add(&text, input_of(target));
    for (size_t i = 0; i < target->variant->choices.count; i++)
        buffer_printf(&text, " -D%s", target->variant->choices.items[i]);
    return text_from_buffer(&text);
}

/* Opens the messages that follow with a place in the manifest. */
static void blame_line(const Plan *plan, unsigned line)
{
    Buffer prefix = {0};
    buffer_add_printable(&prefix, plan->manifest);
    buffer_printf(&prefix, ":%u: error: ", line);
    set_error_prefix(text_from_buffer(&prefix));
}

static const char *output_extension(const Settings *settings)
{
    if (settings->lists)
        return ".spvasm";
    return settings->format == FORMAT_NUMBERS || settings->format == FORMAT_INITIALIZER ? ".inc" : ".spv";
}

/* The part of a path that stays within the directory that it is added to. */
static const char *inner_part(const char *path)
{
    if (is_absolute_path(path))
        return path_base_name(path);
    const char *inner = path;
    for (const char *at = path; (at = strstr(at, "..")) != NULL; at++)
        if ((at == path || is_path_separator(at[-1])) && is_path_separator(at[2]))
            inner = at + strlen("../");
    while (is_path_separator(*inner))
        inner++;
    return inner;
}

/* As in "post/blur.frag.RADIUS_2.spv". */
static const char *default_output(const Target *target)
{
    Buffer name = {0};
    buffer_add(&name, inner_part(input_of(target)));
    for (size_t i = 0; i < target->variant->choices.count; i++) {
        buffer_add(&name, ".");
        for (const char *at = target->variant->choices.items[i]; *at; at++)
            buffer_add_bytes(&name, isalnum((unsigned char)*at) || strchr("+-.", *at) ? at : "_", 1);
    }
    buffer_add(&name, output_extension(&target->settings));
    return text_from_buffer(&name);
}

void check_arguments(const Variant *variant)
{
    for (const char **argument = variant->arguments.items; *argument; argument++)
        for (size_t i = 0; i < COUNT_OF(refused_flags); i++)
            if (text_equals(*argument, refused_flags[i]))
                fail("'%s' cannot be used in a manifest", *argument);
}

static void check_target(const Target *target)
{
    const Settings *settings = &target->settings;
    if (settings->flags.inputs.count > 1)
        fail("a line of a manifest names one shader");
    if (settings->dependencies)
        fail("-M and -MD cannot be used in a manifest; spry build follows the includes itself");
    if (settings->preprocesses || settings->flags.compiler.options.dump_tree)
        fail("-E and -i cannot be used in a manifest");
    if (settings->flags.only_checks)
        fail("-fsyntax-only cannot be used in a manifest");
    if (text_equals(input_of(target), "-") || (settings->output && text_equals(settings->output, "-")))
        fail("standard input and output cannot be used in a manifest");
}

static void add_target(Plan *plan, const Variant *variant)
{
    blame_line(plan, variant->line);
    check_arguments(variant);
    APPEND(plan->targets, (Target){.variant = variant, .prerequisites.snapshot = &plan->snapshot});
    Target *target = &plan->targets.items[plan->targets.count - 1];
    read_settings_through(noting_reader(&target->prerequisites));
    target->settings = settings_from_arguments((char **)variant->arguments.items, false);
    check_target(target);
    const char *output = target->settings.output ? target->settings.output : default_output(target);
    target->settings.output = path_beside(plan->output_directory, output);
}

/* The manifest, the files that hold its flags, and the shaders, by their resolved paths. */
static Table list_inputs(Plan *plan)
{
    for (size_t i = 0; i < plan->targets.count; i++)
        see_file(&plan->snapshot, input_of(&plan->targets.items[i]));
    Table inputs = {0};
    for (size_t i = 0; i < plan->snapshot.files.count; i++) {
        const SeenFile *file = plan->snapshot.files.items[i];
        table_set(&inputs, resolve_path(file->path), file);
    }
    return inputs;
}

static void claim_outputs(Plan *plan)
{
    Table inputs = list_inputs(plan), claimants = {0};
    for (size_t i = 0; i < plan->targets.count; i++) {
        const Target *target = &plan->targets.items[i];
        const char *output = target->settings.output;
        if (is_stream(output))
            continue;
        const char *resolved = resolve_path(output);
        const Target *earlier = table_get(&claimants, resolved);
        blame_line(plan, target->variant->line);
        if (table_get(&inputs, resolved))
            fail("the output '%s' is also an input", output);
        if (earlier)
            fail("'%s' and '%s' (line %u) would both be written to '%s'; give each its own name with -o",
                 describe_target(target), describe_target(earlier), earlier->variant->line, output);
        table_set(&claimants, resolved, target);
    }
}

/* Only a directory that exists has one resolved path. */
static void make_output_directories(const Plan *plan)
{
    Table made = {0};
    for (size_t i = 0; i < plan->targets.count; i++) {
        const char *directory = path_beside(plan->targets.items[i].settings.output, "");
        if (!table_get(&made, directory))
            make_directories_for(directory);
        table_set(&made, directory, directory);
    }
}

void make_plan(Plan *plan)
{
    Prerequisites of_manifest = {.snapshot = &plan->snapshot};
    read_settings_through(noting_reader(&of_manifest));
    Manifest manifest = read_manifest(read_settings_file(path_base_name(plan->manifest)));
    const char *usual_prefix = set_error_prefix("");
    if (manifest.mistake) {
        blame_line(plan, manifest.mistake_line);
        fail("%s", manifest.mistake);
    }
    for (size_t i = 0; i < manifest.variants.count; i++)
        add_target(plan, &manifest.variants.items[i]);
    read_settings_through((FileReader){0});
    make_output_directories(plan);
    claim_outputs(plan);
    set_error_prefix(usual_prefix);
}

void free_plan(Plan *plan)
{
    for (size_t i = 0; i < plan->targets.count; i++)
        lists_free(&plan->targets.items[i].settings.flags.compiler.lists);
}
