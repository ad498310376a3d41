/* The functions of the npm package. They read the flags of `spry`, and write its JSON, with the command's own code. */
#include <errno.h>

#include "common/program.h"
#include "host.h"
#include "shared/presets.h"
#include "spry/flags.h"
#include "spry/reflection.h"

typedef struct Call {
    Flags flags;
    Sources sources;
    spry_source source;
} Call;

static void refuse_operand(void *field, Use *use)
{
    (void)field;
    fail("'%s' is not a flag", use->value);
}

static const CommandLine source_command_line = {
    .introduction = "The flags that compile a source.\n",
    .groups = {SHARED_FLAG_GROUPS, HLSL_FLAG_GROUPS},
    .operand = {.action = refuse_operand},
};

static const CommandLine translation_command_line = {
    .introduction = "The flags that translate a shader.\n",
    .groups = {SHARED_FLAG_GROUPS, {"Source for other APIs", emit_flags}, HLSL_FLAG_GROUPS},
    .operand = {.action = refuse_operand},
};

static const SourceFile *read_from_host(void *user, const char *path)
{
    (void)user;
    size_t size;
    const char *text = host_read_file(path, &size);
    if (!text) {
        errno = ENOENT;
        return NULL;
    }
    SourceFile file = {text_join("", 0, path), text, size, {.number = (uintptr_t)text}};
    return allocate_copy(&file, sizeof file, sizeof file);
}

static void begin_call(Call *call, const CommandLine *command_line, const char *name, char **arguments)
{
    call->sources.reader.read = read_from_host;
    read_settings_through(call->sources.reader);
    parse_command_line(command_line, arguments, &call->flags);
    add_input(&call->flags, &(Use){.value = name});

    const SourceFile *file = read_from_host(NULL, name);
    APPEND(call->sources.files, *file);
    call->source = (spry_source){file->name, file->text, file->length};
}

static bool end_call(Call *call, bool succeeded)
{
    lists_free(&call->flags.compiler.lists);
    free_memory_since(NULL);
    return succeeded;
}

static const spry_result *translate_source(Call *call)
{
    return require_memory(translate_input(&call->flags, call->flags.inputs.items, &call->source, &call->sources));
}

static void give_span(spry_span span, const char *replacement)
{
    if (span.file)
        host_take_span(span.file, span.line, span.column, span.end_line, span.end_column, replacement);
}

static void give_diagnostic(const Call *call, const spry_diagnostic *d, spry_severity severity)
{
    const char *file = *d->file ? d->file : call->source.name;
    host_take_diagnostic(severity, d->code, d->message, file, d->line, d->column, d->length, d->source_line);
    give_span(d->span, NULL);
    if (d->fix)
        give_span(d->fix->span, d->fix->text);
    for (size_t i = 0; i < d->note_count; i++)
        give_diagnostic(call, &d->notes[i], SPRY_SEVERITY_NOTE);
}

/* Returns whether the result is fit to use, which under -Werror its status does not say. */
static bool give_diagnostics(const Call *call, const spry_result *result)
{
    Tally tally = {0};
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        spry_severity severity = result->diagnostics[i].severity;
        if (tally_diagnostic(&tally, call->flags.report.warnings, &severity))
            give_diagnostic(call, &result->diagnostics[i], severity);
    }
    return !tally.errors;
}

static void give_text(void (*take)(const void *text, size_t size), Buffer *buffer)
{
    size_t size = buffer->length;
    take(text_from_buffer(buffer), size);
}

/* Frees the result. */
static bool give_result(const Call *call, const spry_result *result)
{
    bool succeeded = give_diagnostics(call, require_memory(result));
    Buffer json = {0};
    if (result->words)
        host_take_output(result->words, result->word_count * sizeof *result->words);
    if (result->text)
        host_take_output(result->text, result->text_length);
    if (result->reflection)
        add_reflection_json(&json, result->reflection);
    if (result->emitted)
        add_emitted_reflection(&json, result->emitted);
    if (result->reflection || result->emitted)
        give_text(host_take_reflection, &json);
    spry_result_free(result);
    return succeeded;
}

bool compile(const char *name, char **arguments)
{
    Call call = {.flags.optimizing_strips = true};
    begin_call(&call, &source_command_line, name, arguments);
    return end_call(&call, give_result(&call, translate_source(&call)));
}

bool translate(const char *name, char **arguments)
{
    Call call = {0};
    begin_call(&call, &translation_command_line, name, arguments);
    if (!call.flags.emit.options.target)
        fail("'spirv' is not a target of translate(); compile() gives a module");
    if (call.flags.emit.reflection_path)
        fail("--emit-reflection cannot write a file here; the result has the reflection");
    settle_emit_flags(&call.flags.emit, NULL);
    return end_call(&call, give_result(&call, translate_source(&call)));
}

bool preprocess(const char *name, char **arguments)
{
    Call call = {.flags.compiler.options.output = SPRY_OUTPUT_PREPROCESSED};
    begin_call(&call, &source_command_line, name, arguments);
    return end_call(&call, give_result(&call, translate_source(&call)));
}

static bool reflect_source(Call *call)
{
    if (language_of_input(call->flags.inputs.items, &call->source) == SPRY_LANGUAGE_SPIRV)
        return give_result(call, spry_reflect(call->source.text, call->source.length, NULL));
    const spry_result *compiled = translate_source(call);
    size_t size = compiled->word_count * sizeof *compiled->words;
    bool succeeded = give_diagnostics(call, compiled) && give_result(call, spry_reflect(compiled->words, size, NULL));
    spry_result_free(compiled);
    return succeeded;
}

bool reflect(const char *name, char **arguments)
{
    Call call = {0};
    begin_call(&call, &source_command_line, name, arguments);
    return end_call(&call, reflect_source(&call));
}

bool disassemble(const char *name, char **arguments)
{
    Call call = {0};
    begin_call(&call, &source_command_line, name, arguments);
    return end_call(&call, give_result(&call, spry_disassemble(call.source.text, call.source.length, NULL)));
}

/* The output of a failure is glslang's log. */
bool compile_as_glslang(const char *name, char **arguments)
{
    Call call = {.flags.compiler.options = glslang_preset()};
    call.flags.compiler.options.debug_text = ""; /* its modules have lines, but not the source */
    begin_call(&call, &source_command_line, name, arguments);
    const spry_result *result = translate_source(&call);
    if (result->status == SPRY_OK)
        return end_call(&call, give_result(&call, result));

    Buffer log = {0};
    buffer_add(&log, failed_only_to_link(result) ? "Link failed\n" : "Parse failed\n");
    add_glslang_messages(&log, result, (GlslangStyle){.numbered_file = name});
    spry_result_free(result);
    give_text(host_take_output, &log);
    return end_call(&call, false);
}
