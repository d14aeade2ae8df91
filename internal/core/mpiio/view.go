package mpiio

import (
	"fmt"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A View is the bytes of a file that a rank sees: those of a filetype that repeats from a displacement on.
// Its datatypes have the sizes that they have in the file.
type View struct {
	Displacement    int
	Etype, Filetype *datatype.Type
	Representation  string

	shared bool // the ranks' views are alike, so that they can share a file pointer
}

// AtSharedPointer is the Displacement that stands for the place of the shared file pointer.
const AtSharedPointer = -1

var (
	byteType = datatype.Named("MPI_BYTE", datatype.Byte)
	byteView = View{0, byteType, byteType, "native", true}
)

// View is the one in use.
func (f *File) View() View { return f.current().view }

// SetView is a collective, which also sets both file pointers to zero.
func (f *File) SetView(rec *call.Record, v View, info Info) error {
	const farEtype = 1_000_003 // Views are compared by samples, as different filetypes may give the same bytes.
	refusal, own := v.check(f.mode), entry{drawn: f.shared.tally()}
	if refusal == nil {
		own.lo, own.hi = v.offset(0), v.offset(farEtype*v.unit())
	}
	var hints Hints
	var drawn int
	err := f.together(rec, call.FileSetView, own, refusal, func(st *comm.Steps, all []entry) (err error) {
		drawn, v.shared = totalDrawn(all), !slices.ContainsFunc(all, func(e entry) bool { return e.lo != own.lo || e.hi != own.hi })
		if hints, err = f.agreeOnHints(st, info); err != nil {
			return err
		}
		return f.same(st, fmt.Sprintf("datarep %q and an etype whose extent is %d", v.Representation, v.Etype.Extent()))
	})
	if err != nil {
		return err
	}
	if v.Displacement == AtSharedPointer {
		v.Displacement = new(f.View()).offset(f.shared.at(drawn))
	}
	f.shared.moveTo(0, drawn)
	f.change(func() { f.view, f.hints, f.position = v, hints, 0 })
	return nil
}

// check gives bad displacements the class that ROMIO does.
func (v *View) check(mode Mode) error {
	switch sequential := mode&Sequential != 0; {
	case sequential != (v.Displacement == AtSharedPointer):
		return refuse(ErrArgument, "disp is %d", v.Displacement).
			advise("It is a number of bytes from 0 up, but MPI_DISPLACEMENT_CURRENT in a file that was opened with MPI_MODE_SEQUENTIAL.")
	case v.Displacement < AtSharedPointer || v.Displacement > datatype.Limit:
		return refuse(ErrArgument, "disp is %d", v.Displacement).advise(computeOffsets)
	case v.Etype.Size == 0 && v.Filetype.Size > 0:
		return refuse(ErrType, "etype is empty").advise("Offsets count etypes. Give MPI_BYTE to count bytes.")
	case v.Filetype.Size%v.unit() != 0:
		return refuse(ErrType, "filetype has %s, which is no whole number of etypes of %d", diagnose.Plural(v.Filetype.Size, "byte"), v.Etype.Size).
			advise("Make filetype of etype. The etype comes first among the arguments.")
	case v.Filetype.Data.Lo < 0:
		return refuse(ErrIO, "filetype has data at displacement %d", v.Filetype.Data.Lo).advise("The displacements of a filetype cannot be negative.")
	}
	return checkOrder(v.Filetype.Pattern(), mode)
}

const computeOffsets = "It cannot be negative, or lie beyond any file. Compute it as an MPI_Offset, since a product of ints may overflow."

// checkOrder lets the runs of a filetype overlap, if they are only read.
func checkOrder(filetype layout.Pattern, mode Mode) error {
	if filetype.Ascends() {
		return nil
	}
	var start, end int
	for offset, length := range filetype.Runs() {
		if offset < start {
			return refuse(ErrIO, "filetype has data at displacement %d after data at %d", offset, start).
				advise("The displacements of a filetype must not decrease. Sort them, and put the order in the datatype of the buffer.")
		} else if offset < end && mode&ReadOnly == 0 {
			return refuse(ErrIO, "filetype holds the byte at displacement %d twice", offset).advise("It may do so only in a file that was opened with MPI_MODE_RDONLY.")
		}
		start, end = offset, offset+length
	}
	return nil
}

// unit is the bytes that an offset or a file pointer counts.
func (v *View) unit() int { return max(v.Etype.Size, 1) }

// holds reports whether the offsets of the view's first bytes can be counted.
func (v *View) holds(bytes int) bool {
	return bytes <= datatype.Limit && datatype.Within(bytes/max(v.Filetype.Size, 1), v.Filetype.Extent())
}

// indexOf is the byte of the view at which an etype starts.
func (v *View) indexOf(name string, etypes int) (int, error) {
	if etypes < 0 || !datatype.Within(etypes, v.unit()) || !v.holds(etypes*v.unit()) {
		return 0, refuse(ErrArgument, "%s is %d", name, etypes).advise(computeOffsets)
	}
	return etypes * v.unit(), nil
}

// offset is where the byte at an index of the view lies in the file.
func (v *View) offset(index int) int {
	t := v.Filetype
	if t.Size == 0 {
		return v.Displacement
	}
	return v.Displacement + index/t.Size*t.Extent() + t.Pattern().Offset(index%t.Size)
}

// ByteOffset is where an etype of the view starts in the file.
func (f *File) ByteOffset(etypes int) (int, error) {
	v := f.View()
	index, err := v.indexOf("offset", etypes)
	return v.offset(index), f.failure("find an offset in", err)
}

// end is the first etype that starts at or beyond the end of a file of the given size.
func (v *View) end(size int) int {
	repeats := max(size-v.Displacement, 0)/max(v.Filetype.Extent(), 1) + 1
	return sort.Search(repeats*(v.Filetype.Size/v.unit()), func(i int) bool { return v.offset(i*v.unit()) >= size })
}

// place is where so many bytes of the view lie, from an index on.
func (v *View) place(index, bytes int, writes bool) (layout.Pattern, error) {
	t := v.Filetype
	if bytes == 0 || t.Size == 0 {
		return layout.Pattern{}, nil
	}
	skipped := index % t.Size
	repeats := (skipped+bytes-1)/t.Size + 1
	if !v.holds(index + bytes) {
		return layout.Pattern{}, refuse(ErrArgument, "the data would lie beyond any file").advise("Check the offset, and the extent of filetype.")
	}
	place := t.Pattern().Repeat(repeats, t.Extent()).Part(skipped, skipped+bytes).Shifted(v.Displacement + index/t.Size*t.Extent())
	if !place.Ascends() && writes || t.Extent() < 0 && index+bytes > t.Size {
		return layout.Pattern{}, refuse(ErrType, "filetype would repeat after its extent of %d bytes, but its data span %d", t.Extent(), t.Data.Len()).unexpected().
			advise("Check the count, or give filetype a longer extent with MPI_Type_create_resized.")
	}
	return place, nil
}

// checkLength is for the bytes of an access.
func (v *View) checkLength(bytes int, writes bool) error {
	switch {
	case bytes%v.unit() != 0:
		return refuse(ErrType, "the data have %s, which is no whole number of the view's etypes of %d", diagnose.Plural(bytes, "byte"), v.unit()).
			advise("Check datatype, or set a view whose etype is MPI_BYTE.")
	case bytes > 0 && v.Filetype.Size == 0 && writes:
		return refuse(ErrType, "the view's filetype is empty, so %s have no place", diagnose.Plural(bytes, "byte")).unexpected().
			advise("A rank that has no part of the file gives a count of 0.")
	}
	return nil
}
