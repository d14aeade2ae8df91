// Ranks: 6
// Groups, communicators, attributes, grids, hints and names.

#include "../check.h"

static MPI_Group everyone;

static int *members(MPI_Group group) {
    static int in_world[7];
    int n;
    MPI_Group_size(group, &n);
    MPI_Group_translate_ranks(group, n, (int[]){0, 1, 2, 3, 4, 5}, everyone, in_world);
    in_world[n] = -1;
    return in_world;
}

#define MEMBERS(group, ...) HOLDS(members(group), __VA_ARGS__, -1)

static void check_ranks(MPI_Comm comm, MPI_Group group) {
    int n, all[6], own;
    MPI_Group_rank(group, &own);
    CHECK((comm == MPI_COMM_NULL) == (own == MPI_UNDEFINED));
    if (comm == MPI_COMM_NULL) return;
    MPI_Comm_size(comm, &n);
    MPI_Allgather(&rank, 1, MPI_INT, all, 1, MPI_INT, comm);
    CHECK(!memcmp(all, members(group), n * sizeof *all) && members(group)[n] == -1);
    MPI_Comm_free(&comm);
}

static void groups(void) {
    MPI_Group some, odd, made;
    MPI_Comm comm;
    int result;
    MPI_Comm_group(WORLD, &everyone);
    MPI_Group_incl(everyone, 3, (int[]){4, 1, 0}, &some);
    MPI_Group_range_incl(everyone, 1, (int[][3]){{5, 0, -2}}, &odd);
    MEMBERS(odd, 5, 3, 1);
    MPI_Group_union(some, odd, &made);
    MEMBERS(made, 4, 1, 0, 5, 3);
    MPI_Group_intersection(some, odd, &made);
    MEMBERS(made, 1);
    MPI_Group_difference(some, odd, &made);
    MEMBERS(made, 4, 0);
    MPI_Group_excl(everyone, 3, (int[]){0, 2, 4}, &made);
    MPI_Group_compare(made, odd, &result);
    CHECK(result == MPI_SIMILAR);

    MPI_Comm_create(WORLD, some, &comm);
    check_ranks(comm, some);
    if (rank % 2) MPI_Comm_create_group(WORLD, odd, 0, &comm), check_ranks(comm, odd);
    MPI_Comm_split(WORLD, rank % 2 ? 7 : MPI_UNDEFINED, -rank, &comm);
    check_ranks(comm, odd);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &comm);
    check_ranks(comm, everyone);
    MPI_Request request;
    MPI_Comm_idup(WORLD, &comm, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Comm_compare(WORLD, comm, &result);
    CHECK(result == MPI_CONGRUENT);
    check_ranks(comm, everyone);
}

static int copy_next(MPI_Comm comm, int key, void *state, void *in, void *out, int *copied) {
    *(char **)out = (char *)in + 1, *copied = 1;
    return MPI_SUCCESS;
}

static int note_deleted(MPI_Comm comm, int key, void *value, void *state) {
    strcat(state, value);
    return MPI_SUCCESS;
}

static char deleted[16];

static void attributes(void) {
    int key, found, *limit;
    char *value;
    MPI_Comm twin;
    MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &limit, &found);
    CHECK(found && *limit >= 32767);
    MPI_Comm_create_keyval(copy_next, note_deleted, &key, deleted);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, "abc");
    MPI_Comm_dup(MPI_COMM_SELF, &twin);
    MPI_Comm_free_keyval(&(int){key}); // which lasts as long as its attributes
    MPI_Comm_get_attr(twin, key, &value, &found);
    CHECK(found && !strcmp(value, "bc"));
    MPI_Comm_free(&twin);
    CHECK(!strcmp(deleted, "bc"));
}

static void grids(void) {
    MPI_Comm grid, row;
    int dims[2], periods[2], coords[2], from, to, sum;
    MPI_Cart_create(WORLD, 2, (int[]){2, 3}, (int[]){0, 1}, 1, &grid);
    MPI_Cart_get(grid, 2, dims, periods, coords);
    HOLDS(dims, 2, 3);
    HOLDS(periods, 0, 1);
    HOLDS(coords, rank / 3, rank % 3);
    MPI_Cart_shift(grid, 0, 1, &from, &to);
    CHECK(from == (rank < 3 ? MPI_PROC_NULL : rank - 3) && to == (rank < 3 ? rank + 3 : MPI_PROC_NULL));
    MPI_Cart_rank(grid, (int[]){1, -1}, &to);
    MPI_Cart_sub(grid, (int[]){0, 1}, &row);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, row);
    CHECK(to == 5 && sum == (rank < 3 ? 3 : 12));
    MPI_Cart_create(WORLD, 2, (int[]){2, 2}, periods, 0, &grid);
    CHECK((grid == MPI_COMM_NULL) == (rank >= 4));
}

static void texts(void) {
    char text[MPI_MAX_LIBRARY_VERSION_STRING];
    int length = 4, found, major, minor;
    MPI_Info info, twin;
    MPI_Info_create(&info);
    MPI_Info_set(info, "colour", "orange");
    MPI_Info_dup(info, &twin), MPI_Info_free(&info);
    MPI_Info_get_string(twin, "colour", &length, text, &found);
    CHECK(found && length == 7 && !strcmp(text, "ora"));
    MPI_Comm_get_name(WORLD, text, &length);
    CHECK(!strcmp(text, "MPI_COMM_WORLD"));
    MPI_Get_library_version(text, &length);
    MPI_Get_version(&major, &minor);
    CHECK(!strncmp(text, "Tutti", 5) && major == 5 && minor == 0);
    char *memory;
    MPI_Alloc_mem(MPI_MAX_PROCESSOR_NAME, twin, &memory);
    MPI_Get_processor_name(memory, &length);
    CHECK(length > 0 && length == (int)strlen(memory));
    MPI_Free_mem(memory);
}

int main(void) {
    int flag;
    MPI_Initialized(&flag);
    CHECK(!flag);
    start();
    double began = MPI_Wtime();
    groups(), attributes(), grids(), texts();
    CHECK(MPI_Wtime() > began);
    finish();
    MPI_Finalized(&flag);
    CHECK(flag && !strcmp(deleted, "bcabc"));
}
