// Ranks: 2
// What a library's thread may do beside a program that has asked for no threads.

#include <pthread.h>
#include <unistd.h>

#include "../codes.h"

static void *prepare(void *unused) {
    for (int i = 0; i < 20000; i++) {
        MPI_Info infos[3];
        for (int j = 0; j < 3; j++) MPI_Info_create(&infos[j]);
        for (int j = 0; j < 3; j++) MPI_Info_free(&infos[j]);
    }
    return NULL;
}

static MPI_Session opened(const char *level) {
    MPI_Info info;
    MPI_Session session;
    MPI_Info_create(&info), MPI_Info_set(info, "thread_level", level);
    MPI_Session_init(info, MPI_ERRORS_ARE_FATAL, &session), MPI_Info_free(&info);
    return session;
}

static MPI_Session early;
static MPI_Comm comm;

static void *open_early(void *unused) { return prepare(NULL), early = opened("MPI_THREAD_SINGLE"), NULL; }

// This runs while the first thread is in MPI_Finalize, which cannot end before the message here has gone.
static void *open_late(void *unused) {
    usleep(50000);
    MPI_Session late = opened("MPI_THREAD_MULTIPLE");
    MPI_Send(NULL, 0, MPI_INT, 1, 0, comm);
    MPI_Session_finalize(&late);
    return NULL;
}

// Communicators that are left to their sessions must not pile up, as their handles would show.
static void leave_communicators(void) {
    int numbers[300], distinct = 0;
    for (int i = 0; i < LENGTH(numbers); i++) {
        MPI_Session session = opened("MPI_THREAD_SINGLE");
        MPI_Group self;
        MPI_Comm left;
        MPI_Group_from_session_pset(session, "mpi://SELF", &self);
        MPI_Comm_create_from_group(self, "", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &left);
        int seen = 0;
        numbers[i] = MPI_Comm_toint(left);
        for (int j = 0; j < i; j++) seen |= numbers[j] == numbers[i];
        distinct += !seen;
        MPI_Group_free(&self), MPI_Session_finalize(&session);
    }
    CHECK(distinct < LENGTH(numbers) / 2);
}

int main(void) {
    static int data[1 << 18];
    pthread_t thread;
    start();
    pthread_create(&thread, NULL, open_early, NULL), prepare(NULL), pthread_join(thread, NULL);
    leave_communicators();

    MPI_Session session = opened("MPI_THREAD_MULTIPLE");
    MPI_Group all;
    MPI_Request request;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &all);
    MPI_Comm_create_from_group(all, "", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    if (rank == 0) {
        MPI_Isend(data, LENGTH(data), MPI_INT, 1, 0, WORLD, &request), MPI_Request_free(&request);
        pthread_create(&thread, NULL, open_late, NULL);
    } else {
        MPI_Recv(NULL, 0, MPI_INT, 0, 0, comm, MPI_STATUS_IGNORE);
        MPI_Recv(data, LENGTH(data), MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    }
    finish();
    if (rank == 0) pthread_join(thread, NULL);
    MPI_Group_free(&all), MPI_Session_finalize(&session), MPI_Session_finalize(&early);
}
