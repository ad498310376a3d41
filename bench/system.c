#define _DEFAULT_SOURCE

#include "system.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void fail_on(const char *subject)
{
    perror(subject);
    exit(EXIT_FAILURE);
}

void *resize(void *memory, size_t size)
{
    void *resized = realloc(memory, size);
    if (!resized)
        fail_on("realloc");
    return resized;
}

char *read_file(const char *path, size_t *length)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &status) != 0)
        fail_on(path);
    size_t size = (size_t)status.st_size;
    char *text = resize(NULL, size + 1);
    if (fread(text, 1, size, file) != size)
        fail_on(path);
    fclose(file);
    text[size] = '\0';
    if (length)
        *length = size;
    return text;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

ProcessCost run_process(const char **command)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    struct rusage usage;
    if (posix_spawn(&child, command[0], &actions, NULL, (char *const *)command, NULL) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        fputs("this failed:", stderr);
        for (; *command; command++)
            fprintf(stderr, " %s", *command);
        fputs("\n", stderr);
        exit(EXIT_FAILURE);
    }
    posix_spawn_file_actions_destroy(&actions);
    return (ProcessCost){seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), (size_t)usage.ru_maxrss * 1024};
}

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double cpu_seconds(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

size_t peak_resident_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss * 1024;
}

void run_apart(void (*task)(const void *question, void *answer), const void *question, void *answer, size_t size)
{
    FILE *mailbox = tmpfile();
    if (!mailbox)
        fail_on("tmpfile");
    pid_t child = fork();
    if (child < 0)
        fail_on("fork");
    if (child == 0) {
        task(question, answer);
        bool is_sent = fwrite(answer, size, 1, mailbox) == 1 && fflush(mailbox) == 0;
        _exit(is_sent ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    waitpid(child, NULL, 0);
    rewind(mailbox);
    if (fread(answer, size, 1, mailbox) != 1) {
        fputs("a measurement did not finish\n", stderr);
        exit(EXIT_FAILURE);
    }
    fclose(mailbox);
}
