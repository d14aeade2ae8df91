package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An aspect is something that the ranks of a collective must agree on.
type aspect uint8

const (
	nothing aspect = iota
	kinds
	forms // blocking or nonblocking
	roots
	ops
	types
	arguments // Call.Agreed: lengths, or the shape of a grid
)

// A difference is how the calls that ranks made for one collective disagree. As a
// phrase it is the hint.
type difference struct {
	aspect aspect
	calls  []rankCall // in the order of their ranks
	// overflows is set if a message has shown that a block does not fit, which the calls do not show.
	overflows bool
}

// compare finds the first aspect in which calls differ, in the order of the constants.
func compare(calls []rankCall) difference {
	first, d := calls[0], difference{calls: calls}
	some := func(differs func(rankCall) bool) bool { return slices.ContainsFunc(d.calls, differs) }
	switch {
	case some(func(c rankCall) bool { return c.Kind != first.Kind }):
		return difference{aspect: kinds, calls: calls}
	case some(func(c rankCall) bool { return c.Nonblocking != first.Nonblocking }) && !first.Kind.OfHalo():
		return difference{aspect: forms, calls: calls}
	case first.Comm.isInter():
		d.calls = takingPart(calls)
		first = d.calls[0]
	}
	switch {
	case some(func(c rankCall) bool { return c.Peer != first.Peer }):
		d.aspect = roots
	case some(func(c rankCall) bool { return c.Op != first.Op }):
		d.aspect = ops
	case typesDiffer(d.calls, some(rankCall.isLenient)):
		d.aspect = types
	case !some(rankCall.agreesByPairs) && some(func(c rankCall) bool { return c.Agreed != first.Agreed }):
		d.aspect = arguments
	}
	return d
}

// typesDiffer ignores calls without elements, which match any type, and those whose types match by pairs.
func typesDiffer(calls []rankCall, lenient bool) bool {
	var first *Call
	for _, c := range calls {
		switch {
		case c.Count == 0 && !c.Kind.Pairwise() && c.Agreed == 0, c.Kind.OfNeighborhood(), c.Comm.isInter() && c.Kind.MovesBlocks():
		case first == nil || first.Signature.Same(layout.Wildcard):
			first = c.Call
		case c.Signature.Matches(first.Signature):
		case !lenient || !call.ToleratesTypes(c.Op, c.Signature, first.Signature):
			return true
		}
	}
	return false
}

// kind is the kind of error that d is.
func (d difference) kind() error {
	switch collective := d.calls[0].Kind; {
	case d.aspect == types:
		return fault.ErrType
	case d.aspect == arguments && !slices.Contains([]call.Kind{call.Cart, call.Sub, call.Graph, call.DistGraph, call.Fence}, collective):
		return fault.ErrCount
	}
	return fault.ErrMismatch
}

func (d difference) in(v *vocabulary) string {
	return lines(d.rule(v), d.calls[0].offerLenient(d.isTolerable()))
}

// rule is the one that the calls break.
func (d difference) rule(v *vocabulary) string {
	switch d.aspect {
	case kinds:
		if d.areGridsOfOtherSizes() {
			return mustGive(v.sameGrid)
		}
		return string(sameCallsOn(d.calls[0].Comm))
	case forms:
		return "A nonblocking collective never matches a blocking one. Every rank must call the same form."
	case roots:
		if d.calls[0].Comm.isInter() {
			return InterRoots
		} else if d.calls[0].Kind == call.Intercomm {
			return "Every rank of a group must name the same local_leader."
		}
		return "Every rank must name the same root."
	case ops:
		return mustGive(v.sameOp)
	case types:
		return lines(mustUse(v), flattenHint(v, d.calls...))
	}
	return lines(elidedDifference(d.calls), lengthsRule(v, d.calls[0].Call))
}

// areGridsOfOtherSizes reports whether all calls are C's MPI_Cart_create, which starts with a Split only if its grid leaves ranks out.
func (d difference) areGridsOfOtherSizes() bool {
	return !slices.ContainsFunc(d.calls, func(c rankCall) bool { return c.Kind != call.Cart && c.Name != cCalls[call.Cart].blocking })
}

// lengthsRule says what the ranks of a collective must agree on, beyond its root, Op and type.
func lengthsRule(v *vocabulary, c *Call) string {
	switch kind := c.Kind; {
	case c.Comm.isInter():
		return interLengths(kind)
	case kind == call.Alltoallv:
		return v.alltoallvLengths
	case kind.OfNeighborhood():
		return NeighborLengths
	case kind.Pairwise():
		return v.rootedLengths
	case kind == call.Cart:
		return mustGive(v.sameGrid)
	case kind == call.Sub:
		return mustGive(v.sameAxes)
	case kind == call.Graph:
		return sameGraph
	case kind == call.DistGraph:
		return sameDistGraph
	case kind == call.Fence:
		return "If one rank asserts MPI_MODE_NOPRECEDE or MPI_MODE_NOSUCCEED, all must."
	case kind == call.Allgatherv, kind == call.ReduceScatter:
		return mustGive(v.sameBlocks)
	case kind == call.Bcast:
		return v.bcastLengths
	case kind.Blockwise():
		return fmt.Sprintf(v.blockLengths, v.callName(kind, false))
	}
	return mustGive(v.sameCount)
}

func mustUse(v *vocabulary) string { return "Every rank must use " + v.sameType + "." }

func mustGive(same string) string { return "Every rank must give " + same + "." }

// elidedDifference points to where lists differ that are too long to show whole.
func elidedDifference(calls []rankCall) string {
	for i, first := range calls[0].Lists {
		for _, c := range calls {
			if i >= len(c.Lists) || len(first.Values) <= mostValues {
				continue
			}
			for j, value := range c.Lists[i].Values {
				if j < len(first.Values) && value != first.Values[j] {
					return fmt.Sprintf("Rank %d has %s[%d] = %d, but rank %d has %d.", calls[0].rank, first.Name, j, first.Values[j], c.rank, value)
				}
			}
		}
	}
	return ""
}

// flattenHint is empty unless some of the calls have a plain number as their type,
// and others an array or a struct.
func flattenHint(v *vocabulary, calls ...rankCall) string {
	var plain, composite bool
	for _, c := range calls {
		if strings.ContainsAny(c.Type, "[{.") {
			composite = true
		} else if c.Type != "" {
			plain = true
		}
	}
	if !plain || !composite {
		return ""
	}
	return v.flatten
}
