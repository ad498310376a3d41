/* From a manifest to the files that a build is to write. */
#ifndef SPRY_CLI_PLAN_H
#define SPRY_CLI_PLAN_H

#include "manifest.h"
#include "settings.h"
#include "snapshot.h"

typedef struct Target {
    const Variant *variant;
    Settings settings; /* with one input, and the output's path */
    Prerequisites prerequisites;
} Target;

/* The current directory is the manifest's. */
typedef struct Plan {
    const char *manifest;         /* as the user gave it, for messages */
    const char *output_directory; /* empty, or with a separator at its end */
    Snapshot snapshot;
    LIST(Target) targets;
} Plan;

/* Fills in the targets, and makes their directories. Exits on a mistake in the manifest. */
void make_plan(Plan *plan);

/* Exits on a flag that would print something and end the program. */
void check_arguments(const Variant *variant);

void free_plan(Plan *plan);

/* As in "blur.frag -DRADIUS=2". */
const char *describe_target(const Target *target);

#endif
