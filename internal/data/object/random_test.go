package object

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unsafe"
)

var seeds = flag.Uint64("seeds", 2000, "how many random types to try")

// Package reflect makes neither named nor recursive types, so those come from lists.
// The types of a pair match each other, and no other.
type (
	level  uint8
	label  string
	forest struct {
		Name label
		Next *vertex
		Kids []forest
		Peer map[label]*forest
	}
)

func pair[A, B any]() [2]reflect.Type {
	return [2]reflect.Type{reflect.TypeFor[A](), reflect.TypeFor[B]()}
}

var (
	keyTypes = [][2]reflect.Type{
		pair[bool, bool](), pair[uint8, level](), pair[int16, int16](), pair[int, int](), pair[string, label](), pair[secret, secret](),
		pair[struct{}, struct{}](), pair[[2]string, [2]label](),
	}
	leafTypes = append([][2]reflect.Type{
		pair[float32, float32](), pair[float64, float64](), pair[complex64, complex64](), pair[uintptr, uintptr](),
		pair[vertex, forest](), pair[single, tick](), pair[nestedSlice, nestedSlice](), pair[nestedMap, nestedMap](),
	}, keyTypes...)
)

type generator struct {
	*rand.Rand
	earlier map[reflect.Type][]reflect.Value // references, for sharing
	budget  int                              // of new references
}

// types are two that match, under other names where they can.
func (g *generator) types(depth int) (t [2]reflect.Type) {
	kind := g.IntN(7)
	if depth == 0 || kind == 0 {
		return leafTypes[g.IntN(len(leafTypes))]
	}
	parts := [][2]reflect.Type{g.types(depth - 1)}
	for kind > 4 && g.IntN(4) > 0 {
		parts = append(parts, [][2]reflect.Type{g.types(depth - 1), parts[0]}[g.IntN(2)])
	}
	length, key := g.IntN(4), keyTypes[g.IntN(len(keyTypes))]
	for side := range t {
		switch elem := parts[0][side]; kind {
		case 1:
			t[side] = reflect.PointerTo(elem)
		case 2:
			t[side] = reflect.SliceOf(elem)
		case 3:
			t[side] = reflect.ArrayOf(length, elem)
		case 4:
			t[side] = reflect.MapOf(key[side], elem)
		default:
			var fields []reflect.StructField
			for i, part := range parts {
				fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: part[side]})
			}
			t[side] = reflect.StructOf(fields)
		}
	}
	return t
}

func memoryOf(v reflect.Value) []byte { return bytesAt(v.Addr().UnsafePointer(), int(v.Type().Size())) }

func (g *generator) value(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	g.fill(v)
	return v
}

func (g *generator) text() string {
	return strings.Repeat(fmt.Sprint(g.IntN(100)), []int{0, 1, 1, 1, 1, 70, longRun}[g.IntN(7)])
}

func (g *generator) fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(g.IntN(2) == 0)
	case reflect.String:
		v.SetString(g.text())
	case reflect.Array:
		for i := range v.Len() {
			g.fill(v.Index(i))
		}
	case reflect.Struct:
		if s, ok := reflect.TypeAssert[*secret](v.Addr()); ok {
			s.text = g.text()
			return
		}
		for _, field := range v.Fields() {
			g.fill(field)
		}
	case reflect.Pointer, reflect.Slice, reflect.Map:
		g.fillReference(v)
	default:
		// Often zero, or all ones, which is a NaN.
		for i, mode := 0, g.IntN(4); i < len(memoryOf(v)); i++ {
			memoryOf(v)[i] = []byte{0, 0xff, byte(g.Int()), byte(g.Int())}[mode]
		}
	}
}

// fillReference offers a new reference for sharing before it fills it, which makes cycles.
func (g *generator) fillReference(v reflect.Value) {
	t, length := v.Type(), g.IntN(4)
	if earlier := g.earlier[t]; len(earlier) > 0 && g.IntN(3) == 0 {
		if v.Set(earlier[g.IntN(len(earlier))]); t.Kind() == reflect.Slice && g.IntN(3) == 0 {
			v.SetLen(v.Len() / 2)
		}
		return
	}
	if g.budget--; g.budget < 0 || g.IntN(6) == 0 {
		return
	}
	offer := func(made reflect.Value) {
		v.Set(made)
		g.earlier[t] = append(g.earlier[t], made)
	}
	switch t.Kind() {
	case reflect.Pointer:
		offer(reflect.New(t.Elem()))
		g.fill(v.Elem())
	case reflect.Slice:
		if t.Elem().Kind() <= reflect.Complex128 && g.IntN(4) == 0 {
			length += longRun
		}
		offer(reflect.MakeSlice(t, length, length+1))
		for i := range length {
			g.fill(v.Index(i))
		}
	default:
		offer(reflect.MakeMap(t))
		for range length {
			v.SetMapIndex(g.value(t.Key()), g.value(t.Elem()))
		}
	}
}

// A comparison pairs each reference that was sent with one that arrived.
type comparison struct{ forth, back map[target]target }

type target struct {
	kind   reflect.Kind
	to     unsafe.Pointer
	length int
	t      reflect.Type // as sent
}

func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// same compares bits, nils and sharing.
func (c comparison) same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.String:
		return a.String() == b.String()
	case reflect.Array:
		return c.sameElements(a, b)
	case reflect.Struct:
		for i := range a.NumField() {
			if !c.same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return a.IsNil() == b.IsNil() && (a.IsNil() || c.sameReference(a, b))
	default:
		return bytes.Equal(memoryOf(a), memoryOf(b))
	}
}

func (c comparison) sameElements(a, b reflect.Value) bool {
	for i := range a.Len() {
		if !c.same(a.Index(i), b.Index(i)) {
			return false
		}
	}
	return true
}

func (c comparison) sameReference(a, b reflect.Value) bool {
	from, to := target{a.Kind(), a.UnsafePointer(), 1, a.Type()}, target{b.Kind(), b.UnsafePointer(), 1, a.Type()}
	if a.Kind() != reflect.Pointer {
		from.length, to.length = a.Len(), b.Len()
	}
	if from.length != to.length {
		return false
	}
	if a.Kind() != reflect.Map && from.length*int(a.Type().Elem().Size()) == 0 {
		return true // no memory, so no identity
	}
	if known, ok := c.forth[from]; ok {
		return known == to
	}
	if _, taken := c.back[to]; taken || from == to {
		return false
	}
	c.forth[from], c.back[to] = to, from
	switch a.Kind() {
	case reflect.Pointer:
		return c.same(a.Elem(), b.Elem())
	case reflect.Slice:
		return b.Cap() == b.Len() && c.sameElements(a, b)
	}
	for key, value := range a.Seq2() {
		arrived := b.MapIndex(reflect.NewAt(b.Type().Key(), addressable(key).Addr().UnsafePointer()).Elem())
		if !arrived.IsValid() || !c.same(addressable(value), addressable(arrived)) {
			return false
		}
	}
	return true
}

func TestRandomValuesArriveAsTheyWereSent(t *testing.T) {
	previous := For(reflect.TypeFor[int]())
	for seed := range *seeds {
		g := generator{rand.New(rand.NewPCG(seed, 0)), map[reflect.Type][]reflect.Value{}, 60}
		types := g.types(4)
		v, c := g.value(types[0]), For(types[0])
		message, p := c.encode(v.Addr().UnsafePointer())
		if p != nil {
			t.Fatalf("seed %d: %s", seed, p.What)
		}
		for _, as := range types {
			got := reflect.New(as)
			if p := For(as).decode(got.UnsafePointer(), bytes.Clone(message.Bytes())); p != nil {
				t.Fatalf("seed %d: %s", seed, p.What)
			}
			if !(comparison{map[target]target{}, map[target]target{}}).same(v, got.Elem()) {
				t.Fatalf("seed %d: a %v arrived changed in a %v", seed, v.Type(), as)
			}
		}

		// A damaged message may be taken or refused, but must not make the decoder panic.
		damaged := bytes.Clone(message.Bytes())
		damaged[g.IntN(min(len(damaged), 64))] ^= 1 << g.IntN(3)
		c.decode(reflect.New(types[0]).UnsafePointer(), damaged)

		if inA, _ := Difference(c.Structure, previous.Structure); (inA == "") != (c.Fingerprint == previous.Fingerprint) {
			t.Fatalf("seed %d: %v and %v differ in %q, but their fingerprints say otherwise", seed, types[0], previous.root.t, inA)
		}
		previous = c
	}
}
