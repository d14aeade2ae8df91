// The macros that fortran_entry.c is made of. gfortran, flang and Intel's compilers all name an external procedure in lower
// case and with an underscore, pass its arguments by reference, and pass the lengths of strings after them.

#pragma once

#include "entry.h"

#define WEAK_ALIAS(symbol, name) extern __typeof__(pmpi_##name##_) symbol __attribute__((weak, alias("pmpi_" #name "_")));

// NAMES gives pmpi_NAME_ the other symbols that it has under a name. MPICH's mpi_f08 calls a PMPI_ procedure by one more.
#ifdef TUTTI_MPICH
#define NAMES(as, name) WEAK_ALIAS(mpi_##as##_, name) WEAK_ALIAS(pmpir_##as##_, name)
#else
#define NAMES(as, name) WEAK_ALIAS(mpi_##as##_, name)
#endif
#define ALIAS(as, name) WEAK_ALIAS(pmpi_##as##_, name) NAMES(as, name)

// mpi_f08 passes a null pointer for an ierror that is absent.
static inline void give_code(int *ierror, int code) {
    if (ierror) *ierror = code;
}

#define SUBROUTINE(name, parameters, server, answered, number, ...)                                             \
    void pmpi_##name##_ parameters {                                                                            \
        give_code(ierror, (answered) ? MPI_SUCCESS : SERVE(server, SHARED_FROM_FORTRAN | number, __VA_ARGS__)); \
    }                                                                                                           \
    NAMES(name, name)

static inline bool give_padded(char *out, size_t room, int *length, const char *name) {
    size_t used = __builtin_strlen(name);
    if (used > room) return false;
    __builtin_memset((char *)__builtin_memcpy(out, name, used) + used, ' ', room - used);
    return give(length, used);
}

#define give_name(out, length, name) give_padded(out, out##_length, length, name)
