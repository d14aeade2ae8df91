package checkpoint

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/mpi"
)

// An Array is a name in a file, and a variable of this rank. Each Save and Load looks at the
// variable anew, so it may be swapped or grown between them.
type Array struct {
	_    [0]func()
	form form
	name string
	box  grid.Box // of a Grid

	element  *layout.Type
	goType   reflect.Type         // of an element
	variable reflect.Value        // the pointer that the program gave
	memory   func() layout.Buffer // of the variable's elements, as they are now
}

// A form is the function that made an Array.
type form string

const (
	gridForm   form = "Grid"
	vectorForm form = "Vector"
	listForm   form = "List"
	valueForm  form = "Value"
)

// Grid is an array that is shared out in boxes; *local is box.Len() long, and Load fills it in
// place. Ghosts are neither saved nor loaded. To save, the boxes must tile the array. To load,
// they may be any.
func Grid[T any, S ~[]T](name string, local *S, box mpi.Box) Array {
	a := ofSlice(gridForm, name, local)
	a.box.Shape, a.box.Ghosts = slices.Clone(box.Shape), slices.Clone(box.Ghosts)
	a.box.Start, a.box.Size = slices.Clone(box.Start), slices.Clone(box.Size)
	return a
}

// Vector is every rank's elements, one after another in rank order. Load fills *local in place;
// lengths that do not add up to the file's are ErrShape.
func Vector[T any, S ~[]T](name string, local *S) Array { return ofSlice(vectorForm, name, local) }

// List is stored as a Vector is, but Load sets *local to a new slice, and shares the elements out
// as mpi.Divide does. So they may come back on another rank, even with as many ranks.
func List[T any, S ~[]T](name string, local *S) Array { return ofSlice(listForm, name, local) }

// Value is one element that is the same on all ranks; under Strict a difference is
// mpi.ErrMismatch. Save takes rank 0's, and Load sets all.
func Value[T any](name string, v *T) Array {
	return newArray(valueForm, name, reflect.ValueOf(v), func() []T { return unsafe.Slice(v, 1) })
}

func ofSlice[T any, S ~[]T](f form, name string, local *S) Array {
	return newArray(f, name, reflect.ValueOf(local), func() []T { return *local })
}

func newArray[T any](f form, name string, variable reflect.Value, elements func() []T) Array {
	return Array{
		form: f, name: name, element: layout.Of[T](), goType: reflect.TypeFor[T](), variable: variable,
		memory: func() layout.Buffer { return layout.Slice(elements()) },
	}
}

// len is the number of elements in the variable, ghosts included.
func (a *Array) len() int { return a.element.Count(a.memory().Len()) }

// remake sets the variable of a List to a new slice.
func (a *Array) remake(length int) {
	local := a.variable.Elem()
	local.Set(reflect.MakeSlice(local.Type(), length, length))
}
