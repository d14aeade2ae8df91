// Ranks: 1 2
// Partitioned messages, between sides that are divided at random.

#include <pthread.h>

#include "../codes.h"

static int right, left;

static int below(unsigned *seed, int n) { return rand_r(seed) % n; }

static int divisor(unsigned *seed, int n) {
    int d = 1 + below(seed, n < 24 ? n : 24);
    while (n % d) d--;
    return d;
}

static int arrived(MPI_Request request, int partition) {
    int flag;
    OK(MPI_Parrived(request, partition, &flag));
    return flag;
}

// The sender holds one partition back. Each of the receiver's must then arrive, with its data, unless it overlaps that one.
static void geometry(unsigned seed) {
    int total = (1 + below(&seed, 4)) * (int[]){1, 6, 24, 360, 24 * 1024}[below(&seed, 5)], stride = 1 + below(&seed, 2);
    int sends = divisor(&seed, total), receives = divisor(&seed, total), sent = total / sends, received = total / receives;
    int *out = NEW(int, total), *in = NEW(int, stride * total);
    MPI_Datatype spread;
    MPI_Request send, receive;
    MPI_Type_create_resized(MPI_INT, 0, stride * sizeof(int), &spread), MPI_Type_commit(&spread);
    MPI_Precv_init(in, receives, received, spread, left, 3, WORLD, MPI_INFO_NULL, &receive);
    MPI_Psend_init(out, sends, sent, MPI_INT, right, 3, WORLD, MPI_INFO_NULL, &send);
    MPI_Type_free(&spread);
    for (int round = 1; round <= 3; round++) {
        int held = below(&seed, sends), first = below(&seed, sends);
        MPI_Startall(2, (MPI_Request[]){receive, send});
        for (int i = 0; i < total; i++) out[i] = i / sent == held ? -1 : round * total + i;
        for (int i = 0; i < sends; i++)
            if ((first + i) % sends != held) MPI_Pready((first + i) % sends, send);
        for (int p = 0; p < receives; p++) {
            int from = p * received, to = from + received;
            if (from < (held + 1) * sent && to > held * sent) {
                CHECK(!arrived(receive, p));
                continue;
            }
            while (!arrived(receive, p)) continue;
            CHECK(in[stride * from] == round * total + from && in[stride * (to - 1)] == round * total + to - 1);
        }
        MPI_Barrier(WORLD);
        for (int i = held * sent; i < (held + 1) * sent; i++) out[i] = round * total + i;
        round == 1 ? MPI_Pready_list(1, &held, send) : MPI_Pready_range(held, held, send);
        MPI_Status statuses[2];
        MPI_Waitall(2, (MPI_Request[]){receive, send}, statuses);
        int count;
        MPI_Get_count(statuses, MPI_INT, &count);
        CHECK(count == total && statuses[0].MPI_SOURCE == left && statuses[0].MPI_TAG == 3 && arrived(receive, 0));
        for (int i = 0; i < stride * total; i++) CHECK(in[i] == (i % stride ? 0 : round * total + i / stride));
    }
    MPI_Request_free(&send), MPI_Request_free(&receive);
    free(out), free(in);
}

// Requests with one tag match in the order of their making, and not of their starts. No other message matches them.
static void matching(void) {
    int out[] = {1, 2, 3}, in[3] = {0};
    MPI_Request r[5];
    MPI_Irecv(in + 2, 1, MPI_INT, left, MPI_ANY_TAG, WORLD, r + 4);
    for (int i = 0; i < 2; i++) {
        MPI_Psend_init(out + i, 1, 1, MPI_INT, right, 0, WORLD, MPI_INFO_NULL, r + i);
        MPI_Precv_init(in + i, 1, 1, MPI_INT, left, 0, WORLD, MPI_INFO_NULL, r + 2 + i);
    }
    MPI_Startall(4, (MPI_Request[]){r[1], r[0], r[2], r[3]});
    MPI_Pready(0, r[1]), MPI_Pready(0, r[0]);
    MPI_Send(out + 2, 1, MPI_INT, right, 0, WORLD);
    MPI_Waitall(5, r, (MPI_Status[5]){0});
    HOLDS(in, 1, 2, 3);
    for (int i = 0; i < 4; i++) MPI_Request_free(r + i);
}

enum { workers = 4, share = 64 };
static MPI_Request shared_send;
static int made[workers * share];

static void *produce(void *worker) {
    for (int p = (intptr_t)worker; p < LENGTH(made); p += workers) made[p]++, MPI_Pready(p, shared_send);
    return NULL;
}

// Threads mark partitions while the first one waits.
static void from_threads(void) {
    static int in[LENGTH(made)];
    MPI_Request receive;
    pthread_t threads[workers];
    MPI_Psend_init(made, LENGTH(made), 1, MPI_INT, right, 0, WORLD, MPI_INFO_NULL, &shared_send);
    MPI_Precv_init(in, 1, LENGTH(in), MPI_INT, left, 0, WORLD, MPI_INFO_NULL, &receive);
    for (int round = 1; round <= 10; round++) {
        MPI_Request both[] = {shared_send, receive};
        MPI_Startall(2, both);
        for (intptr_t i = 0; i < workers; i++) pthread_create(&threads[i], NULL, produce, (void *)i);
        MPI_Waitall(2, both, (MPI_Status[2]){0});
        for (int i = 0; i < workers; i++) pthread_join(threads[i], NULL);
        for (int i = 0; i < LENGTH(in); i++) CHECK(in[i] == round);
    }
    MPI_Request_free(&shared_send), MPI_Request_free(&receive);
}

static void refused(void) {
    int x[4] = {0};
    MPI_Request send, receive;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    FAILS(MPI_Precv_init(x, 2, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_INFO_NULL, &receive), MPI_ERR_RANK, "MPI_ANY_SOURCE");
    FAILS(MPI_Psend_init(x, 3, 2, MPI_INT, right, 0, WORLD, MPI_INFO_NULL, &send), MPI_ERR_BUFFER, "6 MPI_INT take 24");
    OK(MPI_Psend_init(x, 2, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, MPI_INFO_NULL, &send));
    FAILS(MPI_Pready(0, send), MPI_ERR_REQUEST, "is not active");
    OK(MPI_Start(&send));
    FAILS(MPI_Pready(2, send), MPI_ERR_ARG, "there is no partition 2");
    FAILS(MPI_Parrived(send, 0, x), MPI_ERR_REQUEST, "MPI_Precv_init");
    FAILS(MPI_Request_free(&send), MPI_ERR_REQUEST, "is active");
    OK(MPI_Pready(1, send));
    FAILS(MPI_Pready_range(0, 1, send), MPI_ERR_REQUEST, "partition 1 of");
    OK(MPI_Pready(0, send)); // so the call that failed has marked none
    OK(MPI_Wait(&send, MPI_STATUS_IGNORE));
    OK(MPI_Request_free(&send));
}

int main(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &size);
    right = (rank + 1) % size, left = (rank + size - 1) % size;
    for (unsigned seed = 0; seed < 60; seed++) geometry(seed);
    matching();
    from_threads();
    refused();
    return finish();
}
