// Ranks: 1 3
// Point to point in every mode, around a ring.

#include "../check.h"

static int left, right;

static void modes(int n) {
    int (*blocking[])(const void *, int, MPI_Datatype, int, int, MPI_Comm) = {MPI_Send, MPI_Ssend, MPI_Bsend, MPI_Rsend};
    int (*started[])(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *) = {
        MPI_Isend, MPI_Issend, MPI_Ibsend, MPI_Irsend, MPI_Send_init, MPI_Ssend_init, MPI_Bsend_init, MPI_Rsend_init};
    int *out = NEW(int, n), *in = NEW(int, n), room = n * sizeof(int) + MPI_BSEND_OVERHEAD, count;
    void *attached = malloc(room), *detached;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Recv_init(in, n + 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[0]);
    for (int mode = 0; mode < 12; mode++) {
        for (int i = 0; i < n; i++) out[i] = rank + mode + i;
        MPI_Buffer_attach(attached, room);
        MPI_Start(&requests[0]);
        MPI_Barrier(WORLD);
        requests[1] = MPI_REQUEST_NULL;
        if (mode < 4) blocking[mode](out, n, MPI_INT, right, mode, WORLD);
        else started[mode - 4](out, n, MPI_INT, right, mode, WORLD, &requests[1]);
        if (mode >= 8) MPI_Startall(1, &requests[1]);
        MPI_Waitall(2, requests, statuses);
        if (mode >= 8) MPI_Request_free(&requests[1]);
        MPI_Get_count(&statuses[0], MPI_INT, &count);
        CHECK(count == n && statuses[0].MPI_SOURCE == left && statuses[0].MPI_TAG == mode && requests[1] == MPI_REQUEST_NULL);
        for (int i = 0; i < n; i++) CHECK(in[i] == left + mode + i);
        MPI_Buffer_detach(&detached, &count);
        CHECK(detached == attached && count == room);
    }
    MPI_Request_free(&requests[0]);

    MPI_Sendrecv_replace(out, n, MPI_INT, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(!memcmp(in, out, n * sizeof *in));
}

static void synchronous_waits_for_the_receive(void) {
    MPI_Request request;
    int done, got;
    MPI_Issend(&rank, 1, MPI_INT, right, 0, WORLD, &request);
    MPI_Probe(left, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    MPI_Barrier(WORLD);
    MPI_Recv(&got, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    while (!done) MPI_Test(&request, &done, MPI_STATUS_IGNORE);
}

static void matched_probes(void) {
    int sent[] = {1, 2}, got[2], found;
    MPI_Request requests[3];
    MPI_Message messages[2];
    for (int i = 0; i < 2; i++) MPI_Isend(&sent[i], 1, MPI_INT, right, 5, WORLD, &requests[i]);
    MPI_Mprobe(left, 5, WORLD, &messages[0], MPI_STATUS_IGNORE);
    do MPI_Improbe(MPI_ANY_SOURCE, 5, WORLD, &found, &messages[1], MPI_STATUS_IGNORE);
    while (!found);
    MPI_Iprobe(left, 5, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Mrecv(&got[0], 1, MPI_INT, &messages[1], MPI_STATUS_IGNORE);
    MPI_Imrecv(&got[1], 1, MPI_INT, &messages[0], &requests[2]);
    MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
    HOLDS(got, 2, 1);
}

static void any_some_and_cancel(void) {
    int got[4], index, indexes[4], n, done;
    MPI_Request requests[4];
    MPI_Status status;
    for (int tag = 0; tag < 4; tag++) MPI_Irecv(&got[tag], 1, MPI_INT, 0, tag, MPI_COMM_SELF, &requests[tag]);
    MPI_Testany(4, requests, &index, &done, &status);
    CHECK(!done && index == MPI_UNDEFINED);
    MPI_Send(&rank, 1, MPI_INT, 0, 2, MPI_COMM_SELF);
    do MPI_Request_get_status_any(4, requests, &index, &done, &status);
    while (!done);
    CHECK(index == 2 && requests[2] != MPI_REQUEST_NULL);
    MPI_Waitany(4, requests, &index, &status);
    CHECK(index == 2 && status.MPI_TAG == 2 && got[2] == rank);
    MPI_Send(&rank, 1, MPI_INT, 0, 3, MPI_COMM_SELF);
    MPI_Waitsome(4, requests, &n, indexes, MPI_STATUSES_IGNORE);
    CHECK(n == 1 && indexes[0] == 3);
    MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_SELF);
    do MPI_Testsome(4, requests, &n, indexes, MPI_STATUSES_IGNORE);
    while (!n);
    MPI_Testall(4, requests, &done, MPI_STATUSES_IGNORE);
    CHECK(n == 1 && indexes[0] == 0 && !done);
    MPI_Cancel(&requests[1]);
    MPI_Wait(&requests[1], &status);
    MPI_Test_cancelled(&status, &done);
    MPI_Waitsome(4, requests, &n, indexes, MPI_STATUSES_IGNORE);
    CHECK(done && n == MPI_UNDEFINED);
}

static void nobody(void) {
    MPI_Status status;
    int x = 7, count;
    MPI_Sendrecv(NULL, 9, MPI_INT, MPI_PROC_NULL, 0, &x, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    CHECK(x == 7 && count == 0 && status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == MPI_ANY_TAG);
    MPI_Sendrecv(NULL, 0, MPI_DATATYPE_NULL, right, 0, NULL, 0, MPI_DATATYPE_NULL, left, 0, WORLD, &status);
    CHECK(status.MPI_SOURCE == left);
}

static void packed_and_partial(void) {
    struct { int n; double x; } items[2] = {{0}};
    char packed[64];
    int position = 0, count, scalars;
    MPI_Pack(&rank, 1, MPI_INT, packed, sizeof packed, &position, WORLD);
    MPI_Pack(&(double){2.5}, 1, MPI_DOUBLE, packed, sizeof packed, &position, WORLD);
    MPI_Pack(&size, 1, MPI_INT, packed, sizeof packed, &position, WORLD);
    MPI_Datatype item;
    MPI_Status status;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &item);
    MPI_Sendrecv(packed, position, MPI_PACKED, right, 0, items, 2, committed(item), left, 0, WORLD, &status);
    MPI_Get_count(&status, item, &count);
    MPI_Get_elements(&status, item, &scalars);
    CHECK(items[0].n == left && items[0].x == 2.5 && items[1].n == size && count == MPI_UNDEFINED && scalars == 3);
}

// A count may promise more room than there is, if the message is short.
static void generous_count(void) {
    int got;
    MPI_Sendrecv_c(&rank, 1, MPI_INT, right, 0, &got, (MPI_Count)1 << 33, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(got == left);
}

static void absolute_addresses(void) {
    static int far;
    int near = rank + 1;
    MPI_Aint addresses[2];
    MPI_Datatype both;
    far = rank;
    MPI_Get_address(&near, &addresses[0]), MPI_Get_address(&far, &addresses[1]);
    MPI_Type_create_hindexed_block(2, 1, addresses, MPI_INT, &both);
    MPI_Sendrecv_replace(MPI_BOTTOM, 1, committed(both), right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(far == left && near == left + 1);
}

int main(void) {
    start();
    left = (rank + size - 1) % size, right = (rank + 1) % size;
    modes(1), modes(100000);
    synchronous_waits_for_the_receive(), matched_probes(), any_some_and_cancel(), nobody();
    packed_and_partial(), generous_count(), absolute_addresses();
    return finish();
}
