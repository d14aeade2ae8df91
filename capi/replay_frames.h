// The frames of a replayed call, for replay.c.

#pragma once

#include <sched.h>

#include "inbox.h"
#include "library.h"

typedef replay_board board;
typedef replay_script script;
typedef replay_step step;
typedef replay_request request;

static request *request_at(board *b, uint32_t number) { return &b->requests[number % REPLAY_MOST_REQUESTS]; }
static bool has_room(const board *b) { return b->next - b->first < REPLAY_MOST_REQUESTS; }
static bool may_give_handle(const board *b) { return has_room(b) && !b->adopted; }
static const step *step_of(const request *r) { return (const step *)r->step; }

static inline intptr_t handle_at(const script *s, int i) { return s->handle_size == 4 ? ((int32_t *)s->requests)[i] : ((intptr_t *)s->requests)[i]; }

static inline void set_handle(const script *s, int i, intptr_t handle) {
    if (s->handle_size == 4)
        ((int32_t *)s->requests)[i] = handle;
    else
        ((intptr_t *)s->requests)[i] = handle;
}

// needs_go reports whether Go must take over before anything else is replayed.
static bool needs_go(const board *b) { return owes_wakeup(&b->port) || b->collective.is_stuck || b->slow_yield; }

static inline void count_message(replay_volume by_class[], const transport_header *header, uint32_t size) {
    replay_volume *volume = &by_class[header->call == CALL_SEND ? REPLAY_POINT_TO_POINT : REPLAY_OF_COLLECTIVES];
    volume->messages++, volume->bytes += size;
}

// may_write leaves a long payload to Go if it is to be streamed or timed, and otherwise counts it towards the next trial.
static bool may_write(board *b, const step *st) {
    if (st->size < SHM_LEAST_STREAMED) return true;
    shm_store_choice *stores = stores_to(&b->port, st->peer);
    if (!stores || stores->until_trial < st->size) return false;
    stores->until_trial -= st->size;
    b->saw_long = stores->streams.holds;
    return !b->saw_long;
}

static bool send_step(board *b, const step *st, const transport_header *header) {
    if (needs_go(b) || !may_write(b, st) || !send_frame(&b->port, st->peer, header, st->src, st->size)) return false;
    b->sent++;
    count_message(b->traffic.sent, header, st->size);
    return true;
}

// yield is false after one that took a time slice. Go decides then whether to park instead.
static bool yield(board *b) {
    double start = tutti_seconds();
    sched_yield();
    int64_t took = (tutti_seconds() - start) * 1e9;
    if (took > ENGINE_SLOW_YIELD) b->slow_yield = took;
    return !b->slow_yield;
}

// await_frame finds the next frame, which must be a short message.
static bool await_frame(board *b, frame *f) {
    if (needs_go(b)) return false;
    for (int polls = 0; !receive_frame(&b->port, f); polls++) {
        if (b->wanted || polls == b->spins + b->yields) return false;
        if (polls >= b->spins && !yield(b)) return false;
    }
    b->saw_long = f->header->frame != ENGINE_EAGER_FRAME;
    return !b->saw_long;
}

static bool finish_frame(board *b, const frame *f) {
    count_message(b->traffic.received, f->header, f->size);
    release_frame(&b->port, f);
    b->received++;
    b->polled = b->sent;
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

static void copy_or_combine(const script *s, const step *st, const void *left, const void *right, const void *alone) {
    if (st->reduces)
        tutti_combine(st->header.op, s->scalar, st->dst, left, right, st->size);
    else
        copy_bytes(st->dst, alone, st->size);
}
