package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// maxBytes keeps the offsets of a stream's blocks within C's int.
const maxBytes = 256 << 20

// options are a scenario as the flags changed it, and what to show of its results.
type options struct {
	scenario
	times    bool
	plotFile string
}

func parseOptions(args []string, usage io.Writer) (o options, err error) {
	allRows := slices.Concat(calls, patterns, windows, files)
	flags := flag.NewFlagSet("compare", flag.ContinueOnError)
	flags.SetOutput(usage)
	flags.Usage = func() {
		fmt.Fprintln(usage, "usage: compare [flags] pair|crowd|tcp|patterns|windows|files\nA list has commas, and takes the place of the scenario's own.")
		flags.PrintDefaults()
	}
	modeList := flags.String("modes", "", "a `list` of Tutti's modes: "+join(modes))
	libraryList := flags.String("libraries", "", "a `list` of C libraries: "+join(libraries))
	rowList := flags.String("rows", "", "a `list` of rows: "+join(allRows))
	sizeList := flags.String("sizes", "", "a `list` of sizes in bytes")
	ranks := flags.Int("ranks", 0, "the number of ranks, if not the scenario's")
	rounds := flags.Int("rounds", 12, "how often to time each program")
	flags.BoolVar(&o.times, "times", false, "also print every program's times")
	flags.StringVar(&o.plotFile, "plot", "", "draw each mode's ratios against size in this SVG `file`")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	at := slices.IndexFunc(scenarios(), func(s scenario) bool { return s.name == flags.Arg(0) })
	if at < 0 || flags.NArg() != 1 {
		flags.Usage()
		return o, errors.New("name one scenario, after the flags")
	}
	o.scenario = scenarios()[at]

	if o.ranks, o.rounds = cmp.Or(*ranks, o.ranks), *rounds; o.ranks < 2 || o.rounds < 1 {
		return o, errors.New("it takes at least two ranks and one round")
	}
	possibleModes, possibleLibraries := modes, libraries
	if o.tcp { // the others would use shared memory
		possibleModes, possibleLibraries = o.modes, o.libraries
	}
	err = errors.Join(
		choose(&o.modes, "modes", *modeList, possibleModes),
		choose(&o.libraries, "libraries", *libraryList, possibleLibraries),
		choose(&o.rows, "rows", *rowList, allRows),
		chooseSizes(&o.sizes, *sizeList))
	return o, err
}

// choose replaces chosen with the values that a flag's list names, unless that is empty.
func choose[T comparable](chosen *[]T, flag, list string, possible []T) error {
	if list == "" {
		return nil
	}
	*chosen = nil
	for name := range strings.SplitSeq(list, ",") {
		at := slices.Index(names(possible), strings.TrimSpace(name))
		if at < 0 {
			return fmt.Errorf("-%s has %q, but this scenario takes only %s", flag, name, join(possible))
		}
		if !slices.Contains(*chosen, possible[at]) {
			*chosen = append(*chosen, possible[at])
		}
	}
	return nil
}

func chooseSizes(chosen *[]int, list string) error {
	if list == "" {
		return nil
	}
	var sizes []int
	for word := range strings.SplitSeq(list, ",") {
		bytes, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || bytes < 1 || bytes > maxBytes {
			return fmt.Errorf("-sizes has %q, which is not a number of bytes from 1 to %d", word, maxBytes)
		}
		sizes = append(sizes, bytes)
	}
	slices.Sort(sizes)
	*chosen = slices.Compact(sizes)
	return nil
}

func names[T any](values []T) (names []string) {
	for _, v := range values {
		names = append(names, fmt.Sprint(v))
	}
	return names
}

func join[T any](values []T) string { return strings.Join(names(values), ", ") }
