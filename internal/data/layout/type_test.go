package layout

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/tutti-mpi/tutti/internal/fault"
)

type (
	celsius float64
	vec3    struct{ X, Y, Z float64 }
	padded  struct {
		A int8
		B float64
	}
)

func TestTypesMatchByScalarsAndOffsets(t *testing.T) {
	asWideAsInt := map[int]*Type{4: Of[int32](), 8: Of[int64]()}[Of[int]().Size]
	// Types match those in their own class, and no others.
	classes := [][]*Type{
		{Of[float64](), Of[celsius](), Of[[1]float64](), Of[struct{ X float64 }](), Of[struct {
			_ [0]func()
			X float64
		}]()},
		{Of[int](), asWideAsInt},
		{Of[uint64]()},
		{Of[bool]()},
		{Of[uint8]()},
		{Of[int8]()},
		{Of[complex128]()},
		{Of[[2]float64]()},
		{Of[[3]float64](), Of[vec3](), Of[[1][3]celsius]()},
		{Of[[1 << 20]int16](), Of[[1 << 10][1 << 10]int16]()},
		{Of[[1<<20 + 1]int16]()},
		{Of[padded]()},
		{Of[struct {
			B float64
			A int8
		}]()},
		{Of[struct { // an int8 that is only larger
			_ [0]int64
			A int8
		}]()},
		{ObjectOf[float64]()},
		{None},
	}
	for i, class := range classes {
		for j, other := range classes {
			for _, a := range class {
				for _, b := range other {
					if got := a.Signature.Matches(b.Signature); got != (i == j) {
						t.Errorf("%s matches %s: %t", a.Name, b.Name, got)
					}
				}
			}
		}
	}
}

func randomType(rng *rand.Rand, depth int) reflect.Type {
	switch kind := rng.IntN(3); {
	case depth == 0 || kind == 0:
		scalars := []reflect.Type{reflect.TypeFor[int8](), reflect.TypeFor[int32](), reflect.TypeFor[float32]()}
		return scalars[rng.IntN(len(scalars))]
	case kind == 1:
		return reflect.ArrayOf(rng.IntN(5), randomType(rng, depth-1))
	}
	fields := make([]reflect.StructField, 1+rng.IntN(3))
	for i := range fields {
		fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: randomType(rng, depth-1)}
	}
	return reflect.StructOf(fields)
}

// spell lists the scalars of t with their offsets.
func spell(t reflect.Type, offset uintptr) string {
	var parts []string
	switch t.Kind() {
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			parts = append(parts, spell(t.Elem(), offset+i*t.Elem().Size()))
		}
	case reflect.Struct:
		for field := range t.Fields() {
			parts = append(parts, spell(field.Type, offset+field.Offset))
		}
	default:
		return fmt.Sprintf("%v@%d ", t.Kind(), offset)
	}
	return strings.Join(parts, "")
}

func TestRandomTypesMatchIfTheirScalarsAndOffsetsDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var types []*Type
	var spellings []string
	for len(types) < 1000 {
		if typ := randomType(rng, 3); typ.Size() > 0 {
			types, spellings = append(types, lookUp(typ)), append(spellings, fmt.Sprint(spell(typ, 0), typ.Size()))
		}
	}
	regrouped := 0
	for i, a := range types {
		for j, b := range types[:i] {
			alike := spellings[i] == spellings[j]
			if a.Signature.Matches(b.Signature) != alike {
				t.Fatalf("%s and %s: want a match to be %t", a.Name, b.Name, alike)
			}
			if alike && a != b {
				regrouped++
			}
		}
	}
	if regrouped == 0 {
		t.Error("no two different types were alike")
	}
}

func TestTypesThatCannotBeElements(t *testing.T) {
	type named struct {
		Mass  float64
		Parts [2]struct{ Name string }
	}
	for want, typ := range map[string]*Type{
		"struct {} has size zero":   Of[struct{}](),
		"[0]int has size zero":      Of[[0]int](),
		"mpi.Rows":                  Of[[]float64](),
		"*int holds a pointer":      Of[*int](),
		"string holds a pointer":    Of[string](),
		"error holds a pointer":     Of[error](),
		"in [0] (map[int]int)":      Of[[2]map[int]int](),
		"in Parts[0].Name (string)": Of[named](),
	} {
		if p := typ.Problem; p == nil || !errors.Is(p.Kind, fault.ErrType) || !strings.Contains(p.What+p.Hint, want) {
			t.Errorf("%s: got %+v, want ErrType with %q", typ.Name, p, want)
		}
	}
}

func TestSignaturesNameTheirTypes(t *testing.T) {
	for want, typ := range map[string]*Type{"layout.celsius": Of[celsius](), "float64": Of[float64](), "[]string": ObjectOf[[]string](), "element": None} {
		if got := typ.Signature.Name(Names()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got := typ.Signature.Name(nil); got != "element" {
			t.Errorf("with no names, %s is %s", want, got)
		}
	}
}

func TestTypesThatCollideStayCached(t *testing.T) {
	var cache typeCache
	var types [len(cache.slots)]Type
	lastSlot := func(i int) uintptr { return uintptr(32 * ((i+1)*len(cache.slots) - 1)) }
	for i := range types {
		cache.offer(&types[i], lastSlot(i))
		cache.offer(&types[i], lastSlot(i))
	}
	for i := range types {
		want := &types[i]
		if i >= len(cache.slots)/2 {
			want = nil
		}
		if got := cache.find(lastSlot(i)); got != want {
			t.Fatalf("type %d: found %p, want %p", i, got, want)
		}
	}
}

func TestAnyTwoStridedShapesStayCached(t *testing.T) {
	for stride := 17; stride < 4*len(stridedShapes); stride++ { // so some share a set with the first
		stridedShape(8, 16) // if it is in second place, the next may push it out once
		stridedShape(8, stride)
		first, second := stridedShape(8, 16), stridedShape(8, stride)
		if stridedShape(8, 16) != first || stridedShape(8, stride) != second || second.vector.stride != stride {
			t.Fatalf("the strides 16 and %d push each other out", stride)
		}
	}
}

// There are more types than the cache takes.
func TestEachTypeIsDescribedOnce(t *testing.T) {
	var found [4][len(cachedTypes.slots)]*Type
	var goroutines sync.WaitGroup
	for g := range found {
		goroutines.Go(func() {
			for i := range found[g] {
				found[g][i] = pointee(reflect.New(reflect.ArrayOf(i+1, reflect.TypeFor[uint8]())).Interface())
			}
		})
	}
	goroutines.Wait()
	for g := range found {
		for i, typ := range found[g] {
			if typ != found[0][i] || typ.Size != i+1 {
				t.Fatalf("[%d]uint8 is %+v and %+v", i+1, typ, found[0][i])
			}
		}
	}
}

func TestMadeOf(t *testing.T) {
	for _, c := range []struct {
		whole, part *Type
		want        bool
	}{
		{Of[float64](), Of[float64](), true},
		{Of[[2]vec3](), Of[celsius](), true},
		{Of[[2]vec3](), Of[[3]float64](), true},
		{Of[[2]padded](), Of[padded](), true},
		{Of[struct {
			_ struct{}
			V vec3
			W [2]float64
		}](), Of[float64](), true},
		{Of[struct { // Go pads after a last field of size zero
			X float64
			_ struct{}
		}](), Of[float64](), false},
		{Of[vec3](), Of[int64](), false},
		{Of[padded](), Of[float64](), false},
		{Of[float64](), Of[vec3](), false},
		{Of[complex128](), Of[float64](), false},
		{Of[[2]*int](), Of[uint64](), false},
		{Of[string](), Of[[]int](), false},
	} {
		if got := c.whole.MadeOf(c.part); got != c.want {
			t.Errorf("%s made of %s: %t", c.whole.Name, c.part.Name, got)
		}
	}
}
