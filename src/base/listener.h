/* Tells the options' listener about the source, turning places into the spans where things are written.
 *
 * A symbol is known by its name and the place of a declaration. A name is passed as the text of its Name, whose
 * address identifies it. What is about names may be called only if `hears_names`. */
#ifndef SPRY_BASE_LISTENER_H
#define SPRY_BASE_LISTENER_H

#include "base/context.h"
#include "spry/listen.h"

void listener_start(Context *cx, const spry_listener *callbacks);

static inline bool hears_names(const Context *cx)
{
    return UNLIKELY(cx->hears_names);
}

/* These two need only `cx->listener`. What is inactive stops short of the line that holds `end`. */
void tell_include(Context *cx, Loc loc, const char *file);
void tell_inactive(Context *cx, Loc begin, Loc end);

/* A token from a macro's body has the place of the macro's use. This records where such a name is `written`. */
COLD void listener_trace_name(Context *cx, const char *name, Loc loc, Loc written, bool follows_dot);

/* `earlier` is the place of another declaration of the same thing, or NO_LOC. */
COLD void tell_declaration(Context *cx, Loc loc, Loc earlier, spry_role role, spry_symbol symbol);

static inline void tell_definition(Context *cx, Loc loc, spry_symbol symbol)
{
    tell_declaration(cx, loc, NO_LOC, SPRY_ROLE_DEFINITION, symbol);
}

typedef enum UseForm { USED_PLAINLY = 0, USED_IN_CALL = BIT(0), USED_AFTER_DOT = BIT(1) } UseForm;

/* `form` has UseForm bits. A builtin, which is declared at NO_LOC, is passed over. */
COLD void tell_use(Context *cx, const char *name, Loc loc, Loc declared_at, uint32_t form);

/* From a declared name to a closing brace. */
COLD void tell_scope(Context *cx, const char *name, Loc loc, Loc closing_brace);

/* The cursor */

/* This one may be called with no listener. */
COLD bool is_at_cursor(Context *cx, const char *name, Loc loc);
COLD void tell_meaning(Context *cx, spry_symbol symbol);

/* Whether the name is at the cursor, and what could stand there is wanted and has not been told yet. */
COLD bool needs_candidates(Context *cx, const char *name, Loc loc);
COLD void tell_candidate(Context *cx, spry_symbol symbol);
COLD void tell_builtin_candidate(Context *cx, spry_symbol_kind kind, const char *name, const char *declaration);

/* If a word needs candidates, they are the keywords in a table. This one may be called with no listener. */
COLD void tell_choices(Context *cx, const Name *word, Loc loc, const NameIndex *choices);

#endif
