//go:build cgo && linux && mpich

// This file has the calls by which MPICH's libmpicxx passes on functions of C++. That library is the program's own, and stays.
// No proxy is freed, since an Op or a handler may be in use after its handle has gone.

#include <stdlib.h>

#include "library.h"

static proxy *new_proxy(void *call, void *context, bool takes_kind) {
    proxy *made = malloc(sizeof *made);
    if (!made) tutti_die(1, "mpi: out of memory");
    *made = (proxy){call, context, takes_kind};
    return made;
}

static void *as_function(proxy *p) { return (void *)((uintptr_t)p | SHARED_PROXY_CALLBACK); }

// From MPICH 4.3 on, Ops and handlers are made with their proxies.

int PMPI_Op_create(void *function, int commute, MPI_Op *op);

int MPIX_Op_create_x(void *call, void *destructor, int commute, void *state, MPI_Op *op) {
    return PMPI_Op_create(as_function(new_proxy(call, state, false)), commute, op);
}
TWIN(MPIX_Op_create_x)

#define CREATE_ERRHANDLER(object)                                                                              \
    int PMPI_##object##_create_errhandler(void *function, MPI_Errhandler *errhandler);                         \
    int MPIX_##object##_create_errhandler_x(void *call, void *destructor, void *state, MPI_Errhandler *made) { \
        return PMPI_##object##_create_errhandler(as_function(new_proxy(call, state, false)), made);            \
    }                                                                                                          \
    TWIN(MPIX_##object##_create_errhandler_x)

CREATE_ERRHANDLER(Comm)
CREATE_ERRHANDLER(File)
CREATE_ERRHANDLER(Win)
CREATE_ERRHANDLER(Session)

// Keys get theirs afterwards, and in older releases and in Intel MPI all objects do.

static void add_proxy(int which, int object, void *call, bool takes_kind) {
    proxy *p = new_proxy(call, NULL, takes_kind);
    tutti_cross(SHARED_SWAP_CALLBACK, &(shared_call){{CALLER_FRAME}, {which, object, (intptr_t)as_function(p), (intptr_t)&p->context}}, 4);
}

void MPII_Keyval_set_proxy(int key, void *copy, void *delete) {
    add_proxy(SHARED_COPY_FUNCTION, key, copy, false);
    add_proxy(SHARED_DELETE_FUNCTION, key, delete, false);
}

void MPII_Op_set_cxx(MPI_Op op, void *call) { add_proxy(SHARED_OP_FUNCTION, op, call, false); }
void MPII_Errhandler_set_cxx(MPI_Errhandler errhandler, void *call) { add_proxy(SHARED_ERRHANDLER_FUNCTION, errhandler, call, true); }
