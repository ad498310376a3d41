/* Remembers what each output was made from, so that the next build compiles only what changed. */
#ifndef SPRY_CLI_JOURNAL_H
#define SPRY_CLI_JOURNAL_H

#include "plan.h"

typedef struct Journal {
    const char *path;
    Table records; /* those of earlier builds, by recipe */
    Buffer kept;   /* the records that still hold */
    FILE *stream;
} Journal;

/* A journal that is missing or damaged only makes targets stale. */
Journal read_journal(const Plan *plan);

/* Whether the output is what compiling would give. If so, its record is kept. */
bool keep_if_current(Journal *journal, const Target *target);

/* Drops the records that were not kept, and gets ready for new ones; or complains. */
bool start_recording(Journal *journal);

/* For a target whose output has just been written. It is saved at once, so an interrupted build keeps its work.
 * Any thread may call it. */
void record_target(Journal *journal, const Target *target);

/* Complains if a record could not be saved. */
bool close_journal(Journal *journal);

#endif
