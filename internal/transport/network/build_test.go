package network

import "testing"

func TestBuildsAreCompatibleByVersion(t *testing.T) {
	program := func(version string) (b build) {
		copy(b.Version[:], version)
		return b
	}
	library := func(version string) build {
		b := program(version)
		b.Library = true
		return b
	}
	from := func(source, version string) build {
		b := library(version)
		copy(b.Source[:], source)
		return b
	}
	later := library("v1.0.0")
	later.Protocol++
	for name, test := range map[string]struct {
		a, b build
		want bool
	}{
		"one release":                     {program("v1.0.0"), program("v1.0.0"), true},
		"one release, in Go and C":        {program("v1.0.0"), library("v1.0.0"), true},
		"no versions":                     {program(noVersion), library(noVersion), true},
		"go run beside a clone's library": {program(noVersion), library("v1.0.0"), true},
		"a library without a version":     {library(noVersion), library("v1.0.0"), true},
		"two releases":                    {program("v1.0.0"), program("v1.0.1"), false},
		"two releases, in Go and C":       {program("v1.0.0"), library("v1.0.1"), false},
		"two releases of the library":     {library("v1.0.0"), library("v1.0.1"), false},
		"a release beside go run":         {program("v1.0.0"), program(noVersion), false},
		"a release beside any library":    {program("v1.0.0"), library(noVersion), false},
		"two commits of one source":       {from("a", "v1.0.0"), from("a", "v1.0.1"), true},
		"two sources":                     {from("a", "v1.0.0"), from("b", "v1.0.1"), false},
		"a source and its commit in Go":   {from("a", "v1.0.0"), program("v1.0.0"), true},
		"a source and another in Go":      {from("a", "v1.0.0"), program("v1.0.1"), false},
		"another protocol":                {program(noVersion), later, false},
	} {
		if test.a.compatible(test.b) != test.want || test.b.compatible(test.a) != test.want {
			t.Errorf("%s: want compatible to be %t", name, test.want)
		}
	}
}
