#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _DEFAULT_SOURCE
#define _FILE_OFFSET_BITS 64 /* or a 32-bit `stat` fails for a file with a large number */

#include "common/system.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/text.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { NANOSECONDS_A_SECOND = 1000000000, MILLISECONDS_A_SECOND = 1000, NANOSECONDS_A_MILLISECOND = 1000000 };

enum { MOST_LINKS = 40, ALL_PERMISSIONS = 0777, READ_AND_WRITE = 0666 };

enum { MOST_THREADS = 64, THREAD_STACK_BYTES = 8 << 20 };

static mode_t creation_mask;

void prepare_process(void)
{
    /* It can be read only by changing it, which is not safe once there are threads. */
    creation_mask = umask(0);
    umask(creation_mask);
    /* Passing the limit on a file's size must fail the write, not kill the process before it can clean up. */
    signal(SIGXFSZ, SIG_IGN);
}

void *allocate_huge(size_t size)
{
    void *memory = NULL;
    if (posix_memalign(&memory, HUGE_PAGE_BYTES, size) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memory;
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
    *identity = (FileIdentity){(uint64_t)status.st_dev, (uint64_t)status.st_ino, (size_t)status.st_size & INT32_MAX};
    return true;
}

FileStamp stamp_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){
        .size = (uint64_t)status.st_size,
        .time = (uint64_t)status.st_mtim.tv_sec * NANOSECONDS_A_SECOND + (uint64_t)status.st_mtim.tv_nsec,
        .number = (uint64_t)status.st_ino,
    };
}

bool make_directory(const char *path)
{
    return mkdir(path, ALL_PERMISSIONS) == 0;
}

bool change_directory(const char *path)
{
    return chdir(path) == 0;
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
    return READ_AND_WRITE & ~creation_mask;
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

/* They are caught, because blocking them in one thread would only send them to another. */
static const int interrupts[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static struct sigaction usual_actions[COUNT_OF(interrupts)];
static atomic_int held_interrupt;
static size_t holder_count;
static pthread_mutex_t holders_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t holders_are_gone = PTHREAD_COND_INITIALIZER;

static void hold_interrupt(int number)
{
    held_interrupt = number;
}

void hold_interrupts(void)
{
    pthread_mutex_lock(&holders_lock);
    while (holder_count && held_interrupt)
        pthread_cond_wait(&holders_are_gone, &holders_lock);
    if (holder_count++ == 0) {
        struct sigaction hold = {.sa_handler = hold_interrupt, .sa_flags = SA_RESTART};
        for (size_t i = 0; i < COUNT_OF(interrupts); i++)
            sigaction(interrupts[i], &hold, &usual_actions[i]);
    }
    pthread_mutex_unlock(&holders_lock);
}

void release_interrupts(void)
{
    pthread_mutex_lock(&holders_lock);
    if (--holder_count == 0) {
        for (size_t i = 0; i < COUNT_OF(interrupts); i++)
            sigaction(interrupts[i], &usual_actions[i], NULL);
        int number = atomic_exchange(&held_interrupt, 0);
        if (number)
            raise(number);
        pthread_cond_broadcast(&holders_are_gone);
    }
    pthread_mutex_unlock(&holders_lock);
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

void sleep_milliseconds(unsigned count)
{
    struct timespec time = {.tv_sec = count / MILLISECONDS_A_SECOND,
                            .tv_nsec = (long)(count % MILLISECONDS_A_SECOND) * NANOSECONDS_A_MILLISECOND};
    nanosleep(&time, NULL);
}

static pthread_mutex_t locks[LOCK_COUNT] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER,
                                            PTHREAD_MUTEX_INITIALIZER};

void enter_critical_section(Lock lock)
{
    pthread_mutex_lock(&locks[lock]);
}

void leave_critical_section(Lock lock)
{
    pthread_mutex_unlock(&locks[lock]);
}
