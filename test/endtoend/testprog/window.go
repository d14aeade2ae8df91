//go:build linux

package main

import (
	"errors"
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// printSharing has rank 0 say which ranks' elements it shares. Each rank first checks a Put from the one before.
func printSharing(c *mpi.Comm, n int) error {
	w, err := mpi.NewWindow[byte](c, n)
	if err != nil {
		return err
	}
	defer w.Free()
	if err := errors.Join(w.Put([]byte{1}, (c.Rank()+1)%c.Size(), n-1), w.Fence()); err != nil || w.Local()[n-1] != 1 {
		return errors.Join(err, errors.New("the Put has not arrived"))
	}
	for rank := 0; c.Rank() == 0 && rank < c.Size(); rank++ {
		_, ok := w.Shared(rank)
		fmt.Println(ok)
	}
	return nil
}

// contend has rank 1 hold a lock, and add to a long array for ever, so that it mostly holds a stripe too.
// Rank 2 waits for the lock, and the others add as well.
func (in interpreter) contend() error {
	w, err := mpi.NewWindow[int64](in.Comm, 1<<16)
	if err == nil && in.Rank() == 1 {
		err = w.Lock(0)
	}
	if err = errors.Join(err, w.Fence()); err == nil && in.Rank() == 2 {
		return w.Lock(0)
	}
	in.announce()
	for src := make([]int64, 1<<16); err == nil; {
		err = w.Accumulate(src, mpi.Sum, 0, 0)
	}
	return err
}

// visitWindow makes each call on a window once. Those that write go to the next rank, with 3, 5, 1, 1 and 1 bytes.
func visitWindow(c *mpi.Comm) error {
	w, err := mpi.NewWindow[byte](c, 10)
	if err != nil {
		return err
	}
	defer w.Free()
	next := (c.Rank() + 1) % c.Size()
	drop := func(_ byte, err error) error { return err }
	return errors.Join(w.Lock(next), w.Put(make([]byte, 3), next, 0), w.Accumulate(make([]byte, 5), mpi.Sum, next, 0), w.Unlock(next), w.Fence(),
		drop(w.Swap(1, next, 0)), drop(w.FetchAndOp(1, mpi.Sum, next, 0)), drop(w.CompareAndSwap(1, 2, next, 0)), drop(w.Load(next, 0)), w.Flush(),
		w.RLock(next), w.Get(make([]byte, 7), next, 0), mpi.WaitAll(w.Iget(make([]byte, 9), next, 0)), w.Unlock(next))
}
