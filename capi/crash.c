//go:build cgo && linux

// A bad address in the program's own code is told with its source line. A signal
// handler cannot call Go, so it wakes a goroutine that waits here.

#define _GNU_SOURCE
#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "host.h"

static tutti_crash crash;
static sem_t crashed;
static atomic_int watched, claimed, told; // watched is a process id, which a forked child does not share

static void on_fault(int number, siginfo_t *info, void *context) {
    if (watched == getpid() && info->si_code > 0) {
        if (!atomic_exchange(&claimed, 1)) {
#if defined __x86_64__
            crash.instruction = ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
#elif defined __aarch64__
            crash.instruction = ((ucontext_t *)context)->uc_mcontext.pc;
#endif
            crash.address = info->si_code == SI_KERNEL ? UINTPTR_MAX : (uintptr_t)info->si_addr; // a wild address is given as 0
            sem_post(&crashed);
        }
        // Go may need a lock that this thread holds.
        for (int milliseconds = 0; milliseconds < 10000 && !told; milliseconds += 10) poll(NULL, 0, 10);
    }
    signal(number, SIG_DFL);
    raise(number);
}

// Go's runtime starts after this, and passes on the faults that are not its own.
__attribute__((constructor(101))) static void watch(void) {
    struct sigaction old;
    sem_init(&crashed, 0, 0);
    if (sigaction(SIGSEGV, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
        sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
}

void tutti_watch(void) { watched = getpid(); }

tutti_crash tutti_await_crash(void) {
    while (sem_wait(&crashed) != 0) continue;
    return crash;
}

void tutti_crash_told(void) { told = 1; }
