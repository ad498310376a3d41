#include "module_output.h"

#include "common/output.h"

enum { WORDS_A_LINE = 4 };

static bool write_numbers(const spry_result *result, bool has_braces, const char *path, const Sources *sources)
{
    Buffer text = {0};
    buffer_add(&text, has_braces ? "{" : "");
    add_words(&text, result, WORDS_A_LINE, "");
    buffer_add(&text, has_braces ? "}\n" : "\n");
    return write_buffer(&text, path, sources);
}

bool write_in_format(const Settings *settings, const spry_result *result, const char *path, const Sources *sources)
{
    if (settings->format == FORMAT_NUMBERS || settings->format == FORMAT_INITIALIZER)
        return write_numbers(result, settings->format == FORMAT_INITIALIZER, path, sources);
    const spry_result *listing =
        settings->lists && result->words ? disassemble_result(result, SPRY_LISTING_STANDARD) : NULL;
    bool is_written = write_result(listing ? listing : result, path, sources);
    spry_result_free(listing);
    return is_written;
}
