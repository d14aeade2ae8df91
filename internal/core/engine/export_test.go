package engine

import "github.com/tutti-mpi/tutti/internal/diag/call"

// DeferBodiesFrom does what a prompt Wait does, which no test can be sure to make.
func (e *Engine) DeferBodiesFrom(site call.Site) {
	e.lock()
	defer e.unlock()
	*e.bodies.waitedSites.next() = site
}
