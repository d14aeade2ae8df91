package binding

import (
	"runtime"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// opBase lies just below the handles of the built-in Ops.
const opBase = MPI_SUM &^ 0x1f

// builtInOps is indexed by a handle's distance from opBase.
var builtInOps = [...]kernel.Op{
	MPI_SUM - opBase: kernel.Sum, MPI_PROD - opBase: kernel.Prod,
	MPI_MIN - opBase: kernel.Min, MPI_MAX - opBase: kernel.Max,
	MPI_LAND - opBase: kernel.LogicalAnd, MPI_LOR - opBase: kernel.LogicalOr, MPI_LXOR - opBase: kernel.LogicalXor,
	MPI_BAND - opBase: kernel.BitAnd, MPI_BOR - opBase: kernel.BitOr, MPI_BXOR - opBase: kernel.BitXor,
	MPI_MINLOC - opBase: kernel.MinLoc, MPI_MAXLOC - opBase: kernel.MaxLoc,
}

func builtInOp(h handle) kernel.Op {
	if i := uint(h - opBase); i < uint(len(builtInOps)) {
		return builtInOps[i]
	}
	return kernel.None
}

// kernelOf applies an Op to the bytes of a datatype, without its gaps.
func kernelOf(h handle, b buffer) *kernel.Kernel {
	op := builtInOp(h)
	if op == kernel.None {
		return userOpOf(h).kernelFor(b)
	}
	// Of the Ops that the standard forbids on a LOGICAL, only a sum makes a value that is neither true nor false.
	if k := builtInKernel(op, h, b.t.Type); k != nil && (op != kernel.Sum || !b.t.logical) {
		return k
	}
	m := wrong(MPI_ERR_OP, "%s does not work on %s", h.constant(), b.core.Element.Name).of(fault.ErrType)
	switch {
	case op >= kernel.MinLoc:
		panic(m.advise("It takes a struct of a value and an int, with a datatype such as MPI_DOUBLE_INT or MPI_2INT. In Fortran it takes two of one type, such as MPI_2DOUBLE_PRECISION."))
	case b.t.value != nil:
		panic(m.advise("%s", b.t.pairHint()))
	case b.t.Scalar == datatype.Byte:
		panic(m.advise("Bytes are not numbers. Give the datatype of the values, such as MPI_DOUBLE, and count those. For a struct, make an Op with MPI_Op_create."))
	case b.t.Scalar == kernel.Bool, b.t.logical && b.t.Scalar != kernel.Invalid:
		panic(m.advise("Combine flags with MPI_LOR or MPI_LAND. To count them, copy them to integers."))
	case b.t.Scalar == kernel.Invalid:
		panic(m.advise("A built-in Op needs scalars of one type. For a mixture, make an Op with MPI_Op_create."))
	}
	panic(m.advise("Logical and bitwise Ops take integers, MPI_MIN and MPI_MAX real numbers, and MPI_SUM and MPI_PROD any numbers."))
}

func userOpOf(h handle) *userOp {
	if h == MPI_REPLACE || h == MPI_NO_OP {
		panic(wrong(MPI_ERR_OP, "op is %s, which the standard has only for one-sided calls", h.constant()).
			advise("To pass on one rank's values, use MPI_Bcast or MPI_Send. To combine them by a rule of your own, make an Op with MPI_Op_create."))
	}
	return ops.get(h, "op")
}

func builtInKernel(op kernel.Op, h handle, t *datatype.Type) *kernel.Kernel {
	s, loc := t.Scalar, op >= kernel.MinLoc
	if loc {
		s = t.Pair
	}
	switch size, inC := datatype.Takes(s, op); {
	case t.Size == 0:
		return kernel.Of(op, 1, nil)
	case inC:
		return kernel.Of(op, size, func(dst, a, b []byte) { host.Combine(int(h), s, dst, a, b) })
	case loc && kernel.For(op, s) != nil:
		return kernel.PackedLoc(op, s)
	case !loc && s == datatype.Byte && op >= kernel.BitAnd:
		return kernel.For(op, kernel.Uint8)
	}
	return kernel.For(op, s)
}

// A userOp is a function of the program. Every reduction keeps the order of the
// ranks, whether it commutes or not.
type userOp struct {
	function       Address
	wide, commutes bool
	latest         atomic.Pointer[userKernel]
}

// A userKernel is a userOp on one datatype.
type userKernel struct {
	*kernel.Kernel
	op *userOp
	buffer
}

func (op *userOp) kernelFor(b buffer) *kernel.Kernel {
	u := op.latest.Load()
	if u == nil || u.t != b.t {
		u = &userKernel{op: op, buffer: b}
		u.Kernel = kernel.Of(kernel.User, max(b.t.Size, 1), u.combine)
		op.latest.Store(u)
	}
	return u.Kernel
}

func (u *userKernel) call(in, inout Address, n int) {
	u.t.withHandle(func(h handle) { host.CallOp(u.op.function, in, inout, n, u.op.wide, int(h)) })
}

func (u *userKernel) combine(dst, a, b []byte) {
	n := len(dst) / u.Size
	whole := datatype.Range{Hi: u.Size}
	switch {
	case !u.core.Contiguous(2) || u.t.Data != whole:
		u.combineSpread(dst, a, b)
	case addressOf(dst) == addressOf(a):
		spare := scratch.Get(len(b))
		copy(spare.Bytes, b)
		u.call(addressOf(a), addressOf(spare.Bytes), n)
		copy(dst, spare.Bytes)
		spare.Release()
	default:
		copy(dst, b)
		u.call(addressOf(a), addressOf(dst), n)
	}
	runtime.KeepAlive(a)
	runtime.KeepAlive(dst)
}

// tileBytes keeps the elements that are spread out in the first-level cache.
const tileBytes = 16 << 10

// combineSpread lays the operands out as the datatype says, for the function to find.
func (u *userKernel) combineSpread(dst, a, b []byte) {
	extent := u.t.Extent()
	// The function may copy whole structs, so it gets room for their gaps too.
	element := u.t.Data.Join(u.t.Bounds)
	if element.Lo > 0 && element.Lo <= extent {
		element.Lo = 0
	}
	tile := max(1, min(len(dst)/u.Size, tileBytes/max(extent, -extent, 1)))
	if max(extent, -extent) < u.t.Data.Len() {
		tile = 1 // elements may overlap
	}
	room := element.Repeat(tile, extent)
	room.Lo &^= 63
	half := (room.Len() + 63) &^ 63
	spare := scratch.Get(2 * half)
	defer spare.Release()
	in := addressOf(spare.Bytes).plus(-room.Lo)
	inout := in.plus(half)
	for lo := 0; lo < len(dst); lo += tile * u.Size {
		hi := min(lo+tile*u.Size, len(dst))
		n := (hi - lo) / u.Size
		layout.Copy(u.core.At(uintptr(in), n), layout.Slice(a[lo:hi]))
		layout.Copy(u.core.At(uintptr(inout), n), layout.Slice(b[lo:hi]))
		u.call(in, inout, n)
		layout.Copy(layout.Slice(dst[lo:hi]), u.core.At(uintptr(inout), n))
	}
}

func createOp(function Address, commutes int, wide bool, out ref) {
	function.need("user_fn")
	out.setHandle(ops.add(&userOp{function: function, wide: wide, commutes: commutes != 0}))
}

func (f *frame) OpCreate(function Address, commutes int, out ref) {
	createOp(function, commutes, false, out)
}
func (f *frame) OpCreateC(function Address, commutes int, out ref) {
	createOp(function, commutes, true, out)
}

func (f *frame) OpFree(r ref) {
	if h := r.handle(); builtInOp(h) != kernel.None || h == MPI_REPLACE || h == MPI_NO_OP {
		panic(wrong(MPI_ERR_OP, "%s cannot be freed", h.constant()).advise("Free only the Ops that the program has made."))
	}
	ops.free(r)
}

func (f *frame) OpCommutative(h handle, out ref) {
	out.setFlag(builtInOp(h) != kernel.None || h != MPI_REPLACE && h != MPI_NO_OP && userOpOf(h).commutes)
}

var (
	localIn    = &role{"inbuf", "count", "datatype", false}
	localInout = &role{"inoutbuf", "count", "datatype", true}
)

func (f *frame) ReduceLocal(in, inout Address, n int, h, op handle) {
	f.reduces = builtInOp(op) != kernel.None
	src, dst := side{buffer: f.checked(localIn, in, n, h)}, side{buffer: f.checked(localInout, inout, n, h)}
	k := kernelOf(op, src.buffer)
	if in != inout && src.overlaps(dst.buffer) {
		panic(overlapping(localIn, localInout, ownMemory))
	}
	checkUnaliased(src.buffer, dst.buffer, localIn, localInout, ownMemory)
	var from, to stage
	left, result := from.open(&src, true), to.open(&dst, true)
	layout.Combine(k, result, left, result)
	from.close(nil)
	to.close(&dst)
}
