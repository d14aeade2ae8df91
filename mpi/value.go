package mpi

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A box holds one value in scratch memory. Other ranks may reach a buffer, so
// one on the stack would have to move to the heap in every call.
type box[T any] struct {
	value []T
	block *scratch.Block
}

// boxOf is empty for a type that the call will refuse.
func boxOf[T any](rec *call.Record, v T) (b box[T]) {
	if rec.Type.Problem == nil {
		b.value, b.block = scratch.Of[T](1)
		b.value[0] = v
	}
	return b
}

func (b box[T]) buffer() layout.Buffer { return layout.Slice(b.value) }

// open ends the use of b by a call that returned err.
func (b box[T]) open(err error) (v T, _ error) {
	if err == nil {
		v = b.value[0]
	}
	b.block.Release()
	return v, err
}

// SendValue is Send of one element.
func SendValue[T any](c *Comm, v T, to, tag int) error {
	rec := new(record).of("SendValue", layout.Of[T]())
	b := boxOf(rec, v)
	_, err := b.open(c.core().Send(rec, b.buffer(), to, tag))
	return err
}

// RecvValue is Recv of one element. An empty message gives the zero value.
func RecvValue[T any](c *Comm, from, tag int) (T, Status, error) {
	rec := new(record).of("RecvValue", layout.Of[T]())
	rec.OneValue = true
	b := boxOf(rec, *new(T))
	status, err := outcome(c.core().Recv(rec, b.buffer(), from, tag))
	v, err := b.open(err)
	return v, status, err
}

// BcastValue is the root's v.
func BcastValue[T any](c *Comm, v T, root int) (T, error) {
	rec := new(record).of("BcastValue", layout.Of[T]())
	b := boxOf(rec, v)
	return b.open(c.core().Bcast(blocking, rec, b.buffer(), root))
}

// ReduceValue is the reduction of every rank's v on the root, and the zero value
// elsewhere.
func ReduceValue[T any](c *Comm, v T, op Op[T], root int) (T, error) {
	rec := new(record).of("ReduceValue", layout.Of[T]())
	b := boxOf(rec, v)
	err := c.core().Reduce(blocking, rec, b.buffer(), b.buffer(), op.kernel(), root)
	if err == nil && c.Rank() != root {
		clear(b.value)
	}
	return b.open(err)
}

// AllreduceValue is the reduction of every rank's v.
func AllreduceValue[T any](c *Comm, v T, op Op[T]) (T, error) {
	rec := new(record).of("AllreduceValue", layout.Of[T]())
	b := boxOf(rec, v)
	return b.open(c.core().Allreduce(blocking, rec, b.buffer(), b.buffer(), op.kernel()))
}

// ExscanValue is the reduction of the lower ranks' v, and the zero value on rank 0.
func ExscanValue[T any](c *Comm, v T, op Op[T]) (T, error) {
	rec := new(record).of("ExscanValue", layout.Of[T]())
	b := boxOf(rec, v)
	return b.open(c.core().Scan(blocking, rec, call.Exscan, b.buffer(), b.buffer(), op.kernel()))
}

// AllgatherValue is every rank's v, in rank order.
func AllgatherValue[T any](c *Comm, v T) ([]T, error) {
	rec := new(record).of("AllgatherValue", layout.Of[T]())
	var all, own []T
	if c.core() != nil {
		all = make([]T, c.Size())
		own = all[c.Rank():][:1]
		own[0] = v
	}
	return orNil(all, c.core().Allgather(blocking, rec, layout.Slice(all), layout.Slice(own)))
}

func orNil[T any](s []T, err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	return s, nil
}
