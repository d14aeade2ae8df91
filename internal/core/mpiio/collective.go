package mpiio

// This file makes collective reads and writes, and chooses whether they go through aggregators.

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

func (t *transfer) collectively(c *comm.Comm, rec *call.Record) (n int, err error) {
	own := entry{bytes: t.place.Len(), run: meanRun(t.place)}
	own.lo, own.hi = t.place.Bounds()
	err = ranks{c, t.name}.together(rec, t.kind(), own, t.Refusal, func(st *comm.Steps, all []entry) (err error) {
		switch plan := t.plan(st, all); {
		case plan == nil:
			n, err = t.direct()
		case t.Writes:
			n = t.place.Len()
			err = plan.Write(st, coherentFile{t.File}, t.first(n))
		default:
			size, failure := t.size()
			n = t.place.Before(size)
			err = cmp.Or(plan.Read(st, coherentFile{t.File}, t.first(n)), failure)
		}
		return err
	})
	return n, err
}

// meanRun judges by the first runs. It is 0 for a place that does not ascend.
func meanRun(place layout.Pattern) int {
	const sample = 16
	if !place.Ascends() {
		return 0
	}
	var runs, bytes int
	for _, length := range place.Runs() {
		if runs, bytes = runs+1, bytes+length; runs == sample {
			break
		}
	}
	return bytes / max(runs, 1)
}

// plan is nil if each rank is to access the file directly. It depends only on what the ranks share.
func (t *transfer) plan(st *comm.Steps, all []entry) *twophase.Plan {
	all = slices.DeleteFunc(all, func(e entry) bool { return e.bytes == 0 })
	if len(all) == 0 || t.settings.atomic || slices.ContainsFunc(all, func(e entry) bool { return e.run == 0 }) {
		return nil
	}
	slices.SortFunc(all, func(a, b entry) int { return cmp.Compare(a.lo, b.lo) })
	hi, interleaved := 0, false
	var bytes, spans, runs float64 // over all ranks; the spans' sum may not fit in an int
	for _, e := range all {
		hi, interleaved = max(hi, e.hi), interleaved || e.lo < hi
		bytes, spans, runs = bytes+float64(e.bytes), spans+float64(e.hi-e.lo), runs+float64(e.bytes/e.run)
	}
	hints := &t.settings.hints
	choice, exclusive := hints.Read, t.Writes && st.Strict()
	if t.Writes {
		choice = hints.Write
	}
	switch {
	case exclusive && interleaved, choice == enabled:
	case choice == disabled, !interleaved, bytes/runs >= float64(twophase.DefaultWindow(st.Group())/leastRunsInWindow):
		return nil
	case !t.Writes && float64(hi-all[0].lo)-bytes > longestHole*runs: // aggregators would mostly read holes
		return nil
	case !t.Writes && st.Group().Hosts() == 1 && spans <= mostSieved*bytes:
		return nil
	}
	return &twophase.Plan{Lo: all[0].lo, Hi: hi, Aggregators: hints.Aggregators, Window: hints.Window, Exclusive: exclusive}
}

// These are estimates from the number of copies and system calls, and have not been tuned.
const (
	// leastRunsInWindow is how many runs an aggregator must join in one request, to repay its two extra copies.
	leastRunsInWindow = 16
	// mostSieved is how many bytes a rank may read from the page cache for each that it keeps, before messages are faster.
	mostSieved = 3
)

// inOrder gives the ranks their places one after another, from the shared pointer on.
func (t *transfer) inOrder(rec *call.Record) (n int, err error) {
	own := entry{bytes: t.Memory.Len(), drawn: t.shared.tally()}
	err = t.together(rec, t.kind(), own, t.Refusal, func(st *comm.Steps, all []entry) (err error) {
		drawn := totalDrawn(all)
		index := t.shared.at(drawn)
		for rank, e := range all {
			if rank == st.Rank() {
				t.place, err = t.settings.view.place(index, e.bytes, t.Writes)
			}
			index += e.bytes
		}
		if t.shared.moveTo(index, drawn); err == nil {
			n, err = t.direct()
		}
		return err
	})
	return n, err
}
