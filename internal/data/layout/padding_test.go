package layout

import (
	"bytes"
	"testing"
)

func TestSignificant(t *testing.T) {
	type pair struct {
		Flag  bool
		Value int16
	}
	type nested struct {
		Pairs [2]pair
		_     int16
		Last  [1]int8
	}
	const o = 0xff
	for name, test := range map[string]struct{ got, want []byte }{
		"a scalar":       {Of[float64]().Significant(), nil},
		"no padding":     {Of[struct{ a, b [2]int32 }]().Significant(), nil},
		"between fields": {Of[pair]().Significant(), []byte{o, 0, o, o}},
		"at every level": {Of[nested]().Significant(), []byte{o, 0, o, o, o, 0, o, o, 0, 0, o, 0}},
	} {
		if !bytes.Equal(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
}
