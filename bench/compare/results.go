package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// packed is the suffix of a row that C does a second way, by packing the data itself. C's
// time is the faster of the two.
const packed = "-packed"

// A row is a call at one size, which is zero for a call that has none.
type row struct {
	call  string
	bytes int
}

// results are the best time in nanoseconds, for each contestant and row.
type results struct {
	scenario
	order []row
	best  map[contestant]map[row]float64
}

func newResults(s scenario) *results {
	return &results{scenario: s, best: map[contestant]map[row]float64{}}
}

// add takes in the output of one run, which must have the same rows as the others.
func (r *results) add(who contestant, text string) error {
	if r.best[who] == nil {
		r.best[who] = map[row]float64{}
	}
	var order []row
	for line := range strings.Lines(text) {
		var at row
		var ns float64
		if _, err := fmt.Sscanln(line, &at.call, &at.bytes, &ns); err != nil || ns <= 0 {
			return fmt.Errorf("%s printed %q, which is not a call, a size and a time", who, line)
		}
		at.call = strings.TrimSuffix(at.call, packed)
		if !slices.Contains(order, at) {
			order = append(order, at)
		}
		if before, timed := r.best[who][at]; !timed || ns < before {
			r.best[who][at] = ns
		}
	}
	switch {
	case len(order) == 0:
		return fmt.Errorf("%s printed no times", who)
	case r.order != nil && !slices.Equal(order, r.order):
		return fmt.Errorf("%s timed %v, but the runs before it timed %v", who, order, r.order)
	}
	r.order = order
	return nil
}

// ratio is the fastest C library's time over Tutti's.
func (r *results) ratio(tutti setup, at row) float64 {
	ns := math.Inf(1)
	for _, l := range r.libraries {
		ns = min(ns, r.best[l][at])
	}
	return ns / r.best[tutti][at]
}

// geomean is the geometric mean of the rows' ratios.
func (r *results) geomean(tutti setup, rows []row) float64 {
	var logs float64
	for _, at := range rows {
		logs += math.Log(r.ratio(tutti, at))
	}
	return math.Exp(logs / float64(len(rows)))
}

// worst is the row with the lowest ratio.
func (r *results) worst(tutti setup) row {
	return slices.MinFunc(r.order, func(a, b row) int { return cmp.Compare(r.ratio(tutti, a), r.ratio(tutti, b)) })
}
