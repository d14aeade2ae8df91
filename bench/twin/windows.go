package main

import "github.com/tutti-mpi/tutti/mpi"

// These rows are one-sided calls, as in ../c/windows.h.

// onWindow gives a row a new window for each size. The counter has no size, so it needs the one element more.
func onWindow(run call, unit int) row {
	plan := func(b *bench, n int) call {
		b.window = must(mpi.NewWindow[float64](b.c, n+1))
		produce(b.window.Local(), 0)
		must(0, b.window.Fence())
		return run
	}
	return row{plan: plan, drop: func(b *bench) { b.window.Free() }, unit: unit}
}

// put has a second Fence, which keeps the next Put from what a rank still reads.
func (b *bench) put(n, i int) error {
	must(0, b.window.Put(produce(b.src[:n], i), b.right, 0))
	must(0, b.consume(b.window.Local()[:n], b.window.Fence()))
	return b.window.Fence()
}

func (b *bench) get(n, i int) error {
	produce(b.window.Local()[:n], i)
	must(0, b.window.Fence())
	must(0, b.window.Get(b.dst[:n], b.right, 0))
	return b.consume(b.dst[:n], b.window.Fence())
}

// accumulate has all ranks add into rank 0.
func (b *bench) accumulate(n, i int) error {
	must(0, b.window.Accumulate(produce(b.src[:n], i), mpi.Sum, 0, 0))
	return b.window.Fence()
}

func (b *bench) locked(n, i int) error {
	must(0, b.window.Lock(b.right))
	must(0, b.window.Put(produce(b.src[:n], i), b.right, 0))
	return b.window.Unlock(b.right)
}

// counter has all ranks draw tasks from rank 0.
func (b *bench) counter(_, _ int) error {
	task, err := b.window.FetchAndOp(1, mpi.Sum, 0, 0)
	b.sink = uint64(task)
	return err
}
