//go:build cgo && linux

// This file repeats a call that Go has recorded, without entering Go. internal/core/replay says how.
//
// It decides nothing and reports nothing. Each function is false if it has met anything that the
// script does not foresee, a mistake or a long wait included, and Go then serves the call.

#include <sched.h>

#include "inbox.h"
#include "library.h"

typedef replay_board board;
typedef replay_script script;
typedef replay_step step;
typedef replay_request request;

static request *request_at(board *b, uint32_t number) { return &b->requests[number % REPLAY_MOST_REQUESTS]; }
static bool has_room(const board *b) { return b->next - b->first < REPLAY_MOST_REQUESTS; }
static const step *step_of(const request *r) { return (const step *)r->step; }

// needs_go reports whether Go must take over before anything else is replayed.
static bool needs_go(const board *b) { return owes_wakeup(&b->port) || b->collective.is_stuck || b->slow_yield; }

// Frames

static bool send_step(board *b, const step *st, const transport_header *header) {
    if (needs_go(b) || !send_frame(&b->port, st->peer, header, st->src, st->size)) return false;
    b->sent++;
    return true;
}

static bool yield(board *b) {
    double start = tutti_seconds();
    sched_yield();
    int64_t took = (tutti_seconds() - start) * 1e9;
    return !(b->slow_yield = took > ENGINE_SLOW_YIELD ? took : 0);
}

// await_frame finds the next frame, which must be a short message.
static bool await_frame(board *b, frame *f) {
    if (needs_go(b)) return false;
    for (int spins = b->spins, yields = b->yields; !receive_frame(&b->port, f);)
        if (b->wanted || (spins-- <= 0 && (yields-- <= 0 || !yield(b)))) return false;
    return f->header->frame == ENGINE_EAGER_FRAME && f->size <= SHM_LONGEST_LENT;
}

static bool finish_frame(board *b, const frame *f) {
    release_frame(&b->port, f);
    b->received++, b->polled = b->sent;
    return true;
}

// A rank that only sends must look for frames now and then, or it would never hear that it is to pause.
static bool has_polled(board *b) {
    frame f;
    if (b->sent - b->polled < ENGINE_MOST_SENDS_UNPOLLED) return true;
    if (receive_frame(&b->port, &f)) return false;
    b->polled = b->sent;
    return true;
}

static bool has_type(const frame *f, const step *st) { return (f->header->type ^ st->header.type) >> LAYOUT_FINGERPRINT_SHIFT == 0; }

// The program's own messages

static bool matches(const step *st, const frame *f) {
    return f->header->call == CALL_SEND && f->header->subject == st->header.subject && (st->peer == (int)f->from || st->peer == CALL_ANY_SOURCE) &&
           (st->header.tag == f->header->tag || (int)st->header.tag == CALL_ANY_TAG);
}

static void note_message(request *r, const step *st, const frame *f) {
    r->source = st->peer == CALL_ANY_SOURCE ? (int)f->from : st->source;
    r->tag = f->header->tag, r->size = f->size, r->number = f->header->root_count >> TRANSPORT_COUNT_BITS;
}

static uint32_t oldest_posted(board *b) {
    while (b->first_posted != b->next && request_at(b, b->first_posted)->state != REPLAY_POSTED) b->first_posted++;
    return b->first_posted;
}

// deliver gives a message to the oldest posted receive that it matches.
static bool deliver(board *b, const frame *f) {
    for (uint32_t number = oldest_posted(b); number != b->next; number++) {
        request *r = request_at(b, number);
        const step *st = step_of(r);
        if (r->state != REPLAY_POSTED || !matches(st, f)) continue;
        if (!has_type(f, st) || f->size > st->size) return false;
        copy_bytes(st->dst, f->payload, f->size);
        note_message(r, st, f);
        r->state = REPLAY_DONE;
        return finish_frame(b, f);
    }
    return false;
}

static bool await_request(board *b, const request *r) {
    for (frame f; r->state == REPLAY_POSTED;)
        if (!await_frame(b, &f) || !deliver(b, &f)) return false;
    return true;
}

static bool send_message(board *b, const script *s, const step *st) {
    if (st->peer == CALL_NO_RANK) return true;
    transport_header header = st->header;
    header.root_count |= (uint64_t)(b->send_number + 1) << TRANSPORT_COUNT_BITS;
    if (!send_step(b, st, &header)) return false;
    b->sends.scripts[++b->send_number % REPLAY_HISTORY_SIZE] = (uintptr_t)s;
    return true;
}

static request *new_request(board *b, const script *s, const step *st) {
    request *r = request_at(b, b->next);
    bool posted = st->action == REPLAY_RECEIVE && st->peer != CALL_NO_RANK;
    *r = (request){.script = (uintptr_t)s, .step = (uintptr_t)st, .state = posted ? REPLAY_POSTED : REPLAY_DONE, .source = CALL_NO_RANK,
                   .handle = SHARED_REPLAYED_REQUEST | b->next++ % SHARED_REPLAYED_REQUESTS << SHARED_MARK_BITS, .tag = CALL_ANY_TAG, .number = b->send_number};
    return r;
}

static void free_request(board *b, request *r) {
    r->state = REPLAY_FREE;
    for (; b->first != b->next && request_at(b, b->first)->state == REPLAY_FREE; b->first++) b->first_posted += b->first_posted == b->first;
}

static void set_status(const script *s, int index, const request *r) {
    if (!s->statuses) return;
    shared_status *status = (shared_status *)s->statuses + index;
    bool received = r && step_of(r)->action == REPLAY_RECEIVE;
    status->source = !received ? MPI_ANY_SOURCE : r->source == CALL_NO_RANK ? MPI_PROC_NULL : r->source;
    status->tag = !received || r->tag == CALL_ANY_TAG ? MPI_ANY_TAG : r->tag;
    status->bytes = received ? r->size : 0, status->cancelled = status->from_go = 0;
}

// Go reports receives whose buffers overlap, unless they start at the same address.
static bool overlaps_recent(board *b, const step *st) {
    for (uint32_t number = b->next, seen = 0; number != b->first && seen < ENGINE_MOST_RECENT_RECEIVES;) {
        const request *r = request_at(b, --number);
        const step *other = step_of(r);
        if (r->state == REPLAY_FREE || other->action != REPLAY_RECEIVE) continue;
        if (seen++, other->dst != st->dst && other->dst < st->dst + st->size && st->dst < other->dst + other->size) return true;
    }
    return false;
}

static request *start_request(board *b, const script *s) {
    const step *st = s->steps;
    if (!has_room(b) || (st->action == REPLAY_SEND ? !has_polled(b) || !send_message(b, s, st) : !b->may_post || overlaps_recent(b, st))) return NULL;
    return new_request(b, s, st);
}

static bool start_nonblocking(board *b, const script *s) {
    request *r = start_request(b, s);
    if (r) *(intptr_t *)s->requests = r->handle;
    return r;
}

static bool is_persistent(intptr_t handle) { return handle >= SHARED_FIRST_TABLE_HANDLE; }
static uint8_t *place_of(board *b, intptr_t handle) { return &b->places[(uintptr_t)handle / (1 << SHARED_MARK_BITS) % REPLAY_MOST_REQUESTS]; }

static request *find_request(board *b, intptr_t handle) {
    request *r = request_at(b, is_persistent(handle) ? *place_of(b, handle) : handle >> SHARED_MARK_BITS);
    return r->state != REPLAY_FREE && r->handle == handle ? r : NULL;
}

// start_persistent starts none if one is active, or has the place of one that is.
static bool start_persistent(board *b, const script *s, shared_crossing *crossing) {
    for (int i = 0; i < s->parts_length; i++) {
        uint8_t *place = place_of(b, s->parts[i]->handle);
        if (b->requests[*place].state != REPLAY_FREE && is_persistent(b->requests[*place].handle) && place_of(b, b->requests[*place].handle) == place) return false;
    }
    for (; crossing->replayed < s->parts_length; crossing->replayed++) {
        const script *part = s->parts[crossing->replayed];
        request *r = start_request(b, part);
        if (!r) return false;
        r->handle = part->handle, *place_of(b, r->handle) = r - b->requests;
    }
    return true;
}

// send_and_receive is for a script with either step, or with both.
static bool send_and_receive(board *b, const script *s, shared_crossing *crossing) {
    const step *first = s->steps, *last = &s->steps[s->steps_length - 1];
    if (last->action == REPLAY_SEND) return has_polled(b) && send_message(b, s, last);
    if (first != last && !(crossing->replayed = send_message(b, s, first))) return false;
    request *r = new_request(b, s, last);
    bool done = await_request(b, r);
    if (done) set_status(s, 0, r);
    free_request(b, r);
    return done;
}

// probe leaves its message in the inbox. That must be one that no posted receive would take.
static bool probe(board *b, const script *s) {
    frame f;
    if (oldest_posted(b) != b->next || !await_frame(b, &f) || !matches(s->steps, &f)) return false;
    request found = {.step = (uintptr_t)s->steps};
    note_message(&found, s->steps, &f);
    set_status(s, 0, &found);
    return true;
}

// Collectives

static void copy_or_combine(const script *s, const step *st, const void *left, const void *right, const void *alone) {
    if (st->reduces)
        tutti_combine(st->header.op, s->scalar, st->dst, left, right, st->size);
    else
        copy_bytes(st->dst, alone, st->size);
}

// receive_part gives a frame to the first of the posted steps that expects one from its sender.
static bool receive_part(board *b, const script *s, const frame *f) {
    uint64_t rest = b->collective.posted;
    while (rest && s->steps[__builtin_ctzll(rest)].peer != (int)f->from) rest &= rest - 1;
    if (!rest) return false;
    const step *st = &s->steps[__builtin_ctzll(rest)];
    const transport_header *got = f->header, *want = &st->header;
    if (got->subject != want->subject || got->tag != (uint32_t)(*s->counter + 1) || got->call != want->call || got->op != want->op ||
        got->nonblocking != want->nonblocking || got->root_count != want->root_count || f->size != st->size || !has_type(f, st))
        return false;
    copy_or_combine(s, st, st->incoming_first ? f->payload : st->src, st->incoming_first ? st->src : f->payload, f->payload);
    b->collective.posted ^= rest & -rest;
    return finish_frame(b, f);
}

static bool await_parts(board *b, const script *s) {
    for (frame f; b->collective.posted;)
        if (!await_frame(b, &f) || !(f.header->call == CALL_SEND ? deliver(b, &f) : receive_part(b, s, &f))) return false;
    return true;
}

// run_steps stops at a step that must wait.
static bool run_steps(board *b, const script *s) {
    replay_progress *p = &b->collective;
    for (const step *st; p->started < s->steps_length && !((st = &s->steps[p->started])->after_wait && p->posted); p->started++) {
        transport_header header = st->header;
        header.tag = *s->counter + 1;
        if (st->action == REPLAY_SEND && !send_step(b, st, &header)) return false;
        if (st->action == REPLAY_RECEIVE) p->posted |= 1ULL << p->started;
        if (st->action == REPLAY_COPY) copy_or_combine(s, st, st->src, st->operand, st->src);
    }
    return true;
}

static bool finish_collective(board *b) {
    const script *s = (const script *)b->collective.script;
    while (b->collective.posted || b->collective.started < s->steps_length)
        if (!await_parts(b, s) || !run_steps(b, s)) return b->collective.is_stuck = true, false;
    replay_history *history = s->history;
    history->scripts[++*s->counter % REPLAY_HISTORY_SIZE] = (uintptr_t)s;
    if (!history->listed) history->listed = true, history->next = b->histories, b->histories = (uintptr_t)history;
    b->collective.script = 0;
    return true;
}

static bool begin_collective(board *b, const script *s) {
    if (b->collective.script || !has_polled(b)) return false;
    b->collective = (replay_progress){.script = (uintptr_t)s};
    return true;
}

static bool finish_nonblocking(board *b) {
    if (b->collective.mode != tutti_floating_mode() || !finish_collective(b)) return false;
    request_at(b, b->collective.request)->state = REPLAY_DONE;
    return true;
}

static bool begin_nonblocking(board *b, const script *s) {
    static const step neither = {.action = REPLAY_COPY}; // a send nor a receive
    if (!b->may_begin || !has_room(b) || !begin_collective(b, s)) return false;
    b->collective.request = b->next, b->collective.mode = tutti_floating_mode();
    request *r = new_request(b, s, &neither);
    r->state = REPLAY_RUNNING, *(intptr_t *)s->requests = r->handle;
    b->collective.is_stuck = !run_steps(b, s);
    if (!b->collective.is_stuck && !b->collective.posted) finish_nonblocking(b);
    return true;
}

// Waiting

static bool wait_for_all(board *b, const script *s) {
    intptr_t *handles = (intptr_t *)s->requests, null = (intptr_t)MPI_REQUEST_NULL;
    for (int i = 0; i < s->request_count; i++) {
        request *r = find_request(b, handles[i]);
        if (r ? !(r->state == REPLAY_RUNNING ? finish_nonblocking(b) : await_request(b, r)) : handles[i] != null) return false;
    }
    for (int i = 0; i < s->request_count; i++) {
        request *r = find_request(b, handles[i]);
        if (!r && handles[i] != null) return false; // it was in the array twice
        set_status(s, i, r);
        if (r) free_request(b, r);
        if (!is_persistent(handles[i])) handles[i] = null;
    }
    return true;
}

// Finding and running a script

static bool is_same_call(const script *s, const shared_crossing *crossing, const intptr_t *key) {
    if (s->number != crossing->number) return false;
    intptr_t differences = 0;
    for (int i = 0; i < s->key_length; i++) differences |= s->key[i] ^ key[i];
    if (differences) return false;
    for (const replay_guard *g = s->guards; g < s->guards + s->guards_length; g++)
        if ((__atomic_load_n(g->word, __ATOMIC_RELAXED) & g->mask) != g->value) return false;
    return true;
}

static bool run(board *b, script *s, shared_crossing *crossing, const intptr_t *key) {
    if (!s || s->kind == REPLAY_REFUSED || !is_same_call(s, crossing, key)) {
        crossing->records = !s || ++s->misses == 0;
        return false;
    }
    switch (s->kind) {
    case REPLAY_BLOCKING: return has_room(b) && send_and_receive(b, s, crossing);
    case REPLAY_NONBLOCKING: return start_nonblocking(b, s);
    case REPLAY_START: return start_persistent(b, s, crossing);
    case REPLAY_PROBE: return probe(b, s);
    case REPLAY_WAIT: return wait_for_all(b, s);
    case REPLAY_COLLECTIVE: return begin_collective(b, s) && finish_collective(b);
    default: return begin_nonblocking(b, s);
    }
}

#define RELAXED(place) atomic_load_explicit(&(place), memory_order_relaxed)

// comes_again notes a call that has no script, and reports whether it was noted lately.
static bool comes_again(replay_set *set, uint32_t hash) {
    if (RELAXED(set->missed[0]) == hash || RELAXED(set->missed[1]) == hash) return true;
    atomic_store_explicit(&set->missed[1], RELAXED(set->missed[0]), memory_order_relaxed);
    atomic_store_explicit(&set->missed[0], hash, memory_order_relaxed);
    return false;
}

static bool try_replay(board *b, shared_crossing *crossing) {
    const intptr_t *key = &crossing->call->caller.sp;
    uint64_t sum = crossing->number;
    for (int i = 0; i < crossing->key_length; i++) sum = (sum << 23 | sum >> 41) + key[i];
    uint32_t hash = crossing->hash = (sum ^ sum >> 32) * 0x9e3779b97f4a7c15 >> 32, open = REPLAY_OPEN;
    replay_set *set = &b->sets[hash % REPLAY_SET_COUNT];
    if (RELAXED(set->hashes[0]) != hash && RELAXED(set->hashes[1]) != hash) {
        crossing->records = comes_again(set, hash);
        return false;
    }
    atomic_store_explicit(&b->in_demand, true, memory_order_relaxed);
    if (RELAXED(b->gate) != REPLAY_OPEN || !atomic_compare_exchange_strong(&b->gate, &open, REPLAY_BUSY)) return false;
    bool done = run(b, set->scripts[RELAXED(set->hashes[0]) != hash], crossing, key), owes = needs_go(b);
    atomic_store_explicit(&b->gate, owes ? REPLAY_CLOSED : REPLAY_OPEN, memory_order_release);
    if (done && owes) crossing->number = SHARED_CATCH_UP;
    return done && !owes;
}

static inline int serve(board *b, int number, shared_call *call, int arguments, const process_frame *entry) {
    shared_crossing crossing = {.call = call, .number = number, .key_length = arguments + 2};
    if (b && tutti_thread.place == IN_PROGRAM) {
        tutti_thread.replayed = &crossing, tutti_thread.place = IN_REPLAY;
        atomic_signal_fence(memory_order_seq_cst);
        bool done = try_replay(b, &crossing);
        atomic_signal_fence(memory_order_seq_cst);
        tutti_thread.place = IN_PROGRAM;
        if (done) return MPI_SUCCESS;
    }
    return tutti_enter(&crossing, entry);
}

int tutti_replay(int number, shared_call *call, int arguments) {
    return serve((board *)tutti_facts.board, number, call, arguments, &(process_frame){CALLER_FRAME});
}

// While C has no request, those that a call waits for are Go's. A stale answer only sends the call there too.
int tutti_replay_wait(int number, shared_call *call, int arguments) {
    board *b = (board *)tutti_facts.board;
    bool has_some = b && __atomic_load_n(&b->first, __ATOMIC_RELAXED) != __atomic_load_n(&b->next, __ATOMIC_RELAXED);
    return serve(has_some ? b : NULL, number, call, arguments, &(process_frame){CALLER_FRAME});
}
