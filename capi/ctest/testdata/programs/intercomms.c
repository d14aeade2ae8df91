// Ranks: 2 5
// Intercommunicators: how they are made, and what their messages and collectives give.

#include "../codes.h"

// Of five ranks, the first group has two and the second three.
static int border, is_first, me, locals, remotes;
static MPI_Comm half, inter;

static int world_rank_of(int remote) { return is_first ? border + remote : remote; }

static int sum_of_remotes(void) { return remotes * (2 * world_rank_of(0) + remotes + 1) / 2; } // of 1 + each world rank

// root_for is what each rank gives for a root in one of the groups.
static int root_for(int in_first, int root) { return is_first != in_first ? root : me == root ? MPI_ROOT : MPI_PROC_NULL; }

static void has_shape(MPI_Comm comm, int own_rank, int own, int others) {
    int got[4];
    MPI_Comm_test_inter(comm, got), MPI_Comm_rank(comm, got + 1), MPI_Comm_size(comm, got + 2), MPI_Comm_remote_size(comm, got + 3);
    HOLDS(got, 1, own_rank, own, others);
}

static void groups(void) {
    MPI_Group remote, all;
    int last = remotes - 1, in_world;
    has_shape(inter, me, locals, remotes);
    MPI_Comm_remote_group(inter, &remote), MPI_Comm_group(WORLD, &all);
    MPI_Group_translate_ranks(remote, 1, &last, all, &in_world);
    CHECK(in_world == world_rank_of(last));
    MPI_Group_free(&remote), MPI_Group_free(&all);
}

static void messages(void) {
    MPI_Request sends[3];
    MPI_Status status;
    for (int r = 0; r < remotes; r++) MPI_Isend(&rank, 1, MPI_INT, r, me, inter, &sends[r]);
    for (int r = 0, got; r < remotes; r++) {
        MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, inter, &status);
        MPI_Recv(&got, 1, MPI_INT, status.MPI_SOURCE, MPI_ANY_TAG, inter, &status);
        CHECK(status.MPI_SOURCE == status.MPI_TAG && got == world_rank_of(status.MPI_SOURCE));
    }
    for (int r = 0; r < remotes; r++) MPI_Wait(&sends[r], MPI_STATUS_IGNORE);
    MPI_Barrier(inter);
    // A message that comes again is replayed in C, which must number the ranks alike.
    for (int i = 0, got; i < 50 && me == locals - 1; i++) {
        MPI_Sendrecv(&rank, 1, MPI_INT, remotes - 1, 9, &got, 1, MPI_INT, remotes - 1, 9, inter, &status);
        CHECK(status.MPI_SOURCE == remotes - 1 && got == world_rank_of(remotes - 1));
    }
}

// Every argument that means nothing to a rank is null.
static void rooted(int in_first) {
    int root = root_for(in_first, in_first ? border - 1 : 0), is_root = root == MPI_ROOT, takes_part = is_first != in_first;
    int value = 1 + rank, got = 0, all[3] = {0};
    MPI_Datatype type = root == MPI_PROC_NULL ? MPI_DATATYPE_NULL : MPI_INT;
    MPI_Reduce(takes_part ? &value : NULL, is_root ? &got : NULL, 1, type, MPI_SUM, root, inter);
    CHECK(got == is_root * sum_of_remotes());
    MPI_Gather(takes_part ? &rank : NULL, 1, takes_part ? MPI_INT : MPI_DATATYPE_NULL, is_root ? all : NULL, 1, is_root ? MPI_INT : MPI_DATATYPE_NULL, root, inter);
    for (int r = 0; r < remotes; r++) CHECK(all[r] == is_root * world_rank_of(r));
    MPI_Scatterv(is_root ? all : NULL, is_root ? (int[]){1, 1, 1} : NULL, is_root ? (int[]){0, 1, 2} : NULL, MPI_INT, takes_part ? &got : NULL, 1, MPI_INT, root, inter);
    CHECK(!takes_part || got == rank);
    got = rank;
    MPI_Bcast(root == MPI_PROC_NULL ? NULL : &got, 1, type, root, inter);
    CHECK(got == (takes_part ? world_rank_of(root) : rank));
}

// append does not commute: it joins decimal digits.
static void append(void *in, void *inout, int *n, MPI_Datatype *type) {
    int *left = in, *right = inout;
    for (int i = 0; i < *n; i++) {
        int shift = 1;
        while (shift <= right[i]) shift *= 10;
        right[i] += left[i] * shift;
    }
}

static void between_all(void) {
    int value = 1 + rank, got, all[3], out[6], in[6], joined = 0;
    MPI_Op op;
    MPI_Op_create(append, 0, &op);
    MPI_Allreduce(&value, &got, 1, MPI_INT, op, inter);
    for (int r = 0; r < remotes; r++) joined = 10 * joined + 1 + world_rank_of(r);
    CHECK(got == joined);
    MPI_Op_free(&op);

    MPI_Allgather(&rank, 1, MPI_INT, all, 1, MPI_INT, inter);
    for (int r = 0; r < remotes; r++) CHECK(all[r] == world_rank_of(r));
    for (int r = 0; r < remotes; r++) out[r] = 10 * rank + r;
    MPI_Alltoall(out, 1, MPI_INT, in, 1, MPI_INT, inter);
    for (int r = 0; r < remotes; r++) CHECK(in[r] == 10 * world_rank_of(r) + me);
    // Both groups reduce as many elements, so each rank gets as many as the other group has ranks.
    for (int i = 0; i < locals * remotes; i++) out[i] = (1 + i) * value;
    MPI_Reduce_scatter_block(out, in, remotes, MPI_INT, MPI_SUM, inter);
    for (int i = 0; i < remotes; i++) CHECK(in[i] == (1 + me * remotes + i) * sum_of_remotes());
    MPI_Barrier(inter);
}

static void derived(void) {
    MPI_Comm made;
    MPI_Group own, last;
    MPI_Request request;
    int result, got;

    MPI_Comm_idup(inter, &made, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);
    has_shape(made, me, locals, remotes);
    MPI_Comm_compare(inter, made, &result);
    CHECK(result == MPI_CONGRUENT);
    MPI_Comm_disconnect(&made);
    CHECK(made == MPI_COMM_NULL);

    // A color that only one group gives has no communicator.
    MPI_Comm_split(inter, me, 0, &made);
    CHECK((made == MPI_COMM_NULL) == (me >= border));
    if (me < border) has_shape(made, 0, 1, 1), MPI_Comm_free(&made);
    MPI_Comm_split(inter, 0, -me, &made);
    has_shape(made, locals - 1 - me, locals, remotes), MPI_Comm_free(&made);

    MPI_Comm_group(inter, &own), MPI_Group_incl(own, 1, (int[]){locals - 1}, &last);
    MPI_Comm_create(inter, last, &made);
    CHECK((made != MPI_COMM_NULL) == (me == locals - 1));
    if (me == locals - 1) has_shape(made, 0, 1, 1), MPI_Comm_free(&made);
    MPI_Group_free(&own), MPI_Group_free(&last);

    MPI_Intercomm_merge(inter, is_first, &made);
    MPI_Comm_rank(made, &got), MPI_Comm_test_inter(made, &result);
    CHECK(got == (is_first ? remotes + me : me) && !result);
    MPI_Allreduce(&(int){1}, &got, 1, MPI_INT, MPI_SUM, made);
    CHECK(got == size);
    MPI_Comm_free(&made);
}

static void refused(void) {
    MPI_Comm made;
    int x[3] = {0};
    MPI_Comm_set_errhandler(inter, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(half, MPI_ERRORS_RETURN);
    FAILS(MPI_Scan(x, x + 1, 1, MPI_INT, MPI_SUM, inter), MPI_ERR_COMM, "is an intercommunicator");
    FAILS(MPI_Cart_create(inter, 1, &locals, x, 0, &made), MPI_ERR_COMM, "is an intercommunicator");
    FAILS(MPI_Allreduce(MPI_IN_PLACE, x, 1, MPI_INT, MPI_SUM, inter), MPI_ERR_BUFFER, "cannot take MPI_IN_PLACE");
    FAILS(MPI_Send(x, 1, MPI_INT, remotes, 0, inter), MPI_ERR_RANK, "dest is");
    FAILS(MPI_Bcast(x, 1, MPI_INT, remotes, inter), MPI_ERR_ROOT, "MPI_ROOT");
    FAILS(MPI_Bcast(x, 1, MPI_INT, MPI_ROOT, half), MPI_ERR_ROOT, "root is");
    FAILS(MPI_Comm_remote_size(half, x), MPI_ERR_COMM, "is not an intercommunicator");
    FAILS(MPI_Intercomm_merge(half, 0, &made), MPI_ERR_COMM, "is not an intercommunicator");
}

int main(void) {
    start();
    border = size / 2, is_first = rank < border;
    me = is_first ? rank : rank - border, locals = is_first ? border : size - border, remotes = size - locals;
    MPI_Comm_split(WORLD, is_first, 0, &half);
    // The leaders' messages are apart from the program's, even with the same tag.
    MPI_Request pending;
    MPI_Irecv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, 7, WORLD, &pending);
    MPI_Intercomm_create(half, locals - 1, me == locals - 1 ? WORLD : MPI_COMM_NULL, world_rank_of(remotes - 1), 7, &inter);
    MPI_Send(NULL, 0, MPI_INT, rank, 7, WORLD), MPI_Wait(&pending, MPI_STATUS_IGNORE);

    groups();
    messages();
    for (int round = 0; round < 20; round++) rooted(0), rooted(1), between_all(); // often enough to be recorded
    derived();
    refused();
    MPI_Comm_free(&inter), MPI_Comm_free(&half);
    return finish();
}
