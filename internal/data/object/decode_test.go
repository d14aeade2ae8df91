package object

import (
	"encoding/binary"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"
	"unsafe"
)

// forged is the header of a T, and then the numbers.
func forged[T any](numbers ...uint64) []byte {
	c := For(reflect.TypeFor[T]())
	data := append(binary.LittleEndian.AppendUint64(nil, c.Fingerprint), byte(c.pointers))
	for _, n := range numbers {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

func allocatedBy(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func tooShort[T any](t *testing.T, numbers ...uint64) {
	t.Helper()
	data := forged[T](numbers...)
	if n := allocatedBy(func() { wantProblem(t, decodeProblem[T](data), "too few") }); n > 32*len(data)+1<<16 {
		t.Errorf("%d bytes were allocated for a %v of %d", n, reflect.TypeFor[T](), len(data))
	}
}

func TestLengthsThatTheMessageCannotHold(t *testing.T) {
	for _, n := range []uint64{1 << 24, 1 << 61, math.MaxInt64, math.MaxUint64} {
		tooShort[string](t, n)
		tooShort[secret](t, n)
		tooShort[[]float64](t, n)
		tooShort[[]string](t, n)
		tooShort[map[int]struct{}](t, n)
	}
	tooShort[[]struct{}](t, math.MaxUint64)
	tooShort[*[1 << 24]byte](t, tagNew+1)
	tooShort[[]struct{ _ [1 << 20]byte }](t, tagNew+100)
	// Each of these lengths would fit by itself.
	tooShort[nestedSlice](t, slices.Repeat([]uint64{tagNew + 5000}, 5000)...)
}

func TestValuesThatNoEncoderMakes(t *testing.T) {
	type two struct {
		A *int8
		B *string
	}
	wantProblem(t, decodeProblem[bool](forged[bool](2)), "a bool is 2")
	wantProblem(t, decodeProblem[[]bool](forged[[]bool](tagNew+2, 1, 3)), "a bool is 3")
	wantProblem(t, decodeProblem[*int8](forged[*int8](tagNew+2, 0, 0)), "points to 2 values")
	wantProblem(t, decodeProblem[two](forged[two](tagSeen, 0, tagNil)), "no earlier one")
	wantProblem(t, decodeProblem[two](forged[two](tagNew+1, 5, tagSeen, 0)), "a *string refers to no earlier one")
	wantProblem(t, decodeProblem[map[int8]int8](forged[map[int8]int8](tagNew+2, 1, 1, 1, 1)), "of 2 keys has 1")
	wantProblem(t, decodeProblem[map[struct{}]struct{}](forged[map[struct{}]struct{}](1<<60)), "keys")
	wantProblem(t, decodeProblem[string](append(forged[string](), slices.Repeat([]byte{0xff}, 11)...)), "overflows")
}

func TestMessagesOfTheWrongLength(t *testing.T) {
	if v, p := Decode[*vertex](nil); v != nil || p != nil {
		t.Errorf("no data gave %v, %v; want the zero value", v, p)
	}
	data := encoded(t, sampler())
	for n := 1; n < len(data); n++ {
		wantProblem(t, decodeProblem[*sample](data[:n:n]), "cannot decode *object.sample")
	}
	wantProblem(t, decodeProblem[*sample](append(data, 0)), "the value ends after")
}

// A sample has a part of each kind.
type sample struct {
	Flag    bool
	_       int16
	Number  float32
	Text    string
	Flags   []bool
	Numbers []uint16
	Nothing []struct{}
	Pairs   [2]struct {
		Small int8
		Next  *sample
	}
	Kids   []sample
	ByName map[string]*sample
	ByKey  map[*int8][]string
	Nested nestedMap
	Secret *secret
	Time   time.Time
}

func sampler() *sample {
	v := &sample{
		Flag: true, Number: 1.5, Text: "text", Flags: []bool{true, false}, Numbers: []uint16{1, 2}, Nothing: make([]struct{}, 300),
		Kids: make([]sample, 1), ByKey: map[*int8][]string{new(int8): {"a", ""}}, Nested: nestedMap{}, Secret: &secret{"a"}, Time: time.Unix(1, 2).UTC(),
	}
	v.Pairs[1].Next, v.ByName, v.Nested["self"], v.Kids[0] = v, map[string]*sample{"self": v}, v.Nested, *v
	return v
}

// The decoder must refuse a message or give a sound value, in bounded memory.
func FuzzDecode(f *testing.F) {
	for _, data := range [][]byte{
		encoded(f, sampler()), encoded(f, *sampler()), encoded(f, new(sampler())), encoded(f, sample{}), encoded(f, (*sample)(nil)),
		encoded(f, sample{Numbers: make([]uint16, longRun/2)}),
	} {
		f.Add(data[headerSize-1], data[headerSize:])
	}
	c := For(reflect.TypeFor[*sample]())
	f.Fuzz(func(t *testing.T, pointers byte, body []byte) {
		data := slices.Concat(binary.LittleEndian.AppendUint64(nil, c.Fingerprint), []byte{pointers % 4}, body)
		var v *sample
		var refused bool
		// The slack is for compiling a Codec, and for the fuzzer's own goroutines.
		if n := allocatedBy(func() { refused = c.decode(unsafe.Pointer(&v), data) != nil }); n > 512*len(data)+1<<20 {
			t.Fatalf("%d bytes were allocated for a message of %d", n, len(data))
		}
		if refused {
			return
		}
		// Only a value's own methods may refuse to encode it again.
		if again, p := Encode(v); p == nil {
			if p = decodeProblem[*sample](again.Bytes()); p != nil {
				t.Fatal(p.What)
			}
		} else {
			wantProblem(t, p, "GobEncode of")
		}
	})
}
