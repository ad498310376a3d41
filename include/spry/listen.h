/* For editors and other tools: what the names in a source mean, told while it is compiled.
 *
 * Point the options' `listener` at a spry_listener. It is told all that can be made out, whatever errors the source
 * has. Events come in no fixed order, and may be repeated, as for each instance of a template. What a callback is
 * given lasts until it returns. */
#ifndef SPRY_LISTEN_H
#define SPRY_LISTEN_H

#include "spry/spry.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum spry_symbol_kind {
    SPRY_SYMBOL_GLOBAL,
    SPRY_SYMBOL_LOCAL,     /* any variable or constant that a function declares */
    SPRY_SYMBOL_PARAMETER, /* of a function, a macro or a template */
    SPRY_SYMBOL_CONSTANT,
    SPRY_SYMBOL_MEMBER, /* a swizzle too */
    SPRY_SYMBOL_FUNCTION,
    SPRY_SYMBOL_METHOD,
    SPRY_SYMBOL_STRUCTURE, /* a block or a constant buffer too */
    SPRY_SYMBOL_TYPE,      /* any other */
    SPRY_SYMBOL_NAMESPACE,
    SPRY_SYMBOL_MACRO,
    SPRY_SYMBOL_KEYWORD /* also a word that has a meaning in one context, such as a layout qualifier */
} spry_symbol_kind;

typedef struct spry_symbol {
    spry_symbol_kind kind;
    const char *name;
    const char *declaration; /* in the source's language, such as "vec3 shade(Light light)"; may be NULL */
    const char *value;       /* of a constant; otherwise NULL */
    bool is_builtin;
    bool has_offset;       /* it is a member, and the layout of its memory is known here */
    uint32_t offset, size; /* in bytes, from the start of its own structure or block */
} spry_symbol;

typedef enum spry_role {
    SPRY_ROLE_DEFINITION,
    SPRY_ROLE_DECLARATION, /* that is not a definition, such as a prototype */
    SPRY_ROLE_USE,
    SPRY_ROLE_CALL
} spry_role;

/* A name that the source declares, at one place. */
typedef struct spry_mention {
    spry_role role;
    const char *name;
    spry_span span;   /* where it is written, which may be in a macro's definition */
    spry_span origin; /* the `span` of its first declaration, which with the name identifies the symbol */
    bool is_composed; /* `span` does not spell it, as when `##` has made it */
} spry_mention;

/* Any callback may be NULL. With only the first two, listening costs next to nothing. */
typedef struct spry_listener {
    void *user;

    /* `span` is what follows `#include`, and `file` is the name that the include callback gave. */
    void (*include)(void *user, const spry_span *span, const char *file);

    /* Whole lines that a conditional leaves out, the first time that their file is read. */
    void (*inactive)(void *user, const spry_span *span);

    void (*declaration)(void *user, const spry_mention *mention, const spry_symbol *symbol);
    void (*use)(void *user, const spry_mention *mention);

    /* A function, a structure, a block or a namespace, from its name to the end of its body. */
    void (*scope)(void *user, const spry_span *span);

    /* The last two callbacks are about the name that this place is in, or at the end of. Its own end is unused. */
    spry_span cursor;

    /* Says what no declaration does: what a builtin is, which overload of one is called, where a member lies. */
    void (*meaning)(void *user, const spry_symbol *symbol);

    /* Is called for all that could stand in the name's place, with each overload apart, and inner scopes first. */
    void (*candidate)(void *user, const spry_symbol *symbol);
} spry_listener;

#ifdef __cplusplus
}
#endif

#endif
