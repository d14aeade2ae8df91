// The queries that C answers by itself, from what Go has told it. Each function reports whether
// it has answered. If not, the call goes to Go, which also explains any mistake.

#include "library.h"

// The first page is never mapped, so a value in it is no address.
static inline bool is_address(const void *pointer) { return (uintptr_t)pointer >= 4096; }

static inline bool give(int *out, int value) {
    if (!is_address(out)) return false;
    *out = value;
    return true;
}

static inline bool give_name(char *out, int *length, const char *name) {
    return is_address(out) && give(length, __builtin_strlen(__builtin_strcpy(out, name)));
}

#define recall(query, handle, out) recall_by_word(query, (uintptr_t)(handle), out)

static inline bool recall_by_word(int query, uintptr_t handle, int *out) {
    uint64_t answer = atomic_load_explicit(&tutti_facts.answers[query][(uint32_t)handle % SHARED_ANSWERS_KEPT], memory_order_relaxed);
    return handle && answer >> 32 == handle && give(out, (int)answer);
}

static inline bool count_elements(const MPI_Status *status, MPI_Datatype datatype, int *out) {
    int size;
    uint64_t bytes; // or more than any int, if Go has marked the status
    if (!is_address(status) || !recall(SHARED_TYPE_SIZE, datatype, &size) || size <= 0) return false;
    __builtin_memcpy(&bytes, status->MPI_internal, sizeof bytes);
    return bytes <= INT32_MAX && (int)bytes % size == 0 && give(out, (int)bytes / size);
}

static inline bool give_address(MPI_Aint *out, const void *location) {
    if (!is_address(out)) return false;
    *out = (MPI_Aint)location;
    return true;
}

static inline int copy_status(void *to, const void *from) {
    if (!is_address(to) || !is_address(from)) return MPI_ERR_ARG;
    __builtin_memcpy(to, from, sizeof(MPI_Status));
    return MPI_SUCCESS;
}
