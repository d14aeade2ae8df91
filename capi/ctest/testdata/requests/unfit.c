// Ranks: 2
// With MPI_ERRORS_RETURN, a message of another type or one that is too long fails
// its own receive and nothing else.

#include "../check.h"

enum { longest = 200000, guard = -7, unfit_tag = 1, fit_tag = 2 };
enum { blocking, posted_first, arrived_first, tested, among_others, ways };

static int sent[longest], got[longest + 1];

static int class_of(int code) {
    int class;
    MPI_Error_class(code, &class);
    return class;
}

static void send_pair(int n, int synchronous) {
    MPI_Request requests[2];
    CHECK((synchronous ? MPI_Issend : MPI_Isend)(sent, n, MPI_INT, 1, unfit_tag, WORLD, &requests[0]) == MPI_SUCCESS);
    CHECK(MPI_Isend(sent, 2, MPI_INT, 1, fit_tag, WORLD, &requests[1]) == MPI_SUCCESS);
    CHECK(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE) == MPI_SUCCESS);
}

// receive_pair gives the first message's error. The second must arrive all the same.
static int receive_pair(int way, int room, MPI_Datatype type) {
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int fit[2] = {0}, code, done = 0;
    CHECK(MPI_Irecv(fit, 2, MPI_INT, 0, fit_tag, WORLD, &requests[1]) == MPI_SUCCESS);
    if (way == posted_first) CHECK(MPI_Irecv(got, room, type, 0, unfit_tag, WORLD, &requests[0]) == MPI_SUCCESS);
    CHECK(MPI_Barrier(WORLD) == MPI_SUCCESS);
    if (way == arrived_first) CHECK(MPI_Probe(0, unfit_tag, WORLD, MPI_STATUS_IGNORE) == MPI_SUCCESS);
    if (way > posted_first) CHECK(MPI_Irecv(got, room, type, 0, unfit_tag, WORLD, &requests[0]) == MPI_SUCCESS);
    switch (way) {
    case blocking: code = MPI_Recv(got, room, type, 0, unfit_tag, WORLD, MPI_STATUS_IGNORE); break;
    case tested:
        do code = MPI_Test(&requests[0], &done, MPI_STATUS_IGNORE);
        while (!done && code == MPI_SUCCESS);
        break;
    case among_others:
        CHECK(class_of(MPI_Waitall(2, requests, statuses)) == MPI_ERR_IN_STATUS);
        CHECK(statuses[1].MPI_ERROR == MPI_SUCCESS || statuses[1].MPI_ERROR == MPI_ERR_PENDING);
        code = statuses[0].MPI_ERROR;
        break;
    default: code = MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    }
    CHECK(MPI_Wait(&requests[1], MPI_STATUS_IGNORE) == MPI_SUCCESS);
    HOLDS(fit, 1, 2);
    return code;
}

static void fails(int class, int n, int room, MPI_Datatype type) {
    for (int synchronous = 0; synchronous < 2; synchronous++)
        for (int way = 0; way < ways; way++) {
            if (rank == 0) {
                CHECK(MPI_Barrier(WORLD) == MPI_SUCCESS);
                send_pair(n, synchronous);
                continue;
            }
            for (int i = 0; i <= n; i++) got[i] = guard;
            CHECK(class_of(receive_pair(way, room, type)) == class);
            for (int i = room; i <= n; i++) CHECK(got[i] == guard);
        }
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    for (int i = 0; i < longest; i++) sent[i] = i + 1;
    for (int n = 4; n <= longest; n += longest - 4) {
        fails(MPI_ERR_TRUNCATE, n, n - 1, MPI_INT);
        fails(MPI_ERR_TRUNCATE, n, 1, MPI_INT);
        fails(MPI_ERR_TYPE, n, n, MPI_FLOAT);
    }
    int found, ranks;
    CHECK(MPI_Allreduce(&(int){1}, &ranks, 1, MPI_INT, MPI_SUM, WORLD) == MPI_SUCCESS && ranks == size);
    CHECK(MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &found, MPI_STATUS_IGNORE) == MPI_SUCCESS && !found);
    return finish();
}
