package binding

// This file holds the calls that read and write windows.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/rma"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

var (
	originRead    = &role{"origin_addr", "origin_count", "origin_datatype", false}
	originWritten = &role{"origin_addr", "origin_count", "origin_datatype", true}
	resultWritten = &role{"result_addr", "result_count", "result_datatype", true}
	inTarget      = &role{"the target's memory", "target_count", "target_datatype", true}

	// These are for the calls on one element.
	oneOperand  = &role{"origin_addr", "the count", "datatype", false}
	oneCompared = &role{"compare_addr", "the count", "datatype", false}
	oneResult   = &role{"result_addr", "the count", "datatype", true}
	oneInTarget = &role{"the target's memory", "the count", "datatype", true}
)

// A windowAccess is an access with its checked arguments.
type windowAccess struct {
	rma.Access
	target buffer // without an address
	role   *role  // of the target
	memory datatype.Range
}

func (a *windowAccess) begin(f *frame, action rma.Action, r *role, rank, displacement, n int, h handle) {
	a.target, a.role = r.describe(0, n, h), r
	t := a.target.t
	a.Action, a.Rank, a.At, a.Element, a.Place = action, targetOf(rank), displacement, t.Size, rma.Run(0, a.target.size())
	if !t.dense {
		a.Element, a.Place = t.ElementSize(), rma.PlaceOf(t.Pattern().Repeat(n, t.Extent()))
	}
	if f.rec.Type = a.target.core.Element; f.recorder != nil {
		f.recorder.guardHandle(t.handle, &t.freed)
	}
}

// use checks a buffer of the origin, and gives as much of it as the access needs.
func (a *windowAccess) use(f *frame, r *role, address Address, n int, h handle) layout.Buffer {
	b := r.describe(address, n, h)
	if a.Rank == call.NoRank { // for which the memory may be missing
		return layout.Buffer{}
	}
	from, to, fromRole, toRole := b, a.target, r, a.role
	if r.written {
		from, to, fromRole, toRole = to, from, toRole, fromRole
	}
	if from.size() > to.size() {
		panic(wrong(MPI_ERR_TRUNCATE, "%s and %s are %v, but %s and %s have room for only %v", fromRole.count, fromRole.datatype, from, toRole.count, toRole.datatype, to).
			advise("Both describe the same data: one in this rank's buffer, and the other in the target's window."))
	}
	if f.check(b, r); !b.t.dense || b.t != a.target.t {
		a.checkTypes(f, b, r, from.size())
	}
	if !to.t.dense {
		to.writtenTwice(toRole, from.size()).raise()
	}
	if f.recorder != nil {
		f.recorder.guardBuffer(b)
	}
	if r.written || a.memory.Len() == 0 {
		a.memory = b.bounds()
	}
	return b.memory().Part(0, from.size())
}

// checkTypes holds the first so many bytes of a buffer against those of the target.
func (a *windowAccess) checkTypes(f *frame, b buffer, r *role, size int) {
	signature := func(b buffer) layout.Signature {
		if t := b.core.Element; t.Prefix != nil && !t.Signature.Same(layout.Wildcard) && size%b.t.Size != 0 {
			return t.Prefix(size)
		}
		return b.core.Element.Signature
	}
	if size == 0 || signature(b).Matches(signature(a.target)) {
		return
	}
	m := wrong(MPI_ERR_TYPE, "%s is made of %s, but %s of %s", r.datatype, b.core.Element.Name, a.role.datatype, a.target.core.Element.Name).of(fault.ErrType).
		advise("Nothing converts one to the other. Give datatypes of the same scalars.")
	if a.Action == rma.Combine {
		panic(m)
	}
	f.tolerate(m)
}

// write is use for the data that go to the target, which may fill only its start.
func (a *windowAccess) write(f *frame, r *role, address Address, n int, h handle) {
	if a.Src = a.use(f, r, address, n, h); a.Rank == call.NoRank || a.Src.Len() == a.Place.Len() {
		return
	}
	if a.Dst.Len() > 0 || a.Action != rma.Put && a.Src.Len()%a.Element != 0 {
		panic(wrong(MPI_ERR_COUNT, "%s and %s come to %d bytes, but %s and %s to %d", r.count, r.datatype, a.Src.Len(), a.role.count, a.role.datatype, a.Place.Len()).
			of(fault.ErrCount).advise("Give an operand for each of the target's elements."))
	}
	a.Unused = a.Place.Len() - a.Src.Len()
}

// combineWith chooses the Action for an Op.
func (a *windowAccess) combineWith(f *frame, op handle) {
	switch t := a.target.t; {
	case op == MPI_REPLACE:
		a.Action = rma.Replace
	case op == MPI_NO_OP:
		a.Action = rma.Load
	case builtInOp(op) == kernel.None:
		ops.get(op, "op")
		panic(wrong(MPI_ERR_OP, "op is from MPI_Op_create, which another rank cannot run for this one").
			advise("Give a built-in Op or MPI_REPLACE. For any other, lock the target, and use MPI_Get and MPI_Put."))
	case a.target.count == 0: // nothing is combined, so the Op need not suit the datatype
		a.Action = rma.Replace
	default:
		a.Kernel, f.reduces = kernelOf(op, a.target), true
		if a.Element, a.Scalar = a.Kernel.Size, t.Scalar; a.Kernel.Op >= kernel.MinLoc {
			a.Scalar = t.Pair
		}
	}
}

// kernelOfScalar is kernelOf for the target of an access, which knows only its Op and its Scalar.
func kernelOfScalar(op kernel.Op, s kernel.Scalar) *kernel.Kernel {
	i := slices.Index(builtInOps[:], op)
	if op == kernel.None || i < 0 {
		return nil
	}
	return builtInKernel(op, handle(opBase+i), &datatype.Type{Size: 1, Scalar: s, Pair: s})
}

// finish makes the access, as a request if the call gives one.
func (a *windowAccess) finish(f *frame, w *window) {
	if f.form != nonblocking && f.sections == nil {
		checkWindow(w.Do(f.onWindow(), nil, &a.Access))
		return
	}
	r := f.newRequest(w.comm)
	checkWindow(w.Do(f.onWindow(), &r.core, &a.Access))
	if watch := a.Watch; watch != nil {
		r.needCompletion().finish = func() *mistake { return windowMistake(w.EndWatch(watch)) }
	}
	if r.kind, r.active, r.memory = windowRequest, true, a.memory; f.form == nonblocking {
		r.publish(f.request)
		return
	}
	r.wait(f.waiting(), MPI_STATUS_IGNORE) // as the copy of a section lasts only for the call
	r.retire().raise()
}

// giveRequest turns the call that follows into its form with a request.
func (f *frame) giveRequest(out ref) *frame {
	out.setHandle(MPI_REQUEST_NULL)
	f.form, f.request = nonblocking, out
	return f
}

func (f *frame) Put(origin Address, n int, h handle, rank, at, targetCount int, targetType handle, w *window) {
	var a windowAccess
	a.begin(f, rma.Put, inTarget, rank, at, targetCount, targetType)
	a.write(f, originRead, origin, n, h)
	a.finish(f, w)
}

func (f *frame) Get(origin Address, n int, h handle, rank, at, targetCount int, targetType handle, w *window) {
	var a windowAccess
	a.begin(f, rma.Get, inTarget, rank, at, targetCount, targetType)
	a.Dst = a.use(f, originWritten, origin, n, h)
	a.finish(f, w)
}

func (f *frame) Accumulate(origin Address, n int, h handle, rank, at, targetCount int, targetType, op handle, w *window) {
	if op == MPI_NO_OP {
		panic(wrong(MPI_ERR_OP, "op is MPI_NO_OP, so the call would do nothing").advise("That is for MPI_Get_accumulate and MPI_Fetch_and_op, to read atomically."))
	}
	var a windowAccess
	a.begin(f, rma.Combine, inTarget, rank, at, targetCount, targetType)
	a.combineWith(f, op)
	a.write(f, originRead, origin, n, h)
	a.finish(f, w)
}

func (f *frame) GetAccumulate(origin Address, n int, h handle, result Address, resultCount int, resultType handle, rank, at, targetCount int, targetType, op handle, w *window) {
	var a windowAccess
	a.begin(f, rma.Combine, inTarget, rank, at, targetCount, targetType)
	a.combineWith(f, op)
	if a.Dst = a.use(f, resultWritten, result, resultCount, resultType); op != MPI_NO_OP {
		a.write(f, originRead, origin, n, h)
	}
	a.finish(f, w)
}

func (f *frame) FetchAndOp(origin, result Address, h handle, rank, at int, op handle, w *window) {
	var a windowAccess
	a.begin(f, rma.Combine, oneInTarget, rank, at, 1, h)
	a.combineWith(f, op)
	if a.Dst = a.use(f, oneResult, result, 1, h); op != MPI_NO_OP {
		a.write(f, oneOperand, origin, 1, h)
	}
	a.finish(f, w)
}

func (f *frame) CompareAndSwap(origin, compare, result Address, h handle, rank, at int, w *window) {
	var a windowAccess
	a.begin(f, rma.CompareAndSwap, oneInTarget, rank, at, 1, h)
	if t := a.target.t; !t.isScalar() || t.Size == 0 || datatype.IsFloating(t.Scalar) {
		panic(wrong(MPI_ERR_TYPE, "datatype is %v", a.target.t).of(fault.ErrType).
			advise("It takes one predefined integer, logical or byte. To swap a double, copy its bits to a uint64_t."))
	}
	a.Dst, a.Compare, a.Src = a.use(f, oneResult, result, 1, h), a.use(f, oneCompared, compare, 1, h), a.use(f, oneOperand, origin, 1, h)
	a.finish(f, w)
}

func (f *frame) Rput(origin Address, n int, h handle, rank, at, targetCount int, targetType handle, w *window, out ref) {
	f.giveRequest(out).Put(origin, n, h, rank, at, targetCount, targetType, w)
}

func (f *frame) Rget(origin Address, n int, h handle, rank, at, targetCount int, targetType handle, w *window, out ref) {
	f.giveRequest(out).Get(origin, n, h, rank, at, targetCount, targetType, w)
}

func (f *frame) Raccumulate(origin Address, n int, h handle, rank, at, targetCount int, targetType, op handle, w *window, out ref) {
	f.giveRequest(out).Accumulate(origin, n, h, rank, at, targetCount, targetType, op, w)
}

func (f *frame) RgetAccumulate(origin Address, n int, h handle, result Address, resultCount int, resultType handle, rank, at, targetCount int, targetType, op handle, w *window, out ref) {
	f.giveRequest(out).GetAccumulate(origin, n, h, result, resultCount, resultType, rank, at, targetCount, targetType, op, w)
}
