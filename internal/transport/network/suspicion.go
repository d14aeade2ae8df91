package network

import "time"

// These limits count ticks of the monitor, and not time from a clock. So a job that was
// suspended as a whole does not wake up to find itself lost.
const (
	ticksPerTimeout = 20
	// pingTicks is how long a ping may take. One starts at every tick.
	pingTicks = ticksPerTimeout / 4
	// silentTicks leaves time for one ping after a partition of the whole timeout.
	silentTicks = ticksPerTimeout + 2
	// stuckTicks leaves time for a try that comes half a timeout after a fault of the whole
	// timeout, and to end the job within twice the timeout.
	stuckTicks = ticksPerTimeout*3/2 + 1
	// dialersDelay has the listener report first if both ends are stuck. In the control
	// tree it is the parent, which can reach rank 0.
	dialersDelay = 2
	// longTicks is the age from which the other end may have given up already.
	longTicks = ticksPerTimeout * 3 / 4
)

// maxBackoff is the longest that TCP waits between two tries.
const maxBackoff = 2 * time.Minute

// Symptoms are what one sample of a connection shows.
type symptoms struct {
	// tries is how often in a row this end's kernel has sent without an acknowledgement.
	tries int
	// overdue is set if bytes must come from the other end, and none have since the last sample.
	overdue bool
}

// A diagnosis is what a suspicion concludes at one tick.
type diagnosis int

const (
	undecided diagnosis = iota
	recovered
	silent
	stuck
)

// A suspicion follows a connection from its first symptoms on.
//
// If no ping is answered for longer than the timeout, the host is silent. If pings are
// answered and the symptoms stay, the connection is stuck, or else it is only backing off:
// TCP doubles its wait after each loss, so when a partition ends it may wait as long again.
type suspicion struct {
	delay      int // added to stuckTicks
	grace      int // ticks for which the other end may back off, because this one had closed its window
	maxBackoff int

	age            int
	sinceAnswer    int // ticks since a ping was answered
	lastUnanswered int // the age at the last tick without an answer

	tries            int  // at the last tick
	triesWhileSilent int  // tries that were made while the host did not answer
	everFailed       bool // the kernel has sent without an acknowledgement
}

// step takes one tick's symptoms, and whether a ping was answered in it.
func (s *suspicion) step(now symptoms, answered bool) diagnosis {
	acknowledged := now.tries == 0 || now.tries < s.tries
	if acknowledged && !now.overdue {
		return recovered
	}
	s.age, s.tries, s.everFailed = s.age+1, now.tries, s.everFailed || now.tries > 0
	if s.sinceAnswer++; answered {
		s.sinceAnswer = 0
	} else {
		s.lastUnanswered = s.age
	}
	if acknowledged || !s.hostAnswers() {
		s.triesWhileSilent = now.tries
	}

	switch {
	case s.sinceAnswer >= silentTicks:
		return silent
	case !s.hostAnswers() || s.age < stuckTicks+s.delay:
		return undecided
	case s.tries >= s.triesWhileSilent+2: // a try is known to be lost once the next is made
		return stuck
	case now.overdue && s.backoffElapsed():
		return stuck
	}
	return undecided
}

// hostAnswers allows for slow pings, once the first has come back.
func (s *suspicion) hostAnswers() bool { return s.sinceAnswer <= pingTicks && s.sinceAnswer < s.age }

// backoffElapsed reports whether the other end's TCP, whose tries this end cannot count, must have
// tried again since the host last failed to answer.
func (s *suspicion) backoffElapsed() bool {
	return s.age-s.lastUnanswered > min(s.lastUnanswered+s.grace, s.maxBackoff)+pingTicks
}

// likelyCause is what to blame if the connection breaks now. It is nil if the network has
// done nothing that would have made the other end give up.
func (s *suspicion) likelyCause() error {
	switch {
	case s.age < longTicks:
		return nil
	case s.hostAnswers() && s.lastUnanswered <= s.age/2:
		return ErrStuck
	case s.everFailed:
		return ErrBroken
	}
	return nil
}
