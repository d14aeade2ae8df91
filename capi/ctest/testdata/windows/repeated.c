// Ranks: 2 3
//
// Calls that come again and again from one line with the same arguments, so that C replays them if the window
// is mapped. It replays locks and fetches only if each rank has a core, which two ranks usually have.

#include "windows.h"

enum { CELLS = 7500 };

static int rounds;

static void total_is(window *w, int index, long want) {
    MPI_Barrier(WORLD);
    CHECK(rank > 0 || ((long *)w->base)[index] == want);
}

// Each ticket is drawn once. One cell gets its additions both from replayed calls and from calls with a request, which are not.
static void counters(window *w) {
    long one = 1, ticket, last = -1, tickets = 0, n = (long)size * rounds;
    begin(w, LOCK_ALL);
    for (int i = 0; i < rounds; i++) {
        MPI_Request request = MPI_REQUEST_NULL;
        MPI_Fetch_and_op(&one, &ticket, MPI_LONG, AT(w, 0, 0), MPI_SUM, w->win);
        if (rank == 0) MPI_Raccumulate(&one, 1, MPI_LONG, AT(w, 0, 1), 1, MPI_LONG, MPI_SUM, w->win, &request);
        else MPI_Accumulate(&one, 1, MPI_LONG, AT(w, 0, 1), 1, MPI_LONG, MPI_SUM, w->win);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        MPI_Win_flush(0, w->win);
        CHECK(ticket > last);
        tickets += last = ticket;
    }
    for (long added = 0, guess = 0, next, found; added < rounds;) {
        next = guess + 1;
        MPI_Compare_and_swap(&next, &guess, &found, MPI_LONG, AT(w, 0, 2), w->win);
        MPI_Win_flush_local(0, w->win);
        if (found == guess) added++, guess = next;
        else guess = found;
    }
    end(w, LOCK_ALL);
    MPI_Allreduce(MPI_IN_PLACE, &tickets, 1, MPI_LONG, MPI_SUM, WORLD);
    CHECK(tickets == n * (n - 1) / 2);
    for (int i = 0; i < 3; i++) total_is(w, i, n);
}

// Only the lock keeps the two cells equal, and their additions from being lost. A holder sometimes sleeps, so that others queue.
static void locked_increments(window *w) {
    long cells[2];
    for (int i = 0; i < rounds; i++) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
        MPI_Get(cells, 2, MPI_LONG, AT(w, 0, 3), 2, MPI_LONG, w->win);
        MPI_Win_flush(0, w->win);
        cells[0]++, cells[1]++;
        MPI_Put(cells, 1, MPI_LONG, AT(w, 0, 3), 1, MPI_LONG, w->win);
        if (i % (rounds / 4) == 20 + rank) usleep(2000);
        MPI_Put(cells + 1, 1, MPI_LONG, AT(w, 0, 4), 1, MPI_LONG, w->win);
        MPI_Win_unlock(0, w->win);

        MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
        MPI_Get(cells, 2, MPI_LONG, AT(w, 0, 3), 2, MPI_LONG, w->win);
        MPI_Win_unlock(0, w->win);
        CHECK(cells[0] == cells[1] && cells[0] > i);
    }
    total_is(w, 3, (long)size * rounds);
}

// The data change in each round, and a rank is sometimes so late that the others fall asleep.
static void exchanges(window *w, enum epoch epoch, int n) {
    static long out[CELLS / 3], in[CELLS / 3];
    long *own = w->base, sum = 0;
    memset(own, 0, CELLS * sizeof *own);
    for (int round = 0; round < 60; round++) {
        int late = round % 16 >= 14 && round / 16 % size == rank;
        for (int i = 0; i < n; i++) out[i] = round * 100 + rank + i, own[n + i] = -out[i];
        if (late && round % 2) usleep(3000);
        begin(w, epoch);
        if (late && round % 2 == 0) usleep(3000);
        MPI_Put(out, n, MPI_LONG, AT(w, right, 0), n, MPI_LONG, w->win);
        MPI_Get(in, n, MPI_LONG, AT(w, right, n), n, MPI_LONG, w->win);
        MPI_Accumulate(out, n, MPI_LONG, AT(w, right, 2 * n), n, MPI_LONG, MPI_SUM, w->win);
        end(w, epoch);
        sum += round * 100 + left;
        for (int i = 0; i < n; i++) CHECK(own[i] == round * 100 + left + i && in[i] == -(round * 100 + right + i) && own[2 * n + i] == sum + (round + 1) * i);
    }
}

// Each of these is one line of calls, however often it is used. The store keeps it from being a jump, which would leave the line to its caller.
#define LINE(name, parameters, call)                       \
    static __attribute__((noinline)) int name parameters { \
        volatile int code = call;                          \
        return code;                                       \
    }

LINE(put, (long *from, MPI_Datatype type, int target, MPI_Aint at, MPI_Win win), MPI_Put(from, 1, type, target, at, 1, type, win))
LINE(lock, (MPI_Win win), MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win))
LINE(flush, (MPI_Win win), MPI_Win_flush(right, win))
LINE(unlock, (MPI_Win win), MPI_Win_unlock(right, win))
LINE(fence, (int asserts, MPI_Win win), MPI_Win_fence(asserts, win))

#define OFTEN for (int again = 0; again < 20; again++)

static void mistakes_after_replays(enum flavor flavor) {
    window w = made(flavor, 1, sizeof(long));
    MPI_Win win = w.win;
    MPI_Group nobody = MPI_GROUP_EMPTY;
    MPI_Datatype type, freed;
    long value = 5;
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
#define PUT() put(&value, MPI_LONG, AT(&w, right, 0), win)

    OFTEN OK(lock(win) || PUT() || flush(win) || unlock(win));
    value = 6;
    FAILS(PUT(), MPI_ERR_RMA_SYNC, "the last one ended with the MPI_Win_unlock");
    FAILS(flush(win), MPI_ERR_RMA_SYNC, "holds no lock");
    FAILS(unlock(win), MPI_ERR_RMA_SYNC, "does not hold the lock");
    MPI_Barrier(WORLD);
    CHECK(*(long *)w.base == 5);
    MPI_Barrier(WORLD);

    OFTEN OK(lock(win) || unlock(win));
    OK(lock(win));
    FAILS(lock(win), MPI_ERR_RMA_SYNC, "already");
    OK(unlock(win));

    OFTEN OK(fence(0, win) || PUT());
    FAILS(lock(win), MPI_ERR_RMA_SYNC, "no fence has completed the MPI_Put");
    OK(fence(MPI_MODE_NOSUCCEED, win));
    FAILS(PUT(), MPI_ERR_RMA_SYNC, "MPI_MODE_NOSUCCEED");

    OFTEN OK(fence(MPI_MODE_NOPRECEDE, win));
    OK(PUT());
    FAILS(fence(MPI_MODE_NOPRECEDE, win), MPI_ERR_RMA_SYNC, "MPI_MODE_NOPRECEDE");
    OFTEN OK(fence(0, win));
    OK(lock(win));
    FAILS(fence(0, win), MPI_ERR_RMA_SYNC, "still holds the lock");
    OK(unlock(win));

    MPI_Barrier(WORLD);
    OFTEN begin(&w, POST_WAIT), PUT(), end(&w, POST_WAIT);
    FAILS(PUT(), MPI_ERR_RMA_SYNC, "the last one ended with the MPI_Win_complete");
    OK(MPI_Win_start(nobody, 0, win));
    FAILS(PUT(), MPI_ERR_RMA_SYNC, "is not in the group");
    OK(MPI_Win_complete(win));

    MPI_Type_contiguous(1, MPI_LONG, &type), MPI_Type_commit(&type);
    OK(lock(win));
    OFTEN OK(put(&value, type, AT(&w, right, 0), win));
    freed = type, MPI_Type_free(&type);
    FAILS(put(&value, freed, AT(&w, right, 0), win), MPI_ERR_TYPE, "freed");
    OK(unlock(win));

    // The window's memory is gone, and the next window may have its addresses.
    OFTEN OK(fence(0, win) || PUT());
    OK(fence(0, win));
    drop(&w);
    window next = made(flavor, 1, sizeof(long));
    FAILS(PUT(), MPI_ERR_WIN, "freed");
    FAILS(fence(0, win), MPI_ERR_WIN, "freed");
    FAILS(lock(win), MPI_ERR_WIN, "freed");
    MPI_Barrier(WORLD);
    CHECK(*(long *)next.base == 0);
    drop(&next);
}

int main(void) {
    start_at(MPI_THREAD_SINGLE);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    EACH_FLAVOR(flavor) {
        // A round on a mapped window is so short that ranks meet only in very many.
        window w = made(flavor, CELLS, sizeof(long));
        rounds = flavor == ALLOCATED && size == 2 && on_one_host && !getenv("TUTTI_TRANSPORT") ? 200000 : 120;
        counters(&w);
        locked_increments(&w);
        if (flavor == CREATED || flavor == ALLOCATED) {
            exchanges(&w, FENCE, 1), exchanges(&w, FENCE_WITH_ASSERTS, CELLS / 3), exchanges(&w, POST_WAIT, 1);
        }
        drop(&w);
        mistakes_after_replays(flavor);
    }
    return finish();
}
