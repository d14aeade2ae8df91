// topologies NAME makes one mistake with a graph or among neighbors. Its comments are like those of mistakes.c.

#include <dlfcn.h>

#include "check.h"

static int ints[100], more[100], ones[] = {1, 1}, apart[] = {0, 1};
static MPI_Comm made;
static MPI_Request request;

static MPI_Comm ring(void) {
    MPI_Cart_create(WORLD, 1, &size, (int[]){1}, 0, &made);
    return made;
}

#define ADJACENT(in, sources, out, destinations) \
    MPI_Dist_graph_create_adjacent(WORLD, in, sources, MPI_UNWEIGHTED, out, destinations, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &made)

// -n 2
// > rank 0 sends to rank 1, which does not list it in sources
// > Both ends of an edge list it
void own_rank_as_source(void) {
    ADJACENT(1, &rank, 1, &(int){1 - rank}); // here
}

// -n 5
// > rank 4 receives from rank 2, which does not list it in destinations
void source_that_does_not_send(void) {
    ADJACENT(rank == 4, &(int){2}, 0, NULL); // here
}

// -n 2
// > rank 0 lists 2 edges to rank 1 in destinations, but that rank lists 1 from it in sources
void edge_twice_at_one_end(void) {
    ADJACENT(rank, ints, rank ? 0 : 2, ones); // here
}

// -n 3
// > destinations[0] is 3, but the communicator's ranks are 0 to 2
void neighbor_beyond_the_last(void) {
    ADJACENT(0, NULL, 1, &(int){rank + 1}); // here
}

// -n 1
// > sources is two, an int[2]: it has room for 2, and needs 3
void degree_beyond_its_array(void) {
    int two[2] = {0};
    ADJACENT(3, two, 3, ints); // here
}

// -n 1
// > only one of sourceweights and destweights is MPI_UNWEIGHTED
void weights_on_one_side(void) {
    MPI_Dist_graph_create_adjacent(WORLD, 1, ints, ones, 1, ints, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &made); // here
}

// -n 1
// > weights is NULL or MPI_WEIGHTS_EMPTY, but destinations has 1 rank
// > or MPI_UNWEIGHTED
void null_weights(void) {
    MPI_Dist_graph_create(WORLD, 1, ints, ones, ints, NULL, MPI_INFO_NULL, 0, &made); // here
}

// -n 1
// > degrees[0] is -1
void negative_degree(void) {
    MPI_Dist_graph_create(WORLD, 1, ints, (int[]){-1}, ints, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &made); // here
}

// -n 2
// > ranks make different calls
// > Every rank must call MPI_Dist_graph_create, or every rank its _adjacent form.
void two_ways_to_distribute(void) {
    if (rank == 0) ADJACENT(0, NULL, 0, NULL);                                                    // here
    else MPI_Dist_graph_create(WORLD, 0, NULL, NULL, NULL, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &made); // here
}

// -n 3
// > ranks make different calls
// > indx {1, 2}, edges {1, 0}
// > indx {1, 2, 2}, edges {1, 0}
// > Every rank must give the whole graph
void graphs_differ(void) {
    MPI_Graph_create(WORLD, rank ? 2 : 3, (int[]){1, 2, 2}, (int[]){1, 0}, 0, &made); // here
}

// -n 3
// > indx is {2, 1, 1}, which falls to 1 at indx[1]
// > not of node i alone
void degrees_for_index(void) {
    MPI_Graph_create(WORLD, 3, (int[]){2, 1, 1}, (int[]){1, 2, 0, 0}, 0, &made); // here
}

// -n 2
// > edges[0] is 2, but the graph has 2 nodes
void nodes_from_one(void) {
    MPI_Graph_create(WORLD, 2, (int[]){1, 2}, (int[]){2, 1}, 0, &made); // here
}

// -n 1
// > nnodes is 2, but the communicator has 1 rank
void more_nodes_than_ranks(void) {
    MPI_Graph_create(WORLD, 2, ints, ints, 0, &made); // here
}

// -n 2
// > as the graph has fewer nodes than there are ranks
void left_out_of_the_graph(void) {
    MPI_Graph_create(WORLD, 1, ints, ints, 0, &made); // here
    MPI_Comm_rank(made, ints);                        // here
}

// -n 2
// > the graph of comm is not symmetric: node 0 lists node 1, which does not list it
void graph_with_one_direction(void) {
    MPI_Graph_create(WORLD, 2, ones, ones, 0, &made);
    MPI_Neighbor_allgather(ints, 1, MPI_INT, more, 1, MPI_INT, made); // here
}

// -n 2
// > node 1 has 2 edges to node 0, which has 1 back
void graph_with_an_edge_more_one_way(void) {
    MPI_Graph_create(WORLD, 2, (int[]){1, 3}, (int[]){1, 0, 0}, 0, &made);
    MPI_Neighbor_allgather(ints, 1, MPI_INT, more, 1, MPI_INT, made); // here
}

// -n 1
// > comm is not a graph
// > It is Cartesian, whose calls begin with MPI_Cart_.
void query_of_another_topology(void) {
    MPI_Graph_neighbors_count(ring(), 0, ints); // here
}

// -n 2
// > comm has no topology
void neighbors_in_the_world(void) {
    MPI_Neighbor_alltoall(ints, 1, MPI_INT, more, 1, MPI_INT, WORLD); // here
}

// -n 2
// > a neighborhood collective cannot take MPI_IN_PLACE
void in_place(void) {
    MPI_Neighbor_allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, more, 1, MPI_INT, ring()); // here
}

// -n 3
// > recvbuf is ghosts, an int[3]: 12 bytes, where 6 MPI_INT take 24, as recvcount is 3 for each of 2 neighbors
// > Make it hold 6 elements
void room_for_one_neighbor(void) {
    int ghosts[3];
    MPI_Neighbor_allgather(ints, 3, MPI_INT, ghosts, 3, MPI_INT, ring()); // here
}

// -n 3
// > the block of neighbor 1 ends at element 5 of 4: sdispls[1] is 4, and sendcounts[1] is 1
void block_beyond_the_heap(void) {
    int *faces = calloc(4, sizeof *faces);
    MPI_Neighbor_alltoallv(faces, ones, (int[]){0, 4}, MPI_INT, more, ones, apart, MPI_INT, ring()); // here
}

// -n 1
// > recvcounts is one, an int[1]: it has room for 1, and needs 2
// > an entry for each neighbor
void counts_for_each_rank(void) {
    int one[1] = {1};
    MPI_Neighbor_allgatherv(ints, 1, MPI_INT, more, one, apart, MPI_INT, ring()); // here
}

// -n 3
// > For a float, give MPI_FLOAT.
// > --lenient
void floats_as_ints(void) {
    float face = 0;
    MPI_Neighbor_allgather(&face, 1, MPI_INT, more, 1, MPI_INT, ring()); // here
}

// -n 3
// > the blocks of neighbors 0 and 1 overlap in recvbuf
void ghosts_overlap(void) {
    MPI_Neighbor_alltoallv(ints, ones, apart, MPI_INT, more, ones, ones, MPI_INT, ring()); // here
}

// -n 3
// > the block of recvbuf for neighbor 0 overlaps the block of sendbuf for neighbor 1
void ghost_on_a_face(void) {
    MPI_Neighbor_alltoall(ints, 2, MPI_INT, ints + 3, 2, MPI_INT, ring()); // here
}

// -n 3 --strict
// > the block of recvbuf for neighbor 0 overlaps the block of sendbuf for neighbor 0
void ghost_column_on_a_face(void) {
    MPI_Datatype column;
    MPI_Type_vector(3, 1, 10, MPI_INT, &column);
    MPI_Neighbor_alltoall(ints, 1, committed(column), ints + 10, 1, column, ring()); // here
}

// -n 3 --strict
// > the blocks of neighbors 0 and 1 overlap in recvbuf
// > A corner of a halo
void ghosts_share_a_corner(void) {
    MPI_Datatype column;
    MPI_Type_vector(3, 1, 10, MPI_INT, &column);
    MPI_Datatype types[] = {MPI_INT, committed(column)};
    MPI_Neighbor_alltoallw(ints, (int[]){3, 1}, (MPI_Aint[]){0, 0}, types, more, (int[]){3, 1}, (MPI_Aint[]){0, 0}, types, ring()); // here
}

// -n 3
// > the blocks of neighbors 0 and 2 overlap in recvbuf
void ghosts_overlap_around_a_column(void) {
    MPI_Comm loops;
    MPI_Datatype column;
    MPI_Dist_graph_create_adjacent(WORLD, 3, (int[]){rank, rank, rank}, MPI_UNWEIGHTED, 3, (int[]){rank, rank, rank}, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &loops);
    MPI_Type_vector(2, 1, 10, MPI_INT, &column);
    MPI_Datatype plain[] = {MPI_INT, MPI_INT, MPI_INT}, types[] = {MPI_INT, committed(column), MPI_INT};
    MPI_Neighbor_alltoallw(ints, (int[]){4, 2, 2}, (MPI_Aint[3]){0}, plain, more, (int[]){4, 1, 2}, (MPI_Aint[]){0, 4, 8}, types, loops); // here
}

// -n 3
// > recvtypes[1] has not been committed
void ghost_type_is_not_committed(void) {
    MPI_Datatype plain[] = {MPI_INT, MPI_INT}, types[] = {MPI_INT, MPI_INT};
    MPI_Type_contiguous(1, MPI_INT, &types[1]);
    MPI_Neighbor_alltoallw(ints, ones, (MPI_Aint[]){0, 4}, plain, more, ones, (MPI_Aint[]){0, 4}, types, ring()); // here
}

// -n 3
// > its buffer is a variable of a function that has returned
void ghosts_go_out_of_scope(void) {
    int ghosts[2];
    MPI_Request forgotten;
    if (rank == 0) MPI_Ineighbor_allgather(ints, 1, MPI_INT, ghosts, 1, MPI_INT, ring(), &forgotten); // here
    else ring();
}

// -n 3
// > recvtype overlaps itself
void ghost_type_overlaps_itself(void) {
    MPI_Datatype stutter;
    MPI_Type_vector(2, 2, 1, MPI_INT, &stutter);
    MPI_Neighbor_allgather(ints, 4, MPI_INT, more, 1, committed(stutter), ring()); // here
}

// -n 2
// > lengths do not agree
// > MPI_Neighbor_allgather sends 3 MPI_INT to rank 1
// > MPI_Neighbor_allgather expects 2 MPI_INT from rank 0
// > Each count is for one neighbor
void block_too_long(void) {
    if (rank == 0) MPI_Neighbor_allgather(ints, 3, MPI_INT, more, 2, MPI_INT, ring()); // here
    else MPI_Neighbor_allgather(ints, 2, MPI_INT, more, 2, MPI_INT, ring());           // here
}

// -n 3
// > MPI_Ineighbor_alltoallv sends 1 MPI_INT
// > MPI_Ineighbor_alltoallv expects 2 MPI_INT
// > --lenient
void block_too_short(void) {
    MPI_Ineighbor_alltoallv(ints, ones, apart, MPI_INT, more, (int[]){1, 1 + !rank}, apart, MPI_INT, ring(), &request); // here
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 1
// > this rank sends itself 2 MPI_INT, but receives 1 MPI_INT
void own_block_too_long(void) {
    MPI_Neighbor_alltoallv(ints, (int[]){2, 1}, apart, MPI_INT, more, (int[]){2, 1}, (int[]){0, 2}, MPI_INT, ring()); // here
}

// -n 3
// > wrong datatype
// > 1 MPI_FLOAT
// > 1 MPI_INT
// > --lenient
void types_differ_between_ranks(void) {
    MPI_Datatype type = rank ? MPI_INT : MPI_FLOAT;
    MPI_Neighbor_alltoall(NEW(int, 2), 1, type, NEW(int, 2), 1, type, ring()); // here
}

// -n 3
// > wrong datatype
// > MPI_Neighbor_alltoall sends 1 MPI_INT to rank
// > MPI_Neighbor_alltoall expects 1 MPI_FLOAT from rank
// > --lenient
void ints_received_as_floats(void) {
    MPI_Neighbor_alltoall(ints, 1, MPI_INT, NEW(float, 2), 1, MPI_FLOAT, ring()); // here
}

// -n 4
// > wrong datatype
// > MPI_Neighbor_alltoallv sends 1 MPI_INT to rank
// > MPI_Neighbor_alltoallv expects 1 MPI_FLOAT from rank
// > --lenient
void varied_ints_received_as_floats(void) {
    MPI_Neighbor_alltoallv(ints, ones, apart, MPI_INT, NEW(float, 2), ones, apart, MPI_FLOAT, ring()); // here
}

// -n 1
// > this rank sends itself 1 MPI_INT, but receives 1 MPI_FLOAT
// > --lenient
void ints_received_as_floats_by_one(void) { ints_received_as_floats(); }

// -n 2
// > ranks make different calls
void two_collectives(void) {
    if (rank == 0) MPI_Neighbor_allgather(ints, 1, MPI_INT, more, 1, MPI_INT, ring()); // here
    else MPI_Neighbor_alltoall(ints, 1, MPI_INT, more, 1, MPI_INT, ring());            // here
}

// -n 3
// > deadlock
void neighbor_stays_away(void) {
    ring();
    if (rank < 2) MPI_Neighbor_allgather(ints, 1, MPI_INT, more, 1, MPI_INT, made); // here
    else MPI_Recv(ints, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);                // here
}

// -n 3 --strict
// > this rank's input changed while the collective was pending
void face_changed_while_pending(void) {
    MPI_Ineighbor_alltoall(ints, 1, MPI_INT, more, 1, MPI_INT, ring(), &request); // here
    ints[1]++;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 2
// > MPI_Neighbor_alltoallv sends 1 MPI_INT to rank 1
// > MPI_Neighbor_alltoallv expects 0 MPI_INT from rank 0
void count_changes_after_repeats(void) {
    int counts[] = {1, 1};
    ring();
    for (int i = 0; i <= 200; i++) {
        counts[0] = i < 200 || rank == 0;
        MPI_Neighbor_alltoallv(ints, ones, apart, MPI_INT, more, counts, apart, MPI_INT, made); // here
    }
}

int main(int argc, char **argv) {
    start();
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
