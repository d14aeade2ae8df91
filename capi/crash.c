//go:build cgo && linux

// This file reports a segmentation fault in the program's own code, with its source line.
//
// A signal handler cannot call Go, so a goroutine blocks in tutti_await_crash. The first
// thread to fault sets claimed, fills in crash, and posts the semaphore; no other thread
// writes crash. The goroutine prints the report, and sets reported. Every faulting thread
// waits for that, for at most ten seconds, and then dies of the signal's default action.

#define _GNU_SOURCE
#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "host.h"

static tutti_crash crash;
static sem_t crashed;
static atomic_int claimed, reported;
static atomic_int reporting_pid; // the process that has the goroutine, which a forked child does not

static void on_fault(int number, siginfo_t *info, void *context) {
    if (reporting_pid == getpid() && info->si_code > 0) {
        if (!atomic_exchange(&claimed, 1)) {
#if defined __x86_64__
            crash.instruction = ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
#elif defined __aarch64__
            crash.instruction = ((ucontext_t *)context)->uc_mcontext.pc;
#endif
            crash.address = info->si_code == SI_KERNEL ? UINTPTR_MAX : (uintptr_t)info->si_addr; // the kernel gives 0 for a non-canonical address
            sem_post(&crashed);
        }
        // The wait has a limit, because the report may need a lock that this thread holds.
        for (int milliseconds = 0; milliseconds < 10000 && !reported; milliseconds += 10) poll(NULL, 0, 10);
    }
    signal(number, SIG_DFL);
    raise(number);
}

// Go's runtime starts after this, and passes on the faults that are not its own.
__attribute__((constructor(101))) static void install_handler(void) {
    struct sigaction old;
    sem_init(&crashed, 0, 0);
    if (sigaction(SIGSEGV, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
        sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
}

void tutti_enable_crash_reports(void) { reporting_pid = getpid(); }

tutti_crash tutti_await_crash(void) {
    while (sem_wait(&crashed) != 0) continue;
    return crash;
}

void tutti_crash_reported(void) { reported = 1; }
