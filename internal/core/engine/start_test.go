package engine_test

import (
	"bytes"
	"errors"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// startDeferred is a Start on rank 0, from a call site whose Wait has always come at once.
func (p *pair) startDeferred(body func() error) *engine.Request {
	rec, r := &call.Record{Name: "Start", Kind: call.Start, Type: layout.None, Site: call.Site{2}}, new(engine.Request)
	p.Engines[0].DeferBodiesFrom(rec.Site)
	p.world[0].Start(p.t.Context(), r, rec, func(*engine.Context) error { return body() })
	return r
}

func runsInWait() bool { return bytes.Contains(debug.Stack(), []byte("(*Request).Wait")) }

// inWait has body run by the goroutine that waits for it, and returns the error of that
// Wait. It starts again whenever the progress goroutine was quicker.
func (p *pair) inWait(body func() error) (err error) {
	p.eventually(func() (ran bool) {
		_, err = p.startDeferred(func() error {
			if ran = runsInWait(); !ran {
				return nil
			}
			return body()
		}).Wait(waiting())
		return ran
	})
	return err
}

func TestABodyInWaitCommunicates(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		got := make([]int32, p.n)
		receive := irecv(p, got, 7)
		if err := p.inWait(func() error {
			_, err := isend(p, p.data(), 7, engine.Standard).Wait(waiting())
			return err
		}); err != nil {
			p.t.Fatal(err)
		}
		if p.wait(receive); !slices.Equal(got, p.data()) {
			p.t.Errorf("received %v", got)
		}
		p.wantNothingLeft()
	})
}

func TestADeferredBodyRunsWithoutItsWait(t *testing.T) {
	for name, meanwhile := range map[string]func(p *pair, r *engine.Request){
		"no call":       func(*pair, *engine.Request) {},
		"Done":          func(_ *pair, r *engine.Request) { <-r.Done(waiting()) },
		"WaitAny":       func(_ *pair, r *engine.Request) { _, _, _ = engine.WaitAny(waiting(), []*engine.Request{r}) },
		"another Start": func(p *pair, _ *engine.Request) { p.wait(p.startDeferred(func() error { return nil })) },
	} {
		t.Run(name, func(t *testing.T) {
			eachProtocol(t, func(p *pair) {
				var runs atomic.Int32
				r := p.startDeferred(func() error { runs.Add(1); return nil })
				meanwhile(p, r)
				p.eventually(r.Ready)
				if p.wait(r); runs.Load() != 1 {
					p.t.Errorf("the body ran %d times", runs.Load())
				}
				p.wantNothingLeft()
			})
		})
	}
}

func TestABodyThatFailsInWaitEndsTheJob(t *testing.T) {
	ours := errors.New("ours")
	for name, test := range map[string]struct {
		body func() error
		want error
	}{
		"an error": {func() error { return ours }, ours},
		"a panic":  {func() error { panic(ours) }, ours},
		"Goexit":   {func() error { runtime.Goexit(); return nil }, fault.ErrRankLost},
	} {
		t.Run(name, func(t *testing.T) {
			eachProtocol(t, func(p *pair) {
				left := make(chan struct{})
				go func() {
					defer close(left)
					if err := p.inWait(test.body); !errors.Is(err, test.want) {
						p.t.Errorf("Wait gave %v", err)
					}
				}()
				if <-left; !errors.Is(p.Failure().Cause, test.want) {
					p.t.Errorf("the job ended over %v", p.Failure().Cause)
				}
			})
		})
	}
}

func TestTheCallsOfABodyAreNoRequestsOfItsRank(t *testing.T) {
	for name, block := range map[string]func(*engine.Context) error{
		"Recv": func(c *engine.Context) error {
			dst := make([]int32, 1)
			_, err := c.Recv(message(call.Recv, dst, 1, 0), layout.Slice(dst), nil)
			return err
		},
		"a collective": func(c *engine.Context) error {
			return c.Collective(nil, coretest.Record[int32](), func(s *engine.Schedule) *fault.Problem {
				s.Recv(1, layout.Buffer{})
				s.Wait()
				return nil
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPair(t, "chunks", 1)
			p.world[0].Start(t.Context(), new(engine.Request), &call.Record{Name: "Start", Kind: call.Start, Type: layout.None}, block)
			p.eventually(func() bool { return len(p.Engines[0].Snapshot().Blocked) > 0 })
			p.Engines[0].Return(nil)
			if got := p.Failure().Cause.Error(); !strings.Contains(got, "with 1 request that") {
				t.Error(got)
			}
		})
	}
}
