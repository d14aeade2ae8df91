// What the library's files of C share among themselves. None of it is exported.

#pragma once

#include "abi.h"
#include "host.h"

// CALLER_FRAME is the fields of a process_frame, for the caller of the function that uses it.
// On arm64 the frame record may lie anywhere in a frame, and only gcc tells where the frame ends.
#define CALLER_FRAME *(intptr_t *)__builtin_frame_address(0), CALLER_SP, (intptr_t)__builtin_return_address(0)
#if defined __x86_64__
#define CALLER_SP ((intptr_t)__builtin_frame_address(0) + 16)
#elif defined __aarch64__ && !defined __clang__
#define CALLER_SP ((intptr_t)__builtin_dwarf_cfa())
#else
#define CALLER_SP 0
#endif

// TWIN gives an extension of MPICH its second name, for profilers.
#define TWIN(name) extern __typeof__(name) P##name __attribute__((alias(#name)));

// No access to such a variable allocates, so a signal handler may use it.
#define THREAD_LOCAL __thread __attribute__((tls_model("initial-exec")))

#pragma GCC visibility push(hidden)

// A thread_state is read by its own thread's signal handlers too, and by the scan for deadlocks.
typedef struct thread_state {
    enum { IN_PROGRAM, IN_REPLAY, IN_GO } volatile place;
    bool attached;              // it is ready to run Go
    const process_frame *entry; // of the MPI function that has crossed into Go, if any
    shared_crossing *replayed;  // the call, while the place is IN_REPLAY
    int id;                     // the kernel's, once the thread is listed (threads.c)
    bool of_runtime;
    struct thread_state *next;
} thread_state;

extern THREAD_LOCAL thread_state tutti_thread;
extern shared_facts tutti_facts;

enum { SSE_TRAP_MASKS = 0x1f80 };

// tutti_has_traps reports whether the program has asked for a signal on some arithmetic. Few arm64 processors can give one.
static inline bool tutti_has_traps(void) {
#if defined __x86_64__
    return ~__builtin_ia32_stmxcsr() & SSE_TRAP_MASKS;
#else
    return false;
#endif
}

// tutti_floating_mode is the calling thread's, as package kernel has it, and without traps.
static inline uint32_t tutti_floating_mode(void) {
#if defined __x86_64__
    uint16_t x87;
    __asm__ volatile("fnstcw %0" : "=m"(x87));
    return (uint32_t)x87 << 16 | (__builtin_ia32_stmxcsr() & 0xffc0) | SSE_TRAP_MASKS;
#elif defined __aarch64__
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
#else
    return 0;
#endif
}

// On arm64, Go's code stores below its stack pointer, where a handler's frame would go. So
// there, and only there, a thread's signals are held back while it runs Go.
#if defined __aarch64__
enum { HOLDS_SIGNALS_IN_GO = true };
#else
enum { HOLDS_SIGNALS_IN_GO = false };
#endif

// These serve a call that has so many arguments, and return its error code.
int tutti_cross(int number, shared_call *call, int arguments);
int tutti_replay(int number, shared_call *call, int arguments);
int tutti_replay_wait(int number, shared_call *call, int arguments);
int tutti_replay_window(int number, shared_call *call, int arguments);
int tutti_abort(int number, shared_call *call, int arguments);

// A proxy is a function of MPICH's C++ binding, which takes one more argument than C's would: the program's own function, or what leads to it.
typedef struct {
    void *call, *context;
    bool takes_kind; // of object, as the older proxy of an error handler does
} proxy;

// callback.c
void tutti_call_errhandler(shared_crossing *crossing);

// cross.c
int tutti_enter(shared_crossing *crossing, const process_frame *entry);

// runtime.c
void tutti_start_runtime(void);
void tutti_exit_after_last_thread(void);
_Noreturn void tutti_die(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

// threads.c
void tutti_list_thread(bool of_runtime);
void tutti_unlist_thread(void);

// signals.c
void tutti_catch_faults(void);
void tutti_keep_signals_blocked(void);
void tutti_hold_signals(void);
void tutti_release_signals(void);
void tutti_make_signal_stack(void);
void tutti_free_signal_stack(void);

// emergency.c
bool tutti_hand_over(tutti_emergency emergency);

// combine.c
void tutti_combine(int op, int scalar, void *dst, const void *a, const void *b, size_t size);

// python.c
extern bool tutti_has_python;
int tutti_script_line(const shared_call *call, bool in_handler);

// unwind.c
void tutti_call_below(const process_frame *entry, void (*function)(void *), void *argument);

#pragma GCC visibility pop

// tutti_number is a call's number in a shared_crossing.
static inline int tutti_number(int number, const shared_call *call) {
    return __builtin_expect(tutti_has_python, false) ? number | tutti_script_line(call, false) << SHARED_SCRIPT_LINE_SHIFT : number;
}
