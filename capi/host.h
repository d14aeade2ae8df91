// The functions in C that the Go side of the library calls. Addresses cross to and from Go as integers.

#include <stdint.h>

double tutti_seconds(void);
uintptr_t tutti_stack_end(void);
void tutti_flush_lines(void);

uintptr_t tutti_heap(int wanted);
int tutti_sanitized(void);
uintptr_t tutti_first_poisoned(uintptr_t address, uintptr_t size);

typedef struct {
    uintptr_t instruction, address;
} tutti_crash;

void tutti_enable_crash_reports(void);
tutti_crash tutti_await_crash(void);
void tutti_crash_reported(void);

void tutti_call_op(uintptr_t function, uintptr_t in, uintptr_t inout, int64_t count, int wide, intptr_t datatype);
void tutti_call_errhandler(uintptr_t function, intptr_t comm, int code);
int tutti_call_copy(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value, uintptr_t *copy, int *copied);
int tutti_call_delete(uintptr_t function, intptr_t object, int key, uintptr_t state, uintptr_t value);

void tutti_combine_long(intptr_t op, int is_complex, char *dst, const char *a, const char *b, int64_t size);
