package twophase_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"syscall"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// collectively runs a body on all ranks, and returns the error that each has agreed on.
func collectively(t *testing.T, ranks int, route string, body func(*comm.Steps) error) []error {
	engines, errs := coretest.NewJob(t, ranks, coretest.Routes[route], nil), make([]error, ranks)
	hosts := make([]int, ranks)
	for rank := range hosts {
		hosts[rank] = rank / 3
	}
	job, everyone := &comm.Job{Tuning: collective.Tuning{Segment: 256, Staging: coretest.Routes[route].Staging > 0}}, group.World(ranks, hosts)
	engines.Each(func(rank int) {
		errs[rank] = comm.World(job, engines.Engines[rank], everyone, rank, nil).InSteps(&call.Record{Type: layout.None}, call.Save,
			func(st *comm.Steps) error { return st.Agree(body(st)) })
	})
	return errs
}

// A disk is a file of fixed length that counts the accesses to each byte.
type disk struct {
	mu       sync.Mutex
	data     []byte
	accesses []int
}

func newDisk(size int) *disk {
	return &disk{data: bytes.Repeat([]byte{0xff}, size), accesses: make([]int, size)}
}

func (d *disk) access(length int, offset int64, atEnd error, move func([]byte) int) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	n := move(d.data[min(int(offset), len(d.data)):])
	for i := range n {
		d.accesses[int(offset)+i]++
	}
	if n < length {
		return n, atEnd
	}
	return n, nil
}

func (d *disk) ReadAt(p []byte, offset int64) (int, error) {
	return d.access(len(p), offset, io.EOF, func(rest []byte) int { return copy(p, rest) })
}

func (d *disk) WriteAt(p []byte, offset int64) (int, error) {
	return d.access(len(p), offset, syscall.ENOSPC, func(rest []byte) int { return copy(rest, p) })
}

// deal gives runs of the plan's range to random ranks, or to none unless it is Whole. It returns
// each rank's access, and the file after they have written.
func deal(r *rand.Rand, p *twophase.Plan, ranks int) (accesses []twophase.Access, want []byte) {
	places, data := make([]layout.PatternBuilder, ranks), make([][]byte, ranks)
	want = newDisk(p.Hi).data
	for at, longest := p.Lo, 1+r.IntN(1<<r.IntN(11)); at < p.Hi; {
		rank, length := r.IntN(ranks), min(1+r.IntN(longest), p.Hi-at)
		if p.Whole || r.IntN(4) > 0 {
			for i := range length {
				want[at+i] = byte(r.IntN(0xff))
			}
			places[rank].Append(at, layout.Run(length))
			data[rank] = append(data[rank], want[at:at+length]...)
		}
		at += length
	}
	for rank := range ranks {
		memory := layout.Slice(data[rank])
		if n := memory.Len(); r.IntN(2) == 0 {
			memory = layout.Strided(layout.Slice(make([]byte, 2*n)), 1, layout.Axis{Count: n, Stride: 2})
			layout.Copy(memory, layout.Slice(data[rank]))
		}
		accesses = append(accesses, twophase.Access{Place: places[rank].Pattern(), Memory: memory})
	}
	return accesses, want
}

func TestWriteThenRead(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for trial := range 150 {
		ranks, lo := 1+r.IntN(6)+trial/149*40, r.IntN(300)
		p := &twophase.Plan{Lo: lo, Hi: lo + r.IntN(3000), Window: 1 + r.IntN(700), Whole: r.IntN(3) == 0, Exclusive: true}
		p.Aggregators = slices.Sorted(slices.Values(r.Perm(ranks)[:1+r.IntN(ranks)]))
		accesses, want := deal(r, p, ranks)
		route, d := []string{"chunks", "direct", "mapped"}[trial%3], newDisk(p.Hi)
		if err := errors.Join(collectively(t, ranks, route, func(st *comm.Steps) error { return p.Write(st, d, accesses[st.Rank()]) })...); err != nil {
			t.Fatal(err)
		}
		for i := range want {
			if d.data[i] != want[i] || d.accesses[i] > 1 || (d.accesses[i] == 0) != (want[i] == 0xff) {
				t.Fatalf("%+v: byte %d is %d after %d writes, and should be %d", p, i, d.data[i], d.accesses[i], want[i])
			}
		}

		clear(d.accesses)
		accesses[0] = twophase.Access{}
		collectively(t, ranks, route, func(st *comm.Steps) error {
			a := accesses[st.Rank()]
			got, written := make([]byte, a.Memory.Len()), make([]byte, a.Memory.Len())
			layout.Copy(layout.Slice(written), a.Memory)
			if err := p.Read(st, d, twophase.Access{Place: a.Place, Memory: layout.Slice(got)}); err != nil || !bytes.Equal(got, written) {
				t.Errorf("%+v: rank %d read other bytes, with error %v", p, st.Rank(), err)
			}
			return nil
		})
		if p.Whole && slices.ContainsFunc(d.accesses[p.Lo:], func(n int) bool { return n != 1 }) {
			t.Fatalf("%+v: not every byte was read once", p)
		}
	}
}

func run(offset, length int) twophase.Access {
	return twophase.Access{Place: layout.Run(length).Shifted(offset), Memory: layout.Slice(make([]byte, length))}
}

func TestEveryRankGetsAnAggregatorsError(t *testing.T) {
	p := &twophase.Plan{Hi: 400, Aggregators: []int{0, 2}, Window: 50}
	d := newDisk(320)
	for want, body := range map[error]func(*comm.Steps) error{
		syscall.ENOSPC:      func(st *comm.Steps) error { return p.Write(st, d, run(100*st.Rank(), 100)) },
		io.ErrUnexpectedEOF: func(st *comm.Steps) error { return p.Read(st, d, run(100*st.Rank(), 100)) },
	} {
		for rank, err := range collectively(t, 4, "chunks", body) {
			_, isErrno := errors.AsType[syscall.Errno](want)
			if agreed, ok := errors.AsType[*comm.RankError](err); !ok || agreed.Rank != 2 || agreed.Text != want.Error() || errors.Is(err, want) != isErrno {
				t.Errorf("rank %d has %#v, and should have %v from rank 2", rank, err, want)
			}
		}
	}
}

func TestAnOverlapDoesNotHideAHole(t *testing.T) {
	accesses := []twophase.Access{run(0, 70), run(60, 10), run(80, 20)}
	p, d := &twophase.Plan{Hi: 100, Aggregators: []int{1}, Window: 128}, newDisk(100)
	write := func(st *comm.Steps) error { return p.Write(st, d, accesses[st.Rank()]) }
	if err := collectively(t, 3, "chunks", write)[0]; err != nil || bytes.Count(d.data, []byte{0xff}) != 10 {
		t.Errorf("the error is %v, and the file %v", err, d.data)
	}
	p.Exclusive = true
	if err := collectively(t, 3, "chunks", write)[0]; err == nil || err.Error() != "ranks 0 and 1 both write byte 60" {
		t.Errorf("the error is %v", err)
	}
}

func TestAggregatorsAreSpreadOverHosts(t *testing.T) {
	hosts := append(make([]int, 16), 1, 1, 2)
	g, all := group.World(len(hosts), hosts), func(int) bool { return true }
	for _, c := range []struct{ got, want []int }{
		{twophase.Aggregators(g, 100, all), []int{0, 2, 4, 6, 8, 10, 12, 14, 16, 17, 18}},
		{twophase.Aggregators(g, 3, all), []int{0, 16, 18}},
		{twophase.Aggregators(g, 100, func(rank int) bool { return rank%17 == 0 }), []int{0, 17}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}
