//go:build unix

package launch

import (
	"time"

	"golang.org/x/sys/unix"
)

// notify prints a line of the launcher's own, and does not wait for its reader.
func (s *supervisor) notify(text string) {
	stderr := s.sinks[len(s.sinks)-1]
	s.relays.Go(func() { stderr.write(&relay{tag: "tutti: "}, []byte(text+"\n")) })
}

// relayed returns a channel that is closed once every rank's output has ended and been
// written.
func (s *supervisor) relayed() <-chan struct{} {
	done := make(chan struct{})
	go func() {
		s.relays.Wait()
		close(done)
	}()
	return done
}

// drainOutput waits until the ranks' output has been written, however slow its reader.
// It gives up on a signal that ends a job, or after interruptGrace if such a signal
// came earlier.
func (s *supervisor) drainOutput() {
	for _, r := range s.ranks {
		for _, pipe := range r.output {
			pipe.drain()
		}
	}
	var giveUp <-chan time.Time
	if s.interrupted {
		giveUp = time.After(interruptGrace)
	}
	for done := s.relayed(); ; {
		select {
		case <-done:
			if len(s.writeErrors) > 0 {
				s.result.consider(outputCause(<-s.writeErrors))
			}
			if s.result.Failure != nil {
				s.sinks[len(s.sinks)-1].endLine()
			}
			return
		case <-giveUp:
			return
		case sig := <-s.signals:
			if sig := sig.(unix.Signal); endsJob(sig) {
				s.result.consider(signalCause(sig))
				return
			}
		}
	}
}
