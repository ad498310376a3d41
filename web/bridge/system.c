/* The part of common/system.h that the module reaches, for a place with one thread and no files. */
#include "common/system.h"

#include <errno.h>
#include <stdlib.h>

bool identify_file(const char *path, FileIdentity *identity)
{
    (void)path;
    (void)identity;
    errno = ENOENT;
    return false;
}

void *allocate_huge(size_t size)
{
    return malloc(size);
}

void enter_critical_section(Lock lock)
{
    (void)lock;
}

void leave_critical_section(Lock lock)
{
    (void)lock;
}
