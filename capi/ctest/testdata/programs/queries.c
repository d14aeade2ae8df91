// Ranks: 1 3
// What the library says of null handles, of error codes, of its ABI and of the machine.

#define _GNU_SOURCE
#include <sched.h>

#include "../codes.h"

static int hint_is(MPI_Info info, const char *key, const char *want) {
    char value[40];
    int found;
    MPI_Info_get_string(info, key, &(int){sizeof value}, value, &found);
    return found && !strcmp(value, want);
}

static void null_handles(void) {
    char name[MPI_MAX_OBJECT_NAME];
    int n;
    MPI_Comm_get_name(MPI_COMM_NULL, name, &n);
    CHECK(!strcmp(name, "MPI_COMM_NULL"));
    MPI_Type_get_name(MPI_DATATYPE_NULL, name, &n);
    CHECK(!strcmp(name, "MPI_DATATYPE_NULL"));
    MPI_Win_get_name(MPI_WIN_NULL, name, &n);
    CHECK(!strcmp(name, "MPI_WIN_NULL"));
    OK(MPI_Op_commutative(MPI_REPLACE, &n));
    CHECK(n == 0);
    MPI_Status status;
    MPI_Status_set_error(&status, MPI_ERR_OTHER);
    MPI_Wait(&(MPI_Request){MPI_REQUEST_NULL}, &status);
    MPI_Status_get_error(&status, &n);
    CHECK(n == MPI_SUCCESS && status.MPI_SOURCE == MPI_ANY_SOURCE && status.MPI_TAG == MPI_ANY_TAG);
}

static void handler_of_pending_duplicate(void) {
    MPI_Comm twin;
    MPI_Request request;
    MPI_Comm_idup(WORLD, &twin, &request);
    OK(MPI_Comm_set_errhandler(twin, MPI_ERRORS_RETURN));
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    FAILS(MPI_Send(NULL, 0, MPI_INT, size, 0, twin), MPI_ERR_RANK, "dest is");
    MPI_Comm_free(&twin);
}

static void keys_have_kinds(void) {
    int key;
    MPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, MPI_TYPE_NULL_DELETE_FN, &key, NULL);
    FAILS(MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL), MPI_ERR_KEYVAL, "is from MPI_Type_create_keyval");
    FAILS(MPI_Win_free_keyval(&key), MPI_ERR_KEYVAL, "takes one from MPI_Win_create_keyval");
    OK(MPI_Type_free_keyval(&key));
}

static void removed_codes(void) {
    int class, code;
    MPI_Add_error_class(&class), MPI_Add_error_code(class, &code), MPI_Add_error_string(code, "mine");
    FAILS(MPI_Remove_error_code(code), MPI_ERR_ARG, "still has a string");
    OK(MPI_Remove_error_string(code));
    FAILS(MPI_Remove_error_class(class), MPI_ERR_ARG, "a code of its own");
    OK(MPI_Remove_error_code(code));
    OK(MPI_Remove_error_class(class));
    FAILS(MPI_Error_class(code, &class), MPI_ERR_ARG, "is not an error code");
}

static void abi(void) {
    MPI_Info info;
    int logical[3];
    MPI_Abi_get_info(&info);
    CHECK(hint_is(info, "mpi_aint_size", "8"));
    MPI_Info_free(&info), MPI_Abi_get_fortran_info(&info);
    CHECK(hint_is(info, "mpi_double_precision_size", "8") && hint_is(info, "mpi_real16_supported", "true"));
    OK(MPI_Abi_set_fortran_info(info));
    MPI_Info_set(info, "mpi_integer_size", "8");
    FAILS(MPI_Abi_set_fortran_info(info), MPI_ERR_ABI, "mpi_integer_size");
    MPI_Info_free(&info);
    MPI_Abi_get_fortran_booleans(4, logical, logical + 1, logical + 2);
    HOLDS(logical, 1, 0, 1);
    FAILS(MPI_Abi_set_fortran_booleans(4, &(int){-1}, &(int){0}), MPI_ERR_ABI, ".TRUE. is 1");
}

// ranks_sharing is 0 for MPI_COMM_NULL.
static int ranks_sharing(int type, const char *key, const char *value) {
    MPI_Info info;
    MPI_Comm comm;
    int n = 0;
    MPI_Info_create(&info), MPI_Info_set(info, key, value);
    OK(MPI_Comm_split_type(WORLD, type, 0, info, &comm));
    if (comm != MPI_COMM_NULL) MPI_Comm_size(comm, &n), MPI_Comm_free(&comm);
    MPI_Info_free(&info);
    return n;
}

static void hardware(void) {
    const char *key = "mpi_hw_resource_type";
    CHECK(ranks_sharing(MPI_COMM_TYPE_HW_GUIDED, key, "mpi_shared_memory") == size);
    CHECK(ranks_sharing(MPI_COMM_TYPE_RESOURCE_GUIDED, key, "mpi_shared_memory") == size);
    CHECK(ranks_sharing(MPI_COMM_TYPE_RESOURCE_GUIDED, "mpi_pset_name", "mpi://SELF") == 1);
    CHECK(ranks_sharing(MPI_COMM_TYPE_HW_GUIDED, key, "hwloc://Teapot") == 0);

    // Rank 0 takes the first CPU that it may, and the others the last.
    cpu_set_t allowed, chosen;
    sched_getaffinity(0, sizeof allowed, &allowed);
    int cpu = rank == 0 ? 0 : CPU_SETSIZE - 1;
    while (!CPU_ISSET(cpu, &allowed)) cpu += rank == 0 ? 1 : -1;
    CPU_ZERO(&chosen);
    CPU_SET(cpu, &chosen);
    CHECK(!sched_setaffinity(0, sizeof chosen, &chosen));
    int apart = CPU_COUNT(&allowed) > 1 && size > 1, together = !apart ? size : rank == 0 ? 1 : size - 1;
    CHECK(ranks_sharing(MPI_COMM_TYPE_HW_GUIDED, key, "hwloc://PU") == together);
    CHECK(ranks_sharing(MPI_COMM_TYPE_HW_UNGUIDED, "no", "hint") == apart * together);
    MPI_Info info;
    MPI_Get_hw_resource_info(&info);
    CHECK(hint_is(info, "hwloc://PU", "true"));
    MPI_Info_free(&info);
}

int main(void) {
    MPI_Info environment;
    MPI_Info_create_env(3, (char *[]){"solve", "-n", "9"}, &environment);
    CHECK(hint_is(environment, "command", "solve") && hint_is(environment, "argv", "-n 9"));
    MPI_Info_free(&environment);
    start();
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    null_handles();
    handler_of_pending_duplicate();
    keys_have_kinds();
    removed_codes();
    abi();
    hardware();
    return finish();
}
