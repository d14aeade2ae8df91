// An allocator of the program's own. It cuts blocks from one array, and never takes them back.

#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

static long arena[1 << 25];
static size_t used;

// A block's size is in the word before it.
void *aligned_alloc(size_t alignment, size_t bytes) {
    if (alignment < 16) alignment = 16;
    size_t room = sizeof(size_t) + alignment + bytes, at = __atomic_fetch_add(&used, room, __ATOMIC_RELAXED);
    if (at + room > sizeof arena) return NULL;
    size_t *block = (size_t *)(((uintptr_t)arena + at + sizeof(size_t) + alignment - 1) & -alignment);
    block[-1] = bytes;
    return block;
}

int posix_memalign(void **block, size_t alignment, size_t bytes) {
    return (*block = aligned_alloc(alignment, bytes)) ? 0 : ENOMEM;
}

void *malloc(size_t bytes) { return aligned_alloc(16, bytes); }
void *calloc(size_t n, size_t bytes) { return aligned_alloc(16, n * bytes); }
void free(void *block) {}

void *realloc(void *old, size_t bytes) {
    size_t had = old ? ((size_t *)old)[-1] : 0;
    void *block = malloc(bytes);
    if (block && had) memcpy(block, old, had < bytes ? had : bytes);
    return block;
}
