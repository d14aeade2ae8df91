package scan

// This file reads the runtime's two accounts of all goroutines. Both come only as text.

import (
	"fmt"
	"iter"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
)

// A stack is the full names of a goroutine's functions, from the innermost on.
type stack []string

func (s stack) has(function string) bool { return slices.Contains(s, function) }

func (s stack) enters(packagePrefix string) bool {
	return slices.ContainsFunc(s, func(function string) bool { return strings.HasPrefix(function, packagePrefix) })
}

// entry is the function that the goroutine began in. GOTRACEBACK=system adds the runtime's frames
// and the compiler's wrappers below that.
func (s stack) entry() string {
	for _, function := range slices.Backward(s) {
		if function != "runtime.goexit" && !strings.Contains(function, ".gowrap") {
			return function
		}
	}
	return ""
}

// A record of the goroutine profile stands for all goroutines with the same stack and labels.
type record struct {
	stack
	count  int
	labels string // as in {"a":"1", "b":"2"}
}

func (r *record) label(key string) (value string, found bool) {
	_, rest, found := strings.Cut(r.labels, strconv.Quote(key)+`:"`)
	value, _, _ = strings.Cut(rest, `"`)
	return value, found
}

func profile() iter.Seq[*record] {
	var text strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&text, 1) // a Builder takes everything
	_, records, _ := strings.Cut(strings.TrimSpace(text.String()), "\n")
	return func(yield func(*record) bool) {
		for lines := range strings.SplitSeq(records, "\n\n") {
			if !yield(parseRecord(lines)) {
				return
			}
		}
	}
}

func parseRecord(text string) *record {
	r := new(record)
	_, _ = fmt.Sscanf(text, "%d @", &r.count)
	for line := range strings.SplitSeq(text, "\n") {
		if labels, found := strings.CutPrefix(line, "# labels: "); found {
			r.labels = labels
		} else if fields := strings.Fields(line); len(fields) > 2 && fields[0] == "#" { // an address, and the name with an offset
			function, _, _ := strings.Cut(fields[2], "+0x")
			r.stack = append(r.stack, function)
		}
	}
	return r
}

// A traceback is that of one goroutine.
type traceback struct {
	stack
	creator string // the function that has started it
	parent  int    // the goroutine that ran creator, or zero if the runtime did
}

// tracebacks has every goroutine, by its number.
func tracebacks() map[int]*traceback {
	var text []byte
	for size := 2 << 10 * runtime.NumGoroutine(); len(text) == cap(text); size *= 2 {
		text = make([]byte, size)
		text = text[:runtime.Stack(text, true)]
	}
	all := map[int]*traceback{}
	for lines := range strings.SplitSeq(string(text), "\n\n") {
		all[idOf(lines)] = parseTraceback(lines)
	}
	return all
}

func parseTraceback(text string) *traceback {
	t := new(traceback)
	_, text, _ = strings.Cut(text, "\n")
	for line := range strings.SplitSeq(text, "\n") {
		if origin, found := strings.CutPrefix(line, "created by "); found {
			_, _ = fmt.Sscanf(origin, "%s in goroutine %d", &t.creator, &t.parent)
			break
		}
		if arguments := strings.LastIndexByte(line, '('); arguments > 0 && line[0] != '\t' {
			t.stack = append(t.stack, line[:arguments])
		}
	}
	return t
}

func idOf(traceback string) (id int) {
	_, _ = fmt.Sscanf(traceback, "goroutine %d ", &id)
	return id
}

func ownID() int {
	var start [64]byte
	return idOf(string(start[:runtime.Stack(start[:], false)]))
}
