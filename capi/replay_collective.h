// The steps of collectives, for replay.c.

#include "replay_messages.h"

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
    for (; p->started < s->steps_length; p->started++) {
        const step *st = &s->steps[p->started];
        if (st->after_wait && p->posted) break;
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
    while (b->collective.posted || b->collective.started < s->steps_length) {
        b->collective.is_stuck = !await_parts(b, s) || !run_steps(b, s);
        if (b->collective.is_stuck) return false;
    }
    replay_history *history = s->history;
    history->scripts[++*s->counter % REPLAY_HISTORY_SIZE] = (uintptr_t)s;
    if (!history->listed) {
        history->listed = true;
        history->next = b->histories;
        b->histories = (uintptr_t)history;
    }
    b->collective.script = 0;
    return true;
}

// Go does its arithmetic without traps, so it does that of a program that has asked for some.
static bool begin_collective(board *b, const script *s) {
    if (b->collective.script || (s->scalar && tutti_has_traps()) || !has_polled(b)) return false;
    b->collective = (replay_progress){.script = (uintptr_t)s};
    return true;
}

static bool finish_nonblocking(board *b) {
    if (b->collective.mode != tutti_floating_mode() || tutti_has_traps() || !finish_collective(b)) return false;
    request_at(b, b->collective.request)->state = REPLAY_DONE;
    return true;
}

static bool begin_nonblocking(board *b, const script *s) {
    static const step neither = {.action = REPLAY_COPY}; // a send nor a receive
    if (!b->may_begin || !may_give_handle(b) || !begin_collective(b, s)) return false;
    b->collective.request = b->next;
    b->collective.mode = tutti_floating_mode();
    request *r = new_request(b, s, &neither);
    r->state = REPLAY_RUNNING;
    set_handle(s, 0, r->handle);
    b->collective.is_stuck = !run_steps(b, s);
    if (!b->collective.is_stuck && !b->collective.posted) finish_nonblocking(b);
    return true;
}
