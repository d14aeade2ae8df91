package binding

// This file gives a datatype's constructor and its arguments back to the program.

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// arrays are the numbers of t's contents, as the large-count calls give them. A constructor
// whose name ends in _c has most of its arguments among the large counts.
func (t *dataType) arrays() (ints, addresses, counts []int) {
	switch all := t.contents.ints; {
	case !t.hasLargeCounts:
		return all, t.contents.addresses, nil
	case t.contents.combiner == MPI_COMBINER_SUBARRAY:
		return []int{all[0], all[len(all)-1]}, nil, all[1 : len(all)-1]
	case t.contents.combiner == MPI_COMBINER_DARRAY:
		const before = 3 // size, rank and ndims
		end := before + all[before-1]
		return slices.Concat(all[:before], all[end:]), nil, all[before:end]
	}
	return nil, nil, slices.Concat(t.contents.ints, t.contents.addresses)
}

// narrowContents are for the calls without large counts, which serve any datatype whose integers fit.
func narrowContents(h handle) contents {
	args := typeOf(h, "datatype").contents
	if slices.ContainsFunc(args.ints, func(n int) bool { return n > math.MaxInt32 || n < math.MinInt32 }) {
		panic(wrong(MPI_ERR_TYPE, "datatype was made with a count that no int can hold").advise("Use MPI_Type_get_envelope_c and MPI_Type_get_contents_c."))
	}
	return args
}

func (f *frame) TypeGetEnvelope(h handle, ints, addresses, members, combiner ref) {
	args := narrowContents(h)
	ints.set(len(args.ints))
	addresses.set(len(args.addresses))
	members.set(len(args.types))
	combiner.set(args.combiner)
}

func (f *frame) TypeGetEnvelopeC(h handle, intsOut, addressesOut, countsOut, members, combiner ref) {
	t := typeOf(h, "datatype")
	ints, addresses, counts := t.arrays()
	intsOut.set(len(ints))
	addressesOut.set(len(addresses))
	countsOut.set(len(counts))
	members.set(len(t.contents.types))
	combiner.set(t.contents.combiner)
}

func (f *frame) TypeGetContents(h handle, intRoom, addressRoom, typeRoom int, ints, addresses, members ref) {
	args := narrowContents(h)
	giveContents(h, []int{intRoom, addressRoom, typeRoom}, []ref{ints, addresses}, [][]int{args.ints, args.addresses}, members)
}

func (f *frame) TypeGetContentsC(h handle, intRoom, addressRoom, countRoom, typeRoom int, intsOut, addressesOut, countsOut, members ref) {
	ints, addresses, counts := typeOf(h, "datatype").arrays()
	giveContents(h, []int{intRoom, addressRoom, countRoom, typeRoom}, []ref{intsOut, addressesOut, countsOut}, [][]int{ints, addresses, counts}, members)
}

// giveContents fills some arrays of numbers, and then that of datatypes. rooms are their lengths.
func giveContents(h handle, rooms []int, arrays []ref, values [][]int, members ref) {
	args := typeOf(h, "datatype").contents
	if args.combiner == MPI_COMBINER_NAMED {
		panic(wrong(MPI_ERR_ARG, "%s is predefined, and has no contents", h.constant()).advise("Skip a datatype for which MPI_Type_get_envelope gives MPI_COMBINER_NAMED."))
	}
	var needs []int
	for _, list := range values {
		needs = append(needs, len(list))
	}
	needs = append(needs, len(args.types))
	for i, need := range needs {
		if rooms[i] < need {
			panic(wrong(MPI_ERR_ARG, "the arrays have room for %s entries, but need %s", diagnose.List(rooms), diagnose.List(needs)).advise("MPI_Type_get_envelope gives those lengths."))
		}
	}
	for i, array := range arrays {
		array.setList(values[i])
	}
	for i, t := range args.types {
		members.index(i).setHandle(t.copy())
	}
}
