//go:build cgo && linux

// This file has the C that Go calls for long, in the middle of an MPI call: the program's own
// functions, and sleep. A debugger must find the program's frames from either.

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "library.h"

static void call_in_view(void (*function)(void *), void *argument) {
    if (!tutti_thread.entry) return function(argument); // on a thread of the runtime
    if (HOLDS_SIGNALS_IN_GO) tutti_release_signals();
    tutti_call_below(tutti_thread.entry, function, argument);
    if (HOLDS_SIGNALS_IN_GO) tutti_hold_signals();
}

typedef struct {
    _Atomic uint32_t *word;
    uint32_t value;
} futex;

static void wait_in_mpi(void *given) {
    futex *f = given;
    while (*f->word == f->value) syscall(SYS_futex, f->word, FUTEX_WAIT, f->value, NULL);
}

// tutti_sleep returns when a futex has another value, and not for a signal.
void tutti_sleep(uintptr_t word, uint32_t value) { call_in_view(wait_in_mpi, &(futex){(_Atomic uint32_t *)word, value}); }

// A callback is a function of the program, with the arguments of any kind of them.
typedef struct {
    enum { OP, WIDE_OP, COPY, DELETE, EXTENT, CONVERSION, WIDE_CONVERSION, QUERY, FREE, CANCEL } kind;
    uintptr_t function;
    intptr_t handle;
    void *in, *out, *state;
    MPI_Count count;
    int key, *copied, code;
} callback;

// Fortran passes everything by reference. Where it has an INTEGER for a wider value, it finds the low half there.
// A generalized request's state is a reference already.
static void call_fortran(callback *c) {
    void (*function)(void *, void *, void *, void *, void *, void *, void *) = (void *)(c->function & ~SHARED_FORTRAN_CALLBACK);
    switch (c->kind) {
    case COPY: return function(&c->handle, &c->key, &c->state, &c->in, c->out, c->copied, &c->code);
    case DELETE: return function(&c->handle, &c->key, &c->in, &c->state, &c->code, NULL, NULL);
    case EXTENT: return function(&c->handle, c->out, &c->state, &c->code, NULL, NULL, NULL);
    case CONVERSION:
    case WIDE_CONVERSION: return function(c->in, &c->handle, &c->count, c->out, &(MPI_Offset){0}, &c->state, &c->code);
    case QUERY: return function(c->state, c->out, &c->code, NULL, NULL, NULL, NULL);
    case FREE: return function(c->state, &c->code, NULL, NULL, NULL, NULL, NULL);
    case CANCEL: return function(c->state, &c->key, &c->code, NULL, NULL, NULL, NULL);
    default: return; // an Op's function is the same in both languages
    }
}

static const proxy *proxy_at(uintptr_t function) { return (const proxy *)(function & ~SHARED_PROXY_CALLBACK); }

static void call_proxy(callback *c) {
    const proxy *p = proxy_at(c->function);
    enum { POINTER }; // how the attribute was set, in MPICH up to 5.0
    if (c->kind == COPY)
        c->code = ((int (*)(void *, int, int, void *, int, void *, void *, int *))p->call)(p->context, c->handle, c->key, c->state, POINTER, c->in, c->out, c->copied);
    else if (c->kind == DELETE)
        c->code = ((int (*)(void *, int, int, int, void *, void *))p->call)(p->context, c->handle, c->key, POINTER, c->in, c->state);
    else
        ((void (*)(void *, void *, MPI_Count, int, void *))p->call)(c->in, c->out, c->count, c->handle, p->context);
}

static void call_c(callback *c) {
    MPI_Datatype datatype = (MPI_Datatype)c->handle;
    switch (c->kind) {
    case OP: ((MPI_User_function *)c->function)(c->in, c->out, &(int){c->count}, &datatype); break;
    case WIDE_OP: ((MPI_User_function_c *)c->function)(c->in, c->out, &c->count, &datatype); break;
    case COPY: c->code = ((MPI_Comm_copy_attr_function *)c->function)((MPI_Comm)c->handle, c->key, c->state, c->in, c->out, c->copied); break;
    case DELETE: c->code = ((MPI_Comm_delete_attr_function *)c->function)((MPI_Comm)c->handle, c->key, c->in, c->state); break;
    case EXTENT: c->code = ((MPI_Datarep_extent_function *)c->function)(datatype, c->out, c->state); break;
    case CONVERSION: c->code = ((MPI_Datarep_conversion_function *)c->function)(c->in, datatype, c->count, c->out, 0, c->state); break;
    case WIDE_CONVERSION: c->code = ((MPI_Datarep_conversion_function_c *)c->function)(c->in, datatype, c->count, c->out, 0, c->state); break;
    case QUERY: c->code = ((MPI_Grequest_query_function *)c->function)(c->state, c->out); break;
    case FREE: c->code = ((MPI_Grequest_free_function *)c->function)(c->state); break;
    case CANCEL: c->code = ((MPI_Grequest_cancel_function *)c->function)(c->state, c->key); break;
    }
}

// The function may call MPI itself.
static void run_callback(void *given) {
    callback *c = given;
    tutti_thread.place = IN_PROGRAM;
    (c->function & SHARED_FORTRAN_CALLBACK ? call_fortran : c->function & SHARED_PROXY_CALLBACK ? call_proxy : call_c)(c);
    tutti_thread.place = IN_GO;
}

static int call(callback c) {
    call_in_view(run_callback, &c);
    return c.code;
}

void tutti_call_op(uintptr_t function, uintptr_t in, uintptr_t inout, int64_t count, int wide, intptr_t datatype) {
    call((callback){wide ? WIDE_OP : OP, function, datatype, .in = (void *)in, .out = (void *)inout, .count = count});
}

int tutti_call_copy(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value, uintptr_t *copy, int *copied) {
    return call((callback){COPY, function, object, .in = (void *)value, .out = copy, .state = (void *)state, .key = key, .copied = copied});
}

int tutti_call_delete(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value) {
    return call((callback){DELETE, function, object, .in = (void *)value, .state = (void *)state, .key = key});
}

int tutti_call_extent(uintptr_t function, intptr_t datatype, intptr_t *extent, uintptr_t state) {
    return call((callback){EXTENT, function, datatype, .out = extent, .state = (void *)state});
}

int tutti_call_conversion(uintptr_t function, uintptr_t buffer, intptr_t datatype, int64_t count, int wide, char *stored, uintptr_t state) {
    return call((callback){wide ? WIDE_CONVERSION : CONVERSION, function, datatype, .in = (void *)buffer, .out = stored, .state = (void *)state, .count = count});
}

int tutti_call_query(uintptr_t function, uintptr_t state, int32_t *status) {
    return call((callback){QUERY, function, .out = status, .state = (void *)state});
}

int tutti_call_free(uintptr_t function, uintptr_t state) { return call((callback){FREE, function, .state = (void *)state}); }

int tutti_call_cancel(uintptr_t function, uintptr_t state, int complete) {
    return call((callback){CANCEL, function, .state = (void *)state, .key = complete});
}

// kind_of numbers an object as the older proxy of an error handler wants it. MPI_FILE_NULL is 0 in that ABI.
static int kind_of(intptr_t handle) {
    enum { OF_COMM, OF_FILE, OF_WINDOW };
    int mark = handle % (1 << SHARED_MARK_BITS);
    return mark == SHARED_FILE_MARK || !handle ? OF_FILE : mark == SHARED_WINDOW_MARK ? OF_WINDOW : OF_COMM;
}

// The handlers of all kinds of object take the same arguments, and so do those in Fortran.
void tutti_call_errhandler(shared_crossing *crossing) {
    if (!(crossing->errhandler & SHARED_PROXY_CALLBACK))
        return ((MPI_Comm_errhandler_function *)crossing->errhandler)((MPI_Comm *)&crossing->comm, &crossing->code);
    const proxy *p = proxy_at(crossing->errhandler);
    if (p->takes_kind)
        ((void (*)(int, void *, int *, void *))p->call)(kind_of(crossing->comm), &crossing->comm, &crossing->code, p->context);
    else
        ((void (*)(intptr_t, int, void *))p->call)(crossing->comm, crossing->code, p->context);
    crossing->code = MPI_SUCCESS; // or the binding would call the handler once more
}
