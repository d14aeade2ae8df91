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

static inline bool recall(int query, const void *handle, int *out) {
    uint64_t answer = atomic_load_explicit(&tutti_facts.answers[query][(uint32_t)(uintptr_t)handle % SHARED_ANSWERS_KEPT], memory_order_relaxed);
    return handle && answer >> 32 == (uintptr_t)handle && give(out, (int)answer);
}

static inline bool count_elements(const MPI_Status *given, MPI_Datatype datatype, int *out) {
    const shared_status *status = (const shared_status *)given;
    int size;
    if (!is_address(status) || !recall(SHARED_TYPE_SIZE, datatype, &size) || size <= 0 || status->from_go) return false;
    return (uint64_t)status->bytes <= INT32_MAX && (int)status->bytes % size == 0 && give(out, (int)status->bytes / size);
}

static inline bool give_address(MPI_Aint *out, const void *location) {
    if (!is_address(out)) return false;
    *out = (MPI_Aint)location;
    return true;
}

static inline int copy_status(void *to, const void *from) {
    if (!to || !from) return MPI_ERR_ARG;
    __builtin_memcpy(to, from, sizeof(MPI_Status));
    return MPI_SUCCESS;
}
