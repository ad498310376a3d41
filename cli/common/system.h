/* All that the commands need beyond standard C. A function that fails leaves the reason in errno. */
#ifndef SPRY_CLI_SYSTEM_H
#define SPRY_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Equal for all the paths that lead to one file. */
typedef struct FileIdentity {
    uint64_t device, number;
    size_t size; /* a guess at how much there is to read, or 0 */
} FileIdentity;

/* Changes whenever a file is written or replaced. */
typedef struct FileStamp {
    uint64_t size, time, number;
} FileStamp;

/* Whether the system's usual file system takes "a" and "A" for one name. */
#if defined(_WIN32) || defined(__APPLE__)
#define PATHS_IGNORE_CASE true
#else
#define PATHS_IGNORE_CASE false
#endif

/* Makes the standard streams carry bytes unchanged, a console read them as UTF-8, and a failed write an error. */
void prepare_process(void);

bool is_terminal(FILE *stream);

/* Fails for a directory, too. */
bool identify_file(const char *path, FileIdentity *identity);

/* All zeros if there is no such file. */
FileStamp stamp_file(const char *path);

/* Its parent must exist. */
bool make_directory(const char *path);

bool change_directory(const char *path);

/* Whether `path` is a device, a pipe or an open descriptor: something to write into, not to replace. */
bool is_stream(const char *path);

/* The path at the end of a chain of symbolic links; it need not exist. NULL on failure. */
const char *follow_links(const char *path);

/* Opens a new file that can later be renamed to `path`, with the permissions that `path` has or would get. */
FILE *create_replacement(const char *path, char **temporary_path);

/* Between these two, a request to end the program waits, so that no temporary file is left behind. */
void hold_interrupts(void);
void release_interrupts(void);

/* As `rename`, even if `to` exists. */
bool move_file(const char *from, const char *to);

/* The path of an existing file, from the root. NULL on failure. */
const char *absolute_path(const char *path);

enum { HUGE_PAGE_BYTES = 2 << 20 };

/* As `malloc`, for megabytes that will all be used. A huge page takes one fault where small ones take 512. */
void *allocate_huge(size_t size);

/* Calls `task` once for each index below `count`, on as many threads as there are processors. */
typedef void Task(void *user, size_t index);
void run_in_parallel(Task *task, void *user, size_t count);

void sleep_milliseconds(unsigned count);

/* The program's locks. A thread that holds one may take only those after it. */
typedef enum Lock { LOCK_MESSAGES, LOCK_SNAPSHOT, LOCK_MEMORY, LOCK_COUNT } Lock;
void enter_critical_section(Lock lock);
void leave_critical_section(Lock lock);

#endif
