package object

import (
	"encoding"
	"encoding/gob"
	"fmt"
	"reflect"
	"sync"
)

// A verdict is what there is to know about a type.
type verdict struct {
	err       error
	recursive bool // a value can nest to any depth, and so hold a cycle
}

var verdicts sync.Map // reflect.Type to verdict

// Check says why gob cannot carry every part of a t, or returns nil.
func Check(t reflect.Type) error { return judge(t).err }

func judge(t reflect.Type) verdict {
	if v, ok := verdicts.Load(t); ok {
		return v.(verdict)
	}
	w := typeWalk{open: map[place]bool{}}
	err := w.visit(place{t, true}, "v")
	if err != nil {
		err = fmt.Errorf("a value v of type %v cannot travel as an object: %w", t, err)
	}
	v := verdict{err, w.recursive}
	verdicts.Store(t, v)
	return v
}

// A place is a type, and whether gob can take its address where it lies.
type place struct {
	t           reflect.Type
	addressable bool
}

type typeWalk struct {
	open      map[place]bool // true during a visit, and false after it
	recursive bool
}

func (w *typeWalk) visit(p place, path string) error {
	if open, seen := w.open[p]; seen {
		w.recursive = w.recursive || open
		return nil
	}
	w.open[p] = true
	defer func() { w.open[p] = false }()

	t := p.t
	if c := codecOf(t); c != nil {
		return c.check(p, path)
	}
	switch t.Kind() {
	case reflect.Interface:
		return fmt.Errorf("%s is an interface (%v); use a concrete type", path, t)
	case reflect.Chan, reflect.Func, reflect.UnsafePointer:
		return fmt.Errorf("%s is a %v, which gob does not carry; remove it, or give the type that holds it GobEncode and GobDecode methods", path, t.Kind())
	case reflect.Pointer:
		if onlyPointers(t) {
			return fmt.Errorf("%s is a pointer (%v) that leads only to pointers; point at data", path, t)
		}
		return w.visit(place{t.Elem(), true}, path)
	case reflect.Slice:
		return w.visit(place{t.Elem(), true}, path+"[i]")
	case reflect.Array:
		return w.visit(place{t.Elem(), p.addressable}, path+"[i]")
	case reflect.Map:
		if err := w.visit(place{t.Key(), false}, "(a key of "+path+")"); err != nil {
			return err
		}
		return w.visit(place{t.Elem(), false}, path+"[k]")
	case reflect.Struct:
		for f := range t.Fields() {
			if !f.IsExported() {
				return fmt.Errorf("%s.%s is unexported, so gob would leave it out; export it, or give %v GobEncode and GobDecode methods", path, f.Name, t)
			}
			if err := w.visit(place{f.Type, p.addressable}, path+"."+f.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// onlyPointers reports whether t leads to a type such as "type P *P".
func onlyPointers(t reflect.Type) bool {
	seen := map[reflect.Type]bool{}
	for ; t.Kind() == reflect.Pointer && !seen[t]; t = t.Elem() {
		seen[t] = true
	}
	return seen[t]
}

// A codec is a pair of interfaces by which a type encodes itself.
type codec struct{ encoder, decoder reflect.Type }

// codecs is in gob's order of preference. gob ignores MarshalText.
var codecs = []*codec{
	{reflect.TypeFor[gob.GobEncoder](), reflect.TypeFor[gob.GobDecoder]()},
	{reflect.TypeFor[encoding.BinaryMarshaler](), reflect.TypeFor[encoding.BinaryUnmarshaler]()},
}

// codecOf is the first codec of which t or *t has either half, or nil. It is
// nil for a pointer or an interface, as a pointer to those has no methods.
func codecOf(t reflect.Type) *codec {
	p := reflect.PointerTo(t)
	for _, c := range codecs {
		if p.Implements(c.encoder) || p.Implements(c.decoder) {
			return c
		}
	}
	return nil
}

func (c *codec) check(p place, path string) error {
	encode, decode := c.encoder.Method(0).Name, c.decoder.Method(0).Name
	switch pointer := reflect.PointerTo(p.t); {
	case !pointer.Implements(c.decoder):
		return fmt.Errorf("%s (%v) has %s but not %s; add that method", path, p.t, encode, decode)
	case !pointer.Implements(c.encoder):
		return fmt.Errorf("%s (%v) has %s but not %s; add that method", path, p.t, decode, encode)
	case !p.addressable && !p.t.Implements(c.encoder):
		return fmt.Errorf("%s lies in a map, where gob cannot call its %s method; use %v", path, encode, pointer)
	}
	return nil
}
