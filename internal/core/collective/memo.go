package collective

// A memo keeps a rank's steps for the last few roots, since working them out
// takes as long as a short call's messages do.
type memo[T any] [4]struct {
	root, variant int
	known         bool
	steps         T
}

// at is the steps for a root and a variant of an algorithm. If they are not known,
// the caller works them out in that place.
func (m *memo[T]) at(root, variant int) (steps *T, known bool) {
	entry := &m[uint(root)%uint(len(m))]
	if entry.known && entry.root == root && entry.variant == variant {
		return &entry.steps, true
	}
	entry.root, entry.variant, entry.known = root, variant, true
	return &entry.steps, false
}
