package diagnose

import (
	"regexp"
	"strings"
	"text/tabwriter"
)

// phrasebook gives C's words for those of Go in a report. An earlier entry wins.
var phrasebook = strings.NewReplacer(
	"mpi: wrong element type", "mpi: wrong datatype",
	" on world", " on MPI_COMM_WORLD",
	"numbered in world", "numbered in MPI_COMM_WORLD",
	"returned from the body of Start", "finished the nonblocking collective",
	"or has returned", "or has called MPI_Finalize",
	"has returned", "has called MPI_Finalize",
	" returned", " called MPI_Finalize",
	"some called Start more often than others", "some started more nonblocking collectives than others",
	"Patient is set", "MPI_THREAD_MULTIPLE is set, and another thread may yet communicate",
	"under Strict", "with TUTTI_STRICT=1",
	"use Isend and Wait", "use MPI_Isend, and MPI_Wait",
	"Use Sendrecv", "Use MPI_Sendrecv",
	"use Sendrecv", "use MPI_Sendrecv",
	"with AnyTag", "with MPI_ANY_TAG",
	" NoRank", " MPI_PROC_NULL",
	"the same element type", "datatypes of the same scalars",
	"a buffer of the same length. BcastSlice sends the length with the data.", "the same count. If only the root knows it, broadcast it first.",
	"the same number of elements", "the same count",
	"the same blocks", "the same recvcounts",
	"dims and periodic", "dims and periods",
	"the same axes", "the same remain_dims",
	"Each rank's own slice must be exactly as long as its block on the root.", "Each rank's own count must come to as much as its entry in the root's counts.",
	"srcBlocks.Counts[j] must equal rank j's dstBlocks.Counts[i]. AlltoallSlices needs no counts.", "sendcounts[j] must come to as much as rank j's recvcounts[i].",
	"Every rank's block must have the same length.", "sendcount and recvcount are both counts for one rank, and must come to as much on every rank.",
	"dst is empty: its length counts, not its capacity.", "the receive's count is 0.",
	"dst has room", "the receive has room",
	"Make dst longer, or use RecvSlice, which takes any length.", "Give a longer buffer; MPI_Probe and MPI_Get_count tell the length beforehand.",
	"\nTo use arrays or structs as the numbers in them, see mpi.Flat.", "",
	"src changed", "buf changed",
	"Leave src alone until Wait or Test", "Leave buf alone until MPI_Wait or MPI_Test",
	"dst shares", "the buffer shares",
	"or Wait for", "or MPI_Wait for",
	" on another goroutine or rank", "",
	"its own dst. Goroutine ranks share package-level and captured variables.", "its own buffer.",
	"another goroutine", "another thread",
	"Use Start, or give each goroutine its own Dup.", "Give each thread its own MPI_Comm_dup.",
	"with Sum", "with MPI_SUM", "with Prod", "with MPI_PROD",
	"with MinLoc", "with MPI_MINLOC", "with MaxLoc", "with MPI_MAXLOC", "with Min", "with MPI_MIN", "with Max", "with MPI_MAX",
	"with LogicalAnd", "with MPI_LAND", "with LogicalOr", "with MPI_LOR", "with LogicalXor", "with MPI_LXOR",
	"with BitAnd", "with MPI_BAND", "with BitOr", "with MPI_BOR", "with BitXor", "with MPI_BXOR",
)

var (
	varyingCalls = regexp.MustCompile(`use (\w+v) or \w+Slices`)
	// A nonblocking or persistent collective has a communicator that the program never sees.
	hiddenComm = regexp.MustCompile(`at collective \d+ on the communicator from (MPI_I[a-z_]+|MPI_\w+_init(?:_c)?)\b`)
	// A call that is known only from its message goes by its kind.
	bareCall = regexp.MustCompile(`(?m)^(  ranks? \d(?:\S| \S)*  +)([A-Z][a-z])`)
	tableRow = regexp.MustCompile(`(?m)^  ranks? \d.*  .*$`)
	trailing = regexp.MustCompile(`(?m) +$`)
	gap      = regexp.MustCompile(`(\S)  +`)
)

// InC puts a report in the words of C.
func InC(report string) string {
	report = varyingCalls.ReplaceAllString(phrasebook.Replace(report), "use MPI_$1")
	report = hiddenComm.ReplaceAllString(report, "in the $1")
	report = bareCall.ReplaceAllString(report, "${1}MPI_$2")
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = columns.Write([]byte(tableRow.ReplaceAllStringFunc(report, func(row string) string {
		if row = gap.ReplaceAllString(row, "$1\t"); strings.Count(row, "\t") == 1 {
			row += "\t"
		}
		return row
	})))
	_ = columns.Flush() // a Builder takes every write
	return trailing.ReplaceAllString(text.String(), "")
}
