// Ranks: 1 3
// Derived datatypes are held against variables' types, and may lead from one variable to another.

#include <complex.h>
#include <stddef.h>

#include "../check.h"

typedef struct { int id; double mass; } cell;

static double global_step;

static int code_of(void *buffer, int count, MPI_Datatype type) { return MPI_Bcast(buffer, count, committed(type), 0, MPI_COMM_SELF); }

static MPI_Datatype cell_type(MPI_Datatype id, MPI_Datatype mass) {
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){offsetof(cell, id), offsetof(cell, mass)}, (MPI_Datatype[]){id, mass}, &type);
    return type;
}

// Each constructor walks a grid of cells, with the right type for a cell and with a wrong one.
static void constructors(void) {
    cell grid[4][5][6];
    for (int wrong = 0; wrong < 2; wrong++) {
        MPI_Datatype old = cell_type(MPI_INT, wrong ? MPI_LONG : MPI_DOUBLE), types[10];
        int sizes[] = {4, 5, 6}, reversed[] = {6, 5, 4}, counts[] = {2, 3, 2}, starts[] = {2, 1, 2}, indexes[] = {119, 0, 50}, ones[] = {1, 1, 1};
        MPI_Aint addresses[] = {119 * sizeof(cell), 0, 50 * sizeof(cell)};
        MPI_Type_contiguous(120, old, &types[0]);
        MPI_Type_vector(20, 2, 6, old, &types[1]);
        MPI_Type_create_hvector(20, 2, 6 * sizeof(cell), old, &types[2]);
        MPI_Type_indexed(3, ones, indexes, old, &types[3]);
        MPI_Type_create_hindexed(3, ones, addresses, old, &types[4]);
        MPI_Type_create_indexed_block(3, 1, indexes, old, &types[5]);
        MPI_Type_create_hindexed_block(3, 1, addresses, old, &types[6]);
        MPI_Type_create_subarray(3, sizes, counts, starts, MPI_ORDER_C, old, &types[7]);
        MPI_Type_create_subarray(3, reversed, counts, starts, MPI_ORDER_FORTRAN, old, &types[8]);
        MPI_Type_dup(types[7], &types[9]);
        for (int i = 0; i < LENGTH(types); i++) CHECK(code_of(grid, 1, types[i]) == (wrong ? MPI_ERR_TYPE : MPI_SUCCESS));
        for (int i = 0; i < 4; i++) CHECK(code_of(&grid[0][1], 1, types[i]) != MPI_SUCCESS);
    }
}

// The textbooks' way to send several variables at once, beside the first or beside MPI_BOTTOM.
static void several_variables(int length) {
    int n = rank;
    double varying[length], *block = NEW(double, 2);
    void *places[] = {&n, &global_step, block, varying};
    for (int bottom = 0; bottom < 2; bottom++) {
        MPI_Aint at[4];
        MPI_Datatype right, too_long, unlike;
        for (int i = 0; i < 4; i++) at[i] = (MPI_Aint)places[i] - (bottom ? 0 : (MPI_Aint)&n);
        MPI_Type_create_struct(4, (int[]){1, 1, 3, length}, at, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE, MPI_DOUBLE, MPI_DOUBLE}, &right);
        MPI_Type_create_struct(3, (int[]){1, 1, 4}, at, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE, MPI_DOUBLE}, &too_long);
        MPI_Type_create_struct(2, (int[]){1, 1}, at, (MPI_Datatype[]){MPI_INT, MPI_FLOAT}, &unlike);
        global_step = block[2] = varying[length - 1] = n = rank + 1;
        MPI_Bcast(bottom ? MPI_BOTTOM : &n, 1, committed(right), 0, WORLD);
        CHECK(n == 1 && global_step == 1 && block[2] == 1 && varying[length - 1] == 1);
        CHECK(code_of(bottom ? MPI_BOTTOM : &n, 1, too_long) == MPI_ERR_BUFFER);
        CHECK(code_of(bottom ? MPI_BOTTOM : &n, 1, unlike) == MPI_ERR_TYPE);
    }
}

// Rows that were allocated apart can be scattered by their distances.
static void distances(void) {
    double *rows[size], mine[2];
    int counts[size], displs[size];
    for (int r = 0; r < size; r++) rows[r] = NEW(double, 1), rows[r][1] = r, counts[r] = 2, displs[r] = ((intptr_t)rows[r] - (intptr_t)rows[0]) / 8;
    MPI_Scatterv(rows[0], counts, displs, MPI_DOUBLE, mine, 2, MPI_DOUBLE, 0, WORLD);
    CHECK(mine[1] == rank);
}

static void likenesses(void) {
    double complex z[2];
    double parts[4], *pointer = parts;
    enum { red, green } colour;
    struct { double value; int index; } best;
    struct { unsigned low : 3, high : 29; } bits;
    size_t length;
    CHECK(code_of(z, 4, MPI_DOUBLE) == MPI_SUCCESS && code_of(parts, 2, MPI_C_DOUBLE_COMPLEX) == MPI_SUCCESS);
    CHECK(code_of(&colour, 1, MPI_INT) == MPI_SUCCESS && code_of(&bits, 1, MPI_UNSIGNED) == MPI_SUCCESS);
    CHECK(code_of(&best, 1, MPI_DOUBLE_INT) == MPI_SUCCESS && code_of(&best, sizeof best, MPI_CHAR) == MPI_SUCCESS);
    CHECK(code_of(&pointer, 1, MPI_AINT) == MPI_SUCCESS && code_of(&pointer, sizeof pointer, MPI_BYTE) == MPI_SUCCESS);
    CHECK(code_of(&length, 1, MPI_UNSIGNED_LONG_LONG) == MPI_SUCCESS && code_of(&length, 1, MPI_UINT64_T) == MPI_SUCCESS);

    struct { double *values; int n; } holder;
    for (size_t at = 0; at < sizeof holder; at += 4) CHECK(code_of((char *)&holder + at, 4, MPI_BYTE) == MPI_SUCCESS);
    double work[100];
    CHECK(code_of((int *)&work[50], 100, MPI_INT) == MPI_SUCCESS);

    CHECK(code_of(z, 2, MPI_C_FLOAT_COMPLEX) == MPI_ERR_TYPE && code_of(&best, 1, MPI_FLOAT_INT) == MPI_ERR_TYPE);
    CHECK(code_of(&pointer, 5, MPI_CHAR) == MPI_ERR_TYPE && code_of(&length, 1, MPI_CHAR) == MPI_ERR_TYPE);
    CHECK(code_of(&length, 1, MPI_UNSIGNED) == MPI_ERR_TYPE);
}

// A message may end within the one element of a datatype that is longer than the buffer.
static void short_message(void) {
    int sent[11] = {[9] = 7}, inbox[10];
    MPI_Datatype hundred;
    MPI_Request request;
    MPI_Type_contiguous(100, MPI_INT, &hundred);
    for (int n = 10; n <= 11; n++) {
        MPI_Irecv(inbox, 1, committed(hundred), 0, 0, MPI_COMM_SELF, &request);
        MPI_Send(sent, n, MPI_INT, 0, 0, MPI_COMM_SELF);
        CHECK(MPI_Wait(&request, MPI_STATUS_IGNORE) == (n == 10 ? MPI_SUCCESS : MPI_ERR_BUFFER) && inbox[9] == 7);
    }
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    constructors();
    several_variables(size + 1);
    distances();
    likenesses();
    short_message();
    return finish();
}
