package diagnose

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

var vocabularies = [fault.Languages]*vocabulary{fault.Go: &goVocabulary, fault.C: &cVocabulary}

// A vocabulary holds everything in reports that differs between languages. A
// mistake that only one language can make is worded where it is found, in that
// language.
type vocabulary struct {
	language fault.Language

	// callName names a call that is known only from its message.
	callName func(kind call.Kind, nonblocking bool) string
	opName   func(kernel.Op) string

	// Names in the language's interface.
	world, anyTag, noRank string
	wait, sendrecv        string
	sendBuffer            string
	// thread is the language's unit of concurrency.
	thread string

	// Parts of sentences.
	wrongType     string // the text of fault.ErrType
	returned      string // "rank 2 returned"
	returns       string // "before it returns"
	strict        string // "and under Strict it always does"
	stallLimit    string // "set a limit with TUTTI_STALL_LIMIT"
	isendAndWait  string // "or use Isend and Wait after it"
	waitOrTest    string // "until Wait or Test has shown it done"
	finishers     string // "Finish each request with Wait or Test"
	cancel        string // "or Cancel a receive"
	receiveBuffer string // "dst shares an element"
	hasRoom       string // "but dst has room for 4"
	isEmpty       string // "but dst is empty"
	leftStart     string // "rank 2 returned from the body of Start"
	unevenStarts  string // a headline, for when no more is known
	unknownCaller string // "with that of a pending call on another goroutine"
	blocksOverlap string // a format, for the ranks of the block that is written and the one that is read

	// What ranks must agree on: "Every rank must give the same …".
	sameOp, sameType, sameCount, sameGrid, sameAxes, sameBlocks string

	// Whole hints.
	bcastLengths     string
	blockLengths     string // a format, for the name of the collective
	rootedLengths    string // of Scatterv and Gatherv
	alltoallvLengths string
	blocksApart      string
	longerBuffer     string
	ownBuffer        string
	ownCommunicator  string
	processLost      string
	leaveAlone       string // a format, for the name of a pending call's buffer
	// flatten is empty if the language matches an array or a struct with the numbers in it.
	flatten string
}

// kind is the text with which a report of that kind begins.
func (v *vocabulary) kind(kind error) string {
	if errors.Is(kind, fault.ErrType) {
		return v.wrongType
	}
	return kind.Error()
}
