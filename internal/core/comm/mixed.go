package comm

// Mixed reports whether c has both Go and C ranks.
func (c *Comm) Mixed() bool { return c.context.Mixed() }

// Crosses reports whether one of c's ranks has the other language. No wildcard has.
func (c *Comm) Crosses(rank int) bool { return c.context.Crosses(rank) }
