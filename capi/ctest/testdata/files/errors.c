// Ranks: 4
// errors looks at every code, so none draws a warning, and the job goes on after each.

#include <signal.h>
#include <sys/resource.h>

#include "files.h"

static int ints[4096];

static int open_as(const char *name, int mode) {
    MPI_File fh;
    int code = MPI_File_open(WORLD, name, mode, MPI_INFO_NULL, &fh);
    CHECK(fh == MPI_FILE_NULL);
    return code;
}

static void opening(void) {
    put("there", "", 0);
    FAILS(open_as("absent", MPI_MODE_RDWR), MPI_ERR_NO_SUCH_FILE, "rank 0 cannot open \"absent\": no such file");
    FAILS(open_as("there", SCRATCH | MPI_MODE_EXCL), MPI_ERR_FILE_EXISTS, "exists");
    FAILS(open_as(".", MPI_MODE_RDONLY), MPI_ERR_BAD_FILE, "is a directory");
    FAILS(open_as("there/inner", SCRATCH), MPI_ERR_BAD_FILE, "not a directory");
    FAILS(open_as(rank == 3 ? NULL : "there", SCRATCH), MPI_ERR_ARG, "rank 3 cannot open \"\": filename is NULL");
    FAILS(open_as("new", MPI_MODE_CREATE), MPI_ERR_AMODE, "exactly one of");
    FAILS(open_as("new", MPI_MODE_CREATE | MPI_MODE_RDONLY), MPI_ERR_AMODE, "cannot be created");
    FAILS(open_as("new", SCRATCH | MPI_MODE_SEQUENTIAL), MPI_ERR_AMODE, "either read or written");
    FAILS(open_as("new", O_WRONLY | O_TRUNC), MPI_ERR_AMODE, "amode is 513");
    FAILS(open_as("new", rank == 2 ? MPI_MODE_RDONLY : SCRATCH), MPI_ERR_NOT_SAME, "rank 2 cannot open \"new\": it gives amode MPI_MODE_RDONLY, but rank 0 gives");
    FAILS(MPI_File_delete("new", MPI_INFO_NULL), MPI_ERR_NO_SUCH_FILE, "cannot delete \"new\"");

    FAILS(MPI_File_open(MPI_COMM_NULL, "there", MPI_MODE_RDONLY, MPI_INFO_NULL, &(MPI_File){0}), MPI_ERR_COMM, "MPI_COMM_NULL");

    MPI_File fh = opened(rank % 2 ? "./there" : "there", MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE), copy = fh;
    FAILS(MPI_File_write_all(fh, ints, 1, MPI_INT, &status), MPI_ERR_READ_ONLY, "MPI_MODE_RDONLY");
    FAILS(MPI_File_set_size(fh, 0), MPI_ERR_READ_ONLY, "MPI_MODE_RDONLY");
    OK(MPI_File_close(&fh));
    FAILS(MPI_File_sync(copy), MPI_ERR_FILE, "has been freed");
}

// One rank's trouble is every rank's, and the file can be used again.
static void one_rank_fails(void) {
    MPI_File fh = opened("data", SCRATCH);
    MPI_Request request;
    MPI_Offset position;
    dealt(fh, MPI_INT, "native", MPI_INFO_NULL);
    FAILS(MPI_File_read_all(fh, ints, rank == 2 ? -1 : 5, MPI_INT, &status), MPI_ERR_COUNT, "rank 2 cannot read \"data\": count is -1");
    FAILS(MPI_File_write_all(fh, rank == 2 ? NULL : ints, 5, MPI_INT, &status), MPI_ERR_BUFFER, "rank 2 cannot write \"data\": buf is NULL");
    CHECK(MPI_File_get_position(fh, &position) == MPI_SUCCESS && position == 0 && size_of(fh) == 0);
    FAILS(MPI_File_read_at_all(fh, rank == 1 ? -4 : 0, ints, 5, MPI_INT, &status), MPI_ERR_ARG, "rank 1 cannot read \"data\": offset is -4");
    OK(MPI_File_iread_all(fh, ints, 5, rank == 3 ? MPI_DATATYPE_NULL : MPI_INT, &request));
    FAILS(MPI_Wait(&request, &status), MPI_ERR_TYPE, "rank 3 cannot read \"data\": datatype is MPI_DATATYPE_NULL");
    OK(MPI_File_set_errhandler(fh, MPI_ERRORS_RETURN)); // or else the next two would end the job
    FAILS(MPI_File_write_ordered(fh, ints, 1, MPI_INT, &status), MPI_ERR_ARG, "the ranks have different views");
    FAILS(MPI_File_write_all(fh, ints, LENGTH(ints) + rank / 3, MPI_INT, &status), MPI_ERR_BUFFER, "rank 3 cannot write \"data\": buf is ints");
    FAILS(MPI_File_set_view(fh, 0, MPI_INT, MPI_INT, rank == 1 ? "NATIVE" : "native", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP, "rank 1 cannot set the view of");
    FAILS(MPI_File_set_view(fh, 0, MPI_INT, MPI_INT, rank == 1 ? "external32" : "native", MPI_INFO_NULL), MPI_ERR_NOT_SAME, "datarep \"external32\"");
    FAILS(MPI_File_set_size(fh, rank / 3), MPI_ERR_NOT_SAME, "rank 3 cannot set the size of \"data\": it gives size 1, but rank 0 gives size 0");
    FAILS(MPI_File_set_atomicity(fh, rank), MPI_ERR_NOT_SAME, "flag");

    struct rlimit limit, small = {4096, RLIM_INFINITY};
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    if (rank == 2) small.rlim_max = limit.rlim_max, setrlimit(RLIMIT_FSIZE, &small);
    FAILS(MPI_File_write_at_all(fh, 0, ints, LENGTH(ints), MPI_INT, &status), MPI_ERR_NO_SPACE, "rank 2 cannot write \"data\": file too large");
    setrlimit(RLIMIT_FSIZE, &limit);
    OK(MPI_File_write_at_all(fh, 0, ints, LENGTH(ints), MPI_INT, &status));
    CHECK(size_of(fh) == size * sizeof ints);
    OK(MPI_File_close(&fh));

    fh = opened("/dev/full", MPI_MODE_WRONLY);
    FAILS(MPI_File_write_at_all(fh, 0, ints, rank == 3, MPI_INT, &status), MPI_ERR_NO_SPACE, "rank 3 cannot write \"/dev/full\": no space left");
    CHECK(counted(MPI_INT) == 0);
    FAILS(MPI_File_read(fh, ints, 1, MPI_INT, &status), MPI_ERR_ACCESS, "MPI_MODE_WRONLY");
    OK(MPI_File_close(&fh));
}

static int set_view(MPI_File fh, MPI_Offset displacement, MPI_Datatype filetype) {
    return MPI_File_set_view(fh, displacement, MPI_INT, committed(filetype), "native", MPI_INFO_NULL);
}

static void views_and_pointers(void) {
    MPI_File fh = opened("data", SCRATCH);
    MPI_Datatype t;
    FAILS(set_view(fh, -8, MPI_INT), MPI_ERR_ARG, "disp is -8");
    FAILS(set_view(fh, MPI_DISPLACEMENT_CURRENT, MPI_INT), MPI_ERR_ARG, "MPI_MODE_SEQUENTIAL");
    FAILS(set_view(fh, 0, MPI_BYTE), MPI_ERR_TYPE, "no whole number of etypes");
    MPI_Type_create_indexed_block(2, 1, (int[]){3, 1}, MPI_INT, &t);
    FAILS(MPI_File_set_view(fh, 0, MPI_INT, t, "native", MPI_INFO_NULL), MPI_ERR_TYPE, "filetype has not been committed");
    FAILS(set_view(fh, 0, t), MPI_ERR_IO, "displacement 4 after data at 12");
    MPI_Type_vector(2, 2, 1, MPI_INT, &t);
    FAILS(set_view(fh, 0, t), MPI_ERR_IO, "displacement 4 twice");
    OK(MPI_File_set_errhandler(fh, MPI_ERRORS_RETURN));
    MPI_Type_create_resized(MPI_INT, 0, 0, &t);
    OK(set_view(fh, 0, t));
    FAILS(MPI_File_write(fh, ints, 2, MPI_INT, &status), MPI_ERR_TYPE, "extent of 0 bytes");
    MPI_Type_create_resized(MPI_INT, 0, 4 + 4 * rank, &t);
    OK(set_view(fh, 0, t));
    FAILS(MPI_File_write_shared(fh, ints, 1, MPI_INT, &status), MPI_ERR_ARG, "the ranks have different views");
    MPI_Type_contiguous(0, MPI_INT, &t);
    OK(set_view(fh, 0, t));
    FAILS(MPI_File_write(fh, ints, 1, MPI_INT, &status), MPI_ERR_TYPE, "filetype is empty");

    OK(set_view(fh, 0, MPI_INT));
    FAILS(MPI_File_write(fh, ints, 6, MPI_BYTE, &status), MPI_ERR_TYPE, "6 bytes");
    FAILS(MPI_File_write_at(fh, INT64_MAX / 2, ints, 1, MPI_INT, &status), MPI_ERR_ARG, "beyond any file");
    FAILS(MPI_File_seek(fh, -1, MPI_SEEK_CUR), MPI_ERR_ARG, "the new position is -1");
    FAILS(MPI_File_seek(fh, 0, SEEK_END), MPI_ERR_ARG, "whence is 2");
    FAILS(MPI_File_seek_shared(fh, rank, MPI_SEEK_SET), MPI_ERR_NOT_SAME, "offset 1 and MPI_SEEK_SET");
    FAILS(MPI_File_read_all_end(fh, ints, &status), MPI_ERR_REQUEST, "no split collective has begun");
    OK(MPI_File_read_all_begin(fh, ints, 1, MPI_INT));
    FAILS(MPI_File_read_all_begin(fh, ints, 1, MPI_INT), MPI_ERR_REQUEST, "has not been ended");
    FAILS(MPI_File_write_all_end(fh, ints, &status), MPI_ERR_REQUEST, "Call MPI_File_read_all_end");
    OK(MPI_File_read_all_end(fh, ints, &status));

    // Ranks that make different calls cannot go on with this file, but can close it.
    MPI_Request request;
    MPI_Barrier(WORLD); // or else the call before would fail too, on a rank that is still in it
    FAILS(rank ? MPI_File_sync(fh) : MPI_File_iread_all(fh, ints, 1, MPI_INT, &request) ?: MPI_Wait(&request, &status), MPI_ERR_NOT_SAME, "");
    CHECK(MPI_File_close(&fh) != MPI_SUCCESS && fh == MPI_FILE_NULL);
    CHECK(rank > 0 || access("data", F_OK) != 0);
}

static MPI_File handled;
static int handled_code, replacement;

static void handler(MPI_File *fh, int *code, ...) { handled = *fh, handled_code = *code, *code = replacement; }
static void comm_handler(MPI_Comm *comm, int *code, ...) {}

static void handlers(void) {
    MPI_Errhandler own, other;
    MPI_Barrier(WORLD);
    MPI_File_get_errhandler(MPI_FILE_NULL, &own);
    CHECK(own == MPI_ERRORS_RETURN);
    MPI_Comm_create_errhandler(comm_handler, &other);
    FAILS(MPI_File_set_errhandler(MPI_FILE_NULL, other), MPI_ERR_ERRHANDLER, "made for a communicator");
    MPI_File_create_errhandler(handler, &own);
    OK(MPI_File_set_errhandler(MPI_FILE_NULL, own));
    CHECK(open_as("absent", MPI_MODE_RDONLY) == MPI_SUCCESS && handled == MPI_FILE_NULL && handled_code == MPI_ERR_NO_SUCH_FILE);

    MPI_File fh = opened("data", SCRATCH);
    MPI_Request request;
    replacement = MPI_ERR_OTHER;
    OK(MPI_File_iwrite_all(fh, ints, -1, MPI_INT, &request));
    CHECK(MPI_Wait(&request, &status) == MPI_ERR_OTHER && handled == fh && handled_code == MPI_ERR_COUNT);
    CHECK(MPI_File_call_errhandler(fh, MPI_ERR_QUOTA) == MPI_SUCCESS && handled_code == MPI_ERR_QUOTA);
    OK(MPI_File_close(&fh));
}

int main(void) {
    start();
    opening();
    one_rank_fails();
    views_and_pointers();
    handlers();
    return finish();
}
