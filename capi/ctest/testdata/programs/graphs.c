// Ranks: 4 5
//
// The queries of graph topologies, and the errors that a program may go on after.

#include "../check.h"

static int topology_of(MPI_Comm comm) {
    int kind;
    MPI_Topo_test(comm, &kind);
    return kind;
}

// twin_of frees comm.
static MPI_Comm twin_of(MPI_Comm comm) {
    MPI_Comm twin;
    MPI_Comm_dup(comm, &twin), MPI_Comm_free(&comm);
    return twin;
}

static void whole_graph(void) {
    const int index[] = {2, 3, 4, 6}, edges[] = {1, 3, 0, 3, 0, 2};
    int place, n, m, got_index[4], got[6] = {0};
    MPI_Comm graph, plain;
    MPI_Graph_create(WORLD, 0, NULL, NULL, 0, &graph);
    CHECK(graph == MPI_COMM_NULL);
    MPI_Graph_map(WORLD, 4, index, edges, &place), MPI_Graph_create(WORLD, 4, index, edges, 1, &graph);
    CHECK(place == (rank < 4 ? rank : MPI_UNDEFINED) && (graph == MPI_COMM_NULL) == (rank >= 4));
    if (rank >= 4) return;

    graph = twin_of(graph);
    MPI_Graphdims_get(graph, &n, &m);
    CHECK(topology_of(graph) == MPI_GRAPH && n == 4 && m == 6);
    MPI_Graph_neighbors_count(graph, 0, &n), MPI_Graph_neighbors(graph, 0, 1, got), MPI_Graph_neighbors(graph, 3, 4, got + 2);
    CHECK(n == 2);
    HOLDS(got, 1, 0, 0, 2, 0);
    MPI_Graph_get(graph, 4, 6, got_index, got);
    CHECK(!memcmp(got_index, index, sizeof index) && !memcmp(got, edges, sizeof edges));
    MPI_Comm_split(graph, 0, 0, &plain);
    CHECK(topology_of(plain) == MPI_UNDEFINED);
    MPI_Comm_free(&plain), MPI_Comm_free(&graph);
}

// Each rank gives two edges of a ring, between two other ranks.
static void edges_of_others(void) {
    int from = (rank + 1) % size, to = (rank + 2) % size, in, out, weighted, ranks[4], weights[4];
    MPI_Comm graph;
    MPI_Dist_graph_create(WORLD, 1, &from, (int[]){2}, (int[]){to, to}, (int[]){from, 50 + from}, MPI_INFO_NULL, 1, &graph);
    graph = twin_of(graph);
    MPI_Dist_graph_neighbors_count(graph, &in, &out, &weighted);
    CHECK(topology_of(graph) == MPI_DIST_GRAPH && in == 2 && out == 2 && weighted);
    MPI_Dist_graph_neighbors(graph, 2, ranks, weights, 2, ranks + 2, weights + 2);
    int last = (rank + size - 1) % size;
    HOLDS(ranks, last, last, from, from);
    HOLDS(weights, last, 50 + last, rank, 50 + rank);
    MPI_Dist_graph_neighbors(graph, 1, &in, MPI_UNWEIGHTED, 0, NULL, NULL);
    CHECK(in == last);
    MPI_Comm_free(&graph);
}

// Rank 0 gets an edge from each of the others, and keeps the order in which it lists them.
static void own_edges(int *weights) {
    int sources[] = {3, MPI_PROC_NULL, 1, 2}, in = rank ? 0 : 4, out = 0 < rank && rank < 4, weighted, got[5] = {0}, got_weights[4] = {0};
    MPI_Comm graph;
    MPI_Dist_graph_create_adjacent(WORLD, in, sources, in || weights == MPI_UNWEIGHTED ? weights : MPI_WEIGHTS_EMPTY, out, (int[]){0}, weights,
                                   MPI_INFO_NULL, 0, &graph);
    MPI_Dist_graph_neighbors_count(graph, &got[0], &got[1], &weighted);
    CHECK(got[0] == in && got[1] == out && weighted == (weights != MPI_UNWEIGHTED));
    MPI_Dist_graph_neighbors(graph, 4, got, got_weights, 1, got + 4, &(int){0});
    if (rank == 0) CHECK(!memcmp(got, sources, sizeof sources) && got_weights[3] == 6 * weighted);
    MPI_Comm_free(&graph);
}

static void expect(int code, int class, const char *part) {
    char text[MPI_MAX_ERROR_STRING];
    MPI_Error_string(code, text, &(int){0});
    CHECK(code == class && strstr(text, part));
}

static void errors(void) {
    int out[2] = {0}, in[4];
    MPI_Comm graph, ring;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    expect(MPI_Neighbor_allgather(out, 1, MPI_INT, in, 1, MPI_INT, WORLD), MPI_ERR_TOPOLOGY, "comm has no topology");

    // All ranks hear of an edge that only one of them knows.
    expect(MPI_Dist_graph_create_adjacent(WORLD, 0, NULL, MPI_UNWEIGHTED, rank == 3, (int[]){2}, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &graph),
           MPI_ERR_TOPOLOGY, "rank 3 sends to rank 2, which does not list it");
    CHECK(graph == MPI_COMM_NULL);

    CHECK(MPI_Graph_create(WORLD, 3, (int[]){1, 1, 1}, (int[]){1}, 0, &graph) == MPI_SUCCESS);
    if (rank < 3) expect(MPI_Neighbor_alltoall(out, 1, MPI_INT, in, 1, MPI_INT, graph), MPI_ERR_TOPOLOGY, "not symmetric");
    if (rank < 3) CHECK(MPI_Barrier(graph) == MPI_SUCCESS && MPI_Comm_free(&graph) == MPI_SUCCESS);

    MPI_Cart_create(WORLD, 1, &size, (int[]){1}, 0, &ring);
    expect(MPI_Neighbor_alltoall(MPI_IN_PLACE, 1, MPI_INT, in, 1, MPI_INT, ring), MPI_ERR_BUFFER, "MPI_IN_PLACE");
    expect(MPI_Neighbor_alltoall(out, 1, MPI_INT, in, 2, MPI_INT, ring), MPI_ERR_TRUNCATE, "");
    CHECK(MPI_Barrier(WORLD) == MPI_SUCCESS && MPI_Comm_free(&ring) == MPI_SUCCESS);
}

int main(void) {
    start();
    whole_graph(), edges_of_others(), own_edges(MPI_UNWEIGHTED), own_edges((int[]){6, 6, 6, 6}), errors();
    return finish();
}
