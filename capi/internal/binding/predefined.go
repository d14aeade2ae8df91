package binding

// This file holds the datatypes that the program does not construct.

import (
	"runtime"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// predefined is indexed by typeIndex.
var predefined = predefinedTypes()

// typeIndex differs for each predefined datatype. In MPICH's ABI the pairs repeat the lowest bytes of others, but are negative.
func (h handle) typeIndex() uint8 { return uint8(h ^ h>>24&0x80) }

func predefinedTypes() (all [256]*dataType) {
	scalars := map[string]kernel.Scalar{
		"long": datatype.LongDouble, "longcomplex": datatype.LongComplex, "half": datatype.Half, "halfcomplex": datatype.HalfComplex,
		"quad": datatype.Quad, "quadcomplex": datatype.QuadComplex, "int128": datatype.Int128, "byte": datatype.Byte, "char": kernel.Uint8,
	}
	if runtime.GOARCH == "amd64" {
		scalars["char"] = kernel.Int8
	}
	for s := kernel.Bool; s <= kernel.Complex128; s++ {
		scalars[s.String()] = s
	}
	named, args := map[string]*dataType{}, contents{combiner: MPI_COMBINER_NAMED}
	for _, r := range slices.Concat(datatypeRows[1:], extraDatatypeRows) {
		var t *dataType
		if s, known := scalars[r.note]; known {
			t = newType(datatype.Named(r.name, s), args)
			t.kind, t.logical = kindOfScalar(r, s), strings.HasPrefix(r.name, "MPI_LOGICAL")
		} else if value, index, isPair := strings.Cut(r.note, " "); isPair {
			t = newType(datatype.PairOf(named[value].Type, named[index].Type), args)
			t.value, t.index = named[value], named[index]
		} else {
			t = newType(datatype.Marker(r.note == "lower"), args)
		}
		named[r.name], t.handle = t, handle(r.value)
		t.name.store(r.name)
		t.committed.Store(t.Commit())
		all[t.handle.typeIndex()] = t
	}
	return all
}

func (f *frame) TypeMatchSize(class, size int, out ref) {
	classes := map[int][]handle{
		MPIX_TYPECLASS_LOGICAL: {MPI_LOGICAL1, MPI_LOGICAL2, MPI_LOGICAL4, MPI_LOGICAL8, MPI_LOGICAL16},
		MPI_TYPECLASS_INTEGER:  {MPI_INT8_T, MPI_INT16_T, MPI_INT32_T, MPI_INT64_T, MPI_INTEGER16},
		MPI_TYPECLASS_REAL:     {MPI_REAL2, MPI_FLOAT, MPI_DOUBLE, MPI_LONG_DOUBLE},
		MPI_TYPECLASS_COMPLEX:  {MPI_COMPLEX4, MPI_C_FLOAT_COMPLEX, MPI_C_DOUBLE_COMPLEX, MPI_C_LONG_DOUBLE_COMPLEX},
	}
	if f.origin.inFortran() {
		classes[MPI_TYPECLASS_INTEGER] = []handle{MPI_INTEGER1, MPI_INTEGER2, MPI_INTEGER4, MPI_INTEGER8, MPI_INTEGER16}
		classes[MPI_TYPECLASS_REAL] = []handle{MPI_REAL2, MPI_REAL4, MPI_REAL8, MPI_REAL16}
		classes[MPI_TYPECLASS_COMPLEX] = []handle{MPI_COMPLEX4, MPI_COMPLEX8, MPI_COMPLEX16, MPI_COMPLEX32}
	}
	for _, h := range classes[class] {
		if typeOf(h, "datatype").Size == size {
			out.setHandle(h)
			return
		}
	}
	panic(wrong(MPI_ERR_ARG, "no datatype of class %d has %d bytes", class, size).advise("Give one of the MPI_TYPECLASS constants, and a sizeof."))
}

// TypeGetValueIndex gives the named pairs, and MPI_DATATYPE_NULL for any other, as the standard allows.
func (f *frame) TypeGetValueIndex(valueType, indexType handle, out ref) {
	value, index := typeOf(valueType, "value_type"), typeOf(indexType, "index_type")
	i := slices.IndexFunc(predefined[:], func(t *dataType) bool { return t != nil && t.value == value && t.index == index })
	if out.setHandle(MPI_DATATYPE_NULL); i >= 0 {
		out.setHandle(predefined[i].handle)
	}
}
