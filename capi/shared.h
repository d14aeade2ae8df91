// Code generated from Go's types by gen. DO NOT EDIT.
// Each name starts with that of the Go package that explains it.

#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SHARED_ANSWERS_KEPT (251)
#define SHARED_COMM_RANK (0)
#define SHARED_COMM_SIZE (1)
#define SHARED_FINALIZED (2)
#define SHARED_GROUP_RANK (2)
#define SHARED_GROUP_SIZE (3)
#define SHARED_RUNNING (1)
#define SHARED_TYPE_SIZE (4)
#define SHARED_UNBORN (0)
#define SHARED_UNSUPPORTED (-1)

typedef struct process_frame process_frame;
typedef struct shared_call shared_call;
typedef struct shared_crossing shared_crossing;
typedef struct shared_facts shared_facts;
typedef struct shared_status shared_status;

struct process_frame {
    intptr_t fp;
    intptr_t sp;
    intptr_t pc;
};
_Static_assert(sizeof(process_frame) == 24 && offsetof(process_frame, fp) == 0 && offsetof(process_frame, sp) == 8 && offsetof(process_frame, pc) == 16, "as in Go");

struct shared_call {
    process_frame caller;
    intptr_t arguments[12];
};
_Static_assert(sizeof(shared_call) == 120 && offsetof(shared_call, caller) == 0 && offsetof(shared_call, arguments) == 24, "as in Go");

struct shared_crossing {
    shared_call *call;
    int32_t number;
    bool fatal;
    bool interrupts;
    uintptr_t errhandler;
    intptr_t comm;
    int32_t code;
};
_Static_assert(sizeof(shared_crossing) == 40 && offsetof(shared_crossing, call) == 0 && offsetof(shared_crossing, number) == 8 && offsetof(shared_crossing, fatal) == 12 && offsetof(shared_crossing, interrupts) == 13 && offsetof(shared_crossing, errhandler) == 16 && offsetof(shared_crossing, comm) == 24 && offsetof(shared_crossing, code) == 32, "as in Go");

struct shared_facts {
    _Atomic int32_t phase;
    int32_t thread_level;
    _Atomic uint64_t answers[5][251];
};
_Static_assert(sizeof(shared_facts) == 10048 && offsetof(shared_facts, phase) == 0 && offsetof(shared_facts, thread_level) == 4 && offsetof(shared_facts, answers) == 8, "as in Go");

struct shared_status {
    int32_t source;
    int32_t tag;
    int32_t error;
    int32_t cancelled;
    int64_t bytes;
    int32_t from_go;
};
_Static_assert(sizeof(shared_status) == 32 && offsetof(shared_status, source) == 0 && offsetof(shared_status, tag) == 4 && offsetof(shared_status, error) == 8 && offsetof(shared_status, cancelled) == 12 && offsetof(shared_status, bytes) == 16 && offsetof(shared_status, from_go) == 24, "as in Go");
