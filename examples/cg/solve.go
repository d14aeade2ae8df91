package main

import (
	"fmt"
	"math"
)

// A solver runs conjugate gradients, preconditioned by the diagonal. Every rank gets
// the same bits from a reduction, so all take the same branches.
type solver struct {
	a             *matrix
	dots          dotFunc
	tolerance     float64
	maxIterations int

	b, x       []float64
	r, z, p, q []float64 // b - A x, r over the diagonal, the direction, and A p
	bb         float64   // b·b

	iterations int
	residual   float64 // |b - A x| / |b|
	breakdown  string  // why no further step can be taken
}

func newSolver(a *matrix, b []float64, dots dotFunc, tolerance float64, maxIterations int) *solver {
	owned := func() []float64 { return make([]float64, a.rows) }
	withGhosts := func() []float64 { return make([]float64, a.halo.Len()) }
	return &solver{
		a: a, dots: dots, tolerance: tolerance, maxIterations: maxIterations,
		b: b, x: withGhosts(), r: owned(), z: owned(), p: withGhosts(), q: owned(),
	}
}

// solve believes only the true residual. The one that the iteration keeps drifts
// away from it, so the iteration starts again for as long as that helps.
func (s *solver) solve() (err error) {
	if s.bb, err = s.dot(s.b, s.b); err != nil {
		return err
	}
	for before := math.Inf(1); ; before = s.residual {
		if err := s.measureResidual(); err != nil {
			return err
		}
		switch {
		case s.breakdown != "":
			return s.failure(s.breakdown)
		case s.residual <= s.tolerance:
			return nil
		case s.iterations == s.maxIterations:
			return s.failure("no convergence: raise -iterations or -tol, unless the matrix is singular")
		case !(s.residual < before):
			return s.failure("no convergence: the matrix is singular, or too ill-conditioned for this -tol")
		}
		if err := s.iterate(); err != nil {
			return err
		}
	}
}

func (s *solver) failure(why string) error {
	return fmt.Errorf("%s (after %d iterations, the true residual is %.3g)", why, s.iterations, s.residual)
}

// measureResidual works out r afresh from x.
func (s *solver) measureResidual() error {
	if err := s.a.multiply(s.q, s.x); err != nil {
		return err
	}
	for i, b := range s.b {
		s.r[i] = b - s.q[i]
	}
	rr, err := s.dot(s.r, s.r)
	s.residual = math.Sqrt(rr / s.bb)
	return err
}

// iterate improves x until r looks small enough, or it can go no further.
func (s *solver) iterate() error {
	x, r, z, p, q := s.x[:s.a.rows], s.r, s.z, s.p[:s.a.rows], s.q
	for i := range r {
		p[i] = r[i] / s.a.diagonal[i]
	}
	rz, err := s.dot(r, p)
	if err != nil {
		return err
	}
	for s.iterations < s.maxIterations {
		if err := s.a.multiply(q, s.p); err != nil {
			return err
		}
		pq, err := s.dot(p, q)
		if s.breakdown = breakdown(pq); err != nil || s.breakdown != "" {
			return err
		}
		alpha := rz / pq
		for i := range r {
			r[i] -= product(alpha, q[i])
			z[i] = r[i] / s.a.diagonal[i]
		}

		// The sums do not need x, so it moves while they travel.
		var sums [2]float64
		summing := s.dots(sums[:], pair{r, z}, pair{r, r})
		for i := range x {
			x[i] += product(alpha, p[i])
		}
		s.iterations++
		if _, err := summing.Wait(); err != nil || math.Sqrt(sums[1]/s.bb) <= s.tolerance {
			return err
		}

		beta := sums[0] / rz
		rz = sums[0]
		for i := range p {
			p[i] = z[i] + product(beta, p[i])
		}
	}
	return nil
}

// breakdown says what is wrong with the curvature p·Ap, if anything is.
func breakdown(curvature float64) string {
	switch {
	case math.IsNaN(curvature) || math.IsInf(curvature, 0):
		return "the iteration overflows: the matrix is singular, or badly scaled"
	case curvature <= 0:
		return fmt.Sprintf("the matrix is not positive definite: a direction p has p·Ap = %.3g", curvature)
	}
	return ""
}

func (s *solver) dot(u, v []float64) (float64, error) {
	var sum [1]float64
	_, err := s.dots(sum[:], pair{u, v}).Wait()
	return sum[0], err
}
