package checkpoint

// This file holds the arrays of a file against those of the program.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// inputFor finds the array for a part. ErrShape tells the user to mend the program, so it first
// makes sure that damage is not the cause, unless that would take long.
func (s *source) inputFor(p *part) (input, error) {
	const mostTested = 1 << 30 // bytes
	if s.archive != nil && !s.archive.Has(p.name) {
		if err := s.archive.CheckNames(); err != nil {
			return input{}, unreadable("", err)
		}
		return input{}, &trouble{ErrShape, p.name, fmt.Errorf("it is missing; the file has %s", listNames(s.names()))}
	}
	in, err := s.read(p.name)
	if err != nil {
		return in, err
	}
	misfit := p.fit(in.Header)
	if misfit == nil {
		return in, nil
	}
	if s.archive != nil && in.Member.Len <= mostTested {
		if err := in.Member.Test(s); err != nil {
			return in, unreadable(p.name, err)
		}
	}
	return in, &trouble{ErrShape, p.name, misfit}
}

func listNames(names []string) string {
	const mostShown = 10
	if len(names) == 0 {
		return "no arrays"
	}
	var shown []string
	for _, name := range names[:min(len(names), mostShown)] {
		shown = append(shown, fmt.Sprintf("%.100q", name))
	}
	if len(names) > mostShown {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(names)-mostShown)
	}
	return strings.Join(shown, ", ")
}

// fit says why an array cannot be loaded into p, if it cannot.
func (p *part) fit(h npy.Header) error {
	// The file's size bounds the memory of a List, unless its elements take no room there.
	const mostEmpty = 1 << 30 // bytes
	if _, err := npy.Match(h.DType, p.inMemory.DType); err != nil {
		return err
	}
	found, element := npy.Tuple(h.Shape), p.inMemory.Shape
	outer := len(h.Shape) - len(element) // the axes that are not an element's
	switch {
	case p.form == valueForm || len(p.box.Shape) > 0:
		if slices.Equal(h.Shape, p.shape()) {
			return nil
		}
		if p.form == vectorForm {
			return fmt.Errorf("it has shape %s in the file, but the slices of all ranks add up to %s", found, npy.Tuple(p.shape()))
		}
		return fmt.Errorf("it has shape %s in the file, but %s in the program", found, npy.Tuple(p.shape()))
	case outer < 1 || !slices.Equal(h.Shape[outer:], element) || p.form == listForm && outer > 1:
		return fmt.Errorf("it has shape %s in the file, which is not that of a %s of %s", found, p.form, p.element.Name)
	case p.form == listForm && h.Size == 0 && h.Shape[0] > mostEmpty/p.element.Size:
		return fmt.Errorf("its %s without data pass the limit of %d bytes in memory", diagnose.Plural(h.Shape[0], "element"), mostEmpty)
	}
	return nil
}
