package file_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
)

// endedCalls counts those of a trace, and then those whose events are whole in a text.
func endedCalls(t *file.Trace, text []byte) (read, written int) {
	for _, track := range t.Tracks {
		for _, c := range track.Calls {
			if !c.Unfinished {
				read++
			}
		}
	}
	for line := range bytes.Lines(text) {
		if line = bytes.TrimRight(line, ", \n"); bytes.Contains(line, []byte(`"ph":"X"`)) && bytes.HasSuffix(line, []byte("}}")) &&
			!bytes.Contains(line, []byte(`"unfinished"`)) && !bytes.Contains(line, []byte(`"cat":"region"`)) {
			written++
		}
	}
	return read, written
}

func TestEveryTruncationKeepsAllThatWasWritten(t *testing.T) {
	text := strings.TrimSpace(version1(t))
	firstCall := strings.Index(text, `"number":1}}`) + len(`"number":1}}`)
	for length := 1; length < len(text); length++ {
		end := text[max(0, length-20):length]
		got, err := file.Decode(strings.NewReader(text[:length]))
		if length < firstCall {
			if err == nil || !strings.HasPrefix(err.Error(), "is truncated") {
				t.Fatalf("a file that ends in %q: %v", end, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("a file that ends in %q %v", end, err)
		}
		read, written := endedCalls(got, []byte(text[:length]))
		noted := strings.Contains(summary.Of(got).String(), "end is missing or damaged")
		if onlyLacksBrace := length == len(text)-1; read != written || noted == onlyLacksBrace {
			t.Fatalf("a file that ends in %q has %d of %d calls, and says\n%s", end, read, written, summary.Of(got))
		}
	}
}

// A write that is cut off leaves the start of the new file, and the rest of the old one.
func TestEveryTornWriteKeepsAllThatWasWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "job.json")
	w, err := file.Create(path, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	w.SetHosts([]int{0, 1}, []int{1, 1})
	var before []byte
	var now int64
	for round, calls := range []int{1, 2, 0, 1, 0} { // the trailer grows, shrinks, and changes in place
		for rank := range 2 {
			b := &trace.Batch{Rank: rank}
			if round == 0 {
				b.Origins = []trace.Origin{{Name: "Send", Line: "a.go:1"}}
			}
			for range calls {
				now += 77777
				b.Calls = append(b.Calls, trace.Call{Start: now - 900, End: now, Class: trace.Send, Messages: 1})
				b.Messages = append(b.Messages, trace.Message{Peer: int32(1 - rank), Serial: uint32(now)})
			}
			if round%3 != 1 {
				b.Open = []trace.Call{{Start: now, Class: trace.Send}}
			}
			now *= 3
			b.Taken, b.Totals = now, []trace.Total{{Calls: int64(calls), Time: now}}
			w.Add(b, trace.Offset{})
		}
		w.Flush()
		after, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for cut := 0; before != nil && cut < len(after); cut++ {
			if cut > 0 && cut < len(before) && after[cut-1] == before[cut-1] {
				continue // the file is as it was for the cut before
			}
			torn := slices.Concat(after[:cut], before[min(cut, len(before)):])
			got, err := file.Decode(bytes.NewReader(torn))
			if err != nil {
				t.Fatalf("cut at %d, the file %v\n%s", cut, err, torn)
			}
			if read, written := endedCalls(got, after[:cut]); read < written || !strings.Contains(summary.Of(got).String(), "2 ranks on 2 hosts") {
				t.Fatalf("cut at %d, the file has %d of %d calls\n%s", cut, read, written, torn)
			}
		}
		before = after
	}
}
