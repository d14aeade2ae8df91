//go:build systemmpi

// Package systemmpi reaches the other ranks through the MPI library that the
// program was linked with, and so through its launcher and its networks. The
// library only carries bytes: matching, collectives and checks remain Tutti's.
package systemmpi

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Library is this process's place in the MPI library's world. It is a
// bootstrap.KeyValueStore.
type Library struct {
	Rank, Size int

	put   []byte // keys and values since the last Barrier, each ended by a zero
	words map[string]string
	link  *Link

	finalize  chan struct{}
	finalized chan error
}

// Open initializes the library, which a process can do once.
func Open() (*Library, error) {
	l := &Library{words: map[string]string{}, finalize: make(chan struct{}), finalized: make(chan error, 1)}
	opened := make(chan error)
	go func() {
		runtime.LockOSThread() // the thread that initializes must be the one to finalize
		defer runtime.UnlockOSThread()
		var err error
		l.Rank, l.Size, err = initialize()
		if opened <- err; err == nil {
			<-l.finalize
			serial.Lock()
			defer serial.Unlock()
			l.finalized <- finalize()
		}
	}()
	return l, <-opened
}

// Put takes a key and a value without zero bytes.
func (l *Library) Put(key, value string) error {
	l.put = fmt.Appendf(l.put, "%s\x00%s\x00", key, value)
	return nil
}

// Barrier gives every rank all that has been put.
func (l *Library) Barrier() error {
	lengths, err := l.allgather(binary.BigEndian.AppendUint32(nil, uint32(len(l.put))), 4)
	if err != nil {
		return err
	}
	longest := 0
	for ; len(lengths) > 0; lengths = lengths[4:] {
		longest = max(longest, int(binary.BigEndian.Uint32(lengths)))
	}
	all, err := l.allgather(l.put, max(longest, 1))
	for text := string(all); text != ""; text = strings.TrimLeft(text, "\x00") {
		var key, value string
		key, text, _ = strings.Cut(strings.TrimLeft(text, "\x00"), "\x00")
		value, text, _ = strings.Cut(text, "\x00")
		l.words[key] = value
	}
	l.put = nil
	return err
}

// Get may be called from any goroutine, but not during a Barrier.
func (l *Library) Get(key string) (string, error) {
	value, found := l.words[key]
	if !found {
		return "", fmt.Errorf("no rank has put %q", key)
	}
	return value, nil
}

// allgather pads each rank's bytes with zeros. It sleeps while it waits, where a
// blocking call would spin.
func (l *Library) allgather(mine []byte, each int) ([]byte, error) {
	all := allocate(l.Size * each)
	clear(all)
	copy(all[l.Rank*each:], mine)
	serial.Lock()
	r, err := startAllgather(all, each)
	serial.Unlock()
	if err == nil {
		err = await(func() (bool, error) { return test(r) })
	}
	if err != nil {
		return nil, err // the library may yet write to the memory
	}
	defer all.free()
	return bytes.Clone(all), nil
}

// await calls poll, under the lock, until it is done or fails.
func await(poll func() (done bool, err error)) error {
	for start := time.Now(); ; nap(pauseAfter(time.Since(start), shortestPause, timerGrain)) {
		serial.Lock()
		done, err := poll()
		serial.Unlock()
		if done || err != nil {
			return err
		}
	}
}

// Carry opens the rank's Link. It tells broken, once and from any goroutine, if
// the library fails; broken must not block.
func (l *Library) Carry(bell transport.Bell, broken func(error)) transport.Transport {
	l.link = newLink(l.Rank, l.Size, func(rank int) address { return address{process: rank} }, bell, broken)
	return l.link
}

// Finalize waits for all ranks. The library wants no message under way by then,
// and a job that has failed may have any number: so each rank drops what comes
// until all have seen their own frames taken.
func (l *Library) Finalize() error {
	if l.link != nil {
		if err := l.link.flush(); err != nil {
			return err
		}
	}
	if _, err := l.allgather(nil, 1); err != nil {
		return err
	}
	if l.link != nil {
		if err := l.link.close(); err != nil {
			return err
		}
	}
	close(l.finalize)
	return <-l.finalized
}

// Abort has the launcher end the job.
func (l *Library) Abort(status int) {
	serial.Lock()
	defer serial.Unlock()
	abort(status)
}
