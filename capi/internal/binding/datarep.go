package binding

// This file holds the representations in which a file stores its data.

import (
	"math"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/external32"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A datarep converts between a buffer and its packed bytes in a file. It is nil if those are the bytes in memory.
type datarep interface {
	sizeOf(scalar *dataType) int
	export(dst []byte, src buffer)
	// load fills so many of the first scalars of dst.
	load(dst buffer, src []byte, scalars int)
}

var datareps = locked[map[string]datarep]{value: map[string]datarep{"native": nil, "internal": nil, "external32": portable{}}}

func datarepNamed(name string) (rep datarep) {
	known := false
	if datareps.with(func(all *map[string]datarep) { rep, known = (*all)[name] }); !known {
		panic(wrong(MPI_ERR_UNSUPPORTED_DATAREP, "datarep is %q", name).advise(`Give "native", "internal", "external32", or a name from MPI_Register_datarep, in the same case.`))
	}
	return rep
}

// storedTypes makes datatypes anew with the sizes that their scalars have in a file, and no padding.
// So strides that count elements change with those sizes, and strides in bytes do not.
type storedTypes struct {
	rep  datarep
	made map[*dataType]*dataType
}

func storedIn(rep datarep) *storedTypes { return &storedTypes{rep: rep} }

func (s *storedTypes) of(t *dataType) *dataType {
	if s.rep == nil {
		return t
	} else if made := s.made[t]; made != nil {
		return made
	}
	args := t.contents
	switch {
	case t.isScalar() && t.Size == 0:
		return t
	case t.isScalar():
		args = contents{MPI_COMBINER_CONTIGUOUS, []int{s.rep.sizeOf(t)}, nil, []*dataType{typeOf(MPI_BYTE, "")}}
	case t.isPredefined():
		value := s.of(t.value)
		args = contents{MPI_COMBINER_STRUCT, []int{2, 1, 1}, []int{0, value.Size}, []*dataType{value, s.of(t.index)}}
	default:
		args.types = slices.Clone(args.types)
		for i, member := range args.types {
			args.types[i] = s.of(member)
		}
	}
	if s.made == nil {
		s.made = map[*dataType]*dataType{}
	}
	s.made[t] = newType(args.build(), args)
	return s.made[t]
}

// load converts what a read has found, up to its last whole scalar, and returns the bytes of dst that this fills.
func (s *storedTypes) load(dst buffer, stored []byte) int {
	scalars, _ := dst.t.ScalarsIn(dst.size())
	if left := len(stored); left < dst.count*s.of(dst.t).Size {
		scalars = 0
		for run := range dst.runs {
			n := min(run.length, left/s.of(run.t).Size)
			if scalars, left = scalars+n, left-n*s.of(run.t).Size; n < run.length {
				break
			}
		}
	}
	s.rep.load(dst, stored, scalars)
	return dst.t.SizeOfScalars(scalars)
}

// portable is external32.
type portable struct{}

func (portable) sizeOf(scalar *dataType) int {
	switch scalar.handle {
	case MPI_LONG, MPI_UNSIGNED_LONG:
		return 4
	case MPI_WCHAR:
		return 2
	}
	return scalar.Size
}

// convert yields the memory of each run of the first scalars of b, with its Format and its stored bytes.
func (p portable) convert(b buffer, stored []byte, scalars int, each func(run block, f external32.Format, memory, stored []byte)) {
	for run := range b.runs {
		if run.length = min(run.length, scalars); run.length == 0 {
			return
		}
		size := p.sizeOf(run.t)
		memory := unsafe.Slice((*byte)(b.address.plus(run.offset).Pointer()), run.length*run.t.Size)
		each(run, external32.FormatOf(run.t.Scalar, run.t.Size, size, run.t.handle == MPI_LONG), memory, stored[:run.length*size])
		stored, scalars = stored[run.length*size:], scalars-run.length
	}
}

func (p portable) export(dst []byte, src buffer) {
	p.convert(src, dst, math.MaxInt, func(run block, f external32.Format, memory, stored []byte) {
		if i := f.Export(stored, memory); i >= 0 {
			panic(wrong(MPI_ERR_CONVERSION, "the %v at byte %d of buf does not fit in the %d bytes that external32 gives it", run.t, run.offset+i*run.t.Size, p.sizeOf(run.t)).
				advise("Use a datatype of a fixed size, such as MPI_INT64_T."))
		}
	})
}

func (p portable) load(dst buffer, src []byte, scalars int) {
	p.convert(dst, src, scalars, func(_ block, f external32.Format, memory, stored []byte) { f.Import(memory, stored) })
}

// A userDatarep is the program's functions. A conversion that is null copies the bytes.
type userDatarep struct {
	read, write, extent, state Address
	wide                       bool // a conversion takes an MPI_Count
}

func (f *frame) RegisterDatarep(name chars, read, write, extent, state Address) {
	f.register(name, &userDatarep{read, write, extent, state, false})
}

func (f *frame) RegisterDatarepC(name chars, read, write, extent, state Address) {
	f.register(name, &userDatarep{read, write, extent, state, true})
}

func (f *frame) register(datarepName chars, rep *userDatarep) {
	f.useNullFile()
	rep.extent.need("dtype_file_extent_fn")
	name := datarepName.text("datarep")
	if name == "" || len(name) >= MPI_MAX_DATAREP_STRING {
		panic(wrong(MPI_ERR_ARG, "datarep has %d characters", len(name)).advise("A name has 1 to %d.", MPI_MAX_DATAREP_STRING-1))
	}
	datareps.with(func(all *map[string]datarep) {
		if _, taken := (*all)[name]; taken {
			panic(wrong(MPI_ERR_DUP_DATAREP, "there is a datarep %q already", name).advise("Register each name once."))
		}
		(*all)[name] = rep
	})
}

func (u *userDatarep) sizeOf(scalar *dataType) int {
	size, code := host.CallExtent(u.extent, int(scalar.handle), u.state)
	if code != MPI_SUCCESS || size <= 0 || !datatype.Within(size, 1) {
		panic(wrong(MPI_ERR_CONVERSION, "the datarep's extent function gave %d for %v, and returned %d", size, scalar, code).advise("It must give a size in bytes, and return MPI_SUCCESS."))
	}
	return size
}

func (u *userDatarep) export(dst []byte, src buffer) {
	if u.write == 0 {
		layout.Copy(layout.Slice(dst), unconverted(src, len(dst)))
		return
	}
	scalars, _ := src.t.ScalarsIn(src.size())
	u.convert(u.write, src, dst, scalars)
}

func (u *userDatarep) load(dst buffer, src []byte, scalars int) {
	if u.read == 0 {
		layout.Copy(unconverted(dst, dst.count*storedIn(u).of(dst.t).Size).Part(0, dst.t.SizeOfScalars(scalars)), layout.Slice(src))
		return
	}
	u.convert(u.read, dst, src, scalars)
}

// unconverted is the memory of a buffer that has so many bytes in the file.
func unconverted(b buffer, stored int) layout.Buffer {
	if stored != b.size() {
		panic(wrong(MPI_ERR_CONVERSION, "the data have %d bytes in memory and %d in the file, but the datarep does not convert them", b.size(), stored).
			advise("With MPI_CONVERSION_FN_NULL, the extent function must give the sizes that the datatypes have in memory."))
	}
	return b.memory()
}

func (u *userDatarep) convert(function Address, b buffer, stored []byte, scalars int) {
	if scalars > math.MaxInt32 && !u.wide {
		panic(wrong(MPI_ERR_VALUE_TOO_LARGE, "the datarep would have to convert %d scalars at once", scalars).advise("Register it with MPI_Register_datarep_c."))
	} else if scalars == 0 {
		return
	}
	b.t.withHandle(func(h handle) {
		if code := host.CallConversion(function, b.address, int(h), scalars, u.wide, stored, u.state); code != MPI_SUCCESS {
			panic(wrong(MPI_ERR_CONVERSION, "the datarep's conversion function returned %d", code).advise("Check the data, and that function."))
		}
	})
}
