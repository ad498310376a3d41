/* A quick look at a folder's files and their `#include` lines, to tell which shaders are worth compiling. */
#ifndef SPRY_LSP_SURVEY_H
#define SPRY_LSP_SURVEY_H

#include "texts.h"

/* The files at any depth that are called like shaders, by their resolved paths. `folder` ends with a separator. */
TextList shaders_in_folder(Server *server, const char *folder);

/* Goes by the last parts of paths alone, and takes every branch of a conditional, so it may be true wrongly. */
bool may_include(Server *server, const char *folder, const char *includer, const char *included);

/* Whether the text seems to have an entry point. */
bool stands_alone(SourceText *text);

#endif
