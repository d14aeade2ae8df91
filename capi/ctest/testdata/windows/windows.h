// What the programs about windows share.

#include <unistd.h>

#include "../codes.h"

enum { MOST_RANKS = 8 };

static int left, right, on_one_host;

static inline void start_at(int level) {
    MPI_Comm host;
    int provided, neighbours;
    MPI_Init_thread(NULL, NULL, level, &provided);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    CHECK(provided >= level && size <= MOST_RANKS);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &neighbours);
    MPI_Comm_free(&host);
    left = (rank + size - 1) % size, right = (rank + 1) % size, on_one_host = neighbours == size;
}

// SHARED comes last, since ranks on several hosts cannot have it.
enum flavor { CREATED, DYNAMIC, ALLOCATED, SHARED };

#define EACH_FLAVOR(flavor) for (enum flavor flavor = CREATED; flavor <= (on_one_host ? SHARED : ALLOCATED); flavor++)

// A window hides how the flavors differ.
typedef struct {
    MPI_Win win;
    enum flavor flavor;
    void *base;
    int unit;
    MPI_Aint starts[MOST_RANKS];
} window;

// made gives each rank n elements of so many bytes, which are zeros.
static inline window made(enum flavor flavor, MPI_Aint n, int unit) {
    window w = {.flavor = flavor, .unit = unit};
    if (flavor == CREATED || flavor == DYNAMIC) w.base = NEW(char, n * unit);
    if (flavor == CREATED) MPI_Win_create(w.base, n * unit, unit, MPI_INFO_NULL, WORLD, &w.win);
    if (flavor == ALLOCATED) MPI_Win_allocate(n * unit, unit, MPI_INFO_NULL, WORLD, &w.base, &w.win);
    if (flavor == SHARED) MPI_Win_allocate_shared(n * unit, unit, MPI_INFO_NULL, WORLD, &w.base, &w.win);
    if (flavor == DYNAMIC) {
        MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &w.win);
        MPI_Win_attach(w.win, w.base, n * unit);
        MPI_Get_address(w.base, &w.starts[rank]);
        MPI_Allgather(MPI_IN_PLACE, 0, MPI_AINT, w.starts, 1, MPI_AINT, WORLD);
    }
    if (n > 0) memset(w.base, 0, n * unit);
    MPI_Barrier(WORLD);
    return w;
}

static inline void drop(window *w) {
    OK(MPI_Win_free(&w->win));
    CHECK(w->win == MPI_WIN_NULL);
    if (w->flavor == CREATED || w->flavor == DYNAMIC) free(w->base);
}

// AT is the two arguments that name an element of a rank.
#define AT(w, target, index) (target), ((w)->flavor == DYNAMIC ? (w)->starts[target] + (index) * (w)->unit : (index))

static inline MPI_Group only(int member) {
    MPI_Group all, one;
    MPI_Comm_group(WORLD, &all);
    MPI_Group_incl(all, 1, &member, &one);
    MPI_Group_free(&all);
    return one;
}

// The kinds of epoch. From LOCK_SHARED on, the target takes no part.
enum epoch { FENCE, FENCE_WITH_ASSERTS, POST_WAIT, POST_TEST, POST_NOCHECK, LOCK_SHARED, LOCK_EXCLUSIVE, LOCK_NOCHECK, LOCK_ALL, LOCK_ALL_NOCHECK, EPOCHS };

// begin lets each rank access the one to its right, after that has written its own memory. Active epochs get no
// barrier that the standard does not ask for, which would hide a call that fails to wait.
static inline void begin(window *w, enum epoch epoch) {
    if (epoch >= LOCK_SHARED) MPI_Barrier(WORLD);
    if (epoch == FENCE) MPI_Win_fence(0, w->win);
    if (epoch == FENCE_WITH_ASSERTS) MPI_Win_fence(MPI_MODE_NOPRECEDE, w->win);
    if (epoch == LOCK_SHARED) MPI_Win_lock(MPI_LOCK_SHARED, right, 0, w->win);
    if (epoch == LOCK_EXCLUSIVE) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, w->win);
    if (epoch == LOCK_NOCHECK) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, MPI_MODE_NOCHECK, w->win);
    if (epoch >= LOCK_ALL) MPI_Win_lock_all(epoch == LOCK_ALL ? 0 : MPI_MODE_NOCHECK, w->win);
    if (epoch >= POST_WAIT && epoch <= POST_NOCHECK) {
        MPI_Group origin = only(left), target = only(right);
        int asserts = epoch == POST_NOCHECK ? MPI_MODE_NOCHECK : 0;
        MPI_Win_post(origin, asserts, w->win);
        if (asserts) MPI_Barrier(WORLD);
        MPI_Win_start(target, asserts, w->win);
        MPI_Group_free(&origin), MPI_Group_free(&target);
    }
}

// end returns when this rank's accesses are complete, and those to it too.
static inline void end(window *w, enum epoch epoch) {
    if (epoch == FENCE) MPI_Win_fence(0, w->win);
    if (epoch == FENCE_WITH_ASSERTS) MPI_Win_fence(MPI_MODE_NOSTORE | MPI_MODE_NOPUT | MPI_MODE_NOSUCCEED, w->win);
    if (epoch >= POST_WAIT && epoch <= POST_NOCHECK) MPI_Win_complete(w->win);
    if (epoch == POST_WAIT || epoch == POST_NOCHECK) MPI_Win_wait(w->win);
    for (int done = epoch != POST_TEST; !done;) MPI_Win_test(w->win, &done);
    if (epoch >= LOCK_SHARED && epoch < LOCK_ALL) MPI_Win_unlock(right, w->win);
    if (epoch >= LOCK_ALL) MPI_Win_unlock_all(w->win);
    if (epoch >= LOCK_SHARED) MPI_Barrier(WORLD);
}
