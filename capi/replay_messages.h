// The program's own sends and receives, and their requests, for replay.c.

#pragma once

#include "replay_frames.h"

static bool matches(const step *st, const frame *f) {
    bool source = st->peer == (int)f->from || st->peer == CALL_ANY_SOURCE;
    bool tag = st->header.tag == f->header->tag || (int)st->header.tag == CALL_ANY_TAG;
    return f->header->call == CALL_SEND && f->header->subject == st->header.subject && source && tag;
}

static void note_message(request *r, const step *st, const frame *f) {
    r->source = st->peer == CALL_ANY_SOURCE ? (int)f->from : st->source;
    r->tag = f->header->tag;
    r->size = f->size;
    r->number = f->header->root_count >> TRANSPORT_COUNT_BITS;
}

// oldest_posted is the number of the next request if none is posted.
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

// In place of a root, a message has its number, by which a report finds its script.
static bool send_message(board *b, const script *s, const step *st) {
    if (st->peer == CALL_NO_RANK) return true;
    transport_header header = st->header;
    header.root_count |= (uint64_t)(b->send_number + 1) << TRANSPORT_COUNT_BITS;
    if (!send_step(b, st, &header)) return false;
    b->sends.scripts[++b->send_number % REPLAY_HISTORY_SIZE] = (uintptr_t)s;
    return true;
}

// new_request gives a posted receive, or else a request that is done.
static request *new_request(board *b, const script *s, const step *st) {
    uint32_t number = b->next++;
    request *r = request_at(b, number);
    bool posted = st->action == REPLAY_RECEIVE && st->peer != CALL_NO_RANK;
    *r = (request){
        .script = (uintptr_t)s, .step = (uintptr_t)st, .state = posted ? REPLAY_POSTED : REPLAY_DONE,
        .handle = SHARED_REPLAYED_REQUEST | (number % SHARED_REPLAYED_REQUESTS) << SHARED_MARK_BITS,
        .source = CALL_NO_RANK, .tag = CALL_ANY_TAG, .number = b->send_number,
    };
    return r;
}

static void free_request(board *b, request *r) {
    r->state = REPLAY_FREE;
    for (; b->first != b->next && request_at(b, b->first)->state == REPLAY_FREE; b->first++)
        if (b->first_posted == b->first) b->first_posted++;
}

// set_status takes NULL for MPI_REQUEST_NULL.
static void set_status(const script *s, int index, const request *r) {
    if ((MPI_Status *)s->statuses == MPI_STATUS_IGNORE) return;
    MPI_Status *status = (MPI_Status *)s->statuses + index;
    bool received = r && step_of(r)->action == REPLAY_RECEIVE;
    status->MPI_SOURCE = !received ? MPI_ANY_SOURCE : r->source == CALL_NO_RANK ? MPI_PROC_NULL : r->source;
    status->MPI_TAG = !received || r->tag == CALL_ANY_TAG ? MPI_ANY_TAG : r->tag;
    memcpy(status->MPI_internal, &(uint64_t){received ? r->size : 0}, sizeof(uint64_t));
    if (!r) status->MPI_ERROR = MPI_SUCCESS;
}

// Go reports receives whose buffers overlap, unless they start at the same address.
static bool overlaps_recent(board *b, const step *st) {
    for (uint32_t number = b->next, seen = 0; number != b->first && seen < ENGINE_MOST_RECENT_RECEIVES;) {
        const request *r = request_at(b, --number);
        const step *other = step_of(r);
        if (r->state == REPLAY_FREE || other->action != REPLAY_RECEIVE) continue;
        if (other->dst != st->dst && other->dst < st->dst + st->size && st->dst < other->dst + other->size) return true;
        seen++;
    }
    return false;
}

static request *start_request(board *b, const script *s) {
    const step *st = s->steps;
    if (!may_give_handle(b)) return NULL;
    bool started = st->action == REPLAY_SEND ? has_polled(b) && send_message(b, s, st) : b->may_post && !overlaps_recent(b, st);
    return started ? new_request(b, s, st) : NULL;
}

static bool start_nonblocking(board *b, const script *s) {
    request *r = start_request(b, s);
    if (r) set_handle(s, 0, r->handle);
    return r;
}

static bool is_persistent(intptr_t handle) { return handle >= SHARED_FIRST_TABLE_HANDLE; }

static uint8_t *place_of(board *b, intptr_t handle) { return &b->places[(handle >> SHARED_MARK_BITS) % REPLAY_MOST_REQUESTS]; }

static request *find_request(board *b, intptr_t handle) {
    request *r = request_at(b, is_persistent(handle) ? *place_of(b, handle) : handle >> SHARED_MARK_BITS);
    return r->state != REPLAY_FREE && r->handle == handle ? r : NULL;
}

// start_persistent starts none if one is active, or has the place of one that is.
static bool start_persistent(board *b, const script *s, shared_crossing *crossing) {
    for (int i = 0; i < s->parts_length; i++) {
        uint8_t *place = place_of(b, s->parts[i]->handle);
        const request *there = request_at(b, *place);
        if (there->state != REPLAY_FREE && is_persistent(there->handle) && place_of(b, there->handle) == place) return false;
    }
    for (; crossing->replayed < s->parts_length; crossing->replayed++) {
        const script *part = s->parts[crossing->replayed];
        request *r = start_request(b, part);
        if (!r) return false;
        r->handle = part->handle;
        *place_of(b, r->handle) = r - b->requests;
    }
    return true;
}

// send_and_receive is for a script with either step, or with both.
static bool send_and_receive(board *b, const script *s, shared_crossing *crossing) {
    const step *first = s->steps, *last = &s->steps[s->steps_length - 1];
    if (last->action == REPLAY_SEND) return has_polled(b) && send_message(b, s, last);
    if (last->peer == CALL_NO_RANK && !has_polled(b)) return false;
    if (first != last) {
        if (!send_message(b, s, first)) return false;
        crossing->replayed = 1;
    }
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
