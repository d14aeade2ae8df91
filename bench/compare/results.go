package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

type row struct {
	call  string
	bytes int
}

// results are the best time in nanoseconds, for each contestant and row.
type results struct {
	scenario
	order []row
	best  map[string]map[row]float64
}

// add takes in one run's output. For forces, C gets the faster of its two ways.
func (r *results) add(who, text string) error {
	if r.best[who] == nil {
		r.best[who] = map[row]float64{}
	}
	for line := range strings.Lines(text) {
		var at row
		var ns float64
		if _, err := fmt.Sscan(line, &at.call, &at.bytes, &ns); err != nil {
			return fmt.Errorf("%s printed %q: %w", who, line, err)
		}
		at.call = strings.TrimSuffix(at.call, "-packed")
		if !slices.Contains(r.order, at) {
			r.order = append(r.order, at)
		}
		if before, timed := r.best[who][at]; !timed || ns < before {
			r.best[who][at] = ns
		}
	}
	return nil
}

// inC is the faster C library's time.
func (r *results) inC(at row) float64 {
	ns := math.Inf(1)
	for _, library := range r.libraries {
		ns = min(ns, r.best[library][at])
	}
	return ns
}

func (r *results) ratios(mode string, rows []row) (ratios []float64) {
	for _, at := range rows {
		ratios = append(ratios, r.inC(at)/r.best[mode][at])
	}
	return ratios
}

func geomean(values []float64) float64 {
	var logs float64
	for _, v := range values {
		logs += math.Log(v)
	}
	return math.Exp(logs / float64(len(values)))
}

func (r *results) print(w io.Writer) {
	fmt.Fprintf(w, "| Call | Size | C, µs | %s |\n|---|%s\n", strings.Join(r.modes, " | "), strings.Repeat("--:|", 2+len(r.modes)))
	for _, at := range r.order {
		fmt.Fprintf(w, "| %s | %s | %.2f |", at.call, size(at.bytes), r.inC(at)/1000)
		for _, mode := range r.modes {
			fmt.Fprintf(w, " %.2f |", r.inC(at)/r.best[mode][at])
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w)
	for _, mode := range r.modes {
		ratios := r.ratios(mode, r.order)
		fmt.Fprintf(w, "%s: geomean %.2f, worst %.2f\n", mode, geomean(ratios), slices.Min(ratios))
	}
}

func size(bytes int) string {
	switch {
	case bytes >= 1<<20 && bytes%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", bytes>>20)
	case bytes >= 1<<10 && bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d B", bytes)
}
