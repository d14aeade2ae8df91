// Ranks: 1 2 3 4
//
// Each call on a window, with each flavor and in each kind of epoch.

#include <pthread.h>

#include "windows.h"

enum { CELLS = 24 };

static int cell(int owner, int index) { return 1000 * (owner + 1) + index; }

static void fill(window *w) {
    for (int i = 0; i < CELLS; i++) ((int *)w->base)[i] = cell(rank, i);
}

static void accesses(window *w, enum epoch epoch) {
    int *own = w->base, got[CELLS] = {0}, mine[] = {rank + 7, rank + 70}, theirs[] = {left + 7, left + 70};
    int equal = cell(right, 9), unequal = cell(right, 10) + (1 << 24);
    fill(w);
    begin(w, epoch);
    MPI_Put(mine, 2, MPI_INT, AT(w, right, 0), 2, MPI_INT, w->win);
    MPI_Get(got + 2, 2, MPI_INT, AT(w, right, 2), 2, MPI_INT, w->win);
    MPI_Accumulate(mine, 2, MPI_INT, AT(w, right, 4), 2, MPI_INT, MPI_SUM, w->win);
    MPI_Get_accumulate(mine, 2, MPI_INT, got + 6, 2, MPI_INT, AT(w, right, 6), 2, MPI_INT, MPI_PROD, w->win);
    MPI_Fetch_and_op(mine, got + 8, MPI_INT, AT(w, right, 8), MPI_BXOR, w->win);
    MPI_Compare_and_swap(mine, &equal, got + 9, MPI_INT, AT(w, right, 9), w->win);
    MPI_Compare_and_swap(mine, &unequal, got + 10, MPI_INT, AT(w, right, 10), w->win);
    MPI_Fetch_and_op(mine, got + 11, MPI_INT, AT(w, right, 11), MPI_REPLACE, w->win);
    MPI_Fetch_and_op(NULL, got + 12, MPI_INT, AT(w, right, 12), MPI_NO_OP, w->win);
    MPI_Get_accumulate(NULL, 0, MPI_DATATYPE_NULL, got + 13, 1, MPI_INT, AT(w, right, 13), 1, MPI_INT, MPI_NO_OP, w->win);
    MPI_Put_c(mine, 1, MPI_INT, AT(w, right, 14), 1, MPI_INT, w->win);
    MPI_Get_c(got + 15, 1, MPI_INT, AT(w, right, 15), 1, MPI_INT, w->win);
    MPI_Accumulate_c(mine, 1, MPI_INT, AT(w, right, 16), 1, MPI_INT, MPI_MIN, w->win);
    MPI_Get_accumulate_c(mine, 1, MPI_INT, got + 17, 1, MPI_INT, AT(w, right, 17), 1, MPI_INT, MPI_SUM, w->win);

    // One rank's atomic calls on an element take effect in their order.
    MPI_Accumulate(mine, 1, MPI_INT, AT(w, right, 18), 1, MPI_INT, MPI_REPLACE, w->win);
    MPI_Accumulate(mine + 1, 1, MPI_INT, AT(w, right, 18), 1, MPI_INT, MPI_REPLACE, w->win);
    MPI_Fetch_and_op(NULL, got + 18, MPI_INT, AT(w, right, 18), MPI_NO_OP, w->win);

    // As with a receive, the side that is written may have room to spare.
    MPI_Put(mine, 1, MPI_INT, AT(w, right, 19), 2, MPI_INT, w->win);
    MPI_Get(got + 21, 2, MPI_INT, AT(w, right, 21), 1, MPI_INT, w->win);

    // These do nothing.
    MPI_Put(mine, 0, MPI_INT, AT(w, right, 23), 0, MPI_INT, w->win);
    MPI_Get(NULL, 0, MPI_INT, AT(w, right, CELLS), 0, MPI_INT, w->win);
    MPI_Get_accumulate(mine, 0, MPI_INT, got + 23, 0, MPI_INT, AT(w, right, 23), 0, MPI_INT, MPI_SUM, w->win);
    MPI_Put(mine, 2, MPI_INT, MPI_PROC_NULL, 1 << 20, 2, MPI_INT, w->win);
    MPI_Get(got + 23, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, w->win);
    MPI_Accumulate(mine, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, MPI_SUM, w->win);
    MPI_Fetch_and_op(mine, got + 23, MPI_INT, MPI_PROC_NULL, 0, MPI_SUM, w->win);
    MPI_Compare_and_swap(mine, &equal, got + 23, MPI_INT, MPI_PROC_NULL, 0, w->win);
    end(w, epoch);

    int a = theirs[0], b = theirs[1], o = cell(rank, 0), r = cell(right, 0);
    HOLDS(own, a, b, o + 2, o + 3, o + 4 + a, o + 5 + b, (o + 6) * a, (o + 7) * b, (o + 8) ^ a, a, o + 10, a);
    HOLDS(own + 12, o + 12, o + 13, a, o + 15, a, o + 17 + a, b, a, o + 20, o + 21, o + 22, o + 23);
    HOLDS(got, 0, 0, r + 2, r + 3, 0, 0, r + 6, r + 7, r + 8, r + 9, r + 10, r + 11);
    HOLDS(got + 12, r + 12, r + 13, 0, r + 15, 0, r + 17, mine[1], 0, 0, r + 21, 0, 0);
}

// A request that is done has filled its result and freed its operand, before the epoch ends.
static void requests(window *w, enum epoch epoch) {
    int *own = w->base, mine = rank + 7, got[5] = {0}, a = left + 7, o = cell(rank, 0), r = cell(right, 0);
    MPI_Request all[10];
    fill(w);
    begin(w, epoch);
    MPI_Rput(&mine, 1, MPI_INT, AT(w, right, 0), 1, MPI_INT, w->win, all);
    MPI_Rget(got, 1, MPI_INT, AT(w, right, 1), 1, MPI_INT, w->win, all + 1);
    MPI_Raccumulate(&mine, 1, MPI_INT, AT(w, right, 2), 1, MPI_INT, MPI_SUM, w->win, all + 2);
    MPI_Rget_accumulate(&mine, 1, MPI_INT, got + 1, 1, MPI_INT, AT(w, right, 3), 1, MPI_INT, MPI_SUM, w->win, all + 3);
    MPI_Rput_c(&mine, 1, MPI_INT, AT(w, right, 4), 1, MPI_INT, w->win, all + 4);
    MPI_Rget_c(got + 2, 1, MPI_INT, AT(w, right, 5), 1, MPI_INT, w->win, all + 5);
    MPI_Raccumulate_c(&mine, 1, MPI_INT, AT(w, right, 6), 1, MPI_INT, MPI_REPLACE, w->win, all + 6);
    MPI_Rget_accumulate_c(NULL, 0, MPI_INT, got + 3, 1, MPI_INT, AT(w, right, 7), 1, MPI_INT, MPI_NO_OP, w->win, all + 7);
    MPI_Rget(got + 4, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, w->win, all + 8);
    MPI_Rput(NULL, 0, MPI_INT, AT(w, right, 0), 0, MPI_INT, w->win, all + 9);
    if (epoch % 2) MPI_Waitall(LENGTH(all), all, MPI_STATUSES_IGNORE);
    for (int done = 0; !done;) MPI_Testall(LENGTH(all), all, &done, MPI_STATUSES_IGNORE);
    HOLDS(got, r + 1, r + 3, r + 5, r + 7, 0);
    mine = got[0] = -1;
    end(w, epoch);
    HOLDS(own, a, o + 1, o + 2 + a, o + 3 + a, a, o + 5, a, o + 7, o + 8);
}

static void flushes(window *w, enum epoch epoch) {
    int *own = w->base, value, got;
    fill(w);
    begin(w, epoch);
    for (int all = 0; all < 2; all++) {
        value = 10 * rank + all;
        MPI_Put(&value, 1, MPI_INT, AT(w, right, all), 1, MPI_INT, w->win);
        MPI_Get(&got, 1, MPI_INT, AT(w, right, 4 + all), 1, MPI_INT, w->win);
        OK(all ? MPI_Win_flush_local_all(w->win) : MPI_Win_flush_local(right, w->win));
        CHECK(got == cell(right, 4 + all));

        value = 20 * rank + all;
        MPI_Put(&value, 1, MPI_INT, AT(w, right, 2 + all), 1, MPI_INT, w->win);
        OK(all ? MPI_Win_flush_all(w->win) : MPI_Win_flush(right, w->win));
        MPI_Barrier(WORLD);
        MPI_Win_sync(w->win);
        CHECK(own[all] == 10 * left + all && own[2 + all] == 20 * left + all);
    }
    OK(MPI_Win_flush(MPI_PROC_NULL, w->win));
    end(w, epoch);
}

// All ranks access all, so an epoch of MPI_Win_post has several origins, and a rank holds several locks.
static void all_to_all(window *w) {
    int *own = w->base, mine = rank + 1;
    MPI_Group all;
    MPI_Win_get_group(w->win, &all);
    for (int way = 0; way < 3; way++) {
        memset(own, 0, CELLS * sizeof *own);
        if (way == 0) MPI_Win_fence(0, w->win);
        if (way == 1) MPI_Win_post(all, 0, w->win), MPI_Win_start(all, 0, w->win);
        if (way == 2) MPI_Barrier(WORLD);
        for (int r = 0; r < size; r++) {
            if (way == 2) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, r, 0, w->win);
            MPI_Put(&mine, 1, MPI_INT, AT(w, r, rank), 1, MPI_INT, w->win);
            MPI_Accumulate(&mine, 1, MPI_INT, AT(w, r, size), 1, MPI_INT, MPI_SUM, w->win);
        }
        if (way == 0) MPI_Win_fence(0, w->win);
        if (way == 1) MPI_Win_complete(w->win), MPI_Win_wait(w->win);
        for (int r = 0; way == 2 && r < size; r++) MPI_Win_unlock(r, w->win);
        if (way == 2) MPI_Barrier(WORLD);
        for (int r = 0; r < size; r++) CHECK(own[r] == r + 1);
        CHECK(own[size] == size * (size + 1) / 2);
    }
    MPI_Group_free(&all);
}

// An epoch with no access, or with no other rank, ends too, and MPI_Win_test fails until the origin has completed.
static void idle_epochs(window *w) {
    MPI_Group origin = only(left), target = only(right);
    int done;
    MPI_Win_post(MPI_GROUP_EMPTY, 0, w->win), MPI_Win_start(MPI_GROUP_EMPTY, 0, w->win);
    MPI_Win_complete(w->win), MPI_Win_wait(w->win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, MPI_PROC_NULL, 0, w->win), MPI_Win_flush_all(w->win), MPI_Win_unlock(MPI_PROC_NULL, w->win);

    MPI_Win_post(origin, 0, w->win), MPI_Win_start(target, 0, w->win);
    MPI_Win_test(w->win, &done);
    CHECK(!done);
    MPI_Barrier(WORLD);
    MPI_Win_complete(w->win), MPI_Win_wait(w->win);
    MPI_Group_free(&origin), MPI_Group_free(&target);
}

// The barrier would hang if a shared lock kept another out. Then rank 0 writes late under its own lock, which the others must wait for.
static void who_may_hold_a_lock(window *w) {
    int *own = w->base, got = 0;
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
    MPI_Barrier(WORLD);
    MPI_Win_unlock(0, w->win);

    if (rank == 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win), own[0] = 1;
    MPI_Barrier(WORLD);
    if (rank == 0) usleep(3000), own[0] = 2, MPI_Win_unlock(0, w->win);
    OK(rank % 2 ? MPI_Win_lock_all(0, w->win) : MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win));
    MPI_Get(&got, 1, MPI_INT, AT(w, 0, 0), 1, MPI_INT, w->win);
    OK(rank % 2 ? MPI_Win_unlock_all(w->win) : MPI_Win_unlock(0, w->win));
    CHECK(got == 2);
    MPI_Barrier(WORLD);
}

// Rank 0 makes no call until all others have finished an epoch on it, and said so in another.
static void owner_is_away(window *w, int sleeps) {
    volatile int *own = w->base;
    int one = 1, got;
    own[0] = 0, own[1] = 77;
    MPI_Barrier(WORLD);
    while (rank == 0 && own[0] < size - 1)
        if (sleeps) usleep(1000);
    if (rank > 0) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
        MPI_Get(&got, 1, MPI_INT, AT(w, 0, 1), 1, MPI_INT, w->win);
        MPI_Win_unlock(0, w->win);
        CHECK(got == 77);
        MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
        MPI_Accumulate(&one, 1, MPI_INT, AT(w, 0, 0), 1, MPI_INT, MPI_SUM, w->win);
        MPI_Win_unlock(0, w->win);
    }
    MPI_Barrier(WORLD);
}

// Rank 0's calls need no other rank, and must still let the others' accesses in.
static void owner_polls(window *w) {
    int one = 1, seen = 0;
    *(int *)w->base = 0;
    begin(w, LOCK_ALL);
    if (rank > 0) MPI_Accumulate(&one, 1, MPI_INT, AT(w, 0, 0), 1, MPI_INT, MPI_SUM, w->win), MPI_Win_flush(0, w->win);
    while (rank == 0 && seen < size - 1) {
        MPI_Fetch_and_op(NULL, &seen, MPI_INT, AT(w, 0, 0), MPI_NO_OP, w->win);
        MPI_Win_flush_local(0, w->win);
    }
    end(w, LOCK_ALL);
    CHECK(rank > 0 || (seen == size - 1 && *(int *)w->base == seen));
}

enum { THREADS = 3, TURNS = 60 };

typedef struct {
    window *w;
    int number, tickets;
    pthread_t thread;
} worker;

static void *work(void *argument) {
    worker *me = argument;
    window *w = me->w;
    for (int turn = 0, one = 1, ticket, got; turn < TURNS; turn++) {
        MPI_Request request;
        MPI_Fetch_and_op(&one, &ticket, MPI_INT, AT(w, 0, 0), MPI_SUM, w->win);
        MPI_Put(&turn, 1, MPI_INT, AT(w, right, 1 + me->number), 1, MPI_INT, w->win);
        MPI_Win_flush_all(w->win);
        MPI_Rget(&got, 1, MPI_INT, AT(w, right, 1 + me->number), 1, MPI_INT, w->win, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK(got == turn);
        me->tickets += ticket;
    }
    return NULL;
}

static void threads(window *w) {
    worker workers[THREADS];
    int tickets = 0, n = size * THREADS * TURNS;
    *(int *)w->base = 0;
    begin(w, LOCK_ALL);
    for (int i = 0; i < THREADS; i++) workers[i] = (worker){w, i}, pthread_create(&workers[i].thread, NULL, work, &workers[i]);
    for (int i = 0; i < THREADS; i++) pthread_join(workers[i].thread, NULL), tickets += workers[i].tickets;
    end(w, LOCK_ALL);
    MPI_Allreduce(MPI_IN_PLACE, &tickets, 1, MPI_INT, MPI_SUM, WORLD);
    CHECK(tickets == n * (n - 1) / 2 && (rank > 0 || *(int *)w->base == n));
}

static void *attribute(MPI_Win win, int key) {
    void *value;
    int found;
    MPI_Win_get_attr(win, key, &value, &found);
    return found ? value : NULL;
}

static MPI_Win deleted_from, handled_on;
static int deletions, handled;

static int forget(MPI_Win win, int key, void *value, void *extra) {
    CHECK(extra == &deletions);
    deleted_from = win, deletions = 10 * deletions + *(int *)value;
    return MPI_SUCCESS;
}

static void note(MPI_Win *win, int *code, ...) { handled_on = *win, MPI_Error_class(*code, &handled); }

static void attributes(enum flavor flavor) {
    window w = made(flavor, rank + 1, 8);
    MPI_Win handle = w.win;
    int flavors[] = {MPI_WIN_FLAVOR_CREATE, MPI_WIN_FLAVOR_DYNAMIC, MPI_WIN_FLAVOR_ALLOCATE, MPI_WIN_FLAVOR_SHARED};
    int key, plain, digits[] = {1, 2, 3}, dynamic = flavor == DYNAMIC;
    CHECK(attribute(w.win, MPI_WIN_BASE) == (dynamic ? MPI_BOTTOM : w.base));
    CHECK(*(MPI_Aint *)attribute(w.win, MPI_WIN_SIZE) == (dynamic ? 0 : 8 * (rank + 1)));
    CHECK(*(int *)attribute(w.win, MPI_WIN_DISP_UNIT) == (dynamic ? 1 : 8));
    CHECK(*(int *)attribute(w.win, MPI_WIN_CREATE_FLAVOR) == flavors[flavor]);
    CHECK(*(int *)attribute(w.win, MPI_WIN_MODEL) == MPI_WIN_UNIFIED);

    deletions = 0;
    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, forget, &key, &deletions);
    MPI_Win_create_keyval(MPI_WIN_DUP_FN, MPI_WIN_NULL_DELETE_FN, &plain, NULL);
    CHECK(!attribute(w.win, key));
    MPI_Win_set_attr(w.win, plain, digits), MPI_Win_set_attr(w.win, key, digits), MPI_Win_set_attr(w.win, key, digits + 1);
    CHECK(deletions == 1 && attribute(w.win, key) == digits + 1);
    MPI_Win_delete_attr(w.win, key);
    CHECK(deletions == 12 && !attribute(w.win, key) && attribute(w.win, plain) == digits);
    MPI_Win_set_attr(w.win, key, digits + 2);
    MPI_Win_free_keyval(&key), MPI_Win_free_keyval(&plain);
    CHECK(key == MPI_KEYVAL_INVALID && deletions == 12);
    drop(&w);
    CHECK(deletions == 123 && deleted_from == handle);
}

static int hints_that(MPI_Win win, const char *key, const char *want) {
    char value[64];
    int found;
    MPI_Info info;
    MPI_Win_get_info(win, &info);
    MPI_Info_get_string(info, key, &(int){sizeof value}, value, &found);
    MPI_Info_free(&info);
    return found && !strcmp(value, want);
}

// The window has its ranks in reverse, and outlives its communicator and its info.
static void properties(void) {
    MPI_Comm reversed;
    MPI_Group group, wanted;
    MPI_Info info;
    MPI_Win win;
    MPI_Errhandler handler;
    char name[MPI_MAX_OBJECT_NAME];
    int *own, result, next = (size - rank) % size;
    MPI_Comm_split(WORLD, 0, -rank, &reversed);
    MPI_Comm_set_errhandler(reversed, MPI_ERRORS_RETURN), MPI_Comm_set_name(reversed, "reversed");
    MPI_Info_create(&info), MPI_Info_set(info, "accumulate_ordering", "none"), MPI_Info_set(info, "unknown", "1");
    OK(MPI_Win_allocate_c(sizeof *own, sizeof *own, info, reversed, &own, &win));
    MPI_Comm_group(reversed, &wanted), MPI_Comm_free(&reversed);

    MPI_Win_get_group(win, &group);
    MPI_Group_compare(group, wanted, &result);
    CHECK(result == MPI_IDENT);
    MPI_Group_free(&group), MPI_Group_free(&wanted);

    CHECK(hints_that(win, "accumulate_ordering", "none") && hints_that(win, "no_locks", "false") && !hints_that(win, "unknown", "1"));
    MPI_Info_delete(info, "accumulate_ordering"), MPI_Info_set(info, "accumulate_ops", "same_op");
    MPI_Win_set_info(win, info), MPI_Info_free(&info);
    CHECK(hints_that(win, "accumulate_ordering", "none") && hints_that(win, "accumulate_ops", "same_op"));

    MPI_Win_get_name(win, name, &result);
    CHECK(result == 0 && !*name);
    MPI_Win_set_name(win, "halo"), MPI_Win_get_name(win, name, &result);
    CHECK(result == 4 && !strcmp(name, "halo"));
    CHECK(MPI_Win_fromint(MPI_Win_toint(win)) == win);

    MPI_Win_get_errhandler(win, &handler);
    CHECK(handler == MPI_ERRORS_ARE_FATAL);
    MPI_Win_create_errhandler(note, &handler), MPI_Win_set_errhandler(win, handler), MPI_Errhandler_free(&handler);
    MPI_Win_call_errhandler(win, MPI_ERR_OTHER);
    CHECK(handled == MPI_ERR_OTHER && handled_on == win);
    CHECK(MPI_Win_unlock(0, win) != MPI_SUCCESS && handled == MPI_ERR_RMA_SYNC);

    MPI_Group origin = only(right), target = only(left);
    MPI_Win_post(origin, 0, win), MPI_Win_start(target, 0, win);
    OK(MPI_Put(&rank, 1, MPI_INT, next, 0, 1, MPI_INT, win));
    MPI_Win_complete(win), MPI_Win_wait(win);
    CHECK(*own == right);
    MPI_Group_free(&origin), MPI_Group_free(&target);
    OK(MPI_Win_free(&win));
}

// Only the last rank has memory, and only its disp_unit counts.
static void uneven(void) {
    int cells[2 * MOST_RANKS] = {0}, mine = rank + 1, last = rank == size - 1;
    MPI_Win win;
    MPI_Win_create_c(last ? cells : NULL, last ? sizeof cells : 0, last ? 2 * sizeof(int) : 1, MPI_INFO_NULL, WORLD, &win);
    MPI_Win_fence(0, win);
    MPI_Put(&mine, 1, MPI_INT, size - 1, rank, 1, MPI_INT, win);
    MPI_Put(&mine, 0, MPI_INT, 0, 0, 0, MPI_INT, win);
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
    for (int r = 0; last && r < size; r++) CHECK(cells[2 * r] == r + 1 && cells[2 * r + 1] == 0);
}

static void empty(enum flavor flavor) {
    window w = made(flavor, 0, 1);
    begin(&w, LOCK_EXCLUSIVE);
    OK(MPI_Get(NULL, 0, MPI_INT, AT(&w, right, 0), 0, MPI_INT, w.win));
    end(&w, LOCK_EXCLUSIVE);
    drop(&w);
}

// One access may reach several pieces of attached memory, and a piece may come back after it was detached.
static void attachments(void) {
    int cells[6] = {0}, values[] = {rank + 1, rank + 2, rank + 3};
    MPI_Aint mine, theirs;
    MPI_Datatype gapped;
    window w = made(DYNAMIC, 1, 1);
    MPI_Type_indexed(2, (int[]){2, 1}, (int[]){0, 4}, MPI_INT, &gapped), MPI_Type_commit(&gapped);
    MPI_Get_address(cells, &mine);
    MPI_Sendrecv(&mine, 1, MPI_AINT, left, 0, &theirs, 1, MPI_AINT, right, 0, WORLD, MPI_STATUS_IGNORE);
    for (int round = 1; round <= 2; round++) {
        for (int i = 0; i < 3; i++) MPI_Win_attach(w.win, cells + (int[]){4, 0, 1}[i], sizeof(int));
        begin(&w, LOCK_SHARED);
        MPI_Accumulate(values, 3, MPI_INT, right, theirs, 1, gapped, MPI_SUM, w.win);
        end(&w, LOCK_SHARED);
        HOLDS(cells, round * (left + 1), round * (left + 2), 0, 0, round * (left + 3), 0);
        for (int i = 0; i < 3; i++) MPI_Win_detach(w.win, cells + (int[]){0, 4, 1}[i]);
    }
    MPI_Type_free(&gapped);
    drop(&w);
}

static char *part(MPI_Win win, int owner, MPI_Aint bytes, int unit) {
    MPI_Aint got_bytes;
    int got_unit;
    char *base;
    MPI_Win_shared_query(win, owner, &got_bytes, &got_unit, &base);
    CHECK(got_bytes == bytes && got_unit == unit);
    return base;
}

static void layout_of_shared_memory(void) {
    MPI_Comm three = first(3), two = first(2);
    MPI_Win win;
    char *own;
    if (size >= 3 && rank < 3) {
        MPI_Win_allocate_shared((int[]){8, 0, 16}[rank], rank + 1, MPI_INFO_NULL, three, &own, &win);
        char *parts[] = {part(win, 0, 8, 1), part(win, 1, 0, 2), part(win, 2, 16, 3)};
        CHECK(parts[1] - parts[0] == 8 && parts[2] - parts[0] == 8 && parts[rank] == own);
        MPI_Win_free(&win);
    }
    if (size >= 2 && rank < 2) {
        MPI_Win_allocate_shared(16 * rank, rank + 1, MPI_INFO_NULL, two, &own, &win);
        CHECK(part(win, MPI_PROC_NULL, 16, 2) == part(win, 1, 16, 2));
        MPI_Win_free(&win);
        // MPI_PROC_NULL means the same rank to all, even where they cannot see its memory.
        char mine[16];
        MPI_Win_create(mine, 8 + rank, 1, MPI_INFO_NULL, two, &win);
        part(win, MPI_PROC_NULL, rank == 0 ? 8 : 0, 1);
        MPI_Win_fence(0, win), MPI_Accumulate(mine, 0, MPI_BYTE, 0, 0, 0, MPI_BYTE, MPI_SUM, win), MPI_Win_fence(0, win);
        MPI_Win_free(&win);
    }
    if (rank < 3) MPI_Comm_free(&three);
    if (rank < 2) MPI_Comm_free(&two);
}

// The ranks of each host read what the others have stored, in parts that are packed and in parts that need not be.
static void loads_and_stores(const char *apart) {
    MPI_Comm host;
    MPI_Info info;
    MPI_Win win;
    int *own, me, n;
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_rank(host, &me), MPI_Comm_size(host, &n);
    MPI_Info_create(&info), MPI_Info_set(info, "alloc_shared_noncontig", apart);
    MPI_Win_allocate_shared_c(sizeof *own, sizeof *own, info, host, &own, &win);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, win);
    *own = 50 + me;
    MPI_Win_sync(win), MPI_Barrier(host), MPI_Win_sync(win);
    for (int r = 0; r < n; r++) {
        MPI_Aint bytes, unit;
        int *theirs;
        MPI_Win_shared_query_c(win, r, &bytes, &unit, &theirs);
        CHECK(bytes == sizeof *own && unit == sizeof *own && *theirs == 50 + r && (*apart == 't' || theirs == own - me + r));
    }
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win), MPI_Info_free(&info), MPI_Comm_free(&host);
}

int main(void) {
    start_at(MPI_THREAD_MULTIPLE);
    EACH_FLAVOR(flavor) {
        window w = made(flavor, CELLS, sizeof(int));
        for (enum epoch epoch = FENCE; epoch < EPOCHS; epoch++) accesses(&w, epoch);
        for (enum epoch epoch = LOCK_SHARED; epoch < EPOCHS; epoch++) requests(&w, epoch), flushes(&w, epoch);
        all_to_all(&w);
        idle_epochs(&w);
        who_may_hold_a_lock(&w);
        owner_is_away(&w, 0), owner_is_away(&w, 1);
        owner_polls(&w);
        threads(&w);
        drop(&w);
        attributes(flavor);
        empty(flavor);
    }
    properties();
    uneven();
    attachments();
    if (on_one_host) layout_of_shared_memory();
    loads_and_stores("false"), loads_and_stores("true");
    return finish();
}
