package diagnose

import (
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

var goVocabulary = vocabulary{
	language: fault.Go,
	callName: goCallName,
	opName:   kernel.Op.String,

	world:      "world",
	anyTag:     "AnyTag",
	noRank:     "NoRank",
	wait:       "Wait",
	sendrecv:   "Sendrecv",
	sendBuffer: "src",
	thread:     "goroutine",

	wrongType:     fault.ErrType.Error(),
	returned:      "returned",
	returns:       "returns",
	strict:        "under Strict",
	stallLimit:    "mpi.StallLimit, TUTTI_STALL_LIMIT or tutti run --stall-limit",
	isendAndWait:  "Isend and Wait",
	waitOrTest:    "Wait or Test",
	finishers:     "Wait, WaitAll, WaitAny or Test",
	cancel:        "Cancel",
	receiveBuffer: "dst",
	hasRoom:       "dst has room",
	isEmpty:       "dst is empty: its length counts, not its capacity",
	leftStart:     "returned from the body of Start",
	unevenStarts:  "some called Start more often than others",
	unknownCaller: "a pending call on another goroutine or rank",
	blocksOverlap: "the block of dst for rank %d overlaps the block of src for rank %d",

	sameOp:     "the same Op",
	sameType:   "the same element type",
	sameCount:  "the same number of elements",
	sameGrid:   "the same dims and periodic",
	sameAxes:   "the same axes",
	sameBlocks: "the same blocks",

	bcastLengths:     "Every rank must give a buffer of the same length. BcastSlice sends the length with the data.",
	blockLengths:     "Every rank's block must have the same length. For blocks that differ, use %[1]sv or %[1]sSlices.",
	rootedLengths:    "Each rank's own slice must be exactly as long as its block on the root.",
	alltoallvLengths: "Rank i's srcBlocks.Counts[j] must equal rank j's dstBlocks.Counts[i]. AlltoallSlices needs no counts.",
	blocksApart:      "In place, dstBlocks and srcBlocks must be equal, or share no element.",
	longerBuffer:     "Make dst longer, or use RecvSlice, which takes any length.",
	ownBuffer:        "Give each call its own dst. Goroutine ranks share package-level and captured variables.",
	ownCommunicator:  "Use Start, or give each goroutine its own Dup.",
	leaveAlone:       "Leave %s alone",
	processLost:      "It was killed, crashed or called os.Exit. A rank must return.",
	flatten:          "To use arrays or structs as the numbers in them, see mpi.Flat.",
}

func goCallName(kind call.Kind, nonblocking bool) string {
	name := kind.String()
	if nonblocking {
		return "I" + strings.ToLower(name[:1]) + name[1:]
	}
	return name
}
