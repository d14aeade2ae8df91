package mpiio

// This file takes a read or a write from its call to its place in the file.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// An Access is a read or a write.
type Access struct {
	Writes, Collective bool
	At                 Positioning
	Offset             int // in etypes, if that is Explicit
	Memory             layout.Buffer
	// Refusal is a mistake in the call's arguments, or nil. The access then fails with it, on all ranks if it is Collective.
	Refusal error
}

// A Positioning says where in the view an Access starts.
type Positioning uint8

// A file pointer moves on by all that was asked for, even if a read ends early.
const (
	Explicit Positioning = iota
	Individual
	Shared
)

// A transfer is an Access that has begun.
type transfer struct {
	*File
	Access
	settings settings
	index    int            // of its first byte in the view
	place    layout.Pattern // empty until the ranks have met, in a collective at the shared pointer
}

// Do makes an access, and returns the bytes that it has moved. A read moves fewer at the end of the file, and leaves the rest of its memory alone.
func (f *File) Do(rec *call.Record, a Access) (int, error) {
	t := f.begin(a)
	n, err := t.run(f.comm, rec)
	if err != nil && t.At == Individual {
		t.rewind()
	}
	return n, err
}

// rewind lets the program try again, unless another thread has moved the file pointer since.
func (t *transfer) rewind() {
	t.change(func() {
		if t.position == t.index+t.place.Len() {
			t.position = t.index
		}
	})
}

// An Outcome is what Do returns.
type Outcome struct {
	Bytes int
	Err   error
}

// leastInBackground is the fewest bytes that take longer than it does to wake a thread for them.
const leastInBackground = 64 << 10

// Start is Do as request r. The Outcome is there once that is done. A collective one must not be at the shared pointer.
// An independent one that is short mostly takes place at once, leaves r as it is, and returns its error here.
func (f *File) Start(r *engine.Request, rec *call.Record, a Access) (o *Outcome, err error) {
	t, o, c := f.begin(a), new(Outcome), f.comm
	if !a.Collective {
		if t.place.Len() < leastInBackground && t.place.Contiguous() && !t.settings.atomic && !c.Engine().Strict() {
			o.Bytes, err = t.run(c, rec)
			return o, err
		}
		c = f.alone
	}
	dst, src := t.first(t.place.Len()).Memory, layout.Buffer{}
	if a.Writes {
		dst, src = src, dst
	}
	inBackground, sample := *rec, src.Sample()
	c.Enqueue(r, rec, dst, src, func(duplicate *comm.Comm) {
		if o.Bytes, o.Err = t.run(duplicate, &inBackground); o.Err == nil && src.Sample() != sample {
			changed := diagnose.WrittenBufferChanged()
			o.Err = f.failure("write", refuse(ErrBuffer, "%s", changed.What).unexpected().advise(changed.Hint))
		}
	})
	return o, nil
}

// awaitRequests is for the collectives before which the standard has a program finish its requests.
// Some programs do not, as other libraries have mostly done the work by then.
func (f *File) awaitRequests(rec *call.Record) {
	f.comm.AwaitTasks(rec)
	f.alone.AwaitTasks(rec)
}

// begin checks an access, and moves its file pointer.
func (f *File) begin(a Access) transfer {
	f.mu.Lock()
	defer f.mu.Unlock()
	t := transfer{File: f, Access: a, settings: f.settings, index: f.position}
	if t.Refusal == nil {
		t.Refusal = t.locate()
	}
	return t
}

func (t *transfer) locate() (err error) {
	v, bytes := &t.settings.view, t.Memory.Len()
	if err := cmp.Or(t.mode.permits(t.Writes, t.At == Shared), v.checkLength(bytes, t.Writes)); err != nil {
		return err
	}
	switch t.At {
	case Explicit:
		t.index, err = v.indexOf("offset", t.Offset)
	case Shared:
		if err = v.checkShared(); err != nil || t.Collective {
			return err
		}
		t.index, err = t.shared.draw(bytes)
	}
	if err != nil {
		return err
	}
	if t.place, err = v.place(t.index, bytes, t.Writes); t.At == Individual {
		t.position += t.place.Len()
	}
	return err
}

// run does the I/O. A collective's messages go on c.
func (t *transfer) run(c *comm.Comm, rec *call.Record) (n int, err error) {
	switch {
	case t.Collective && t.At == Shared:
		n, err = t.inOrder(rec)
	case t.Collective:
		n, err = t.collectively(c, rec)
	default:
		n, err = t.independently(c, rec)
	}
	if err == nil {
		t.log.note(t, rec)
	}
	return n, err
}

func (t *transfer) independently(c *comm.Comm, rec *call.Record) (n int, err error) {
	rec.Kind = call.Local
	if ch := c.Trace(); ch != nil {
		defer ch.Begin(rec).End()
		defer func() { ch.AddBytes(rec, n) }()
	}
	if err = t.Refusal; err == nil {
		n, err = t.direct()
	}
	return n, t.failure(verbs[t.kind()], err)
}

// kind is that of the collective form.
func (a *Access) kind() call.Kind {
	switch {
	case a.At == Shared && a.Writes:
		return call.FileWriteOrdered
	case a.At == Shared:
		return call.FileReadOrdered
	case a.Writes:
		return call.FileWriteAll
	}
	return call.FileReadAll
}

// first is the access to so many of the bytes.
func (t *transfer) first(bytes int) twophase.Access {
	return twophase.Access{Place: t.place.Part(0, bytes), Memory: t.Memory.Part(0, bytes)}
}
