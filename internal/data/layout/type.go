// Package layout describes memory to the core: element types and their
// fingerprints, and buffers that need not be contiguous.
package layout

import (
	"fmt"
	"math/bits"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Type is an element type.
type Type struct {
	Name      string
	Size      int
	Signature Signature
	// Problem says why the type cannot be an element, if it cannot.
	Problem *fault.Problem

	// Rounds is set for floating-point types, whose sums depend on their order.
	Rounds bool
	// Prefix is the Signature of so many bytes of a Type of C whose scalars differ.
	// A message may end in the middle of such an element.
	Prefix func(size int) Signature
	// Scalar is the one scalar type that it is or, in C, that it repeats. It may be Invalid.
	Scalar kernel.Scalar
	// MakeAcross gives Across when that is first needed. Without it, that is the Type itself.
	MakeAcross func() *Type

	reflected reflect.Type
	part      atomic.Pointer[Type] // that it was last found to be MadeOf
}

// A Signature stands for a Type in a message: a fingerprint, which says what it
// matches, above two flags, the unit of its counts and its index in the sending
// process's Names.
type Signature uint64

const (
	indexBits        = 16
	unitBits         = 3
	flagShift        = indexBits + unitBits
	fingerprintShift = flagShift + 2
	largestUnit      = 1 << (1<<unitBits - 1)
)

// Packed marks C's MPI_PACKED, and paddedInGo a Go type whose memory is not what MPI_Pack
// makes of its datatype.
const (
	Packed Signature = 1 << (flagShift + iota)
	paddedInGo
)

// Matches reports whether the two types may meet in a call.
func (w Signature) Matches(other Signature) bool {
	return w.Same(other) || (w.Same(Wildcard) || other.Same(Wildcard)) && !w.PackedMeetsPadded(other)
}

// PackedMeetsPadded reports whether one type would read the other's members at the wrong offsets.
func (w Signature) PackedMeetsPadded(other Signature) bool {
	return (w|other)&(Packed|paddedInGo) == Packed|paddedInGo
}

// Same is Matches without the wildcard.
func (w Signature) Same(other Signature) bool { return (w^other)>>fingerprintShift == 0 }

// Name looks w up in the Names of the process that it came from.
func (w Signature) Name(names []string) string {
	if i := int(w & (1<<indexBits - 1)); i < len(names) {
		return names[i]
	}
	return unnamed
}

const unnamed = "element"

var registry = struct {
	sync.Mutex
	types map[reflect.Type]*Type
	names []string
}{types: map[reflect.Type]*Type{}, names: []string{unnamed}}

// recent spares nearly every call the registry's lock and a hash.
var recent [512]atomic.Pointer[Type]

// None is the type of calls that carry no data.
var None = &Type{Size: 1}

// Of describes T.
func Of[T any]() *Type { return lookUp(reflect.TypeFor[T]()) }

// Count is the number of elements in so many bytes, or those for a size of zero.
func (t *Type) Count(bytes int) int {
	if t.Size&(t.Size-1) == 0 { // a division takes a tenth of a small call
		return bytes >> (bits.TrailingZeros(uint(t.Size)) % bits.UintSize)
	}
	return bytes / t.Size
}

// identity is the address of a type's descriptor, which is all that a
// reflect.Type holds.
func identity(t reflect.Type) uintptr { return (*[2]uintptr)(unsafe.Pointer(&t))[1] }

func slotOf(t reflect.Type) *atomic.Pointer[Type] {
	return &recent[identity(t)>>5%uintptr(len(recent))]
}

func lookUp(t reflect.Type) *Type {
	if known := slotOf(t).Load(); known != nil && identity(known.reflected) == identity(t) {
		return known
	}
	return lookUpSlowly(t)
}

func lookUpSlowly(t reflect.Type) *Type {
	registry.Lock()
	defer registry.Unlock()
	known := registry.types[t]
	if known == nil {
		known = describe(t)
		registry.types[t] = known
	}
	slotOf(t).Store(known)
	return known
}

// Names lists the types that this process has used, for Signature.Name.
func Names() []string {
	registry.Lock()
	defer registry.Unlock()
	return registry.names
}

func register(name string, fingerprint uint64) Signature {
	word := Signature(fingerprint << fingerprintShift)
	if index := len(registry.names); index < 1<<indexBits {
		registry.names = append(registry.names, name)
		word |= Signature(index)
	}
	return word
}

func describe(t reflect.Type) *Type {
	scalar := kernel.ScalarOf(t.Kind())
	d := &Type{Name: t.String(), Size: int(t.Size()), Rounds: scalar >= kernel.Float32, Scalar: scalar, reflected: t}
	if d.Problem = elementProblem(t); d.Problem == nil {
		d.Signature = register(d.Name, fingerprint(t))
		d.MakeAcross = sync.OnceValue(func() *Type { return inC(t) })
	}
	return d
}

func elementProblem(t reflect.Type) *fault.Problem {
	if t.Size() == 0 {
		return fault.Found(fault.ErrType, "the element type %v has size zero", t).
			Advise("To signal without data, send an empty slice of any other type.")
	}
	path, part := pointerIn(t)
	switch {
	case part == nil:
		return nil
	case t.Kind() == reflect.Slice:
		return fault.Found(fault.ErrType, "the element type is %v: these are row pointers, not the rows' contents", t).
			Advise("View the rows with mpi.Rows, or send them with an Object form.")
	case path == "":
		return fault.Found(fault.ErrType, "the element type %v holds a pointer", t).
			Advise("An element is made of numbers and bools. Send strings, maps and pointers with an Object form, such as SendObject.")
	}
	return fault.Found(fault.ErrType, "the element type %v holds a pointer, in %s (%v)", t, strings.TrimPrefix(path, "."), part).
		Advise("View the numbers in it with mpi.Field, or send all of it with an Object form, such as SendObject.")
}

// pointerIn finds the first part of t that is not a number or a bool.
func pointerIn(t reflect.Type) (path string, part reflect.Type) {
	switch t.Kind() {
	case reflect.Array:
		if path, part = pointerIn(t.Elem()); part != nil && t.Len() > 0 {
			return "[0]" + path, part
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if path, part = pointerIn(field.Type); part != nil {
				return fmt.Sprintf(".%s%s", field.Name, path), part
			}
		}
	default:
		if kernel.ScalarOf(t.Kind()) == kernel.Invalid {
			return "", t
		}
	}
	return "", nil
}

// MadeOf reports whether t is nothing but parts side by side: a part, or
// arrays and structs of them, without padding.
func (t *Type) MadeOf(part *Type) bool {
	if t.part.Load() != part {
		if !madeOf(t.reflected, part) {
			return false
		}
		t.part.Store(part)
	}
	return true
}

func madeOf(t reflect.Type, part *Type) bool {
	if whole := lookUp(t); whole == part || whole.Problem == nil && part.Problem == nil && whole.Signature.Matches(part.Signature) {
		return true
	}
	switch t.Kind() {
	case reflect.Array:
		return t.Len() == 0 || madeOf(t.Elem(), part)
	case reflect.Struct:
		var filled uintptr
		for i := range t.NumField() { //nolint:modernize // Fields allocates, and every view of a field comes here.
			field := t.Field(i).Type
			if field.Size() > 0 && !madeOf(field, part) {
				return false
			}
			filled += field.Size()
		}
		return filled == t.Size()
	default:
		return false
	}
}
