/* The flags that choose source for another API as the output, and the reflection of that source. */
#ifndef SPRY_CLI_EMITTING_H
#define SPRY_CLI_EMITTING_H

#include "common/options.h"
#include "common/output.h"
#include "spry/emit.h"

typedef struct EmitFlags {
    spry_emit_options options; /* its target is NULL for SPIR-V */
    LIST(spry_emit_place) places;
    const char *reflection_path;
    bool is_form_chosen;
} EmitFlags;

/* Their fields are within Flags. */
extern const Option emit_flags[];

/* Without --emit, the extension of `output`, if that is not NULL, may choose a target. Exits on a mistake. */
void settle_emit_flags(EmitFlags *flags, const char *output);

/* The extension of an output, with its dot. */
const char *emitted_extension(const EmitFlags *flags);

/* Adds the reflection as JSON. */
void add_emitted_reflection(Buffer *out, const spry_emitted *emitted);

/* Writes the JSON, if it was asked for. */
bool write_emitted_reflection(const EmitFlags *flags, const spry_result *result, const Sources *sources);

#endif
