package rma

// This file holds the check of Strict for accesses of two ranks that conflict between two fences.
//
// Each rank logs its accesses, and gives them to their targets at the next fence. In C any two that share a byte
// conflict, unless both only read or both are atomic. In Go a program may order them by other calls. The check
// does not follow those. It takes one access to precede another if the first rank has made any call that could
// tell of it, after it had taken effect, and the second has made any that could hear of it, before its own.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An accessLog has a rank's accesses since its last fence.
type accessLog struct {
	w        *Window
	byTarget map[int]*targetLog
	entries  int
	marks    []mark
	numbers  map[mark]int32
	// since is the engine's Contacts at that fence.
	since uint64
	// listening is set if the rank then had another call or a request under way.
	listening bool
}

type targetLog struct {
	entries []entry
	// settledAt has the engine's Contacts when each entry took effect, for as many as are known to have.
	settledAt []uint64
}

// mostEntries bounds the memory of a program that makes no fence. Later accesses go unchecked.
const mostEntries = 1 << 18

// An entry is one run of an access.
type entry struct {
	Lo, Hi int
	Rank   int32
	Mark   int32 // its number in that rank's log
	Traits traits
}

type traits uint8

const (
	writing traits = 1 << iota
	atomically
	mayHaveHeard
	mayHaveTold
	allTraits = 1<<iota - 1
)

func (t traits) conflictsWith(other traits) bool {
	precedes := func(a, b traits) bool { return a&mayHaveTold != 0 && b&mayHaveHeard != 0 }
	return (t|other)&writing != 0 && t&other&atomically == 0 && !precedes(t, other) && !precedes(other, t)
}

// begin comes in the last step of a collective, which has counted as a contact already.
func (l *accessLog) begin(w *Window) {
	if w.strict {
		w.service.Lock()
		defer w.service.Unlock()
		l.reset(w)
	}
}

func (l *accessLog) reset(w *Window) {
	contacts, open := w.service.Contacts()
	*l = accessLog{w: w, byTarget: map[int]*targetLog{}, numbers: map[mark]int32{}, since: contacts, listening: open > 1}
}

func (l *accessLog) add(c Call, a *Access) {
	w := l.w
	if l.entries < mostEntries && (!w.inC || w.epochs.fenced) {
		l.addRuns(c, a)
	}
	// Calls on one rank take effect in their order, and another rank may see an atomic one.
	if a.Action != Put || a.Rank == w.rank {
		l.settle(a.Rank)
	}
	if a.Action.isAtomic() {
		w.service.NoteContact()
	}
}

func (l *accessLog) addRuns(c Call, a *Access) {
	w := l.w
	e := entry{Rank: int32(w.rank), Mark: l.numberOf(c.mark())}
	if a.Action.writes() {
		e.Traits |= writing
	}
	if a.Action.isAtomic() {
		e.Traits |= atomically
	}
	if contacts, _ := w.service.Contacts(); !w.inC && (l.listening || contacts > l.since) {
		e.Traits |= mayHaveHeard
	}
	if l.byTarget[a.Rank] == nil {
		l.byTarget[a.Rank] = new(targetLog)
	}
	t := l.byTarget[a.Rank]
	for offset, length := range a.Place.shifted(a.offset(&w.parts[a.Rank])).runs() {
		e.Lo, e.Hi = offset, offset+length
		if t.entries, l.entries = append(t.entries, e), l.entries+1; l.entries >= mostEntries {
			return
		}
	}
}

func (l *accessLog) numberOf(m mark) int32 {
	number, known := l.numbers[m]
	if !known {
		number = int32(len(l.marks))
		l.numbers[m], l.marks = number, append(l.marks, m)
	}
	return number
}

// settle notes that all accesses to a rank may have taken effect.
func (l *accessLog) settle(rank int) {
	contacts, _ := l.w.service.Contacts()
	for t := l.byTarget[rank]; t != nil && len(t.settledAt) < len(t.entries); {
		t.settledAt = append(t.settledAt, contacts)
	}
}

// take ends the log, in a fence that has flushed and has just counted as a contact.
func (l *accessLog) take() (out []comm.Block, marks []mark) {
	w := l.w
	w.service.Lock()
	defer w.service.Unlock()
	contacts, _ := w.service.Contacts()
	for _, rank := range slices.Sorted(maps.Keys(l.byTarget)) {
		t := l.byTarget[rank]
		for i := range t.entries {
			// One that another goroutine has added since the flush is taken to have told of itself.
			if i >= len(t.settledAt) || t.settledAt[i] < contacts-1 {
				t.entries[i].Traits |= mayHaveTold
			}
		}
		out = append(out, comm.Block{Peer: rank, Buffer: layout.Slice(t.entries)})
	}
	marks = l.marks
	l.reset(w)
	return out, marks
}

// A conflict is two entries that share some bytes, in the order of their ranks.
type conflict struct{ Entries [2]entry }

// findConflict sweeps the entries in the order of their offsets. For each set of traits it keeps the two that reach furthest and are of different ranks.
func findConflict(entries []entry) (conflict, bool) {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.Lo, b.Lo) })
	var furthest [allTraits + 1][2]*entry
	for i := range entries {
		e := &entries[i]
		for t, pair := range furthest {
			for _, other := range pair {
				if other != nil && other.Hi > e.Lo && other.Rank != e.Rank && e.Traits.conflictsWith(traits(t)) {
					if other.Rank > e.Rank {
						e, other = other, e
					}
					return conflict{[2]entry{*other, *e}}, true
				}
			}
		}
		switch pair := &furthest[e.Traits&allTraits]; {
		case pair[0] == nil || e.Hi > pair[0].Hi && e.Rank == pair[0].Rank:
			pair[0] = e
		case e.Hi > pair[0].Hi:
			pair[0], pair[1] = e, pair[0]
		case e.Rank != pair[0].Rank && (pair[1] == nil || e.Hi > pair[1].Hi):
			pair[1] = e
		}
	}
	return conflict{}, false
}

// fenceStrictly is the barrier of a Fence under Strict. The lowest rank that is the target of a conflict reports it.
// It gets a copy of the record, which would otherwise move to the heap in every Fence.
func (w *Window) fenceStrictly(rec call.Record) error {
	var problem *fault.Problem
	c := Call{Record: &rec}
	err := w.comm.InSteps(c.Record, call.Fence, func(st *comm.Steps) error {
		out, marks := w.log.take()
		in, err := st.Exchange(out)
		var entries []entry
		for _, block := range in {
			entries = append(entries, layout.SliceOf[entry](block.Buffer)...)
		}
		if err != nil {
			return err
		}
		own, found := findConflict(entries)
		target, first, err := comm.FromFirst(st, found, func() conflict { return own })
		if target < 0 || err != nil {
			return err
		}
		var calls [2]string
		for i, e := range first.Entries {
			if int(e.Rank) == w.rank {
				calls[i] = marks[e.Mark].String()
			}
			if calls[i], err = comm.BcastObject(st, calls[i], int(e.Rank)); err != nil {
				return err
			}
		}
		if target == w.rank {
			problem = w.explain(first, calls)
		}
		return nil
	})
	if err != nil || problem == nil {
		return err
	}
	w.service.Lock()
	defer w.service.Unlock()
	return w.refuse(c, Conflict, problem)
}

func (w *Window) explain(c conflict, calls [2]string) *fault.Problem {
	a, b := c.Entries[0], c.Entries[1]
	lo, hi := max(a.Lo, b.Lo), min(a.Hi, b.Hi)
	place := fmt.Sprintf("%s from offset %d on", diagnose.Plural(hi-lo, "byte"), lo)
	hint := "Between two fences, only accumulating calls may write what another rank accesses. Put a fence between the two, or use MPI_Accumulate."
	if !w.inC {
		place = fmt.Sprintf("%s from index %d on", diagnose.Plural((hi-lo)/w.Unit, "element"), lo/w.Unit)
		hint = "Put a Fence between them, hold the lock for both, or make both atomic. A Put needs a Flush before a message can tell of it."
	}
	return fault.Found(fault.ErrUsage, "two accesses since the last fence have no order, and share %s in this rank's part of the window:\n    rank %d  %s\n    rank %d  %s",
		place, a.Rank, calls[0], b.Rank, calls[1]).Advise("%s", hint)
}
