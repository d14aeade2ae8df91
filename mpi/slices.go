package mpi

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// newSlices collects the slices that a call makes, in rank order.
type newSlices[T any] struct{ slices [][]T }

func (made *newSlices[T]) add(size int) layout.Buffer {
	s := make([]T, size/layout.Of[T]().Size)
	made.slices = append(made.slices, s)
	return layout.Slice(s)
}

func (made *newSlices[T]) allocate(_, size int) (dst layout.Buffer, filled func()) {
	return made.add(size), nil
}

func (made *newSlices[T]) all(err error) ([][]T, error) {
	return orNil(slices.Clip(made.slices), err)
}

func (made *newSlices[T]) one(err error) ([]T, error) {
	if len(made.slices) == 0 {
		return nil, err
	}
	return orNil(made.slices[0], err)
}

func buffersOf[T any](src [][]T) []layout.Buffer {
	buffers := make([]layout.Buffer, len(src))
	for i, s := range src {
		buffers[i] = layout.Slice(s)
	}
	return buffers
}

// RecvSlice is Recv into a new slice that is as long as the message.
func RecvSlice[T any](c *Comm, from, tag int) ([]T, Status, error) {
	var made newSlices[T]
	status, err := outcome(c.core().RecvNew(new(record).of("RecvSlice", layout.Of[T]()), made.allocate, from, tag))
	s, err := made.one(err)
	return s, status, err
}

// BcastSlice is a copy of the root's src.
func BcastSlice[T any](c *Comm, src []T, root int) ([]T, error) {
	var made newSlices[T]
	rec := new(record).of("BcastSlice", layout.Of[T]())
	return made.one(c.core().BcastNew(rec, call.BcastSlice, made.add, layout.Slice(src), root))
}

// ScatterSlices is a copy of this rank's slice in the root's src, which has one
// for each rank.
func ScatterSlices[T any](c *Comm, src [][]T, root int) ([]T, error) {
	var made newSlices[T]
	rec := new(record).of("ScatterSlices", layout.Of[T]())
	return made.one(c.core().ScatterNew(rec, call.ScatterSlices, made.add, buffersOf(src), root))
}

// GatherSlices is a copy of every rank's src on the root, and nil elsewhere.
func GatherSlices[T any](c *Comm, src []T, root int) ([][]T, error) {
	var made newSlices[T]
	rec := new(record).of("GatherSlices", layout.Of[T]())
	return made.all(c.core().GatherNew(rec, call.GatherSlices, made.add, layout.Slice(src), root))
}

// AllgatherSlices is a copy of every rank's src.
func AllgatherSlices[T any](c *Comm, src []T) ([][]T, error) {
	var made newSlices[T]
	rec := new(record).of("AllgatherSlices", layout.Of[T]())
	return made.all(c.core().AllgatherNew(rec, call.AllgatherSlices, made.add, layout.Slice(src)))
}

// AlltoallSlices is a copy of this rank's slice in every rank's src, which has one
// for each rank.
func AlltoallSlices[T any](c *Comm, src [][]T) ([][]T, error) {
	var made newSlices[T]
	rec := new(record).of("AlltoallSlices", layout.Of[T]())
	return made.all(c.core().AlltoallNew(rec, call.AlltoallSlices, made.add, buffersOf(src)))
}
