/* The line of source that a diagnostic is about, with a marker under its span. */
#ifndef SPRY_SHARED_EXCERPT_H
#define SPRY_SHARED_EXCERPT_H

#include "shared/buffer.h"
#include "spry/spry.h"

typedef struct ExcerptStyle {
    bool has_margin;                          /* with the line's number in it */
    const char *before_marker, *after_marker; /* for a terminal's colours */
} ExcerptStyle;

/* Adds nothing for a diagnostic that has no place. */
void add_excerpt(Buffer *out, const spry_diagnostic *diagnostic, ExcerptStyle style);

#endif
