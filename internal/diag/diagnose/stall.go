package diagnose

// This file words a stall that may yet end: every rank waits, but some poll or have other threads.

import (
	"fmt"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Threads says what those threads of a rank could do that are not blocked in a call. Goroutines count
// as threads. The values are ordered by how sure a deadlock is.
type Threads uint8

const (
	// MayCall means that one of them could yet make a call, or that this is not known.
	MayCall Threads = iota
	// MayNotCall means that one could, but the thread level that a C program has asked for forbids it.
	MayNotCall
	// CannotCall means that there are none, or that they wait for those that are blocked.
	CannotCall
)

// A Stall is how long no message has moved, and what the job does about it.
type Stall struct {
	Length, Limit   time.Duration // Limit is zero if there is none
	Strict, Patient bool
}

// StallWarning says where the ranks wait, and why the job runs on.
func (s Snapshot) StallWarning(lang fault.Language, stall Stall) string {
	v, waits := vocabularies[lang], s.withPolls().waitReport(stall.Strict)
	why := fmt.Sprintf("another %s may yet communicate", v.thread)
	if polling := s.pollingRanks(); len(polling) > 0 {
		why = RankList(polling) + " may yet give up waiting"
	} else if stall.Patient {
		why = "Patient is set"
	}
	limit := fmt.Sprintf("To end a job that stands still, set a limit with %s.", v.stallLimit)
	if stall.Limit > 0 {
		limit = fmt.Sprintf("The stall limit ends it after %v.", stall.Limit)
	}
	return lines(fmt.Sprintf("mpi: warning: every rank has waited for %v, and no message has moved", stall.Length), waits.tables(v),
		"If the job is stuck, this is the likely cause:", waits.hint.in(v), "The job runs on, since "+why+".", limit)
}

// StallPastLimit is the deadlock that a stall counts as, once it has lasted for the limit.
func (s Snapshot) StallPastLimit(stall Stall) Finding {
	waits := s.withPolls().waitReport(stall.Strict)
	waits.headline = literal(fmt.Sprintf(": every rank has waited for %v, which is the stall limit, and no message has moved", stall.Limit))
	waits.caveat = literal("If the job was only computing meanwhile, raise the limit.")
	return Finding{fault.ErrDeadlock, waits}
}

// withPolls is s with the polls of each rank among its blocked calls.
func (s Snapshot) withPolls() Snapshot {
	s = slices.Clone(s)
	for i := range s {
		s[i].Blocked = slices.Concat(s[i].Blocked, s[i].Polled)
	}
	return s
}

func (s Snapshot) pollingRanks() (ranks []int) {
	for i := range s {
		if len(s[i].Polled) > 0 {
			ranks = append(ranks, i)
		}
	}
	return ranks
}
