// mistakes NAME makes one mistake. Above each stands how it is run, and then what
// the report must say. It must also name each line that is marked "here".

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "check.h"

static int ints[100], more[100];
static MPI_Request request, other;

// fenced is memory with nothing mapped after it.
static void *fenced(size_t bytes) {
    size_t page = getpagesize(), room = (bytes / page + 1) * page;
    char *start = mmap(NULL, room + (1 << 24), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(start, room, PROT_READ | PROT_WRITE);
    return start + room - bytes;
}

// -n 4
// > sendbuf is &a, and a is a double *: 8 bytes, where 60000 MPI_DOUBLE take 480000
// > a is a pointer already. Pass a, not &a.
void address_of_pointer(void) {
    int m = 300, n = 200;
    double *a = NEW(double, m * n), *b = NEW(double, m * n);
    MPI_Reduce(&a, &b, m * n, MPI_DOUBLE, MPI_SUM, 0, WORLD); // here
}

// -n 4 -x TUTTI_CHECK_BUFFERS=0
// > sendbuf runs off the end of the stack: 60000 MPI_DOUBLE take 480000 bytes
// > If p is a pointer already, pass p, not &p
void address_of_pointer_without_the_checks(void) { address_of_pointer(); }

// -n 2
// > buffer runs off the end of the memory that it lies in
// > an array of row pointers is not a matrix
void row_pointers(void) {
    double **rows = fenced(300 * sizeof *rows);
    for (int i = 0; i < 300; i++) rows[i] = NEW(double, 200);
    MPI_Bcast(rows, 300 * 200, MPI_DOUBLE, 0, WORLD); // here
}

// -n 4
// > this rank sends itself 100 MPI_INT, but receives 25 MPI_INT
// > sendcount is the count for one rank, not for the whole of sendbuf: for 100 elements in all, give 25.
void scatter_whole_sendcount(void) {
    MPI_Scatter(ints, 100, MPI_INT, more, 25, MPI_INT, 0, WORLD); // here
}

// -n 4
// > recvcount is the count for one rank, not for the whole of recvbuf: for 100 elements in all, give 25.
void gather_whole_recvcount(void) {
    MPI_Gather(ints, 25, MPI_INT, more, 100, MPI_INT, 0, WORLD); // here
}

// -n 4
// > sendbuf runs off the end of
// > sendcount is the count for one rank, not for the whole of sendbuf: for 100000 elements in all, give 25000.
void scatter_both_counts_whole(void) {
    MPI_Scatter(fenced(400000), 100000, MPI_INT, NEW(int, 100000), 100000, MPI_INT, 0, WORLD); // here
}

// -n 4
// > recvbuf is all, an int[4000]: 16000 bytes, where 16000 MPI_INT take 64000
// > recvcount is the count for one rank, not for the whole of recvbuf: for 4000 elements in all, give 1000.
void gather_both_counts_whole(void) {
    int all[4000];
    MPI_Gather(NEW(int, 4000), 4000, MPI_INT, all, 4000, MPI_INT, 0, WORLD); // here
}

// -n 4
// > MPI_Scatterv
void scatter_10_items_to_4(void) {
    int n = 10 / 4 + (rank < 10 % 4);
    MPI_Scatter(ints, n, MPI_INT, more, n, MPI_INT, 0, WORLD); // here
}

// -n 7
// > sendbuf runs off the end of
// > for rank 6, from displs[6] = 21 on
// > Packed, the displs are {0, 3, 6, 9, 12, 16, 20}
void block_past_the_end(void) {
    int counts[] = {3, 3, 3, 3, 4, 4, 4}, displs[] = {0, 3, 6, 9, 13, 17, 21};
    MPI_Scatterv(fenced(24 * sizeof(int)), counts, displs, MPI_INT, more, counts[rank], MPI_INT, 0, WORLD); // here
}

// -n 3
// > the blocks of ranks 0 and 1 overlap in recvbuf
// > Packed, the displs are {0, 2, 4}
void blocks_overlap(void) {
    MPI_Gatherv(ints, 2, MPI_INT, more, (int[]){2, 2, 2}, (int[]){0, 1, 4}, MPI_INT, 0, WORLD); // here
}

// -n 2
// > the rdispls are in bytes
void displacements_in_elements(void) {
    int counts[] = {2, 2}, displs[] = {0, 2};
    MPI_Datatype types[] = {MPI_INT, MPI_INT};
    MPI_Alltoallw(ints, counts, displs, types, more, counts, displs, types, WORLD); // here
}

// -n 4
// > with MPI_MAX
// > with MPI_SUM
void two_ops(void) {
    MPI_Allreduce(ints, more, 1, MPI_INT, rank ? MPI_SUM : MPI_MAX, WORLD); // here
}

// -n 4
// > MPI_Allreduce of 1 MPI_INT64_T
// > MPI_Allreduce of 1 MPI_DOUBLE
void two_types_reduced(void) {
    MPI_Allreduce(MPI_IN_PLACE, NEW(double, 1), 1, rank ? MPI_DOUBLE : MPI_INT64_T, MPI_SUM, WORLD); // here
}

// -n 2
// > wrong datatype
// > MPI_INT64_T
// > MPI_DOUBLE
// > --lenient
void two_types_sent(void) {
    if (rank == 0) MPI_Send(NEW(int64_t, 1), 1, MPI_INT64_T, 1, 0, WORLD); // here
    else MPI_Recv(NEW(double, 1), 1, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > MPI_Allreduce of 4 MPI_INT
// > MPI_Allreduce of 5 MPI_INT
void two_lengths(void) {
    MPI_Allreduce(ints, more, 4 + rank, MPI_INT, MPI_SUM, WORLD); // here
}

// -n 2
// > root 0
// > root 1
void two_roots(void) {
    MPI_Bcast(ints, 1, MPI_INT, rank, WORLD); // here
}

// -n 4
// > ranks make different calls
// > MPI_COMM_WORLD
void two_calls(void) {
    if (rank == 0) MPI_Allreduce(ints, more, 1, MPI_INT, MPI_SUM, WORLD); // here
    MPI_Barrier(WORLD); // here
}

// -n 2
// > lengths do not agree, at collective 1 on
// > MPI_Iallreduce of 4 MPI_INT
// > MPI_Iallreduce of 5 MPI_INT
void two_lengths_nonblocking(void) {
    MPI_Iallreduce(ints, more, 4 + rank, MPI_INT, MPI_SUM, WORLD, &request); // here
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 3
// > deadlock
// > called MPI_Finalize
void root_skips_bcast(void) {
    if (rank) MPI_Bcast(ints, 1, MPI_INT, 0, WORLD); // here
}

// -n 2
// > deadlock
// > MPI_Sendrecv
void both_send_first(void) {
    double *x = NEW(double, 1 << 22);
    MPI_Send(x, 1 << 22, MPI_DOUBLE, 1 - rank, 0, WORLD); // here
    MPI_Recv(x, 1 << 22, MPI_DOUBLE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
}

// -n 2 --strict
// > deadlock
// > MPI_Sendrecv
void both_send_8_bytes_first(void) {
    MPI_Send(ints, 2, MPI_INT, 1 - rank, 0, WORLD); // here
    MPI_Recv(ints, 2, MPI_INT, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
}

// -n 2
// > deadlock
// > tag 7
// > tag 8
void wrong_tag(void) {
    if (rank == 0) MPI_Send(ints, 1, MPI_INT, 1, 7, WORLD); // here
    else MPI_Recv(ints, 1, MPI_INT, 0, 8, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > 5 MPI_INT
// > MPI_Probe and MPI_Get_count
void message_too_long(void) {
    if (rank == 0) MPI_Send(ints, 5, MPI_INT, 1, 0, WORLD); // here
    else MPI_Recv(ints, 4, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > warning: rank 0 called MPI_Finalize with 1 request that it never saw done
void never_waited_for(void) {
    if (rank == 0) MPI_Isend(ints, 1, MPI_INT, 1, 0, WORLD, &request); // here
    else MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
}

// -n 2
// > warning
// > never received
void never_received(void) {
    if (rank == 0) MPI_Send(ints, 1, MPI_INT, 1, 0, WORLD); // here
}

// -n 2 --strict
// > buf changed
void changed_before_wait(void) {
    if (rank == 0) MPI_Isend(ints, 1, MPI_INT, 1, 0, WORLD, &request); // here
    ints[0]++;
    MPI_Barrier(WORLD);
    if (rank == 0) MPI_Wait(&request, MPI_STATUS_IGNORE);
    else MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
}

// -n 1 --strict
// > the buffer shares
void two_receives_into_one_element(void) {
    MPI_Irecv(ints, 2, MPI_INT, 0, 0, WORLD, &request); // here
    MPI_Irecv(ints + 1, 2, MPI_INT, 0, 1, WORLD, &other); // here
    MPI_Wait(&other, MPI_STATUS_IGNORE);
}

// -n 2
// > dest is 2, but the communicator's ranks are 0 to 1
void send_to_size(void) {
    MPI_Send(ints, 1, MPI_INT, rank + 1, 0, WORLD); // here
}

// -n 2
// > dest is -1
// > MPI_PROC_NULL
void send_to_minus_1(void) {
    MPI_Send(ints, 1, MPI_INT, rank - 1, 0, WORLD); // here
}

// -n 2
// > on rank 1
// > buffer is NULL, but must hold 9 MPI_INT
void allocated_only_on_the_root(void) {
    MPI_Bcast(rank ? NULL : ints, 9, MPI_INT, 0, WORLD); // here
}

// -n 1
// > buf is 0x2a, where there is no memory
// > pass &x, not x
void value_for_address(void) {
    MPI_Send((void *)42, 1, MPI_INT, 0, 0, WORLD); // here
}

// -n 1
// > recvbuf is read-only memory
void receive_into_literal(void) {
    MPI_Sendrecv("abc", 3, MPI_CHAR, 0, 0, "xyz", 3, MPI_CHAR, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > misuse, in MPI_Irecv
// > is not mapped
// > was freed
void freed_while_pending(void) {
    void *memory = fenced(getpagesize());
    if (rank) MPI_Irecv(memory, 1, MPI_INT, 0, 0, WORLD, &request); // here
    munmap(memory, getpagesize());
    if (rank) MPI_Sendrecv(NULL, 0, MPI_INT, 0, 1, NULL, 0, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
    else MPI_Recv(NULL, 0, MPI_INT, 1, 1, WORLD, MPI_STATUS_IGNORE), MPI_Send(ints, 1, MPI_INT, 1, 0, WORLD);
}

// -n 2
// > is not mapped
// > was freed
void freed_while_collective_is_pending(void) {
    void *memory = rank ? fenced(getpagesize()) : ints;
    if (rank == 0) MPI_Recv(NULL, 0, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Ibcast(memory, 1, MPI_INT, 0, WORLD, &request); // here
    if (rank) munmap(memory, getpagesize()), MPI_Send(NULL, 0, MPI_INT, 0, 0, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 1
// > invalid argument, in MPI_Allgather
void hole_in_the_buffer(void) {
    int page = getpagesize();
    char *memory = fenced(3 * page);
    mprotect(memory + page, page, PROT_NONE);
    MPI_Allgather(NEW(char, 3 * page), 3 * page, MPI_CHAR, memory, 3 * page, MPI_CHAR, WORLD); // here
}

// -n 1
// > comm is not a communicator: it was never set, or has been freed
void freed_communicator(void) {
    MPI_Comm comm = first(1), copy = comm;
    MPI_Comm_free(&comm);
    first(1);
    MPI_Barrier(copy); // here
}

// -n 2
// > Tutti does not have MPI_Open_port
void unsupported(void) {
    char port[MPI_MAX_PORT_NAME];
    MPI_Open_port(MPI_INFO_NULL, port); // here
}

// -n 3
// > rank 1 called MPI_Abort with code 7
void aborts(void) {
    if (rank == 1) MPI_Abort(WORLD, 7); // here
    MPI_Barrier(WORLD);
}

// -n 2
// > rank 1
// > MPI_Finalize
void exits_without_finalize(void) {
    if (rank == 1) exit(0);
}

// -n 2
// > rank 1 crashed
// > SIGSEGV
void crashes_by_itself(void) {
    if (rank == 1) *(volatile int *)fenced(0) = 1; // here
}

// -n 2
// > The stack is full
void array_too_large_for_the_stack(void) {
    struct rlimit limit = {1 << 20, 1 << 20};
    if (rank == 0) return;
    setrlimit(RLIMIT_STACK, &limit);
    double matrix[1000 * size][1000];
    MPI_Bcast(matrix, 1, MPI_DOUBLE, 0, WORLD);
}

// -n 1
// > rank 0 crashed
// > through a null pointer
static void reads_null(void *in, void *inout, int *n, MPI_Datatype *type) {
    *(int *)inout = *(volatile int *)NULL; // here
}

void op_crashes(void) {
    MPI_Op op;
    MPI_Op_create(reads_null, 1, &op);
    MPI_Reduce_local(ints, more, 1, MPI_INT, op);
}

// -n 3
// > but this rank called MPI_Ibcast of 1 MPI_INT
// > Every rank must name the same root.
void every_rank_is_root_and_errors_return(void) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    // No call on comm is left to return the error, since rank 0 has finished before the others begin.
    if (rank > 0) MPI_Barrier(WORLD);
    MPI_Ibcast(ints, 1, MPI_INT, rank, comm, &request); // here
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank == 0) MPI_Barrier(WORLD);
}

// -n 2
// > has 3 elements
void freed_receive_is_too_short_and_errors_return(void) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    if (rank == 0) MPI_Send(ints, 3, MPI_INT, 1, 0, comm);
    if (rank == 1) MPI_Irecv(ints, 2, MPI_INT, 0, 0, comm, &request), MPI_Request_free(&request); // here
}

// -n 1
// > is not persistent
void start_of_a_nonblocking_call(void) {
    MPI_Ibarrier(WORLD, &request); // here
    MPI_Start(&request);           // here
}

// -n 3
// > warning: the datatype is not the buffer's type
// > buffer is &n, and n is a size_t, but datatype is MPI_LONG
// > give MPI_UNSIGNED_LONG
void other_sign(void) {
    for (size_t i = 0, n = -1; i < 3; i++) MPI_Bcast(&n, 1, MPI_LONG, 0, WORLD); // here
}

// -n 1 --strict
// > wrong datatype
// > --lenient
void other_sign_under_strict(void) { other_sign(); }

// -n 1
// > wrong datatype
// > which puts element 1 in the wrong order
// > --lenient
void other_sign_in_a_maximum(void) {
    int values[] = {1, -1};
    unsigned greatest[2];
    MPI_Allreduce(values, greatest, 2, MPI_UNSIGNED, MPI_MAX, WORLD); // here
}

// -n 1 --strict
// > warning
// > recvbuf is p, and 6 MPI_DOUBLE from there run into p[0].type
void field_on_the_heap_under_strict(void) {
    struct { double force[3]; int type; } *p = calloc(2, sizeof *p);
    MPI_Allreduce(MPI_IN_PLACE, &p[0].force, 6, MPI_DOUBLE, MPI_SUM, WORLD); // here
}

// -n 3
// > recvcounts is counts, an int[2]: it has room for 2, and needs 3
void too_few_counts(void) {
    int counts[] = {1, 1}, displs[] = {0, 1, 2};
    MPI_Gatherv(ints, 1, MPI_INT, more, counts, displs, MPI_INT, 0, WORLD); // here
}

// -n 1
// > buffer is ints, an int[100]: it has room for 400, and needs 401
void attached_buffer_is_too_short(void) {
    MPI_Buffer_attach(ints, sizeof ints + 1); // here
}

// -n 1
// > outbuf is packed, a char[10]: 10 bytes, where 12 MPI_PACKED take 12
void packed_buffer_is_too_short(void) {
    char packed[10];
    MPI_Pack(ints, 3, MPI_INT, packed, 100, &(int){0}, WORLD); // here
}

// -n 1
// > 12 bytes, where 12 MPI_INT take 48
// > multiply it by sizeof
void malloc_without_sizeof(void) {
    MPI_Send_init(calloc(12, 1), 12, MPI_INT, 0, 0, WORLD, &request); // here
}

// -n 1
// > the other rows were allocated apart from it
void first_of_separate_rows(void) {
    double **rows = NEW(double *, 3);
    for (int i = 0; i < 3; i++) rows[i] = malloc(4 * sizeof(double));
    MPI_Bcast(&rows[0][0], 3 * 4, MPI_DOUBLE, 0, WORLD); // here
}

// -n 1
// > runs off the end of its function's frame on the stack
void array_of_variable_length(void) {
    double values[size];
    MPI_Bcast(values, 20, MPI_DOUBLE, 0, WORLD); // here
}

// -n 1
// > recvbuf is read-only memory
void receive_into_constant(void) {
    static const int constant = 1;
    MPI_Allreduce(ints, (void *)&constant, 1, MPI_INT, MPI_SUM, WORLD); // here
}

// -n 1
// > array_of_statuses is &status, and status is an MPI_Status: it has room for 1, and needs 2
void one_status_for_two_requests(void) {
    MPI_Request both[] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    MPI_Status status;
    MPI_Waitall(2 * size, both, &status); // here
}

// -n 1
// > just past the end
void ghost_row_is_missing(void) {
    double *grid = calloc(6 * 8, sizeof *grid);
    MPI_Send(grid + 6 * 8, 8, MPI_DOUBLE, 0, 0, WORLD); // here
}

// -n 4
// > starts one extent, 104 bytes, after the one before
// > MPI_Type_create_resized
void column_is_not_resized(void) {
    double matrix[4][4] = {{0}}, mine[4];
    MPI_Datatype column;
    MPI_Type_vector(4, 1, 4, MPI_DOUBLE, &column);
    MPI_Scatter(matrix, 1, committed(column), mine, 4, MPI_DOUBLE, 0, WORLD); // here
}

// -n 4
// > Pass the start of the array, not of this rank's block
void gather_into_own_block(void) {
    MPI_Allgather(ints, 25, MPI_INT, &more[rank * 25], 25, MPI_INT, WORLD); // here
}

// -n 1
// > For a float, give MPI_FLOAT
void floats_on_the_heap_as_doubles(void) {
    float *values = calloc(10, sizeof *values);
    MPI_Bcast(values, 10, MPI_DOUBLE, 0, WORLD); // here
}

// -n 1
// > MPI_Finalize has been called
void after_finalize(void) {
    MPI_Finalize();
    MPI_Barrier(WORLD); // here
}

// -n 2
// > buf changed while the send was pending
void buffer_refilled_between_isends(void) {
    int n = 100000, *values = NEW(int, n);
    if (rank == 0) {
        MPI_Isend(values, n, MPI_INT, 1, 1, WORLD, &request); // here
        for (int i = 0; i < n; i++) values[i] = 2;
        MPI_Send(values, n, MPI_INT, 1, 2, WORLD);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    for (int tag = 2; rank == 1 && tag > 0; tag--) MPI_Recv(values, n, MPI_INT, 0, tag, WORLD, MPI_STATUS_IGNORE);
}

// -n 1
// > its message shares 8 bytes of memory with that of the MPI_Irecv
void messages_overlap(void) {
    MPI_Send(more, 10, MPI_INT, 0, 0, WORLD);
    MPI_Send(more, 10, MPI_INT, 0, 1, WORLD);
    MPI_Probe(0, 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Irecv(ints + 8, 10, MPI_INT, 0, 0, WORLD, &request); // here
    MPI_Irecv(ints, 10, MPI_INT, 0, 1, WORLD, &other);       // here
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Wait(&other, MPI_STATUS_IGNORE);
}

// -n 2 --strict
// > datatype overlaps itself: bytes 2 and 4 of an element's data both lie at byte 2 of buf
// > are in bytes
void hvector_stride_in_elements(void) {
    MPI_Datatype type;
    MPI_Type_create_hvector(5, 1, 2, MPI_INT, &type);
    if (rank == 0) MPI_Send(ints, 5, MPI_INT, 1, 0, WORLD);
    if (rank == 1) MPI_Recv(malloc(100), 1, committed(type), 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > recvtype overlaps itself: elements 0 and 1 both lie at byte 1 of recvbuf, as its extent is 1
// > MPI_Type_create_resized takes it in bytes
void resized_extent_in_elements(void) {
    MPI_Datatype column, type;
    MPI_Type_vector(10, 1, 2, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, 1, &type);
    MPI_Gather(ints, 10, MPI_INT, malloc(400), 1, committed(type), 0, WORLD); // here
}

// -n 2
// > op is MPI_REPLACE, which the standard has only for one-sided calls
// > MPI_Bcast
void replace_in_a_reduction(void) {
    MPI_Reduce(ints, more, 1, MPI_INT, MPI_REPLACE, 0, WORLD); // here
}

// -n 1
// > datatype is MPI_SUM, which is not a datatype
// > order of the arguments
void op_before_datatype(void) {
    MPI_Allreduce(ints, more, 1, (MPI_Datatype)MPI_SUM, (MPI_Op)MPI_INT, WORLD); // here
}

// -n 1
// > MPI_SUM cannot be freed
void built_in_op_freed(void) {
    MPI_Op_free(&(MPI_Op){MPI_SUM}); // here
}

// -n 1
// > Give the datatype of the values
void sum_of_bytes(void) {
    MPI_Allreduce(ints, more, sizeof ints, MPI_BYTE, MPI_SUM, WORLD); // here
}

// -n 1
// > no buffer is attached
void nothing_attached(void) {
    MPI_Bsend(ints, 1, MPI_INT, 0, 0, WORLD); // here
}

static MPI_Datatype int_at(MPI_Aint displacement) {
    MPI_Datatype type;
    MPI_Type_create_struct(1, (int[]){1}, &displacement, (MPI_Datatype[]){MPI_INT}, &type);
    return committed(type);
}

// -n 2
// > a displacement is an address
// > give MPI_BOTTOM as buffer
void address_beside_a_variable(void) {
    int value = 0;
    MPI_Bcast(&value, 1, int_at((MPI_Aint)&value), 0, WORLD); // here
}

// -n 2
// > a displacement is an address
// > give MPI_BOTTOM as buf.
void address_beside_a_block(void) {
    int *value = NEW(int, 1);
    if (rank == 0) MPI_Send(value, 1, MPI_INT, 1, 0, WORLD);
    else MPI_Recv(value, 1, int_at((MPI_Aint)value), 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 1
// > ints
void overrun_behind_another_type(void) {
    static double first;
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){1, 112}, (MPI_Aint[]){(MPI_Aint)&first, (MPI_Aint)ints}, (MPI_Datatype[]){MPI_LONG, MPI_INT}, &type);
    MPI_Bcast(MPI_BOTTOM, 1, committed(type), 0, WORLD); // here
}

// -n 2
// > buffer is read-only memory
void constant_of_another_type(void) {
    static const double constants[2] = {1, 2};
    MPI_Bcast(rank ? (void *)constants : NEW(long, 2), 2, MPI_LONG, 0, WORLD); // here
}

static void leave_alone(void *in, void *inout, int *n, MPI_Datatype *type) {}

// -n 3
// > MPI_LONG
void own_op_on_scalars_of_two_sizes(void) {
    MPI_Op op;
    MPI_Op_create(leave_alone, 1, &op);
    MPI_Allreduce(MPI_IN_PLACE, calloc(5000, 8), rank ? 10000 : 5000, rank ? MPI_INT : MPI_LONG, op, WORLD); // here
}

// -n 2
// > Rank 0 waits for a message from itself
void loop_over_all_ranks(void) {
    if (rank) MPI_Send(ints, 1, MPI_INT, 0, 0, WORLD);
    else for (int i = 0; i < size; i++) MPI_Recv(ints, 1, MPI_INT, i, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 1
// > buffer is NULL or MPI_BOTTOM, but a displacement is 8, which is not an address
void offset_beside_bottom(void) {
    MPI_Bcast(MPI_BOTTOM, 1, int_at(8), 0, WORLD); // here
}

// -n 1
// > the data would start 4611686018427 bytes from buffer
// > Check that the displacements
void displacement_never_set(void) {
    MPI_Bcast(ints, 1, int_at(4611686018427), 0, WORLD); // here
}

// -n 3
// > comm is MPI_COMM_NULL
// > as the grid has fewer places than there are ranks
void left_out_of_the_grid(void) {
    MPI_Comm grid;
    MPI_Cart_create(WORLD, 1, (int[]){2}, (int[]){0}, 0, &grid); // here
    MPI_Comm_rank(grid, ints);                                    // here
}

// -n 2
// > The MPI_Comm_split at check.h
// > its color was MPI_UNDEFINED
void left_out_of_the_split(void) {
    MPI_Barrier(first(1)); // here
}

// -n 1
// > it is not in the group
void left_out_of_the_group(void) {
    MPI_Comm comm;
    MPI_Comm_create(WORLD, MPI_GROUP_EMPTY, &comm); // here
    MPI_Barrier(comm);                              // here
}

// -n 1
// > Free a communicator only after its last use
void null_after_free(void) {
    MPI_Comm comm = first(1);
    MPI_Comm_free(&comm); // here
    MPI_Barrier(comm);    // here
}

// -n 3
// > Every rank must give the same dims and periods
void grids_of_two_sizes(void) {
    MPI_Cart_create(WORLD, 1, (int[]){rank ? 3 : 2}, (int[]){0}, 0, &(MPI_Comm){0}); // here
}

// -n 2
// > the block of recvbuf for rank 0 overlaps the block of sendbuf for rank 1
void exchange_within_one_array(void) {
    int counts[] = {1, 1};
    MPI_Alltoallv(ints, counts, (int[]){0, 1}, MPI_INT, ints, counts, (int[]){1, 2}, MPI_INT, WORLD); // here
}

// -n 3
// > deadlock
void deadlock_and_errors_return(void) {
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Recv(ints, 1, MPI_INT, (rank + 1) % size, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 1 --strict
// > its buffer was freed while it was pending, in the MPI_Irecv
void freed_before_the_wait(void) {
    int *values = NEW(int, 100);
    MPI_Irecv(values + 50, 1, MPI_INT, 0, 0, WORLD, &request); // here
    free(values);
    MPI_Send(ints, 1, MPI_INT, 0, 0, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE); // here
}

// -n 1 --strict
// > misuse, in MPI_Request_free
// > call MPI_Cancel first
void pending_receive_freed(void) {
    MPI_Irecv(ints, 1, MPI_INT, 0, 0, WORLD, &request); // here
    MPI_Request_free(&request);                         // here
}

// -n 2 --strict
// > sendbuf and recvbuf share memory
// > give MPI_IN_PLACE as sendbuf
void reduction_into_its_operand(void) {
    MPI_Allreduce(ints, ints, 1, MPI_INT, MPI_SUM, WORLD); // here
}

// -n 2 --strict
// > give MPI_IN_PLACE as sendbuf
void gather_from_own_slot(void) {
    MPI_Allgather(ints + rank, 1, MPI_INT, ints, 1, MPI_INT, WORLD); // here
}

// -n 2 --strict
// > give MPI_IN_PLACE as recvbuf
void scatter_into_own_block(void) {
    MPI_Scatterv(ints, (int[]){1, 1}, (int[]){0, 1}, MPI_INT, ints, 1, MPI_INT, 0, WORLD); // here
}

// -n 2 --strict
// > give MPI_IN_PLACE as sendbuf
void exchange_in_one_buffer(void) {
    MPI_Alltoall(ints, 1, MPI_INT, ints, 1, MPI_INT, WORLD); // here
}

// -n 2 --strict
// > give MPI_IN_PLACE as sendbuf
void varied_exchange_in_one_buffer(void) {
    int counts[] = {1, 1}, displs[] = {0, 1};
    MPI_Alltoallv(ints, counts, displs, MPI_INT, ints, counts, displs, MPI_INT, WORLD); // here
}

// -n 1 --strict
// > ends in _replace
void sendrecv_in_one_buffer(void) {
    MPI_Sendrecv(ints, 2, MPI_INT, 0, 0, ints + 1, 2, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 1 --strict
// > inbuf and inoutbuf share memory
void local_reduction_in_one_buffer(void) {
    MPI_Reduce_local(ints, ints, 1, MPI_INT, MPI_SUM); // here
}

// With the following mistakes the bytes fit, or nearly so.

// -n 2
// > wrong datatype
// > --lenient
void unsigned_received_as_int(void) {
    if (rank == 0) MPI_Send(NEW(unsigned, 1), 1, MPI_UNSIGNED, 1, 0, WORLD);
    else MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > 9 MPI_CHAR
void other_type_and_too_long(void) {
    if (rank == 0) MPI_Send(ints, 9, MPI_CHAR, 1, 0, WORLD); // here
    else MPI_Recv(NEW(double, 2), 1, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > 4 bytes
void message_ends_within_a_scalar_beyond_the_buffer(void) {
    if (rank == 0) MPI_Send(ints, 5, MPI_BYTE, 1, 0, WORLD);
    else MPI_Recv(calloc(4, 1), 1, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 4
// > this rank sends itself 5 MPI_CHAR, but receives 256 MPI_CHAR
// > --lenient
void names_gathered_into_long_slots(void) {
    MPI_Gather("node", 5, MPI_CHAR, NEW(char, 4 * 256), 256, MPI_CHAR, 0, WORLD); // here
}

// -n 3
// > lengths do not agree
// > --lenient
void others_gather_less(void) {
    MPI_Gather(ints, 3 - rank, MPI_INT, more, 3, MPI_INT, 0, WORLD); // here
}

// -n 3
// > lengths do not agree
void others_gather_more(void) {
    MPI_Gather(ints, 3 + rank, MPI_INT, more, 3, MPI_INT, 0, WORLD); // here
}

// -n 2
// > lengths do not agree
// > --lenient
void others_expect_more_of_a_scatter(void) {
    MPI_Scatter(ints, 3, MPI_INT, more, 3 + rank, MPI_INT, 0, WORLD); // here
}

// -n 2
// > MPI_Gatherv sends 1 MPI_INT to rank 0
// > --lenient
void block_shorter_than_its_count(void) {
    MPI_Gatherv(ints, 2 - rank, MPI_INT, more, (int[]){2, 2}, (int[]){0, 2}, MPI_INT, 0, WORLD); // here
}

// -n 2
// > MPI_Gatherv sends 0 MPI_INT to rank 0
void block_is_missing(void) {
    MPI_Gatherv(ints, 1 - rank, MPI_INT, more, (int[]){1, 1}, (int[]){0, 1}, MPI_INT, 0, WORLD); // here
}

// -n 2
// > wrong datatype
void block_of_another_type_is_too_long(void) {
    MPI_Gatherv(NEW(double, 1), 1, rank ? MPI_DOUBLE : MPI_INT, more, (int[]){1, 1}, (int[]){0, 1}, MPI_INT, 0, WORLD); // here
}

// -n 2
// > the same recvcounts
// > --lenient
void ranks_leave_room_for_more(void) {
    MPI_Allgatherv(ints, 1, MPI_INT, more, (int[]){1 + rank, 2 - rank}, (int[]){0, 2}, MPI_INT, WORLD); // here
}

// -n 2
// > lengths do not agree
void ranks_exchange_two_lengths(void) {
    MPI_Alltoall(ints, 1 + rank, MPI_INT, more, 1 + rank, MPI_INT, WORLD); // here
}

// -n 2
// > broadcast it first
void root_broadcasts_less(void) {
    MPI_Bcast(ints, 1 + rank, MPI_INT, 0, WORLD); // here
}

// -n 4
// > wrong datatype
// > --lenient
void two_signs_summed(void) {
    MPI_Allreduce(MPI_IN_PLACE, NEW(int, 1), 1, rank ? MPI_INT : MPI_UNSIGNED, MPI_SUM, WORLD); // here
}

// -n 2
// > wrong datatype
// > --lenient
void two_signs_compared(void) {
    MPI_Allreduce(MPI_IN_PLACE, NEW(int, 1), 1, rank ? MPI_INT : MPI_UNSIGNED, MPI_MAX, WORLD); // here
}

// -n 3
// > For a double, give MPI_DOUBLE
// > --lenient
void double_broadcast_as_long(void) {
    double x = 0.1;
    MPI_Bcast(&x, 1, MPI_LONG, 0, WORLD); // here
}

// -n 2
// > For a float, give MPI_FLOAT
// > --lenient
void float_received_as_int(void) {
    float x;
    if (rank == 0) MPI_Send(ints, 1, MPI_INT, 1, 0, WORLD);
    else MPI_Recv(&x, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 1
// > For a double, give MPI_DOUBLE
void double_summed_as_long(void) {
    double x = 0.1;
    MPI_Allreduce(MPI_IN_PLACE, &x, 1, MPI_LONG, MPI_SUM, WORLD); // here
}

// -n 1
// > Pass x, not &x
void pointer_broadcast_as_its_double(void) {
    double *x = NEW(double, 1);
    MPI_Bcast(&x, 1, MPI_DOUBLE, 0, WORLD); // here
}

// -n 1 --strict
// > wrong order
// > --lenient
void other_sign_in_a_maximum_under_strict(void) { other_sign_in_a_maximum(); }

// The following mistakes come after their calls have been right so often that C replays them.
enum { OFTEN = 200 };

// -n 2
// > a block of the heap
// > where 100 MPI_INT take 400
void block_shrunk_after_repeats(void) {
    int *data = NEW(int, 100);
    for (int i = 0; i <= OFTEN; i++) {
        if (i == OFTEN && rank == 1) data = realloc(data, 50 * sizeof *data);
        MPI_Bcast(data, 100, MPI_INT, 0, WORLD); // here
    }
}

// -n 2
// > a block of the heap
// > where 1000 MPI_INT take 4000
void large_block_shrunk_after_repeats(void) {
    int *data = NEW(int, 1000);
    for (int i = 0; i <= OFTEN; i++) {
        if (i == OFTEN && rank == 1) data = realloc(data, 900 * sizeof *data);
        MPI_Allreduce(MPI_IN_PLACE, data, 1000, MPI_INT, MPI_SUM, WORLD); // here
    }
}

// -n 2
// > the block of rank 1 ends at element 101 of 100
void displs_changed_after_repeats(void) {
    int counts[] = {1, 1}, displs[] = {0, 1};
    for (int i = 0; i <= OFTEN; i++) {
        if (i == OFTEN) displs[1] = 100;
        MPI_Gatherv(more, 1, MPI_INT, ints, counts, displs, MPI_INT, 0, WORLD); // here
    }
}

// -n 2
// > MPI_FLOAT
// > MPI_INT
// > --lenient
void other_type_after_repeats(void) {
    float x = 0;
    for (int i = 0; i <= OFTEN; i++) {
        if (rank == 1) MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
        if (rank == 0 && i < OFTEN) MPI_Send(ints, 1, MPI_INT, 1, 0, WORLD);
        if (rank == 0) MPI_Send(&x, 1, MPI_FLOAT, 1, 0, WORLD); // here
        if (rank == 1 && i < OFTEN) MPI_Recv(&x, 1, MPI_FLOAT, 0, 0, WORLD, MPI_STATUS_IGNORE);
        MPI_Barrier(WORLD);
    }
}

// -n 2
// > MPI_MAX
// > MPI_SUM
void other_op_after_repeats(void) {
    for (int i = 0; i <= OFTEN; i++) {
        if (i < OFTEN || rank == 0) MPI_Allreduce(ints, more, 1, MPI_INT, MPI_SUM, WORLD); // here
        MPI_Allreduce(ints, more, 1, MPI_INT, MPI_MAX, WORLD);                             // here
    }
}

// -n 2
// > deadlock
void one_message_short_after_repeats(void) {
    for (int i = 0; i <= OFTEN; i++) {
        MPI_Irecv(ints, 1, MPI_INT, 1 - rank, 0, WORLD, &request); // here
        if (i < OFTEN) MPI_Send(more, 1, MPI_INT, 1 - rank, 0, WORLD);
        MPI_Wait(&request, MPI_STATUS_IGNORE); // here
    }
}

// -n 1
// > is a copy of one that is done
void request_copied_after_repeats(void) {
    for (int i = 0; i <= OFTEN; i++) {
        MPI_Isend(ints, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request);
        other = i < OFTEN ? MPI_REQUEST_NULL : request;
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        MPI_Wait(&other, MPI_STATUS_IGNORE); // here
    }
}

// -n 1
// > is under way already
void started_twice_after_repeats(void) {
    MPI_Send_init(ints, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request);
    for (int i = 0; i <= OFTEN; i++) {
        MPI_Start(&request); // here
        if (i != OFTEN - 1) MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
}

// -n 1
// > warning: rank 0 called MPI_Finalize with 1 request that it never saw done
void request_forgotten_after_repeats(void) {
    for (int i = 0; i <= OFTEN; i++) {
        MPI_Isend(ints, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request); // here
        if (i < OFTEN) MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
}

// -n 1
// > is not mapped, or is read-only
void unmapped_after_repeats(void) {
    char *page = fenced(1);
    for (int i = 0; i <= OFTEN; i++) {
        if (i == OFTEN) munmap(page + 1 - getpagesize(), 1);
        MPI_Allgather(ints, 1, MPI_BYTE, page, 1, MPI_BYTE, WORLD); // here
    }
}

int main(int argc, char **argv) {
    start();
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
