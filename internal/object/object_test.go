package object

import (
	"encoding/gob"
	"math/big"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"
	"unsafe"
)

type node struct {
	Name string
	Next *node
	Kids []node
	Peer map[string]*node
}

type (
	nestedSlice []nestedSlice
	nestedMap   map[string]nestedMap
	selfPointer *selfPointer
)

// secret encodes itself through a pointer receiver.
type secret struct{ text string }

func (s *secret) GobEncode() ([]byte, error) {
	if s.text == "panic" {
		panic("on purpose")
	}
	return []byte(s.text), nil
}

func (s *secret) GobDecode(b []byte) error {
	s.text = string(b)
	return nil
}

type encodeOnly struct{}

func (encodeOnly) GobEncode() ([]byte, error) { return nil, nil }

type decodeOnly struct{}

func (*decodeOnly) UnmarshalBinary([]byte) error { return nil }

type textOnly struct{ text string }

func (t textOnly) MarshalText() ([]byte, error) { return []byte(t.text), nil }

func roundTrip[T any](t *testing.T, v T) {
	t.Helper()
	data, err := Encode(v)
	if err != nil || len(data) == 0 {
		t.Errorf("Encode of a %T gave %d bytes, %v", v, len(data), err)
		return
	}
	if got, err := Decode[T](data); err != nil || !reflect.DeepEqual(got, v) {
		t.Errorf("Decode of a %T gave %v, %v; want %v", v, got, err, v)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	roundTrip(t, "")
	roundTrip(t, 0)
	roundTrip(t, struct{}{})
	roundTrip(t, []int(nil))
	roundTrip(t, new(new(7)))
	roundTrip(t, [][]string{{"a"}, {"b", "c"}})
	roundTrip(t, map[string]struct{}{"a": {}})
	roundTrip(t, nestedSlice{{nil}, nil})
	roundTrip(t, nestedMap{"a": {"b": {}}})

	shared := &node{Name: "shared"}
	roundTrip(t, node{Next: shared, Kids: []node{{Next: shared}}, Peer: map[string]*node{"a": shared}})
}

func TestTypesThatEncodeThemselves(t *testing.T) {
	roundTrip(t, secret{})
	roundTrip(t, secret{"a"})
	roundTrip(t, &secret{"a"})
	roundTrip(t, []secret{{"a"}, {}})
	roundTrip(t, [1]secret{{"a"}})
	roundTrip(t, struct{ S, Zero secret }{S: secret{"a"}})
	roundTrip(t, map[int]*secret{1: {"a"}})
	roundTrip(t, map[int][]secret{1: {{"a"}}})
	roundTrip(t, *big.NewInt(-5))
	roundTrip(t, map[netip.Addr]time.Time{netip.IPv6Loopback(): time.Unix(1, 2).UTC()})
}

func refused[T any](t *testing.T, parts ...string) {
	t.Helper()
	var v T
	wantError(t, Check(reflect.TypeFor[T]()), parts...)
	_, err := Encode(v)
	wantError(t, err, parts...)
	_, err = Decode[T](nil)
	wantError(t, err, parts...)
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
	refused[struct{ Rows []map[int]*textOnly }](t, "v.Rows[i][k].text is unexported", "export it")
	refused[struct{ node }](t, "v.node is unexported")
	refused[struct{ C *chan int }](t, "v.C is a chan", "remove it")
	refused[[2]struct{ F func() }](t, "v[i].F is a func")
	refused[unsafe.Pointer](t, "unsafe.Pointer")
	refused[*selfPointer](t, "only to pointers")
	refused[encodeOnly](t, "GobEncode but not GobDecode")
	refused[decodeOnly](t, "UnmarshalBinary but not MarshalBinary")
	refused[map[int]struct{ S secret }](t, "v[k].S lies in a map", "use *object.secret")
}

func unencodable[T any](t *testing.T, v T, part string) {
	t.Helper()
	_, err := Encode(v)
	wantError(t, err, part)
}

func TestRefusedValues(t *testing.T) {
	unencodable(t, (*node)(nil), "nil pointer")
	unencodable(t, new((*secret)(nil)), "nil pointer")
	unencodable(t, []*node{nil}, "nil element")
	unencodable(t, []*secret{nil}, "cannot encode")
	unencodable(t, secret{"panic"}, "on purpose")

	ring := &node{}
	ring.Kids = []node{{Peer: map[string]*node{"a": {Next: ring}}}}
	unencodable(t, ring, "cycle")
	unencodable(t, map[*node]int{ring: 1}, "cycle")
	s := make(nestedSlice, 1)
	s[0] = s
	unencodable(t, s, "cycle")
	m := nestedMap{}
	m["a"] = m
	unencodable(t, m, "cycle")
}

func TestDepthLimit(t *testing.T) {
	type link struct{ Next *link }
	var list *link
	for range maxDepth {
		list = &link{list}
	}
	roundTrip(t, list)
	unencodable(t, &link{list}, "nests more than 100000 deep")
}

func TestDecodeOfOtherData(t *testing.T) {
	if v, err := Decode[*node](nil); v != nil || err != nil {
		t.Errorf("no data gave %v, %v; want the zero value", v, err)
	}
	data, err := Encode(node{Name: "a", Next: &node{Name: "b"}})
	if err != nil {
		t.Fatal(err)
	}
	_, err = Decode[string](data)
	wantError(t, err, "cannot decode string")
	for n := 1; n < len(data); n++ {
		_, err = Decode[node](data[:n])
		wantError(t, err, "cannot decode")
	}
	_, err = Decode[node](append(data, 0, 0))
	wantError(t, err, "2 bytes follow")
}
