package main

import (
	"cmp"
	"math"
	"slices"
)

// An entry may differ from its mirror image by this share of the diagonal, since
// the two were often summed in different orders.
const asymmetry = 1e-12

func byPlace(a, b entry) int {
	return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.col, b.col))
}

// assemble makes the file's entries into a matrix that conjugate gradients can take.
func (m *market) assemble() ([]entry, error) {
	entries, err := sumDuplicates(m.entries)
	if err != nil {
		return nil, err
	}
	diagonal, err := m.positiveDiagonal(entries)
	if err != nil {
		return nil, err
	}
	if m.symmetry == "symmetric" {
		return addMirrorImages(entries)
	}
	return entries, checkSymmetry(entries, diagonal)
}

// sumDuplicates sorts the entries, and sums those in one place in the file's order.
func sumDuplicates(entries []entry) ([]entry, error) {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(byPlace(a, b), cmp.Compare(a.line, b.line)) })
	sums := entries[:0]
	for _, e := range entries {
		if len(sums) == 0 || byPlace(sums[len(sums)-1], e) != 0 {
			sums = append(sums, e)
			continue
		}
		sum := &sums[len(sums)-1]
		if sum.value += e.value; math.IsInf(sum.value, 0) {
			return nil, errorAt(e.line, "the sum of the entries at (%d, %d) overflows", e.row+1, e.col+1)
		}
	}
	return sums, nil
}

// positiveDiagonal also shows that the file is as long as the matrix has rows, so
// that from here on it is safe to allocate for each.
func (m *market) positiveDiagonal(entries []entry) ([]float64, error) {
	var diagonal []float64
	for _, e := range entries {
		if e.row != e.col || e.row != len(diagonal) {
			continue
		}
		if e.value <= 0 {
			return nil, errorAt(e.line, "the matrix is not positive definite: (%d, %[1]d) is %g", e.row+1, e.value)
		}
		diagonal = append(diagonal, e.value)
	}
	if len(diagonal) < m.rows {
		return nil, errorAt(m.sizeLine, "the matrix is not positive definite: it has %d rows, and no entry at (%d, %[2]d)", m.rows, len(diagonal)+1)
	}
	return diagonal, nil
}

func mirrorImage(entries []entry, e entry) (image entry, found bool) {
	if i, found := slices.BinarySearchFunc(entries, entry{row: e.col, col: e.row}, byPlace); found {
		return entries[i], true
	}
	return entry{}, false
}

// addMirrorImages takes an entry from either triangle. One that is in both might be
// meant once or twice.
func addMirrorImages(entries []entry) ([]entry, error) {
	all := slices.Grow(entries, len(entries))
	for _, e := range entries {
		if e.row == e.col {
			continue
		}
		if image, found := mirrorImage(entries, e); found && image.line < e.line {
			return nil, errorAt(e.line, "(%d, %d) mirrors the entry on line %d; give one triangle, or say general in the banner", e.row+1, e.col+1, image.line)
		}
		all = append(all, entry{e.col, e.row, e.value, e.line})
	}
	slices.SortFunc(all, byPlace)
	return all, nil
}

func checkSymmetry(entries []entry, diagonal []float64) error {
	for _, e := range entries {
		image, found := mirrorImage(entries, e)
		switch {
		case math.Abs(e.value-image.value) <= asymmetry*math.Sqrt(diagonal[e.row])*math.Sqrt(diagonal[e.col]):
		case found:
			return errorAt(e.line, "the matrix is not symmetric: (%d, %d) is %g, but (%[2]d, %[1]d) on line %[4]d is %g", e.row+1, e.col+1, e.value, image.line, image.value)
		default:
			return errorAt(e.line, "the matrix is not symmetric: (%d, %d) is %g, but (%[2]d, %[1]d) is 0; if the file holds one triangle, say symmetric in the banner", e.row+1, e.col+1, e.value)
		}
	}
	return nil
}
