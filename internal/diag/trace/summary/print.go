package summary

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

const (
	maxLines  = 10
	maxStates = 20
)

// String formats s for a terminal.
func (s *Summary) String() string {
	var out strings.Builder
	fmt.Fprintln(&out, diagnose.Printable(s.Title))
	if s.Error != "" {
		fmt.Fprint(&out, "\nThe job failed:\n")
		for line := range strings.SplitSeq(strings.TrimSpace(s.Error), "\n") {
			fmt.Fprintln(&out, strings.TrimRight("  "+diagnose.Printable(line), " "))
		}
	}
	for _, caveat := range s.Caveats {
		fmt.Fprintf(&out, "\n%s\n", strings.ReplaceAll(caveat, ". ", ".\n"))
	}
	if len(s.States) > 0 {
		fmt.Fprint(&out, "\nWhere the ranks stood:\n")
		var rows [][]string
		for _, group := range s.States {
			rows = append(rows, []string{group.Who(), group.Where})
		}
		table(&out, rows, maxStates, 0)
	}

	fmt.Fprintf(&out, "\nCommunication takes %s of the time", Percent(s.Share))
	if s.Spread != "" {
		fmt.Fprint(&out, ", ", s.Spread)
	}
	fmt.Fprintln(&out, ".")
	for _, sentence := range s.sentences {
		fmt.Fprintln(&out, diagnose.Printable(sentence))
	}

	if len(s.Regions) > 0 {
		fmt.Fprint(&out, "\nThe longest regions, over all ranks:\n")
		rows := [][]string{{"share", "time", "count", "in calls", "region"}}
		for _, r := range s.Regions {
			rows = append(rows, []string{Percent(r.Share), Duration(r.Time), Count(r.Count), Percent(r.Communication()), r.Path})
		}
		table(&out, rows, 1+maxLines, 4)
	}
	if len(s.Lines) > 0 {
		fmt.Fprint(&out, "\nThe lines that cost most, over all ranks:\n")
		rows := [][]string{{"share", "time", "calls", "mean", "longest", "bytes", "call", "line"}}
		if len(s.Regions) > 0 {
			rows[0] = append(rows[0], "region")
		}
		for _, l := range s.Lines {
			row := []string{Percent(l.Share), Duration(l.Time), Count(l.Calls), Duration(l.Mean()), Duration(l.Longest), Bytes(l.Bytes), l.Name, l.Location(), cmp.Or(l.Region, "-")}
			rows = append(rows, row[:len(rows[0])])
		}
		table(&out, rows, 1+maxLines, 6)
	}
	return out.String()
}

// table prints the first rows, up to a limit. The first columns hold numbers, and are
// aligned to the right.
func table(out *strings.Builder, rows [][]string, limit, numbers int) {
	shown := rows[:min(len(rows), limit)]
	widths := make([]int, numbers)
	for _, row := range shown {
		for i := range widths {
			widths[i] = max(widths[i], len([]rune(row[i])))
		}
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range shown {
		for i := range row {
			if row[i] = diagnose.Printable(row[i]); i < numbers {
				row[i] = fmt.Sprintf("%*s", widths[i], row[i])
			}
		}
		fmt.Fprintf(columns, "  %s\n", strings.Join(row, "\t"))
	}
	_ = columns.Flush() // a Builder takes every write
	if len(rows) > limit {
		fmt.Fprintf(out, "  and %s more, which -html shows\n", Count(int64(len(rows)-limit)))
	}
}
