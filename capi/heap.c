//go:build cgo && linux

// This file is a thin layer over the next malloc. It records where each block starts and
// ends, for internal/process/heap.go to look up. That file describes the tables.
//
// No lock is needed. A block's entries belong to no other live block. They are written
// after the allocator has given the block out, and cleared before it gets it back.
//
// A record that outlived its block would be a false alarm. So nothing is recorded unless
// the next allocator is glibc's, which has no other way to free a block, and nothing is
// looked up unless the program's calls really come here.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "host.h"

#define LOAD(place) __atomic_load_n(&(place), __ATOMIC_RELAXED)
#define STORE(place, value) __atomic_store_n(&(place), (value), __ATOMIC_RELAXED)

enum { SMALL_SHIFT = 5, FIRST_SHIFT = 10, LEVEL_SHIFT = 6, REGION_SHIFT = 28, ADDRESS_BITS = 48 };

typedef struct {
    uintptr_t start, end;
} block;

typedef struct {
    uint16_t small[1 << (REGION_SHIFT - SMALL_SHIFT)];
    block large[2 << (REGION_SHIFT - FIRST_SHIFT)];
} region;

static struct {
    uintptr_t recording;
    region *regions[1 << (ADDRESS_BITS - REGION_SHIFT)];
} heap;

static region *find_region(uintptr_t address) {
    return address >> ADDRESS_BITS ? NULL : __atomic_load_n(&heap.regions[address >> REGION_SHIFT], __ATOMIC_ACQUIRE);
}

// make_region ends the recording if it fails, since a block might then be half recorded.
static __attribute__((noinline)) region *make_region(uintptr_t address) {
    if (address >> ADDRESS_BITS) return NULL;
    region *other = NULL, *made = mmap(NULL, sizeof *made, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (made == MAP_FAILED) {
        STORE(heap.recording, 0);
        return NULL;
    }
    madvise(made, sizeof *made, MADV_NOHUGEPAGE); // most of it is never touched
    if (__atomic_compare_exchange_n(&heap.regions[address >> REGION_SHIFT], &other, made, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return made;
    munmap(made, sizeof *made);
    return other;
}

static region *need_region(uintptr_t address) { return find_region(address) ?: make_region(address); }

static uint16_t *small_entry(region *r, uintptr_t address) { return &r->small[address % (1 << REGION_SHIFT) >> SMALL_SHIFT]; }

static block *large_entry(region *r, uintptr_t address, int shift) {
    return &r->large[((1 << REGION_SHIFT) + address % (1 << REGION_SHIFT)) >> shift];
}

static uintptr_t round_up(uintptr_t address, int shift) { return (((address - 1) >> shift) + 1) << shift; }

// fill sets the entry of each granule that starts within b.
static void fill(block b, int shift, block value) {
    region *r;
    for (uintptr_t at = round_up(b.start, shift); at < b.end && (r = need_region(at)); at = round_up(at + 1, REGION_SHIFT)) {
        block *last = large_entry(r, MIN(b.end, round_up(at + 1, REGION_SHIFT)) - 1, shift);
        for (block *entry = large_entry(r, at, shift); entry <= last; entry++) STORE(entry->start, value.start), STORE(entry->end, value.end);
    }
}

static __attribute__((noinline)) void record_large(block b) {
    int shift = FIRST_SHIFT;
    while (shift < REGION_SHIFT && (b.end - b.start) >> (shift + LEVEL_SHIFT)) shift += LEVEL_SHIFT;
    if (need_region(b.start)) fill(b, shift, b); // a lookup starts from the region of its address
}

static inline void *record(void *memory, size_t size) {
    uintptr_t start = (uintptr_t)memory;
    region *r;
    if (!memory || !LOAD(heap.recording)) return memory;
    if (size >> FIRST_SHIFT)
        record_large((block){start, start + size});
    else if ((r = need_region(start)))
        STORE(*small_entry(r, start), (size + 1) << 1 | (start >> 4 & 1));
    return memory;
}

static const size_t unrecorded = -1;

static __attribute__((noinline)) size_t erase_large(uintptr_t start) {
    for (int shift = FIRST_SHIFT; shift <= REGION_SHIFT; shift += LEVEL_SHIFT) {
        uintptr_t at = round_up(start, shift);
        region *r = find_region(at);
        if (r && LOAD(large_entry(r, at, shift)->start) == start) {
            block b = {start, LOAD(large_entry(r, at, shift)->end)};
            fill(b, shift, (block){0, 0});
            return b.end - b.start;
        }
    }
    return unrecorded;
}

// erase returns the size that the block was recorded with.
static inline size_t erase(void *memory) {
    uintptr_t start = (uintptr_t)memory;
    if (!memory || !LOAD(heap.recording)) return unrecorded;
    region *r = find_region(start);
    uint16_t entry = r ? LOAD(*small_entry(r, start)) : 0;
    if (!entry) return erase_large(start);
    STORE(*small_entry(r, start), 0);
    return (entry >> 1) - 1;
}

// The next allocator's functions are found at the first call, which comes before there are threads.
static struct {
    __typeof__(malloc) *malloc;
    __typeof__(calloc) *calloc;
    __typeof__(realloc) *realloc;
    __typeof__(memalign) *memalign;
    __typeof__(aligned_alloc) *aligned_alloc;
    __typeof__(posix_memalign) *posix_memalign;
    __typeof__(malloc_usable_size) *malloc_usable_size;
    __typeof__(free) *free;
} next;

// If the C library was loaded before this one, there is no next, and only this library calls here.
static void *find_next(const char *name) { return dlsym(RTLD_NEXT, name) ?: dlsym(dlopen(NULL, RTLD_LAZY), name); }

static __attribute__((noinline)) int resolve(void) {
    static int resolving;
    if (resolving) return 0; // before glibc 2.34 dlsym calls calloc, and gets by without its result
    resolving = 1;
    next.malloc = find_next("malloc");
    next.calloc = find_next("calloc");
    next.realloc = find_next("realloc");
    next.memalign = find_next("memalign");
    next.aligned_alloc = find_next("aligned_alloc");
    next.posix_memalign = find_next("posix_memalign");
    next.malloc_usable_size = find_next("malloc_usable_size");
    next.free = find_next("free");
    return 1;
}

#define NEXT(name, ...) (next.name || resolve() ? next.name(__VA_ARGS__) : 0)

// These are weak, so that a program's own take their place in a static link too.
#define LAYER __attribute__((weak))

LAYER void *malloc(size_t size) { return record(NEXT(malloc, size), size); }
LAYER void *calloc(size_t count, size_t size) { return record(NEXT(calloc, count, size), count * size); }
LAYER void *memalign(size_t alignment, size_t size) { return record(NEXT(memalign, alignment, size), size); }
LAYER void *aligned_alloc(size_t alignment, size_t size) { return record(NEXT(aligned_alloc, alignment, size), size); }

LAYER int posix_memalign(void **memory, size_t alignment, size_t size) {
    int error = NEXT(posix_memalign, memory, alignment, size);
    if (!error) record(*memory, size);
    return error;
}

LAYER void *realloc(void *memory, size_t size) {
    size_t before = erase(memory);
    void *moved = NEXT(realloc, memory, size);
    if (!moved && size > 0 && before != unrecorded) record(memory, before);
    return record(moved, size);
}

LAYER void free(void *memory) {
    erase(memory);
    if (next.free || resolve()) next.free(memory);
}

// A program that asks for a block's spare bytes may use them. The block is only erased, which
// several threads can do at once.
LAYER size_t malloc_usable_size(void *memory) {
    erase(memory);
    return NEXT(malloc_usable_size, memory);
}

static void *object_of(void *function) {
    Dl_info info;
    return dladdr(function, &info) ? info.dli_fbase : NULL;
}

__attribute__((constructor(101))) static void start_recording(void) {
    void *glibc = object_of(dlsym(RTLD_NEXT, "gnu_get_libc_version"));
    resolve();
    // glibc's debugging allocator comes first for all these calls but one, whose version is newer.
    void *debugging = dlopen("libc_malloc_debug.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (debugging) next.aligned_alloc = dlvsym(debugging, "aligned_alloc", "GLIBC_2.16") ?: (void *)next.aligned_alloc;
    dlerror(); // so that the program does not find an error of this function's
    STORE(heap.recording, !debugging && glibc && object_of(next.malloc) == glibc && object_of(next.free) == glibc);
}

static int is_recorded(void *memory, size_t size) {
    region *r = find_region((uintptr_t)memory);
    return r && LOAD(*small_entry(r, (uintptr_t)memory)) >> 1 == size + 1;
}

// sees_the_program tries the allocator that the program and its libraries call. That may be
// a sanitizer's, the program's own, or one that only passes the calls on.
static int sees_the_program(void) {
    void *program = dlopen(NULL, RTLD_LAZY);
    __typeof__(malloc) *allocate = dlsym(program, "malloc");
    __typeof__(realloc) *resize = dlsym(program, "realloc");
    __typeof__(free) *release = dlsym(program, "free");
    void *trial = allocate(1);
    int seen = is_recorded(trial, 1) && is_recorded(trial = resize(trial, 777), 777);
    release(trial);
    return seen && !is_recorded(trial, 777);
}

// By default glibc gives freed memory back to the kernel from 128 KiB on. A simulation that allocates
// in each step then faults it all in again. glibc raises its limits to suit the largest mapped block
// that has been freed, up to 32 MiB, unless the program has set them. So this frees one of that size.
void tutti_keep_freed_memory(void) {
    if (next.malloc || resolve()) next.free(next.malloc(31 << 20));
}

uintptr_t tutti_heap(int wanted) {
    if (!wanted || !LOAD(heap.recording) || !sees_the_program()) STORE(heap.recording, 0);
    return (uintptr_t)&heap;
}
