package external32

import (
	"encoding/hex"
	"slices"
	"testing"
)

// The library's tests in C hold each kind of scalar against its bytes. Only a file from elsewhere has more digits than x86 keeps.
func TestQuadruplesAreRounded(t *testing.T) {
	for name, c := range map[string]struct{ quadruple, extended string }{
		"below a half":          {"3fff0000000000000000ffffffffffff", "3fff8000000000000000"},
		"a tie, down to even":   {"3fff0000000000000001000000000000", "3fff8000000000000000"},
		"a tie, up to even":     {"3fff0000000000000003000000000000", "3fff8000000000000002"},
		"above a half":          {"bfff0000000000000001000000000001", "bfff8000000000000001"},
		"to the next exponent":  {"3fffffffffffffffffff800000000000", "40008000000000000000"},
		"to the least normal":   {"0000ffffffffffffffff800000000000", "00018000000000000000"},
		"to infinity":           {"7ffeffffffffffffffff800000000000", "7fff8000000000000000"},
		"a NaN with a low mark": {"7fff0000000000000000000000000001", "7fff8000000000000001"},
	} {
		quadruple, _ := hex.DecodeString(c.quadruple)
		extended := make([]byte, 16)
		extendedOf(extended, quadruple)
		slices.Reverse(extended[:10])
		if got := hex.EncodeToString(extended[:10]); got != c.extended {
			t.Errorf("%s: got %s, want %s", name, got, c.extended)
		}
	}
}
