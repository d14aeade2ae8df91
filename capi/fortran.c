//go:build cgo && linux

// This file has the procedures of Fortran that are no calls of C, and so are not in abi.txt.

#define _GNU_SOURCE
#include <dlfcn.h>

#include "fortran_entry.h"

// The program has its own copy of this COMMON block. A definition here makes the linker export that, so that Go can find it.
_Alignas(64) MPI_Fint mpi_sentinels_[6 + 2 * MPI_F_STATUS_SIZE];

#define PROCEDURE(result, name, parameters, body) \
    result pmpi_##name##_ parameters { body; }    \
    NAMES(name, name) ALIAS(name##_f08, name)

PROCEDURE(double, wtime, (void), return tutti_seconds())
PROCEDURE(double, wtick, (void), return 1e-9)
PROCEDURE(MPI_Aint, aint_add, (const MPI_Aint *base, const MPI_Aint *disp), return *base + *disp)
PROCEDURE(MPI_Aint, aint_diff, (const MPI_Aint *addr1, const MPI_Aint *addr2), return *addr1 - *addr2)
PROCEDURE(void, pcontrol, (const int *level), )
PROCEDURE(void, status_f2f08, (const void *from, void *to, int *ierror), give_code(ierror, copy_status(to, from)))
ALIAS(status_f082f, status_f2f08)

// The compiler must assume that this has changed the buffer, which is all that it is for.
PROCEDURE(void, f_sync_reg, (void *buf), )
ALIAS(f_sync_reg_f08ts, f_sync_reg)

// An element's size is the second word of flang's descriptor. In gfortran's it is the third, which in flang's is a version and a type.
PROCEDURE(void, sizeof, (const size_t *descriptor, int *size, int *ierror), *size = descriptor[descriptor[2] >> 32 ? 1 : 2]; give_code(ierror, MPI_SUCCESS))

void pmpi_comm_null_copy_fn_(void *object, void *key, void *state, void *in, void *out, int *flag, int *ierror) { *flag = false, *ierror = MPI_SUCCESS; }
void pmpi_comm_null_delete_fn_(void *object, void *key, void *value, void *state, int *ierror) { *ierror = MPI_SUCCESS; }
void pmpi_comm_dup_fn_(void *object, void *key, void *state, const MPI_Aint *in, MPI_Aint *out, int *flag, int *ierror) { *out = *in, *flag = true, *ierror = MPI_SUCCESS; }
void pmpi_dup_fn_(void *object, void *key, void *state, const MPI_Fint *in, MPI_Fint *out, int *flag, int *ierror) { *out = *in, *flag = true, *ierror = MPI_SUCCESS; }

#define FOR_ALL_OBJECTS(name) NAMES(comm_##name, comm_##name) ALIAS(type_##name, comm_##name) ALIAS(win_##name, comm_##name)

FOR_ALL_OBJECTS(null_copy_fn)
FOR_ALL_OBJECTS(null_delete_fn)
FOR_ALL_OBJECTS(dup_fn)
NAMES(dup_fn, dup_fn)
ALIAS(null_copy_fn, comm_null_copy_fn)
ALIAS(null_delete_fn, comm_null_delete_fn)

// Go knows this one by its address, and never calls it.
void pmpi_conversion_fn_null_(void) {}
NAMES(conversion_fn_null, conversion_fn_null)
ALIAS(conversion_fn_null_c, conversion_fn_null)

void tutti_flush_fortran(void) {
    void (*flush)(const int *unit) = dlsym(RTLD_DEFAULT, "_gfortran_flush_i4");
    if (flush) flush(NULL);
}
