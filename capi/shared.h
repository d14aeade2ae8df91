// Code generated from Go's types by gen. DO NOT EDIT.
// Each name starts with that of the Go package that explains it.

#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CALL_ANY_SOURCE (-1073741824)
#define CALL_ANY_TAG (-536870912)
#define CALL_NO_RANK (-268435456)
#define CALL_SEND (1)
#define DATATYPE_FLOAT32_PAIR (22)
#define DATATYPE_FLOAT64_PAIR (23)
#define DATATYPE_HALF (15)
#define DATATYPE_HALF_COMPLEX (18)
#define DATATYPE_INT128 (20)
#define DATATYPE_LONG_COMPLEX (17)
#define DATATYPE_LONG_DOUBLE (14)
#define DATATYPE_QUAD (16)
#define DATATYPE_QUAD_COMPLEX (19)
#define ENGINE_EAGER_FRAME (0)
#define ENGINE_MOST_RECENT_RECEIVES (4)
#define ENGINE_MOST_SENDS_UNPOLLED (64)
#define ENGINE_POLLS_PER_PAUSE (4)
#define ENGINE_SLOW_YIELD (500000)
#define KERNEL_FLOAT32 (10)
#define KERNEL_FLOAT64 (11)
#define KERNEL_INT32 (4)
#define KERNEL_INT64 (5)
#define KERNEL_MIN (3)
#define KERNEL_SUM (1)
#define KERNEL_UINT32 (8)
#define KERNEL_UINT64 (9)
#define LAYOUT_FINGERPRINT_SHIFT (21)
#define REPLAY_BLOCKING (1)
#define REPLAY_BUSY (2)
#define REPLAY_CLOSED (0)
#define REPLAY_COLLECTIVE (6)
#define REPLAY_COPY (2)
#define REPLAY_DONE (3)
#define REPLAY_FREE (0)
#define REPLAY_HISTORY_SIZE (8)
#define REPLAY_LATEST_COUNT (128)
#define REPLAY_MOST_REQUESTS (256)
#define REPLAY_NONBLOCKING (2)
#define REPLAY_OF_COLLECTIVES (1)
#define REPLAY_ONE_SIDED (8)
#define REPLAY_OPEN (1)
#define REPLAY_POINT_TO_POINT (0)
#define REPLAY_POSTED (1)
#define REPLAY_PROBE (4)
#define REPLAY_RECEIVE (1)
#define REPLAY_REFUSED (0)
#define REPLAY_RUNNING (2)
#define REPLAY_SEND (0)
#define REPLAY_SET_COUNT (1024)
#define REPLAY_START (3)
#define REPLAY_WAIT (5)
#define RMA_DOUBLINGS (6)
#define RMA_STRIPE_SPINS (64)
#define SHARED_ANSWERS_KEPT (251)
#define SHARED_CATCH_UP (-2)
#define SHARED_COMM_RANK (0)
#define SHARED_COMM_SIZE (1)
#define SHARED_COPY_FUNCTION (2)
#define SHARED_DELETE_FUNCTION (3)
#define SHARED_ERRHANDLER_FUNCTION (1)
#define SHARED_EXIT (-1)
#define SHARED_FILE_MARK (8)
#define SHARED_FINALIZED (2)
#define SHARED_FIRST_TABLE_HANDLE (134217728)
#define SHARED_FORTRAN_CALLBACK (4611686018427387904)
#define SHARED_FROM_FORTRAN (1024)
#define SHARED_GROUP_RANK (2)
#define SHARED_GROUP_SIZE (3)
#define SHARED_MARK_BITS (4)
#define SHARED_MOST_SCRIPT_LINES (524288)
#define SHARED_OP_FUNCTION (0)
#define SHARED_PROXY_CALLBACK (2305843009213693952)
#define SHARED_REPLAYED_REQUEST (67108868)
#define SHARED_REPLAYED_REQUESTS (4194304)
#define SHARED_RUNNING (1)
#define SHARED_SCRIPT_LINE_SHIFT (12)
#define SHARED_SWAP_CALLBACK (-3)
#define SHARED_TYPE_SIZE (4)
#define SHARED_UNBORN (0)
#define SHARED_WINDOW_MARK (9)
#define SHARED_WITH_DESCRIPTORS (2048)
#define SHM_ASLEEP (8589934592)
#define SHM_CELL_MASK (1073741823)
#define SHM_CELL_SHIFT (34)
#define SHM_INLINE_SIZE (24)
#define SHM_LEAST_STREAMED (8192)
#define SHM_LINE_SIZE (64)
#define SHM_MOST_GUESSED (4096)
#define SHM_MOST_STORE_CHOICES (512)
#define SHM_PARITY (4294967296)
#define SHM_SIZE_BITS (20)
#define TRANSPORT_COUNT_BITS (40)

typedef struct process_frame process_frame;
typedef struct shared_call shared_call;
typedef struct shared_crossing shared_crossing;
typedef struct shared_facts shared_facts;
typedef struct shm_ring shm_ring;
typedef struct shm_geometry shm_geometry;
typedef struct shm_verdict shm_verdict;
typedef struct shm_store_choice shm_store_choice;
typedef struct transport_header transport_header;
typedef struct shm_cell shm_cell;
typedef struct transport_sleeper transport_sleeper;
typedef struct shm_owner shm_owner;
typedef struct shm_inbox shm_inbox;
typedef struct shm_port shm_port;
typedef struct replay_volume replay_volume;
typedef struct replay_traffic replay_traffic;
typedef struct replay_history replay_history;
typedef struct replay_progress replay_progress;
typedef struct replay_request replay_request;
typedef struct replay_guard replay_guard;
typedef struct replay_step replay_step;
typedef struct replay_lock replay_lock;
typedef struct replay_meeting_place replay_meeting_place;
typedef struct replay_meeting replay_meeting;
typedef struct replay_script replay_script;
typedef struct replay_set replay_set;
typedef struct replay_board replay_board;

struct process_frame {
    intptr_t fp;
    intptr_t sp;
    intptr_t pc;
};
_Static_assert(sizeof(process_frame) == 24 && offsetof(process_frame, fp) == 0 && offsetof(process_frame, sp) == 8 && offsetof(process_frame, pc) == 16, "as in Go");

struct shared_call {
    process_frame caller;
    intptr_t arguments[16];
};
_Static_assert(sizeof(shared_call) == 152 && offsetof(shared_call, caller) == 0 && offsetof(shared_call, arguments) == 24, "as in Go");

struct shared_crossing {
    shared_call *call;
    int32_t number;
    int32_t thread;
    bool fatal;
    bool interrupts;
    bool records;
    int32_t replayed;
    uint32_t hash;
    int32_t key_length;
    uintptr_t errhandler;
    intptr_t comm;
    int32_t code;
};
_Static_assert(sizeof(shared_crossing) == 56 && offsetof(shared_crossing, call) == 0 && offsetof(shared_crossing, number) == 8 && offsetof(shared_crossing, thread) == 12 && offsetof(shared_crossing, fatal) == 16 && offsetof(shared_crossing, interrupts) == 17 && offsetof(shared_crossing, records) == 18 && offsetof(shared_crossing, replayed) == 20 && offsetof(shared_crossing, hash) == 24 && offsetof(shared_crossing, key_length) == 28 && offsetof(shared_crossing, errhandler) == 32 && offsetof(shared_crossing, comm) == 40 && offsetof(shared_crossing, code) == 48, "as in Go");

struct shared_facts {
    _Atomic int32_t phase;
    _Atomic int32_t world_phase;
    _Atomic int32_t thread_level;
    int32_t world_thread_level;
    _Atomic uint32_t idle;
    int32_t rank;
    int32_t launcher;
    _Atomic uintptr_t board;
    _Atomic uint64_t answers[5][251];
};
_Static_assert(sizeof(shared_facts) == 10080 && offsetof(shared_facts, phase) == 0 && offsetof(shared_facts, world_phase) == 4 && offsetof(shared_facts, thread_level) == 8 && offsetof(shared_facts, world_thread_level) == 12 && offsetof(shared_facts, idle) == 16 && offsetof(shared_facts, rank) == 20 && offsetof(shared_facts, launcher) == 24 && offsetof(shared_facts, board) == 32 && offsetof(shared_facts, answers) == 40, "as in Go");

struct shm_ring {
    uint32_t first;
    uint32_t lines;
    uint32_t shift;
};
_Static_assert(sizeof(shm_ring) == 12 && offsetof(shm_ring, first) == 0 && offsetof(shm_ring, lines) == 4 && offsetof(shm_ring, shift) == 8, "as in Go");

struct shm_geometry {
    uint32_t cells;
    shm_ring small;
    shm_ring large;
    intptr_t cell_bits;
    intptr_t lines_at;
    intptr_t queue_size;
    intptr_t queue_at;
    intptr_t inbox_size;
};
_Static_assert(sizeof(shm_geometry) == 72 && offsetof(shm_geometry, cells) == 0 && offsetof(shm_geometry, small) == 4 && offsetof(shm_geometry, large) == 16 && offsetof(shm_geometry, cell_bits) == 32 && offsetof(shm_geometry, lines_at) == 40 && offsetof(shm_geometry, queue_size) == 48 && offsetof(shm_geometry, queue_at) == 56 && offsetof(shm_geometry, inbox_size) == 64, "as in Go");

struct shm_verdict {
    bool holds;
    intptr_t dissent;
};
_Static_assert(sizeof(shm_verdict) == 16 && offsetof(shm_verdict, holds) == 0 && offsetof(shm_verdict, dissent) == 8, "as in Go");

struct shm_store_choice {
    shm_verdict streams;
    shm_verdict distant;
    intptr_t until_trial;
    intptr_t messages;
    bool probing;
    intptr_t stage;
    float streamed;
    float latest;
    float cached;
    _Atomic int32_t fence;
};
_Static_assert(sizeof(shm_store_choice) == 80 && offsetof(shm_store_choice, streams) == 0 && offsetof(shm_store_choice, distant) == 16 && offsetof(shm_store_choice, until_trial) == 32 && offsetof(shm_store_choice, messages) == 40 && offsetof(shm_store_choice, probing) == 48 && offsetof(shm_store_choice, stage) == 56 && offsetof(shm_store_choice, streamed) == 64 && offsetof(shm_store_choice, latest) == 68 && offsetof(shm_store_choice, cached) == 72 && offsetof(shm_store_choice, fence) == 76, "as in Go");

struct transport_header {
    uint64_t subject;
    uint64_t type;
    uint64_t root_count;
    uint32_t tag;
    uint8_t call;
    uint8_t op;
    uint8_t frame;
    bool nonblocking;
};
_Static_assert(sizeof(transport_header) == 32 && offsetof(transport_header, subject) == 0 && offsetof(transport_header, type) == 8 && offsetof(transport_header, root_count) == 16 && offsetof(transport_header, tag) == 24 && offsetof(transport_header, call) == 28 && offsetof(transport_header, op) == 29 && offsetof(transport_header, frame) == 30 && offsetof(transport_header, nonblocking) == 31, "as in Go");

struct shm_cell {
    uint32_t stamp;
    uint32_t from;
    transport_header header;
    uint8_t inline_[24];
};
_Static_assert(sizeof(shm_cell) == 64 && offsetof(shm_cell, stamp) == 0 && offsetof(shm_cell, from) == 4 && offsetof(shm_cell, header) == 8 && offsetof(shm_cell, inline_) == 40, "as in Go");

struct transport_sleeper {
    _Atomic uint32_t state;
};
_Static_assert(sizeof(transport_sleeper) == 4 && offsetof(transport_sleeper, state) == 0, "as in Go");

struct shm_owner {
    uint64_t pid;
    uint64_t token_address;
    uint64_t token;
};
_Static_assert(sizeof(shm_owner) == 24 && offsetof(shm_owner, pid) == 0 && offsetof(shm_owner, token_address) == 8 && offsetof(shm_owner, token) == 16, "as in Go");

struct shm_inbox {
    _Atomic uint64_t tail;
    _Atomic uint64_t seen_head;
    _Atomic uint32_t sleeps;
    _Atomic uint32_t woken;
    _Atomic uint32_t computing;
    uint8_t padding_28[100];
    _Atomic uint64_t head;
    _Atomic uint32_t any_stalled;
    _Atomic uint32_t futex;
    transport_sleeper sleeper;
    uint8_t padding_148[108];
    _Atomic uint32_t queues[2];
    _Atomic uint32_t first_free;
    _Atomic uint32_t spare_taken;
    shm_owner owner;
    uint8_t padding_296[88];
};
_Static_assert(sizeof(shm_inbox) == 384 && offsetof(shm_inbox, tail) == 0 && offsetof(shm_inbox, seen_head) == 8 && offsetof(shm_inbox, sleeps) == 16 && offsetof(shm_inbox, woken) == 20 && offsetof(shm_inbox, computing) == 24 && offsetof(shm_inbox, padding_28) == 28 && offsetof(shm_inbox, head) == 128 && offsetof(shm_inbox, any_stalled) == 136 && offsetof(shm_inbox, futex) == 140 && offsetof(shm_inbox, sleeper) == 144 && offsetof(shm_inbox, padding_148) == 148 && offsetof(shm_inbox, queues) == 256 && offsetof(shm_inbox, first_free) == 264 && offsetof(shm_inbox, spare_taken) == 268 && offsetof(shm_inbox, owner) == 272 && offsetof(shm_inbox, padding_296) == 296, "as in Go");

struct shm_port {
    shm_geometry geometry;
    intptr_t ranks;
    uint32_t rank;
    shm_store_choice *stores; intptr_t stores_length, stores_capacity;
    char *base;
    char *spares;
    shm_cell *current;
    shm_inbox *mine;
    uint8_t *guess; intptr_t guess_length, guess_capacity;
    uint64_t head;
    uint64_t published;
    uint64_t last_tail;
    int32_t to_wake;
    bool saw_stalling;
};
_Static_assert(sizeof(shm_port) == 200 && offsetof(shm_port, geometry) == 0 && offsetof(shm_port, ranks) == 72 && offsetof(shm_port, rank) == 80 && offsetof(shm_port, stores) == 88 && offsetof(shm_port, base) == 112 && offsetof(shm_port, spares) == 120 && offsetof(shm_port, current) == 128 && offsetof(shm_port, mine) == 136 && offsetof(shm_port, guess) == 144 && offsetof(shm_port, head) == 168 && offsetof(shm_port, published) == 176 && offsetof(shm_port, last_tail) == 184 && offsetof(shm_port, to_wake) == 192 && offsetof(shm_port, saw_stalling) == 196, "as in Go");

struct replay_volume {
    uint64_t messages;
    uint64_t bytes;
};
_Static_assert(sizeof(replay_volume) == 16 && offsetof(replay_volume, messages) == 0 && offsetof(replay_volume, bytes) == 8, "as in Go");

struct replay_traffic {
    replay_volume sent[2];
    replay_volume received[2];
};
_Static_assert(sizeof(replay_traffic) == 64 && offsetof(replay_traffic, sent) == 0 && offsetof(replay_traffic, received) == 32, "as in Go");

struct replay_history {
    uint64_t scripts[8];
    bool listed;
    uint64_t next;
};
_Static_assert(sizeof(replay_history) == 80 && offsetof(replay_history, scripts) == 0 && offsetof(replay_history, listed) == 64 && offsetof(replay_history, next) == 72, "as in Go");

struct replay_progress {
    uint64_t script;
    int32_t started;
    uint64_t posted;
    bool is_stuck;
    uint32_t request;
    uint32_t mode;
};
_Static_assert(sizeof(replay_progress) == 40 && offsetof(replay_progress, script) == 0 && offsetof(replay_progress, started) == 8 && offsetof(replay_progress, posted) == 16 && offsetof(replay_progress, is_stuck) == 24 && offsetof(replay_progress, request) == 28 && offsetof(replay_progress, mode) == 32, "as in Go");

struct replay_request {
    uint64_t script;
    uint64_t step;
    int32_t handle;
    uint8_t state;
    int32_t source;
    int32_t tag;
    uint32_t size;
    uint32_t number;
};
_Static_assert(sizeof(replay_request) == 40 && offsetof(replay_request, script) == 0 && offsetof(replay_request, step) == 8 && offsetof(replay_request, handle) == 16 && offsetof(replay_request, state) == 20 && offsetof(replay_request, source) == 24 && offsetof(replay_request, tag) == 28 && offsetof(replay_request, size) == 32 && offsetof(replay_request, number) == 36, "as in Go");

struct replay_guard {
    uint64_t *word;
    uint64_t mask;
    uint64_t value;
};
_Static_assert(sizeof(replay_guard) == 24 && offsetof(replay_guard, word) == 0 && offsetof(replay_guard, mask) == 8 && offsetof(replay_guard, value) == 16, "as in Go");

struct replay_step {
    uint8_t action;
    bool after_wait;
    bool reduces;
    bool incoming_first;
    uint32_t size;
    int32_t peer;
    int32_t source;
    transport_header header;
    char *dst;
    char *src;
    char *operand;
};
_Static_assert(sizeof(replay_step) == 72 && offsetof(replay_step, action) == 0 && offsetof(replay_step, after_wait) == 1 && offsetof(replay_step, reduces) == 2 && offsetof(replay_step, incoming_first) == 3 && offsetof(replay_step, size) == 4 && offsetof(replay_step, peer) == 8 && offsetof(replay_step, source) == 12 && offsetof(replay_step, header) == 16 && offsetof(replay_step, dst) == 48 && offsetof(replay_step, src) == 56 && offsetof(replay_step, operand) == 64, "as in Go");

struct replay_lock {
    _Atomic uint64_t *word;
    uint64_t unless;
    uint64_t add;
    bool is_stripe;
};
_Static_assert(sizeof(replay_lock) == 32 && offsetof(replay_lock, word) == 0 && offsetof(replay_lock, unless) == 8 && offsetof(replay_lock, add) == 16 && offsetof(replay_lock, is_stripe) == 24, "as in Go");

struct replay_meeting_place {
    _Atomic uint64_t sums[2];
    _Atomic uint64_t sleepers;
};
_Static_assert(sizeof(replay_meeting_place) == 24 && offsetof(replay_meeting_place, sums) == 0 && offsetof(replay_meeting_place, sleepers) == 16, "as in Go");

struct replay_meeting {
    replay_meeting_place *place;
    uint64_t ranks;
    uint64_t turn;
    uint64_t totals[2];
    bool arrived;
};
_Static_assert(sizeof(replay_meeting) == 48 && offsetof(replay_meeting, place) == 0 && offsetof(replay_meeting, ranks) == 8 && offsetof(replay_meeting, turn) == 16 && offsetof(replay_meeting, totals) == 24 && offsetof(replay_meeting, arrived) == 40, "as in Go");

struct replay_script {
    int32_t number;
    uint8_t kind;
    uint8_t misses;
    uint8_t rests;
    uint8_t scalar;
    intptr_t *key; intptr_t key_length, key_capacity;
    replay_guard *guards; intptr_t guards_length, guards_capacity;
    replay_step *steps; intptr_t steps_length, steps_capacity;
    uint64_t *counter;
    replay_history *history;
    replay_lock lock;
    replay_guard *stores; intptr_t stores_length, stores_capacity;
    replay_meeting *meeting;
    uint64_t share;
    uintptr_t requests;
    uintptr_t statuses;
    intptr_t request_count;
    intptr_t handle_size;
    replay_script **parts; intptr_t parts_length, parts_capacity;
    int32_t handle;
};
_Static_assert(sizeof(replay_script) == 232 && offsetof(replay_script, number) == 0 && offsetof(replay_script, kind) == 4 && offsetof(replay_script, misses) == 5 && offsetof(replay_script, rests) == 6 && offsetof(replay_script, scalar) == 7 && offsetof(replay_script, key) == 8 && offsetof(replay_script, guards) == 32 && offsetof(replay_script, steps) == 56 && offsetof(replay_script, counter) == 80 && offsetof(replay_script, history) == 88 && offsetof(replay_script, lock) == 96 && offsetof(replay_script, stores) == 128 && offsetof(replay_script, meeting) == 152 && offsetof(replay_script, share) == 160 && offsetof(replay_script, requests) == 168 && offsetof(replay_script, statuses) == 176 && offsetof(replay_script, request_count) == 184 && offsetof(replay_script, handle_size) == 192 && offsetof(replay_script, parts) == 200 && offsetof(replay_script, handle) == 224, "as in Go");

struct replay_set {
    _Atomic uint32_t hashes[2];
    _Atomic uint32_t missed[2];
    replay_script *scripts[2];
};
_Static_assert(sizeof(replay_set) == 32 && offsetof(replay_set, hashes) == 0 && offsetof(replay_set, missed) == 8 && offsetof(replay_set, scripts) == 16, "as in Go");

struct replay_board {
    _Atomic uint32_t gate;
    _Atomic uint32_t wanted;
    _Atomic uint32_t in_demand;
    bool may_post;
    bool may_begin;
    int32_t spins;
    int32_t yields;
    bool saw_long;
    int64_t slow_yield;
    shm_port port;
    uint64_t sent;
    uint64_t received;
    uint64_t polled;
    replay_traffic traffic;
    uint32_t send_number;
    replay_history sends;
    uint64_t histories;
    replay_progress collective;
    uint32_t first;
    uint32_t first_posted;
    uint32_t next;
    replay_request requests[256];
    _Atomic int32_t adopted;
    uint8_t places[256];
    replay_set sets[1024];
    uint64_t latest[128];
};
_Static_assert(sizeof(replay_board) == 44776 && offsetof(replay_board, gate) == 0 && offsetof(replay_board, wanted) == 4 && offsetof(replay_board, in_demand) == 8 && offsetof(replay_board, may_post) == 12 && offsetof(replay_board, may_begin) == 13 && offsetof(replay_board, spins) == 16 && offsetof(replay_board, yields) == 20 && offsetof(replay_board, saw_long) == 24 && offsetof(replay_board, slow_yield) == 32 && offsetof(replay_board, port) == 40 && offsetof(replay_board, sent) == 240 && offsetof(replay_board, received) == 248 && offsetof(replay_board, polled) == 256 && offsetof(replay_board, traffic) == 264 && offsetof(replay_board, send_number) == 328 && offsetof(replay_board, sends) == 336 && offsetof(replay_board, histories) == 416 && offsetof(replay_board, collective) == 424 && offsetof(replay_board, first) == 464 && offsetof(replay_board, first_posted) == 468 && offsetof(replay_board, next) == 472 && offsetof(replay_board, requests) == 480 && offsetof(replay_board, adopted) == 10720 && offsetof(replay_board, places) == 10724 && offsetof(replay_board, sets) == 10984 && offsetof(replay_board, latest) == 43752, "as in Go");
