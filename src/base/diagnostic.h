/* Errors, warnings and their notes. They are collected as data; the caller of the API renders them. */
#ifndef SPRY_BASE_DIAGNOSTIC_H
#define SPRY_BASE_DIAGNOSTIC_H

#include <stdarg.h>

#include "base/source.h"

/* The kind of problem. Each has a stable public spelling. */
#define DIAGNOSTIC_CODES(X)                                                                                            \
    X(E_ENCODING, "encoding")                                                                                          \
    X(E_OPTIONS, "options")                                                                                            \
    X(E_PREPROCESSOR, "preprocessor")                                                                                  \
    X(E_INCLUDE, "include")                                                                                            \
    X(E_SYNTAX, "syntax")                                                                                              \
    X(E_UNAVAILABLE, "unavailable")                                                                                    \
    X(E_UNSUPPORTED, "unsupported")                                                                                    \
    X(E_UNDECLARED, "undeclared")                                                                                      \
    X(E_DECLARATION, "declaration")                                                                                    \
    X(E_TYPE, "type")                                                                                                  \
    X(E_CALL, "call")                                                                                                  \
    X(E_ACCESS, "access")                                                                                              \
    X(E_CONSTANT, "constant")                                                                                          \
    X(E_RANGE, "range")                                                                                                \
    X(E_QUALIFIER, "qualifier")                                                                                        \
    X(E_LAYOUT, "layout")                                                                                              \
    X(E_CONTROL_FLOW, "control-flow")                                                                                  \
    X(E_INTERFACE, "interface")                                                                                        \
    X(E_BINARY, "binary")                                                                                              \
    X(E_LIMIT, "limit")

#define X(code, spelling) code,
typedef enum DiagnosticCode { DIAGNOSTIC_CODES(X) } DiagnosticCode;
#undef X

typedef struct Diagnostics {
    ARRAY(spry_diagnostic) all; /* in the result's arena */
    uint32_t error_count, warning_count;
    Loc last_error;
    Loc latest;       /* of the latest error or warning */
    bool takes_notes; /* the latest error or warning was kept */
    bool is_muted;    /* set by a parser from a syntax error until it finds its footing again */
} Diagnostics;

/* A diagnostic marks the token that starts at `loc`; NO_LOC gives it no place. A second error at the place of the
 * previous one is taken for its consequence and dropped. Reaching LIMIT_ERRORS ends the compilation. */
void error_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);
void warning_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

void error_at_v(Context *cx, Loc loc, DiagnosticCode code, const char *format, va_list arguments);

/* Adds to the latest error or warning. */
void note_at(Context *cx, Loc loc, const char *format, ...) PRINTF_LIKE(3);

/* Gives the latest error or warning an edit that mends it. */
void fix_between(Context *cx, Loc begin, Loc end, const char *text);

/* The same for replacing the word that it marks, if that is written there. */
void fix_word(Context *cx, const char *word, const char *replacement);

/* Reports an error and ends the compilation. */
_Noreturn void fatal_at(Context *cx, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

#endif
