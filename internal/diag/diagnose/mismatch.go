package diagnose

import (
	"fmt"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Mismatch explains a message that did not fit the call that it met.
func (s Snapshot) Mismatch(c *Mismatch) error {
	sent := s.sender(c.Message, c.Rank)
	var t table
	t.addCall(c.Message.From, &sent)
	t.addCall(c.Rank, &c.Call)
	if !sent.Kind.Collective() {
		return s.messageMismatch(c, &sent, &t)
	}
	if err := s.disagreement(s.members()[c.Call.Comm.ID], rankCall{c.Message.From, sent}, rankCall{c.Rank, c.Call}); err != nil {
		return err
	}
	if sent.Number != c.Call.Number || !sent.Kind.Pairwise() {
		return report(fault.ErrMismatch, fmt.Sprintf(", at or before collective %d on %v", min(sent.Number, c.Call.Number), c.Call.Comm),
			t.String(), fmt.Sprintf("These are rank %d's collective %d and rank %d's collective %d.", c.Message.From, sent.Number, c.Rank, c.Call.Number),
			sameCalls, "With TUTTI_STRICT=1, ranks stop at the first call that differs.")
	}

	t = table{caveats: caveats{renumbered: sent.Comm.Rank != c.Message.From || c.Call.Comm.Rank != c.Rank, fromMessage: sent.fromMessage}}
	t.add(c.Message.From, fmt.Sprintf("%s sends %d %s to rank %d", sent.Name, sent.Signature.Elements(c.Message.Count), sent.Type, c.Call.Comm.Rank), sent.Site)
	t.add(c.Rank, fmt.Sprintf("%s expects %d %s from rank %d", c.Call.Name, c.Call.Signature.Elements(c.WantedCount), c.Call.Type, sent.Comm.Rank), c.Call.Site)
	hint := "Each rank's own slice must be exactly as long as its block on the root."
	if sent.Kind == call.Alltoallv {
		hint = "Rank i's srcBlocks.Counts[j] must equal rank j's dstBlocks.Counts[i]. AlltoallSlices needs no counts."
	}
	return report(fault.ErrCount, where(&sent), t.String(), hint)
}

// messageMismatch explains a user's message that its receive cannot take.
func (s Snapshot) messageMismatch(c *Mismatch, sent *Call, t *table) error {
	headline := fmt.Sprintf(", in a message from rank %d to rank %d on %v", c.Message.From, c.Rank, c.Call.Comm)
	if !sent.Signature.Matches(c.Call.Signature) {
		return report(fault.ErrType, headline, t.String(), s.messageTypeHint(rankCall{c.Message.From, *sent}, rankCall{c.Rank, c.Call}))
	}
	room := fmt.Sprintf("dst has room for %d. Make dst longer, or use", sent.Signature.Elements(c.Call.Count))
	if c.Call.Name == "RecvValue" {
		room = "RecvValue takes one. Use"
	} else if c.Call.Count == 0 {
		room = "dst is empty: its length counts, not its capacity.\nMake dst longer, or use"
	}
	return report(fault.ErrCount, headline, t.String(),
		fmt.Sprintf("The message has %s, but %s RecvSlice, which takes any length.", Plural(sent.elements(), "element"), room))
}

func (s Snapshot) messageTypeHint(send, receive rankCall) string {
	switch sendsObject := s.structure(send) != ""; {
	case sendsObject != (s.structure(receive) != ""):
		return "Only RecvObject can take what SendObject and IsendObject send, and it can take nothing else."
	case sendsObject:
		return paragraphs(s.objectDifference(send, receive), "Receive an object as the type that was sent, or tell the messages apart by their tags.")
	case send.call.Signature.PackedMeetsPadded(receive.call.Signature):
		return packedHint
	}
	return paragraphs("Send and receive the same element type, or tell the messages apart by their tags.", flatHint(&send.call, &receive.call))
}

const packedHint = "MPI_Pack leaves out the padding that the Go type has. In C, give the struct's or the pair's own datatype."

// flatHint is for calls of which only some have a plain number as their type.
func flatHint(calls ...*Call) string {
	var plain, composite bool
	for _, c := range calls {
		if strings.ContainsAny(c.Type, "[{.") {
			composite = true
		} else {
			plain = true
		}
	}
	if !plain || !composite {
		return ""
	}
	return "To use arrays or structs as the numbers in them, see mpi.Flat."
}
