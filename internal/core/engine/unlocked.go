package engine

// Unlocked runs a user's function in the middle of a collective, which must be Idle.
// The rank's other goroutines can communicate meanwhile, however long it takes.
func (r *Round) Unlocked(f func()) {
	r.e.unlock()
	defer r.e.lock()
	f()
}
