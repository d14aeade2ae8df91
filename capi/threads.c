//go:build cgo && linux

// This file lists the threads that run Go: the runtime's own, and those of the program that have made a call.
// A stall is a deadlock only if the program's other threads could not end it.

#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "library.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static thread_state *threads;

// Both of these run with every signal blocked, or as the thread ends. A thread that calls from a key's
// destructor is not listed again, since nothing may be left to run that would unlist it.
void tutti_list_thread(bool of_runtime) {
    if (tutti_thread.id) return;
    tutti_thread.id = syscall(SYS_gettid), tutti_thread.of_runtime = of_runtime;
    pthread_mutex_lock(&lock);
    tutti_thread.next = threads, threads = &tutti_thread;
    pthread_mutex_unlock(&lock);
}

void tutti_unlist_thread(void) {
    pthread_mutex_lock(&lock);
    thread_state **link = &threads;
    while (*link && *link != &tutti_thread) link = &(*link)->next;
    if (*link) *link = tutti_thread.next;
    pthread_mutex_unlock(&lock);
}

// A thread that is being attached is in its first call.
int tutti_thread_role(int id) {
    int role = THREAD_IN_PROGRAM;
    pthread_mutex_lock(&lock);
    for (thread_state *t = threads; t; t = t->next) {
        if (t->id != id) continue;
        if (t->of_runtime)
            role = THREAD_OF_RUNTIME;
        else if (t->place != IN_PROGRAM || !__atomic_load_n(&t->attached, __ATOMIC_RELAXED) || __atomic_load_n(&t->entry, __ATOMIC_RELAXED))
            role = THREAD_IN_CALL;
    }
    pthread_mutex_unlock(&lock);
    return role;
}
