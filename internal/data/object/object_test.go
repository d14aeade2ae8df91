package object

import (
	"bytes"
	"encoding/gob"
	"math"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/fault"
)

type vertex struct {
	Name string
	Next *vertex
	Kids []vertex
	Peer map[string]*vertex
}

type (
	nestedSlice []nestedSlice
	nestedMap   map[string]nestedMap
	selfPointer *selfPointer
)

func encoded[T any](t testing.TB, v T) []byte {
	t.Helper()
	m, p := Encode(v)
	if p != nil {
		t.Fatal(p.What)
	}
	return m.Bytes()
}

// sentAs is v as it arrives in an R.
func sentAs[R, T any](t *testing.T, v T) R {
	t.Helper()
	got, p := Decode[R](encoded(t, v))
	if p != nil {
		t.Fatal(p.What)
	}
	return got
}

func sent[T any](t *testing.T, v T) T {
	t.Helper()
	return sentAs[T](t, v)
}

func roundTrip[T any](t *testing.T, v T) {
	t.Helper()
	if got := sent(t, v); !reflect.DeepEqual(got, v) {
		t.Errorf("a %T arrived as %#v, want %#v", v, got, v)
	}
}

func wantProblem(t *testing.T, p *fault.Problem, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if p == nil || !strings.Contains(p.What+"\n"+p.Hint, part) {
			t.Errorf("got %+v, want a problem with %q", p, part)
		}
	}
}

func decodeProblem[T any](data []byte) *fault.Problem {
	_, p := Decode[T](data)
	return p
}

func TestRoundTrip(t *testing.T) {
	roundTrip(t, "")
	roundTrip(t, 0)
	roundTrip(t, struct{}{})
	roundTrip(t, [0]string{})
	roundTrip(t, new(new(7)))
	roundTrip(t, [][]string{{"a"}, {"b", "c"}, {}, nil})
	roundTrip(t, []map[int]int{{}, nil})
	roundTrip(t, map[string]struct{}{"a": {}})
	roundTrip(t, map[struct{}]struct{}{{}: {}})
	roundTrip(t, map[struct{ A, B string }]int{{"a", "b"}: 1, {"b", "a"}: 2})
	roundTrip(t, nestedSlice{{nil}, nil, {}})
	roundTrip(t, nestedMap{"a": {"b": {}, "c": nil}})
	roundTrip(t, []*vertex{nil, {}})
	roundTrip(t, struct{ P selfPointer }{new(selfPointer)})
	roundTrip(t, struct{ No, Unset *bool }{No: new(false)})
	roundTrip(t, struct{ Zero *int }{new(0)})
	roundTrip(t, struct {
		_ [0]func()
		A int
		_ *int
		B string
	}{A: 1, B: "b"})
	if got := sent(t, make([]struct{}, math.MaxInt)); len(got) != math.MaxInt {
		t.Errorf("%d empty structs arrived", len(got))
	}
}

func TestBitsAreKept(t *testing.T) {
	const signalling, negativeZero = 0x7f800001, 1 << 63
	type floats struct {
		NaN  float32
		Zero float64
	}
	v := floats{math.Float32frombits(signalling), math.Float64frombits(negativeZero)}
	arrived := []floats{sent(t, v), *sent(t, &v), sent(t, []floats{v})[0]}
	// Keys that hold a NaN differ from each other.
	for key, value := range sent(t, map[floats]floats{v: v, {v.NaN, v.Zero}: v}) {
		arrived = append(arrived, key, value)
	}
	if len(arrived) != 7 {
		t.Errorf("%d values arrived, want 7", len(arrived))
	}
	for i, got := range arrived {
		if math.Float32bits(got.NaN) != signalling || math.Float64bits(got.Zero) != negativeZero {
			t.Errorf("value %d arrived as %#x, %#x", i, math.Float32bits(got.NaN), math.Float64bits(got.Zero))
		}
	}
}

func TestPaddingStaysBehind(t *testing.T) {
	type gappy struct {
		A int8
		B int64
		_ int32
		C int8
	}
	s := make([]gappy, 1000)
	memory := bytesAt(unsafe.Pointer(&s[0]), len(s)*int(unsafe.Sizeof(s[0])))
	copy(memory, bytes.Repeat([]byte{0xee}, len(memory)))
	for i := range s {
		s[i].A, s[i].B, s[i].C = 1, 2, 3
	}
	if n := bytes.Count(encoded(t, s)[headerSize:], []byte{0xee}); n > 0 {
		t.Errorf("the message has %d bytes of padding", n)
	}
}

func TestCycles(t *testing.T) {
	ring := &vertex{}
	ring.Kids = []vertex{{Peer: map[string]*vertex{"a": {Next: ring}}}}
	if got := sent(t, ring); got.Kids[0].Peer["a"].Next != got || got == ring {
		t.Error("a ring of pointers is broken")
	}
	for key, value := range sent(t, map[*vertex]*vertex{ring: ring}) {
		if key != value || key.Kids[0].Peer["a"].Next != key {
			t.Error("a key is not its value")
		}
	}
	s := make(nestedSlice, 1)
	s[0] = s
	if got := sent(t, s); &got[0][0] != &got[0] {
		t.Error("a slice does not hold itself")
	}
	m := nestedMap{}
	m["a"] = m
	got := sent(t, m)
	if got["b"] = nil; len(got["a"]) != 2 {
		t.Error("a map does not hold itself")
	}
}

func TestOneAddressUnderSeveralTypes(t *testing.T) {
	type (
		celsius float64
		vector  []float64
		counts  map[string]int
		pair    struct{ X, Y float64 }
		views   struct {
			Whole        *pair
			First        *float64
			Named        *celsius
			All, Part    []float64
			Vector       vector
			Array        *[2]float64
			Plain        map[string]int
			Counts       counts
			Empty, Again map[string]int
		}
	)
	whole, all, m, empty := &pair{1, 2}, []float64{3, 4}, map[string]int{"a": 1}, map[string]int{}
	v := views{whole, &whole.X, (*celsius)(&whole.X), all, all[:1], all, (*[2]float64)(all), m, m, empty, empty}
	roundTrip(t, v)
	got := sent(t, v)
	*got.First, got.All[0], got.Plain["a"], got.Empty["a"] = 9, 9, 9, 9
	if *got.Named != 9 || got.Vector[0] != 9 || got.Counts["a"] != 9 || got.Again["a"] != 9 {
		t.Errorf("identical references are not shared: %+v", got)
	}
	if got.Whole.X != 1 || got.Part[0] != 3 || got.Array[0] != 3 {
		t.Errorf("references that only overlap are shared: %+v", got)
	}
}

func TestSharedNodesAreEncodedOnce(t *testing.T) {
	type fork struct{ Left, Right *fork }
	const nodes = 22
	var first *fork
	for range nodes {
		first = &fork{first, first}
	}
	if n := len(encoded(t, first)); n > headerSize+3*nodes {
		t.Errorf("%d nodes take %d bytes", nodes, n)
	}
}

func TestDepthNeedsNoStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	type link struct {
		Pointer *link
		Slice   []link
		Map     map[int]link
	}
	const depth = 150_000
	var v link
	for range depth / 3 {
		v = link{Pointer: &link{Slice: []link{{Map: map[int]link{0: v}}}}}
	}
	n := 0
	for v = sent(t, v); v.Pointer != nil; v = v.Pointer.Slice[0].Map[0] {
		n += 3
	}
	if n != depth {
		t.Errorf("%d levels arrived, want %d", n, depth)
	}
}

func TestOuterPointersDoNotCount(t *testing.T) {
	if a, b, c := sentAs[int](t, new(new(7))), **sentAs[**int](t, 7), *sentAs[*int](t, new(new(7))); a != 7 || b != 7 || c != 7 {
		t.Errorf("7 arrived as %d, %d and %d", a, b, c)
	}
	ring := &vertex{}
	ring.Next = ring
	if got := *sentAs[**vertex](t, ring); got.Next != got {
		t.Error("a ring is broken")
	}

	var none *int
	roundTrip(t, none)
	roundTrip(t, &none)
	if sentAs[*int](t, &none) != nil || sentAs[*int](t, (**int)(nil)) != nil || *sentAs[**int](t, none) != nil {
		t.Error("nil arrived as a pointer")
	}
	wantProblem(t, decodeProblem[int](encoded(t, none)), "a nil pointer was sent")
	wantProblem(t, decodeProblem[int](encoded(t, &none)), "a nil pointer was sent")
}

// Long runs of memory are left in place at both ends, where that is safe.
func TestLongRuns(t *testing.T) {
	type mixed struct {
		Odd          string
		Most, Little []float64
		Blocks       map[int][longRun]byte
	}
	v := mixed{"odd", make([]float64, 16*longRun), make([]float64, longRun), map[int][longRun]byte{1: {1}, 2: {2}}}
	v.Most[0], v.Little[0] = 1, 2
	roundTrip(t, v)

	data := encoded(t, v)
	v.Most[0] = 3
	got, _ := Decode[mixed](data)
	if got.Most[0] != 1 || cap(got.Most) != len(got.Most) {
		t.Errorf("the slice starts with %v, and has room for %d", got.Most[0], cap(got.Most))
	}
	if clear(data); got.Most[0] != 0 || got.Little[0] != 2 {
		t.Errorf("with the message cleared, its long slice has %v and its short one %v", got.Most[0], got.Little[0])
	}
}

func refused[T any](t *testing.T, parts ...string) {
	t.Helper()
	_, p := Encode(*new(T))
	wantProblem(t, p, parts...)
	wantProblem(t, decodeProblem[T](nil), parts...)
}

func TestRefusedTypes(t *testing.T) {
	type list struct {
		Next *list
		Data any
	}
	refused[any](t, "v is an interface", "concrete type")
	refused[gob.GobEncoder](t, "v is an interface")
	refused[list](t, "v.Data is an interface")
	refused[map[any]int](t, "(a key of v) is an interface")
	refused[struct{ Rows []map[int]*textOnly }](t, "v.Rows[i][k].text is unexported", "Export it")
	refused[struct{ vertex }](t, "v.vertex is unexported")
	refused[struct{ C *chan int }](t, "v.C (chan int)", "Remove it")
	refused[[2]struct{ F func() }](t, "v[i].F (func())")
	refused[unsafe.Pointer](t, "unsafe.Pointer")
	refused[*selfPointer](t, "only to pointers")
	refused[encodeOnly](t, "GobEncode but not GobDecode")
	refused[struct {
		time.Time
		note string
	}](t, "v.note is unexported", "of its own")
	refused[struct {
		secret
		Key string
	}](t, "v.secret is unexported")
}

func match[A, B any](t *testing.T) {
	t.Helper()
	if a, b := For(reflect.TypeFor[A]()), For(reflect.TypeFor[B]()); a.Problem != nil || a.Fingerprint != b.Fingerprint {
		t.Errorf("%s\ndoes not match %s", a.Structure, b.Structure)
	}
}

func differ[A, B any](t *testing.T, wantA, wantB string) {
	t.Helper()
	inA, inB := Difference(For(reflect.TypeFor[A]()).Structure, For(reflect.TypeFor[B]()).Structure)
	if inA != wantA || inB != wantB {
		t.Errorf("the difference is %q against %q, want %q against %q", inA, inB, wantA, wantB)
	}
	wantProblem(t, decodeProblem[B](encoded(t, *new(A))), "not an object of that type")
}

type (
	single struct{ Next *single }
	tick   struct{ Next *tock }
	tock   struct{ Next *tick }
)

func TestMatching(t *testing.T) {
	type (
		name  string
		left  struct{ X []name }
		right struct{ X []string }
		both  struct {
			A left
			B right `json:"b"`
		}
	)
	match[name, **string](t)
	match[single, *tick](t)
	match[both, struct{ A, B left }](t)
	if math.MaxInt == math.MaxInt64 {
		match[map[int]uint, map[int64]uint64](t)
	}

	differ[struct{ ID, Energy int }, struct{ ID, Force int }](t, "the field v.Energy", "the field v.Force")
	differ[struct{ A, B int }, struct{ B, A int }](t, "the field v.A", "the field v.B")
	differ[struct{ A int }, struct{ A, B int }](t, "no further field", "the field v.B")
	differ[[]float64, []float32](t, "float64 as v[i]", "float32")
	differ[[]*int8, []int8](t, "a pointer as v[i]", "int8")
	differ[[2]int, [3]int](t, "an array of 2 as v", "an array of 3")
	differ[map[int8]int, map[uint8]int](t, "int8 as (a key of v)", "uint8")
	differ[string, []byte](t, "string as v", "a slice")
	differ[single, struct{ Next *struct{ Next *bool } }](t, "a struct as v.Next.Next", "bool")
	differ[time.Time, secret](t, "time.Time as v", "github.com/tutti-mpi/tutti/internal/data/object.secret")
}
