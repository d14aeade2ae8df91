package main

import (
	"strings"
	"testing"
)

func TestRatiosUseTheBestRoundOfTheFasterLibrary(t *testing.T) {
	r := &results{scenario: scenario{libraries: []string{"a", "b"}, modes: []string{"go"}}, best: map[string]map[row]float64{}}
	for _, run := range [][2]string{
		{"a", "bcast 8 900\nforces 1024 5000\nforces-packed 1024 1000\n"},
		{"b", "bcast 8 800\nforces 1024 3000\n"},
		{"go", "bcast 8 100\nforces 1024 4000\n"},
		{"go", "bcast 8 150\nforces 1024 2000\n"},
	} {
		if err := r.add(run[0], run[1]); err != nil {
			t.Fatal(err)
		}
	}
	var got strings.Builder
	r.print(&got)
	want := "| Call | Size | C, µs | go |\n|---|--:|--:|--:|\n| bcast | 8 B | 0.80 | 8.00 |\n| forces | 1 KiB | 1.00 | 0.50 |\n\ngo: geomean 2.00, worst 0.50\n"
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
	if r.add("go", "a warning\n") == nil {
		t.Error("a line that is no timing was taken for one")
	}
}
