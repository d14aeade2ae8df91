//go:build unix

package launch

import (
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// outputGrace is how long a reader may take over the rest of the output, once the job's timeout has run out.
const outputGrace = time.Second

// notify prints a message of the launcher's own, and does not wait for its reader.
func (s *supervisor) notify(text string) { s.relays.Go(func() { s.print(text) }) }

func (l *launcher) print(text string) {
	l.sinks[len(l.sinks)-1].write(new(relay), []byte("tutti: "+text+"\n"))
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

// drainOutput waits until the ranks' output has been written, however slow its reader, and
// reports whether it was. It gives up on a signal that ends a job, after interruptGrace if
// such a signal came earlier, and at outputGrace after the job's timeout.
func (s *supervisor) drainOutput() bool {
	for _, r := range s.ranks {
		for _, pipe := range r.output {
			pipe.drain()
		}
	}
	var giveUp <-chan time.Time
	if s.interrupted {
		giveUp = time.After(interruptGrace)
	} else if s.overtime {
		giveUp = time.After(outputGrace)
	}
	for done := s.relayed(); ; {
		select {
		case <-done:
			if len(s.writeErrors) > 0 {
				s.outputLost = true
				s.result.consider(outputCause(<-s.writeErrors))
			}
			if s.result.Failure != nil {
				s.sinks[len(s.sinks)-1].endLine()
			}
			return true
		case <-s.timedOut:
			s.overtime = true
			giveUp = time.After(outputGrace)
		case <-giveUp:
			s.result.consider(unreadCause(s.job.Timeout)) // after a signal, or a timeout of the ranks, the result is closed
			return false
		case sig := <-s.signals:
			if sig := sig.(unix.Signal); endsJob(sig) {
				s.interrupted = true
				s.result.consider(signalCause(sig))
				return false
			}
		}
	}
}

// abandonOutput prints why the job failed, and returns only its status. Standard error may
// be the stream that nobody reads, so the caller of Run could not print it without blocking.
func (s *supervisor) abandonOutput(cause *Failure) *Failure {
	signal.Ignore(unix.SIGPIPE)
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.print("some of the ranks' output is lost, since it was not being read")
		if cause.Text != "" {
			s.print(cause.Text)
		}
	}()
	select {
	case <-done:
	case <-time.After(outputGrace):
	}
	return &Failure{Status: cause.Status}
}
