// sessions NAME makes one mistake in a job that starts with a session. The comments are as in mistakes.c.

#include <dlfcn.h>

#include "check.h"

static MPI_Session session;
static MPI_Group all;

static MPI_Comm of_all(const char *tag) {
    MPI_Comm comm;
    MPI_Comm_create_from_group(all, tag, MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    return comm;
}

// -n 2
// > MPI_Init has not been called
// > A session has no MPI_COMM_WORLD
void world_without_init(void) {
    MPI_Barrier(WORLD); // here
}

// -n 2
// > deadlock
// > and the same stringtag
void tags_differ(void) {
    MPI_Comm_create_from_group(all, rank ? "solver" : "Solver", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &(MPI_Comm){0}); // here
}

// -n 3
// > ranks 0-1  MPI_Comm_create_from_group
// > waits for the other ranks of its group
void member_stays_away(void) {
    if (rank < 2) MPI_Comm_create_from_group(all, "", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &(MPI_Comm){0}); // here
}

// -n 2
// > comm has ended with the MPI_Session_finalize at
void communicator_of_an_ended_session(void) {
    MPI_Comm comm = of_all("");
    MPI_Session other;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &other);
    MPI_Session_finalize(&session); // here
    MPI_Barrier(comm);              // here
}

// -n 2
// > deadlock
// > Communicator A is from MPI_Comm_create_from_group
void sender_has_exited(void) {
    MPI_Comm comm = of_all("");
    if (rank == 0) MPI_Recv(NULL, 0, MPI_INT, 1, 0, comm, MPI_STATUS_IGNORE); // here
}

// -n 2
// > each MPI_Session_init with MPI_Session_finalize
void never_ended(void) {
    MPI_Barrier(of_all(""));
    exit(0);
}

// -n 1
// > MPI_Finalize has been called while no session was open
void session_after_the_job(void) {
    MPI_Session_finalize(&session);
    MPI_Init(NULL, NULL), MPI_Finalize();
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session); // here
}

// -n 1
// > group is of a session that has ended
void group_of_an_ended_session(void) {
    MPI_Session_finalize(&session);
    MPI_Comm_create_from_group(all, "", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &(MPI_Comm){0}); // here
}

// -n 1
// > A program that has only sessions ends each with MPI_Session_finalize.
void finalize_without_init(void) {
    MPI_Finalize(); // here
}

// -n 1
// > its mpi_hw_resource_type, "hwloc://Socket", is not one of the keys from MPI_Get_hw_resource_info
void unknown_resource(void) {
    MPI_Info info;
    MPI_Comm socket;
    MPI_Info_create(&info), MPI_Info_set(info, "mpi_hw_resource_type", "hwloc://Socket");
    MPI_Comm_split_type(of_all(""), MPI_COMM_TYPE_HW_GUIDED, 0, info, &socket); // here
    MPI_Barrier(socket);                                                        // here
}

// -n 2
// > deadlock
// > Flush or detach the buffer after the receives.
void flush_before_the_receives(void) {
    MPI_Session_attach_buffer(session, MPI_BUFFER_AUTOMATIC, 0);
    MPI_Bsend(NEW(int, 1 << 20), 1 << 20, MPI_INT, 1 - rank, 0, of_all("")); // here
    MPI_Session_flush_buffer(session);                                       // here
}

// -n 1
// > Give MPI_Session_attach_buffer room for all messages
void small_buffer_before_a_large_one(void) {
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    MPI_Session_attach_buffer(session, malloc(1000), 1000);
    MPI_Bsend(NEW(int, 1000), 1000, MPI_INT, 0, 0, of_all("")); // here
}

int main(int argc, char **argv) {
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &all);
    MPI_Group_rank(all, &rank);
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return MPI_Session_finalize(&session);
}
