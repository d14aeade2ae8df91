package main

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A face is n by n elements of a cube.
type face struct{ first, n, outer, inner int }

// copyTo copies f from one array to a face of another.
func (f face) copyTo(dst []float64, to face, src []float64) {
	for i := range f.n {
		d, s := dst[to.first+i*to.outer:], src[f.first+i*f.outer:]
		if f.inner == 1 && to.inner == 1 {
			copy(d[:f.n], s)
			continue
		}
		for j := range f.n {
			d[j*to.inner] = s[j*f.inner]
		}
	}
}

func (f face) indexes() (all []int) {
	for i := range f.n * f.n {
		all = append(all, f.first+i/f.n*f.outer+i%f.n*f.inner)
	}
	return all
}

// A shift takes one face of each rank's cube to the ghosts of the next rank in some direction.
type shift struct {
	to, from      int
	owned, ghosts face
	out, in       []float64
}

// faces is the halo of a periodic cube of n³ elements on each rank. The ranks lie along one
// axis, so each of the three kinds of face crosses between them in one of the contests.
func faces(c *mpi.Comm, n, divided int) contest {
	dims, shape := []int{1, 1, 1}, []int{n, n, n}
	dims[divided], shape[divided] = c.Size(), n*c.Size()
	g := must(c.Cart(dims, []bool{true, true, true}))
	box := g.Divide(shape, 1)
	halo, x := must(mpi.GridHalo[float64](g, box, false)), make([]float64, box.Len())
	k := contest{name: fmt.Sprintf("GridHalo, %d³, across axis %d", n, divided), dst: x, src: x, call: func() error { return halo.Update(x) }}

	var remote, local []shift
	for axis := range 3 {
		others := slices.Delete([]int{0, 1, 2}, axis, axis+1)
		layer := func(at int) face {
			return face{box.Index(0, 0, 0) + at*box.Stride(axis), n, box.Stride(others[0]), box.Stride(others[1])}
		}
		before, after := g.Shift(axis, 1)
		for _, s := range []shift{{to: before, from: after, owned: layer(0), ghosts: layer(n)}, {to: after, from: before, owned: layer(n - 1), ghosts: layer(-1)}} {
			k.written, k.read = append(k.written, s.owned.indexes()...), append(k.read, s.ghosts.indexes()...)
			if s.out, s.in = make([]float64, n*n), make([]float64, n*n); s.to == c.Rank() {
				local = append(local, s)
			} else {
				remote = append(remote, s)
			}
		}
	}
	k.written, k.read = linesOf(k.written), linesOf(k.read)

	packed, requests := face{0, n, n, 1}, make([]*mpi.Request, 2*len(remote))
	k.byHand = []func() error{func() error {
		for tag, s := range remote {
			requests[2*tag] = mpi.Irecv(g.Comm, s.in, s.from, tag)
		}
		for tag, s := range remote {
			s.owned.copyTo(s.out, packed, x)
			requests[2*tag+1] = mpi.Isend(g.Comm, s.out, s.to, tag)
		}
		for _, s := range local {
			s.owned.copyTo(x, s.ghosts, x)
		}
		err := mpi.WaitAll(requests...)
		for _, s := range remote {
			packed.copyTo(x, s.ghosts, s.in)
		}
		return err
	}}
	return k
}
