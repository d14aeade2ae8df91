// What the generated programs of TestBuffers share. It is both C and C++.
//
//   program each CASE...   runs the cases in turn, and goes on after a call is refused
//   program once CASE      runs one case as a user would, with no error handler
//
// The loops are here, and are not inlined, so that hundreds of functions compile quickly.

#include <alloca.h>
#include <stddef.h>
#include <sys/mman.h>
#ifdef __cplusplus
#include <vector>
#endif

#include "../check.h"

#define NOINLINE static __attribute__((noinline, unused))

typedef double triple[3];
struct point { double x, y, z; };
struct particle { double pos[3], force[3], mass; int type; };
struct solver { double *values, *sums; };
union word { long bits; double real; };

// Element i starts as i + 1000 * rank. These are its value on a rank, and its sum over all ranks.
#define OF_RANK(r) 1, 1000 * (r)
#define SUMMED size, 500 * size * (size - 1)

#define NUMBERS(type)                                                       \
    NOINLINE void fill_##type##s(type *a, int n) {                          \
        for (int i = 0; i < n; i++) a[i] = i + 1000 * rank;                 \
    }                                                                       \
    NOINLINE void check_##type##s(const type *a, int n, int step, int at) { \
        for (int i = 0; i < n; i++) CHECK(a[i] == at + i * step);           \
    }
NUMBERS(int)
NUMBERS(long)
NUMBERS(double)

// fill_part numbers a rank's part of an array as the whole is numbered on rank 0.
NOINLINE void fill_part(int *part, int n, int from) {
    for (int i = 0; i < n; i++) part[i] = from + i;
}

NOINLINE void fill_particles(struct particle *p, int n) {
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < 3; k++) p[i].pos[k] = -rank, p[i].force[k] = 3 * i + k + 1000 * rank;
        p[i].mass = rank + 0.5, p[i].type = rank + 1;
    }
}

// check_particles wants the forces summed, and the other fields as they were.
NOINLINE void check_particles(const struct particle *p, int n) {
    for (int i = 0; i < n; i++) {
        check_doubles(p[i].force, 3, SUMMED + 3 * i * size);
        check_doubles(p[i].pos, 3, 0, -rank);
        CHECK(p[i].mass == rank + 0.5 && p[i].type == rank + 1);
    }
}

NOINLINE void copy_forces(triple *to, const struct particle *p, int n) {
    for (int i = 0; i < n; i++) memcpy(to[i], p[i].force, sizeof *to);
}

// three_doubles_at is a datatype of three doubles at an offset.
NOINLINE MPI_Datatype three_doubles_at(MPI_Aint offset) {
    MPI_Datatype type;
    MPI_Type_create_hindexed_block(1, 3, &offset, MPI_DOUBLE, &type);
    return committed(type);
}

// per_particle resizes a datatype to step from one particle to the next.
NOINLINE MPI_Datatype per_particle(MPI_Datatype type) {
    MPI_Type_create_resized(type, 0, sizeof(struct particle), &type);
    return committed(type);
}

NOINLINE void allocate_each_row(double **rows, int n) {
    for (int i = 0; i < n; i++) fill_doubles(rows[i] = (double *)malloc(n * sizeof(double)), n);
}

NOINLINE void allocate_rows_together(double **rows, int n) {
    fill_doubles(rows[0] = (double *)malloc(n * n * sizeof(double)), n * n);
    for (int i = 1; i < n; i++) rows[i] = rows[i - 1] + n;
}

NOINLINE double *new_doubles(int n) {
    double *a = (double *)malloc(n * sizeof *a);
    fill_doubles(a, n);
    return a;
}

NOINLINE int *new_ints(int n) {
    int *a = (int *)malloc(n * sizeof *a);
    fill_ints(a, n);
    return a;
}

static int counts[8], displs[8];

NOINLINE void share_out(int n) { divide(n, size, counts, displs); }

static int once;
static char explanation[MPI_MAX_ERROR_STRING];

static void keep_explanation(MPI_Comm *comm, int *code, ...) {
    int length;
    MPI_Error_string(*code, explanation, &length);
}

// must_be_refused ends the job if the wrong call went through, since that may have overwritten anything.
NOINLINE void must_be_refused(void) {
    if (once || explanation[0]) return;
    fprintf(stderr, "the wrong call succeeded on rank %d\n", rank);
    _Exit(1);
}

struct test_case {
    void (*run)(int n, int wrong);
    int n, wrong;
};

// run_cases prints a line for each case and rank: the case, and the explanation that the rank was given.
static int run_cases(const struct test_case *cases, char **argv) {
    MPI_Errhandler keeper;
    start();
    once = !strcmp(argv[1], "once");
    MPI_Comm_create_errhandler(keep_explanation, &keeper);
    for (argv += 2; *argv; argv++) {
        static char all[LENGTH(counts)][sizeof explanation];
        const struct test_case *c = &cases[atoi(*argv)];
        explanation[0] = 0;
        if (c->wrong && !once) MPI_Comm_set_errhandler(WORLD, keeper);
        c->run(c->n, c->wrong);
        MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_ARE_FATAL);
        MPI_Gather(explanation, sizeof explanation, MPI_CHAR, all, sizeof explanation, MPI_CHAR, 0, WORLD);
        for (int r = 0; rank == 0 && r < size; r++) printf("%s %s\n", *argv, all[r]);
        MPI_Barrier(WORLD); // so that the next case cannot end the job before these lines are out
    }
    MPI_Errhandler_free(&keeper);
    return MPI_Finalize();
}
