package main

import (
	"math"
	"math/rand/v2"
)

// Pairs farther apart than the cutoff do not interact. The potential is not shifted.
const cutoff = 2.5

// A Particle mixes the field that ranks sum with fields that they must leave alone.
type Particle struct {
	Pos, Force [3]float64
	Mass       float64
	Type       int32
}

// A system is one rank's copy of the particles, in a cube whose faces wrap.
type system struct {
	particles  []Particle
	velocities [][3]float64
	edge       float64
	potential  float64 // of this rank's pairs only
}

// newCrystal fills a cube of fcc unit cells. The velocities are random but
// seeded, so every rank makes the same crystal.
func newCrystal(cells int) *system {
	basis := [][3]float64{{0, 0, 0}, {0.5, 0.5, 0}, {0.5, 0, 0.5}, {0, 0.5, 0.5}}
	spacing := math.Cbrt(float64(len(basis)) / density)
	random := rand.New(rand.NewPCG(1, 2))

	s := &system{edge: float64(cells) * spacing}
	for cell := range cells * cells * cells {
		corner := [3]int{cell % cells, cell / cells % cells, cell / cells / cells}
		for _, offset := range basis {
			p := Particle{Mass: 1, Type: 1}
			var v [3]float64
			for k := range 3 {
				p.Pos[k] = (float64(corner[k]) + offset[k]) * spacing
				v[k] = random.NormFloat64() * math.Sqrt(temperature/p.Mass)
			}
			s.particles = append(s.particles, p)
			s.velocities = append(s.velocities, v)
		}
	}
	return s
}

// interact sets the forces and the potential to those of one rank's pairs.
// Particle i pairs with all before it, so dealing the i out in turn, and not in
// blocks, gives each rank about as many.
func (s *system) interact(rank, ranks int) {
	s.potential = 0
	for i := range s.particles {
		s.particles[i].Force = [3]float64{}
	}
	for i := rank; i < len(s.particles); i += ranks {
		for j := range i {
			a, b := &s.particles[i], &s.particles[j]
			var apart [3]float64
			r2 := 0.0
			for k := range 3 {
				d := a.Pos[k] - b.Pos[k]
				d -= s.edge * math.RoundToEven(d/s.edge) // to b's nearest image
				apart[k] = d
				r2 += d * d
			}
			if r2 >= cutoff*cutoff {
				continue
			}
			inv6 := 1 / (r2 * r2 * r2)
			s.potential += 4 * inv6 * (inv6 - 1)
			push := 24 * inv6 * (2*inv6 - 1) / r2
			for k, d := range apart {
				a.Force[k] += push * d
				b.Force[k] -= push * d
			}
		}
	}
}

// kick lets the forces change the velocities for a time dt.
func (s *system) kick(dt float64) {
	for i, p := range s.particles {
		for k, force := range p.Force {
			s.velocities[i][k] += dt * force / p.Mass
		}
	}
}

// drift lets the velocities change the positions for a time dt.
func (s *system) drift(dt float64) {
	for i, velocity := range s.velocities {
		for k, v := range velocity {
			s.particles[i].Pos[k] += dt * v
		}
	}
}

func (s *system) kinetic() float64 {
	energy := 0.0
	for i, v := range s.velocities {
		energy += s.particles[i].Mass * (v[0]*v[0] + v[1]*v[1] + v[2]*v[2]) / 2
	}
	return energy
}
