/* Source files, and positions in them. */
#ifndef SPRY_BASE_SOURCE_H
#define SPRY_BASE_SOURCE_H

#include "base/array.h"

/* A byte in one address space that all of a compilation's sources share. Lines are counted only when asked for. */
typedef uint32_t Loc;
enum { NO_LOC = 0 };

/* This many NUL bytes follow a source's text, so that a lexer can look ahead without checking for the end. */
enum { SOURCE_PADDING = 16 };

/* From `loc` on, lines are numbered as a `#line` directive asked. */
typedef struct LineMark {
    Loc loc;
    uint32_t line;
    const char *name;
} LineMark;

typedef struct Source {
    const char *name;
    const char *text; /* no byte order mark, and every line ends with a lone '\n' */
    uint32_t length;
    Loc start;
    Loc included_at; /* NO_LOC unless an `#include` brought it in */
    Words line_starts;
    ARRAY(LineMark) marks;
} Source;

/* Tokens from a macro's body have the place of its outermost use, and so do the uses of macros in that body. */
typedef struct MacroUse {
    Loc loc, defined_at;
    const char *name;
} MacroUse;

typedef struct Sources {
    ARRAY(Source *) all;
    ARRAY(MacroUse) macro_uses; /* for notes on diagnostics */
    Loc end;
} Sources;

typedef struct Position {
    const Source *source;
    const char *name;       /* as `#line` leaves it */
    uint32_t line;          /* from 1, as `#line` leaves it */
    uint32_t column;        /* from 1, in bytes */
    const char *line_text;  /* the start of the line, in the source's text */
    uint32_t physical_line; /* from 1, whatever `#line` says */
} Position;

/* Takes a normalised copy. Text that is not in a superset of ASCII is a fatal error. */
Source *source_add(Context *cx, const spry_source *input, Loc included_at);

/* Numbers the line that starts at `loc`, which must lie past the source's earlier marks. */
void source_mark_line(Context *cx, Source *source, Loc loc, uint32_t line, const char *name);

Position source_position(Context *cx, Loc loc);

/* The text from a place to the end of its source. */
const char *source_text(Context *cx, Loc loc);

/* Whether that text starts with the whole word. It does not where a macro stands for the word. */
bool source_spells(Context *cx, Loc loc, const char *word);

/* Its file's name is in the working arena. */
spry_span source_span(Context *cx, Loc begin, Loc end);

#endif
