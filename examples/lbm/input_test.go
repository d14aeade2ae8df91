package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const goodParams = "3\n2\n40\n10\n0.1\n0.005\n1.85\n"

// files saves the two inputs, and returns options that name them.
func files(t *testing.T, params, obstacles string) options {
	t.Helper()
	dir := t.TempDir()
	opts := options{params: filepath.Join(dir, "params"), obstacles: filepath.Join(dir, "obstacles")}
	err := errors.Join(os.WriteFile(opts.params, []byte(params), 0o600), os.WriteFile(opts.obstacles, []byte(obstacles), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	return opts
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := params{nx: 3, ny: 2, steps: 40, length: 10, density: 0.1, accel: 0.005, omega: 1.85}
	wantBlocked := []bool{false, true, false, false, false, true}
	for name, save := range map[string]func(string) string{
		"clean":           func(s string) string { return s },
		"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
		"CR":              strings.NewReplacer("\n", "\r").Replace,
		"tabs":            strings.NewReplacer(" ", "\t").Replace,
		"blank lines":     strings.NewReplacer("\n", " \n\n  ").Replace,
		"one line":        strings.NewReplacer("\n", " ").Replace,
		"no last newline": strings.TrimSpace,
		"byte order mark": func(s string) string { return "\ufeff" + s },
	} {
		g, err := load(files(t, save(goodParams), save("1 0 1\n2 1 1\n1 0 1\n")))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if g.params != want || !slices.Equal(g.blocked, wantBlocked) {
			t.Errorf("%s: got %+v and %v, want %+v and %v", name, g.params, g.blocked, want, wantBlocked)
		}
	}
}

func TestBadFiles(t *testing.T) {
	with := func(old, text string) string { return strings.Replace(goodParams, old, text, 1) }
	for _, test := range []struct{ params, obstacles, want string }{
		{"", "", "params:1: the file ends before nx"},
		{with("1.85\n", ""), "", "params:6: the file ends before omega"},
		{goodParams + "\n7", "", `params:9: "7" follows omega`},
		{with("3", "0"), "", `params:1: nx is "0", want a whole number from 1 to`},
		{with("2", "2.5"), "", `params:2: ny is "2.5"`},
		{with("3\n2", "65536\n65536"), "", "params:2: 65536×65536 is more than the limit of 67108864 cells"},
		{with("40", "-1"), "", `params:3: steps is "-1"`},
		{with("10", "Inf"), "", `params:4: Reynolds length is "Inf"`},
		{with("0.1", "0,1"), "", `params:5: density is "0,1"`},
		{with("0.005", "NaN"), "", `params:6: accel is "NaN"`},
		{with("1.85", "2"), "", `params:7: omega is "2", want a number above 0 and below 2`},
		{goodParams, "0 0 1\n\n1 1\n2 1 1", `obstacles:3: got "1 1", want "x y 1"`},
		{goodParams, "3 0 1", `obstacles:1: x is "3", want a whole number from 0 to 2`},
		{goodParams, "0 -1 1", `obstacles:1: y is "-1", want a whole number from 0 to 1`},
		{goodParams, "0 0 0", `obstacles:1: the third value is "0", want 1`},
		{goodParams, "0 0 1\n" + strings.Repeat("0", maxLine+1), "obstacles:2: the line is over the limit"},
		{with("3\n2", "1\n1"), "0 0 1", "obstacles: every cell is blocked"},
	} {
		if _, err := load(files(t, test.params, test.obstacles)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got error %v, want %s", err, test.want)
		}
	}
}

func TestMissingFile(t *testing.T) {
	opts := files(t, goodParams, "")
	opts.obstacles += ".missing"
	if _, err := load(opts); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), opts.obstacles) {
		t.Errorf("got error %v, want one that names the missing file", err)
	}
}
