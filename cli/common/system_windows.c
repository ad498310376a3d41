#include "common/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "common/table.h"
#include "common/text.h"

enum { THREAD_STACK_BYTES = 8 << 20 };

/* Leaves the reason for the latest failure in errno, and returns false. */
static bool failure(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_DIRECTORY: errno = ENOTDIR; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    default: errno = EIO; break;
    }
    return false;
}

/* A console keeps its code page after the program has ended. 0 if ours did not change it. */
static UINT usual_code_page;

static void restore_console(void)
{
    if (usual_code_page)
        SetConsoleOutputCP(usual_code_page);
}

static void flush_and_restore_console(void)
{
    fflush(NULL);
    restore_console();
}

static SRWLOCK interrupt_lock = SRWLOCK_INIT;

/* Runs on a thread of its own. The next handler ends the process. */
static BOOL WINAPI wait_for_output(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&interrupt_lock);
    restore_console();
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
    _setmode(_fileno(stderr), _O_BINARY);
    if ((_isatty(_fileno(stdout)) || _isatty(_fileno(stderr))) && GetConsoleOutputCP() != CP_UTF8) {
        usual_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(flush_and_restore_console);
    }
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

/* A directory can be opened too. */
static HANDLE open_for_questions(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static const char *full_path(const char *path)
{
    char *full = _fullpath(NULL, path, 0);
    const char *kept = full ? text_join("", 0, full) : NULL;
    free(full);
    return kept;
}

/* The form "\\?\C:\a", which Windows gives, takes neither '/' nor "..". */
static const char *in_ordinary_form(const char *path)
{
    static const char network[] = "\\\\?\\UNC\\", local[] = "\\\\?\\";
    if (text_starts_with(path, network))
        return text_join("\\\\", 2, path + strlen(network));
    return text_starts_with(path, local) ? path + strlen(local) : path;
}

const char *absolute_path(const char *path)
{
    HANDLE file = open_for_questions(path);
    if (file == INVALID_HANDLE_VALUE) {
        failure();
        return NULL;
    }
    DWORD size = GetFinalPathNameByHandleA(file, NULL, 0, 0) + 1;
    char *target = allocate(size);
    DWORD length = GetFinalPathNameByHandleA(file, target, size, 0);
    CloseHandle(file);
    /* Devices and some RAM disks cannot say. */
    return length && length < size ? in_ordinary_form(target) : full_path(path);
}

/* By the path, because the numbers of files are not unique on ReFS or on many network drives. */
bool identify_file(const char *path, FileIdentity *identity)
{
    const char *target = absolute_path(path);
    if (!target)
        return false;
    DWORD attributes = GetFileAttributesA(target);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EISDIR;
        return false;
    }
    *identity = (FileIdentity){.device = strlen(target), .number = hash_text(0, target)};
    return true;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileStamp stamp_file(const char *path)
{
    HANDLE file = open_for_questions(path);
    if (file == INVALID_HANDLE_VALUE)
        return (FileStamp){0};
    BY_HANDLE_FILE_INFORMATION facts = {0};
    GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    return (FileStamp){
        .size = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
        .time = join_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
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

/* In full, NUL, CON and the other devices have the prefix that pipes have. */
bool is_stream(const char *path)
{
    const char *full = full_path(path);
    return full && text_starts_with(full, "\\\\.\\");
}

const char *follow_links(const char *path)
{
    const char *target = absolute_path(path);
    return target ? target : path;
}

FILE *create_replacement(const char *path, char **temporary_path)
{
    char name[sizeof ".spry-4294967295"];
    snprintf(name, sizeof name, ".spry-%lu", GetCurrentThreadId());
    *temporary_path = path_beside(path, name);
    return fopen(*temporary_path, "wb");
}

/* This fails while another program has either file open, as a virus scanner or a running game does for a moment. */
bool move_file(const char *from, const char *to)
{
    enum { LONGEST_WAIT_MILLISECONDS = 256 };
    for (DWORD wait = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING); wait *= 2) {
        failure();
        if (errno != EACCES || wait > LONGEST_WAIT_MILLISECONDS)
            return false;
        Sleep(wait);
    }
    return true;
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
