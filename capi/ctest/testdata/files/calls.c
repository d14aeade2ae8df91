// Ranks: 2 4
// calls tries what the random programs do not: modes, sizes, pointers, atomic mode and hints.

#include <dirent.h>
#include <pthread.h>

#include "files.h"

static void reading_past_the_end(void) {
    put("five", (int[]){1, 2, 3, 4, 5}, 5 * sizeof(int));
    MPI_File fh = opened("five", MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE);
    for (int way = 0; way < 3; way++) {
        int ints[10] = {99, 99, 99, 99, 99, 99, 99, 99, 99, 99}, found = way ? (5 + size - 1 - rank) / size : 5;
        if (way) dealt(fh, MPI_INT, "native", hint("romio_cb_read", way == 1 ? "enable" : "disable"));
        OK(MPI_File_read_all(fh, ints, 10, MPI_INT, &status));
        CHECK(counted(MPI_INT) == found);
        for (int i = 0; i < 10; i++) CHECK(ints[i] == (i >= found ? 99 : way ? 1 + rank + i * size : 1 + i));
    }
    OK(MPI_File_close(&fh));
    CHECK(fh == MPI_FILE_NULL && access("five", F_OK) != 0);
}

static void sizes_and_positions(void) {
    put("sizes", "0123456789", 10);
    MPI_File fh = opened("ufs:sizes", MPI_MODE_RDWR | MPI_MODE_APPEND);
    MPI_Offset own, shared, offset;
    MPI_File_get_position(fh, &own), MPI_File_get_position_shared(fh, &shared);
    CHECK(own == 10 && shared == 10);
    OK(MPI_File_preallocate(fh, 4));
    CHECK(size_of(fh) == 10);
    OK(MPI_File_preallocate(fh, 5000));
    CHECK(size_of(fh) == 5000);
    OK(MPI_File_set_size(fh, 4 * (3 * size + 1)));

    dealt(fh, MPI_INT, "native", MPI_INFO_NULL);
    OK(MPI_File_seek(fh, -1, MPI_SEEK_END));
    OK(MPI_File_seek(fh, 5, MPI_SEEK_CUR));
    MPI_File_get_position(fh, &own), MPI_File_get_byte_offset(fh, 1L << 33, &offset);
    CHECK(own == (rank ? 7 : 8) && offset == 4 * ((1L << 33) * size + rank));

    MPI_Datatype etype, filetype;
    MPI_Group group;
    char datarep[MPI_MAX_DATAREP_STRING];
    int value, combiner;
    OK(MPI_File_get_view(fh, &offset, &etype, &filetype, datarep));
    MPI_Type_get_envelope(filetype, &value, &value, &value, &combiner);
    CHECK(offset == 0 && etype == MPI_INT && combiner == MPI_COMBINER_SUBARRAY && !strcmp(datarep, "native"));
    OK(MPI_File_set_view(fh, 1L << 33, etype, filetype, datarep, MPI_INFO_NULL));
    OK(MPI_Type_free(&filetype));
    OK(MPI_File_write_at_all(fh, rank ? 0 : 1L << 28, &rank, 1, MPI_INT, &status)); // a sparse file of many GiB
    CHECK(size_of(fh) == (1L << 33) + (1L << 30) * size + 4);
    MPI_File_get_amode(fh, &value);
    CHECK(value == (MPI_MODE_RDWR | MPI_MODE_APPEND));
    MPI_File_get_group(fh, &group), MPI_Group_rank(group, &value), MPI_Group_free(&group);
    CHECK(value == rank);
    OK(MPI_File_set_size(fh, 0));
    OK(MPI_File_close(&fh));
    if (rank == 0) OK(MPI_File_delete("sizes", MPI_INFO_NULL));
}

// Every rank appends records as it likes. None may be lost, and the ordered ones must lie between them in rank order.
static void shared_pointer(void) {
    enum { RECORDS = 50 };
    MPI_File fh = opened("log", MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_WRONLY | MPI_MODE_SEQUENTIAL);
    OK(MPI_File_write_ordered(fh, "head", rank == 1 ? 4 : 0, MPI_CHAR, &status));
    OK(MPI_File_set_view(fh, MPI_DISPLACEMENT_CURRENT, MPI_INT, MPI_INT, "native", MPI_INFO_NULL));
    for (int half = 0; half < 2; half++) {
        for (int i = 0; i < RECORDS; i++) {
            MPI_Request request;
            int record = (half * size + rank) * RECORDS + i;
            OK(i % 2 ? MPI_File_write_shared(fh, &record, 1, MPI_INT, &status) : MPI_File_iwrite_shared(fh, &record, 1, MPI_INT, &request) ?: MPI_Wait(&request, &status));
        }
        OK(MPI_File_write_ordered_begin(fh, &rank, 1, MPI_INT));
        OK(MPI_File_write_ordered_end(fh, &rank, &status));
    }
    OK(MPI_File_close(&fh));

    fh = opened("log", MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE);
    OK(MPI_File_set_view(fh, 4, MPI_INT, MPI_INT, "native", MPI_INFO_NULL));
    int *seen = NEW(int, 2 * size * RECORDS), record;
    for (int half = 0; half < 2; half++) {
        for (int i = 0; i < RECORDS; i++) {
            OK(MPI_File_read_shared(fh, &record, 1, MPI_INT, &status));
            CHECK(record / (size * RECORDS) == half);
            seen[record]++;
        }
        OK(MPI_File_read_ordered(fh, &record, 1, MPI_INT, &status));
        CHECK(record == rank);
    }
    MPI_Allreduce(MPI_IN_PLACE, seen, 2 * size * RECORDS, MPI_INT, MPI_SUM, WORLD);
    for (int i = 0; i < 2 * size * RECORDS; i++) CHECK(seen[i] == 1);
    MPI_Offset position;
    OK(MPI_File_seek_shared(fh, -size, MPI_SEEK_END));
    OK(MPI_File_seek_shared(fh, 1, MPI_SEEK_CUR));
    OK(MPI_File_get_position_shared(fh, &position));
    CHECK(position == 2 * size * RECORDS + size + 1);
    OK(MPI_File_close(&fh));
    free(seen);
}

enum { SCATTERED = 300 };
static MPI_File contended;

// All write the same scattered ints, and must always read those of one write.
static void *contend(void *thread) {
    int ints[SCATTERED];
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < SCATTERED; i++) ints[i] = (round * size + rank) * 2 + (thread != NULL);
        OK(MPI_File_write_at(contended, 0, ints, SCATTERED, MPI_INT, MPI_STATUS_IGNORE));
        OK(MPI_File_read_at(contended, 0, ints, SCATTERED, MPI_INT, MPI_STATUS_IGNORE));
        for (int i = 0; i < SCATTERED; i++) CHECK(ints[i] == ints[0]);
    }
    return NULL;
}

static void atomic_mode(void) {
    MPI_Datatype spaced;
    pthread_t other;
    int flag;
    contended = opened("atomic", SCRATCH);
    MPI_Type_create_resized(MPI_INT, 0, 8, &spaced);
    OK(MPI_File_set_view(contended, 0, MPI_INT, committed(spaced), "native", MPI_INFO_NULL));
    OK(MPI_File_set_atomicity(contended, 7 + rank));
    CHECK(MPI_File_get_atomicity(contended, &flag) == MPI_SUCCESS && flag == 1);
    pthread_create(&other, NULL, contend, &flag);
    contend(NULL);
    pthread_join(other, NULL);
    OK(MPI_File_write_at_all(contended, 0, &rank, 1, MPI_INT, &status)); // which is right even under --strict
    OK(MPI_File_close(&contended));
}

// Requests advance while the program does other things, and close waits for those that it has not.
static void pending_requests(void) {
    enum { EACH = 30000, REQUESTS = 12 };
    MPI_File fh = opened("pending", MPI_MODE_CREATE | MPI_MODE_RDWR);
    MPI_Request requests[REQUESTS];
    MPI_Status statuses[REQUESTS];
    int *ints = NEW(int, EACH * REQUESTS * size), done = 0;
    for (int i = 0; i < EACH * REQUESTS; i++) ints[i] = i * size + rank;
    dealt(fh, MPI_INT, "native", MPI_INFO_NULL);
    if (rank > 0) MPI_Recv(NULL, 0, MPI_INT, rank - 1, 0, WORLD, &status);
    for (int i = 0; i < REQUESTS; i++) OK((i == 5 ? MPI_File_iwrite : MPI_File_iwrite_all)(fh, ints + i * EACH, EACH, MPI_INT, &requests[i]));
    if (rank < size - 1) MPI_Ssend(NULL, 0, MPI_INT, rank + 1, 0, WORLD);
    while (!done) MPI_Test(&requests[1], &done, &status);
    OK(MPI_Request_free(&requests[5]));
    OK(MPI_File_close(&fh));
    OK(MPI_Waitall(REQUESTS, requests, statuses));
    status = statuses[REQUESTS - 1];
    CHECK(counted(MPI_INT) == EACH && get("pending", ints, 4 * EACH * REQUESTS * size) == 4 * EACH * REQUESTS * size);
    for (int i = 0; i < EACH * REQUESTS * size; i++) CHECK(ints[i] == i);
    MPI_Barrier(WORLD);
    if (rank == 0) OK(MPI_File_delete("pending", MPI_INFO_NULL));
    free(ints);
}

static void view_that_overlaps(void) {
    put("letters", "abcdefgh", 8);
    MPI_File fh = opened("letters", MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE);
    MPI_Datatype twice;
    char text[13] = "------------";
    MPI_Type_indexed(2, (int[]){2, 2}, (int[]){0, 1}, MPI_CHAR, &twice);
    OK(MPI_File_set_view(fh, 1, MPI_CHAR, committed(twice), "native", hint("romio_cb_read", "enable")));
    OK(MPI_File_read_all(fh, text, 12, MPI_CHAR, &status));
    CHECK(counted(MPI_CHAR) == 9 && !strcmp(text, "bccdeffgh---"));
    OK(MPI_File_close(&fh));
}

static void hints(void) {
    MPI_File fh;
    MPI_Info info = hint("file_perm", "0600"), used;
    MPI_Info_set(info, "cb_buffer_size", rank ? "1" : "5000");
    MPI_Info_set(info, "no_such_hint", "1");
    OK(MPI_File_open(WORLD, "hints", SCRATCH, info, &fh));
    OK(MPI_File_set_info(fh, hint("cb_nodes", "1")));
    OK(MPI_File_set_info(fh, hint("cb_buffer_size", "many")));
    OK(MPI_File_get_info(fh, &used));
    char value[16];
    int flag;
    const char *wanted[][2] = {{"cb_buffer_size", "5000"}, {"cb_nodes", "1"}, {"filename", "hints"}, {"no_such_hint", NULL}};
    for (int i = 0; i < LENGTH(wanted); i++) {
        MPI_Info_get(used, wanted[i][0], sizeof value - 1, value, &flag);
        CHECK(wanted[i][1] ? flag && !strcmp(value, wanted[i][1]) : !flag);
    }
    struct stat facts;
    CHECK(stat("hints", &facts) == 0 && (facts.st_mode & 0777) == 0600);
    CHECK(chdir("/") == 0); // from where the name means another file
    OK(MPI_File_close(&fh));
}

static int descriptors(void) {
    int n = 0;
    DIR *folder = opendir("/proc/self/fd");
    char target[256];
    for (struct dirent *entry; (entry = readdir(folder));) {
        int length = readlinkat(dirfd(folder), entry->d_name, target, sizeof target - 1);
        target[length > 0 ? length : 0] = 0;
        n += strstr(target, "(deleted)") != NULL;
    }
    closedir(folder);
    return n;
}

int main(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    reading_past_the_end();
    int before = descriptors();
    sizes_and_positions();
    shared_pointer();
    atomic_mode();
    pending_requests();
    view_that_overlaps();
    hints();
    CHECK(descriptors() == before);
    return finish();
}
