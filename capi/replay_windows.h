// The calls on windows, for replay.c.

#pragma once

#include "replay_frames.h"

// have_effects cannot fail.
static bool have_effects(const script *s) {
    for (const step *st = s->effects; st < s->effects + s->effects_length; st++)
        if (st->action == REPLAY_COPY || memcmp(st->dst, st->operand, st->size) == 0) copy_or_combine(s, st, st->src, st->operand, st->src);
    return true;
}

// take_lock waits for a stripe as Go does, for as long as that spins.
static bool take_lock(const board *b, const replay_lock *lock) {
    uint64_t old = lock->is_stripe ? 0 : atomic_load_explicit(lock->word, memory_order_relaxed);
    for (int tries = 0; tries < RMA_STRIPE_SPINS; tries++) {
        if (!(old & lock->unless) && atomic_compare_exchange_strong(lock->word, &old, old + lock->add)) return true;
        if (!lock->is_stripe && !(old & lock->unless)) continue;
        if (!lock->is_stripe || !b->spins) return false;
        for (int turns = RMA_LEAST_DELAY << (tries < RMA_DOUBLINGS ? tries : RMA_DOUBLINGS); turns > 0; turns--) __asm__ volatile("");
        old = atomic_load_explicit(lock->word, memory_order_relaxed);
    }
    return false;
}

static bool call_on_window(const board *b, const script *s) {
    if (s->lock.word && !take_lock(b, &s->lock)) return false;
    have_effects(s);
    if (s->lock.is_stripe) atomic_store_explicit(s->lock.word, 0, memory_order_release);
    return true;
}
