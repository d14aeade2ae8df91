package mpi

import (
	"fmt"
	"math"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/rma"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Window is a slice on each rank that all ranks can reach, even while its owner computes,
// or after it has returned. There are no epochs: any call is legal at any time. One
// goroutine's calls on one rank take effect in the order made. A range that does not fit is
// ErrArgument, and a call on NoRank does nothing.
//
// Two accesses to an element, of which one writes, need an order, unless both are atomic:
// the first has taken effect, and then its rank tells the other, by a message, a collective,
// a lock or an atomic call. A call that returns data has taken effect, and so has a use of
// Local or Shared. Strict may report a lack of order as ErrUsage.
//
// The atomic calls are Accumulate, Load, Swap, FetchAndOp and CompareAndSwap. They are atomic for each element,
// of any type, and take any built-in Op; one from NewOp is ErrArgument. They combine in order of arrival,
// so a float's bits may depend on timing.
type Window[T any] struct {
	_      [0]func(T)
	window *rma.Window
	local  []T
}

// core passes a nil Window on, for the call to explain.
func (w *Window[T]) core() *rma.Window {
	if w == nil {
		return nil
	}
	return w.window
}

func (r *record) onWindow(name string, element *layout.Type) rma.Call {
	return rma.Call{Record: r.of(name, element)}
}

// NewWindow is a collective that gives this rank n zeroed elements; n may differ by rank.
// A window that a host has no memory for is ErrArgument.
func NewWindow[T any](c *Comm, n int) (*Window[T], error) {
	t := layout.Of[T]()
	unit := max(t.Size, 1)
	w, err := rma.New(c.core(), new(record).of("NewWindow", t), rma.Config{
		Kind: call.NewWindow, Size: min(max(n, math.MinInt/unit), math.MaxInt/unit) * unit, Unit: unit, Compared: t.Significant(), KernelFor: kernel.For,
	})
	if err != nil {
		return nil, err
	}
	made := &Window[T]{window: w}
	made.local, _ = made.Shared(c.Rank())
	return made, nil
}

// Local is this rank's elements. It is the same slice each time.
func (w *Window[T]) Local() []T {
	w.member()
	return w.local
}

// Shared is a rank's elements themselves, if this rank shares memory with it. Goroutine ranks
// do, and so do processes on one Linux host under the default transport. Otherwise use Get.
// Like a slice, it panics on a rank out of range; NoRank shares nothing.
func (w *Window[T]) Shared(rank int) (s []T, ok bool) {
	if size := w.member().Comm().Size(); rank == NoRank {
		return nil, false
	} else if rank < 0 || rank >= size {
		panic(fmt.Errorf("%w: Shared of rank %d, in a window of %d ranks", ErrArgument, rank, size))
	}
	memory, _, ok := w.window.Memory(rank)
	if !ok {
		return nil, false
	}
	return layout.SliceOf[T](layout.Slice(memory)), true
}

func (w *Window[T]) member() *rma.Window {
	if w.core() == nil {
		panic("mpi: the Window is nil; make one with NewWindow")
	}
	return w.window
}

// access completes a with the place of as many elements as a buffer has, and makes it.
func access(w *rma.Window, c rma.Call, r *engine.Request, a *rma.Access, bytes int) error {
	a.Place, a.Element = rma.Run(0, bytes), c.Type.Size
	if a.Kernel != nil {
		a.Scalar = a.Kernel.Scalar
	}
	return w.Do(c, r, a)
}

// Get returns with dst filled from the rank's elements, from index at on.
func (w *Window[T]) Get(dst []T, from, at int) error {
	if w.core().TryGet(layout.Slice(dst), from, at) {
		return nil
	}
	a := rma.Access{Action: rma.Get, Rank: from, At: at, Dst: layout.Slice(dst)}
	return access(w.core(), new(record).onWindow("Get", layout.Of[T]()), blocking, &a, a.Dst.Len())
}

// Iget starts a Get, and returns at once. Leave dst alone until the Request is done.
func (w *Window[T]) Iget(dst []T, from, at int) *Request { return w.iget(new(Request), dst, from, at) }

func (w *Window[T]) iget(r *Request, dst []T, from, at int) *Request {
	a := rma.Access{Action: rma.Get, Rank: from, At: at, Dst: layout.Slice(dst)}
	_ = access(w.core(), new(record).onWindow("Iget", layout.Of[T]()), &r.core, &a, a.Dst.Len())
	return r
}

// Put copies src to the rank's elements, from index at on. It returns when src may be reused,
// which can be before it takes effect.
func (w *Window[T]) Put(src []T, to, at int) error {
	if w.core().TryPut(layout.Slice(src), to, at) {
		return nil
	}
	a := rma.Access{Action: rma.Put, Rank: to, At: at, Src: layout.Slice(src)}
	return access(w.core(), new(record).onWindow("Put", layout.Of[T]()), blocking, &a, a.Src.Len())
}

// Accumulate is a Put that combines: each element becomes itself op that of src.
func (w *Window[T]) Accumulate(src []T, op Op[T], to, at int) error {
	k := op.kernel()
	if w.core().TryAccumulate(layout.Slice(src), k, to, at) {
		return nil
	}
	a := rma.Access{Action: rma.Combine, Rank: to, At: at, Src: layout.Slice(src), Kernel: k}
	return access(w.core(), new(record).onWindow("Accumulate", layout.Of[T]()), blocking, &a, a.Src.Len())
}

// Load is one element of a rank.
func (w *Window[T]) Load(from, at int) (T, error) {
	return w.fetch("Load", rma.Load, nil, from, at, nil, nil)
}

// Swap sets an element to v, and returns it as it was.
func (w *Window[T]) Swap(v T, to, at int) (T, error) {
	return w.fetch("Swap", rma.Replace, nil, to, at, &v, nil)
}

// FetchAndOp sets an element to itself op v, and returns it as it was.
func (w *Window[T]) FetchAndOp(v T, op Op[T], to, at int) (T, error) {
	return w.fetch("FetchAndOp", rma.Combine, op.kernel(), to, at, &v, nil)
}

// CompareAndSwap sets an element to new if it is old, and returns it as it was. It compares bits,
// but not those of padding: so a NaN equals itself, and -0 does not equal +0.
func (w *Window[T]) CompareAndSwap(old, new T, to, at int) (T, error) { //nolint:revive // These are the names that sync/atomic has.
	return w.fetch("CompareAndSwap", rma.CompareAndSwap, nil, to, at, &new, &old)
}

// fetch makes an atomic access to one element. operand and compare are nil if it has no use for them. On NoRank the result is zero.
func (w *Window[T]) fetch(name string, action rma.Action, k *kernel.Kernel, rank, at int, operand, compare *T) (v T, err error) {
	if rma.TryFetch(w.core(), action, k, rank, at, &v, operand, compare) {
		return v, nil
	}
	c := new(record).onWindow(name, layout.Of[T]())
	result := boxOf(c.Record, v)
	a := rma.Access{Action: action, Rank: rank, At: at, Kernel: k, Dst: result.buffer()}
	if operand != nil {
		b := boxOf(c.Record, *operand)
		a.Src = b.buffer()
		defer b.block.Release()
	}
	if compare != nil {
		b := boxOf(c.Record, *compare)
		a.Compare = b.buffer()
		defer b.block.Release()
	}
	return result.open(access(w.core(), c, blocking, &a, a.Dst.Len()))
}

// Flush returns when this rank's earlier calls have taken effect.
func (w *Window[T]) Flush() error {
	return w.core().Flush(new(record).onWindow("Flush", layout.None), rma.Everyone, false)
}

// Fence is a collective: Flush, then Barrier.
func (w *Window[T]) Fence() error {
	return w.core().Fence(new(record).of("Fence", layout.None), nil, 0)
}

// Lock takes the lock of a rank's elements, which works as a sync.RWMutex does, for goroutines and
// ranks alike. Those that wait get it in the order of their calls. Waiting for it can be part of an
// ErrDeadlock. It is ErrUsage to free the Window, or to return, while this rank holds a lock.
func (w *Window[T]) Lock(rank int) error {
	c := new(record).onWindow("Lock", layout.None)
	if w.core().TryLock(c, rank) {
		return nil
	}
	return w.core().Lock(c, rank, rma.Exclusive)
}

// RLock is Lock for reading, which any number may hold at once.
func (w *Window[T]) RLock(rank int) error {
	return w.core().Lock(new(record).onWindow("RLock", layout.None), rank, rma.Shared)
}

// Unlock is a Flush, and then releases either kind of lock. It is ErrUsage to unlock what this rank does not hold.
func (w *Window[T]) Unlock(rank int) error {
	if w.core().TryUnlock(rank) {
		return nil
	}
	return w.core().Unlock(new(record).onWindow("Unlock", layout.None), rank)
}

// Free waits for no other rank's call, so it is safe to defer. This rank's earlier calls still
// take effect, and the others reach its elements until all have freed it. Then the pages go,
// but their addresses may stay reserved, so do not make windows in a loop. A slice that is used
// after that, or after the job, holds unspecified values; it never faults, nor becomes other
// memory. On nil, or a second time, Free does nothing.
func (w *Window[T]) Free() { w.core().Leave(new(record).onWindow("Free", layout.None)) }
