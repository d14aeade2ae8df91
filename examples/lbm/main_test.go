package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func lbm(t *testing.T, ranks int, args ...string) (out, terminal string, err error) {
	t.Helper()
	opts, err := parseArgs(args, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	err = mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(t.Context(), world, opts, &stdout, &stderr, &stderr) })
	return stdout.String(), stderr.String(), err
}

func TestOutput(t *testing.T) {
	// In a single cell that wraps onto itself, each step adds accel/3 to the speed.
	in := files(t, "1 1 40 10 0.1 0.3 1", "")
	const want = "1×1 cells, 0 blocked, 2 steps\nReynolds number: 1.20000e+01\nmean speed: 2.00000e-01\n"
	for _, ranks := range []int{1, 3} {
		out, terminal, err := lbm(t, ranks, "-steps", "2", in.params, in.obstacles)
		if err != nil || out != want {
			t.Errorf("%d ranks: error %v, output\n%swant\n%s", ranks, err, out, want)
		}
		if !strings.Contains(terminal, "step 1 of 2") || !strings.HasSuffix(terminal, "  \r") {
			t.Errorf("%d ranks: the terminal got %q, want a bar that is then erased", ranks, terminal)
		}
	}
}

func TestPicture(t *testing.T) {
	in := files(t, "9 6 1 10 0.1 0.005 1.85", "2 0 1")
	path := filepath.Join(t.TempDir(), "speed.png")
	if _, _, err := lbm(t, 2, "-drive", "row", "-png", path, in.params, in.obstacles); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size.X != 900 || size.Y != 600 {
		t.Fatalf("the picture is %v, want 900×600", size)
	}
	for _, test := range []struct{ x, y, shade int }{{2, 0, shades}, {5, 1, 0}, {5, 4, shades - 1}} {
		got, want := picture.At(100*test.x+50, 550-100*test.y), palette()[test.shade]
		if got != want {
			t.Errorf("cell %d, %d is drawn as %v, want %v", test.x, test.y, got, want)
		}
	}
}

func TestAnEmptyObstaclesFileIsPointedOut(t *testing.T) {
	for obstacles, want := range map[string]int{"": 1, "\ufeff \r\n\n": 1, "0 0 1": 0} {
		in := files(t, goodParams, obstacles)
		_, stderr, err := lbm(t, 2, in.params, in.obstacles)
		if got := strings.Count(stderr, in.obstacles+" is empty, so nothing is blocked"); err != nil || got != want {
			t.Errorf("%q: error %v and %d warnings, want %d", obstacles, err, got, want)
		}
	}
}

func TestPictureReplacesOnlyItsLike(t *testing.T) {
	in := files(t, goodParams, "")
	link, photo, empty := in.params+".link", in.params+".png", in.params+".empty"
	var other bytes.Buffer
	err := errors.Join(png.Encode(&other, image.NewGray(image.Rect(0, 0, 1, 1))),
		os.WriteFile(photo, other.Bytes(), 0o600), os.WriteFile(empty, nil, 0o600), os.Link(in.params, link))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{in.params: goodParams, link: goodParams, in.obstacles: "", photo: other.String()} {
		out, _, err := lbm(t, 2, "-png", path, in.params, in.obstacles)
		if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "would overwrite") || out != "" || string(left) != want {
			t.Errorf("%s: error %v, output %q, and the file holds %.40q", path, err, out, left)
		}
	}
	for range 2 {
		if _, _, err := lbm(t, 2, "-png", empty, in.params, in.obstacles); err != nil {
			t.Error(err)
		}
	}
}

func TestFailuresEndTheJob(t *testing.T) {
	good, bad := files(t, goodParams, ""), files(t, goodParams, "9 9 1")
	wild := files(t, "12 12 3000 10 0.1 0.5 1.999", "3 3 1\n7 9 1")
	nowhere := filepath.Join(t.TempDir(), "missing", "speed.png")
	for want, args := range map[string][]string{
		bad.obstacles + ":1: x is": {bad.params, bad.obstacles},
		"unstable":                 {wild.params, wild.obstacles},
		nowhere:                    {"-png", nowhere, good.params, good.obstacles},
	} {
		if _, _, err := lbm(t, 3, args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", args, err, want)
		}
	}
}

func TestBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"-steps -1":    "0 or more",
		"-interval 5":  "want a time such as 30s",
		"-drive up":    "want column or row",
		" ":            `got ["" ""]`, // two unset variables in a script
		"params":       "want two files or none",
		"a b -steps 1": "after the flags",
	} {
		var stderr strings.Builder
		_, err := parseArgs(strings.Split(args, " "), &stderr)
		if err == nil || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: got error %v and the message %q, want %q", args, err, &stderr, want)
		}
	}
}
