// windows NAME makes one mistake with a window. Its comments are like those of mistakes.c.

#include <dlfcn.h>
#include <sys/mman.h>

#include "windows/windows.h"

static int ints[100], more[100];
static MPI_Win win;
static MPI_Request request;

// mapped and served make a window of 10 ints, which other ranks reach directly or by frames.
static void mapped(void) { MPI_Win_allocate(10 * sizeof(int), sizeof(int), MPI_INFO_NULL, WORLD, &(int *){0}, &win); }
static void served(void) { MPI_Win_create(NEW(int, 10), 10 * sizeof(int), sizeof(int), MPI_INFO_NULL, WORLD, &win); }
static void fence(void) { MPI_Win_fence(0, win); }

// -n 2
// > on rank 0
// > the call reaches 8 bytes from target_disp 0 on, but rank 1's window has a size of 2 bytes
// > size is in bytes
void size_in_elements(void) {
    int cells[2];
    MPI_Win_create(cells, 2, sizeof(int), MPI_INFO_NULL, WORLD, &win); // here
    fence();
    if (rank == 0) MPI_Get(ints, 2, MPI_INT, 1, 0, 2, MPI_INT, win); // here
    fence();
}

// -n 2
// > on rank 1
// > from target_disp 12 on, but rank 0's window has a size of 40 bytes, and a disp_unit of 4
// > Do not multiply it by sizeof
void displacement_in_bytes(void) {
    mapped(), fence();
    if (rank == 1) MPI_Put(ints, 1, MPI_INT, 0, 3 * sizeof(int), 1, MPI_INT, win); // here
    fence();
}

// -n 2
// > on rank 0
// > the call reaches 4 bytes from target_disp -1 on, but rank 1's window
void negative_displacement(void) {
    served(), fence();
    if (rank == 0) MPI_Accumulate(ints, 1, MPI_INT, 1, -1, 1, MPI_INT, MPI_SUM, win); // here
    fence();
}

// -n 2
// > on rank 0
// > from target_disp 4611686018427387904 on, but rank 1's window
void displacement_that_overflows(void) {
    mapped(), fence();
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 1, (MPI_Aint)1 << 62, 1, MPI_INT, win); // here
    fence();
}

// -n 2
// > on rank 0
// > the call reaches 44 bytes from target_disp 0 on, but rank 1's window has a size of 40 bytes
void gaps_reach_too_far(void) {
    MPI_Datatype column;
    MPI_Type_vector(3, 1, 5, MPI_INT, &column);
    served(), fence();
    if (rank == 0) MPI_Put(ints, 3, MPI_INT, 1, 0, 1, committed(column), win); // here
    fence();
}

// -n 2
// > on rank 0
// > reaches 4 bytes from address 0x3 on, which rank 1 has not attached
// > MPI_Get_address
void index_in_a_dynamic_window(void) {
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &win);
    MPI_Win_attach(win, more, sizeof more), fence();
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 1, 3, 1, MPI_INT, win); // here
    MPI_Win_fence(0, win);                                           // here
}

// -n 2
// > on rank 1
// > which rank 0 has not attached
void detached_memory(void) {
    window w = made(DYNAMIC, 1, sizeof(int));
    MPI_Win_detach(w.win, w.base), MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w.win);
    if (rank == 1) MPI_Get(ints, 1, MPI_INT, AT(&w, 0, 0), 1, MPI_INT, w.win); // here
    MPI_Win_unlock(0, w.win);                                                  // here
}

// -n 1
// > the memory overlaps that of the MPI_Win_attach
void attached_twice(void) {
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &win);
    MPI_Win_attach(win, ints + 1, 8); // here
    MPI_Win_attach(win, ints, 8);     // here
}

// -n 2
// > on rank 1
// > no epoch has been opened on the window from MPI_Win_create
void no_epoch(void) {
    MPI_Win_create(more, sizeof more, 1, MPI_INFO_NULL, WORLD, &win); // here
    if (rank == 1) MPI_Put(ints, 1, MPI_INT, 0, 0, 1, MPI_INT, win);  // here
    MPI_Win_free(&win);
}

// -n 2
// > on rank 1
// > the last one ended with the MPI_Win_fence with MPI_MODE_NOSUCCEED
void after_the_last_fence(void) {
    mapped();
    MPI_Win_fence(MPI_MODE_NOSUCCEED, win);                          // here
    if (rank == 1) MPI_Get(ints, 1, MPI_INT, 0, 0, 1, MPI_INT, win); // here
}

// -n 3
// > on rank 0
// > rank 2 is not in the group of the MPI_Win_start
void outside_the_group(void) {
    mapped();
    if (rank == 1) MPI_Win_post(only(0), 0, win), MPI_Win_wait(win);
    if (rank == 0) MPI_Win_start(only(1), 0, win);                   // here
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 2, 0, 1, MPI_INT, win); // here
}

// -n 2
// > on rank 0
// > this rank does not hold the lock of rank 1
// > It holds that of rank 0, since the MPI_Win_lock
void own_lock_for_another_rank(void) {
    mapped();
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win);   // here
    MPI_Put(ints, 1, MPI_INT, 1, 0, 1, MPI_INT, win); // here
    MPI_Win_unlock(rank, win);
}

// -n 2
// > deadlock
// > Rank 1 has made no MPI_Win_post for rank 0.
void start_without_post(void) {
    mapped();
    if (rank == 0) MPI_Win_start(only(1), 0, win);
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 1, 0, 1, MPI_INT, win); // here
    MPI_Win_free(&win);                                              // here
}

// -n 2
// > deadlock
// > Rank 0 has made no MPI_Win_complete for rank 1.
void post_without_start(void) {
    served();
    if (rank == 1) MPI_Win_post(only(0), 0, win), MPI_Win_wait(win); // here
    MPI_Win_free(&win);                                              // here
}

// -n 2 --strict
// > deadlock
// > must call MPI_Win_post before MPI_Win_start
void start_before_post(void) {
    mapped();
    MPI_Win_start(only(right), 0, win); // here
    MPI_Win_post(only(left), 0, win);
}

// -n 2
// > ranks make different calls
// > rank 0  MPI_Win_fence
// > rank 1  MPI_Win_free
void fence_against_free(void) {
    mapped();
    if (rank == 0) MPI_Win_fence(0, win); // here
    MPI_Win_free(&win);                   // here
}

// -n 2
// > ranks make different calls
// > rank 0  MPI_Win_fence
// > rank 1  MPI_Win_free
void fence_against_free_by_frames(void) {
    served();
    if (rank == 0) MPI_Win_fence(0, win); // here
    MPI_Win_free(&win);                   // here
}

// -n 2
// > MPI_MODE_NOPRECEDE
// > rank 0  MPI_Win_fence
// > rank 1  MPI_Win_fence
void asserts_differ(void) {
    mapped();
    if (rank == 0) MPI_Win_fence(MPI_MODE_NOPRECEDE, win); // here
    else MPI_Win_fence(0, win);                            // here
    MPI_Win_free(&win);
}

// -n 2
// > MPI_MODE_NOPRECEDE
// > rank 0  MPI_Win_fence
// > rank 1  MPI_Win_fence
void asserts_differ_by_frames(void) {
    served();
    if (rank == 0) MPI_Win_fence(MPI_MODE_NOPRECEDE, win); // here
    else MPI_Win_fence(0, win);                            // here
    MPI_Win_free(&win);
}

// -n 1
// > it asserts MPI_MODE_NOPRECEDE, but has the MPI_Put
void untrue_assert(void) {
    mapped(), fence();
    MPI_Put(ints, 1, MPI_INT, 0, 0, 1, MPI_INT, win); // here
    MPI_Win_fence(MPI_MODE_NOPRECEDE, win);           // here
}

// -n 2
// > on rank 0
// > in MPI_Win_lock
// > no fence has completed the MPI_Put
void lock_between_fences(void) {
    mapped(), fence();
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 1, 0, 1, MPI_INT, win); // here
    MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, win);                        // here
    MPI_Win_unlock(1, win);
}

// -n 2
// > on rank 0
// > in MPI_Win_free
// > no fence has completed the MPI_Get
void last_fence_is_missing(void) {
    served(), fence();
    if (rank == 0) MPI_Get(ints, 1, MPI_INT, 1, 0, 1, MPI_INT, win); // here
    MPI_Win_free(&win);                                              // here
}

// -n 2
// > on rank 1
// > this rank holds no lock of the window
void flush_without_a_lock(void) {
    mapped(), fence();
    if (rank == 1) MPI_Win_flush(0, win); // here
}

// -n 2
// > on rank 1
// > this rank does not hold the lock of rank 0
void unlock_without_a_lock(void) {
    served();
    if (rank == 1) MPI_Win_unlock(0, win); // here
}

// -n 1
// > this rank holds the lock of rank 0 already
void locked_twice(void) {
    mapped();
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win); // here
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win); // here
}

// -n 2
// > on rank 1
// > in MPI_Win_free
// > this rank still holds the lock of rank 0
void locked_at_the_free(void) {
    mapped();
    if (rank == 1) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win); // here
    MPI_Win_free(&win);                                         // here
}

// -n 2
// > on rank 1
// > in MPI_Finalize
// > this rank still holds the lock of rank 0
// > --lenient
void locked_at_the_end(void) {
    served();
    if (rank == 1) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win); // here
}

// -n 3
// > deadlock
// > Rank 2 waits for the lock of rank 0, which rank 1 has held since the MPI_Win_lock
// > Unlock before any call that may wait for another rank.
void lock_is_kept(void) {
    mapped();
    if (rank == 1) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win); // here
    MPI_Barrier(WORLD);
    if (rank == 2) MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win); // here
    MPI_Barrier(WORLD);                                      // here
}

// -n 3
// > deadlock
// > Rank 2 waits for the lock of rank 0, which rank 1 has held since the MPI_Win_lock
void lock_is_kept_from_lock_all(void) {
    served();
    if (rank == 1) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win); // here
    MPI_Barrier(WORLD);
    if (rank == 2) MPI_Win_lock_all(0, win); // here
    MPI_Barrier(WORLD);                      // here
}

// -n 2
// > deadlock
// > Rank 0 waits for the lock of rank 1, which rank 1 has held since the MPI_Win_lock
// > take them in the same order
void two_locks(void) {
    mapped();
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win); // here
    MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win); // here
}

// -n 2
// > deadlock
// > rank 0  MPI_Win_fence
// > rank 1  MPI_Barrier
void fence_against_barrier(void) {
    mapped();
    for (int i = 0; i < 20; i++) {
        if (i < 19 || rank == 0) MPI_Win_fence(0, win); // here
        else MPI_Barrier(WORLD);                        // here
    }
}

// -n 2
// > on rank 0
// > origin_datatype is made of MPI_INT, but target_datatype of MPI_FLOAT
// > --lenient
void types_differ(void) {
    served(), fence();
    if (rank == 0) MPI_Put(ints, 1, MPI_INT, 1, 0, 1, MPI_FLOAT, win); // here
    fence(), MPI_Win_free(&win);
}

// -n 1
// > origin_datatype is made of MPI_INT, but target_datatype of MPI_FLOAT
void types_of_a_sum_differ(void) {
    mapped(), fence();
    MPI_Accumulate(ints, 1, MPI_INT, 0, 0, 1, MPI_FLOAT, MPI_SUM, win); // here
}

// -n 1
// > MPI_Type_commit
void uncommitted_target_type(void) {
    MPI_Datatype pair;
    MPI_Type_contiguous(2, MPI_INT, &pair);
    mapped(), fence();
    MPI_Put(ints, 2, MPI_INT, 0, 0, 1, pair, win); // here
}

// -n 1
// > target_datatype overlaps itself
void target_type_overlaps_itself(void) {
    MPI_Datatype stutter;
    MPI_Type_vector(2, 1, 0, MPI_INT, &stutter);
    mapped(), fence();
    MPI_Put(ints, 2, MPI_INT, 0, 0, 1, committed(stutter), win); // here
}

// -n 1
// > datatype is MPI_FLOAT
// > one predefined integer, logical or byte
void swap_of_floats(void) {
    mapped(), fence();
    MPI_Compare_and_swap(&(float){1}, &(float){0}, &(float){0}, MPI_FLOAT, 0, 0, win); // here
}

// -n 1
// > target_count and target_datatype are 3 MPI_INT, but origin_count and origin_datatype have room for only 2 MPI_INT
void counts_differ(void) {
    mapped(), fence();
    MPI_Get(ints, 2, MPI_INT, 0, 0, 3, MPI_INT, win); // here
}

// -n 1
// > Give an operand for each of the target's elements.
void too_few_operands(void) {
    mapped(), fence();
    MPI_Get_accumulate(ints, 1, MPI_INT, more, 2, MPI_INT, 0, 0, 2, MPI_INT, MPI_SUM, win); // here
}

static void add(void *in, void *inout, int *n, MPI_Datatype *type) {}

// -n 1
// > op is from MPI_Op_create
void own_op(void) {
    MPI_Op op;
    MPI_Op_create(add, 1, &op);
    mapped(), fence();
    MPI_Accumulate(ints, 1, MPI_INT, 0, 0, 1, MPI_INT, op, win); // here
}

// -n 1
// > op is MPI_NO_OP, so the call would do nothing
void accumulate_nothing(void) {
    mapped(), fence();
    MPI_Accumulate(ints, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_NO_OP, win); // here
}

// -n 1
// > MPI_BAND does not work on MPI_FLOAT
void op_for_another_type(void) {
    mapped(), fence();
    MPI_Fetch_and_op(&(float){1}, &(float){0}, MPI_FLOAT, 0, 0, MPI_BAND, win); // here
}

// -n 2
// > on rank 1
// > the rank is 2, but the window's ranks are 0 to 1
void no_such_rank(void) {
    mapped(), fence();
    MPI_Put(ints, 1, MPI_INT, rank + 1, 0, 1, MPI_INT, win); // here
    fence();
}

// -n 1
// > result_addr is NULL
void no_result(void) {
    mapped(), fence();
    MPI_Fetch_and_op(ints, NULL, MPI_INT, 0, 0, MPI_SUM, win); // here
}

// -n 1
// > origin_addr is pair, an int[2]: 8 bytes, where 10 MPI_INT take 40
void origin_is_too_short(void) {
    int pair[2];
    mapped(), fence();
    MPI_Get(pair, 10, MPI_INT, 0, 0, 10, MPI_INT, win); // here
}

// -n 1
// > base is &cells
// > Pass cells, not &cells.
void window_over_a_pointer(void) {
    int *cells = NEW(int, 100);
    MPI_Win_create(&cells, 100 * sizeof *cells, sizeof *cells, MPI_INFO_NULL, WORLD, &win); // here
}

// -n 1
// > the call's buffer shares memory with the elements that it reaches
void shift_within_the_window(void) {
    MPI_Win_create(ints, sizeof ints, sizeof *ints, MPI_INFO_NULL, WORLD, &win), fence();
    MPI_Put(ints, 5, MPI_INT, 0, 1, 5, MPI_INT, win); // here
}

// -n 3
// > in MPI_Win_allocate
// > the window needs 1073741824 MiB on the host of rank 0
void no_memory(void) {
    MPI_Win_allocate(rank == 1 ? (MPI_Aint)1 << 50 : 0, 1, MPI_INFO_NULL, WORLD, &(void *){0}, &win); // here
}

// In the next four, C has replayed the line many times before it goes wrong.

// -n 2
// > on rank 1
// > the last one ended with the MPI_Win_unlock
void replayed_after_the_unlock(void) {
    mapped();
    for (int i = 0; i < 20; i++) {
        if (i < 19 || rank == 0) MPI_Win_lock(MPI_LOCK_SHARED, right, 0, win);
        MPI_Put(ints, 1, MPI_INT, right, 0, 1, MPI_INT, win); // here
        MPI_Win_unlock(right, win);                           // here
    }
}

// -n 2
// > on rank 0
// > win is not a window: it was never set, or has been freed
void replayed_on_a_freed_window(void) {
    mapped(), fence();
    for (int i = 0; i < 20; i++) {
        if (i == 19) MPI_Win_free(&(MPI_Win){win});
        if (i < 19 || rank == 0) MPI_Put(ints, 1, MPI_INT, right, 0, 1, MPI_INT, win); // here
        if (i < 19) fence();
    }
}

// -n 2
// > on rank 0
// > origin_addr
// > 4 bytes, where 5 MPI_INT take 20
void replayed_with_a_freed_buffer(void) {
    int *values = malloc(5 * sizeof(int));
    mapped(), fence();
    for (int i = 0; i < 20; i++) {
        if (i == 19 && rank == 0) free(values), values = malloc(sizeof(int)); // which gets the same address
        MPI_Get(values, 5, MPI_INT, right, 0, 5, MPI_INT, win); // here
        fence();
    }
}

// -n 2
// > on rank 0
// > is not mapped
void replayed_with_an_unmapped_buffer(void) {
    void *values = mmap(NULL, 40, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mapped(), fence();
    for (int i = 0; i < 20; i++) {
        if (i == 19 && rank == 0) munmap(values, 40);
        MPI_Put(values, 10, MPI_INT, right, 0, 10, MPI_INT, win); // here
        fence();
    }
}

// -n 3 --strict
// > on rank 0
// > share 4 bytes from offset 8 on
// > rank 1  MPI_Put
// > rank 2  MPI_Get
void put_against_get(void) {
    mapped(), fence();
    if (rank == 1) MPI_Put(ints, 3, MPI_INT, 0, 0, 3, MPI_INT, win); // here
    if (rank == 2) MPI_Get(ints, 3, MPI_INT, 0, 2, 3, MPI_INT, win); // here
    MPI_Win_fence(0, win);                                           // here
    MPI_Win_free(&win);
}

// -n 2 --strict
// > on rank 1
// > share 4 bytes from offset 36 on
// > rank 0  MPI_Accumulate
// > rank 1  MPI_Put
void put_against_accumulate(void) {
    served(), fence();
    if (rank == 0) MPI_Accumulate(ints, 1, MPI_INT, 1, 9, 1, MPI_INT, MPI_SUM, win); // here
    if (rank == 1) MPI_Put(ints, 1, MPI_INT, 1, 9, 1, MPI_INT, win);                 // here
    MPI_Win_fence(0, win);                                                           // here
    MPI_Win_free(&win);
}

// -n 2 --strict
// > on rank 1
// > a buffer of the MPI_Put
// > changed before this call completed it
void origin_changed_before_the_fence(void) {
    mapped(), fence();
    for (int i = 0; i < 2 * rank; i++) MPI_Put(&i, 1, MPI_INT, 0, i, 1, MPI_INT, win); // here
    MPI_Win_fence(0, win);                                                             // here
    MPI_Win_free(&win);
}

// -n 2 --strict
// > on rank 1
// > a buffer of the MPI_Get
// > changed before this call completed it
void result_changed_before_the_unlock(void) {
    served();
    MPI_Win_lock(MPI_LOCK_SHARED, right, 0, win);
    MPI_Get(ints, 2, MPI_INT, right, 0, 2, MPI_INT, win); // here
    ints[1] += rank;
    MPI_Win_unlock(right, win); // here
    MPI_Win_free(&win);
}

// -n 2 --strict
// > on rank 1
// > a buffer changed before the request was done, in the MPI_Raccumulate
void origin_changed_before_the_wait(void) {
    served();
    MPI_Win_lock_all(0, win);
    MPI_Raccumulate(ints, 2, MPI_INT, right, 0, 2, MPI_INT, MPI_SUM, win, &request); // here
    ints[1] += rank;
    MPI_Wait(&request, MPI_STATUS_IGNORE); // here
    MPI_Win_unlock_all(win), MPI_Win_free(&win);
}

// -n 1
// > base is the memory of the MPI_Win_allocate
void allocated_memory_given_to_Free_mem(void) {
    int *cells;
    MPI_Win_allocate(sizeof *cells, sizeof *cells, MPI_INFO_NULL, WORLD, &cells, &win); // here
    MPI_Free_mem(cells); // here
}

// -n 2 --strict
// > warning: a window's memory has been freed
// > on rank 1
void memory_freed_before_a_fence(void) {
    int *cells = NEW(int, 100);
    MPI_Win_create(cells, 100 * sizeof *cells, sizeof *cells, MPI_INFO_NULL, WORLD, &win); // here
    if (rank == 1) free(cells);
    MPI_Win_fence(0, win); // here
    MPI_Win_free(&win);
}

int main(int argc, char **argv) {
    start_at(MPI_THREAD_SINGLE);
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
