package collective

// A memo keeps a rank's partners for the last few roots. It takes memory only for those
// that are used, since many communicators serve a call or two.
type memo[T any] [4]*memoEntry[T]

type memoEntry[T any] struct {
	root, variant int
	partners      T
}

// at is the partners for a root and a variant of an algorithm. If they are not known,
// the caller works them out in that place.
func (m *memo[T]) at(root, variant int) (partners *T, known bool) {
	slot := &m[uint(root)%uint(len(m))]
	if *slot == nil {
		*slot = new(memoEntry[T])
	} else if (*slot).root == root && (*slot).variant == variant {
		return &(*slot).partners, true
	}
	(*slot).root, (*slot).variant = root, variant
	return &(*slot).partners, false
}
