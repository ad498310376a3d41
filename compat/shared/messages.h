/* Diagnostics in the shapes that glslc and glslang give them, for the tools that parse those.
 * Notes are left out: such tools take every line with a place for a problem. */
#ifndef SPRY_SHARED_MESSAGES_H
#define SPRY_SHARED_MESSAGES_H

#include "shared/buffer.h"
#include "spry/spry.h"

typedef struct WarningPolicy {
    bool are_hidden; /* wins over `are_errors` */
    bool are_errors;
} WarningPolicy;

typedef struct Tally {
    size_t warnings, errors;
} Tally;

/* Counts a diagnostic under the severity that the policy gives it. False if the policy hides it. */
bool tally_diagnostic(Tally *tally, WarningPolicy policy, spry_severity *severity);

/* "file:line: error: 'token' : message". `input_name` stands in where a diagnostic names no file. */
Tally add_glslc_messages(Buffer *out, const spry_result *result, const char *input_name, WarningPolicy policy);

/* "1 warning and 2 errors generated.", or nothing. */
void add_glslc_summary(Buffer *out, Tally tally);

/* One of several that were joined into a source. */
typedef struct SourceString {
    const char *name; /* if NULL, it is shown by its number */
    unsigned first_line;
} SourceString;

typedef struct GlslangStyle {
    const char *numbered_file; /* shown as 0, its string number, instead of by name; may be NULL */
    bool hides_warnings, hides_errors, shows_columns;
    const char *joined_file; /* if there are strings, the file that they make */
    const SourceString *strings;
    size_t string_count;
} GlslangStyle;

/* "ERROR: file:line: 'token' : message", and the count of errors. */
void add_glslang_messages(Buffer *out, const spry_result *result, GlslangStyle style);

/* Whether a failed result's errors all concern the program as a whole, which glslang finds when it links. */
bool failed_only_to_link(const spry_result *result);

/* As in "Linking fragment stage". */
const char *stage_in_words(spry_stage stage);

#endif
