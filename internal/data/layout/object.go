package layout

import (
	"reflect"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/object"
)

var objectTypes sync.Map // reflect.Type to *Type

// structureMark starts the entry of Names that follows the name of an object's type.
const structureMark = "structure "

// ObjectOf describes T as an object. Its elements are the bytes of an encoded value,
// and it matches the objects of the same structure.
func ObjectOf[T any]() *Type { return objectOf(reflect.TypeFor[T]()) }

func objectOf(t reflect.Type) *Type {
	if known, ok := objectTypes.Load(t); ok {
		return known.(*Type)
	}
	codec := object.For(t)
	registry.Lock()
	defer registry.Unlock()
	if known, ok := objectTypes.Load(t); ok {
		return known.(*Type)
	}
	d := &Type{Name: t.String(), Size: 1, Problem: codec.Problem}
	if d.Problem == nil {
		d.Signature = register(d.Name, codec.Fingerprint)
		register(structureMark+codec.Structure, 0)
	}
	objectTypes.Store(t, d)
	return d
}

// Structure is the object.Codec's Structure if s belongs to an object's type, and is
// empty otherwise. It looks s up as Name does.
func (s Signature) Structure(names []string) string {
	if i := int(s&(1<<indexBits-1)) + 1; i < len(names) {
		if structure, ok := strings.CutPrefix(names[i], structureMark); ok {
			return structure
		}
	}
	return ""
}
