package main

import (
	"iter"
	"math"

	"github.com/tutti-mpi/tutti/mpi"
)

// fourier is the time step over the square of the spacing. Above 1/6 the steps are unstable.
const fourier = 1.0 / 8

// A field is the temperature in one rank's box of the unit cube. The ghosts beyond the
// cube are its faces: a Halo leaves them alone, so they stay at 0.
type field struct {
	box  mpi.Box
	u    []float64
	step int
}

// newField is half a sine wave along each axis, which keeps its shape as it decays.
func newField(box mpi.Box) *field {
	f := &field{box: box, u: make([]float64, box.Len())}
	wave := func(axis, at int) float64 { return math.Sin(math.Pi * float64(box.Start[axis]+at+1) * f.spacing()) }
	for i := range box.Size[0] {
		for j := range box.Size[1] {
			for k := range box.Size[2] {
				f.u[box.Index(i, j, k)] = wave(0, i) * wave(1, j) * wave(2, k)
			}
		}
	}
	return f
}

// analyticHeat is the integral of that wave over the cube, at time t.
func analyticHeat(t float64) float64 {
	const mean = 2 / math.Pi // of half a sine wave
	return mean * mean * mean * math.Exp(-3*math.Pi*math.Pi*t)
}

func (f *field) spacing() float64 { return 1 / float64(f.box.Shape[0]+1) }

func (f *field) time() float64 { return float64(f.step) * fourier * f.spacing() * f.spacing() }

// advance takes a step into next, for which the ghosts must be up to date. It returns
// the memory that the field no longer uses.
func (f *field) advance(next []float64) (spare []float64) {
	u, di, dj := f.u, f.box.Stride(0), f.box.Stride(1)
	for lo, hi := range f.rows() {
		for c := lo; c < hi; c++ {
			around := u[c-di] + u[c+di] + u[c-dj] + u[c+dj] + u[c-1] + u[c+1]
			// The conversions keep Go from fusing a multiplication with the addition on some CPUs.
			next[c] = float64((1-6*fourier)*u[c]) + float64(fourier*around)
		}
	}
	f.u = next
	f.step++
	return u
}

// owned is a copy of the field without its ghosts.
func (f *field) owned() []float64 {
	size := f.box.Size
	cells := make([]float64, 0, size[0]*size[1]*size[2])
	for lo, hi := range f.rows() {
		cells = append(cells, f.u[lo:hi]...)
	}
	return cells
}

// rows yields each run of cells along the last axis, as u[lo:hi].
func (f *field) rows() iter.Seq2[int, int] {
	return func(yield func(lo, hi int) bool) {
		for i := range f.box.Size[0] {
			for j := range f.box.Size[1] {
				if lo := f.box.Index(i, j, 0); !yield(lo, lo+f.box.Size[2]) {
					return
				}
			}
		}
	}
}
