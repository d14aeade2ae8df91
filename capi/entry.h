// The macros that entry.c is made of.

#include <mpi.h>

#include "host.h"

// Each MPI_ name is a weak alias of its PMPI_ twin, so that a profiler can replace it.
#define ENTRY(result, name, parameters, value)      \
    result PMPI_##name parameters { return value; } \
    result MPI_##name parameters __attribute__((weak, alias("PMPI_" #name)));

#define CALLER ((uintptr_t)__builtin_return_address(0))

// The caller's stack pointer and frame pointer lead to its variables. On arm64 the frame record
// may lie anywhere in a frame, and only gcc tells where the frame ends.
#define CALLER_FP (*(intptr_t *)__builtin_frame_address(0))
#if defined __x86_64__
#define CALLER_SP ((intptr_t)__builtin_frame_address(0) + 16)
#elif defined __aarch64__ && !defined __clang__
#define CALLER_SP ((intptr_t)__builtin_dwarf_cfa())
#else
#define CALLER_SP 0
#endif

// Arguments cross as words, because Go would crash on a pointer that holds a handle.
#define CALL(name, parameters, number, ...) \
    ENTRY(int, name, parameters, tutti_call(number, (uintptr_t)(intptr_t[]){CALLER, CALLER_SP, CALLER_FP, __VA_ARGS__}))

#define UNSUPPORTED(name, parameters, comm) \
    ENTRY(int, name, parameters, tutti_unsupported((uintptr_t)"MPI_" #name, CALLER, (intptr_t)comm))

// These two are in main.go.
int tutti_call(int number, uintptr_t words);
int tutti_unsupported(uintptr_t name, uintptr_t caller, intptr_t comm);
