// The macros that entry.c is made of.

#include "answer.h"
#include "library.h"

// Each MPI_ name is a weak alias of its PMPI_ twin, so that a profiler can replace it.
#define ENTRY(result, name, parameters, value)      \
    result PMPI_##name parameters { return value; } \
    result MPI_##name parameters __attribute__((weak, alias("PMPI_" #name)));

// SERVE gives a shared_call to one of the functions that serve calls.
#define SERVE(server, number, ...) \
    server(number, (shared_call *)(intptr_t[]){CALLER_FRAME, __VA_ARGS__}, sizeof (intptr_t[]){__VA_ARGS__} / sizeof(intptr_t))

#define CALL(name, parameters, server, answered, number, ...) \
    ENTRY(int, name, parameters, (answered) ? MPI_SUCCESS : SERVE(server, number, __VA_ARGS__))
