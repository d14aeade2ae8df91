//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var frames = flag.Int("frames", 0, "test this many random functions with every compiler and many flags, instead of a few with cc")

// A frameWriter writes random functions, whose variables of all types and scopes make an optimizer
// share places on the stack. Right calls must pass, and a report of a wrong one must name its variable.
type frameWriter struct {
	*rand.Rand
	strings.Builder
	cxx   bool
	names int
}

type scalarType struct{ name, datatype string }

var scalarTypes = []scalarType{{"int", "MPI_INT"}, {"double", "MPI_DOUBLE"}, {"float", "MPI_FLOAT"}, {"long", "MPI_LONG"}, {"short", "MPI_SHORT"}}

type stackVariable struct {
	scalarType
	name, address string
	length        int
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func (w *frameWriter) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *frameWriter) declare() stackVariable {
	w.names++
	v := stackVariable{pick(w.Rand, scalarTypes...), fmt.Sprint("v", w.names), "", pick(w.Rand, 1, 1, 2, 3, 7, 40, 1500)}
	switch v.address = v.name; {
	case v.length == 1:
		v.address = "&" + v.name
		w.line("%s %s%s;", v.scalarType.name, v.name, pick(w.Rand, "", " = 1"))
	case w.IntN(12) == 0:
		w.line("%s %s[%d] __attribute__((aligned(64)));", v.scalarType.name, v.name, v.length)
	default:
		w.line("%s %s[%d];", v.scalarType.name, v.name, v.length)
	}
	return v
}

// call is one that reads, one that writes, one with arguments on the stack, or one from further in.
func (w *frameWriter) call(address string, count int, datatype string) string {
	return fmt.Sprintf(pick(w.Rand,
		"MPI_Bcast(%s, %d, %s, 0, MPI_COMM_SELF)",
		"MPI_Allreduce(MPI_IN_PLACE, %s, %d, %s, MPI_MAX, MPI_COMM_SELF)",
		"MPI_Reduce(%s, spare, %d, %s, MPI_MAX, 0, MPI_COMM_SELF)",
		"inlined(%s, %d, %s)", "not_inlined(%s, %d, %s, 2)"), address, count, datatype)
}

func (w *frameWriter) statement(visible []stackVariable, depth int) {
	v, t := pick(w.Rand, visible...), pick(w.Rand, scalarTypes...)
	switch n := w.IntN(18); {
	case n < 4 && depth < 3:
		w.line("if (choice >> %d & 1)", w.IntN(3))
		w.scope(visible, depth+1)
		w.line("else")
		w.scope(visible, depth+1)
	case n == 4 && depth < 3:
		w.scope(visible, depth+1)
	case n < 7 && w.cxx:
		w.line("alarms |= send_value<%s>(choice + 1, %s);", t.name, t.datatype)
	case n < 7:
		w.line("alarms |= %s;", w.call(fmt.Sprintf("(%s[]){1, 2, 3}", t.name), 1+w.IntN(3), t.datatype))
	case n == 7 && w.IntN(4) == 0:
		w.line("alarms |= %s;", w.call("alloca(choice + 80)", 10, t.datatype))
	case n < 10:
		w.line("wrong(%s, %q);", w.call(v.address, v.length+pick(w.Rand, 1, 1, 9), v.datatype), v.name)
	case n == 10:
		w.line("alarms |= %s;", pick(w.Rand, "into_parameter(choice)", "into_result().code"))
	case n == 11:
		w.line("alarms |= (int)(%s%s = into_parameter(choice));", v.name, map[bool]string{true: "[0]"}[v.length > 1])
	default:
		w.line("alarms |= %s;", w.call(v.address, v.length, v.datatype))
	}
}

func (w *frameWriter) scope(visible []stackVariable, depth int) {
	w.line("{")
	for i := range 1 + w.IntN(4) {
		if len(visible) == 0 || w.IntN(2+i) == 0 {
			visible = append(visible[:len(visible):len(visible)], w.declare())
		}
		w.statement(visible, depth)
	}
	w.line("}")
}

func writeFrames(t *testing.T, functions int, cxx bool) string {
	w := frameWriter{Rand: rand.New(rand.NewPCG(1, uint64(functions))), cxx: cxx}
	w.line(`#include "frames.h"`)
	for i := range functions {
		w.line("__attribute__((noinline)) static int f%d(int choice) {\nint alarms = 0;", i)
		w.scope(nil, 0)
		w.line("return alarms;\n}")
	}
	w.line("static void *run_all(void *unused) {")
	for i := range functions {
		w.line("run(f%d, %[1]d);", i)
	}
	w.line("return unused;\n}")
	name := filepath.Join(t.TempDir(), map[bool]string{false: "frames.c", true: "frames.cc"}[cxx])
	if err := os.WriteFile(name, []byte(w.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestRandomFramesRaiseNoFalseAlarm(t *testing.T) {
	t.Parallel()
	functions, builds := 20, []string{"cc -O2", "c++ -O2"}
	if *frames > 0 {
		functions, builds = *frames, nil
		for _, compiler := range []string{"gcc", "g++", "clang", "clang++"} {
			for _, flags := range []string{
				"-O0", "-O0 -fomit-frame-pointer", "-O1", "-O2", "-Os", "-O2 -fno-omit-frame-pointer -gdwarf-4", "-O3 -mavx2 -gz",
				"-O2 -fstack-protector-strong -fstack-clash-protection -ffunction-sections -Wl,--gc-sections", "-O2 -flto",
			} {
				builds = append(builds, compiler+" "+flags)
			}
		}
	}
	for _, build := range builds {
		t.Run(build, func(t *testing.T) {
			t.Parallel()
			compiler, flags, _ := strings.Cut(build, " ")
			cxx := strings.HasSuffix(compiler, "++")
			program := compile(t, writeFrames(t, functions, cxx), append(wrapperOf(compiler), append(strings.Fields(flags), "-g", "-w", "-Itestdata")...)...)
			var found, made int
			report := output(t, program)
			if _, err := fmt.Sscanf(report, "%d of %d\n", &found, &made); err != nil {
				t.Fatal(report)
			}
			// Variables that share a place leave room for doubt. And clang does not say where the
			// variables are in a function that aligns its stack, as many of these do.
			if t.Log(report); made == 0 || 2*found < made {
				t.Errorf("found %d of %d mistakes", found, made)
			}
		})
	}
}

// wrapperOf is the command line of tutti cc or tutti c++ for a compiler.
func wrapperOf(compiler string) []string {
	if underRace() {
		compiler += " -no-pie"
	}
	if strings.Contains(compiler, "++") {
		return []string{"env", "TUTTI_CXX=" + compiler, bin("mpicxx")}
	}
	return []string{"env", "TUTTI_CC=" + compiler, bin("mpicc")}
}
