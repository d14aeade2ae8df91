//go:build unix

package launch

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

// Each output stream of each rank has a relay, which runs on a goroutine of its own and
// writes to a sink that all ranks share. A relay holds back an unfinished line until
// its end comes, it grows too long, or a timeout passes. A sink writes under its lock,
// and ends one relay's unfinished line before it writes for another, so no line mixes
// the text of two ranks.

const (
	maxLine    = 1 << 20 // longer lines go out in pieces
	stdioBlock = 4096    // C's stdio fills a pipe in multiples of this
)

const longLineTimeout = 2 * time.Second

// lineTimeout is how long a rank's unfinished line is held back. It is short for a rank
// that has standard input, so that its prompts show.
func (j Job) lineTimeout(rank int) time.Duration {
	if j.Stdin == rank || j.Stdin == AllRanks {
		return 100 * time.Millisecond
	}
	return longLineTimeout
}

// A relay carries one stream of one rank to a sink, in whole lines where it can.
type relay struct {
	from        *pipeReader
	to          *sink
	tag         string
	lineTimeout time.Duration
}

func (r *relay) run() {
	defer r.from.Close()
	var (
		partial []byte       // an unfinished line
		flushAt time.Time    // when it is written without its end
		cut     bool         // the line seems to have been cut by a full buffer, and its rest may be long in coming
		room    = stdioBlock // grows only for a rank that prints much
	)
	for {
		partial = slices.Grow(partial, room)
		n, err := r.from.readBy(flushAt, partial[len(partial):len(partial)+room])
		fresh := len(partial)
		partial = partial[:fresh+n]
		if n == room {
			room = 64 << 10
		}

		ready := 0
		if end := bytes.LastIndexByte(partial[fresh:], '\n'); end >= 0 {
			ready = fresh + end + 1
		}
		full := n%stdioBlock == 0
		if n > 0 {
			cut = full && ready > 0
		}
		// A cut line goes out only if no other rank is likely to print into the middle of it.
		overdue := n == 0 && (!cut || r.to.isOnlyFor(r))
		if overdue || err != nil || len(partial)-ready >= maxLine {
			ready = len(partial)
		}
		if ready > 0 {
			r.to.write(r, partial[:ready])
			partial, flushAt = slices.Delete(partial, 0, ready), time.Time{}
		}
		if err != nil {
			return
		}

		switch {
		case len(partial) == 0:
		case n == 0:
			flushAt = time.Time{}
		case cut, full && !r.to.isOnlyFor(r): // a block with no newline is a long line, or else a prompt
			flushAt = time.Now().Add(longLineTimeout)
		case flushAt.IsZero():
			flushAt = time.Now().Add(r.lineTimeout)
		}
	}
}

// A sink is an output that all ranks share.
type sink struct {
	mu     sync.Mutex
	out    io.Writer
	failed chan<- error // gets the first error; the rest is dropped
	open   *relay       // the relay whose line is unfinished, if any
	first  *relay       // the first to write
	shared bool         // another has written too
	buffer []byte
}

// standardSinks is standard output and standard error. If they are one file they
// are one sink, which keeps a rank's two streams in the order written.
func standardSinks(failed chan<- error) []*sink {
	sinks := []*sink{{out: os.Stdout, failed: failed}, {out: os.Stderr, failed: failed}}
	stdout, _ := os.Stdout.Stat()
	stderr, _ := os.Stderr.Stat()
	if os.SameFile(stdout, stderr) {
		return sinks[:1]
	}
	return sinks
}

// endLine ends an unfinished line, so that the launcher can print one of its own. All
// relays must have returned.
func (s *sink) endLine() {
	if s.open != nil {
		s.write(s.open, []byte{'\n'})
	}
}

// isOnlyFor reports whether no other relay than r has written so far.
func (s *sink) isOnlyFor(r *relay) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.first, r) == r && !s.shared
}

func (s *sink) write(from *relay, text []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.first = cmp.Or(s.first, from)
	s.buffer, s.shared = s.buffer[:0], s.shared || from != s.first
	for line := range bytes.Lines(text) {
		if s.open != from {
			if s.open != nil {
				s.buffer = append(s.buffer, '\n')
			}
			s.buffer = append(s.buffer, from.tag...)
		}
		s.buffer, s.open = append(s.buffer, line...), from
		if line[len(line)-1] == '\n' {
			s.open = nil
		}
	}
	if _, err := s.out.Write(s.buffer); err != nil {
		s.out = io.Discard
		s.failed <- err
	}
}
