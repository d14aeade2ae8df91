package serial

import (
	"math/rand/v2"
	"slices"
)

// A Vector is the arguments of NewHalo, by rank.
type Vector struct {
	Owned  []int
	Ghosts [][]int
}

// Halo finds the owner of each ghost.
func (v Vector) Halo() Halo {
	var numbered []Place
	for rank, owned := range v.Owned {
		numbered = append(numbered, generate(owned, func(i int) Place { return Place{rank, i} })...)
	}
	return Halo{Vector: &v, owners: generate(len(v.Owned), func(rank int) []Place {
		owners := slices.Repeat([]Place{nowhere}, v.Owned[rank])
		for _, number := range v.Ghosts[rank] {
			owners = append(owners, numbered[number])
		}
		return owners
	})}
}

// Len is the number of elements that all ranks own.
func (v Vector) Len() (n int) {
	for _, owned := range v.Owned {
		n += owned
	}
	return n
}

// DrawVector has ghosts in runs and alone, in any order, that repeat and that are
// the rank's own elements. A rank owns up to extra more, and has up to as many more ghosts.
func DrawVector(random *rand.Rand, ranks, extra int) Vector {
	v := Vector{Owned: generate(ranks, func(int) int { return random.IntN(6 + extra) })}
	total := v.Len()
	v.Ghosts = generate(ranks, func(int) (ghosts []int) {
		wanted, longestRun := min(random.IntN(9+extra), 4*total), 1<<random.IntN(8)
		for len(ghosts) < wanted {
			first := random.IntN(total)
			run := min(1+random.IntN(longestRun), total-first, wanted-len(ghosts))
			ghosts = append(ghosts, generate(run, func(i int) int { return first + i })...)
		}
		return ghosts
	})
	return v
}

// DrawHalo draws a Grid or a Vector.
func DrawHalo(random *rand.Rand, ranks, extra int) Halo {
	if oneIn(random, 3) {
		return DrawVector(random, ranks, extra).Halo()
	}
	return DrawGrid(random, ranks, extra).Halo()
}
