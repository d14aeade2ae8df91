package binding

// This file makes and frees windows, and holds the calls that ask about one.

import (
	"errors"
	"slices"
	"sync"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/core/rma"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

type window struct {
	*rma.Window
	// comm is the window's own communicator, with the window's handle, name, attributes and error handler.
	comm   *communicator
	made   origin
	base   Address
	onHeap bool    // base was a block from malloc, which Strict watches
	cells  Address // C's memory for the values of the ABI's own keys
	hints  info
	group  func() *group
}

// useWindow is the window that a call was given.
func (f *frame) useWindow(h handle) *window {
	needRunning()
	w := windows.get(h, "win")
	if f.comm = w.comm; f.recorder != nil {
		f.recorder.guardHandle(h, &w.comm.freed)
	}
	return w
}

// onWindow is f's call, as the core takes it.
func (f *frame) onWindow() rma.Call { return rma.Call{Record: &f.rec, Script: f.recording()} }

var windowClasses = [...]int{
	rma.BadArgument: MPI_ERR_ARG, rma.BadRank: MPI_ERR_RANK, rma.OutOfRange: MPI_ERR_RMA_RANGE, rma.OutOfEpoch: MPI_ERR_RMA_SYNC,
	rma.Conflict: MPI_ERR_RMA_CONFLICT, rma.NoMemory: MPI_ERR_NO_MEM, rma.NotShared: MPI_ERR_RMA_SHARED,
	rma.BadRegion: MPI_ERR_RMA_ATTACH, rma.BufferChanged: MPI_ERR_BUFFER,
}

// windowMistake is mistakeOf for an error of a call on a window, which may be nil.
func windowMistake(err error) *mistake {
	if err == nil {
		return nil
	} else if m, ok := errors.AsType[*rma.Mistake](err); ok {
		return &mistake{class: windowClasses[m.Class], Problem: m.In(fault.C)}
	}
	return mistakeOf(err)
}

func checkWindow(err error) { windowMistake(err).raise() }

var exposed = &role{"base", "size", "the datatype", false}

// checkExposed is for the memory that the program gives a window.
func (f *frame) checkExposed(base Address, size int) {
	if notNegative(MPI_ERR_SIZE, "size", size) > 0 {
		f.checked(exposed, base, size, MPI_BYTE)
	}
}

func (f *frame) WinCreate(base Address, size, unit int, hints handle, c *communicator, out ref) {
	out.setHandle(MPI_WIN_NULL)
	f.checkExposed(base, size)
	config := rma.Config{Kind: call.WinCreate, Size: size, Unit: unit}
	if size > 0 {
		config.Given = unsafe.Slice((*byte)(base.Pointer()), size)
	}
	w := f.makeWindow(config, hints, c, out)
	w.base, w.onHeap = base, strict && size > 0 && process.IsOnHeap(int(base))
}

func (f *frame) WinCreateDynamic(hints handle, c *communicator, out ref) {
	f.makeWindow(rma.Config{Kind: call.WinCreateDynamic, Unit: 1}, hints, c, out)
}

func (f *frame) WinAllocate(size, unit int, hints handle, c *communicator, base Address, out ref) {
	f.allocate(rma.Config{Kind: call.WinAllocate, Size: size, Unit: unit}, hints, c, base, out)
}

func (f *frame) WinAllocateShared(size, unit int, hints handle, c *communicator, base Address, out ref) {
	apart := hintsOf(hints)["alloc_shared_noncontig"] == "true"
	f.allocate(rma.Config{Kind: call.WinAllocateShared, Size: size, Unit: unit, Apart: apart}, hints, c, base, out)
}

func (f *frame) allocate(config rma.Config, hints handle, c *communicator, base Address, out ref) {
	pointerAt(base, "baseptr").set(0)
	notNegative(MPI_ERR_SIZE, "size", config.Size)
	w := f.makeWindow(config, hints, c, out)
	memory, _, _ := w.Memory(c.Rank())
	w.base = addressOf(memory)
	pointerAt(base, "baseptr").set(int(w.base))
}

// windowHints are those that the standard has, with their defaults. But for one, they promise what Tutti has no use for.
var windowHints = []hint{
	{"no_locks", "false"}, {"accumulate_ordering", "rar,raw,war,waw"}, {"accumulate_ops", "same_op_no_op"}, {"mpi_accumulate_granularity", "0"},
	{"same_size", "false"}, {"same_disp_unit", "false"}, {"alloc_shared_noncontig", "false"},
}

func (f *frame) makeWindow(config rma.Config, hints handle, c *communicator, out ref) *window {
	out.setHandle(MPI_WIN_NULL)
	if config.Unit <= 0 {
		panic(wrong(MPI_ERR_DISP, "disp_unit is %d", config.Unit).advise("Give the size of an element, or 1 for displacements in bytes. The size comes first."))
	}
	w := &window{made: f.origin}
	w.hints.store(slices.Clone(windowHints))
	f.WinSetInfo(w, hints)
	config.KernelFor = kernelOfScalar
	core, err := rma.New(c.Comm, &f.rec, config)
	checkWindow(err)
	w.Window, w.comm, w.cells = core, newCommunicator(core.Comm(), c.session, fatal), host.Allocate(8*(MPI_WIN_MODEL-MPI_WIN_BASE+1))
	w.group, w.comm.handle = sync.OnceValue(w.comm.group), windows.add(w)
	out.setHandle(w.comm.handle)
	return w
}

func (f *frame) WinFree(at ref) {
	w := f.useWindow(at.handle())
	checkProblem(MPI_ERR_RMA_SYNC, w.Unended()) // before any attribute is deleted
	w.comm.attributes.clear(w.comm.handle)
	gone, err := w.Free(f.onWindow())
	if gone {
		w.comm.freed.Store(true)
		windows.free(at)
		host.Free(w.cells)
	}
	checkWindow(err)
}

// warnIfFreed is for a call after which other ranks may write to w's memory. A program may know that none will, so it is
// no error. Many free that memory just before the window, which therefore draws no word.
func (f *frame) warnIfFreed(w *window) {
	if w.onHeap && !process.IsOnHeap(int(w.base)) && f.origin.isFirstWarning("base") {
		world.Engine().Warn(diagnose.NewWarning("a window's memory has been freed", world.Rank(), new(f.origin.record()),
			fault.Found(fault.ErrUsage, "it is that of the %v", w.made).Advise("Other ranks can reach it until MPI_Win_free has returned. Free it only then.")))
	}
}

// finishWindows readies a session to end or, if that is nil, the rank.
func (f *frame) finishWindows(of *session) {
	for _, w := range windows.all() {
		if p := w.Unended(); p != nil && w.comm.belongsTo(of) {
			if !isLenient() {
				panic(wrong(MPI_ERR_RMA_SYNC, "%s", p.What).of(p.Kind).advise("%s\nUnder --lenient, or TUTTI_LENIENT=1, this is a warning.", p.Hint))
			}
			world.Engine().Warn(diagnose.NewWarning("an epoch is still open", world.Rank(), &f.rec, p))
			w.Disown()
		}
	}
}

func (w *window) needFlavor(dynamic bool, advice string) {
	if dynamic != (w.Kind == call.WinCreateDynamic) {
		panic(wrong(MPI_ERR_RMA_FLAVOR, "the window is from the %v", w.made).advise("%s", advice))
	}
}

const onlyDynamic = "Only a window from MPI_Win_create_dynamic has memory attached."

func (f *frame) WinAttach(w *window, base Address, size int) {
	w.needFlavor(true, onlyDynamic)
	f.checkExposed(base, size)
	checkWindow(w.Attach(f.onWindow(), int(base), size))
}

func (f *frame) WinDetach(w *window, base Address) {
	w.needFlavor(true, onlyDynamic)
	checkWindow(w.Detach(f.onWindow(), int(base)))
}

// WinSharedQuery gives a size of 0 for a part that this rank has not mapped.
func (f *frame) WinSharedQuery(w *window, rank int, size, unit ref, base Address) {
	w.needFlavor(false, "Only memory from MPI_Win_allocate_shared or MPI_Win_allocate is shared.")
	if rank == MPI_PROC_NULL {
		rank = w.FirstWithMemory()
	}
	w.comm.checkRank(MPI_ERR_RANK, "rank", rank, "A window's ranks are those of the communicator that it was made on.")
	memory, bytes, _ := w.Memory(rank)
	size.set(len(memory))
	unit.set(bytes)
	pointerAt(base, "baseptr").set(int(addressOf(memory)))
}

var flavors = map[call.Kind]int{
	call.WinCreate: MPI_WIN_FLAVOR_CREATE, call.WinAllocate: MPI_WIN_FLAVOR_ALLOCATE,
	call.WinAllocateShared: MPI_WIN_FLAVOR_SHARED, call.WinCreateDynamic: MPI_WIN_FLAVOR_DYNAMIC,
}

func (f *frame) WinGetAttr(w *window, key int, out, flag ref) {
	if key = keyInC(key); key < MPI_WIN_BASE || key > MPI_WIN_MODEL {
		f.getAttribute(&w.comm.attributes, winKey.get(key), out, flag)
		return
	}
	cell := ref{w.cells, 8, out.name}.index(key - MPI_WIN_BASE) // which C may read as an int too
	switch flag.setFlag(true); key {
	case MPI_WIN_BASE: // the only one that C too is given itself, and not by its address
		out.set(int(w.base))
	case MPI_WIN_SIZE:
		f.givePredefined(w.Size, cell, out)
	case MPI_WIN_DISP_UNIT:
		f.givePredefined(w.Unit, cell, out)
	case MPI_WIN_CREATE_FLAVOR:
		f.givePredefined(flavors[w.Kind], cell, out)
	case MPI_WIN_MODEL:
		f.givePredefined(MPI_WIN_UNIFIED, cell, out)
	}
}

func (f *frame) WinSetAttr(w *window, key int, value Address) {
	f.setAttribute(&w.comm.attributes, w.comm.handle, winKey.get(key), value)
}

func (f *frame) WinDeleteAttr(w *window, key int) {
	w.comm.attributes.remove(w.comm.handle, winKey.get(key))
}
func (f *frame) WinGetGroup(w *window, out ref)   { f.CommGroup(w.comm, out) }
func (f *frame) WinSetName(w *window, name chars) { w.comm.name.store(name.text("win_name")) }
func (f *frame) WinGetInfo(w *window, out ref)    { out.setHandle(infos.add(w.hints.clone())) }

func (f *frame) WinGetName(w *window, out chars, length ref) {
	length.set(out.setText("win_name", w.comm.name.load(), MPI_MAX_OBJECT_NAME))
}

func (f *frame) WinSetInfo(w *window, hints handle) {
	given := hintsOf(hints)
	w.hints.with(func(known *[]hint) {
		for i, h := range *known {
			if value, found := given[h.key]; found {
				(*known)[i].value = value
			}
		}
	})
}

func (f *frame) WinCreateErrhandler(function Address, out ref) {
	function.need("win_errhandler_fn")
	out.setHandle(newErrhandler(function, windows.noun))
}

func (f *frame) WinSetErrhandler(w *window, h handle) {
	w.comm.setErrhandler(errhandlerFor(windows.noun, h))
}
func (f *frame) WinGetErrhandler(w *window, out ref)   { f.CommGetErrhandler(w.comm, out) }
func (f *frame) WinCallErrhandler(w *window, code int) { f.CommCallErrhandler(w.comm, code) }
