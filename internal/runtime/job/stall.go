package job

// This file decides what a stall means: a time in which every rank waits, and no message moves.
//
// It is a deadlock if no other goroutine or thread of the program could end it. So the supervisor
// has those scanned, and checks that the counters are still the same afterwards. A stall that goes
// on all the same is searched for calls that can never return, then gets a warning, and ends the
// job at the stall limit, if there is one.

import (
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

type stall struct {
	messages messageCounts
	observed time.Time     // last; zero if there is no stall
	elapsed  time.Duration // since it was first observed
	// These are values of elapsed.
	nextScan, lastSearch time.Duration
	warned               bool
}

// messageCounts change whenever a message moves, if only out of the unexpected queue or a finished request.
type messageCounts struct {
	frames, collected uint64
	waiting           int
}

func messagesOf(a engine.Activity) messageCounts {
	return messageCounts{a.Sent, a.Collected, a.Waiting}
}

// observe notes that the stall goes on, or begins. It returns for how long every rank is known to have waited.
// The ranks were asked for a at that time, so a pause of the supervisor since then does not count.
func (s *stall) observe(a engine.Activity, asked time.Time) time.Duration {
	if s.observed.IsZero() || s.messages != messagesOf(a) {
		*s = stall{messages: messagesOf(a), observed: time.Now()}
		return -a.SincePoll
	}
	// A longer gap shows that the job was suspended, and no rank could have sent anything.
	s.elapsed, s.observed = s.elapsed+min(asked.Sub(s.observed), 5*maxPollInterval), asked
	return s.elapsed - a.SincePoll
}

// examineStall reports whether the job ends over its stall.
func (s *supervisor) examineStall(a engine.Activity, asked time.Time) (_ diagnose.Finding, ends bool) {
	length := s.stall.observe(a, asked)
	facts := diagnose.Stall{Length: s.warnAfter, Limit: s.StallLimit, Strict: s.Strict, Patient: s.Patient}
	pastLimit := s.StallLimit > 0 && length >= s.StallLimit
	warns := !s.stall.warned && length >= s.warnAfter
	if pastLimit || warns {
		s.stall.nextScan, s.scansResume = 0, time.Time{}
	}
	// Libraries start threads of their own, whatever the thread level. But a program may also have the
	// level wrong, and gets some time to show that.
	if threads := s.scanThreads(a); threads == diagnose.CannotCall || threads == diagnose.MayNotCall && length >= s.WarnAfter {
		return s.ranks.Snapshot().Deadlock(s.Strict, threads), true
	}
	if !pastLimit && !warns && length < max(s.WarnAfter/10, 2*s.stall.lastSearch) {
		return diagnose.Finding{}, false
	}

	s.stall.lastSearch = length
	snapshot := s.ranks.StalledSnapshot()
	if after := s.ranks.Activity(); !isStalled(after) || messagesOf(after) != messagesOf(a) {
		return diagnose.Finding{}, false
	}
	if finding, found := snapshot.Stuck(facts); found {
		return finding, true
	}
	if pastLimit {
		return snapshot.StallPastLimit(facts), true
	}
	if warns { // a program that often stands still for good reasons hears of it only a few times
		s.stall.warned, s.warnAfter = true, 4*s.warnAfter
		_, _ = fmt.Fprintln(s.Warnings, snapshot.StallWarning(s.Language, facts))
	}
	return diagnose.Finding{}, false
}

// isStalled reports whether no rank computes and no frame is in flight. A rank that has halted has
// reported a failure, which may still be on its way here.
func isStalled(a engine.Activity) bool { return a.Busy == 0 && a.Halted == 0 && a.Sent == a.Received }

// scanThreads finds out what the program's other threads could do, or says that they may call. A scan
// is slow and stops the program's goroutines, so scans become rarer as a stall goes on, and take at most a
// twentieth of the time of a job that stalls again and again.
func (s *supervisor) scanThreads(a engine.Activity) diagnose.Threads {
	const maxInterval, timesItsCost = 500 * time.Millisecond, 20
	start := time.Now()
	if s.Patient || !a.AllBlocked() || s.stall.elapsed < s.stall.nextScan || start.Before(s.scansResume) {
		return diagnose.MayCall
	}
	threads := s.ranks.Threads()
	s.stall.nextScan = s.stall.elapsed + min(s.stall.elapsed, maxInterval)
	s.scansResume = start.Add(timesItsCost * time.Since(start))
	if threads != diagnose.MayCall && s.ranks.Activity() != a {
		return diagnose.MayCall
	}
	return threads
}
