// files NAME makes one mistake with a file. Its comments are like those of mistakes.c.

#include <dlfcn.h>
#include <pthread.h>

#include "files/files.h"

static int ints[100];
static MPI_File fh;
static MPI_Request request;

// -n 3
// > warning: a call on a file failed, in MPI_File_open
// > rank 1 cannot open "out.1": rank 0 gives another file, "out.0"
// > MPI_COMM_SELF
// > MPI_ERRORS_ARE_FATAL
void a_file_for_each_rank(void) {
    char name[16];
    sprintf(name, "out.%d", rank);
    MPI_File_open(WORLD, name, SCRATCH, MPI_INFO_NULL, &fh); // here
}

// -n 2
// > ranks make different calls, in MPI_File_open
// > rank 1 cannot open "out": rank 0 sees another file of that name
void one_name_in_two_folders(void) {
    if (rank == 1) mkdir("own", 0700), chdir("own"), close(creat("out", 0600));
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(WORLD, "out", SCRATCH, MPI_INFO_NULL, &fh); // here
}

// -n 2
// > rank 1 cannot open "out": it gives amode MPI_MODE_RDONLY, but rank 0 gives amode MPI_MODE_CREATE | MPI_MODE_WRONLY
void another_mode(void) {
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(WORLD, "out", rank ? MPI_MODE_RDONLY : MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &fh); // here
}

// -n 3
// > ranks make different calls
// > MPI_File_open
// > MPI_Barrier
void open_on_one_rank(void) {
    if (rank == 0) MPI_File_open(WORLD, "out", SCRATCH, MPI_INFO_NULL, &fh); // here
    MPI_Barrier(WORLD);                                                      // here
}

// -n 3
// > ranks make different calls, at collective 1 on the file from MPI_File_open
// > A rank with no data gives a count of 0
void collective_write_on_one_rank(void) {
    fh = opened("out", SCRATCH);
    if (rank == 0) MPI_File_write_all(fh, ints, 4, MPI_INT, &status); // here
    MPI_File_close(&fh);                                              // here
}

// -n 2
// > ranks make different calls
// > MPI_File_iwrite_all
// > MPI_File_write_all
void nonblocking_beside_blocking(void) {
    fh = opened("out", SCRATCH);
    if (rank == 0) MPI_File_write_all(fh, ints, 0, MPI_INT, &status); // here
    else MPI_File_iwrite_all(fh, ints, 0, MPI_INT, &request), MPI_Wait(&request, &status);
}

// -n 2
// > ranks make different calls, in the MPI_File_i
// > Every rank that has opened a file
void nonblocking_read_beside_write(void) {
    fh = opened("out", SCRATCH);
    if (rank == 0) MPI_File_iwrite_all(fh, ints, 1, MPI_INT, &request); // here
    else MPI_File_iread_all(fh, ints, 1, MPI_INT, &request);            // here
    MPI_Wait(&request, &status);
}

// -n 2
// > deadlock
// > MPI_File_sync, on file B
void two_files_in_two_orders(void) {
    MPI_File both[] = {opened("a", SCRATCH), opened("b", SCRATCH)};
    MPI_File_sync(both[rank]); // here
}

// -n 2
// > deadlock
// > MPI_File_iread_all
void request_that_a_rank_never_starts(void) {
    fh = opened("out", SCRATCH);
    if (rank == 1) MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, &status); // here
    MPI_File_iread_all(fh, ints, 1, MPI_INT, &request);
    MPI_Wait(&request, &status); // here
}

// -n 3 --strict
// > cannot write "out": ranks 1 and 2 both write byte 80
void collective_writes_overlap(void) {
    fh = opened("out", SCRATCH);
    MPI_File_write_at_all(fh, 40 * rank, ints, 10 + (rank == 1), MPI_INT, &status); // here
}

// -n 2 --strict
// > warning: writes overlap, in MPI_File_close
// > byte 1 of "out" was written by rank 0, in MPI_File_write_at at
void offsets_that_count_bytes(void) {
    fh = opened("out", SCRATCH);
    MPI_File_write_at(fh, rank, &rank, 1, MPI_INT, &status); // here
    MPI_File_close(&fh);                                     // here
}

// -n 2 --strict
// > warning: the file ends with old data
// > the ranks wrote the first 32 bytes of "out", which had 64
void stale_tail(void) {
    put("out", ints, 64);
    fh = opened("out", MPI_MODE_CREATE | MPI_MODE_WRONLY);
    MPI_File_write_at_all(fh, 16 * rank, ints, 4, MPI_INT, &status);
    MPI_File_close(&fh); // here
    CHECK(get("out", ints, sizeof ints) == 64);
}

// -n 2
// > warning: wrong datatype
// > datatype is made of MPI_INT, but the view's etype of MPI_DOUBLE
void another_type_than_the_view_has(void) {
    fh = opened("out", SCRATCH);
    dealt(fh, MPI_DOUBLE, "native", MPI_INFO_NULL);
    MPI_File_write_all(fh, ints, 4, MPI_INT, &status); // here
}

// -n 2
// > on rank 1
// > buf is few, an int[3]
void count_beyond_the_buffer(void) {
    int few[3];
    fh = opened("out", SCRATCH);
    MPI_File_read_all(fh, few, 3 + rank, MPI_INT, &status); // here
    MPI_File_close(&fh);
}

// -n 1
// > warning: a call on a file failed, in MPI_File_read
// > fh is MPI_FILE_NULL
// > gave that, because rank 0 cannot open "absent": no such file or directory
void open_that_nobody_checks(void) {
    MPI_File_open(WORLD, "absent", MPI_MODE_RDONLY, MPI_INFO_NULL, &fh); // here
    MPI_File_read(fh, ints, 1, MPI_INT, &status);                        // here
    MPI_File_close(&fh);
}

// -n 1
// > warning: a call on a file failed
// > cannot write "/dev/full": no space left on device, in the MPI_File_iwrite
void full_disk_that_nobody_checks(void) {
    fh = opened("/dev/full", MPI_MODE_WRONLY);
    MPI_File_iwrite(fh, NEW(char, 1 << 20), 1 << 20, MPI_CHAR, &request); // here
    MPI_Wait(&request, &status);
}

// -n 1
// > warning: rank 0 called MPI_Finalize with 1 request that it never saw done
void request_that_close_has_finished(void) {
    fh = opened("out", SCRATCH);
    int local[1 << 15] = {0};
    MPI_File_iwrite(fh, local, LENGTH(local), MPI_INT, &request); // here
    MPI_File_close(&fh);
}

static void *listen(void *unused) { return MPI_Recv(ints, 0, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE), NULL; }

static void *unlock_later(void *descriptor) { return usleep(1500000), close(*(int *)descriptor), NULL; }

// -n 1 --stall-limit 0.5
// > ok
void slow_write_beside_a_thread_that_waits(void) {
    pthread_t listener, unlocker;
    fh = opened("out", SCRATCH);
    int descriptor = open("out", O_RDWR);
    CHECK(lockf(descriptor, F_LOCK, 0) == 0);
    MPI_File_set_atomicity(fh, 1);
    MPI_File_iwrite(fh, ints, 1, MPI_INT, &request);
    pthread_create(&listener, NULL, listen, NULL), pthread_create(&unlocker, NULL, unlock_later, &descriptor);
    MPI_Wait(&request, &status);
    MPI_Send(ints, 0, MPI_INT, 0, 0, WORLD);
    pthread_join(listener, NULL);
}

// -n 2
// > buf changed while the write was pending
void buffer_changed_before_the_others_come(void) {
    fh = opened("out", SCRATCH);
    if (rank == 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, &status);
    MPI_File_iwrite_at_all(fh, rank * sizeof ints, ints, LENGTH(ints), MPI_INT, &request); // here
    if (rank == 0) ints[0] = 1, MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
    MPI_Wait(&request, &status);
}

// -n 1 --strict
// > buf changed while the write was pending
void buffer_changed_after_it_was_written(void) {
    fh = opened("out", SCRATCH);
    MPI_File_iwrite(fh, ints, LENGTH(ints), MPI_INT, &request); // here
    MPI_File_sync(fh);
    ints[37] = 1;
    MPI_Wait(&request, &status);
}

// -n 1 --strict
// > changed while the collective was pending
void buffer_of_a_broadcast_changed_after_a_write(void) {
    fh = opened("out", SCRATCH);
    MPI_File_iwrite(fh, ints, LENGTH(ints), MPI_INT, &request);
    MPI_Wait(&request, &status);
    MPI_Ibcast(ints, 4, MPI_INT, 0, WORLD, &request); // here
    ints[1] = 1;
    MPI_Wait(&request, &status);
}

// -n 1 --strict
// > shares
void two_reads_into_one_buffer(void) {
    fh = opened("out", SCRATCH);
    MPI_File_iread(fh, ints, 4, MPI_INT, &request);     // here
    MPI_File_iread(fh, ints + 3, 4, MPI_INT, &request); // here
    MPI_Wait(&request, &status);
}

// -n 1 --strict
// > warning: a file is still open at MPI_Finalize
void never_closed(void) {
    MPI_File_open(WORLD, "out", SCRATCH, MPI_INFO_NULL, &fh); // here
}

// -n 1
// > failed, so the data would lie where the view before it has them
void view_that_nobody_checks(void) {
    fh = opened("out", SCRATCH);
    MPI_Error_class(MPI_File_set_view(fh, -8, MPI_INT, MPI_INT, "native", MPI_INFO_NULL), ints); // here
    MPI_File_write(fh, ints, 1, MPI_INT, &status);                                               // here
}

// -n 4
// > array_of_psizes is {2, 3}, but size is 4
void darray_of_another_grid(void) {
    int block[] = {MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_BLOCK}, lengths[] = {4, 4};
    MPI_Type_create_darray(size, rank, 2, (int[]){8, 8}, block, lengths, (int[]){2, 3}, MPI_ORDER_C, MPI_INT, &(MPI_Datatype){0}); // here
}

int main(int argc, char **argv) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
