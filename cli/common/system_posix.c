#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "common/system.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/text.h"

enum { MOST_LINKS = 40, ALL_PERMISSIONS = 0777, READ_AND_WRITE = 0666 };

enum { MOST_THREADS = 64, THREAD_STACK_BYTES = 8 << 20 };

void prepare_process(void)
{
    /* Passing the limit on a file's size must fail the write, not kill the process before it can clean up. */
    signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool identify_file(const char *path, FileIdentity *identity)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    *identity = (FileIdentity){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

bool is_stream(const char *path)
{
    /* These look like links to a regular file when the descriptor is redirected to one. */
    if (text_starts_with(path, "/dev/std") || text_starts_with(path, "/dev/fd/") || text_starts_with(path, "/proc/"))
        return true;
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

const char *follow_links(const char *path)
{
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            return path;
        target[length] = '\0';
        path = path_beside(path, target);
    }
    errno = ELOOP;
    return NULL;
}

static mode_t permissions_for(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        return status.st_mode & ALL_PERMISSIONS;
    mode_t mask = umask(0);
    umask(mask);
    return READ_AND_WRITE & ~mask;
}

FILE *create_replacement(const char *path, char **temporary_path)
{
    *temporary_path = path_beside(path, ".spry-XXXXXX");
    int descriptor = mkstemp(*temporary_path);
    if (descriptor < 0)
        return NULL;
    (void)fchmod(descriptor, permissions_for(path)); /* some file systems have no permissions */
    return fdopen(descriptor, "wb");
}

static sigset_t signals_held_before;

void hold_interrupts(void)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &signals_held_before);
}

void release_interrupts(void)
{
    pthread_sigmask(SIG_SETMASK, &signals_held_before, NULL);
}

bool move_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

const char *absolute_path(const char *path)
{
    return realpath(path, allocate(PATH_MAX));
}

typedef struct Work {
    Task *task;
    void *user;
    size_t count;
    atomic_size_t next;
} Work;

static void *take_tasks(void *opaque)
{
    Work *work = opaque;
    for (size_t index = work->next++; index < work->count; index = work->next++)
        work->task(work->user, index);
    return NULL;
}

void run_in_parallel(Task *task, void *user, size_t count)
{
    Work work = {task, user, count, 0};
    long processors = count > 1 ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);

    pthread_t threads[MOST_THREADS];
    long started = 0;
    while (started + 1 < processors && started < MOST_THREADS && (size_t)started + 1 < count &&
           pthread_create(&threads[started], &attributes, take_tasks, &work) == 0)
        started++;
    take_tasks(&work);
    while (started)
        pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);
}

static pthread_mutex_t program_lock = PTHREAD_MUTEX_INITIALIZER;

void enter_critical_section(void)
{
    pthread_mutex_lock(&program_lock);
}

void leave_critical_section(void)
{
    pthread_mutex_unlock(&program_lock);
}
