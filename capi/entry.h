// The macros that entry.c is made of.

#include <mpi.h>

#include "host.h"

// Each MPI_ name is a weak alias of its PMPI_ twin, so that a profiler can replace it.
#define ENTRY(result, name, parameters, value)      \
    result PMPI_##name parameters { return value; } \
    result MPI_##name parameters __attribute__((weak, alias("PMPI_" #name)));

#define CALLER ((uintptr_t)__builtin_return_address(0))

// Arguments cross as words, because Go would crash on a pointer that holds a handle.
#define CALL(name, parameters, number, ...) \
    ENTRY(int, name, parameters, tutti_call(number, CALLER, (uintptr_t)(intptr_t[]){__VA_ARGS__}))

#define UNSUPPORTED(name, parameters, comm) \
    ENTRY(int, name, parameters, tutti_unsupported((uintptr_t)"MPI_" #name, CALLER, (intptr_t)comm))

// These two are in main.go.
int tutti_call(int number, uintptr_t caller, uintptr_t arguments);
int tutti_unsupported(uintptr_t name, uintptr_t caller, intptr_t comm);
