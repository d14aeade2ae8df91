// The calls on windows, for replay.c.

#pragma once

#include "replay_frames.h"

// pause_briefly is package kernel's Pause.
static inline void pause_briefly(void) {
#if defined __x86_64__
    __builtin_ia32_pause();
#else
    for (int turns = 0; turns < 64; turns++) __asm__ volatile("");
#endif
}

// make_stores skips those that change nothing, as most do. The next atomic operation would wait for each.
static inline void make_stores(const script *s) {
    for (const replay_guard *g = s->stores, *end = g + s->stores_length; g < end; g++)
        if ((*g->word & g->mask) != g->value) *g->word = (*g->word & ~g->mask) | g->value;
}

// meet is the start of a fence that has a Meeting, as in engine/meeting.go. It leaves sleeping and waking to Go.
static bool meet(const board *b, const script *s) {
    replay_meeting *m = s->meeting;
    if (!m) return true;
    m->arrived = true, m->turn ^= 1;
    _Atomic uint64_t *sum = &m->place->sums[m->turn];
    uint64_t total = m->totals[m->turn] += m->ranks * s->share;
    atomic_fetch_add(sum, s->share);
    for (int spins = b->spins / ENGINE_POLLS_PER_PAUSE; *sum != total; spins--) {
        if (spins == 0 || b->wanted) return false;
        pause_briefly();
    }
    return !m->place->sleepers;
}

// finish_fence has nothing to do for any other collective, and cannot fail.
static bool finish_fence(const script *s) {
    if (s->meeting) s->meeting->arrived = false;
    make_stores(s);
    return true;
}

// await_stripe waits as Go does, for as long as that spins.
static __attribute__((noinline)) bool await_stripe(const board *b, _Atomic uint64_t *word) {
    for (int tries = 0; b->spins && tries < RMA_STRIPE_SPINS; tries++) {
        for (int pauses = 1 << (2 * tries < RMA_DOUBLINGS ? 2 * tries : RMA_DOUBLINGS); pauses > 0; pauses--) pause_briefly();
        if (*word == 0 && atomic_compare_exchange_strong(word, &(uint64_t){0}, 1)) return true;
    }
    return false;
}

static inline bool take_lock(const board *b, const replay_lock *lock) {
    if (lock->is_stripe) return atomic_compare_exchange_strong(lock->word, &(uint64_t){0}, 1) || await_stripe(b, lock->word);
    for (uint64_t old = *lock->word; !(old & lock->unless);)
        if (atomic_compare_exchange_weak(lock->word, &old, old + lock->add)) return true;
    return false;
}

static inline __attribute__((always_inline)) bool call_on_window(const board *b, const script *s) {
    if (s->scalar && tutti_has_traps()) return false; // Go does its arithmetic without them
    if (s->lock.word && !take_lock(b, &s->lock)) return false;
    for (const step *st = s->steps, *end = st + s->steps_length; st < end; st++)
        if (st->action == REPLAY_COPY || memcmp(st->dst, st->operand, st->size) == 0) copy_or_combine(s, st, st->src, st->operand, st->src);
    if (s->lock.is_stripe) atomic_store_explicit(s->lock.word, 0, memory_order_release);
    make_stores(s);
    return true;
}
