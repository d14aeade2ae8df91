// The usual case of sending and receiving a frame through shared memory. The protocol is at the top
// of internal/transport/shm/inbox.go, and these functions mirror those of send.go, receive.go and queue.go.

#include <string.h>

#include "shared.h"

#define ACQUIRE(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)

typedef uint64_t position;

static inline uint32_t cells_at(position p) { return p >> SHM_CELL_SHIFT; }
static inline uint16_t lines_at(position p, const shm_ring *ring) { return p >> ring->shift; }
static inline position next_cell(position p) { return p + (1ULL << SHM_CELL_SHIFT); }
static inline uint32_t cells_since(position p, position earlier) { return (cells_at(p) - cells_at(earlier)) & SHM_CELL_MASK; }
static inline uint16_t lines_since(position p, position earlier, const shm_ring *ring) { return lines_at(p, ring) - lines_at(earlier, ring); }
static inline uint32_t lap_at(const shm_geometry *g, position p) { return ((cells_at(p) >> g->cell_bits) + 1) << SHM_SIZE_BITS; }

static inline shm_cell *cell_at(const shm_geometry *g, void *queue, position p) { return (shm_cell *)queue + (cells_at(p) & (g->cells - 1)); }
static inline char *line_at(const shm_geometry *g, void *queue, uint32_t line) { return (char *)queue + g->lines_at + (size_t)line * SHM_LINE_SIZE; }

// reserve_lines is p after a payload in a ring, and gives the line at which that starts.
static inline position reserve_lines(const shm_ring *ring, position p, uint32_t size, uint32_t *line) {
    uint32_t count = lines_at(p, ring), need = (size + SHM_LINE_SIZE - 1) / SHM_LINE_SIZE, at = count & (ring->lines - 1);
    if (at + need > ring->lines) need += ring->lines - at, at = 0;
    *line = ring->first + at;
    return p ^ (position)(count ^ (uint16_t)(count + need)) << ring->shift;
}

static inline void prefetch_to_write(const void *line) {
#if defined __x86_64__
    __asm__("prefetchw %0" : : "m"(*(const char *)line));
#else
    __builtin_prefetch(line, 1);
#endif
}

// copy_bytes spares the commonest sizes a call.
static inline void copy_bytes(void *dst, const void *src, size_t size) {
    if (size == 8)
        memmove(dst, src, 8);
    else if (size == 4)
        memmove(dst, src, 4);
    else if (size > 0)
        memmove(dst, src, size);
}

// owes_wakeup reports whether Go must have the port before it is used again.
static inline bool owes_wakeup(const shm_port *port) { return port->to_wake || port->saw_stalling; }

// stores_to is NULL until Go has written a long payload. See costs.go.
static inline shm_store_choice *stores_to(const shm_port *port, int to) { return port->stores ? &port->stores[to % SHM_MOST_STORE_CHOICES] : NULL; }

// send_frame is false, and has done nothing, if there is no room or the receiver sleeps.
static inline bool send_frame(shm_port *port, int to, const transport_header *header, const void *payload, uint32_t size) {
    const shm_geometry *g = &port->geometry;
    shm_inbox *in = (shm_inbox *)(port->base + to * g->inbox_size);
    position tail, next;
    uint32_t entry, line = 0;
    for (;;) {
        position seen = in->seen_head;
        tail = in->tail;
        if (tail & SHM_ASLEEP) return false;
        next = next_cell(tail);
        bool fits = cells_since(next, seen) <= g->cells;
        if (size > SHM_INLINE_SIZE) {
            const shm_ring *ring = &g->small;
            if (size > ring->lines * SHM_LINE_SIZE / 4 || (lines_since(tail, seen, ring) > ring->lines / 2 && in->head == seen)) ring = &g->large;
            next = reserve_lines(ring, next, size, &line);
            fits = fits && lines_since(next, seen, ring) <= ring->lines && in->seen_head == seen;
        }
        if (!fits) {
            position head = in->head;
            if (head == seen) return false;
            atomic_compare_exchange_strong(&in->seen_head, &seen, head);
            continue;
        }
        entry = in->queues[!!(tail & SHM_PARITY)];
        if (atomic_compare_exchange_strong(&in->tail, &tail, next)) break;
    }

    intptr_t number = entry ^ to;
    char *queue = number < port->ranks ? port->base + number * g->inbox_size + g->queue_at : port->spares + (number - port->ranks) * g->queue_size;
    shm_cell *cell = cell_at(g, queue, tail);
    copy_bytes(size > SHM_INLINE_SIZE ? line_at(g, queue, line) : (char *)cell->inline_, payload, size);
    if (size > SHM_INLINE_SIZE) memcpy(cell->inline_, &line, sizeof line);
    cell->from = port->rank, cell->header = *header;
    __atomic_store_n(&cell->stamp, lap_at(g, tail) | size, __ATOMIC_RELEASE);

    if (tail == port->last_tail) prefetch_to_write(cell_at(g, queue, next_cell(next)));
    port->last_tail = next;
    if (in->queues[!!(tail & SHM_PARITY)] != entry) port->to_wake = to + 1;
    return true;
}

// A frame is one that has arrived.
typedef struct {
    const transport_header *header;
    const char *payload;
    uint32_t from, size, line;
} frame;

static inline bool receive_frame(shm_port *port, frame *f) {
    for (intptr_t at = 0; at < port->guess_length; at += SHM_LINE_SIZE) __builtin_prefetch(port->guess + at);
    shm_cell *cell = cell_at(&port->geometry, port->current, port->head);
    if ((f->size = ACQUIRE(cell->stamp) ^ lap_at(&port->geometry, port->head)) >> SHM_SIZE_BITS) return false;
    memcpy(&f->line, cell->inline_, sizeof f->line);
    f->header = &cell->header, f->from = cell->from;
    f->payload = f->size > SHM_INLINE_SIZE ? line_at(&port->geometry, port->current, f->line) : (char *)cell->inline_;
    return true;
}

static inline void release_frame(shm_port *port, const frame *f) {
    const shm_geometry *g = &port->geometry;
    port->head = next_cell(port->head), port->guess_length = 0;
    bool due = cells_since(port->head, port->published) >= g->cells / 8;
    if (f->size > SHM_INLINE_SIZE) {
        const shm_ring *ring = f->line >= g->small.first ? &g->small : &g->large;
        uint32_t line;
        port->head = reserve_lines(ring, port->head, f->size, &line);
        reserve_lines(ring, port->head, f->size, &line);
        port->guess = (uint8_t *)line_at(g, port->current, line);
        if (f->size < SHM_LEAST_STREAMED) port->guess_length = port->guess_capacity = f->size < SHM_MOST_GUESSED ? f->size : SHM_MOST_GUESSED;
        due = due || lines_since(port->head, port->published, ring) >= ring->lines / 8;
    }
    if (due) {
        port->mine->head = port->published = port->head;
        port->saw_stalling = port->mine->any_stalled;
    }
}
