package file

// This file holds the Writer's part in regions. An event names each path once, and gives it
// a number, by which the events of regions and calls refer to it.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// pathEvent is the name of the event that numbers a path.
const pathEvent = "region_path"

// A regionPath is the regions of all ranks that have one path.
type regionPath struct {
	trace.RegionTotal
	text   string
	number int64  // from 1
	name   []byte // ready for JSON
}

func splitPath(path string) (outer, name string) {
	if i := strings.LastIndex(path, trace.PathSeparator); i >= 0 {
		return path[:i], path[i+len(trace.PathSeparator):]
	}
	return "", path
}

// path returns nil for the empty text, which is that of no region.
func (w *Writer) path(text string) *regionPath {
	if text == "" {
		return nil
	}
	if w.paths[text] == nil && len(w.paths) > trace.MaxPaths { // one of them is OtherRegions
		text = trace.OtherRegions
	}
	if w.paths[text] == nil {
		p := &regionPath{text: text, number: int64(len(w.paths) + 1), name: encode(Region{Path: text}.Name())}
		w.paths[text] = p
		w.pending = fmt.Appendf(w.pending, ",\n"+`{"ph":"M","pid":1,"name":"%s","args":{"region":%d,"name":%s}}`, pathEvent, p.number, encode(text))
	}
	return w.paths[text]
}

// addPaths takes in a Batch's new paths and its totals.
func (w *Writer) addPaths(b *trace.Batch) {
	r := &w.ranks[b.Rank]
	for _, text := range b.Paths {
		r.paths = append(r.paths, w.path(text))
	}
	for number, total := range b.RegionTotals {
		if p := r.paths[number]; p != nil {
			p.Add(total)
		}
	}
}

// regionThread returns the thread of a row. The rows before it get theirs first, so
// that the threads' numbers are in the order of the rows.
func (w *Writer) regionThread(rank int, row int32) *thread {
	r := &w.ranks[rank]
	for int(row) >= len(r.rows) {
		r.rows = append(r.rows, w.newThread(rank, regionCategory, false))
	}
	return r.rows[row]
}

// appendRegion adds a region, and returns its end.
func (r *rank) appendRegion(b []byte, t *thread, region trace.Region, unfinished bool) (_ []byte, end Time) {
	p := r.paths[region.Path]
	b, _, end = appendSlice(b, t, r.time(region.Start), r.time(region.End))
	b = append(append(b, `,"name":`...), p.name...)
	b = appendNumber(b, `,"cat":"`+regionCategory+`","args":{"region":`, p.number)
	return appendEnd(b, unfinished), end
}

func (w *Writer) regionTotals() (totals []RegionTotal) {
	for _, p := range w.paths {
		if p.Count > 0 {
			totals = append(totals, RegionTotal{p.text, p.Count, Time(p.Time), Time(p.Inside)})
		}
	}
	slices.SortFunc(totals, func(a, b RegionTotal) int { return cmp.Compare(a.Path, b.Path) })
	return totals
}
