package engine

import "github.com/tutti-mpi/tutti/internal/diag/call"

// DeferBodiesFrom does what a prompt Wait does, which no test can be sure to make.
func (e *Engine) DeferBodiesFrom(site call.Site) {
	e.lock()
	defer e.unlock()
	*e.bodies.waitedSites.next() = site
}

// ListenOnDemand makes e a rank without a spare core, whose timer never fires. It reports
// whether the progress goroutine is listening to the bell yet.
func (e *Engine) ListenOnDemand() bool {
	e.lock()
	defer e.unlock()
	p := &e.background
	if p.timer == nil {
		e.progressLater()
		p.wake.Ring()
	}
	p.timer.Stop()
	e.NoSpareCore, p.timerSet = true, true
	return p.listening
}
