// Ranks: 1 2
// A send that waits for its receive can be cancelled, until a receive has matched it.

#include "../check.h"

typedef int starter(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

enum { longest = 300000 };

static int sent[longest], got[longest], peer;

static int cancelled(MPI_Request *request) {
    MPI_Status status;
    int flag;
    MPI_Cancel(request);
    MPI_Wait(request, &status);
    MPI_Test_cancelled(&status, &flag);
    return flag;
}

static void received(int n, MPI_Status *status) {
    int count;
    MPI_Get_count(status, MPI_INT, &count);
    CHECK(count == n && !memcmp(got, sent, n * sizeof *got));
    memset(got, 0, n * sizeof *got);
}

// The cancelled message is gone, and those before and after it keep their order.
static void unmatched(starter *send, int n, int arrived) {
    MPI_Request before, withdrawn, after;
    MPI_Status status;
    int found;
    MPI_Isend(sent, 2, MPI_INT, peer, 0, WORLD, &before);
    send(sent, n, MPI_INT, peer, 0, WORLD, &withdrawn);
    MPI_Isend(sent, 3, MPI_INT, peer, 0, WORLD, &after);
    if (arrived) MPI_Barrier(WORLD);
    CHECK(cancelled(&withdrawn));
    MPI_Barrier(WORLD);
    for (int length = 2; length <= 3; length++) MPI_Recv(got, longest, MPI_INT, peer, 0, WORLD, &status), received(length, &status);
    MPI_Wait(&before, MPI_STATUS_IGNORE), MPI_Wait(&after, MPI_STATUS_IGNORE);
    MPI_Iprobe(peer, 0, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Barrier(WORLD);
}

static void matched(starter *send, int n) {
    MPI_Request sending, receiving;
    MPI_Status status;
    send(sent, n, MPI_INT, peer, 0, WORLD, &sending);
    MPI_Probe(peer, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Irecv(got, n, MPI_INT, peer, 0, WORLD, &receiving);
    MPI_Barrier(WORLD);
    CHECK(!cancelled(&sending));
    MPI_Wait(&receiving, &status), received(n, &status);
}

// Whichever comes first, the message either is cancelled or arrives whole.
static void racing(starter *send, int n) {
    MPI_Request sending, receiving;
    MPI_Status status;
    send(sent, n, MPI_INT, peer, 0, WORLD, &sending);
    MPI_Irecv(got, n, MPI_INT, peer, 0, WORLD, &receiving);
    int mine = cancelled(&sending), theirs;
    MPI_Sendrecv(&mine, 1, MPI_INT, peer, 1, &theirs, 1, MPI_INT, peer, 1, WORLD, MPI_STATUS_IGNORE);
    if (theirs) CHECK(cancelled(&receiving));
    else MPI_Wait(&receiving, &status), received(n, &status);
    MPI_Barrier(WORLD);
}

int main(void) {
    start();
    peer = size - 1 - rank;
    for (int i = 0; i < longest; i++) sent[i] = i + 1;
    struct { starter *send; int n; } sends[] = {{MPI_Issend, 0}, {MPI_Issend, 1}, {MPI_Issend, longest}, {MPI_Isend, longest}};
    for (int i = 0; i < LENGTH(sends); i++) {
        unmatched(sends[i].send, sends[i].n, 0), unmatched(sends[i].send, sends[i].n, 1);
        matched(sends[i].send, sends[i].n);
        for (int round = 0; round < 10; round++) racing(sends[i].send, sends[i].n);
    }

    // The receiver may be in MPI_Finalize by now.
    if (rank == 0) {
        MPI_Request request;
        MPI_Issend(sent, 1, MPI_INT, peer, 0, WORLD, &request);
        CHECK(cancelled(&request));
    }
    return finish();
}
