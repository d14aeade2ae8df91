//go:build cgo && linux

// This file lets Go's runtime start under ulimit -v or -d, or says why it cannot.

#define _GNU_SOURCE
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "library.h"

__typeof__(mmap) __real_mmap;

// As it starts, the runtime reserves over 1 GiB of addresses for two tables, of which it later maps a
// few pages. Under a tight limit it gets addresses that are not reserved. They lie so far below the
// process's other mappings that the limit keeps those from ever reaching them.
enum { LEAST_TABLE = 256 << 20 };
static const rlim_t tight_limit = 4UL << 30;
static uintptr_t unreserved;

__attribute__((visibility("hidden"))) void *__wrap_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    if (!unreserved || address || protection != PROT_NONE || size < LEAST_TABLE) return __real_mmap(address, size, protection, flags, file, offset);
    return (void *)(unreserved -= size);
}

static rlim_t limit_of(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

// need_room returns where there is that much. If there is not, the runtime would dump its goroutines.
static uintptr_t need_room(int resource, char option, size_t megabytes, int protection) {
    void *trial = __real_mmap(NULL, megabytes << 20, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (trial == MAP_FAILED)
        tutti_die(1, "mpi: ulimit -%c is %lu KiB, which is too low\nTutti needs %zu MiB beside what the program has, though it touches "
                     "little of that. Raise the limit.", option, (unsigned long)(limit_of(resource) >> 10), megabytes);
    munmap(trial, megabytes << 20);
    return (uintptr_t)trial;
}

void tutti_prepare_for_limits(void) {
    if (limit_of(RLIMIT_DATA) != RLIM_INFINITY) need_room(RLIMIT_DATA, 'd', 192, PROT_READ | PROT_WRITE);
    if (limit_of(RLIMIT_AS) <= tight_limit) {
        unreserved = need_room(RLIMIT_AS, 'v', 384, PROT_NONE) - 4 * tight_limit;
        mallopt(M_ARENA_MAX, 1); // or glibc reserves 64 MiB for each thread
    } else if (limit_of(RLIMIT_AS) != RLIM_INFINITY) {
        need_room(RLIMIT_AS, 'v', 2048, PROT_NONE);
    }
}

// tutti_reserve_in_earnest is called once the runtime has its tables.
void tutti_reserve_in_earnest(void) { unreserved = 0; }
