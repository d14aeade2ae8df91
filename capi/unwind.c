//go:build cgo && linux

// This file joins the two parts of a thread's stack, when Go has called back into C.
//
// Go's frames lie between the MPI function and the callback, partly on a goroutine's stack, and no
// debugger gets through them. tutti_call_below has unwinding rules that name the MPI function as its
// caller. An exception must not take that way, so the function's personality routine stops it.

#include <stddef.h>

#include "library.h"

__attribute__((used, visibility("hidden"))) void tutti_stop_unwinding(void) {
    tutti_die(1, "mpi: an exception was thrown out of an Op's or an attribute's function, or a thread was cancelled in one\n"
                 "Neither can pass through an MPI call. Catch it within the function.");
}

_Static_assert(offsetof(process_frame, fp) == 0 && offsetof(process_frame, sp) == 8 && offsetof(process_frame, pc) == 16,
               "the rules below have these offsets");

#define BEGIN                                                                  \
    ".pushsection .text\n.p2align 4\n"                                         \
    ".globl tutti_call_below\n.hidden tutti_call_below\n"                      \
    ".type tutti_call_below, %function\ntutti_call_below:\n"                   \
    ".cfi_startproc\n.cfi_personality 0x1b, tutti_stop_unwinding\n"
#define END ".cfi_endproc\n.size tutti_call_below, . - tutti_call_below\n.popsection\n"

// In DWARF: with the frame's address in the register base, the canonical frame address is its sp, and
// the frame pointer and the return address are saved in it.
#define CALLER_IS_AT(base, fp, pc)                     \
    ".cfi_escape 0x0f, 3, 0x70 + " base ", 8, 0x06\n"  \
    ".cfi_escape 0x10, " fp ", 2, 0x70 + " base ", 0\n" \
    ".cfi_escape 0x10, " pc ", 2, 0x70 + " base ", 16\n"

#if defined __x86_64__
__asm__(BEGIN
        "push %rbx\n.cfi_def_cfa_offset 16\n"
        "mov %rdi, %rbx\n.cfi_remember_state\n" CALLER_IS_AT("3", "6", "16")
        ".irp saved, 3, 12, 13, 14, 15\n.cfi_undefined \\saved\n.endr\n"
        "mov %rdx, %rdi\n"
        "call *%rsi\n"
        "pop %rbx\n.cfi_restore_state\n.cfi_def_cfa rsp, 8\n"
        "ret\n" END);
#elif defined __aarch64__ && !defined __clang__
__asm__(BEGIN
        "stp x19, x30, [sp, -16]!\n.cfi_remember_state\n.cfi_def_cfa_offset 16\n"
        "mov x19, x0\n" CALLER_IS_AT("19", "29", "30")
        ".irp saved, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28\n.cfi_undefined \\saved\n.endr\n"
        "mov x0, x2\n"
        "blr x1\n"
        "ldp x19, x30, [sp], 16\n.cfi_restore_state\n"
        "ret\n" END);
#else
void tutti_call_below(const process_frame *entry, void (*function)(void *), void *argument) { function(argument); }
#endif
