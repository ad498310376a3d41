/* A record is a line of fields, each followed by a tab: a hash of the recipe, a hash of the state of all the files, and
 * the paths of the prerequisites. */
#include "journal.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/output.h"
#include "common/program.h"

enum { HASH_DIGITS = 16, HASH_FIELD_SIZE = HASH_DIGITS + 1, PATHS_OFFSET = 2 * HASH_FIELD_SIZE };

static void add_hash(Buffer *out, uint64_t hash)
{
    buffer_printf(out, "%0*" PRIx64 "\t", HASH_DIGITS, hash);
}

static uint64_t hash_recipe(const Target *target)
{
    uint64_t hash = hash_text(hash_text(0, spry_version()), target->settings.output);
    for (const char **argument = target->variant->arguments.items; *argument; argument++)
        hash = hash_text(hash, *argument);
    return hash;
}

/* Sources count by their contents, so neither a clock nor an edit during the build can make a stale output pass. */
static uint64_t hash_state(const Target *target, const SeenFiles *prerequisites)
{
    FileStamp output = stamp_file(target->settings.output);
    uint64_t hash = hash_bytes(hash_recipe(target), &output, sizeof output);
    for (size_t i = 0; i < prerequisites->count; i++)
        hash = hash_bytes(hash, &prerequisites->items[i]->hash, sizeof(uint64_t));
    return hash;
}

static const char *make_record(const Target *target, const SeenFiles *prerequisites)
{
    Buffer record = {0};
    add_hash(&record, hash_recipe(target));
    add_hash(&record, hash_state(target, prerequisites));
    for (size_t i = 0; i < prerequisites->count; i++)
        buffer_printf(&record, "%s\t", prerequisites->items[i]->path);
    buffer_add(&record, "\n");
    return text_from_buffer(&record);
}

static SeenFiles prerequisites_in(const char *record, Snapshot *snapshot)
{
    SeenFiles files = {0};
    const char *field = record + PATHS_OFFSET;
    for (const char *end; (end = strchr(field, '\t')) != NULL; field = end + 1)
        APPEND(files, see_file(snapshot, text_join(field, (size_t)(end - field), "")));
    return files;
}

Journal read_journal(const Plan *plan)
{
    Buffer path = {0};
    buffer_printf(&path, "%s.%s.journal", plan->output_directory, path_base_name(plan->manifest));
    Journal journal = {.path = text_from_buffer(&path)};
    const SourceFile *file = read_whole_file(journal.path);
    for (const char *line = file ? file->text : "", *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        size_t length = (size_t)(end + 1 - line);
        if (length > PATHS_OFFSET)
            table_set(&journal.records, text_join(line, HASH_FIELD_SIZE, ""), text_join(line, length, ""));
    }
    return journal;
}

bool keep_if_current(Journal *journal, const Target *target)
{
    Buffer recipe = {0};
    add_hash(&recipe, hash_recipe(target));
    const char *record = table_get(&journal->records, text_from_buffer(&recipe));
    if (!record)
        return false;
    SeenFiles prerequisites = prerequisites_in(record, target->prerequisites.snapshot);
    if (!text_equals(record, make_record(target, &prerequisites)))
        return false;
    buffer_add(&journal->kept, record);
    return true;
}

static bool complain_of(const Journal *journal)
{
    complain("cannot write '%s': %s", journal->path, strerror(errno));
    return false;
}

bool start_recording(Journal *journal)
{
    if (!write_buffer(&journal->kept, journal->path, &(Sources){0}))
        return false;
    journal->stream = fopen(journal->path, "ab");
    return journal->stream || complain_of(journal);
}

void record_target(Journal *journal, const Target *target)
{
    fputs(make_record(target, &target->prerequisites.files), journal->stream);
    fflush(journal->stream);
}

bool close_journal(Journal *journal)
{
    buffer_free(&journal->kept);
    if (!journal->stream)
        return true;
    bool has_failed = ferror(journal->stream);
    return (fclose(journal->stream) == 0 && !has_failed) || complain_of(journal);
}
