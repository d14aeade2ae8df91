package diagnose

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Mismatch finds why a message did not fit the call that it met.
func (s Snapshot) Mismatch(m *Mismatch) Finding {
	sent, met := rankCall{m.Message.From, s.sender(m.Message, m.Rank)}, rankCall{m.Rank, &m.Call}
	var both table
	both.addCall(sent.rank, sent.Call)
	both.addCall(met.rank, met.Call)
	if !sent.Kind.Collective() {
		hint, kind := s.messageMismatch(sent, met)
		return Finding{kind, report{inMessage{sent.rank, met}, &both, hint}}
	}
	id := met.Comm.ID
	if f, found := s.disagreement(s.members()[id], append(s.pendingOn(id), sent, met), m.overflows()); found {
		return f
	}
	if sent.Number != met.Number || !met.agreesByPairs() {
		return Finding{fault.ErrMismatch, report{position{met.Comm, min(sent.Number, met.Number), true}, &both, outOfStep{sent, met}}}
	}

	from, to := sent.Comm.inGroup(sent.Comm.Rank), met.Comm.inGroup(met.Comm.Rank)
	blocks := table{caveats: caveats{renumbered: from != sent.rank || to != met.rank, fromMessage: sent.fromMessage}}
	given := *sent.Call // whose own type, in a neighborhood collective, is the one that it receives
	given.Signature, given.Type = m.Message.Signature, m.Message.Signature.Name(s[sent.rank].TypeNames)
	blocks.add(sent.rank, block{&given, m.Message.Count, to, true}, sent.Site)
	blocks.add(met.rank, block{met.Call, m.WantedCount, from, false}, met.Site)
	return Finding{m.blockKind(), report{sent.position(), &blocks, blockRule{m}}}
}

// blockKind is the kind of error of a block that does not fit its slot.
func (m *Mismatch) blockKind() error {
	if m.Message.Signature.Matches(m.Call.Signature) || m.Message.Count == 0 || m.Call.isLenient() {
		return fault.ErrCount
	}
	return fault.ErrType
}

// pendingOn lists the nonblocking collectives that are pending on a communicator.
func (s Snapshot) pendingOn(comm uint64) (calls []rankCall) {
	for rank := range s {
		for _, c := range s[rank].pendingCollectives() {
			if c.Comm.ID == comm {
				calls = append(calls, rankCall{rank, c})
			}
		}
	}
	return calls
}

// messageMismatch finds why a receive cannot take a user's message.
func (s Snapshot) messageMismatch(send, receive rankCall) (hint phrase, kind error) {
	switch {
	case send.Signature.Matches(receive.Signature) || receive.isLenient():
		return tooLong{send.Call, receive.Call}, fault.ErrCount
	case s.movesObjects(send) != s.movesObjects(receive):
		return objectMeetsElements, fault.ErrType
	case s.movesObjects(send):
		return s.objectTypes(send, receive), fault.ErrType
	}
	return elementTypes{send, receive}, fault.ErrType
}

// inMessage is the headline for a user's message.
type inMessage struct {
	from    int
	receive rankCall
}

func (h inMessage) in(v *vocabulary) string {
	return fmt.Sprintf(", in a message from rank %d to rank %d on %s", h.from, h.receive.rank, h.receive.Comm.in(v))
}

// elementTypes is a send and a receive whose types do not match.
type elementTypes struct{ send, receive rankCall }

func (h elementTypes) in(v *vocabulary) string {
	if h.send.Signature.PackedMeetsPadded(h.receive.Signature) { // which takes a Go rank and a C rank
		return "MPI_Pack leaves out the padding that the Go type has. In C, give the struct's or the pair's own datatype."
	}
	return lines(fmt.Sprintf("Send and receive %s, or tell the messages apart by their tags.", v.sameType), flattenHint(v, h.send, h.receive),
		h.receive.offerLenient(h.send.Count <= h.receive.Count))
}

// tooLong is a message that is longer than its receive's buffer.
type tooLong struct{ send, receive *Call }

func (h tooLong) in(v *vocabulary) string {
	separator := " "
	if h.receive.Count == 0 {
		separator = "\n"
	}
	return fmt.Sprintf("The message %s.%s%s", h.excess(v), separator, h.remedy(v))
}

// excess is the rest of a sentence that begins with the message.
func (h tooLong) excess(v *vocabulary) string {
	room := fmt.Sprintf("%s for %d", v.hasRoom, h.send.Signature.Elements(h.receive.Count))
	if h.receive.OneValue {
		room = h.receive.Name + " takes one"
	} else if h.receive.Count == 0 {
		room = v.isEmpty
	}
	unit := "element"
	if strings.HasPrefix(cmp.Or(h.send.Type, h.receive.Type), "bytes of ") { // as a mixture of scalars is counted
		unit = "byte"
	}
	return fmt.Sprintf("has %s, but %s", Plural(h.send.elements(), unit), room)
}

func (h tooLong) remedy(v *vocabulary) string {
	if h.receive.OneValue { // which only Go has
		return "Use RecvSlice, which takes any length."
	}
	if !h.send.Signature.Matches(h.receive.Signature) { // which only a lenient job comes to
		return "The datatypes differ too. Receive the one that was sent, or give a longer buffer."
	}
	return v.longerBuffer
}

// outOfStep is two collectives that met although nothing is known to be wrong with
// either. The ranks disagreed about an earlier one, which they no longer remember.
type outOfStep struct{ sent, met rankCall }

func (h outOfStep) in(*vocabulary) string {
	return lines(fmt.Sprintf("These are rank %d's collective %d and rank %d's collective %d.", h.sent.rank, h.sent.Number, h.met.rank, h.met.Number),
		string(sameCalls), strictStops)
}

const strictStops = "With TUTTI_STRICT=1, ranks stop at the first call that differs."

// A block is the row for one end of one message of a pairwise collective.
type block struct {
	collective  *Call
	count, peer int
	sends       bool
}

func (b block) in(v *vocabulary) string {
	format, c := "%s expects %d %s from rank %d", b.collective
	if b.sends {
		format = "%s sends %d %s to rank %d"
	}
	return fmt.Sprintf(format, c.name(v), c.Signature.Elements(b.count), c.Type, b.peer)
}

// blockRule is the hint for a message of a collective whose two ends disagree on its length or its type.
type blockRule struct{ *Mismatch }

func (h blockRule) in(v *vocabulary) string {
	rule := lengthsRule(v, &h.Call)
	if errors.Is(h.blockKind(), fault.ErrType) {
		rule = "The two ranks must use " + v.sameType + " for that block."
	}
	return lines(rule, h.Call.offerLenient(!h.overflows()))
}
