//go:build cgo && linux

// This file leaves signals to the program. Go's runtime gets none but the faults of its own code.
//
//   - The linker sends the runtime's calls of sigaction here, so it installs no handler and changes none.
//     The library is built so that the runtime sends no SIGURG either.
//   - The runtime's threads block every signal but faults, so the program's threads get them all.
//   - A handler may interrupt Go on a thread of the program. It then runs on the goroutine's stack,
//     which tutti_attach has made large enough, or else on the signal stack that is made here.

#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

#include "library.h"

__typeof__(sigaction) __real_sigaction;

static void (*runtime_handler)(int, siginfo_t *, void *);

// To the runtime, every signal seems to have its default action.
__attribute__((visibility("hidden"))) int __wrap_sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    if (old) *old = (struct sigaction){.sa_handler = SIG_DFL};
    if (action && number == SIGSEGV && !runtime_handler) runtime_handler = action->sa_sigaction;
    return __real_sigaction(number, NULL, NULL); // which fails for glibc's own signals, as the runtime expects
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *), struct sigaction *old) {
    struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    __real_sigaction(number, &action, old);
}

static void take_default_action(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static uintptr_t instruction_at(const ucontext_t *context) {
#if defined __x86_64__
    return context->uc_mcontext.gregs[REG_RIP];
#elif defined __aarch64__
    return context->uc_mcontext.pc;
#else
    return 0;
#endif
}

// on_fault has a fault in Go become a panic, which the binding explains. One in C gets a report with its source line.
static void on_fault(int number, siginfo_t *info, void *context) {
    bool sent = info->si_code <= 0;
    if (!sent && tutti_thread.place == IN_GO) return runtime_handler(number, info, context);
    uintptr_t address = info->si_code == SI_KERNEL ? UINTPTR_MAX : (uintptr_t)info->si_addr; // the kernel gives 0 for a non-canonical address
    uintptr_t crossing = tutti_thread.place == IN_REPLAY ? (uintptr_t)tutti_thread.replayed : 0;
    if (!sent && (number == SIGSEGV || crossing)) tutti_hand_over((tutti_emergency){crossing, true, instruction_at(context), address});
    take_default_action(number);
}

// tutti_catch_faults leaves a handler of the program's or of a sanitizer in place.
void tutti_catch_faults(void) {
    struct sigaction old;
    for (const int *number = (const int[]){SIGSEGV, SIGBUS, 0}; *number && runtime_handler; number++)
        if (__real_sigaction(*number, NULL, &old) == 0 && old.sa_handler == SIG_DFL) handle(*number, on_fault, NULL);
}

// When the runtime takes up a thread, it unblocks SIGCHLD, SIGPROF and SIGRTMIN there, by a system
// call that no linker can redirect. So the thread first sends itself a SIGPROF. That arrives ahead of
// any other signal as soon as it is unblocked, and its handler blocks the three again. The handler is
// borrowed for those microseconds, and passes on any other SIGPROF.
static struct {
    atomic_flag locked; // only with every signal blocked
    int borrowers;
    struct sigaction programs;
} sigprof;
static THREAD_LOCAL volatile bool borrowing;

static void lock_sigprof(void) {
    while (atomic_flag_test_and_set(&sigprof.locked)) sched_yield();
}

static void on_sigprof(int number, siginfo_t *info, void *context) {
    lock_sigprof();
    struct sigaction programs = sigprof.programs, latest;
    if (borrowing && --sigprof.borrowers == 0) {
        __real_sigaction(SIGPROF, &programs, &latest);
        if (latest.sa_sigaction != on_sigprof) __real_sigaction(SIGPROF, &latest, NULL);
    }
    atomic_flag_clear(&sigprof.locked);

    if (borrowing) {
        sigset_t *mask = &((ucontext_t *)context)->uc_sigmask;
        sigaddset(mask, SIGCHLD), sigaddset(mask, SIGPROF), sigaddset(mask, SIGRTMIN);
        borrowing = false;
    } else if (programs.sa_handler == SIG_DFL) {
        take_default_action(number);
    } else if (programs.sa_handler != SIG_IGN) {
        programs.sa_sigaction(number, info, context); // a plain handler ignores the last two
    }
}

// tutti_keep_signals_blocked is for a thread that has every signal blocked, and is about to meet the runtime.
void tutti_keep_signals_blocked(void) {
    struct sigaction old;
    lock_sigprof();
    handle(SIGPROF, on_sigprof, &old);
    if (sigprof.borrowers++, old.sa_sigaction != on_sigprof) sigprof.programs = old;
    atomic_flag_clear(&sigprof.locked);
    borrowing = true;
    raise(SIGPROF);
}

static THREAD_LOCAL uint64_t programs_mask; // the part of a sigset_t that Linux has

void tutti_hold_signals(void) {
    sigset_t held, before;
    sigfillset(&held), sigdelset(&held, SIGSEGV), sigdelset(&held, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    memcpy(&programs_mask, &before, sizeof programs_mask);
}

void tutti_release_signals(void) {
    sigset_t before = {0};
    memcpy(&before, &programs_mask, sizeof programs_mask);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

// Go needs a signal stack on each thread, and would give it 32 KiB. But a handler of the program's with
// SA_ONSTACK runs there too, and may count on the thread's own stack. The lowest part is a guard.
enum { SIGNAL_STACK = 1 << 20, GUARD = 64 << 10 };

static THREAD_LOCAL void *signal_stack;

void tutti_make_signal_stack(void) {
    stack_t now;
    if (sigaltstack(NULL, &now) != 0 || !(now.ss_flags & SS_DISABLE)) return;
    void *memory = mmap(NULL, SIGNAL_STACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) return;
    mprotect(memory, GUARD, PROT_NONE);
    sigaltstack(&(stack_t){.ss_sp = signal_stack = memory, .ss_size = SIGNAL_STACK}, NULL);
}

// tutti_free_signal_stack is for a thread that exits. If that is in a handler, the stack has to stay.
void tutti_free_signal_stack(void) {
    stack_t now;
    if (!signal_stack || sigaltstack(NULL, &now) != 0) return;
    if (now.ss_sp != signal_stack || sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) == 0) munmap(signal_stack, SIGNAL_STACK);
    signal_stack = NULL;
}
