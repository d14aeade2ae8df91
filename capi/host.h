// The functions in C that the Go side of the library calls. Addresses cross to and from Go as integers.

#pragma once

#include "shared.h"

#pragma GCC visibility push(hidden)

void tutti_runtime_started(void);
void tutti_release_startup_pages(void);
shared_facts *tutti_find_facts(void);

double tutti_seconds(void);
uintptr_t tutti_stack_end(void);
void tutti_flush(void);
void tutti_flush_lines(void);
void tutti_sleep(uintptr_t word, uint32_t value);

enum { THREAD_IN_PROGRAM, THREAD_IN_CALL, THREAD_OF_RUNTIME };
int tutti_thread_role(int id);

uintptr_t tutti_heap(int wanted);
void tutti_keep_freed_memory(void);
int tutti_sanitized(void);
uintptr_t tutti_first_poisoned(uintptr_t address, uintptr_t size);

// A tutti_emergency is a call that is to end the process, or a fault at some address: in
// the program's own instruction, or in a call that C replays.
typedef struct {
    uintptr_t crossing;
    bool faulted;
    uintptr_t instruction, address;
} tutti_emergency;

void tutti_expect_emergencies(void);
tutti_emergency tutti_await_emergency(void);
void tutti_emergency_reported(void);
void tutti_explain(const char *text, size_t size);
_Noreturn void tutti_give_up(int status);

void tutti_call_op(uintptr_t function, uintptr_t in, uintptr_t inout, int64_t count, int wide, intptr_t datatype);
int tutti_call_copy(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value, uintptr_t *copy, int *copied);
int tutti_call_delete(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value);
int tutti_call_extent(uintptr_t function, intptr_t datatype, intptr_t *extent, uintptr_t state);
int tutti_call_conversion(uintptr_t function, uintptr_t buffer, intptr_t datatype, int64_t count, int wide, char *stored, uintptr_t state);
int tutti_call_query(uintptr_t function, uintptr_t state, int32_t *status);
int tutti_call_free(uintptr_t function, uintptr_t state);
int tutti_call_cancel(uintptr_t function, uintptr_t state, int complete);

int64_t tutti_loads(void);
typedef struct {
    bool exists;
    void *handle; // which is NULL for one that cannot be opened, such as the vDSO
} tutti_object;

tutti_object tutti_open_object(int index);
uintptr_t tutti_find_symbol(void *object, const char *name);
void tutti_close_object(void *object);

void tutti_flush_fortran(void);
void tutti_leave_python(const char *heading);
const char *tutti_script_line_text(int number);

void tutti_combine_c_types(intptr_t op, int scalar, char *dst, const char *a, const char *b, int64_t size);

#pragma GCC visibility pop
