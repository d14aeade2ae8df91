// Ranks: 2
// With MPI_ERRORS_RETURN, a call fails if its data is damaged by a change to a pending send,
// by another pending receive, or by a datatype that overlaps itself. Where the numbers are
// sure to be right it succeeds, unless the strict checks are on.

#include <unistd.h>

#include "../check.h"

enum { n = 100000, go = 9 };
static int data[2 * n], strict;

static int class_of(int code) {
    int class;
    MPI_Error_class(code, &class);
    return class;
}

static int says(int code, const char *words) {
    char text[MPI_MAX_ERROR_STRING];
    int length;
    MPI_Error_string(code, text, &length);
    return strstr(text, words) != NULL;
}

static void signal_peer(void) { MPI_Send(NULL, 0, MPI_INT, 1 - rank, go, WORLD); }
static void await_peer(void) { MPI_Recv(NULL, 0, MPI_INT, 1 - rank, go, WORLD, MPI_STATUS_IGNORE); }

// Each start of a persistent send looks at the buffer anew, and only at the datatype's bytes.
static void changed_sends(void) {
    MPI_Datatype evens;
    MPI_Type_vector(n, 1, 2, MPI_INT, &evens);
    MPI_Request request;
    if (rank == 0) MPI_Send_init(data, 1, committed(evens), 1, 0, WORLD, &request);
    int changed[] = {1, 2 * n - 2, 3, 0};
    for (int i = 0; i < LENGTH(changed); i++) {
        if (rank == 1) {
            await_peer();
            CHECK(MPI_Recv(data, n, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE) == MPI_SUCCESS);
            continue;
        }
        MPI_Start(&request);
        data[changed[i]]++;
        signal_peer();
        int code = MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK(changed[i] % 2 ? code == MPI_SUCCESS : says(code, "buf changed while the send was pending"));
    }
    if (rank == 0) MPI_Request_free(&request);
}

static void changed_after_a_reply(void) {
    MPI_Request request;
    if (rank == 1) {
        MPI_Recv(data, n, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
        signal_peer();
        return;
    }
    MPI_Isend(data, n, MPI_INT, 1, 0, WORLD, &request);
    await_peer();
    data[0]++;
    CHECK((MPI_Wait(&request, MPI_STATUS_IGNORE) != MPI_SUCCESS) == strict);
}

// The message is likely gone before the change, but nothing has told the sender so.
static void changed_without_a_reply(void) {
    MPI_Request request;
    if (rank == 1) {
        signal_peer();
        MPI_Recv(data, n, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
        await_peer();
        return;
    }
    await_peer();
    MPI_Isend(data, n, MPI_INT, 1, 0, WORLD, &request);
    usleep(50000);
    data[0]++;
    CHECK(says(MPI_Wait(&request, MPI_STATUS_IGNORE), "buf changed while the send was pending"));
    signal_peer();
}

// Two receives have room for 10, and start 4 apart.
static void overlapping_receives(int length, int first_is_freed) {
    MPI_Request first, second;
    if (rank == 0) {
        MPI_Send(data, length, MPI_INT, 1, 0, WORLD);
        signal_peer();
        MPI_Send(data, length, MPI_INT, 1, 0, WORLD);
        return;
    }
    MPI_Irecv(data, 10, MPI_INT, 0, 0, WORLD, &first);
    if (first_is_freed) MPI_Request_free(&first);
    await_peer();
    MPI_Irecv(data + 4, 10, MPI_INT, 0, 0, WORLD, &second);
    CHECK(MPI_Wait(&first, MPI_STATUS_IGNORE) == MPI_SUCCESS);
    int code = MPI_Wait(&second, MPI_STATUS_IGNORE);
    CHECK(length <= 4 || first_is_freed ? code == MPI_SUCCESS : says(code, "its message shares 4 bytes of memory with that of the MPI_Irecv"));
}

// Each element is ints 0 and 2, and the next starts one int on. So the fifth int of a message lands on the second.
static void overlapping_datatype(void) {
    MPI_Datatype pair, type;
    MPI_Type_vector(2, 1, 2, MPI_INT, &pair);
    MPI_Type_create_resized(pair, 0, sizeof(int), &type);
    MPI_Type_commit(&type);
    int values[] = {1, 2, 3, 4, 5, 6}, got[6] = {0};
    for (int length = 4; length <= 5; length++) {
        if (rank == 0) {
            MPI_Send(values, length, MPI_INT, 1, 0, WORLD);
            continue;
        }
        int code = MPI_Recv(got, 3, type, 0, 0, WORLD, MPI_STATUS_IGNORE);
        CHECK(length == 4 ? code == MPI_SUCCESS : class_of(code) == MPI_ERR_TYPE && says(code, "elements 0 and 2 both lie at byte 8 of buf"));
        HOLDS(got, 1, 3, 2, 4, 0);
    }

    // It may be sent, and two elements of it may be received.
    CHECK((rank == 0 ? MPI_Bcast(values, 3, type, 0, WORLD) : MPI_Bcast(got, 6, MPI_INT, 0, WORLD)) == MPI_SUCCESS);
    if (rank == 1) HOLDS(got, 1, 3, 2, 4, 3, 5);
    CHECK(MPI_Allgather(values, 2, MPI_INT, got, 1, type, WORLD) == MPI_SUCCESS);
    HOLDS(got, 1, 1, 2, 2);
    CHECK(says(MPI_Allgather(values, 4, MPI_INT, data, 2, type, WORLD), "recvtype overlaps itself"));
    CHECK(says(MPI_Allreduce(values, got, 3, type, MPI_SUM, WORLD), "datatype overlaps itself"));

    // With two ints from one element to the next, neighbors overlap, also in the blocks of two ranks.
    MPI_Type_create_resized(pair, 0, 2 * sizeof(int), &type);
    MPI_Type_commit(&type);
    CHECK(says(MPI_Allgatherv(values, 2, MPI_INT, data, (int[]){1, 1}, (int[]){0, 1}, type, WORLD), "recvtype overlaps itself"));
    CHECK(MPI_Allgatherv(values, 2, MPI_INT, data, (int[]){1, 1}, (int[]){0, 2}, type, WORLD) == MPI_SUCCESS);
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    strict = getenv("TUTTI_STRICT") != NULL;
    changed_sends();
    changed_after_a_reply();
    changed_without_a_reply();
    overlapping_datatype();
    if (!strict) {
        overlapping_receives(4, 0);
        overlapping_receives(5, 0);
        overlapping_receives(5, 1);
    }
    return finish();
}
