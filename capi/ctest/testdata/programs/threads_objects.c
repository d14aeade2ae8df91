// Ranks: 1
// Threads make, use and free objects at once, and share a communicator, a datatype and an
// info object. Under the race detector this checks the locking of the library's tables.

#include <pthread.h>
#include <string.h>

#include "../check.h"

enum { threads = 4, rounds = 300 };

static MPI_Comm shared_comm;
static MPI_Datatype shared_type;
static MPI_Info shared_info;

static void use_attributes(void *value) {
    int key, found;
    void *got;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &key, NULL);
    MPI_Comm_set_attr(shared_comm, key, value);
    MPI_Comm_get_attr(shared_comm, key, &got, &found);
    CHECK(found && got == value);
    MPI_Comm_delete_attr(shared_comm, key);
    MPI_Comm_free_keyval(&key);
}

static void use_info(char letter) {
    char key[] = {letter, 0}, got[2];
    int found;
    MPI_Info copy;
    MPI_Info_set(shared_info, key, key);
    MPI_Info_dup(shared_info, &copy);
    MPI_Info_get_string(copy, key, &(int){sizeof got}, got, &found);
    CHECK(found && got[0] == letter);
    MPI_Info_free(&copy);
    MPI_Info_delete(shared_info, key);
}

static void use_datatypes(int number) {
    int values[] = {number, -1, number + 1}, packed[2], position = 0;
    MPI_Datatype type;
    MPI_Type_contiguous(1, shared_type, &type);
    MPI_Type_commit(&type);
    MPI_Pack(values, 1, number % 2 ? type : shared_type, packed, sizeof packed, &position, shared_comm);
    HOLDS(packed, number, number + 1);
    MPI_Type_free(&type);
}

static void use_communicator(void) {
    char name[MPI_MAX_OBJECT_NAME];
    int length, members;
    MPI_Group group;
    MPI_Comm_set_name(shared_comm, "shared");
    MPI_Comm_get_name(shared_comm, name, &length);
    CHECK(strcmp(name, "shared") == 0);
    MPI_Comm_group(shared_comm, &group);
    MPI_Group_size(group, &members);
    CHECK(members == size);
    MPI_Group_free(&group);
}

static void use_errors(void) {
    int class, packed_size;
    MPI_Comm_set_errhandler(shared_comm, MPI_ERRORS_RETURN);
    MPI_Error_class(MPI_Pack_size(-1, MPI_INT, shared_comm, &packed_size), &class);
    CHECK(class == MPI_ERR_COUNT);
}

static void *work(void *number) {
    for (int i = 0; i < rounds; i++) {
        use_attributes(number);
        use_info('a' + (intptr_t)number);
        use_datatypes((intptr_t)number);
        use_communicator();
        use_errors();
    }
    return NULL;
}

int main(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    MPI_Comm_dup(WORLD, &shared_comm);
    MPI_Type_vector(2, 1, 2, MPI_INT, &shared_type);
    MPI_Type_commit(&shared_type);
    MPI_Info_create(&shared_info);
    pthread_t all[threads];
    for (intptr_t t = 0; t < threads; t++) pthread_create(&all[t], NULL, work, (void *)t);
    for (int t = 0; t < threads; t++) pthread_join(all[t], NULL);
    return finish();
}
