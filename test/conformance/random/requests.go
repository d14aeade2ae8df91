package random

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// pending is a rank's requests, and the check of what each gave.
type pending struct {
	requests []*mpi.Request
	checks   []func(mpi.Status, error) error
}

func (p *pending) add(r *mpi.Request, check func(mpi.Status, error) error) error {
	p.requests, p.checks = append(p.requests, r), append(p.checks, check)
	return nil
}

func sent(_ mpi.Status, err error) error { return err }

// finisher draws a way to finish requests. The checks then ask each again.
func (p *plan) finisher() func(*pending, member) error {
	wait := pick(p, (*pending).waitAll, (*pending).waitAny, (*pending).test, (*pending).awaitDone)
	return func(later *pending, m member) error { return cmp.Or(wait(later, m), later.check()) }
}

func (p *pending) waitAll(member) error { return mpi.WaitAll(p.requests...) }

func (p *pending) waitAny(member) error {
	for left := slices.Clone(p.requests); ; {
		if i, _, err := mpi.WaitAny(left); i < 0 || err != nil {
			return err
		}
	}
}

func (p *pending) test(m member) error {
	for _, r := range p.requests {
		if err := poll(m, r.Test); err != nil {
			return err
		}
	}
	return nil
}

// awaitDone waits outside any call, unless that could hide a stall. The job's end
// closes Done, so a failure elsewhere ends the wait too.
func (p *pending) awaitDone(m member) error {
	if !m.stallCertain {
		for _, r := range p.requests {
			<-r.Done()
		}
	}
	return nil
}

func (p *pending) check() error {
	for i, r := range p.requests {
		if err := p.checks[i](r.Wait()); err != nil {
			return err
		}
	}
	return nil
}

// poll calls try until it is done, unless that could hide a stall.
func poll(m member, try func() (mpi.Status, bool, error)) error {
	for !m.stallCertain {
		if _, done, err := try(); done || err != nil {
			return err
		}
		runtime.Gosched()
	}
	return nil
}
