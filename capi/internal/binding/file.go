package binding

// This file holds the calls on a file that move no data.

import (
	"io"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/mpiio"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

type file struct {
	*mpiio.File
	// comm is the file's own communicator, with the file's handle and error handler.
	comm   *communicator
	opened origin
	view   locked[fileView]
	split  locked[splitAccess]
}

// A fileView is a view as the program gave it.
type fileView struct {
	etype, filetype *dataType
	rep             datarep
	failed          *origin // a later call that was to replace it
}

// useFile is the file that a call was given.
func (f *frame) useFile(h handle) *file {
	f.useNullFile()
	fh := files.find(h)
	if fh == nil {
		panic(badFile(h))
	}
	f.comm = fh.comm
	return fh
}

// FileOpen gives all its errors to the handler of MPI_FILE_NULL, even that of a wrong communicator.
func (f *frame) FileOpen(comm handle, filename chars, mode int, hints handle, out ref) {
	f.useNullFile()
	c := f.useIntra(comm)
	var name string
	var info mpiio.Info
	var core *mpiio.File
	var err error
	if refusal := f.refusal(func() {
		out.setHandle(MPI_FILE_NULL)
		name, info = filename.text("filename"), hintsOf(hints)
	}); refusal != nil {
		err = mpiio.Refuse(c.Comm, &f.rec, call.FileOpen, name, refusal)
	} else {
		core, err = mpiio.Open(c.Comm, &f.rec, name, modeInCore(mode), info)
	}
	if err != nil {
		panic(f.failedOpen(fileMistake(err)))
	}
	bytes := typeOf(MPI_BYTE, "")
	fh := &file{File: core, opened: f.origin, comm: newCommunicator(core.Comm(), c.session, f.comm.errhandler.Load())}
	fh.view.store(fileView{etype: bytes, filetype: bytes})
	fh.comm.handle = files.add(fh)
	out.setHandle(fh.comm.handle)
}

func (f *frame) FileClose(at ref) {
	f.useNullFile()
	fh := f.useFile(at.handle())
	err := fh.Close(&f.rec)
	files.free(at)
	fh.comm.handle = MPI_FILE_NULL // for the error handler
	checkFile(err)
	if begun := fh.split.load(); begun.active {
		panic(begun.unended())
	}
}

func (f *frame) FileDelete(filename chars, hints handle) {
	f.useNullFile()
	hintsOf(hints)
	if err := mpiio.Delete(filename.text("filename")); err != nil {
		panic(fileMistake(err).expected())
	}
}

// collectively makes a collective whose arguments the binding must check first.
func (f *frame) collectively(fh *file, kind call.Kind, check func(), perform func() error) {
	if refusal := f.refusal(check); refusal != nil {
		checkFile(mpiio.Refuse(fh.Comm(), &f.rec, kind, fh.Name(), refusal))
	}
	checkFile(perform())
}

func (f *frame) FileSync(fh *file)                   { checkFile(fh.Sync(&f.rec)) }
func (f *frame) FileSetSize(fh *file, size int)      { checkFile(fh.SetSize(&f.rec, size)) }
func (f *frame) FilePreallocate(fh *file, size int)  { checkFile(fh.Preallocate(&f.rec, size)) }
func (f *frame) FileSetAtomicity(fh *file, flag int) { checkFile(fh.SetAtomic(&f.rec, flag != 0)) }
func (f *frame) FileGetAtomicity(fh *file, out ref)  { out.setFlag(fh.Atomic()) }
func (f *frame) FileGetAmode(fh *file, out ref)      { out.set(modeInC(fh.Mode())) }
func (f *frame) FileGetGroup(fh *file, out ref)      { f.CommGroup(fh.comm, out) }

func (f *frame) FileGetSize(fh *file, out ref)           { out.set(ofFile(fh.Size())) }
func (f *frame) FileGetPosition(fh *file, out ref)       { out.set(ofFile(fh.Position())) }
func (f *frame) FileGetPositionShared(fh *file, out ref) { out.set(ofFile(fh.SharedPosition())) }
func (f *frame) FileGetByteOffset(fh *file, offset int, out ref) {
	out.set(ofFile(fh.ByteOffset(offset)))
}
func (f *frame) FileSeek(fh *file, offset, whence int) { checkFile(fh.Seek(offset, whenceOf(whence))) }

func (f *frame) FileSeekShared(fh *file, offset, whence int) {
	f.collectively(fh, call.FileSeekShared, func() { whence = whenceOf(whence) }, func() error { return fh.SeekShared(&f.rec, offset, whence) })
}

func whenceOf(whence int) int {
	switch whence {
	case MPI_SEEK_SET:
		return io.SeekStart
	case MPI_SEEK_CUR:
		return io.SeekCurrent
	case MPI_SEEK_END:
		return io.SeekEnd
	}
	panic(wrong(MPI_ERR_ARG, "whence is %d", whence).advise("Give MPI_SEEK_SET, MPI_SEEK_CUR or MPI_SEEK_END, which are not the SEEK_ constants of stdio. The offset comes first."))
}

func hintsOf(h handle) mpiio.Info {
	info := mpiio.Info{}
	if h != MPI_INFO_NULL {
		for _, given := range infoOf(h).load() {
			info[given.key] = given.value
		}
	}
	return info
}

func (f *frame) FileSetInfo(fh *file, hints handle) {
	var info mpiio.Info
	f.collectively(fh, call.FileSetInfo, func() { info = hintsOf(hints) }, func() error { return fh.SetInfo(&f.rec, info) })
}

func (f *frame) FileGetInfo(fh *file, out ref) {
	used, made := fh.Info(), new(info)
	for _, key := range slices.Sorted(maps.Keys(used)) {
		if len(used[key]) <= MPI_MAX_INFO_VAL {
			made.value = append(made.value, hint{key, used[key]})
		}
	}
	out.setHandle(infos.add(made))
}

func (f *frame) FileSetView(fh *file, displacement int, etype, filetype handle, name chars, hints handle) {
	fh.view.with(func(old *fileView) { old.failed = new(f.origin) }) // unless it gets to the end
	var given fileView
	var view mpiio.View
	var info mpiio.Info
	f.collectively(fh, call.FileSetView, func() {
		view, info = mpiio.View{Displacement: displacementInCore(displacement), Representation: name.text("datarep")}, hintsOf(hints)
		given = fileView{etype: committedType(etype, "etype"), filetype: committedType(filetype, "filetype"), rep: datarepNamed(view.Representation)}
		stored := storedIn(given.rep)
		view.Etype, view.Filetype = stored.of(given.etype).Type, stored.of(given.filetype).Type
		f.checkMadeOf(given.filetype, "filetype", given.etype)
	}, func() error { return fh.SetView(&f.rec, view, info) })
	fh.view.store(given)
}

func committedType(h handle, name string) *dataType {
	t := typeOf(h, name)
	if t.committed.Load() == nil {
		panic(uncommitted(name))
	}
	return t
}

func (f *frame) FileGetView(fh *file, displacement, etype, filetype ref, name chars) {
	view, given := fh.View(), fh.view.load()
	displacement.set(view.Displacement)
	etype.setHandle(given.etype.copy())
	filetype.setHandle(given.filetype.copy())
	name.setText("datarep", view.Representation, MPI_MAX_DATAREP_STRING)
}

func (f *frame) FileGetTypeExtent(fh *file, h handle, out ref) {
	out.set(storedIn(fh.view.load().rep).of(typeOf(h, "datatype")).Extent())
}

var fileModes = map[int]mpiio.Mode{
	MPI_MODE_APPEND: mpiio.Append, MPI_MODE_CREATE: mpiio.Create, MPI_MODE_DELETE_ON_CLOSE: mpiio.DeleteOnClose, MPI_MODE_EXCL: mpiio.Exclusive,
	MPI_MODE_RDONLY: mpiio.ReadOnly, MPI_MODE_RDWR: mpiio.ReadWrite, MPI_MODE_SEQUENTIAL: mpiio.Sequential,
	MPI_MODE_UNIQUE_OPEN: mpiio.UniqueOpen, MPI_MODE_WRONLY: mpiio.WriteOnly,
}

// modeInCore leaves a number as it is if that has other bits, for the core to refuse.
func modeInCore(amode int) (mode mpiio.Mode) {
	for bit, inCore := range fileModes {
		if amode&bit != 0 {
			mode |= inCore
		}
	}
	if modeInC(mode) != amode {
		return mpiio.Mode(amode)
	}
	return mode
}

func modeInC(mode mpiio.Mode) (amode int) {
	for bit, inCore := range fileModes {
		if mode&inCore != 0 {
			amode |= bit
		}
	}
	return amode
}

// displacementInCore swaps the ABI's number for the shared pointer with the core's, so the other stays a mistake.
func displacementInCore(disp int) int {
	if disp == MPI_DISPLACEMENT_CURRENT || disp == mpiio.AtSharedPointer {
		return MPI_DISPLACEMENT_CURRENT + mpiio.AtSharedPointer - disp
	}
	return disp
}
