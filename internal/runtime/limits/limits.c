//go:build cgo && linux

// The linker sends the runtime's calls of mmap here.

#define _GNU_SOURCE
#include <malloc.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

__typeof__(mmap) __real_mmap;

enum { MIB = 1 << 20, THREADS = 12 };

static rlim_t limit_of(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

// need_room returns where there is room for so much, and for the runtime's threads. If there is not,
// the runtime would dump its goroutines.
static uintptr_t need_room(int resource, char option, size_t size, int protection) {
    pthread_attr_t defaults;
    size_t stack = 0;
    if (pthread_attr_init(&defaults) == 0) pthread_attr_getstacksize(&defaults, &stack);
    size += THREADS * stack;
    void *trial = __real_mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (trial == MAP_FAILED) {
        dprintf(STDERR_FILENO, "mpi: ulimit -%c is %lu KiB, which is too low\nTutti needs %zu KiB more than the process has so far, though it touches "
                "little of that. Raise the limit by as much.\n", option, (unsigned long)(limit_of(resource) >> 10), size >> 10);
        _exit(1);
    }
    munmap(trial, size);
    return (uintptr_t)trial;
}

// As it starts, the runtime reserves over 1 GiB of addresses for two tables, of which it later maps a
// few pages. Under a tight limit it gets addresses that are not reserved. They lie so far below the
// process's other mappings that the limit keeps those from ever reaching them.
enum { TABLES = 2, LEAST_TABLE = 256 * MIB };
static const rlim_t tight_limit = 4096UL * MIB;
static uintptr_t unreserved;
static int tables_left;

static void look_at_limits(void) {
    if (limit_of(RLIMIT_DATA) != RLIM_INFINITY) need_room(RLIMIT_DATA, 'd', 128 * MIB, PROT_READ | PROT_WRITE);
    if (limit_of(RLIMIT_AS) <= tight_limit) {
        mallopt(M_ARENA_MAX, 1); // or glibc reserves 64 MiB for each thread
        unreserved = need_room(RLIMIT_AS, 'v', 320 * MIB, PROT_NONE) - 4 * tight_limit, tables_left = TABLES;
    } else if (limit_of(RLIMIT_AS) != RLIM_INFINITY) {
        need_room(RLIMIT_AS, 'v', 2048UL * MIB, PROT_NONE);
    }
}

// Only the runtime reserves addresses, and it has one thread until it has its tables.
__attribute__((visibility("hidden"))) void *__wrap_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    static int looked;
    if (protection == PROT_NONE && !address) {
        if (!looked) looked = 1, look_at_limits();
        if (tables_left > 0 && size >= LEAST_TABLE) return tables_left--, (void *)(unreserved -= size);
    }
    return __real_mmap(address, size, protection, flags, file, offset);
}
