package binding

// This file holds what the library knows of Fortran's types. That is fixed, and is what gfortran and flang have by default.

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unsafe"
)

// fortranScalars are the datatypes of the default kinds.
var fortranScalars = []handle{MPI_LOGICAL, MPI_INTEGER, MPI_REAL, MPI_COMPLEX, MPI_DOUBLE_PRECISION, MPI_DOUBLE_COMPLEX, MPI_CHARACTER}

// A fortranKind is a type of number, with the decimal digits and the decimal exponent that it reaches.
type fortranKind struct {
	precision, exponent   int
	datatype, complexType handle
}

var integerKinds = []fortranKind{{0, 2, MPI_INTEGER1, 0}, {0, 4, MPI_INTEGER2, 0}, {0, 9, MPI_INTEGER4, 0}, {0, 18, MPI_INTEGER8, 0}, {0, 38, MPI_INTEGER16, 0}}

func realKinds() []fortranKind {
	kinds := []fortranKind{{6, 37, MPI_REAL4, MPI_COMPLEX8}, {15, 307, MPI_REAL8, MPI_COMPLEX16}}
	if runtime.GOARCH == "amd64" {
		kinds = append(kinds, fortranKind{18, 4931, MPI_LONG_DOUBLE, MPI_C_LONG_DOUBLE_COMPLEX})
	}
	return append(kinds, fortranKind{33, 4931, MPI_REAL16, MPI_COMPLEX32})
}

// selectKind is Fortran's selected_real_kind or selected_int_kind.
func selectKind(kinds []fortranKind, precision, exponent int) fortranKind {
	i := slices.IndexFunc(kinds, func(k fortranKind) bool { return k.precision >= precision && k.exponent >= exponent })
	if precision == MPI_UNDEFINED && exponent == MPI_UNDEFINED {
		panic(wrong(MPI_ERR_ARG, "every argument is MPI_UNDEFINED").advise("Give those of selected_real_kind or selected_int_kind."))
	} else if last := kinds[len(kinds)-1]; i < 0 && precision > last.precision {
		panic(wrong(MPI_ERR_ARG, "p is %d", precision).advise("No kind has more than %d digits.", last.precision))
	} else if i < 0 {
		panic(wrong(MPI_ERR_ARG, "r is %d", exponent).advise("No kind has a range of more than %d.", last.exponent))
	}
	return kinds[i]
}

// kindTypes has the datatypes of kinds, by their combiners and arguments. The program cannot free them.
var kindTypes = locked[map[string]handle]{value: map[string]handle{}}

func (r ref) setKind(combiner int, like handle, arguments ...int) {
	kindTypes.with(func(all *map[string]handle) {
		key := fmt.Sprint(combiner, arguments)
		if (*all)[key] == 0 {
			named := typeOf(like, "")
			t := newType(named.Type, contents{combiner: combiner, ints: arguments})
			t.kind, t.dense = named.kind, true
			t.committed.Store(named.committed.Load())
			t.handle = types.add(t)
			(*all)[key] = t.handle
		}
		r.setHandle((*all)[key])
	})
}

func (f *frame) TypeCreateF90Integer(exponent int, out ref) {
	out.setKind(MPI_COMBINER_F90_INTEGER, selectKind(integerKinds, MPI_UNDEFINED, exponent).datatype, exponent)
}

func (f *frame) TypeCreateF90Real(precision, exponent int, out ref) {
	out.setKind(MPI_COMBINER_F90_REAL, selectKind(realKinds(), precision, exponent).datatype, precision, exponent)
}

func (f *frame) TypeCreateF90Complex(precision, exponent int, out ref) {
	out.setKind(MPI_COMBINER_F90_COMPLEX, selectKind(realKinds(), precision, exponent).complexType, precision, exponent)
}

func (f *frame) AbiGetVersion(major, minor ref) {
	major.set(MPI_ABI_VERSION)
	minor.set(MPI_ABI_SUBVERSION)
}

// describeTypes has a hint for each datatype, whose key is its name with a suffix.
func describeTypes(suffix string, value func(*dataType) string, handles ...handle) (hints []hint) {
	for _, h := range handles {
		hints = append(hints, hint{strings.ToLower(h.constant()) + suffix, value(typeOf(h, ""))})
	}
	return hints
}

func sizeText(t *dataType) string { return strconv.Itoa(t.Size) }

func (f *frame) AbiGetInfo(out ref) {
	out.setInfo(describeTypes("_size", sizeText, MPI_AINT, MPI_COUNT, MPI_OFFSET)...)
}

var sizedName = regexp.MustCompile(`^MPI_(LOGICAL|INTEGER|REAL|COMPLEX)\d+$`)

func fortranHints() []hint {
	optional := []handle{MPI_DOUBLE_COMPLEX}
	for _, r := range datatypeRows {
		if sizedName.MatchString(r.name) {
			optional = append(optional, handle(r.value))
		}
	}
	return slices.Concat(describeTypes("_size", sizeText, MPI_LOGICAL, MPI_INTEGER, MPI_REAL, MPI_DOUBLE_PRECISION),
		describeTypes("_supported", func(*dataType) string { return "true" }, optional...))
}

func (f *frame) AbiGetFortranInfo(out ref) { out.setInfo(fortranHints()...) }

// AbiSetFortranInfo accepts a compiler that lacks some of the optional types.
func (f *frame) AbiSetFortranInfo(h handle) {
	infoOf(h)
	given := hintsOf(h)
	for _, fixed := range fortranHints() {
		if value, set := given[fixed.key]; set && value != fixed.value && strings.HasSuffix(fixed.key, "_size") {
			panic(wrong(MPI_ERR_ABI, "%s is %q, but the library's is %s", fixed.key, value, fixed.value).advise("Compile Fortran with its default sizes."))
		}
	}
}

// logicalAt is the memory of a LOGICAL, and what it holds for a value.
func logicalAt(a Address, name string, size int, value bool) (memory, bits []byte) {
	if !slices.Contains([]int{1, 2, 4, 8, 16}, size) {
		panic(wrong(MPI_ERR_ARG, "logical_size is %d", size).advise("A LOGICAL has 1, 2, 4, 8 or 16 bytes."))
	}
	bits = make([]byte, size)
	bits[0] = byte(number(value))
	return unsafe.Slice((*byte)(a.need(name)), size), bits
}

func (f *frame) AbiGetFortranBooleans(size int, isTrue, isFalse Address, isSet ref) {
	copy(logicalAt(isTrue, "logical_true", size, true))
	copy(logicalAt(isFalse, "logical_false", size, false))
	isSet.setFlag(true)
}

func (f *frame) AbiSetFortranBooleans(size int, isTrue, isFalse Address) {
	if !slices.Equal(logicalAt(isTrue, "logical_true", size, true)) || !slices.Equal(logicalAt(isFalse, "logical_false", size, false)) {
		panic(wrong(MPI_ERR_ABI, "the library's .TRUE. is 1, and its .FALSE. is 0").advise("Compile Fortran with those values, as Intel's compiler does under -fpscomp logicals."))
	}
}
