//go:build cgo && linux

// This file asks a Python interpreter in the process which line of a script has led to a call.
//
// That takes the interpreter's lock, the GIL. To wait for it is safe only if no thread that holds it can be waiting for
// this call. So the interpreter is asked only if this thread holds the GIL, or if there is no other thread of Python.
//
// Lines are numbered from 1. An entry of the table never changes once it has its number, and only lookups by
// number run without the lock.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "library.h"

// These are in every CPython from 3.9 on, and PyFrame_GetLasti from 3.11 on. All objects are opaque here.
#define WEAK __attribute__((weak))
typedef struct object object;
WEAK int Py_IsInitialized(void), PyGILState_Ensure(void), PyFrame_GetLineNumber(object *), PyFrame_GetLasti(object *);
WEAK void PyGILState_Release(int), Py_IncRef(object *), Py_DecRef(object *);
WEAK void PyErr_Fetch(object **, object **, object **), PyErr_Restore(object *, object *, object *);
WEAK object *PyGILState_GetThisThreadState(void), *PyThreadState_Next(object *);
WEAK object *PyInterpreterState_Head(void), *PyInterpreterState_Next(object *), *PyInterpreterState_ThreadHead(object *);
WEAK object *PyEval_GetFrame(void), *PyFrame_GetBack(object *), *PyFrame_GetCode(object *), *PyObject_GetAttrString(object *, const char *);
WEAK object *PyDict_New(void), *PyRun_StringFlags(const char *, int, object *, object *, void *);
WEAK object *_PyThreadState_UncheckedGet(void), *PyThreadState_GetUnchecked(void); // the name changed in 3.13
WEAK const char *PyUnicode_AsUTF8(object *);

bool tutti_has_python;

static __attribute__((constructor)) void find_python(void) { tutti_has_python = PyFrame_GetCode != NULL; }

typedef struct {
    object *code; // which is kept alive, so that its address stands for it
    int instruction, next;
    bool in_library;
    char *text;
} line;

// A script that makes code without end gets no more lines after so many.
enum { MOST_LINES = 1 << 16, BUCKETS = 1 << 10 };
_Static_assert(MOST_LINES <= SHARED_MOST_SCRIPT_LINES, "a crossing has room for the number");

static line lines[MOST_LINES];
static int buckets[BUCKETS], line_count;
static pthread_mutex_t adding = PTHREAD_MUTEX_INITIALIZER; // for an interpreter that has no GIL

const char *tutti_script_line_text(int number) { return lines[number].text; }

// describe keeps an exception that is on its way, in a finalizer for instance.
static line describe(object *frame, object *code, int instruction) {
    object *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    object *name = PyObject_GetAttrString(code, "co_filename");
    const char *path = (name ? PyUnicode_AsUTF8(name) : NULL) ?: "<python>";
    line made = {code, instruction, .in_library = strstr(path, "-packages/") || strstr(path, "/lib/python") || strstr(path, "<frozen ")};
    if (asprintf(&made.text, "%s:%d", path, PyFrame_GetLineNumber(frame)) < 0) made.text = "";
    Py_DecRef(name);
    PyErr_Restore(type, value, traceback);
    Py_IncRef(code);
    return made;
}

static int number_of(object *frame) {
    object *code = PyFrame_GetCode(frame);
    Py_DecRef(code); // the frame holds it
    int instruction = PyFrame_GetLasti ? PyFrame_GetLasti(frame) : PyFrame_GetLineNumber(frame);
    int *bucket = &buckets[((uintptr_t)code / 16 + instruction) % BUCKETS], number = __atomic_load_n(bucket, __ATOMIC_ACQUIRE);
    while (number && (lines[number].code != code || lines[number].instruction != instruction)) number = lines[number].next;
    if (number || __atomic_load_n(&line_count, __ATOMIC_RELAXED) == MOST_LINES - 1) return number;
    line made = describe(frame, code, instruction);
    pthread_mutex_lock(&adding);
    if (line_count < MOST_LINES - 1) {
        made.next = *bucket;
        lines[number = __atomic_add_fetch(&line_count, 1, __ATOMIC_RELAXED)] = made;
        __atomic_store_n(bucket, number, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&adding);
    return number;
}

// innermost_line passes over installed packages, such as h5py, unless they are all that there is.
static int innermost_line(void) {
    object *frame = PyEval_GetFrame();
    int innermost = frame ? number_of(frame) : 0, number = innermost;
    while (lines[number].in_library && (frame = PyFrame_GetBack(frame))) {
        Py_DecRef(frame); // it is still running
        number = number_of(frame);
    }
    return lines[number].in_library ? innermost : number;
}

static bool is_in_mpi4py(intptr_t pc) {
    Dl_info caller;
    return dladdr((void *)pc, &caller) && strstr(caller.dli_fname, "/mpi4py/");
}

// tutti_script_line is 0 if the line is not known. in_handler is for a call that a signal handler may make, which mpi4py has none of.
int tutti_script_line(const shared_call *call, bool in_handler) {
    if (tutti_thread.place != IN_PROGRAM || !Py_IsInitialized()) return 0;
    object *thread = PyGILState_GetThisThreadState(), *interpreter = PyInterpreterState_Head();
    if (!thread || PyInterpreterState_Next(interpreter)) return 0; // the calls below do not work with subinterpreters
    bool alone = PyInterpreterState_ThreadHead(interpreter) == thread && !PyThreadState_Next(thread);
    bool holds_gil = (PyThreadState_GetUnchecked ?: _PyThreadState_UncheckedGet)() == thread;
    if (!(alone || holds_gil) || (in_handler && !is_in_mpi4py(call->caller.pc))) return 0;
    int state = PyGILState_Ensure(), number = innermost_line();
    PyGILState_Release(state);
    return number;
}

// tutti_leave_python is for a process that is about to exit without the interpreter's own ending. It writes out what print has
// buffered, and the calling thread's stack if there is a heading for that. It may wait for the GIL for ever.
void tutti_leave_python(const char *heading) {
    if (!tutti_has_python || !Py_IsInitialized() || !PyGILState_GetThisThreadState()) return;
    char script[400];
    snprintf(script, sizeof script,
             "import sys, traceback\n"
             "sys.stdout.flush()\n"
             "if (heading := '%s') and (stack := traceback.format_stack()[:-1]):\n"
             "    sys.stderr.write(heading + '\\n' + ''.join(stack))\n"
             "    sys.stderr.flush()\n",
             heading);
    int state = PyGILState_Ensure();
    enum { FILE_INPUT = 257 };
    object *variables = PyDict_New();
    if (variables) PyRun_StringFlags(script, FILE_INPUT, variables, variables, NULL); // whose exception, even a SystemExit, goes nowhere
    PyGILState_Release(state);
}
