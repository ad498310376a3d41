/* Prints the diagnostics of a build: each once, however many variants and shaders run into it. */
#ifndef SPRY_CLI_BUILD_REPORT_H
#define SPRY_CLI_BUILD_REPORT_H

#include "plan.h"

/* `printed` starts empty, and lasts for the build. Returns whether the result is fit to use. */
bool report_once(Table *printed, const Plan *plan, const Target *target, const spry_result *result);

/* For a target whose shader could not be read, with the errno. */
void report_unreadable(Table *printed, const Plan *plan, const Target *target, int error);

#endif
