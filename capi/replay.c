//go:build cgo && linux

// This file repeats a call that Go has recorded, without entering Go. internal/core/replay says how.
//
// It decides nothing and reports nothing. Each function is false if it has met anything that the
// script does not foresee, a mistake or a long wait included, and Go then serves the call. Its parts are
// headers, so that the compiler can inline them.

#include "replay_collective.h"
#include "replay_messages.h"
#include "replay_window.h"

// wait_for_all frees no request until all are done, so that Go can take over the whole call.
static bool wait_for_all(board *b, const script *s) {
    const intptr_t null = (intptr_t)MPI_REQUEST_NULL;
    for (int i = 0; i < s->request_count; i++) {
        intptr_t handle = handle_at(s, i);
        request *r = find_request(b, handle);
        if (!r && handle != null) return false;
        if (r && !(r->state == REPLAY_RUNNING ? finish_nonblocking(b) : await_request(b, r))) return false;
    }
    for (int i = 0; i < s->request_count; i++) {
        intptr_t handle = handle_at(s, i);
        request *r = find_request(b, handle);
        if (!r && handle != null) return false; // it was in the array twice
        set_status(s, i, r);
        if (r) free_request(b, r);
        if (!is_persistent(handle)) set_handle(s, i, null);
    }
    return true;
}

static inline __attribute__((always_inline)) bool is_same_call(const script *s, const shared_crossing *crossing, const intptr_t *key) {
    if (s->number != crossing->number) return false;
    intptr_t differences = 0;
    for (int i = 0; i < s->key_length; i++) differences |= s->key[i] ^ key[i];
    if (differences) return false;
    for (const replay_guard *g = s->guards, *end = g + s->guards_length; g < end; g++)
        if ((__atomic_load_n(g->word, __ATOMIC_RELAXED) & g->mask) != g->value) return false;
    return true;
}

static bool run_by_kind(board *b, const script *s, shared_crossing *crossing) {
    switch (s->kind) {
    case REPLAY_BLOCKING: return has_room(b) && send_and_receive(b, s, crossing);
    case REPLAY_NONBLOCKING: return start_nonblocking(b, s);
    case REPLAY_START: return start_persistent(b, s, crossing);
    case REPLAY_PROBE: return probe(b, s);
    case REPLAY_WAIT: return wait_for_all(b, s);
    case REPLAY_COLLECTIVE: return meet(b, s) && begin_collective(b, s) && finish_collective(b) && finish_fence(s);
    case REPLAY_ONE_SIDED: return call_on_window(b, s);
    default: return begin_nonblocking(b, s);
    }
}

static inline bool can_replay(script *s, shared_crossing *crossing, const intptr_t *key) {
    if (s && s->kind != REPLAY_REFUSED && is_same_call(s, crossing, key)) return true;
    crossing->records = !s || ++s->misses == 0;
    return false;
}

static bool run(board *b, script *s, shared_crossing *crossing, const intptr_t *key) {
    if (!can_replay(s, crossing, key)) return false;
    if (s->rests > 0) {
        s->rests--;
        return false;
    }
    b->saw_long = false;
    bool done = run_by_kind(b, s, crossing);
    if (b->saw_long) s->rests = UINT8_MAX;
    return done;
}

#define RELAXED(place) atomic_load_explicit(&(place), memory_order_relaxed)

// comes_again notes a call that has no script, and reports whether it was noted lately.
static bool comes_again(replay_set *set, uint32_t hash) {
    if (RELAXED(set->missed[0]) == hash || RELAXED(set->missed[1]) == hash) return true;
    atomic_store_explicit(&set->missed[1], RELAXED(set->missed[0]), memory_order_relaxed);
    atomic_store_explicit(&set->missed[0], hash, memory_order_relaxed);
    return false;
}

static uint32_t hash_of(const shared_crossing *crossing, const intptr_t *key) {
    uint64_t sum = crossing->number;
    for (int i = 0; i < crossing->key_length; i++) sum = (sum << 23 | sum >> 41) + key[i];
    return (sum ^ sum >> 32) * 0x9e3779b97f4a7c15 >> 32;
}

static inline uint64_t *latest_for(board *b, const shared_call *call) { return &b->latest[(uintptr_t)call->caller.pc / 8 % REPLAY_LATEST_COUNT]; }

// find_latest gives NULL unless the call repeats the last one on a window that was replayed for its line.
static inline __attribute__((always_inline)) const script *find_latest(board *b, const shared_crossing *crossing) {
    const script *s = (const script *)*latest_for(b, crossing->call);
    return s && is_same_call(s, crossing, &crossing->call->caller.sp) ? s : NULL;
}

// try_replay reports whether the call can return. If not, the crossing says what Go is to do.
static bool try_replay(board *b, shared_crossing *crossing) {
    const intptr_t *key = &crossing->call->caller.sp;
    uint32_t hash = crossing->hash = hash_of(crossing, key), open = REPLAY_OPEN;
    replay_set *set = &b->sets[hash % REPLAY_SET_COUNT];
    if (RELAXED(set->hashes[0]) != hash && RELAXED(set->hashes[1]) != hash) {
        crossing->records = comes_again(set, hash);
        return false;
    }
    script **found = &set->scripts[RELAXED(set->hashes[0]) != hash];
    // Only a call changes a set, so one thread at a time can read it without the gate.
    if (tutti_facts.thread_level != MPI_THREAD_MULTIPLE && *found && (*found)->kind == REPLAY_ONE_SIDED) {
        *latest_for(b, crossing->call) = (uintptr_t)*found;
        return can_replay(*found, crossing, key) && call_on_window(b, *found);
    }
    atomic_store_explicit(&b->in_demand, true, memory_order_relaxed);
    if (RELAXED(b->gate) != REPLAY_OPEN || !atomic_compare_exchange_strong(&b->gate, &open, REPLAY_BUSY)) return false;
    bool done = run(b, *found, crossing, key);
    bool owes = needs_go(b);
    atomic_store_explicit(&b->gate, owes ? REPLAY_CLOSED : REPLAY_OPEN, memory_order_release);
    if (done && owes) crossing->number = SHARED_CATCH_UP;
    return done && !owes;
}

// A call's key is its caller's stack pointer and return address, and its arguments.
static inline __attribute__((always_inline)) int serve(board *b, int number, shared_call *call, int arguments, const process_frame *entry, bool on_window) {
    shared_crossing crossing = {.call = call, .number = tutti_number(number, call), .key_length = arguments + 2};
    if (b && tutti_thread.place == IN_PROGRAM) {
        tutti_thread.replayed = &crossing, tutti_thread.place = IN_REPLAY;
        atomic_signal_fence(memory_order_seq_cst);
        const script *latest = on_window ? find_latest(b, &crossing) : NULL;
        bool done = latest ? call_on_window(b, latest) : try_replay(b, &crossing);
        atomic_signal_fence(memory_order_seq_cst);
        tutti_thread.place = IN_PROGRAM;
        if (done) return MPI_SUCCESS;
    }
    return tutti_enter(&crossing, entry);
}

int tutti_replay(int number, shared_call *call, int arguments) {
    return serve((board *)tutti_facts.board, number, call, arguments, &(process_frame){CALLER_FRAME}, false);
}

int tutti_replay_window(int number, shared_call *call, int arguments) {
    return serve((board *)tutti_facts.board, number, call, arguments, &(process_frame){CALLER_FRAME}, true);
}

// While C has no request, those that a call waits for are Go's. A stale answer only sends the call there too.
int tutti_replay_wait(int number, shared_call *call, int arguments) {
    board *b = (board *)tutti_facts.board;
    bool has_some = b && __atomic_load_n(&b->first, __ATOMIC_RELAXED) != __atomic_load_n(&b->next, __ATOMIC_RELAXED);
    return serve(has_some ? b : NULL, number, call, arguments, &(process_frame){CALLER_FRAME}, false);
}
