// Ranks: 2 5
// With MPI_ERRORS_RETURN on a duplicate, ranks that disagree in a collective lose
// that communicator and nothing else. Each gets an error from the collective or from
// a later one there, and goes on with MPI_COMM_WORLD.

#include "../check.h"

enum { longest = 50000 };
enum { call, root, op, type, count, far_count, form, started_op, started_count, started_root, terms };

static int in[longest], out[longest];
static float floats[longest];

static int finished(int code, MPI_Request *request) { return code ? code : MPI_Wait(request, MPI_STATUS_IGNORE); }

// collective makes a call, in which the culprit has the given term wrong.
static int collective(MPI_Comm comm, int term, int n, int culprit) {
    // The culprit takes itself for the root. With no root at all, the ranks would simply deadlock.
    int wrong = rank == culprit, own_root = wrong ? rank : (culprit + 1) % size;
    MPI_Request r;
    switch (term) {
    case call: return wrong ? MPI_Barrier(comm) : MPI_Allreduce(in, out, n, MPI_INT, MPI_SUM, comm);
    case root: return MPI_Bcast(out, n, MPI_INT, own_root, comm);
    case op: return MPI_Allreduce(in, out, n, MPI_INT, wrong ? MPI_MAX : MPI_SUM, comm);
    case type: return MPI_Bcast(wrong ? (void *)floats : out, n, wrong ? MPI_FLOAT : MPI_INT, 0, comm);
    case count: return MPI_Reduce(in, out, n - wrong, MPI_INT, MPI_SUM, 0, comm);
    case far_count: return MPI_Allreduce(in, out, wrong ? longest + 2 - n : n, MPI_INT, MPI_SUM, comm);
    case form: return wrong ? finished(MPI_Ibarrier(comm, &r), &r) : MPI_Barrier(comm);
    case started_op: return finished(MPI_Iallreduce(in, out, n, MPI_INT, wrong ? MPI_MAX : MPI_SUM, comm, &r), &r);
    case started_count: return finished(MPI_Iallreduce(in, out, n - wrong, MPI_INT, MPI_SUM, comm, &r), &r);
    default: return finished(MPI_Ibcast(out, n, MPI_INT, own_root, comm, &r), &r);
    }
}

static void disagree(int term, int n, int culprit) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);

    // These are pending on MPI_COMM_WORLD all the while.
    MPI_Request others[2];
    int left = -1, ranks = 0, one = 1;
    MPI_Irecv(&left, 1, MPI_INT, (rank + size - 1) % size, 0, WORLD, &others[0]);
    MPI_Iallreduce(&one, &ranks, 1, MPI_INT, MPI_SUM, WORLD, &others[1]);

    // A rank that has its error makes no more calls there, so it cannot be what frees the others.
    int code = collective(comm, term, n, culprit);
    for (int later = 0; later < 3 && code == MPI_SUCCESS; later++) code = MPI_Barrier(comm);
    if (code == MPI_SUCCESS) fprintf(stderr, "term %d of %d ints, wrong on rank %d\n", term, n, culprit);
    CHECK(code != MPI_SUCCESS);

    MPI_Send(&rank, 1, MPI_INT, (rank + 1) % size, 0, WORLD);
    MPI_Waitall(2, others, MPI_STATUSES_IGNORE);
    CHECK(left == (rank + size - 1) % size && ranks == size);
    MPI_Barrier(WORLD);
    MPI_Barrier(comm); // which may fail, but must return
    MPI_Comm_free(&comm);
}

int main(void) {
    start();
    for (int term = 0; term < terms; term++)
        for (int n = 2; n <= longest; n += longest - 2) disagree(term, n, 0), disagree(term, n, size - 1);
    return finish();
}
