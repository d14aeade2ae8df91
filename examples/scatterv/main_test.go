package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func printed(t *testing.T, ranks int) string {
	t.Helper()
	var out strings.Builder
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(world, &out) }, mpi.Strict())
	if err != nil {
		t.Fatalf("%d ranks: %v", ranks, err)
	}
	return out.String()
}

func TestFourRanks(t *testing.T) {
	const want = `forward abcdefghi -> ["ab" "cd" "ef" "ghi"]
reverse abcdefghi -> ["hi" "fg" "de" "abc"]
gaps    ab.cd.ef.ghi. -> ["ab" "cd" "ef" "ghi"]
`
	if got := printed(t, 4); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestEveryLetterIsDealtOnce(t *testing.T) {
	for ranks := 1; ranks <= 17; ranks++ {
		lines := slices.Collect(strings.Lines(printed(t, ranks)))
		if len(lines) != 3 {
			t.Fatalf("%d ranks printed %q, want three lines", ranks, lines)
		}
		for _, line := range lines {
			hands := strings.Fields(line)[3:]
			if strings.HasPrefix(line, "reverse") {
				slices.Reverse(hands)
			}
			dealt := strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(strings.Join(hands, ""))
			if len(hands) != ranks || dealt != letters {
				t.Errorf("%d ranks printed %s", ranks, line)
			}
		}
	}
}
