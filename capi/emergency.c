//go:build cgo && linux

// This file lets a signal handler have Go report why the process ends.
//
// A handler cannot call Go, so a goroutine blocks in tutti_await_emergency. The first thread with an
// emergency sets claimed, stores the emergency, and posts the semaphore; no other thread stores one.
// The goroutine exits the process after a call, and sets reported after a fault. Every thread with
// an emergency waits for that, and then ends the process by itself.
//
// Go may never get that far. A thread that its handler has stopped in Go's code may hold one of the
// runtime's locks, and the next garbage collection waits for it in any case.

#include <poll.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "library.h"

static tutti_emergency first;
static sem_t posted;
static atomic_int claimed, reported, explained;
static atomic_int awaiting_pid; // the process that has the goroutine, which a forked child does not

// tutti_hand_over reports whether there is a goroutine to hand an emergency to.
bool tutti_hand_over(tutti_emergency emergency) {
    if (awaiting_pid != getpid()) return false;
    if (!atomic_exchange(&claimed, 1)) {
        first = emergency;
        sem_post(&posted);
    }
    // The wait has a limit, because the report may need a lock that this thread holds.
    for (double end = tutti_seconds() + 10; !reported && tutti_seconds() < end;) poll(NULL, 0, 10);
    return true;
}

// tutti_explain prints why the job ends, unless this process has done so. Go has it done here, where
// no collection can stop it between the two steps.
void tutti_explain(const char *text, size_t size) {
    if (!atomic_exchange(&explained, 1)) (void)!write(STDERR_FILENO, text, size);
}

// tutti_give_up exits when the job could not be ended in good order, and the cause has been printed.
// It tells tutti run so, which would otherwise add that the rank has left for no reason.
void tutti_give_up(int status) {
    char request[32];
    if (tutti_facts.launcher >= 0)
        send(tutti_facts.launcher, request, snprintf(request, sizeof request, "cmd=abort exitcode=%d\n", status), MSG_NOSIGNAL);
    _exit(status);
}

void tutti_expect_emergencies(void) {
    sem_init(&posted, 0, 0);
    awaiting_pid = getpid();
}

tutti_emergency tutti_await_emergency(void) {
    while (sem_wait(&posted) != 0) continue;
    return first;
}

void tutti_emergency_reported(void) { reported = 1; }
