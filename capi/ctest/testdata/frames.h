// What the random functions of frames_test.go call. The program prints how many of its
// mistakes were found, and fails at a false alarm or a wrong name.

#include <alloca.h>
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *spare;
static int found, made;

// These only read, so a mistake that is not found does no harm.
static inline int inlined(void *buffer, int count, MPI_Datatype type) { return MPI_Bcast(buffer, count, type, 0, MPI_COMM_SELF); }

__attribute__((noinline)) static int not_inlined(void *buffer, int count, MPI_Datatype type, int depth) {
    volatile int kept[depth + 1]; // which needs a frame pointer, and prevents a tail call
    kept[0] = depth ? not_inlined(buffer, count, type, depth - 1) : inlined(buffer, count, type);
    return kept[0];
}

// These receive into objects that lie in their caller's frame, and that its debug information may not place.
static inline int into_parameter(double x) {
    int code = MPI_Allreduce(MPI_IN_PLACE, &x, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_SELF);
    return code + (x < 0);
}

typedef struct { float values[90]; int code; } result;

__attribute__((noinline)) static result into_result(void) {
    result r;
    r.code = MPI_Allreduce(spare, r.values, 90, MPI_FLOAT, MPI_MAX, MPI_COMM_SELF);
    return r;
}

#ifdef __cplusplus
template <class T> static int send_value(const T &value, MPI_Datatype type) { return MPI_Reduce(&value, spare, 1, type, MPI_MAX, 0, MPI_COMM_SELF); }
#endif

static const char *text_of(int code) {
    static char text[MPI_MAX_ERROR_STRING];
    int length;
    MPI_Error_string(code, text, &length);
    return text;
}

__attribute__((noinline)) static void wrong(int code, const char *name) {
    made++;
    if (code == MPI_SUCCESS) return;
    const char *named = strstr(text_of(code), name);
    if (named && strchr(", ", named[strlen(name)])) found++;
    else if (!strstr(text_of(code), "runs off the end of")) printf("want %s in: %s\n", name, text_of(code)), exit(1);
}

static void run(int (*function)(int), int number) {
    for (int choice = 0; choice < 8; choice++) {
        int code = function(choice);
        if (code != MPI_SUCCESS) printf("false alarm in f%d(%d): %s\n", number, choice, text_of(code)), exit(1);
    }
}

static void *run_all(void *);

int main(void) {
    pthread_t thread;
    int level;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    spare = malloc(1 << 20);
    run_all(NULL);
    pthread_create(&thread, NULL, run_all, NULL);
    pthread_join(thread, NULL);
    printf("%d of %d\n", found, made);
    return MPI_Finalize();
}
