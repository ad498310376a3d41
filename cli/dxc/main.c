/* spry-dxc: spry behind DXC's flags, messages and exit statuses. */
#include <stdlib.h>
#include <string.h>

#include "common/compiler.h"
#include "common/depfile.h"
#include "common/memory.h"
#include "common/output.h"
#include "common/program.h"
#include "common/response_files.h"
#include "dxc/arguments.h"

/* DXC exits with E_FAIL for a faulty shader, of which a POSIX system keeps this byte. */
typedef enum ExitStatus { STATUS_SUCCESS, STATUS_USAGE, STATUS_COMPILE_ERROR = 5 } ExitStatus;

enum { BYTES_A_LINE = 12 };

static const char introduction[] =
    "Usage: spry-dxc -spirv -T <profile> [option]... file\n"
    "\n"
    "Compile HLSL to SPIR-V, with DXC's flags, defaults and messages. A flag may start with / instead of -,\n"
    "a flag of one or two letters may be joined to its value, and @file stands for the arguments in a file.\n"
    "Flags that only concern DXIL, such as -Vd and -Qembed_debug, are taken and have no effect.\n"
    "\n"
    "The stages of a <profile> are vs, hs, ds, gs, ps, cs, as, ms and lib, and the models are 6_0 to 6_10.\n"
    "\n"
    "Example: spry-dxc -spirv -T ps_6_6 -E blur -fspv-target-env=vulkan1.2 blur.hlsl -Fo blur.spv\n";

static const char *given_or_named_after_input(const char *given, const char *input, const char *extension)
{
    return given ? given : text_join(input, (size_t)(path_extension(input) - input), extension);
}

static bool write_rule(const DxcArguments *arguments, const Sources *sources)
{
    const DxcFiles *files = &arguments->files;
    Buffer rule = {0};
    add_make_path(&rule, files->object ? files->object : files->input);
    add_prerequisites_divided(&rule, sources, " \\\n ");
    const char *path = given_or_named_after_input(files->dependencies, files->input, ".d");
    return write_buffer(&rule, arguments->writes_dependencies ? path : "-", sources);
}

static void add_with_crlf(Buffer *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_add_bytes(out, text, length);
        buffer_add(out, "\r\n");
        text += length + (text[length] == '\n');
    }
}

/* A listing with the source in it could end the `#if`, or open a comment that swallows the array. */
static bool is_safe_to_skip(const char *listing)
{
    return !strchr(listing, '#') && !strstr(listing, "/*");
}

static bool write_header(const DxcArguments *arguments, const spry_result *result, const char *listing,
                         const Sources *sources)
{
    Buffer text = {0};
    buffer_add(&text, "#if 0\r\n");
    add_with_crlf(&text, is_safe_to_skip(listing) ? listing : "");
    const char *name = arguments->variable_name;
    buffer_printf(&text, "\r\n#endif\r\n\r\nconst unsigned char %s[] = {",
                  name ? name : text_join("g_", strlen("g_"), arguments->entry_point));
    const unsigned char *bytes = (const unsigned char *)result->words;
    for (size_t i = 0; i < result->word_count * sizeof *result->words; i++)
        buffer_printf(&text, "%s%s 0x%02x", i ? "," : "", i % BYTES_A_LINE ? "" : "\r\n ", bytes[i]);
    buffer_add(&text, "\r\n};\r\n");
    return write_buffer(&text, arguments->files.header, sources);
}

static bool write_module(const DxcArguments *arguments, const spry_result *result, const Sources *sources)
{
    const DxcFiles *files = &arguments->files;
    if (files->object && !write_result(result, files->object, sources))
        return false;
    const char *listing_path = files->listing || files->object || files->header ? files->listing : "-";
    if (!listing_path && !files->header && !arguments->shows_module)
        return true;
    const spry_result *listing = disassemble_result(result, SPRY_LISTING_STANDARD);
    if (arguments->shows_module)
        fputs(listing->text, stderr);
    bool is_written = (!files->header || write_header(arguments, result, listing->text, sources)) &&
                      (!listing_path || write_result(listing, listing_path, sources));
    spry_result_free(listing);
    return is_written;
}

static bool deliver(const DxcArguments *arguments, const spry_result *result, const Sources *sources)
{
    const DxcFiles *files = &arguments->files;
    if (arguments->action == DXC_PREPROCESS)
        return write_result(result, given_or_named_after_input(files->preprocessed, files->input, ".i"), sources);
    if (arguments->action == DXC_LIST_DEPENDENCIES)
        return write_rule(arguments, sources);
    return write_module(arguments, result, sources) &&
           (!arguments->writes_dependencies || write_rule(arguments, sources));
}

static void check_destinations(const DxcFiles *files)
{
    Destinations claimed = {0};
    claim_output_of_flag(&claimed, files->object, "-Fo");
    claim_output_of_flag(&claimed, files->listing, "-Fc");
    claim_output_of_flag(&claimed, files->header, "-Fh");
    claim_output_of_flag(&claimed, files->messages, "-Fe");
    claim_output_of_flag(&claimed, files->preprocessed, "-Fi");
    claim_output_of_flag(&claimed, files->dependencies, "-MF");
}

static ExitStatus compile(const DxcArguments *arguments)
{
    check_destinations(&arguments->files);
    Sources sources = {.search = dxc_include_search(arguments), .converts_to_utf8 = true};
    spry_source source;
    if (!sources_read_input(&sources, arguments->files.input, "<stdin>", &source))
        return STATUS_USAGE;

    Buffer log = {0};
    if (arguments->is_model_promoted)
        fputs("warning: Promoting older shader model profile to 6.0 version.\n", stderr);
    const spry_result *result = dxc_compile(arguments, &source, sources_include, &sources, &log);
    buffer_free(&sources.search.includers);
    for (size_t i = 1; i < sources.files.count && arguments->shows_includes; i++)
        printf("; Opening file [%s], stack top [%zu]\n", sources.files.items[i].name, i - 1);
    bool is_logged = !arguments->files.messages || write_buffer(&log, arguments->files.messages, &sources);
    print_buffer(stderr, &log);
    if (!result)
        return STATUS_COMPILE_ERROR;
    bool is_delivered = is_logged && deliver(arguments, result, &sources);
    spry_result_free(result);
    return is_delivered ? STATUS_SUCCESS : STATUS_USAGE;
}

static ExitStatus run(const DxcArguments *arguments)
{
    if (arguments->action == DXC_PRINT_HELP)
        print_help(introduction, dxc_flag_groups);
    if (arguments->action == DXC_PRINT_VERSION) {
        printf("%s: %d.%d(spry %s)\n", IS_WINDOWS ? "dxcompiler.dll" : "libdxcompiler.so", DXC_MAJOR_VERSION,
               DXC_MINOR_VERSION, spry_version());
        return STATUS_SUCCESS;
    }
    if (arguments->files.input)
        return compile(arguments);
    complain("Required input file argument is missing. use -help to get more information.");
    return STATUS_USAGE;
}

int main(int argc, char **argv)
{
    program_start("dxc failed : ");
    DxcArguments arguments;
    Buffer problem = {0};
    ExitStatus status = STATUS_USAGE;
    if (dxc_read_arguments(&arguments, expand_response_files(argc > 0 ? argv + 1 : argv), &problem)) {
        arguments.options.allocator = compilation_allocator;
        status = run(&arguments);
    } else {
        complain("%s", buffer_text(&problem));
    }
    buffer_free(&problem);
    dxc_free_arguments(&arguments);
    return program_finish((int)status);
}
