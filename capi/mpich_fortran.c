//go:build cgo && linux && mpich

// This file has what MPICH's libmpifort exports beside the calls, so that the library can take its place too.

#define _GNU_SOURCE
#include <dlfcn.h>

#include "mpich_fortran.h"

// The sentinels of mpif.h and of the module mpi lie in COMMON blocks, and those of mpi_f08 are variables.
// internal/binding/variant_mpich.go says which is which.
_Alignas(64) MPI_Fint mpipriv1_[2 + MPI_F_STATUS_SIZE], mpipriv2_[MPI_F_STATUS_SIZE + 1], mpifcmb5_, mpifcmb9_, mpifcmba_;
_Alignas(64) char mpiprivc_[2];
MPI_Fint MPIR_F08_MPI_BOTTOM, MPIR_F08_MPI_IN_PLACE;
_Alignas(64) MPI_F08_status MPIR_F08_MPI_STATUS_IGNORE_OBJ, MPIR_F08_MPI_STATUSES_IGNORE_OBJ;

#define LINKED(name) __mpi_f08_link_constants_MOD_mpi_##name
MPI_Fint LINKED(buffer_automatic), LINKED(errcodes_ignore), LINKED(unweighted), LINKED(weights_empty);
char LINKED(argv_null), LINKED(argvs_null);

MPI_Fint *MPI_F_STATUS_IGNORE = &mpipriv1_[2], *MPI_F_STATUSES_IGNORE = mpipriv2_;
MPI_F08_status *MPI_F08_STATUS_IGNORE = &MPIR_F08_MPI_STATUS_IGNORE_OBJ, *MPI_F08_STATUSES_IGNORE = &MPIR_F08_MPI_STATUSES_IGNORE_OBJ;

// The program may have its own copies, both of these pointers and of what they point to, and Go links this library to see only its own.
static void point(const char *pointer, const char *sentinel, int offset) {
    MPI_Fint **programs = dlsym(RTLD_DEFAULT, pointer), *target = dlsym(RTLD_DEFAULT, sentinel);
    if (programs && target) *programs = target + offset;
}

static __attribute__((constructor)) void point_to_programs_sentinels(void) {
    point("MPI_F_STATUS_IGNORE", "mpipriv1_", 2);
    point("MPI_F_STATUSES_IGNORE", "mpipriv2_", 0);
    point("MPI_F08_STATUS_IGNORE", "MPIR_F08_MPI_STATUS_IGNORE_OBJ", 0);
    point("MPI_F08_STATUSES_IGNORE", "MPIR_F08_MPI_STATUSES_IGNORE_OBJ", 0);
}

// FORWARD is a module procedure with up to seven arguments, which an external one serves.
#define FORWARD(symbol, external)                                                  \
    void external(void *, void *, void *, void *, void *, void *, void *);         \
    void symbol(void *a, void *b, void *c, void *d, void *e, void *f, void *g) { external(a, b, c, d, e, f, g); }
#define CALLBACK(name) FORWARD(__mpi_f08_callbacks_MOD_mpi_##name, pmpi_##name##_)
#define CALLBACKS(object) CALLBACK(object##_dup_fn) CALLBACK(object##_null_copy_fn) CALLBACK(object##_null_delete_fn)

CALLBACKS(comm)
CALLBACKS(type)
CALLBACKS(win)
CALLBACK(conversion_fn_null)
CALLBACK(conversion_fn_null_c)

FORWARD(__mpi_f08_types_MOD_mpi_status_f2f08, pmpi_status_f2f08_)
FORWARD(__mpi_f08_types_MOD_mpi_status_f082f, pmpi_status_f082f_)

#define SIZEOF(symbol, bytes) \
    void symbol(const void *x, int *size, int *ierror) { *size = bytes, ierror && (*ierror = MPI_SUCCESS); }
#define SIZEOF_F08(name, bytes) SIZEOF(__mpi_f08_types_MOD_mpi_sizeof_##name, bytes)
#define SIZEOF_MPI(name, bytes) SIZEOF(__mpi_sizeofs_MOD_mpi_sizeof_##name, bytes) SIZEOF(__mpi_sizeofs_MOD_mpi_sizeof_##name##v, bytes)

SIZEOF_F08(character, 1) SIZEOF_F08(logical, 4)
SIZEOF_F08(xint8, 1) SIZEOF_F08(xint16, 2) SIZEOF_F08(xint32, 4) SIZEOF_F08(xint64, 8)
SIZEOF_F08(xreal32, 4) SIZEOF_F08(xreal64, 8) SIZEOF_F08(xreal128, 16)
SIZEOF_F08(xcomplex32, 8) SIZEOF_F08(xcomplex64, 16) SIZEOF_F08(xcomplex128, 32)
SIZEOF_MPI(ch1, 1) SIZEOF_MPI(l4, 4)
SIZEOF_MPI(i1, 1) SIZEOF_MPI(i2, 2) SIZEOF_MPI(i4, 4) SIZEOF_MPI(i8, 8)
SIZEOF_MPI(r4, 4) SIZEOF_MPI(r8, 8) SIZEOF_MPI(cx8, 8) SIZEOF_MPI(cx16, 16)
