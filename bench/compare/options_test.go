package main

import (
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func parse(t *testing.T, args string) options {
	t.Helper()
	o, err := parseOptions(strings.Fields(args), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestFlagsReplaceTheScenariosOwn(t *testing.T) {
	got := parse(t, "-modes c,goroutines,c -libraries mvapich -rows halo,forces -sizes 64,8,64 -ranks 3 -rounds 5 -times -plot p.svg crowd")
	want := options{times: true, plotFile: "p.svg", scenario: scenario{
		name: "crowd", ranks: 3, rounds: 5, rows: []string{"halo", "forces"}, sizes: []int{8, 64},
		libraries: []library{mvapich}, modes: []mode{fromC, goroutines},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if args, want := got.peerArgs(), []string{"halo,forces,forces-packed", "8", "64"}; !slices.Equal(args, want) {
		t.Errorf("C gets %q, want %q", args, want)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"":                       "name one scenario",
		"pairs":                  "name one scenario",
		"pair -rounds 1":         "after the flags",
		"-rounds 0 pair":         "one round",
		"-ranks 1 pair":          "two ranks",
		"-rows bcast,bcats pair": `-rows has "bcats"`,
		"-sizes 8,1k pair":       `-sizes has "1k"`,
		"-sizes 0 pair":          `-sizes has "0"`,
		"-sizes 4294967304 pair": `-sizes has "4294967304"`,
		"-modes goroutines tcp":  "takes only processes, c",
		"-libraries mpich tcp":   "takes only openmpi",
	} {
		if _, err := parseOptions(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", args, err, want)
		}
	}
}

func TestTCPRunsEachModeClearAndEncrypted(t *testing.T) {
	o := parse(t, "-rows bcast -sizes 8 tcp")
	var got []string
	for _, tutti := range o.setups() {
		got = append(got, tutti.String()+": "+strings.Join(tutti.command(o.scenario, "."), " "))
	}
	want := []string{
		"processes in the clear: env TUTTI_TRANSPORT=tcp TUTTI_ENCRYPT=0 bin/tutti run -n 2 bin/twin bcast 8",
		"processes encrypted: env TUTTI_TRANSPORT=tcp TUTTI_ENCRYPT=1 bin/tutti run -n 2 bin/twin bcast 8",
		"c in the clear: env TUTTI_TRANSPORT=tcp TUTTI_ENCRYPT=0 bin/tutti run -n 2 peer bcast 8",
		"c encrypted: env TUTTI_TRANSPORT=tcp TUTTI_ENCRYPT=1 bin/tutti run -n 2 peer bcast 8",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestCIPinsTheSameVersions(t *testing.T) {
	script, err := os.ReadFile(filepath.Join(root, ".ci/run"))
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(strings.ReplaceAll(string(script), ";", " "))
	for _, l := range []library{openMPI, mpich} {
		if pin := l.pkg + "=" + l.version; !slices.Contains(words, pin) {
			t.Errorf(".ci/run does not install %s", pin)
		}
	}
}
