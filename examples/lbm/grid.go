package main

import (
	"math"
	"slices"
)

// The directions in which fluid moves. East is +x and north is +y.
const (
	rest = iota
	east
	north
	west
	south
	northEast
	northWest
	southWest
	southEast
)

// A cell holds how much fluid moves in each direction.
type cell [9]float32

func (c *cell) speed() float64 {
	var density float32
	for _, f := range c {
		density += f
	}
	rising, falling := c[northEast]-c[southWest], c[southEast]-c[northWest]
	x := c[east] - c[west] + (rising + falling)
	y := c[north] - c[south] + (rising - falling)
	return math.Hypot(float64(x/density), float64(y/density))
}

// params is what every rank must know. It holds no pointer, so it can be sent as it is.
type params struct {
	nx, ny, steps         int
	length                float32 // for the Reynolds number
	density, accel, omega float32
	driveRow              bool
}

func (p params) reynolds(speed float64) float64 {
	viscosity := (2/float64(p.omega) - 1) / 6
	return speed * float64(p.length) / viscosity
}

// A grid is the whole problem, row by row from the south. Only the root has one.
type grid struct {
	params
	cells   []cell
	blocked []bool
}

// newGrid is open everywhere, and at rest.
func newGrid(p params) *grid {
	axis, diagonal := p.density/9, p.density/36
	still := cell{4 * axis, axis, axis, axis, axis, diagonal, diagonal, diagonal, diagonal}
	return &grid{
		params:  p,
		cells:   slices.Repeat([]cell{still}, p.nx*p.ny),
		blocked: make([]bool, p.nx*p.ny),
	}
}

func (g *grid) obstacles() int {
	n := 0
	for _, blocked := range g.blocked {
		if blocked {
			n++
		}
	}
	return n
}

// meanSpeed is the mean over the open cells.
func (g *grid) meanSpeed() float64 {
	sum := 0.0
	for i := range g.cells {
		if !g.blocked[i] {
			sum += g.cells[i].speed()
		}
	}
	return sum / float64(len(g.cells)-g.obstacles())
}
