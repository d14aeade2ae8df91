package file

// This file reads a trace whose last write was cut off, by a kill or a full disk. Such a file
// lacks its trailer. It simply ends, or goes on with what is left of the trailer before.

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A layout is what the trailer says of a job's hosts. An event repeats it whenever a clock's
// error has grown, for a reader that finds no trailer.
type layout struct {
	Hosts  []Host `json:"hosts"`
	HostOf []int  `json:"hostOf"` // for each rank
}

const layoutEvent = "job_layout"

// onlyTrailerFollows reports whether rest holds nothing but lines of a trailer. It passes over the line
// in which the write broke off. rest begins inside that line, or else before it.
func onlyTrailerFollows(rest io.Reader, inside bool) bool {
	lines := bufio.NewScanner(rest)
	lines.Buffer(nil, longestValue)
	for passed := false; lines.Scan(); {
		line := bytes.Trim(lines.Bytes(), ", \r")
		switch {
		case !passed:
			passed = inside || len(line) > 0
		case len(line) == 0, string(line) == "]", bytes.HasPrefix(line, []byte(`"metadata":`)):
		case !bytes.HasSuffix(line, []byte(unfinishedMark)) && !bytes.HasSuffix(line, []byte(stateMark)):
			return false
		}
	}
	return lines.Err() == nil
}

// salvage makes a Trace of the events alone.
func (d *decoder) salvage() (*Trace, error) {
	hostOf := d.layout.HostOf
	if len(hostOf) == 0 { // version 1 has no layout
		hostOf, d.layout.Hosts = make([]int, d.processes), make([]Host, 1)
	}
	// An event that was spliced from two writes may name any rank.
	maps.DeleteFunc(d.threads, func(_ [2]int, t *threadRead) bool { return t.isBeyond(len(hostOf)) })
	if len(d.origins) == 0 || len(hostOf) == 0 {
		return nil, errTruncated
	}
	t := &Trace{Header: d.header, CutShort: true, Job: Job{Outcome: Unfinished, Hosts: d.layout.Hosts, Traffic: newTraffic(len(hostOf))}}
	for _, host := range hostOf {
		t.Ranks = append(t.Ranks, Rank{Host: host, State: "before its first call"})
	}
	if err := cmp.Or(t.check(), d.complete(t)); err != nil {
		return nil, err
	}
	t.sumRanks()
	t.sumLines()
	t.sumRegions()
	return t, nil
}

// sumRanks has each rank last from its first call to its last.
func (t *Trace) sumRanks() {
	for rank, calls := range t.Foreground() {
		if len(calls) == 0 {
			continue
		}
		r, last := &t.Ranks[rank], t.At(calls[len(calls)-1])
		r.Began, r.Until, r.State = last.End, last.End, "last seen after "+t.Origins[last.Origin].String()
		if last.Unfinished {
			r.State = "last seen in " + t.Origins[last.Origin].String()
		}
		for _, p := range slices.Backward(calls) { // time in calls that overlap counts once
			c := t.At(p)
			r.Inside += max(min(c.End, r.Began)-c.Start, 0)
			r.Began = min(r.Began, c.Start)
		}
	}
}

// sumLines also counts each rank's calls, and the bytes of their messages.
func (t *Trace) sumLines() {
	totals, width := make([]trace.Total, len(t.Origins)), t.Traffic.RanksPerBin
	for _, tr := range t.Tracks {
		for _, c := range tr.Calls {
			t.Ranks[tr.Rank].Calls += c.Count()
			totals[c.Origin].Add(trace.Total{Calls: c.Count(), Time: int64(c.End - c.Start), Longest: int64(c.End - c.Start), Bytes: c.Bytes})
		}
		for _, m := range tr.Messages {
			if m.Role == trace.Sent && m.Peer >= 0 && int(m.Peer) < len(t.Ranks) {
				t.Traffic.Messages[tr.Rank/width][int(m.Peer)/width] += max(m.Bytes, 0)
			}
		}
	}
	for origin, total := range totals {
		t.Lines = append(t.Lines, newLine(t.Origins[origin], total))
	}
}

// sumRegions takes a region's time in calls from the Lines of its path and of those within it.
func (t *Trace) sumRegions() {
	index := map[string]int{}
	for _, row := range t.RegionRows {
		for _, r := range row.Regions {
			if _, known := index[r.Path]; !known {
				index[r.Path], t.Regions = len(t.Regions), append(t.Regions, RegionTotal{Path: r.Path})
			}
			total := &t.Regions[index[r.Path]]
			total.Count, total.Time = total.Count+1, total.Time+r.End-r.Start
		}
	}
	for _, l := range t.Lines {
		for path := l.Region; path != ""; path, _ = splitPath(path) {
			if i, known := index[path]; known {
				t.Regions[i].Inside = min(t.Regions[i].Inside+l.Time, t.Regions[i].Time)
			}
		}
	}
}
