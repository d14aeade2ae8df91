package mpi

// Region names this rank's time, in a trace, until end is called. Regions may nest. It
// does not communicate, and without a trace it does nothing.
//
//	defer world.Region("solve")()
//
// A region belongs to the rank, whichever communicator or goroutine begins or ends it.
// Only the first call of end counts, and a region that is never ended lasts as long as the rank.
func (c *Comm) Region(name string) (end func()) { return c.core().Region(name) }
