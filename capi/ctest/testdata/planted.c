// planted WAIT SLOW STEPS WORK EXTRA: in each step every rank sleeps for WORK ms, and rank SLOW for EXTRA more.
// Then the ranks communicate, and wait in the way that WAIT names.
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *way;
static int left, right, in[2], out[2];
static MPI_File file;

static int is(const char *name) { return strstr(way, name) != NULL; }

static void complete(int count, MPI_Request *requests) {
    MPI_Status statuses[4];
    int done = 0, index, indices[4];
    if (is("Waitall")) {
        MPI_Waitall(count, requests, statuses);
    } else if (is("Waitany")) {
        for (int i = 0; i < count; i++) MPI_Waitany(count, requests, &index, statuses);
    } else if (is("Waitsome")) {
        while (done != MPI_UNDEFINED) MPI_Waitsome(count, requests, &done, indices, statuses);
    } else if (is("Testall")) {
        while (!done) MPI_Testall(count, requests, &done, statuses);
    } else if (is("Testany")) {
        while (!done || index != MPI_UNDEFINED) MPI_Testany(count, requests, &index, &done, statuses);
    } else if (is("Testsome")) {
        while (done != MPI_UNDEFINED) MPI_Testsome(count, requests, &done, indices, statuses);
    } else if (is("Test")) {
        for (int i = 0; i < count; i += done) MPI_Test(&requests[i], &done, statuses);
    } else {
        for (int i = 0; i < count && is("Request_get_status"); i += done) MPI_Request_get_status(requests[i], &done, statuses);
        for (int i = 0; i < count; i++) MPI_Wait(&requests[i], statuses);
    }
}

static void probe_and_receive(void) {
    MPI_Message message = MPI_MESSAGE_NULL;
    int found = 0;
    if (is("Probe")) MPI_Probe(left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (is("Mprobe")) MPI_Mprobe(left, 0, MPI_COMM_WORLD, &message, MPI_STATUS_IGNORE);
    while (is("Iprobe") && !found) MPI_Iprobe(left, 0, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    while (is("Improbe") && !found) MPI_Improbe(left, 0, MPI_COMM_WORLD, &found, &message, MPI_STATUS_IGNORE);
    if (message == MPI_MESSAGE_NULL) MPI_Recv(in, 1, MPI_INT, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else MPI_Mrecv(in, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
}

static void communicate(void) {
    MPI_Request requests[4];
    if (is("robe")) {
        MPI_Send(out, 1, MPI_INT, right, 0, MPI_COMM_WORLD);
        probe_and_receive();
    } else if (is("Sendrecv")) {
        MPI_Sendrecv(out, 1, MPI_INT, right, 0, in, 1, MPI_INT, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    } else if (is("Iallreduce")) {
        MPI_Iallreduce(out, in, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, requests);
        complete(1, requests);
    } else if (is("File_write_at_all")) {
        MPI_File_write_at_all(file, left * sizeof *out, out, 1, MPI_INT, MPI_STATUS_IGNORE);
    } else if (is("File_write_ordered")) {
        MPI_File_write_ordered(file, out, 1, MPI_INT, MPI_STATUS_IGNORE);
    } else if (is("File_iwrite_at_all")) {
        MPI_File_iwrite_at_all(file, left * sizeof *out, out, 1, MPI_INT, requests);
        complete(1, requests);
    } else if (is("Allreduce_init")) {
        static MPI_Request persistent = MPI_REQUEST_NULL;
        if (persistent == MPI_REQUEST_NULL) MPI_Allreduce_init(out, in, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, &persistent);
        MPI_Start(&persistent);
        complete(1, &persistent);
    } else {
        MPI_Irecv(&in[0], 1, MPI_INT, left, 0, MPI_COMM_WORLD, &requests[0]);
        MPI_Irecv(&in[1], 1, MPI_INT, right, 1, MPI_COMM_WORLD, &requests[1]);
        MPI_Isend(&out[0], 1, MPI_INT, right, 0, MPI_COMM_WORLD, &requests[2]);
        MPI_Issend(&out[1], 1, MPI_INT, left, 1, MPI_COMM_WORLD, &requests[3]);
        complete(4, requests);
    }
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    way = argv[1], left = (rank + size - 1) % size, right = (rank + 1) % size;
    if (is("File")) MPI_File_open(MPI_COMM_WORLD, "/dev/null", MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    for (int step = 0; step < atoi(argv[3]); step++) {
        usleep(1000 * (atoi(argv[4]) + (rank == atoi(argv[2]) ? atoi(argv[5]) : 0)));
        communicate();
    }
    if (is("File")) MPI_File_close(&file);
    MPI_Finalize();
    return 0;
}
