#include "common/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "common/text.h"

enum { LONGEST_PATH = 32768, THREAD_STACK_BYTES = 8 << 20 };

/* Leaves the reason for the latest failure in errno, and returns false. */
static bool failure(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    default: errno = EIO; break;
    }
    return false;
}

static SRWLOCK interrupt_lock = SRWLOCK_INIT;

/* Runs on a thread of its own. The next handler ends the process. */
static BOOL WINAPI wait_for_output(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&interrupt_lock);
    return FALSE;
}

void hold_interrupts(void)
{
    AcquireSRWLockShared(&interrupt_lock);
}

void release_interrupts(void)
{
    ReleaseSRWLockShared(&interrupt_lock);
}

void prepare_process(void)
{
    SetConsoleCtrlHandler(wait_for_output, TRUE);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

/* Large pages take a privilege here. */
void *allocate_huge(size_t size)
{
    return malloc(size);
}

bool is_terminal(FILE *stream)
{
    DWORD mode;
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static HANDLE open_for_questions(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
}

bool identify_file(const char *path, FileIdentity *identity)
{
    HANDLE file = open_for_questions(path);
    if (file == INVALID_HANDLE_VALUE)
        return failure();
    BY_HANDLE_FILE_INFORMATION facts;
    bool is_known = GetFileInformationByHandle(file, &facts) || failure();
    if (is_known)
        *identity =
            (FileIdentity){facts.dwVolumeSerialNumber, (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    CloseHandle(file);
    return is_known;
}

FileStamp stamp_file(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &facts))
        return (FileStamp){0};
    return (FileStamp){
        .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
        .time = (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 | facts.ftLastWriteTime.dwLowDateTime,
    };
}

bool make_directory(const char *path)
{
    return _mkdir(path) == 0;
}

bool change_directory(const char *path)
{
    return _chdir(path) == 0;
}

bool is_stream(const char *path)
{
    return _stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0 || text_starts_with(path, "\\\\.\\");
}

const char *follow_links(const char *path)
{
    HANDLE file = open_for_questions(path);
    if (file == INVALID_HANDLE_VALUE)
        return path;
    char *target = allocate(LONGEST_PATH);
    DWORD length = GetFinalPathNameByHandleA(file, target, LONGEST_PATH, 0);
    CloseHandle(file);
    return length && length < LONGEST_PATH ? target : path;
}

FILE *create_replacement(const char *path, char **temporary_path)
{
    char name[sizeof ".spry-4294967295"];
    snprintf(name, sizeof name, ".spry-%lu", GetCurrentThreadId());
    *temporary_path = path_beside(path, name);
    return fopen(*temporary_path, "wb");
}

bool move_file(const char *from, const char *to)
{
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) || failure();
}

const char *absolute_path(const char *path)
{
    return _fullpath(allocate(LONGEST_PATH), path, LONGEST_PATH);
}

typedef struct Work {
    Task *task;
    void *user;
    size_t count;
    LONG taken;
} Work;

static DWORD WINAPI take_tasks(void *opaque)
{
    Work *work = opaque;
    for (size_t taken; (taken = (size_t)InterlockedIncrement(&work->taken)) <= work->count;)
        work->task(work->user, taken - 1);
    return 0;
}

void run_in_parallel(Task *task, void *user, size_t count)
{
    Work work = {task, user, count, 0};
    SYSTEM_INFO system;
    GetSystemInfo(&system);

    HANDLE threads[MAXIMUM_WAIT_OBJECTS];
    DWORD started = 0;
    while (started + 1 < system.dwNumberOfProcessors && started < MAXIMUM_WAIT_OBJECTS && started + 1 < count &&
           (threads[started] = CreateThread(NULL, THREAD_STACK_BYTES, take_tasks, &work,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)) != NULL)
        started++;
    take_tasks(&work);
    while (started) {
        WaitForSingleObject(threads[--started], INFINITE);
        CloseHandle(threads[started]);
    }
}

void sleep_milliseconds(unsigned count)
{
    Sleep(count);
}

static SRWLOCK locks[LOCK_COUNT] = {SRWLOCK_INIT, SRWLOCK_INIT, SRWLOCK_INIT};

void enter_critical_section(Lock lock)
{
    AcquireSRWLockExclusive(&locks[lock]);
}

void leave_critical_section(Lock lock)
{
    ReleaseSRWLockExclusive(&locks[lock]);
}
