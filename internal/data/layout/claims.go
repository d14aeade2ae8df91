package layout

import "sync"

// Claims knows which bytes calls are about to write, with a bit for each. That
// is exact for interleaved views, and costs the same however many calls are
// pending. The zero value is ready for use.
type Claims struct {
	mu    sync.Mutex
	pages map[uintptr]*page
}

const pageBytes = 1024

type page [pageBytes / 64]uint64

// Take claims the bytes of some buffers, which may overlap, and reports whether all of them were free.
func (c *Claims) Take(buffers ...Buffer) (free bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	free = true
	for _, b := range buffers {
		c.visit(b, keepPages, func(word *uint64, mask uint64) { free = free && *word&mask == 0 })
	}
	for _, b := range buffers {
		c.visit(b, keepPages, func(word *uint64, mask uint64) { *word |= mask })
	}
	return free
}

// Drop gives up the claim on b.
func (c *Claims) Drop(b Buffer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.visit(b, dropEmptyPages, func(word *uint64, mask uint64) { *word &^= mask })
}

// Take keeps the pages that its first visit leaves empty, since its second fills them.
const keepPages, dropEmptyPages = false, true

func (c *Claims) visit(b Buffer, dropsEmpty bool, change func(word *uint64, mask uint64)) {
	if c.pages == nil {
		c.pages = map[uintptr]*page{}
	}
	for run := range b.Runs() {
		for e := extentOf(run); e.Lo < e.Hi; {
			number := e.Lo / pageBytes
			p := c.pages[number]
			if p == nil {
				p = new(page)
				c.pages[number] = p
			}
			for end := min(e.Hi, (number+1)*pageBytes); e.Lo < end; {
				n := min(end-e.Lo, 64-e.Lo%64)
				change(&p[e.Lo%pageBytes/64], ^uint64(0)>>(64-n)<<(e.Lo%64))
				e.Lo += n
			}
			if dropsEmpty && *p == (page{}) {
				delete(c.pages, number)
			}
		}
	}
}
