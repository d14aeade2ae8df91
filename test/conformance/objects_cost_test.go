package conformance

import (
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

type (
	snapshot struct {
		Name   string
		Values []float64
	}
	header struct {
		ID     int
		Name   string
		Energy float64
	}
)

const snapshotBytes = 8 << 20

// A passage takes something from rank 0 to rank 1.
type passage struct {
	name          string
	send, receive func(*mpi.Comm) error
}

func objectPassage[T any](name string, v T) passage {
	return passage{name,
		func(c *mpi.Comm) error { return mpi.SendObject(c, v, 1, 0) },
		func(c *mpi.Comm) error { return third(mpi.RecvObject[T](c, 0, 0)) }}
}

// longPassages each move the same floats, the first as a slice.
func longPassages() []passage {
	values := repeat(1.5, snapshotBytes/8)
	started := objectPassage("Isend", snapshot{"a", values})
	started.send = func(c *mpi.Comm) error { return mpi.WaitAll(mpi.IsendObject(c, snapshot{"a", values}, 1, 0)) }
	return []passage{
		{"slice",
			func(c *mpi.Comm) error { return mpi.Send(c, values, 1, 0) },
			func(c *mpi.Comm) error { return third(mpi.RecvSlice[float64](c, 0, 0)) }},
		objectPassage("object", snapshot{"a", values}),
		objectPassage("rows", generate(1024, func(i int) []float64 { return values[i*1024:][:1024] })),
		started,
	}
}

func TestAnObjectOfFloatsTakesLittleMoreMemoryThanASlice(t *testing.T) {
	skipUnderRace(t)
	for _, p := range longPassages() {
		setting{}.passes(t, 2, func(c *mpi.Comm) {
			if _, bytes := allocated(c, func() { must(except(0, p.send, p.receive)(c)) }); bytes > snapshotBytes*5/2 {
				t.Errorf("%s: %d bytes were allocated to move %d", p.name, bytes, snapshotBytes)
			}
		})
	}
}

func (p passage) benchmark(b *testing.B) {
	b.ReportAllocs()
	err := setting{}.run(b.Context(), 2, checked(func(c *mpi.Comm) {
		for range b.N {
			must(except(0, p.send, p.receive)(c))
		}
	}))
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkObjectOfFloats(b *testing.B) {
	for _, p := range longPassages() {
		b.Run(p.name, p.benchmark)
	}
}

// One rank sends and receives, so the time is that of both ends together.
func BenchmarkSmallObject(b *testing.B) {
	b.ReportAllocs()
	err := setting{}.run(b.Context(), 1, checked(func(c *mpi.Comm) {
		for b.Loop() {
			must(mpi.SendObject(c, header{7, "argon", 1.5}, 0, 0))
			must2(mpi.RecvObject[header](c, 0, 0))
		}
	}))
	if err != nil {
		b.Fatal(err)
	}
}
