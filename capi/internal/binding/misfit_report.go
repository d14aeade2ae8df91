package binding

// This file says what is wrong with a misfit. misfit_hints.go says what to do.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// explain is m's report. If the fault is one of size alone, amend may say more of the counts.
func (m *misfit) explain(amend func(*mistake)) *mistake {
	if problem := m.explainBase(); problem != nil {
		return problem
	}
	if m.inFortran {
		return m.explainInFortran(amend)
	}
	m.addClues()
	problem := wrong(MPI_ERR_BUFFER, "")
	if !m.overrun {
		problem = wrong(MPI_ERR_TYPE, "").of(fault.ErrType)
	}
	if !m.knowsEnd() {
		problem = m.explainUnmapped()
	} else if problem.What, problem.Hint = m.what(), m.hintBeyondSize(); problem.Hint != "" {
		return problem
	} else {
		problem.Hint = m.hintForSize()
	}
	if amend != nil && m.given != 0 {
		amend(problem)
	}
	return problem
}

// explainBase is nil unless the displacements are meant for another base address than the one that the call gives.
func (m *misfit) explainBase() *mistake {
	switch displacement := m.span().Lo - int(m.given); {
	case !m.displaced || !m.overrun:
	case m.given != MPI_BOTTOM && readable(displacement):
		return wrong(MPI_ERR_BUFFER, "a displacement is an address, %#x, and the call adds that of %s to it", displacement, m.buf).
			advise("With addresses from MPI_Get_address, give MPI_BOTTOM as %s. Or subtract the address of %[1]s from each, with MPI_Aint_diff, or use offsetof.", m.buf)
	case m.given == MPI_BOTTOM && !readable(displacement):
		return wrong(MPI_ERR_BUFFER, "%s is NULL or MPI_BOTTOM, but a displacement is %d, which is not an address", m.buf, displacement).
			advise("With offsets, give the address that they count from, and check that it is set on every rank. With MPI_BOTTOM, give addresses from MPI_Get_address.")
	}
	return nil
}

// addClues adds what proves nothing, but explains a misfit that is certain.
func (m *misfit) addClues() {
	o := m.object
	before, offByOne := m.namedBefore()
	if o.Storage == process.Heap && o.Variable == nil {
		if o.Variable = process.PointerTo(o, m.caller); o.Variable != nil && !o.Variable.MayBeStale() && !o.Variable.IsRecast(m.caller) {
			m.object = o
			if typed := m.against(m.buffer, m.span(), o); typed != nil {
				m.clash = typed.clash
			}
		}
	}
	if offByOne {
		m.object, m.home, m.overrun, m.clash = before, before, true, clash{}
	}
}

// namedBefore finds the array that the call names, if an index that is one too high has led from that to m's object.
func (m *misfit) namedBefore() (_ process.Object, found bool) {
	isNamed := func(o process.Object) bool { return o.Variable != nil && o.Variable.IsNamed(m.caller) }
	before := m.find(int(m.given) - 1)
	return before, before.End == int(m.given) && isNamed(before) && !isNamed(m.object)
}

// start is where the argument points or, if its block lies in another object, where that does.
func (m *misfit) start() int {
	if m.isAtHome() {
		return int(m.given)
	}
	return min(max(int(m.address), m.object.Start), m.span().Lo)
}

// room is the bytes from there to the object's end.
func (m *misfit) room() int { return m.object.End - m.start() }

// A place is a variable, or a member or an element of one.
type place struct {
	ctype.Step
	name string // with the Step's path
}

// address is the C for p's address.
func (p place) address() string {
	if p.Type.IsArray() {
		return p.name
	}
	return "&" + p.name
}

// placesAt lists what has a byte of m's object, from the whole inwards. It is nil without a type.
func (m *misfit) placesAt(offset int) (places []place) {
	if t := typeOfObject(m.object); t != nil && offset >= 0 {
		for _, step := range t.StepsTo(offset) {
			places = append(places, place{step, m.object.Variable.Name + step.Path})
		}
	}
	return places
}

// innermost is the smallest of the places, but an array stands for its first element.
func innermost(places []place) place {
	i := len(places) - 1
	for i > 0 && places[i-1].Type.IsArray() && places[i-1].Offset == places[i].Offset {
		i--
	}
	return places[i]
}

// first is the scalar or the container at m's start, or nil if its type is not known.
func (m *misfit) first() *place {
	offset := m.start() - m.object.Start
	places := m.placesAt(offset)
	if len(places) == 0 || places[len(places)-1].Offset != offset || m.room() <= 0 {
		return nil
	}
	return &places[len(places)-1]
}

func an(t *ctype.Type) string {
	if name := t.Name; name != "" && strings.ContainsAny(name[:1], "aeioAEIO") || strings.HasPrefix(name, "uns") || strings.HasPrefix(name, "MPI_") {
		return "an " + name
	}
	return "a " + t.Name
}

// isOrHolds is the verb with which a report names one of t's scalars.
func (t *dataType) isOrHolds() string {
	if t.isScalar() {
		return "is"
	}
	return "holds"
}

// isIndirect reports whether t leads to data that lie elsewhere.
func isIndirect(t *ctype.Type) bool { return t.Kind == ctype.Pointer || t.Container }

func (m *misfit) what() string {
	subject, offset := m.buf, m.start()-m.object.Start
	if !m.isAtHome() && m.object.Storage != process.Sanitized {
		subject = "a block of " + m.buf
	}
	places, first := m.placesAt(offset), m.first()
	clashes := m.clash.severity == corrupting || m.clash.severity == questionable && !m.overrun
	if clashes && (first == nil || m.clash.offset != offset && !isIndirect(first.Type)) {
		return subject + " is " + m.pointee(places) + ", and " + m.whatItMeets()
	}
	if first != nil && (clashes || isIndirect(first.Type)) && (!isGuess(m.object) || !m.overrun) {
		p := innermost(places)
		text := subject + " is " + m.describe(p)
		if room := min(p.Offset+p.Type.Size, m.object.End-m.object.Start) - offset; p.Type.Size > 0 && m.span().Hi-m.start() > room && (m.overrun || isIndirect(first.Type)) {
			return text + m.sizes(room)
		} else if !m.overrun {
			return fmt.Sprintf("%s, but %s %s %v", text, m.datatype, m.t.isOrHolds(), m.clash.scalar)
		}
	}
	return subject + " is " + m.whole() + m.sizes(m.room())
}

// pointee is the C for m's start.
func (m *misfit) pointee(places []place) string {
	switch {
	case places == nil:
		return m.whole()
	case m.start() == m.object.Start && m.object.Storage == process.Heap:
		return m.owner()
	case m.start() == m.object.Start:
		return places[0].address()
	}
	return innermost(places).address()
}

// owner is the C for the start of a block of the heap that has a variable.
func (m *misfit) owner() string {
	if v := m.object.Variable; v.Type.Container {
		return v.Name + ".data()"
	}
	return m.object.Variable.Name
}

// describe gives a place's address and type, as "&a, and a is a double *".
func (m *misfit) describe(p place) string {
	switch v := m.object.Variable; {
	case m.object.Storage == process.Heap && p.Path == "":
		return fmt.Sprintf("%s, and %s is %s", m.owner(), v.Name, an(v.Type))
	case p.Type.IsArray():
		return p.name + ", " + an(p.Type)
	}
	return fmt.Sprintf("&%s, and %[1]s is %s", p.name, an(p.Type))
}

// whole describes m's start by the object that it lies in.
func (m *misfit) whole() string {
	o, offset := m.object, m.start()-m.object.Start
	var text string
	switch v := o.Variable; {
	case o.Storage == process.Sanitized:
		return "memory whose end AddressSanitizer knows"
	case o.Storage == process.Unnamed:
		return "on the stack, up to the end of its function's frame"
	case m.inFortran:
		text = m.objectInFortran()
	case v == nil:
		text = "a block of the heap"
	case isGuess(o) && offset == 0:
		text = v.Name + ", which points to a block of the heap"
	case isGuess(o):
		text = "the block of the heap that " + v.Name + " points to"
	case v.Type == nil:
		text = "the global " + v.Name
	case offset == 0:
		text = m.describe(m.placesAt(0)[0])
	default:
		text = v.Name + ", " + an(v.Type)
	}
	if offset != 0 {
		return diagnose.Plural(offset, "byte") + " into " + text
	}
	return text
}

func (m *misfit) sizes(room int) string {
	span, take := m.span(), "take"
	if span.Lo < m.object.Start {
		return fmt.Sprintf(", but %v from there reach %s before its start", m.buffer, diagnose.Plural(m.object.Start-span.Lo, "byte"))
	}
	if m.count == 1 {
		take = "takes"
	}
	text := ": " + diagnose.Plural(room, "byte")
	if m.start()+room == m.object.End && m.start() != m.object.Start && room > 8 {
		text += " are left"
	}
	return fmt.Sprintf("%s, where %v %s %d", text, m.buffer, take, span.Hi-m.start())
}

// whatItMeets describes a clash beyond the buffer's start.
func (m *misfit) whatItMeets() string {
	places := m.placesAt(m.clash.offset)
	met := places[len(places)-1]
	switch {
	case m.splitsScalar():
		return fmt.Sprintf("an %v covers only a part of %s, %s", m.clash.scalar, met.name, an(met.Type))
	case m.t.isScalar():
		return fmt.Sprintf("%v from there run into %s, %s", m.buffer, met.name, an(met.Type))
	}
	return fmt.Sprintf("%s puts an %v at %s, %s", m.datatype, m.clash.scalar, met.name, an(met.Type))
}

// splitsScalar reports whether m's clash lies within a scalar, and not at its start.
func (m *misfit) splitsScalar() bool {
	return typeOfObject(m.object).PartAt(m.clash.offset).Start != m.clash.offset
}

// explainLength is the report of an array that has fewer than n elements of a size.
func (m *misfit) explainLength(n, size int, what string) *mistake {
	problem := wrong(MPI_ERR_ARG, "%s is %s: it has room for %d, and needs %d", m.buf, m.whole(), m.room()/size, n)
	if size == 1 && m.declaredPointer() != "" {
		return problem.advise("%s", m.declaredPointer())
	}
	return problem.advise("Make it long enough for %s.", what)
}

// isInStruct reports whether a byte of m's object lies in a struct.
func (m *misfit) isInStruct(offset int) bool {
	return slices.ContainsFunc(m.placesAt(offset), func(p place) bool {
		return p.Type.Kind == ctype.Struct && !p.Type.Container && offset < p.Offset+p.Type.Size
	})
}
