package conformance

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

func checkpointPrograms() []Program {
	return slices.Concat(
		on("drawn-checkpoints", withFile(drawnCheckpoints), 1, 2, 5),
		on("checkpoint-on-fewer-ranks", withFile(checkpointOnFewerRanks), 3),
		on("large-checkpoint", withFile(largeCheckpoint), 3),
		on("trouble-with-a-checkpoint", withFile(troubleWithACheckpoint), 2),
	)
}

// WithFile gives all ranks the name of an .npz in a new folder on rank 0's host, and then removes that.
func WithFile(c *mpi.Comm, body func(file string) error) error {
	var folder string
	var err error
	if c.Rank() == 0 {
		if folder, err = os.MkdirTemp("", "tutti-conformance"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
	}
	if folder, err = mpi.BcastObject(c, folder, 0); err != nil {
		return err
	}
	return body(filepath.Join(folder, "state.npz"))
}

func withFile(body func(c *mpi.Comm, file string)) func(*mpi.Comm) {
	return func(c *mpi.Comm) {
		must(WithFile(c, func(file string) error {
			body(c, file)
			return nil
		}))
	}
}

// checkpoints gives two Arrays, and a check that a Save of the one and a Load of the other have done as Redistribute would.
func (e elementType[T]) checkpoints(c *mpi.Comm, name string, r serial.Redistribution, seed int) (saved, loaded checkpoint.Array, check func()) {
	rank, values, before := c.Rank(), e.values(seed), e.values(-1)
	to, from := r.To[rank], r.SavedFrom(rank)
	dst, dstHolds := surrounded(before, rank, to.Len())
	src, srcHolds := surrounded(values, rank, from.Len())
	return checkpoint.Grid(name, &src, from), checkpoint.Grid(name, &dst, to), func() {
		srcHolds(values.On(rank, len(src)))
		dstHolds(values.Redistributed(r, rank, before))
	}
}

// drawnCheckpoints puts all its cases in one file, since each Save waits for the disk.
func drawnCheckpoints(c *mpi.Comm, file string) {
	const cases = 12
	var saved, loaded [cases]checkpoint.Array
	var checks [cases]func()
	eachDrawn(c, cases, 0, serial.DrawRedistribution, func(i int, r serial.Redistribution) {
		saved[i], loaded[i], checks[i] = nthType(i).checkpoints(c, string(rune('a'+i)), r, i)
	})
	must(checkpoint.Save(c, file, saved[:]...))
	slices.Reverse(loaded[:])
	must(checkpoint.Load(c, file, loaded[:]...))
	eachDrawn(c, cases, 0, serial.DrawRedistribution, func(i int, _ serial.Redistribution) { checks[i]() })
}

func checkpointOnFewerRanks(c *mpi.Comm, file string) {
	own, record := ramp(c.Rank()*c.Rank(), 1, 2*c.Rank()+1), paddedRecord{1, 2, 3}
	must(checkpoint.Save(c, file, checkpoint.Vector("v", &own), checkpoint.List("l", &own), checkpoint.Value("r", &record)))
	if fewer := must1(c.Split(min(c.Rank()-1, 0), -c.Rank())); fewer != nil {
		vector, list, value := blank([]int{7, 2}[fewer.Rank()]), []int32{-1}, paddedRecord{}
		must(checkpoint.Load(fewer, file, checkpoint.Vector("v", &vector.data), checkpoint.List("l", &list), checkpoint.Value("r", &value)))
		vector.holds(ramp(7*fewer.Rank(), 1, len(vector.data)))
		equalNew(list, ramp(5*fewer.Rank(), 1, 5-fewer.Rank()))
		equal(value, record)
	}
	equalSlices(must1(checkpoint.Shapes(c, file))["l"], []int{9})
}

// largeCheckpoint is long enough for two ranks of one host to open the file.
func largeCheckpoint(c *mpi.Comm, file string) {
	const rows, columns = 600, 900
	divided := func(dims ...int) (mpi.Box, []int32) {
		box, indexes := must1(c.Cart(dims, nil)).Divide([]int{rows, columns}), []int32{}
		for row := range box.Size[0] {
			indexes = append(indexes, ramp((box.Start[0]+row)*columns+box.Start[1], 1, box.Size[1])...)
		}
		return box, indexes
	}
	from, src := divided(1, 0)
	must(checkpoint.Save(c, file, checkpoint.Grid("u", &src, from)))
	to, want := divided(0, 1)
	dst := blank(to.Len())
	must(checkpoint.Load(c, file, checkpoint.Grid("u", &dst.data, to)))
	dst.holds(want)
}

func troubleWithACheckpoint(c *mpi.Comm, file string) {
	fails := func(err, kind error) {
		equal(errors.Is(err, kind), true)
		equal(err.Error(), must1(mpi.BcastObject(c, err.Error(), 0)))
	}
	step := 7
	fails(checkpoint.Load(c, file, checkpoint.Value("step", &step)), fs.ErrNotExist)
	must(checkpoint.Save(c, file, checkpoint.Value("step", &step)))
	fails(checkpoint.Load(c, file, checkpoint.Value("time", &step)), checkpoint.ErrShape)
	if c.Rank() == 0 {
		must(os.Truncate(file, 100))
	}
	fails(checkpoint.Load(c, file, checkpoint.Value("step", &step)), checkpoint.ErrFormat)
}
