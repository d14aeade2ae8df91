//go:build cgo && linux

// This file starts Go's runtime, and each of its threads.
//
// The runtime would start when the library is loaded: a constructor makes its first thread. But
// the linker sends the runtime's calls of pthread_create here, so that thread is put off until a
// call needs Go. Until then the process has no thread but the program's, and may fork.

#define _GNU_SOURCE
#include <errno.h>
#include <link.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "library.h"

// tutti_die takes no lock, so a signal handler may call it.
void tutti_die(int status, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text - 1, format, arguments);
    va_end(arguments);
    strcat(text, "\n");
    (void)!write(STDERR_FILENO, text, strlen(text));
    _exit(status);
}

typedef struct {
    void *(*run)(void *);
    void *argument;
    int number;
} thread_body;

static thread_body first_thread;
static bool starting;
static sem_t started;

// The runtime's second thread is its monitor, which mostly takes processors back from threads that have
// left Go. Whenever a call has entered Go, it wakes every 20 µs for a while, and each time interrupts a
// rank. So it gets a coarse timer, and the runtime so many processors that nobody waits for the monitor.
enum { MONITOR = 1, MONITOR_SLACK = 5000000, USUAL_SLACK = 50000 };
static atomic_int threads_made, threads_alive;

static void *await_last_thread(void *);

// fesetenv would do, but for the memory that libm takes in a program that has no use for it.
static void reset_floating_mode(void) {
#if defined __x86_64__
    __builtin_ia32_ldmxcsr(SSE_TRAP_MASKS);
    __asm__ volatile("fninit");
#elif defined __aarch64__
    __asm__ volatile("msr fpcr, xzr");
#endif
}

// A new thread has every signal blocked, and the floating-point mode of the thread that made it.
static void *run_thread(void *given) {
    thread_body body = *(thread_body *)given;
    free(given);
    tutti_thread.place = IN_GO;
    prctl(PR_SET_NAME, "tutti");
    prctl(PR_SET_TIMERSLACK, body.number == MONITOR ? MONITOR_SLACK : USUAL_SLACK);
    reset_floating_mode();
    if (body.run != await_last_thread) tutti_keep_signals_blocked();
    threads_alive++;
    tutti_list_thread(true);
    body.run(body.argument);
    tutti_unlist_thread();
    threads_alive--;
    return NULL;
}

__typeof__(pthread_create) __real_pthread_create;

static void make_thread(pthread_t *thread, const pthread_attr_t *attributes, thread_body body) {
    thread_body *copy = malloc(sizeof body);
    int error = ENOMEM;
    body.number = threads_made++;
    for (int milliseconds = 1; copy && milliseconds <= 128; poll(NULL, 0, milliseconds), milliseconds *= 2) {
        *copy = body;
        if (!(error = __real_pthread_create(thread, attributes, run_thread, copy))) return;
    }
    tutti_die(1, "mpi: cannot start a thread: %s\nA rank needs about ten, each with a stack as large as ulimit -s. "
                 "Raise ulimit -u, -v or -d, or lower ulimit -s.", strerror(error));
}

__attribute__((visibility("hidden"))) int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
    if (starting)
        make_thread(thread, attributes, (thread_body){run, argument});
    else
        first_thread = (thread_body){run, argument};
    return 0;
}

// tutti_start_runtime is called once, with every signal blocked. The runtime's threads keep that mask.
void tutti_start_runtime(void) {
    tutti_catch_faults();
    sem_init(&started, 0, 0);
    starting = true;
    pthread_t thread;
    make_thread(&thread, NULL, first_thread);
    pthread_detach(thread);
    while (sem_wait(&started) != 0) continue;
}

void tutti_runtime_started(void) { sem_post(&started); }

// The linker puts this symbol at the first byte of the library, or of a program that is linked with its archive.
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));

// Loading the library and starting the runtime read megabytes of relocations and tables, most of which
// are never read again, but count in what a scheduler charges each rank. A page that is read again comes
// back from the page cache. Code stays, since its pages may hold a debugger's breakpoints.
void tutti_release_startup_pages(void) {
    uintptr_t header = (uintptr_t)&__ehdr_start, page = getpagesize(), bias = 0;
    const ElfW(Phdr) *segments = (const void *)(header + __ehdr_start.e_phoff);
    for (int i = 0; i < __ehdr_start.e_phnum; i++) {
        if (segments[i].p_type != PT_LOAD) continue;
        if (segments[i].p_offset == 0) bias = header - segments[i].p_vaddr; // the first, which holds the header
        uintptr_t start = bias + segments[i].p_vaddr;
        uintptr_t first = (start + page - 1) & -page, end = (start + segments[i].p_filesz) & -page;
        if (segments[i].p_flags == PF_R && first < end) madvise((void *)first, end - first, MADV_DONTNEED);
    }
}

static int threads_in_process(void) {
    int count = -1;
    FILE *status = fopen("/proc/self/status", "re");
    for (char line[256]; status && fgets(line, sizeof line, status);) sscanf(line, "Threads: %d", &count);
    if (status) fclose(status);
    return count;
}

// The kernel counts the main thread even after that has exited.
static void *await_last_thread(void *unused) {
    for (;; poll(NULL, 0, 10)) {
        int ours = threads_alive, all = threads_in_process();
        if (all == ours + 1 && threads_alive == ours) break;
    }
    tutti_unlist_thread(); // exit runs the program's handlers on this thread, and they may call MPI
    tutti_thread.place = IN_PROGRAM;
    exit(0);
}

// tutti_exit_after_last_thread is for a main thread that calls pthread_exit. The runtime's threads
// never end, and would keep the process alive after the program's.
void tutti_exit_after_last_thread(void) {
    pthread_t thread;
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, NULL);
    make_thread(&thread, NULL, (thread_body){await_last_thread});
}
