package main

// A strip is one rank's rows of the grid, between two halos: copies of the rows
// just south and just north of them.
type strip struct {
	params
	first, rows int    // where it lies in the grid
	step        int    // how many have been taken
	cells, next []cell // this step and the next, with the halos
	blocked     []bool // without the halos
}

// newStrip has room for the grid's rows from lo up to hi.
func newStrip(p params, lo, hi int) *strip {
	rows := hi - lo
	return &strip{
		params:  p,
		first:   lo,
		rows:    rows,
		cells:   make([]cell, (rows+2)*p.nx),
		next:    make([]cell, (rows+2)*p.nx),
		blocked: make([]bool, rows*p.nx),
	}
}

// own is the strip without its halos.
func (s *strip) own() []cell { return s.cells[s.nx : (s.rows+1)*s.nx] }

// row counts from the strip's first row, so the halos are -1 and s.rows.
func (s *strip) row(y int) []cell { return s.cells[(y+1)*s.nx:][:s.nx] }

// drive pushes the fluid east, in this strip's part of column 0 or of row ny-2.
func (s *strip) drive() {
	cells := s.own()
	lo, hi, stride := 0, len(cells), s.nx
	if s.driveRow {
		y := (2*s.ny-2)%s.ny - s.first // wraps in a grid of one row
		if y < 0 || y >= s.rows {
			return
		}
		lo, hi, stride = y*s.nx, (y+1)*s.nx, 1
	}
	w1, w2 := s.density*s.accel/9, s.density*s.accel/36
	for i := lo; i < hi; i += stride {
		c := &cells[i]
		if !s.blocked[i] && c[west] > w1 && c[southWest] > w2 && c[northWest] > w2 {
			c[west], c[east] = c[west]-w1, c[east]+w1
			c[southWest], c[northEast] = c[southWest]-w2, c[northEast]+w2
			c[northWest], c[southEast] = c[northWest]-w2, c[southEast]+w2
		}
	}
}

// updateInterior updates the rows that depend on no halo. A strip of one or two
// rows has none.
func (s *strip) updateInterior() {
	for y := 1; y < s.rows-1; y++ {
		s.update(y)
	}
}

// updateEdges updates the first row and the last. The halos must be up to date.
func (s *strip) updateEdges() {
	s.update(0)
	if s.rows > 1 {
		s.update(s.rows - 1)
	}
}

// update computes row y of next. It only reads cells, so rows may be updated in
// any order, and while they are being sent.
func (s *strip) update(y int) {
	streamAndCollide(s.next[(y+1)*s.nx:][:s.nx], s.row(y-1), s.row(y), s.row(y+1), s.blocked[y*s.nx:], s.omega)
}

// streamAndCollide is where the time goes. Each cell pulls in what streams towards
// it and collides it at once, so a step passes over memory one time. The nine
// values are variables, since the compiler keeps no array in registers.
func streamAndCollide(dst, below, here, above []cell, blocked []bool, omega float32) {
	nx := len(dst)
	below, here, above, blocked = below[:nx], here[:nx], above[:nx], blocked[:nx] // spares bounds checks
	keep := 1 - omega
	for x := range dst {
		left, right := x-1, x+1
		if left < 0 {
			left = nx - 1
		}
		if right == nx {
			right = 0
		}
		nw, n, ne := below[right][northWest], below[x][north], below[left][northEast]
		w, o, e := here[right][west], here[x][rest], here[left][east]
		sw, s, se := above[right][southWest], above[x][south], above[left][southEast]

		c := &dst[x]
		if blocked[x] {
			*c = cell{o, w, s, e, n, sw, se, ne, nw}
			continue
		}

		density := o + (e + w) + (n + s) + ((ne + sw) + (nw + se))
		rising, falling := ne-sw, se-nw
		scale := 3 / density
		vx := (e - w + (rising + falling)) * scale // three times the velocity
		vy := (n - s + (rising - falling)) * scale

		// Relax: keep 1-omega of what came in, and add omega of the equilibrium.
		base := 1 - (vx*vx+vy*vy)*(1.0/6)
		axis := omega * density / 9
		diagonal := axis / 4
		c[rest] = keep*o + 4*axis*base
		c[east], c[west] = relax(keep*e, keep*w, vx, axis, base)
		c[north], c[south] = relax(keep*n, keep*s, vy, axis, base)
		c[northEast], c[southWest] = relax(keep*ne, keep*sw, vx+vy, diagonal, base)
		c[southEast], c[northWest] = relax(keep*se, keep*nw, vx-vy, diagonal, base)
	}
}

// relax adds their equilibria to two opposite directions. The two differ in one
// sign: share·(base ± v + v²/2), where v is three times the velocity along the first.
func relax(forth, back, v, share, base float32) (float32, float32) {
	even := base + v*v/2
	return forth + share*(even+v), back + share*(even-v)
}
