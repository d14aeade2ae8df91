// Ranks: 2 5
// One field of an array of structs, summed where it lies.

#include <stddef.h>

#include "../check.h"

struct particle {
    double position[3], force[3], mass;
    int kind;
};

static MPI_Datatype force_type;

static void add_forces(void *in, void *inout, int *n, MPI_Datatype *type) {
    CHECK(*type == force_type);
    struct particle *a = in, *b = inout;
    for (int p = 0; p < *n; p++)
        for (int k = 0; k < 3; k++) b[p].force[k] += a[p].force[k];
}

static struct particle *particles(int n, int mark) {
    struct particle *all = NEW(struct particle, n);
    for (int p = 0; p <= n; p++) all[p] = (struct particle){{mark, p, 1}, {rank, p, -1}, mark + 0.5, mark};
    return all;
}

static void check_summed(struct particle *all, int n, int mark) {
    for (int p = 0; p <= n; p++) {
        if (p < n) HOLDS(all[p].force, size * (size - 1) / 2, size * p, -size);
        else HOLDS(all[p].force, rank, p, -1);
        HOLDS(all[p].position, mark, p, 1);
        CHECK(all[p].mass == mark + 0.5 && all[p].kind == mark);
    }
    free(all);
}

static void sum(int n, MPI_Op op) {
    struct particle *mine = particles(n, rank), *total = particles(n, 100), *on_root = particles(n, 200);
    MPI_Allreduce(mine, total, n, force_type, op, WORLD);
    check_summed(total, n, 100);
    MPI_Reduce(mine, on_root, n, force_type, op, size - 1, WORLD);
    if (rank == size - 1) check_summed(on_root, n, 200);
    MPI_Allreduce(MPI_IN_PLACE, mine, n, force_type, op, WORLD);
    check_summed(mine, n, rank);
}

int main(void) {
    start();
    MPI_Datatype field;
    MPI_Aint lb, extent;
    MPI_Type_create_struct(1, (int[]){3}, (MPI_Aint[]){offsetof(struct particle, force)}, (MPI_Datatype[]){MPI_DOUBLE}, &field);
    MPI_Type_get_extent(field, &lb, &extent);
    CHECK(lb == offsetof(struct particle, force) && extent == 3 * sizeof(double));

    MPI_Op add;
    MPI_Op_create(add_forces, 1, &add);
    for (MPI_Aint from = 0; from <= lb; from += lb) { // recipes differ in the lower bound
        MPI_Type_create_resized(field, from, sizeof(struct particle), &force_type);
        MPI_Type_commit(&force_type);
        sum(100, add), sum(1000, add), sum(100000, add);
        sum(100, MPI_SUM), sum(1000, MPI_SUM), sum(100000, MPI_SUM);
        MPI_Type_free(&force_type);
    }
    MPI_Op_free(&add);
    return finish();
}
