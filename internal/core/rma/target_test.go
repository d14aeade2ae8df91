package rma

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

const partBytes, guardBytes, guardByte = 1024, 4096, 0xa5

// A victim is rank 0 of a window, whose part lies between guards. What it sends rank 1 is dropped.
type victim struct {
	*Window
	memory []byte
	start  int // of the part, as frames give it
}

func newVictim(t *testing.T, kind call.Kind) *victim {
	v := &victim{memory: bytes.Repeat([]byte{guardByte}, partBytes+2*guardBytes)}
	part := v.memory[guardBytes:][:partBytes]
	clear(part)
	engines, everyone := coretest.NewJob(t, 2, coretest.Routes["chunks"], nil), group.World(2, nil)
	engines.Each(func(rank int) {
		config := Config{Kind: kind, Unit: 1, KernelFor: kernel.For}
		if rank == 0 && kind == call.WinCreate {
			config.Size, config.Given = partBytes, part
		}
		w, err := New(comm.World(&comm.Job{}, engines.Engines[rank], everyone, rank, nil), coretest.Record[byte](), config)
		switch {
		case err != nil:
			t.Error(err)
		case rank == 0:
			v.Window = w
		default:
			w.destroy(coretest.Record[byte]())
		}
	})
	if kind == call.WinCreateDynamic {
		v.start = int(layout.AddressOf(&part[0]))
		if err := v.Attach(Call{Record: coretest.Record[byte]()}, v.start, partBytes); err != nil {
			t.Fatal(err)
		}
	}
	return v
}

// take gives v a frame, and fails the test if that touches a guard.
func (v *victim) take(t *testing.T, kind uint8, argument uint64, payload []byte) error {
	v.service.Lock()
	defer v.service.Unlock()
	err := v.Handle(1, kind, argument, payload)
	if guards := slices.Concat(v.memory[:guardBytes], v.memory[guardBytes+partBytes:]); bytes.Count(guards, []byte{guardByte}) != len(guards) {
		t.Fatalf("frame %d with argument %d has written outside the window: %x", kind, argument, payload)
	}
	return err
}

// encode is a command whose runs are given as offsets and lengths, with ones for its data.
func encode(c command, runs ...int) []byte {
	b, size := make([]byte, commandSize), 0
	for i, word := range runs {
		b, size = order.AppendUint64(b, uint64(word)), size+i%2*min(max(word, 0), 4*partBytes)
	}
	c.runs = len(runs) / 2
	if c.put(b); c.action.writes() {
		b = append(b, bytes.Repeat([]byte{1}, size)...)
	}
	if c.action == CompareAndSwap {
		b = append(b, make([]byte, size)...)
	}
	return b
}

var sum = command{action: Combine, op: kernel.Sum, scalar: kernel.Int64, element: 8}

func TestFramesStayInsideTheWindow(t *testing.T) {
	put, get := command{action: Put, element: 1}, command{action: Get, fetches: true, element: 1}
	for name, test := range map[string]struct {
		batch []byte
		ok    bool
	}{
		"all of it":                  {encode(put, 0, partBytes), true},
		"its ends, backwards":        {encode(sum, partBytes-8, 8, 0, 8), true},
		"a byte past it":             {encode(put, 1, partBytes), false},
		"a byte before it":           {encode(put, -1, 4), false},
		"a read past it":             {encode(get, partBytes, 1), false},
		"a later run past it":        {encode(put, 0, 8, partBytes-4, 8), false},
		"an offset that wraps":       {encode(put, math.MaxInt-3, 8), false},
		"a negative length":          {encode(get, 16, -8), false},
		"no run":                     {encode(put), false},
		"half an element":            {encode(sum, 0, 4), false},
		"long runs that split one":   {encode(sum, 0, 404, 512, 404), false},
		"an Op that does not fit":    {encode(command{action: Combine, op: kernel.BitOr, scalar: kernel.Float64, element: 8}, 0, 8), false},
		"an element of another size": {encode(command{action: Combine, op: kernel.Sum, scalar: kernel.Int64, element: 4}, 0, 4), false},
		"data that are cut short":    {encode(put, 0, 8)[:commandSize+runSize+7], false},
		"an unlock without a lock":   {encode(command{action: unlockAction})[:commandSize], false},
		"an unknown action":          {encode(command{action: 99, element: 1}, 0, 8), false},
	} {
		t.Run(name, func(t *testing.T) {
			if err := newVictim(t, call.WinCreate).take(t, batchFrame, lastPiece, test.batch); (err == nil) != test.ok {
				t.Errorf("got error %v", err)
			}
		})
	}
	v := newVictim(t, call.WinCreate)
	for _, offset := range []uint64{partBytes - 7, math.MaxUint64, math.MaxInt64 - 3} {
		if v.take(t, putFrame, offset, make([]byte, 8)) == nil {
			t.Errorf("a Put at %d has passed", offset)
		}
	}
	for _, kind := range []uint8{replyFrame, refusalFrame, grantedFrame, releasedFrame + 1} {
		if v.take(t, kind, 0, nil) == nil {
			t.Errorf("frame %d has passed, though nothing was asked", kind)
		}
	}
}

// drawBatch has commands that are mostly sound, near the two ends of a part.
func drawBatch(rng *rand.Rand, start int) (batch []byte) {
	for range 1 + rng.IntN(3) {
		c := sum
		c.action = Action(rng.IntN(int(CompareAndSwap) + 1))
		c.fetches = c.action != Put && (c.action != Combine || rng.IntN(2) == 0)
		var runs []int
		for range 1 + rng.IntN(3) {
			runs = append(runs, start+rng.IntN(2)*(partBytes-64)+rng.IntN(80)-8, 8<<rng.IntN(3))
		}
		batch = append(batch, encode(c, runs...)...)
	}
	if rng.IntN(2) == 0 {
		batch[rng.IntN(len(batch))] ^= 1 << rng.IntN(8)
	}
	return batch
}

func TestRandomFramesStayInsideTheWindow(t *testing.T) {
	for _, kind := range []call.Kind{call.WinCreate, call.WinCreateDynamic} {
		v, rng := newVictim(t, kind), rand.New(rand.NewPCG(1, uint64(kind)))
		const frames = 5000
		passed := 0
		for range frames {
			if v.take(t, batchFrame, lastPiece, drawBatch(rng, v.start)) == nil {
				passed++
			}
		}
		if passed < frames/10 || passed == frames || bytes.Count(v.memory, []byte{0}) == partBytes {
			t.Errorf("%v: %d frames of %d have passed", kind, passed, frames)
		}
	}
}

func FuzzFrames(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 8 {
		f.Add(batchFrame, uint64(lastPiece), drawBatch(rng, 0))
	}
	f.Add(putFrame, uint64(8), []byte("data"))
	f.Fuzz(func(t *testing.T, kind uint8, argument uint64, payload []byte) {
		_ = newVictim(t, call.WinCreate).take(t, kind, argument, payload)
	})
}
