//go:build cgo && linux

// This file takes a call from a thread of the program into Go, and back.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "library.h"

// These two are in Go.
int tutti_call(uintptr_t crossing);
void tutti_attach(int threads);

THREAD_LOCAL thread_state tutti_thread;
shared_facts tutti_facts;

shared_facts *tutti_find_facts(void) { return &tutti_facts; }

// A child of fork has none of the runtime's threads.
static bool forked;

static void note_fork(void) {
    forked = true;
    tutti_thread.attached = false;
    tutti_facts.board = 0;
}

static atomic_int attached_threads;
static pthread_key_t attachment;

static void detach(void *state) {
    attached_threads--;
    tutti_thread.attached = false;
    tutti_free_signal_stack();
    if (forked) return;
    tutti_unlist_thread();
    if (tutti_thread.id == getpid()) tutti_exit_after_last_thread();
}

static void start(void) {
    pthread_key_create(&attachment, detach);
    pthread_atfork(NULL, NULL, note_fork);
    tutti_start_runtime();
}

// name_of is that of an MPI function, and not of its PMPI_ twin.
static const char *name_of(const process_frame *entry) {
    Dl_info symbol;
    return dladdr((void *)entry->pc, &symbol) && symbol.dli_sname ? symbol.dli_sname + (symbol.dli_sname[0] == 'P') : "MPI";
}

// attach readies a thread for Go. No handler may run until the thread's goroutine has a stack with
// room for it. Go unblocks some signals on a thread that is new to it, so the mask is put back too.
static __attribute__((noinline)) void attach(const process_frame *entry) {
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    if (forked)
        tutti_die(1, "mpi: a child of fork called %s, but its parent had begun to use MPI\n"
                     "Fork before the first MPI call, or call MPI only in the parent.", name_of(entry));
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_once(&started, start);
    tutti_list_thread(false);
    tutti_make_signal_stack();
    tutti_keep_signals_blocked();
    tutti_attach(++attached_threads);
    pthread_setspecific(attachment, &tutti_thread);
    tutti_thread.attached = true;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

// Go's runtime divides by zero as a matter of course.
static int call_without_traps(shared_crossing *crossing) {
#if defined __x86_64__
    if (tutti_has_traps()) {
        const unsigned mode = __builtin_ia32_stmxcsr();
        __builtin_ia32_ldmxcsr(mode | SSE_TRAP_MASKS);
        int code = tutti_call((uintptr_t)crossing);
        __builtin_ia32_ldmxcsr(mode);
        return code;
    }
#endif
    return tutti_call((uintptr_t)crossing);
}

// tutti_enter has Go serve a call. entry is the frame of the call's MPI function.
int tutti_enter(shared_crossing *crossing, const process_frame *entry) {
    if (!tutti_thread.attached) attach(entry);
    crossing->thread = tutti_thread.id;
    if (tutti_thread.place != IN_PROGRAM) {
        crossing->fatal = crossing->interrupts = true;
        if (!tutti_hand_over((tutti_emergency){.crossing = (uintptr_t)crossing}))
            tutti_die(1, "mpi: a signal handler called MPI in the middle of another call");
        char text[100];
        tutti_explain(text, snprintf(text, sizeof text, "mpi: on rank %d, a signal handler called MPI in the middle of another call\n", tutti_facts.rank));
        tutti_give_up(1);
    }
    const process_frame *outer = tutti_thread.entry;
    tutti_thread.place = IN_GO, tutti_thread.entry = entry;
    if (HOLDS_SIGNALS_IN_GO) tutti_hold_signals();
    int code = call_without_traps(crossing);
    tutti_thread.entry = outer, tutti_thread.place = IN_PROGRAM;
    if (HOLDS_SIGNALS_IN_GO) tutti_release_signals();
    if (!crossing->errhandler) return code;
    tutti_call_errhandler(crossing); // which may change the code that a call that has failed returns
    return code == MPI_SUCCESS ? code : crossing->code;
}

int tutti_cross(int number, shared_call *call, int arguments) {
    return tutti_enter(&(shared_crossing){.call = call, .number = tutti_number(number, call)}, &(process_frame){CALLER_FRAME});
}

// A program may start a session at any time, so one that has only sessions stays in its job until it exits. This
// runs after its own handlers and destructors, which may yet finalize one.
static __attribute__((destructor)) void leave_job(void) {
    if (tutti_facts.idle && !forked && tutti_thread.place == IN_PROGRAM) tutti_cross(SHARED_EXIT, &(shared_call){{CALLER_FRAME}}, 0);
}

// A signal handler may call MPI_Abort when its thread holds any lock at all, so another thread serves it.
int tutti_abort(int number, shared_call *call, int arguments) {
    shared_crossing crossing = {.call = call, .number = number, .fatal = true, .interrupts = tutti_thread.place != IN_PROGRAM || tutti_thread.entry};
    if (tutti_has_python) crossing.number |= tutti_script_line(call, true) << SHARED_SCRIPT_LINE_SHIFT;
    int code = call->arguments[1], status = code & 0xff ?: 1; // an abort must not read as success
    bool handed_over = tutti_facts.phase == SHARED_RUNNING && tutti_hand_over((tutti_emergency){.crossing = (uintptr_t)&crossing});
    if (!handed_over) { // there is no job to end
        tutti_flush();
        tutti_die(status, "mpi: job aborted: MPI_Abort was called with code %d", code);
    }
    char text[100];
    tutti_explain(text, snprintf(text, sizeof text, "mpi: job aborted: rank %d called MPI_Abort with code %d\n", tutti_facts.rank, code));
    tutti_give_up(status);
}
