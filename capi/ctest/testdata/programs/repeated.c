// Ranks: 1 2 3 5
//
// A random program of calls that come again and again with the same arguments, so that C replays them. Their
// data change each time. Ranks fall behind at random, so that Go has to take over at every step of a call.

#include <math.h>
#include <unistd.h>

#include "../check.h"

// The bytes of MOST ints go in fragments if their receiver waits, and those of LONG in one frame that Go may want to time.
enum { MANY = 700, LONG = 3000, MOST = 4500, RANKS = 8, ROUNDS = 1500 };

static unsigned shared_seed = 1, own_seed;
static int round_number, n, root, left, right, *out, *in, counts[RANKS], displs[RANKS];
static MPI_Comm comm;
static MPI_Request request;
static int nonblocking;

static int draw(unsigned *seed, int below) { return (*seed = *seed * 1103515245 + 12345) / 65536 % below; }
static int value(int from, int index) { return round_number * 1000 + from * 37 + index; }
static int sum_below(int ranks, int index) { return ranks * value(0, index) + 37 * ranks * (ranks - 1) / 2; }

static void dawdle(void) {
    int how = draw(&own_seed, 400), flag;
    if (how == 0) usleep(1500);
    if (how < 8) for (double end = MPI_Wtime() + 40e-6; MPI_Wtime() < end;) continue;
    if (how == 9) MPI_Iprobe(MPI_ANY_SOURCE, 99, comm, &flag, MPI_STATUS_IGNORE);
}

#define BOTH(blocking, starting, ...) \
    (nonblocking ? starting(__VA_ARGS__, &request), dawdle(), MPI_Wait(&request, MPI_STATUS_IGNORE) : blocking(__VA_ARGS__))

#define EXPECT(length, expression) \
    for (int i = 0; i <= (length); i++) CHECK(in[i] == (i < (length) ? (expression) : -1))

static void barrier(void) { BOTH(MPI_Barrier, MPI_Ibarrier, comm); }

static void bcast(void) {
    if (rank == root) memcpy(in, out, n * sizeof *in);
    BOTH(MPI_Bcast, MPI_Ibcast, in, n, MPI_INT, root, comm);
    EXPECT(n, value(root, i));
}

static void reductions(void) {
    BOTH(MPI_Reduce, MPI_Ireduce, out, in, n, MPI_INT, MPI_MAX, root, comm);
    EXPECT(rank == root ? n : 0, value(size - 1, i));
    BOTH(MPI_Scan, MPI_Iscan, out, in, n, MPI_INT, MPI_SUM, comm);
    EXPECT(n, sum_below(rank + 1, i));
    BOTH(MPI_Exscan, MPI_Iexscan, out, in, n, MPI_INT, MPI_SUM, comm);
    if (rank > 0) EXPECT(n, sum_below(rank, i));
    BOTH(MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block, out, in, n, MPI_INT, MPI_SUM, comm);
    EXPECT(n, sum_below(size, rank * n + i));
    memcpy(in, out, n * sizeof *in);
    BOTH(MPI_Allreduce, MPI_Iallreduce, MPI_IN_PLACE, in, n, MPI_INT, MPI_SUM, comm);
    EXPECT(n, sum_below(size, i));
}

static void blocks(void) {
    BOTH(MPI_Scatter, MPI_Iscatter, out, n, MPI_INT, in, n, MPI_INT, root, comm);
    EXPECT(n, value(root, rank * n + i));
    BOTH(MPI_Gather, MPI_Igather, out, n, MPI_INT, in, n, MPI_INT, root, comm);
    if (rank == root) EXPECT(n * size, value(i / n, i % n));
    BOTH(MPI_Alltoall, MPI_Ialltoall, out, n, MPI_INT, in, n, MPI_INT, comm);
    EXPECT(n * size, value(i / n, rank * n + i % n));
    BOTH(MPI_Allgather, MPI_Iallgather, out, n, MPI_INT, in, n, MPI_INT, comm);
    EXPECT(n * size, value(i / n, i % n));
}

// The arguments are the same for every n, and only the arrays differ.
static void varied_blocks(void) {
    int same = round_number / 100 % 2 + 1;
    for (int r = 0; r < size; r++) counts[r] = same, displs[r] = r * same;
    BOTH(MPI_Alltoallv, MPI_Ialltoallv, out, counts, displs, MPI_INT, in, counts, displs, MPI_INT, comm);
    EXPECT(same * size, value(i / same, rank * same + i % same));
    BOTH(MPI_Allgatherv, MPI_Iallgatherv, out, same, MPI_INT, in, counts, displs, MPI_INT, comm);
    EXPECT(same * size, value(i / same, i % same));
}

// comm is a ring, whose blocks come from the left and from the right.
static void neighbors(void) {
    BOTH(MPI_Neighbor_allgather, MPI_Ineighbor_allgather, out, n, MPI_INT, in, n, MPI_INT, comm);
    EXPECT(2 * n, value(i < n ? left : right, i % n));
    BOTH(MPI_Neighbor_alltoall, MPI_Ineighbor_alltoall, out, n, MPI_INT, in, n, MPI_INT, comm);
    EXPECT(2 * n, i < n ? value(left, n + i) : value(right, i - n));
    counts[0] = counts[1] = displs[0] = n, displs[1] = 0;
    BOTH(MPI_Neighbor_allgatherv, MPI_Ineighbor_allgatherv, out, n, MPI_INT, in, counts, displs, MPI_INT, comm);
    EXPECT(2 * n, value(i < n ? right : left, i % n));
    BOTH(MPI_Neighbor_alltoallv, MPI_Ineighbor_alltoallv, out, counts, displs, MPI_INT, in, counts, displs, MPI_INT, comm);
    EXPECT(2 * n, i < n ? value(right, n + i) : value(left, i - n));
}

static void check_status(MPI_Status *status, int source, int tag, int count) {
    int got;
    MPI_Get_count(status, MPI_INT, &got);
    CHECK(status->MPI_SOURCE == source && status->MPI_TAG == tag && got == count);
}

// Messages that several receives match must arrive in order.
static void halo(void) {
    MPI_Request requests[7];
    MPI_Status statuses[7];
    MPI_Irecv(in, n, MPI_INT, MPI_ANY_SOURCE, 5, comm, &requests[0]);
    MPI_Irecv(in + n, n, MPI_INT, left, MPI_ANY_TAG, comm, &requests[1]);
    MPI_Irecv(in + 2 * n, n + 1, MPI_INT, left, 5, comm, &requests[2]);
    MPI_Irecv(in + 4 * n, n, MPI_INT, MPI_PROC_NULL, 5, comm, &requests[3]);
    dawdle();
    for (int i = 0; i < 3; i++) MPI_Isend(out + i * n, n, MPI_INT, right, 5, comm, &requests[4 + i]);
    dawdle();
    switch (draw(&own_seed, 8)) {
    case 0: for (int i = 6; i >= 0; i--) MPI_Wait(&requests[i], &statuses[i]); break;
    case 1: for (int done = 0; !done;) MPI_Testall(7, requests, &done, statuses); break;
    case 2: MPI_Request_free(&requests[5]); // fall through
    default: MPI_Waitall(7, requests, statuses);
    }
    for (int i = 0; i < 7; i++) CHECK(requests[i] == MPI_REQUEST_NULL);
    for (int i = 0; i < 3; i++) check_status(&statuses[i], left, 5, n);
    check_status(&statuses[3], MPI_PROC_NULL, MPI_ANY_TAG, 0);
    EXPECT(3 * n, value(left, i));
}

static void line(void) {
    MPI_Status status;
    MPI_Sendrecv(out, n, MPI_INT, rank + 1 < size ? right : MPI_PROC_NULL, 1, in, n, MPI_INT, rank > 0 ? left : MPI_PROC_NULL, 1, comm, &status);
    if (rank > 0) check_status(&status, left, 1, n);
    EXPECT(rank > 0 ? n : 0, value(left, i));
    MPI_Isend(out + 1, n, MPI_INT, left, 2, comm, &request);
    MPI_Probe(MPI_ANY_SOURCE, 2, comm, &status);
    check_status(&status, right, 2, n);
    MPI_Recv(in, MOST, MPI_INT, status.MPI_SOURCE, 2, comm, &status);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    check_status(&status, right, 2, n);
    EXPECT(n, value(right, i + 1));
}

static MPI_Request lasting[4];

static void persistent(void) {
    MPI_Status statuses[4];
    if (nonblocking) MPI_Startall(4, lasting);
    for (int i = 0; i < 4 && !nonblocking; i++) MPI_Start(&lasting[i]);
    dawdle();
    MPI_Waitall(4, lasting, statuses);
    check_status(&statuses[1], right, 4, 2);
    EXPECT(4, value(i < 2 ? left : right, i));
}

static void cancelled(void) {
    int flag;
    MPI_Status status;
    MPI_Irecv(in, n, MPI_INT, left, 77, comm, &request);
    MPI_Cancel(&request), MPI_Wait(&request, &status), MPI_Test_cancelled(&status, &flag);
    CHECK(flag);
}

// There are more requests than C has room for, and more messages than an inbox has.
static void flood(void) {
    static MPI_Request requests[2 * MANY];
    for (int i = 0; i < MANY; i++) MPI_Isend(out + i, 1, MPI_INT, right, 3, comm, &requests[i]);
    for (int i = 0; i < MANY; i++) MPI_Irecv(in + i, 1, MPI_INT, left, 3, comm, &requests[MANY + i]);
    MPI_Waitall(2 * MANY, requests, MPI_STATUSES_IGNORE);
    EXPECT(MANY, value(left, i));
}

// A replayed reduction has the bits of the first, which Go has done.
static void same_bits(void) {
    const double specials[] = {0.0, -0.0, NAN, INFINITY, -1.5, 0.1, 1e300, -3e-310, 3e9};
    MPI_Datatype types[] = {MPI_INT, MPI_UNSIGNED, MPI_LONG, MPI_UNSIGNED_LONG, MPI_FLOAT, MPI_DOUBLE};
    MPI_Op ops[] = {MPI_SUM, MPI_MIN, MPI_MAX};
    enum { N = 81 };
    static union { double d[N]; float f[N]; } mine, first, again;
    for (int t = 0; t < LENGTH(types); t++)
        for (int o = 0; o < LENGTH(ops); o++) {
            for (int i = 0; i < N; i++) mine.d[i] = specials[(rank % 2 ? i / 9 : i + rank) % 9];
            for (int i = 0; i < N && types[t] == MPI_FLOAT; i++) mine.f[i] = mine.d[i];
            for (int time = 0; time < 20; time++) {
                memset(&again, 0, sizeof again);
                MPI_Allreduce(&mine, &again, N, types[t], ops[o], WORLD);
                for (int i = 0; i < N; i++) {
                    if (types[t] == MPI_DOUBLE && isnan(again.d[i])) again.d[i] = NAN;
                    if (types[t] == MPI_FLOAT && isnan(again.f[i])) again.f[i] = NAN;
                }
                if (time == 0) first = again;
                CHECK(!memcmp(&first, &again, sizeof first));
            }
        }
}

// Each handle comes round again, for another object.
static void handles_reused(void) {
    for (int i = 0; i < 100; i++) {
        int length = 1 + i % 3, ranks, bytes;
        MPI_Comm part;
        MPI_Datatype run;
        MPI_Comm_split(WORLD, i % 2 ? rank : 0, 0, &part);
        MPI_Type_contiguous(length, MPI_INT, &run), MPI_Type_commit(&run);
        for (int time = 0; time < 4; time++) {
            MPI_Comm_size(part, &ranks), MPI_Type_size(run, &bytes);
            CHECK(ranks == (i % 2 ? 1 : size) && bytes == length * (int)sizeof(int));
            memset(in, -1, 9 * sizeof *in), out[0] = out[1] = out[2] = 1;
            MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, part);
            CHECK(in[0] == ranks);
            MPI_Sendrecv(out, 1, run, rank, 0, in, 1, run, rank, 0, WORLD, MPI_STATUS_IGNORE);
            EXPECT(length, 1);
        }
        MPI_Type_free(&run), MPI_Comm_free(&part);
    }
}

int main(int argc, char **argv) {
    void (*kinds[])(void) = {barrier, bcast, reductions, blocks, varied_blocks, neighbors, halo, halo, line, persistent, cancelled};
    start();
    if (argc > 1) shared_seed = atoi(argv[1]);
    own_seed = shared_seed + rank + 1, out = NEW(int, RANKS * MOST), in = NEW(int, RANKS * MOST);
    same_bits(), handles_reused();

    MPI_Cart_create(WORLD, 1, &size, (int[]){1}, 0, &comm);
    left = (rank + size - 1) % size, right = (rank + 1) % size;
    MPI_Recv_init(in, 2, MPI_INT, left, 3, comm, &lasting[0]), MPI_Recv_init(in + 2, 2, MPI_INT, right, 4, comm, &lasting[1]);
    MPI_Send_init(out, 2, MPI_INT, right, 3, comm, &lasting[2]), MPI_Send_init(out + 2, 2, MPI_INT, left, 4, comm, &lasting[3]);
    for (int kind = 0; round_number < ROUNDS; round_number++) {
        if (round_number % 5 == 0) kind = draw(&shared_seed, LENGTH(kinds)), n = (int[]){1, 6, 7, MANY, LONG, MOST}[draw(&shared_seed, 6)];
        root = draw(&shared_seed, 2) * (size - 1), nonblocking = draw(&shared_seed, 2);
        for (int i = 0; i <= (size + 3) * n || i <= MANY; i++) out[i] = value(rank, i), in[i] = -1;
        dawdle();
        (round_number % 300 < 4 ? flood : kinds[kind])();
        if (kinds[kind] == halo || kinds[kind] == line) MPI_Barrier(comm); // or a wildcard could match the next round
    }
    for (int i = 0; i < 4; i++) MPI_Request_free(&lasting[i]);
    return finish();
}
