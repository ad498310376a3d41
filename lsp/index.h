/* What the library says of one name. Nothing is kept between requests: compiling again takes less than an index would
 * take to keep true. */
#ifndef SPRY_LSP_INDEX_H
#define SPRY_LSP_INDEX_H

#include "units.h"

typedef struct Mention {
    Place place; /* its text is NULL in the flags, or in a header of the library's */
    Place origin;
    spry_role role;
    bool is_composed;
    spry_symbol symbol; /* of a declaration */
    bool is_chosen;
} Mention;

typedef struct Inclusion {
    Place place;
    SourceText *file;
} Inclusion;

typedef struct Index {
    Server *server;
    const char *name;
    LIST(Mention) mentions;
    LIST(Place) scopes;
    LIST(Inclusion) inclusions;
    spry_symbol meaning; /* of the word that was asked about; it has no name if its declaration says all */
    Units units;         /* that have been heard */
} Index;

spry_symbol copy_symbol(const spry_symbol *symbol);

static inline bool is_declaration(const Mention *mention)
{
    return mention->role == SPRY_ROLE_DEFINITION || mention->role == SPRY_ROLE_DECLARATION;
}

/* Hears the document's unit about the word at the request's position, and chooses the mentions of what it means. */
Index index_word(const Request *request);

/* The first declaration that is chosen, and a definition if there is one; or NULL. */
const Mention *chosen_declaration(const Index *index);

bool is_local(const Index *index);

/* Hears every unit that may mention what is chosen. A name in a macro's body may mean another thing at each use of
 * the macro; those are then all chosen. */
void widen_index(Index *index);

typedef LIST(Mention) Mentions;

/* In the order of the text, with one for each place. */
Mentions chosen_mentions(const Index *index);

#endif
