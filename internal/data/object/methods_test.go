package object

import (
	"errors"
	"math"
	"math/big"
	"net"
	"net/netip"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"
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
	if s.text = string(b); s.text == "error" {
		return errors.New("on purpose")
	}
	return nil
}

// handle cannot encode its zero value, and keeps the bytes that it is given.
type handle struct{ data *[]byte }

func (h handle) MarshalBinary() ([]byte, error) { return *h.data, nil }

func (h *handle) UnmarshalBinary(b []byte) error {
	h.data = &b
	return nil
}

// A reading cannot be encoded without its unit.
type reading struct {
	unit  string
	value [1]float64
}

func (r reading) MarshalBinary() ([]byte, error) {
	if r.unit == "" {
		return nil, errors.New("no unit")
	}
	return []byte(r.unit), nil
}

func (r *reading) UnmarshalBinary(b []byte) error {
	r.unit = string(b)
	return nil
}

func TestOnlyAZeroFieldSkipsItsMethods(t *testing.T) {
	type row struct{ R reading }
	roundTrip(t, row{reading{unit: strings.Split("a,,c", ",")[1]}})
	_, p := Encode(row{reading{value: [1]float64{math.Copysign(0, -1)}}})
	wantProblem(t, p, "no unit")
}

// scaled encodes a field that the decoder which it embeds would take for a part of the number.
type scaled struct {
	big.Int
	Scale uint8
}

func (s *scaled) GobEncode() ([]byte, error) {
	data, err := s.Int.GobEncode()
	return append(data, s.Scale), err
}

func TestAnOwnEncoderNeedsAnOwnDecoder(t *testing.T) {
	_, p := Encode(scaled{*big.NewInt(7), 2})
	wantProblem(t, p, "only the GobDecode of a field that it embeds")
}

// forgetful decodes as zero.
type forgetful int

func (forgetful) GobEncode() ([]byte, error) { return nil, nil }
func (*forgetful) GobDecode([]byte) error    { return nil }

type encodeOnly struct{}

func (encodeOnly) GobEncode() ([]byte, error) { return nil, nil }

type textOnly struct{ text string }

func (t textOnly) MarshalText() ([]byte, error) { return []byte(t.text), nil }

// These declare a method that their embedded field has too.
type (
	byValue          struct{ forgetful }
	byPointer        struct{ forgetful }
	generic[T any]   struct{ forgetful }
	inherited[T any] struct{ forgetful }
	completed        struct{ encodeOnly }
)

func (v byValue) GobEncode() ([]byte, error)    { return v.forgetful.GobEncode() }
func (v *byPointer) GobEncode() ([]byte, error) { return v.forgetful.GobEncode() }
func (v generic[T]) GobEncode() ([]byte, error) { return v.forgetful.GobEncode() }
func (*generic[T]) GobDecode([]byte) error      { return nil }
func (*completed) GobDecode([]byte) error       { return nil }

// This holds the compiler and the runtime to the way in which they mark promoted methods.
func TestOwnMethodsAreToldFromPromotedOnes(t *testing.T) {
	for typ, want := range map[reflect.Type]bool{
		reflect.TypeFor[secret]():                      true,
		reflect.TypeFor[forgetful]():                   true,
		reflect.TypeFor[byValue]():                     true,
		reflect.TypeFor[byPointer]():                   true,
		reflect.TypeFor[generic[int]]():                true,
		reflect.TypeFor[generic[*string]]():            true,
		reflect.TypeFor[inherited[int]]():              false,
		reflect.TypeFor[completed]():                   false,
		reflect.TypeFor[struct{ forgetful }]():         false,
		reflect.TypeFor[struct{ *forgetful }]():        false,
		reflect.TypeFor[struct{ secret }]():            false,
		reflect.TypeFor[struct{ *secret }]():           false,
		reflect.TypeFor[struct{ byValue }]():           false,
		reflect.TypeFor[struct{ generic[int] }]():      false,
		reflect.TypeFor[struct{ time.Time }]():         false,
		reflect.TypeFor[struct{ Time time.Time }]():    false,
		reflect.TypeFor[struct{ *generic[float64] }](): false,
	} {
		if got := protocols[0].encoder.ownedBy(typ); got != want {
			t.Errorf("%v has a GobEncode of its own: %t", typ, got)
		}
	}
	if !protocols[0].decoder.ownedBy(reflect.TypeFor[generic[int]]()) {
		t.Error("a generic type's GobDecode is taken for promoted")
	}
}

func TestTypesThatEncodeThemselves(t *testing.T) {
	roundTrip(t, secret{})
	roundTrip(t, &secret{"a"})
	roundTrip(t, []secret{{"a"}, {}})
	roundTrip(t, []*secret{{"a"}, nil})
	roundTrip(t, [1]secret{{"a"}})
	roundTrip(t, struct{ S, Zero secret }{S: secret{"a"}})
	roundTrip(t, map[secret]secret{{"a"}: {"b"}, {"c"}: {}})
	roundTrip(t, struct{ H, Zero handle }{H: handle{&[]byte{1}}})
	roundTrip(t, map[int]big.Int{1: *big.NewInt(-5), 2: *big.NewInt(6)})
	roundTrip(t, map[netip.Addr]time.Time{netip.IPv6Loopback(): time.Unix(1, 2).UTC(), {}: {}})
	roundTrip(t, url.URL{Scheme: "file", User: url.User("me"), Host: "here", Path: "/a"})
	roundTrip(t, net.IP{1, 2, 3}) // which its MarshalText would refuse
	if got := sent(t, forgetful(1)); got != 0 {
		t.Errorf("got %d, which the methods did not leave", got)
	}

	got := sent(t, []handle{{&[]byte{1}}, {&[]byte{2}}})
	if *got[0].data = append(*got[0].data, 9, 9); (*got[1].data)[0] != 2 {
		t.Error("two values were decoded from the same memory")
	}
}

func TestAStructThatEmbedsSuchATypeIsOrdinary(t *testing.T) {
	type (
		Matrix = secret
		stamp  struct {
			time.Time
			Key string
			Val float64
		}
		unique struct{}
	)
	now := time.Unix(1, 2).UTC()
	roundTrip(t, stamp{now, "a", 1.5})
	roundTrip(t, struct {
		Matrix
		Key string
	}{Matrix{"m"}, "a"})
	roundTrip(t, []struct {
		*Matrix
		Key string
	}{{&Matrix{"m"}, "a"}, {nil, "b"}})

	roundTrip(t, struct{ time.Time }{now})
	roundTrip(t, struct{ secret }{secret{"a"}})
	roundTrip(t, struct{ *secret }{&secret{"a"}})
	roundTrip(t, struct{ stamp }{stamp{now, "a", 1.5}})
	roundTrip(t, completed{})
	roundTrip(t, struct {
		unique
		secret
	}{secret: secret{"a"}})
}

func TestMethodsThatFail(t *testing.T) {
	_, p := Encode([]secret{{"panic"}})
	wantProblem(t, p, "cannot encode []object.secret", "GobEncode of object.secret panicked: on purpose")
	wantProblem(t, decodeProblem[secret](encoded(t, secret{"error"})), "GobDecode of object.secret failed: on purpose")
	wantProblem(t, decodeProblem[map[forgetful]int](encoded(t, map[forgetful]int{1: 1, 2: 2})), "of 2 keys has 1")
}
