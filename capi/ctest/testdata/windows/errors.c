// Ranks: 1 2
//
// With MPI_ERRORS_RETURN a mistake on a window gives its class, changes nothing, and leaves the window working.

#include "windows.h"

static void add(void *in, void *inout, int *n, MPI_Datatype *type) {}

static void still_works(window *w) {
    int *own = w->base, mine = rank + 1;
    MPI_Barrier(WORLD);
    HOLDS(own, 0, 0);
    begin(w, FENCE_WITH_ASSERTS);
    OK(MPI_Put(&mine, 1, MPI_INT, AT(w, right, 1), 1, MPI_INT, w->win));
    end(w, FENCE_WITH_ASSERTS);
    HOLDS(own, 0, left + 1);
    own[1] = 0;
    MPI_Barrier(WORLD);
}

static void arguments(window *w) {
    int x[] = {1, 2, 3}, got[3];
    double real = 1;
    MPI_Op op;
    MPI_Request request;
    MPI_Op_create(add, 1, &op);
    FAILS(MPI_Win_lock(-5, 0, 0, w->win), MPI_ERR_LOCKTYPE, "lock_type is -5");
    FAILS(MPI_Win_lock(MPI_LOCK_SHARED, size, 0, w->win), MPI_ERR_RANK, "the window's");
    FAILS(MPI_Win_fence(1, w->win), MPI_ERR_ASSERT, "assert is 1");
    OK(MPI_Win_lock_all(0, w->win));
    FAILS(MPI_Put(x, 1, MPI_INT, size, 0, 1, MPI_INT, w->win), MPI_ERR_RANK, "the window's");
    FAILS(MPI_Put(x, 1, MPI_INT, MPI_ANY_SOURCE, 0, 1, MPI_INT, w->win), MPI_ERR_RANK, "the window's");
    FAILS(MPI_Win_flush(MPI_ANY_SOURCE, w->win), MPI_ERR_RANK, "the window's");
    FAILS(MPI_Win_flush_local(-7, w->win), MPI_ERR_RANK, "the rank is -7");
    FAILS(MPI_Put(x, -1, MPI_INT, AT(w, right, 0), 1, MPI_INT, w->win), MPI_ERR_COUNT, "origin_count is -1");
    FAILS(MPI_Put(x, 2, MPI_INT, AT(w, right, 0), 1, MPI_INT, w->win), MPI_ERR_TRUNCATE, "room for only 1 MPI_INT");
    FAILS(MPI_Put(NULL, 1, MPI_INT, AT(w, right, 0), 1, MPI_INT, w->win), MPI_ERR_BUFFER, "origin_addr is NULL");
    FAILS(MPI_Put(x, 1, MPI_INT, AT(w, right, 0), 1, MPI_FLOAT, w->win), MPI_ERR_TYPE, "MPI_FLOAT");
    FAILS(MPI_Accumulate(x, 1, MPI_INT, AT(w, right, 0), 1, MPI_INT, op, w->win), MPI_ERR_OP, "MPI_Op_create");
    FAILS(MPI_Accumulate(x, 1, MPI_INT, AT(w, right, 0), 1, MPI_INT, MPI_OP_NULL, w->win), MPI_ERR_OP, "MPI_OP_NULL");
    FAILS(MPI_Compare_and_swap(&real, &real, got, MPI_DOUBLE, AT(w, right, 0), w->win), MPI_ERR_TYPE, "MPI_DOUBLE");
    FAILS(MPI_Rget(got, 1, MPI_INT, size, 0, 1, MPI_INT, w->win, &request), MPI_ERR_RANK, "the window's");
    CHECK(request == MPI_REQUEST_NULL);
    OK(MPI_Win_unlock_all(w->win));
    MPI_Op_free(&op);
}

static void ranges(window *w) {
    int x[] = {1, 2, 3}, got = -1;
    MPI_Aint beyond[] = {2, -1, INTPTR_MAX, INTPTR_MIN, (MPI_Aint)1 << 62, ((MPI_Aint)1 << 62) + 1};
    MPI_Request request;
    OK(MPI_Win_lock(MPI_LOCK_SHARED, right, 0, w->win));
    FAILS(MPI_Put(x, 3, MPI_INT, right, 0, 3, MPI_INT, w->win), MPI_ERR_RMA_RANGE, "a size of 8 bytes");
    for (int i = 0; i < LENGTH(beyond); i++) {
        FAILS(MPI_Put(x, 1, MPI_INT, right, beyond[i], 1, MPI_INT, w->win), MPI_ERR_RMA_RANGE, "a size of 8 bytes");
        FAILS(MPI_Fetch_and_op(x, &got, MPI_INT, right, beyond[i], MPI_SUM, w->win), MPI_ERR_RMA_RANGE, "a size of 8 bytes");
        FAILS(MPI_Rget(&got, 1, MPI_INT, right, beyond[i], 1, MPI_INT, w->win, &request), MPI_ERR_RMA_RANGE, "a size of 8 bytes");
    }
    OK(MPI_Win_unlock(right, w->win));
    CHECK(got == -1);
    FAILS(MPI_Win_attach(w->win, x, sizeof x), MPI_ERR_RMA_FLAVOR, "MPI_Win_create_dynamic");
}

// Only the target knows what it has attached, so the error may come from the call that completes the access.
static void refused(window *w, MPI_Aint address) {
    int x[] = {1, 2};
    OK(MPI_Win_lock(MPI_LOCK_SHARED, right, 0, w->win));
    int code = MPI_Put(x, 1, MPI_INT, right, address, 1, MPI_INT, w->win);
    FAILS(code ? code : MPI_Win_flush(right, w->win), MPI_ERR_RMA_RANGE, "has not attached");
    code = MPI_Fetch_and_op(x, x + 1, MPI_INT, right, address, MPI_SUM, w->win);
    FAILS(code ? code : MPI_Win_flush_local(right, w->win), MPI_ERR_RMA_RANGE, "has not attached");
    OK(MPI_Win_unlock(right, w->win));
}

static void unattached(window *w) {
    int x[1];
    MPI_Aint start = w->starts[right];
    refused(w, start + 5), refused(w, start - 1), refused(w, 0), refused(w, -4);
    FAILS(MPI_Win_attach(w->win, (int *)w->base + 1, 4), MPI_ERR_RMA_ATTACH, "overlaps");
    FAILS(MPI_Win_detach(w->win, x), MPI_ERR_RMA_ATTACH, "no memory is attached");
    FAILS(MPI_Win_shared_query(w->win, 0, &start, x, &(void *){0}), MPI_ERR_RMA_FLAVOR, "MPI_Win_create_dynamic");
}

static void epochs(window *w) {
    int x = 1;
    FAILS(MPI_Put(&x, 1, MPI_INT, AT(w, right, 0), 1, MPI_INT, w->win), MPI_ERR_RMA_SYNC, "no epoch");
    FAILS(MPI_Win_flush_all(w->win), MPI_ERR_RMA_SYNC, "holds no lock");
    FAILS(MPI_Win_unlock_all(w->win), MPI_ERR_RMA_SYNC, "no epoch of MPI_Win_lock_all");
    FAILS(MPI_Win_complete(w->win), MPI_ERR_RMA_SYNC, "no epoch of MPI_Win_start");
    FAILS(MPI_Win_test(w->win, &x), MPI_ERR_RMA_SYNC, "no epoch of MPI_Win_post");

    OK(MPI_Win_lock_all(0, w->win));
    FAILS(MPI_Win_lock_all(0, w->win), MPI_ERR_RMA_SYNC, "is still open");
    FAILS(MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win), MPI_ERR_RMA_SYNC, "is still open");
    FAILS(MPI_Win_unlock(0, w->win), MPI_ERR_RMA_SYNC, "MPI_Win_unlock_all");
    FAILS(MPI_Win_free(&w->win), MPI_ERR_RMA_SYNC, "is still open");
    OK(MPI_Win_unlock_all(w->win));

    begin(w, POST_WAIT);
    FAILS(MPI_Win_post(MPI_GROUP_EMPTY, 0, w->win), MPI_ERR_RMA_SYNC, "MPI_Win_wait");
    FAILS(MPI_Win_start(MPI_GROUP_EMPTY, 0, w->win), MPI_ERR_RMA_SYNC, "MPI_Win_complete");
    FAILS(MPI_Win_fence(0, w->win), MPI_ERR_RMA_SYNC, "is still open");
    end(w, POST_WAIT);
}

static void size_in_elements(void) {
    int cells[2] = {1, 2}, got[2];
    MPI_Win win;
    OK(MPI_Win_create(cells, 2, sizeof(int), MPI_INFO_NULL, WORLD, &win));
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    OK(MPI_Win_fence(0, win));
    FAILS(MPI_Get(got, 2, MPI_INT, right, 0, 2, MPI_INT, win), MPI_ERR_RMA_RANGE, "size is in bytes");
    OK(MPI_Win_fence(0, win));
    OK(MPI_Win_free(&win));
}

// What one rank lacks is an error on all, and then the communicator serves as before.
static void no_window(void) {
    MPI_Aint sizes[] = {(MPI_Aint)1 << 50, INTPTR_MAX};
    MPI_Win win;
    void *base;
    int ranks = 1;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    for (int i = 0; i < LENGTH(sizes); i++) {
        FAILS(MPI_Win_allocate(rank == size - 1 ? sizes[i] : 8, 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_NO_MEM, "the window needs");
        CHECK(win == MPI_WIN_NULL);
        FAILS(MPI_Win_allocate_shared(sizes[i], 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_NO_MEM, "the window needs");
    }
    if (!on_one_host) FAILS(MPI_Win_allocate_shared(8, 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_RMA_SHARED, "ranks on 2 hosts");
    FAILS(MPI_Win_allocate(-1, 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_SIZE, "size is -1");
    FAILS(MPI_Win_create(&ranks, 4, 0, MPI_INFO_NULL, WORLD, &win), MPI_ERR_DISP, "disp_unit is 0");
    OK(MPI_Allreduce(MPI_IN_PLACE, &ranks, 1, MPI_INT, MPI_SUM, WORLD));
    CHECK(ranks == size);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_ARE_FATAL);
}

// An address that was never set may be any number.
static void wild_addresses(void) {
    window w = made(DYNAMIC, 2, sizeof(int));
    MPI_Win_set_errhandler(w.win, MPI_ERRORS_RETURN);
    refused(&w, (MPI_Aint)1 << 62), refused(&w, INTPTR_MAX), refused(&w, INTPTR_MAX - 3), refused(&w, INTPTR_MIN);
    still_works(&w);
    drop(&w);
}

// With an argument, the program asks for shared memory under the default error handler, which is for a job on two hosts.
int main(int argc, char **argv) {
    start_at(MPI_THREAD_SINGLE);
    if (argc > 1) MPI_Win_allocate_shared(8, 1, MPI_INFO_NULL, WORLD, &(void *){0}, &(MPI_Win){0});
    no_window();
    size_in_elements();
    EACH_FLAVOR(flavor) {
        window w = made(flavor, 2, sizeof(int));
        MPI_Win_set_errhandler(w.win, MPI_ERRORS_RETURN);
        epochs(&w), still_works(&w);
        arguments(&w), still_works(&w);
        (flavor == DYNAMIC ? unattached : ranges)(&w), still_works(&w);
        drop(&w);
    }
    wild_addresses();
    return finish();
}
