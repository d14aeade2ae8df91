package binding

// This file chooses the mend for a misfit. It comes after the verdict, so it may go by
// clues that prove nothing, such as what the buffer holds.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// hintBeyondSize is empty unless the address or the datatype is at fault, and not the count.
func (m *misfit) hintBeyondSize() string {
	for _, hint := range []func() string{
		m.pastTheEnd, m.declaredPointer, m.heldPointer, m.pairForValue, m.offsetTwice, m.wrongScalar, m.wrongField, m.gaps, m.firstRow,
	} {
		if text := hint(); text != "" {
			return text
		}
	}
	return ""
}

func (m *misfit) pastTheEnd() string {
	if m.room() > 0 || m.start() == m.object.Start {
		return ""
	}
	return "It starts just past the end. Check the index: the last is one less than the length."
}

// pairForValue is for MPI_LONG_INT, which reads like the datatype of a long int.
func (m *misfit) pairForValue() string {
	if m.t.value == nil || m.overrun && m.count*m.t.value.Size > m.room() {
		return ""
	}
	if first := m.first(); first != nil && !isGuess(m.object) &&
		(m.isInStruct(first.Offset) && m.t.handle != MPI_LONG_INT || m.clash.offset == first.Offset && m.clash.severity == corrupting) {
		return ""
	} else if first == nil && m.t.handle != MPI_LONG_INT && m.t.handle != MPI_SHORT_INT && m.count*m.t.value.Size != m.room() {
		return ""
	}
	return m.t.pairHint()
}

func (t *dataType) pairHint() string {
	return fmt.Sprintf("%v is a pair of a value and %s, for MPI_MINLOC and MPI_MAXLOC. For the values alone, give %v.", t, t.indexNoun(), t.value)
}

// offsetTwice is for a datatype that has a field's offset, beside the address of that field.
func (m *misfit) offsetTwice() string {
	offset, field := m.start()-m.object.Start, m.t.Data.Lo
	if field <= 0 || m.t.Extent() <= 0 || offset%m.t.Extent() != field && offset != field {
		return ""
	}
	mended := m.buffer
	mended.address -= Address(field)
	if m.against(mended, mended.span(), m.object) != nil {
		return ""
	}
	return fmt.Sprintf("The datatype has the field's offset, %d, already, so it counts twice. Pass the address of the struct, not of the field.", field)
}

// wrongScalar is for a datatype of one scalar type, which is not that of the buffer's first.
func (m *misfit) wrongScalar() string {
	first := m.first()
	if first == nil || m.clash.severity == harmless || m.clash.offset != first.Offset || m.t.Scalar == kernel.Invalid ||
		m.overrun && m.clash.severity == questionable {
		return ""
	}
	if m.t.isScalar() && m.role == result && m.clash.severity == corrupting {
		return fmt.Sprintf("For %s, give %s. A reduction's sendbuf and recvbuf must both have that type.", an(first.Type), datatypeFor(first.Type))
	} else if m.t.isScalar() {
		return fmt.Sprintf("For %s, give %s.", an(first.Type), datatypeFor(first.Type))
	}
	return fmt.Sprintf("For %s, make the datatype of %s.", an(first.Type), datatypeFor(first.Type))
}

// datatypeFor names the datatype of a scalar.
func datatypeFor(t *ctype.Type) string {
	for _, name := range []string{"MPI_" + strings.ToUpper(strings.ReplaceAll(t.Name, " ", "_")), t.Name} {
		if slices.ContainsFunc(datatypeRows, func(r row) bool {
			named := predefined[handle(r.value).typeIndex()]
			return strings.EqualFold(r.name, name) && named != nil && named.Size == t.Size && !slices.Contains(fortranScalars, named.handle)
		}) {
			return strings.ToUpper(name)
		}
	}
	switch integers := map[int]string{2: "SHORT", 4: "INT", 8: "LONG"}; {
	case t.IsComplex():
		return "MPI_C_" + strings.TrimPrefix(datatypeFor(t.Elem), "MPI_") + "_COMPLEX"
	case t.Kind == ctype.Quad:
		return "MPI_REAL16"
	case t.Kind == ctype.Real:
		return "MPI_" + map[int]string{4: "FLOAT", 8: "DOUBLE", 16: "LONG_DOUBLE"}[t.Size]
	case t.Name == "bool" || t.Name == "_Bool":
		return "MPI_C_BOOL"
	case t.Size == 1:
		return "MPI_CHAR"
	case t.Kind == ctype.Unsigned:
		return strings.TrimSuffix("MPI_UNSIGNED_"+integers[t.Size], "_INT")
	default:
		return "MPI_" + integers[t.Size]
	}
}

// wrongField is for a datatype that meets a member of another type.
func (m *misfit) wrongField() string {
	if m.clash.severity == harmless || m.overrun && m.clash.severity == questionable || m.t.isScalar() && m.splitsScalar() {
		return ""
	}
	offset, within := m.start()-m.object.Start, m.clash.offset-(int(m.address)-m.object.Start) < m.t.Data.Hi
	places := m.placesAt(offset)
	array := slices.IndexFunc(places, func(p place) bool { return p.Type.IsArray() && p.Type.Elem.Kind == ctype.Struct })
	met := m.placesAt(m.clash.offset)
	switch last := met[len(met)-1]; {
	case isIndirect(last.Type) && !m.t.isScalar() && within:
		return fmt.Sprintf("The elements of %s lie elsewhere. Leave it out of the datatype, and send them in a call of their own.", last.name)
	case m.t.value != nil && within:
		return fmt.Sprintf("%v is a struct of one %v and then %s.", m.t, m.t.value, m.t.indexNoun())
	case !m.isInStruct(m.clash.offset):
		return "Check the datatype's types and displacements. Those of a constructor with an h, and of a struct, are in bytes."
	case array >= 0 && m.t.isScalar():
		field, size := innermost(places[array+1:]), places[array].Type.Elem.Size
		return fmt.Sprintf("The field %s of one struct does not lie beside the next one's. For one field, make a datatype with MPI_Type_contiguous(%d, %v), "+
			"give it the struct's extent, %d, with MPI_Type_create_resized, and count structs. For whole structs, use MPI_Type_create_struct.",
			field.name[strings.LastIndex(field.name, ".")+1:], max(field.Type.Size/m.t.Size, 1), m.t, size)
	case array >= 0 && !within:
		return fmt.Sprintf("The datatype's extent is %d, but the structs are %d bytes apart. Give it that extent with MPI_Type_create_resized.", m.t.Extent(), places[array].Type.Elem.Size)
	case m.t.isScalar():
		return "Describe members of different types with MPI_Type_create_struct, or give a lower " + m.role.count + "."
	}
	return "Give MPI_Type_create_struct each member's own datatype, and its displacement from offsetof."
}

// gaps is for an array that has room for the elements, but not for the datatype's gaps.
func (m *misfit) gaps() string {
	switch {
	case !m.overrun || m.t.isPredefined() || m.size() > m.room():
		return ""
	case m.t.Extent() == m.t.Data.Len() && m.t.Size < m.t.Extent() && (m.count > 1 || m.address != m.given) && m.t.Data.Hi <= m.room():
		return fmt.Sprintf("Each element of the datatype starts one extent, %d bytes, after the one before. For elements that interleave, as columns do, "+
			"give it the distance between their starts with MPI_Type_create_resized.", m.t.Extent())
	case m.size() != m.room() || m.address != m.given:
		return ""
	}
	hint := fmt.Sprintf("%s holds the elements side by side, but the datatype leaves gaps between them.", m.buf)
	if m.role == operand || m.role == result {
		return hint + " A reduction has one datatype for both buffers: reduce with MPI_IN_PLACE, or copy the field into an array first."
	}
	return hint + " Give the datatype of the scalars for this buffer, and count those."
}

// capacity is the elements of the datatype that the room holds.
func (m *misfit) capacity() int {
	if m.t.Extent() <= 0 || m.room() < m.t.Data.Hi {
		return 0
	}
	return (m.room()-m.t.Data.Hi)/m.t.Extent() + 1
}

func (m *misfit) hintForSize() string {
	capacity := m.capacity()
	scalars, _ := m.t.ScalarsIn(m.t.Size)
	switch {
	case !m.overrun:
		return "Check how its address is computed."
	case m.span().Lo < m.object.Start || capacity == 0 && !m.t.isPredefined():
		return fmt.Sprintf("Check the datatype's counts, strides and displacements against the length of %s.", m.buf)
	case !m.t.isPredefined() && m.count == capacity*scalars:
		return fmt.Sprintf("%s is in elements of the datatype, not in the scalars that they hold: give %d.", m.role.count, capacity)
	case m.role == result && capacity == 1 && m.room() < 2*m.t.Extent() && !m.countsBytes():
		return "A reduction combines the ranks' arrays element by element, so its result is as long as they are. For one value, combine this rank's elements first, and give count 1."
	case m.countsBytes():
		return m.hintForBytes(m.count, capacity)
	case m.room() == 0 || m.t.handle == MPI_PACKED:
		return fmt.Sprintf("Make %s that long.", m.buf)
	case capacity == 0:
		return fmt.Sprintf("Make %s that long, or give the datatype of what it holds.", m.buf)
	}
	return fmt.Sprintf("It has room for %s. Make it longer, or give a lower %s.", diagnose.Plural(capacity, "element"), m.role.count)
}

// countsBytes reports whether the count is the size of the memory.
func (m *misfit) countsBytes() bool { return m.count == m.room() && m.t.Extent() > 1 }

// hintForBytes is for a count of n, where the memory holds so many elements.
func (m *misfit) hintForBytes(n, capacity int) string {
	hint := fmt.Sprintf("%s is in elements, not bytes: give %d.", m.role.count, capacity)
	switch allocate := fmt.Sprintf("malloc's size is in bytes: for %s, multiply it by sizeof.", diagnose.Plural(n, "element")); {
	case m.object.Storage != process.Heap || m.object.Variable != nil && m.object.Variable.Type.Container:
		return hint
	case n%m.t.Extent() != 0:
		return allocate
	default:
		return hint + " Or else " + allocate
	}
}

// indexNoun words the second member of a pair.
func (t *dataType) indexNoun() string {
	if t.index.Scalar == kernel.Int32 {
		return "an int"
	}
	return "another " + t.index.String()
}
