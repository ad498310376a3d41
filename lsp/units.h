/* Which compilations a file is part of, from the manifest of `spry build` or else by looking around. */
#ifndef SPRY_LSP_UNITS_H
#define SPRY_LSP_UNITS_H

#include "compiling.h"

typedef LIST(Unit) Units;

/* Settles the one unit that the document is checked through: its own, or that of a shader that includes it. */
void choose_unit(Server *server, Document *document);

/* That unit, chosen afresh if its manifest has changed. */
Unit unit_of_document(Server *server, Document *document);

/* Every variant of the file itself, and of the shaders that may include it. */
Units units_reaching(Server *server, SourceText *text);

#endif
