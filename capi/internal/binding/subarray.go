package binding

// This file holds the datatypes that are a part of an array of several dimensions.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (f *frame) TypeCreateSubarray(n int, sizes, counts, starts ref, order int, h handle, out ref) {
	old := typeOf(h, "oldtype")
	ints := slices.Concat([]int{notNegative(MPI_ERR_DIMS, "ndims", n)}, sizes.list(n), counts.list(n), starts.list(n), []int{order})
	f.setType(out, contents{MPI_COMBINER_SUBARRAY, ints, nil, []*dataType{old}})
}

func (f *frame) TypeCreateDarray(size, rank, n int, sizes, distributions, lengths, processes ref, order int, h handle, out ref) {
	old := typeOf(h, "oldtype")
	ints := slices.Concat([]int{size, rank, notNegative(MPI_ERR_DIMS, "ndims", n)}, sizes.list(n), distributions.list(n), lengths.list(n), processes.list(n), []int{order})
	f.setType(out, contents{MPI_COMBINER_DARRAY, ints, nil, []*dataType{old}})
}

// axes checks the arguments of either constructor, and gives its axes innermost first.
func (args contents) axes() (axes []datatype.Axis) {
	ints, order := args.ints[:len(args.ints)-1], args.ints[len(args.ints)-1]
	if args.combiner == MPI_COMBINER_SUBARRAY {
		axes = subarrayAxes(ints[0], ints[1:])
	} else {
		axes = darrayAxes(ints[0], ints[1], ints[2], ints[3:])
	}
	if order == MPI_ORDER_C {
		slices.Reverse(axes)
	} else if order != MPI_ORDER_FORTRAN {
		panic(wrong(MPI_ERR_ARG, "order is %d", order).advise("Give MPI_ORDER_C or MPI_ORDER_FORTRAN."))
	}
	return axes
}

func subarrayAxes(n int, arrays []int) (axes []datatype.Axis) {
	for i := range n {
		axis := datatype.Axis{Size: arrays[i], Count: arrays[n+i], Start: arrays[2*n+i]}
		if min(axis.Size, axis.Start, axis.Count) < 0 || axis.Start > axis.Size-axis.Count {
			panic(wrong(MPI_ERR_ARG, "in dimension %d, %s from %d on do not lie in an array of %d", i, diagnose.Plural(axis.Count, "element"), axis.Start, axis.Size).
				advise("The arguments are the whole array's sizes, the subarray's sizes, and its starts, from 0."))
		}
		axes = append(axes, axis)
	}
	return axes
}

// darrayAxes lays the processes out row-major, whatever the array's order.
func darrayAxes(size, rank, n int, arrays []int) (axes []datatype.Axis) {
	sizes, distributions, lengths, processes := arrays[:n], arrays[n:], arrays[2*n:], arrays[3*n:]
	places := 1
	for _, p := range processes {
		places = min(places*max(p, 0), size+1)
	}
	if size <= 0 || places != size {
		panic(wrong(MPI_ERR_ARG, "array_of_psizes is %s, but size is %d", diagnose.List(processes), size).advise("The product of the processes in each dimension must be size. MPI_Dims_create gives such."))
	} else if rank < 0 || rank >= size {
		panic(wrong(MPI_ERR_RANK, "rank is %d, but size is %d", rank, size).advise("size comes first, and then a rank from 0 to size-1."))
	}
	for i, p := range processes {
		if sizes[i] < 0 || sizes[i] > datatype.Limit {
			panic(wrong(MPI_ERR_ARG, "array_of_gsizes[%d] is %d", i, sizes[i]).advise("Give the whole array's length in each dimension."))
		}
		places /= p
		axes = append(axes, datatype.Cyclic(sizes[i], blockLength(i, sizes[i], distributions[i], lengths[i], p), p, rank/places%p))
	}
	return axes
}

// blockLength is the number of elements that a process gets at a time, in one dimension.
func blockLength(dimension, size, distribution, given, processes int) int {
	switch byDefault := given == MPI_DISTRIBUTE_DFLT_DARG; {
	case distribution == MPI_DISTRIBUTE_NONE:
		return max(size, 1)
	case distribution != MPI_DISTRIBUTE_BLOCK && distribution != MPI_DISTRIBUTE_CYCLIC:
		panic(wrong(MPI_ERR_ARG, "array_of_distribs[%d] is %d", dimension, distribution).advise("Give MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC or MPI_DISTRIBUTE_NONE."))
	case byDefault && distribution == MPI_DISTRIBUTE_CYCLIC:
		return 1
	case byDefault:
		return max((size+processes-1)/processes, 1)
	case given <= 0:
		panic(wrong(MPI_ERR_ARG, "array_of_dargs[%d] is %d", dimension, given).advise("Give the length of a block, or MPI_DISTRIBUTE_DFLT_DARG."))
	case distribution == MPI_DISTRIBUTE_BLOCK && given*processes < size:
		panic(wrong(MPI_ERR_ARG, "in dimension %d, %s of %d do not hold %d elements", dimension, diagnose.Plural(processes, "block"), given, size).
			advise("Give longer blocks, MPI_DISTRIBUTE_DFLT_DARG, or MPI_DISTRIBUTE_CYCLIC."))
	}
	return given
}

// yieldRows yields the contiguous parts of such a datatype, which is not empty.
func (args contents) yieldRows(yield func(block) bool) {
	axes, old := args.axes(), args.types[0]
	if len(axes) == 0 {
		yield(block{0, 1, old})
		return
	}
	inner := axes[0]
	for row := 0; ; row++ {
		offset, stride, rest := 0, old.Extent()*inner.Size, row
		for _, axis := range axes[1:] {
			offset, stride, rest = offset+axis.Index(rest%axis.Count)*stride, stride*axis.Size, rest/axis.Count
		}
		if rest > 0 {
			return
		}
		for i := 0; i < inner.Count; i += inner.Run() {
			if !yield(block{offset + inner.Index(i)*old.Extent(), min(inner.Run(), inner.Count-i), old}) {
				return
			}
		}
	}
}
