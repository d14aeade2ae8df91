//go:build cgo && linux

#include "host.h"

#include <poll.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <time.h>

_Static_assert(sizeof(long) == 8 && sizeof(long double) == 16, "abi.txt gives the scalars of a 64-bit Linux");

double tutti_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

// Only glibc says where the main thread's frames end and its arguments begin.
extern void *__libc_stack_end __attribute__((weak));

uintptr_t tutti_stack_end(void) { return &__libc_stack_end ? (uintptr_t)__libc_stack_end : 0; }

// A program that was built with AddressSanitizer has this.
extern void *__asan_region_is_poisoned(void *address, size_t size) __attribute__((weak));

int tutti_sanitized(void) { return __asan_region_is_poisoned != NULL; }

uintptr_t tutti_first_poisoned(uintptr_t address, uintptr_t size) { return (uintptr_t)__asan_region_is_poisoned((void *)address, size); }

// glibc's list of the open streams.
extern FILE *_IO_list_all;
void _IO_list_lock(void), _IO_list_unlock(void);

// tutti_flush is fflush(NULL), but does not wait for a stream that another thread holds while it
// waits for input, nor for long for one that a signal has interrupted.
void tutti_flush(void) {
    _IO_list_lock();
    for (FILE *stream = _IO_list_all; stream; stream = stream->_chain)
        for (int milliseconds = 0; __fwriting(stream) && __fpending(stream) > 0 && milliseconds < 500; milliseconds++) {
            if (ftrylockfile(stream) == 0) {
                fflush(stream);
                funlockfile(stream);
                break;
            }
            poll(NULL, 0, 1);
        }
    _IO_list_unlock();
}

void tutti_flush_lines(void) {
    static char buffer[BUFSIZ];
    fflush(stdout);
    setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
}
