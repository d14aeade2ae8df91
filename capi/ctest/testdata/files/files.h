// What the programs about files share. They run in a folder of their own.

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../codes.h"

#define SCRATCH (MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE)

static MPI_Status status;

static inline MPI_File opened(const char *name, int mode) {
    MPI_File fh;
    OK(MPI_File_open(WORLD, name, mode, MPI_INFO_NULL, &fh));
    return fh;
}

static inline int counted(MPI_Datatype type) {
    int n;
    MPI_Get_count(&status, type, &n);
    return n;
}

static inline MPI_Offset size_of(MPI_File fh) {
    MPI_Offset bytes;
    OK(MPI_File_get_size(fh, &bytes));
    return bytes;
}

// put and get go round MPI. put is a collective.
static inline void put(const char *name, const void *data, int bytes) {
    MPI_Barrier(WORLD);
    if (rank == 0) {
        int descriptor = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        CHECK(write(descriptor, data, bytes) == bytes && close(descriptor) == 0);
    }
    MPI_Barrier(WORLD);
}

static inline int get(const char *name, void *data, int room) {
    int descriptor = open(name, O_RDONLY), bytes = read(descriptor, data, room);
    close(descriptor);
    return bytes;
}

static inline MPI_Info hint(const char *key, const char *value) {
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, key, value);
    return info;
}

// dealt sets a view in which the ranks take turns at the etypes.
static inline void dealt(MPI_File fh, MPI_Datatype etype, const char *datarep, MPI_Info info) {
    MPI_Datatype filetype;
    MPI_Type_create_subarray(1, &size, &(int){1}, &rank, MPI_ORDER_C, etype, &filetype);
    OK(MPI_File_set_view(fh, 0, etype, committed(filetype), datarep, info));
    MPI_Type_free(&filetype);
}
