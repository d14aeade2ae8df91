// Ranks: 1 4
// Sessions before MPI_Init, beside it and after MPI_Finalize, and again once all have ended.

#include <pthread.h>

#include "../codes.h"

static MPI_Session opened(void) {
    MPI_Session session;
    OK(MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session));
    return session;
}

static MPI_Comm of_pset(MPI_Session session, const char *pset, const char *tag) {
    MPI_Group group;
    MPI_Comm comm;
    OK(MPI_Group_from_session_pset(session, pset, &group));
    OK(MPI_Comm_create_from_group(group, tag, MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm));
    MPI_Group_free(&group);
    return comm;
}

static int sum_over(MPI_Comm comm, int value) {
    OK(MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, comm));
    return value;
}

static int hint_is(MPI_Info info, const char *key, const char *want) {
    char value[40];
    int found;
    MPI_Info_get_string(info, key, &(int){sizeof value}, value, &found);
    MPI_Info_free(&info);
    return found && !strcmp(value, want);
}

static void psets(MPI_Session session) {
    char name[MPI_MAX_PSET_NAME_LEN], ranks[12];
    int n, length = 0;
    MPI_Info info;
    OK(MPI_Session_get_num_psets(session, MPI_INFO_NULL, &n));
    OK(MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 0, &length, NULL));
    CHECK(n >= 2 && length == sizeof "mpi://WORLD");
    OK(MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 0, &length, name));
    OK(MPI_Session_get_pset_info(session, name, &info));
    sprintf(ranks, "%d", size);
    CHECK(!strcmp(name, "mpi://WORLD") && hint_is(info, "mpi_size", ranks));
    OK(MPI_Session_get_pset_info(session, "mpi://SELF", &info));
    CHECK(hint_is(info, "mpi_size", "1"));
    OK(MPI_Session_get_info(session, &info));
    CHECK(hint_is(info, "thread_level", "MPI_THREAD_MULTIPLE"));
    FAILS(MPI_Session_get_nth_pset(session, MPI_INFO_NULL, n, &length, name), MPI_ERR_ARG, "process sets");
    FAILS(MPI_Group_from_session_pset(session, "mpi://world2", &(MPI_Group){0}), MPI_ERR_ARG, "no process set");
}

// Only the members of a group make its communicator.
static void from_groups(MPI_Session session) {
    MPI_Group all, parities[2];
    MPI_Comm comm;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &all);
    for (int odd = 0; odd < 2; odd++) MPI_Group_range_incl(all, 1, (int[][3]){{odd, size - 1, 2}}, &parities[odd]);
    if (rank % 2) {
        OK(MPI_Comm_create_from_group(parities[1], "odd", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm));
        CHECK(sum_over(comm, rank) == 1 + 3);
        MPI_Comm_free(&comm);
    }
    OK(MPI_Intercomm_create_from_groups(parities[rank % 2], 1, parities[1 - rank % 2], 1, "both", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm));
    int others;
    OK(MPI_Allreduce(&rank, &others, 1, MPI_INT, MPI_SUM, comm));
    CHECK(others == (rank % 2 ? 0 + 2 : 1 + 3));
    MPI_Comm_free(&comm);
    FAILS(MPI_Comm_create_from_group(parities[1 - rank % 2], "x", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm), MPI_ERR_GROUP, "this rank is not in group");
    FAILS(MPI_Comm_create_from_group(all, "x", MPI_INFO_NULL, MPI_ERRORS_RETURN, NULL), MPI_ERR_ARG, "newcomm");
    OK(MPI_Comm_create_from_group(MPI_GROUP_EMPTY, "x", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm));
    CHECK(comm == MPI_COMM_NULL);
    MPI_Group_free(&all), MPI_Group_free(&parities[0]), MPI_Group_free(&parities[1]);
}

// Each thread is a library with its own session, which it tells from the others' by its tag.
static void *library(void *tag) {
    for (int round = 0; round < 10; round++) {
        MPI_Session session = opened();
        MPI_Comm comm = of_pset(session, "mpi://WORLD", tag);
        CHECK(sum_over(comm, *(char *)tag) == size * *(char *)tag);
        MPI_Comm_free(&comm), MPI_Session_finalize(&session);
    }
    return NULL;
}

static void state_is(int initialized, int finalized) {
    int got[2];
    MPI_Initialized(got), MPI_Finalized(got + 1);
    HOLDS(got, initialized, finalized);
}

int main(void) {
    MPI_Session session = opened();
    MPI_Comm comm = of_pset(session, "mpi://WORLD", "first");
    MPI_Comm_rank(comm, &rank), MPI_Comm_size(comm, &size);
    state_is(0, 0);
    psets(session);
    if (size == 4) from_groups(session);
    MPI_Comm_free(&comm);
    OK(MPI_Session_finalize(&session));
    CHECK(session == MPI_SESSION_NULL);

    pthread_t threads[3];
    for (int i = 0; i < LENGTH(threads); i++) pthread_create(&threads[i], NULL, library, (char *[]){"a", "b", "c"}[i]);
    for (int i = 0; i < LENGTH(threads); i++) pthread_join(threads[i], NULL);

    session = opened(), comm = of_pset(session, "mpi://WORLD", "first");
    MPI_Init(NULL, NULL);
    state_is(1, 0);
    CHECK(sum_over(WORLD, 1) == size && sum_over(comm, 2) == 2 * size);
    MPI_Finalize();
    state_is(1, 1);
    CHECK(sum_over(comm, 3) == 3 * size);
    MPI_Comm_free(&comm), MPI_Session_finalize(&session);
    library("last");
    if (rank == 0) puts("ok");
}
