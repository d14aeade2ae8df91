// intercomms NAME makes one mistake between two groups. The comments are as in mistakes.c.

#include <dlfcn.h>

#include "check.h"

static int ints[100], more[100], is_first, me;
static MPI_Comm half;

// joined has the first two ranks in one group, and the rest in the other.
static MPI_Comm joined(void) {
    MPI_Comm inter;
    MPI_Intercomm_create(half, 0, WORLD, is_first ? 2 : 0, 0, &inter);
    return inter;
}

static int first_is_root(void) { return !is_first ? 0 : me == 0 ? MPI_ROOT : MPI_PROC_NULL; }

// -n 5
// > ranks make different calls, at collective 1 on the intercommunicator from MPI_Intercomm_create
// > the root gives MPI_ROOT, and the other ranks of its group give MPI_PROC_NULL
void root_as_within_a_group(void) {
    MPI_Bcast(ints, 1, MPI_INT, 0, joined()); // here
}

// -n 5
// > ranks 0-1  MPI_Reduce of 1 MPI_INT with MPI_SUM, root MPI_ROOT
void whole_group_as_root(void) {
    MPI_Reduce(ints, more, 1, MPI_INT, MPI_SUM, is_first ? MPI_ROOT : 0, joined()); // here
}

// -n 5
// > rank 1     MPI_Bcast, root MPI_PROC_NULL
// > ranks 2-4  MPI_Bcast of 1 MPI_INT, root 1
void other_root_named(void) {
    MPI_Bcast(ints, 1, MPI_INT, is_first ? first_is_root() : 1, joined()); // here
}

// -n 5
// > lengths do not agree
// > ranks 2-4  MPI_Allreduce of 3 MPI_INT
// > must give the same count, in both groups
void counts_differ(void) {
    MPI_Allreduce(ints, more, is_first ? 2 : 3, MPI_INT, MPI_SUM, joined()); // here
}

// -n 5
// > ranks 2-4  MPI_Allreduce of 1 MPI_INT with MPI_MAX
void ops_differ(void) {
    MPI_Allreduce(ints, more, 1, MPI_INT, is_first ? MPI_SUM : MPI_MAX, joined()); // here
}

// -n 5
// > rank 0  MPI_Gather expects 2 MPI_INT from rank
// > Each count is for one rank of the remote group.
void block_too_long(void) {
    MPI_Gather(ints, 4, MPI_INT, more, 2, MPI_INT, first_is_root(), joined()); // here
}

// -n 5
// > 8 bytes, where 3 MPI_INT take 12, as recvcount is 1 for each of 3 ranks
void room_for_the_local_group(void) {
    MPI_Allgather(&rank, 1, MPI_INT, malloc((is_first ? 2 : 3) * sizeof(int)), 1, MPI_INT, joined()); // here
}

// -n 5
// > ranks 2-4  MPI_Ialltoall
void collectives_differ(void) {
    MPI_Comm inter = joined();
    MPI_Request request;
    if (is_first) MPI_Iallreduce(ints, more, 1, MPI_INT, MPI_SUM, inter, &request); // here
    else MPI_Ialltoall(ints, 1, MPI_INT, more, 1, MPI_INT, inter, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 5
// > dest is 4, but the remote group's ranks are 0 to 2
void rank_in_the_world(void) {
    MPI_Comm inter = joined();
    if (rank == 0) MPI_Send(ints, 1, MPI_INT, 4, 0, inter); // here
}

// -n 4
// > deadlock
// > ranks 1, 3  MPI_Recv of 1 MPI_INT from rank 1, tag 0, on intercommunicator A
void both_groups_receive(void) {
    MPI_Recv(ints, 1, MPI_INT, me, 0, joined(), MPI_STATUS_IGNORE); // here
}

// -n 4
// > rank 0      MPI_Intercomm_create from rank 2, tag 1
// > both give the same tag
void leaders_differ_in_tag(void) {
    MPI_Intercomm_create(half, 0, WORLD, is_first ? 2 : 0, is_first, &(MPI_Comm){0}); // here
}

// -n 4
// > remote_leader is rank 0 of this rank's own group
void remote_leader_in_its_own_group(void) {
    MPI_Intercomm_create(half, 0, WORLD, 0, 0, &(MPI_Comm){0}); // here
}

// -n 4
// > Every rank of a group must name the same local_leader.
void each_rank_leads(void) {
    MPI_Intercomm_create(half, me, WORLD, rank ^ 2, 0, &(MPI_Comm){0}); // here
}

// -n 4
// > the ranks of one group differ in high
void high_differs_in_a_group(void) {
    MPI_Intercomm_merge(joined(), rank == 0, &(MPI_Comm){0}); // here
}

// -n 4
// > gave this rank that, as no rank of the other group is in the same part
void color_of_one_group(void) {
    MPI_Comm part;
    MPI_Comm_split(joined(), is_first, 0, &part); // here
    MPI_Barrier(part);                            // here
}

int main(int argc, char **argv) {
    start();
    is_first = rank < 2, me = is_first ? rank : rank - 2;
    MPI_Comm_split(WORLD, is_first, 0, &half);
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
