package mpi_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestIndexedNamesTheIndexThatIsOutOfRange(t *testing.T) {
	defer func() {
		if got, want := recover(), "mpi: Indexed: index[1] is 3, which is out of range for 3 elements"; got != want {
			t.Errorf("got %v, want the panic %q", got, want)
		}
	}()
	mpi.Indexed(make([]int, 3, 10), []int{0, 3})
}

func TestAViewThatRepeatsAnIndexCannotBeWritten(t *testing.T) {
	for name, write := range map[string]func(c *mpi.Comm, v mpi.View[int]) error{
		"Recv":      func(c *mpi.Comm, v mpi.View[int]) error { _, err := v.Recv(c, 0, 0); return err },
		"Irecv":     func(c *mpi.Comm, v mpi.View[int]) error { return mpi.WaitAll(v.Irecv(c, 0, 0)) },
		"Bcast":     func(c *mpi.Comm, v mpi.View[int]) error { return v.Bcast(c, 0) },
		"Reduce":    func(c *mpi.Comm, v mpi.View[int]) error { return v.Reduce(c, mpi.Sum, 0) },
		"Allreduce": func(c *mpi.Comm, v mpi.View[int]) error { return v.Allreduce(c, mpi.Sum) },
	} {
		err := mpi.Run(t.Context(), 2, func(c *mpi.Comm) error { return write(c, mpi.Indexed(make([]int, 5), []int{4, 1, 4})) })
		if !errors.Is(err, mpi.ErrArgument) || !strings.Contains(err.Error(), "twice") {
			t.Errorf("%s: got %v, want ErrArgument for an element held twice", name, err)
		}
	}
}

// onTwoRanks times the step that each rank's prepare returns.
func onTwoRanks(b *testing.B, name string, prepare func(c *mpi.Comm) (step func() error)) {
	b.Run(name, func(b *testing.B) {
		if err := mpi.Run(b.Context(), 2, func(c *mpi.Comm) error {
			step := prepare(c)
			err := errors.Join(step(), c.Barrier())
			if c.Rank() == 0 {
				b.ResetTimer()
			}
			for i := 0; i < b.N && err == nil; i++ {
				err = step()
			}
			return err
		}); err != nil {
			b.Fatal(err)
		}
	})
}

// Rank 0 sends 10,000 scattered elements to rank 1, and gets them back.
func BenchmarkScatteredElements(b *testing.B) {
	const n = 10_000
	index := rand.New(rand.NewPCG(1, 2)).Perm(4 * n)[:n]
	roundTrip := func(c *mpi.Comm, send, recv func(peer int) error) error {
		if c.Rank() == 0 {
			return errors.Join(send(1), recv(1))
		}
		return errors.Join(recv(0), send(0))
	}
	ofView := func(c *mpi.Comm, v mpi.View[float64]) error {
		return roundTrip(c, func(peer int) error { return v.Send(c, peer, 0) }, func(peer int) error { _, err := v.Recv(c, peer, 0); return err })
	}
	singles := func() [][]float64 {
		s, rows := make([]float64, 4*n), make([][]float64, n)
		for k, i := range index {
			rows[k] = s[i : i+1]
		}
		return rows
	}
	onTwoRanks(b, "loop", func(c *mpi.Comm) func() error {
		s, packed := make([]float64, 4*n), make([]float64, n)
		return func() error {
			return roundTrip(c, func(peer int) error {
				for k, i := range index {
					packed[k] = s[i]
				}
				return mpi.Send(c, packed, peer, 0)
			}, func(peer int) error {
				_, err := mpi.Recv(c, packed, peer, 0)
				for k, i := range index {
					s[i] = packed[k]
				}
				return err
			})
		}
	})
	onTwoRanks(b, "Rows", func(c *mpi.Comm) func() error {
		v := mpi.Rows(singles())
		return func() error { return ofView(c, v) }
	})
	onTwoRanks(b, "fresh Rows", func(c *mpi.Comm) func() error {
		rows := singles()
		return func() error { return ofView(c, mpi.Rows(rows)) }
	})
	onTwoRanks(b, "Indexed", func(c *mpi.Comm) func() error {
		v := mpi.Indexed(make([]float64, 4*n), index)
		return func() error { return ofView(c, v) }
	})
	onTwoRanks(b, "fresh Indexed", func(c *mpi.Comm) func() error {
		s := make([]float64, 4*n)
		return func() error { return ofView(c, mpi.Indexed(s, index)) }
	})
}

// A matrix of 4,096 rows of 64 is summed, with a new view for each call.
func BenchmarkAllreduceOfRows(b *testing.B) {
	for name, shuffled := range map[string]bool{"as allocated": false, "shuffled": true} {
		b.Run("float32 "+name, func(b *testing.B) { benchmarkAllreduceOfRows[float32](b, shuffled) })
		b.Run("float64 "+name, func(b *testing.B) { benchmarkAllreduceOfRows[float64](b, shuffled) })
	}
}

func benchmarkAllreduceOfRows[T float32 | float64](b *testing.B, shuffled bool) {
	const count, length = 4096, 64
	matrix := func() [][]T {
		rows := make([][]T, count)
		for i := range rows {
			rows[i] = make([]T, length)
		}
		if shuffled {
			rand.New(rand.NewPCG(1, 2)).Shuffle(count, func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		}
		return rows
	}
	onTwoRanks(b, "loop", func(c *mpi.Comm) func() error {
		rows, packed := matrix(), make([]T, count*length)
		return func() error {
			for i, row := range rows {
				copy(packed[i*length:], row)
			}
			err := mpi.Allreduce(c, packed, packed, mpi.Sum)
			for i, row := range rows {
				copy(row, packed[i*length:])
			}
			return err
		}
	})
	onTwoRanks(b, "Rows", func(c *mpi.Comm) func() error {
		rows := matrix()
		return func() error { return mpi.Rows(rows).Allreduce(c, mpi.Sum) }
	})
}
