/* Writes a result in the form that -S and -mfmt choose. */
#ifndef SPRY_CLI_MODULE_OUTPUT_H
#define SPRY_CLI_MODULE_OUTPUT_H

#include "settings.h"

/* Complains on failure. */
bool write_in_format(const Settings *settings, const spry_result *result, const char *path, const Sources *sources);

#endif
