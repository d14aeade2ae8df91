package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// printReport writes the scenario's section of docs/performance.md.
func (r *results) printReport(w io.Writer, machine string) {
	fmt.Fprintf(w, "### %s\n\n", r.name)
	fmt.Fprintf(w, "%d ranks on %s.\n", r.ranks, machine)
	fmt.Fprintf(w, "Against %s.\n", r.rivals())
	fmt.Fprintf(w, "Rows: %d. Rounds: %d.\n\n", len(r.order), r.rounds)
	r.printSummary(w)
	fmt.Fprintln(w)
	if setups := r.setups(); len(setups) > 1 {
		fmt.Fprintf(w, "A cell gives %s.\n\n", strings.Join(names(setups), " / "))
	}
	r.printRatios(w)
}

// rivals names the libraries that the ratios are against.
func (s scenario) rivals() string {
	var titles []string
	for _, l := range s.libraries {
		titles = append(titles, l.title+" "+l.version)
	}
	last := len(titles) - 1
	if last == 0 {
		return titles[0]
	}
	return "each row's fastest of " + strings.Join(titles[:last], ", ") + " and " + titles[last]
}

func (r *results) printSummary(w io.Writer) {
	printHeader(w, "Mode", "Geometric mean", "Worst row")
	for _, tutti := range r.setups() {
		worst := r.worst(tutti)
		printCells(w, tutti.String(), formatRatio(r.geomean(tutti, r.order)), fmt.Sprintf("%s (%s)", formatRatio(r.ratio(tutti, worst)), worst))
	}
}

// printRatios writes a line for each call and a column for each size. A call
// that has no size goes in the first column.
func (r *results) printRatios(w io.Writer) {
	header := []string{"Call"}
	for _, bytes := range r.sizes {
		header = append(header, formatSize(bytes))
	}
	printHeader(w, header...)
	for _, call := range r.rows {
		cells := make([]string, len(r.sizes))
		for _, at := range r.order {
			if at.call == call {
				cells[max(0, slices.Index(r.sizes, at.bytes))] = r.cell(at)
			}
		}
		printCells(w, append([]string{call}, cells...)...)
	}
}

func (r *results) cell(at row) string {
	var ratios []string
	for _, tutti := range r.setups() {
		ratios = append(ratios, formatRatio(r.ratio(tutti, at)))
	}
	return strings.Join(ratios, " / ")
}

// printTimes writes the times that the ratios come from.
func (r *results) printTimes(w io.Writer) {
	fmt.Fprintln(w)
	printHeader(w, append([]string{"µs a call"}, names(r.contestants())...)...)
	for _, at := range r.order {
		cells := []string{at.String()}
		for _, who := range r.contestants() {
			cells = append(cells, fmt.Sprintf("%.3f", r.best[who][at]/1000))
		}
		printCells(w, cells...)
	}
}

// printHeader starts a table whose columns, after the first, hold figures.
func printHeader(w io.Writer, titles ...string) {
	printCells(w, titles...)
	fmt.Fprintf(w, "|---|%s\n", strings.Repeat("--:|", len(titles)-1))
}

func printCells(w io.Writer, cells ...string) {
	fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | "))
}

// formatRatio puts a loss in bold, unless it rounds to 1.00.
func formatRatio(ratio float64) string {
	text := fmt.Sprintf("%.2f", ratio)
	if strings.HasPrefix(text, "0") {
		return "**" + text + "**"
	}
	return text
}

func formatSize(bytes int) string {
	switch {
	case bytes%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", bytes>>20)
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d B", bytes)
}

func (at row) String() string {
	if at.bytes == 0 {
		return at.call
	}
	return at.call + ", " + formatSize(at.bytes)
}
