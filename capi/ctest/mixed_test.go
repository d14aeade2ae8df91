//go:build linux

package ctest

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestGoAndCRanksShareAJob(t *testing.T) {
	if underRace() {
		t.Skip("its long vectors would take minutes under the race detector")
	}
	t.Parallel()
	programs := map[rune]string{'C': compile(t, "testdata/mixed/twin.c", bin("mpicc"), "-O1"), 'G': filepath.Join(t.TempDir(), "twin")}
	output(t, "go", "build", "-o", programs['G'], "testdata/mixed/twin.go")
	// job has a rank for each letter of languages.
	job := func(languages, part string, flags ...string) []string {
		for _, language := range languages {
			flags = append(flags, "-n", "1", programs[language], part, ":")
		}
		return launch(flags[:len(flags)-1]...)
	}

	for name, args := range map[string][]string{
		"types":        job("GCG", "types"),
		"types-strict": job("CGCC", "types", "--strict", "-genv", "TUTTI_TRANSPORT", "tcp"),
		"sizes":        job("GC", "sizes"),
		"sizes-strict": job("CGCCG", "sizes", "--strict", "-genv", "TUTTI_TRANSPORT", "tcp"),
		"sizes-in-c":   job("CCC", "sizes-in-c"),
		"bytes":        job("GC", "bytes"),
		"bytes-strict": job("GC", "bytes", "--strict", "-genv", "TUTTI_TRANSPORT", "tcp"),
	} {
		t.Run(name, func(t *testing.T) {
			if got := output(t, args...); got != "ok\n" {
				t.Errorf("it printed:\n%s", got)
			}
		})
	}

	t.Run("packed-doubles", func(t *testing.T) { output(t, job("GC", "packed-doubles")...) })

	const wrongType, wrongCount = "mpi: wrong element type", "mpi: lengths do not agree"
	for name, wants := range map[string][]string{
		"float":         {wrongType, "Recv of 4 float64", "MPI_Send of 4 MPI_FLOAT"},
		"object":        {wrongType, "RecvObject", "MPI_Send of 4 MPI_FLOAT"},
		"struct":        {wrongType, "MPI_Send of 1 struct {MPI_DOUBLE, MPI_INT}"},
		"packed":        {wrongType, "MPI_Pack leaves out"},
		"packed-pairs":  {wrongType, "MPI_Pack leaves out"},
		"to-packed":     {wrongType, "MPI_Pack leaves out"},
		"long":          {wrongCount, "has 5 elements, but dst has room for 4"},
		"part":          {wrongCount, "30 bytes, which are not a whole number of float64"},
		"part-slice":    {wrongCount, "30 bytes, which are not a whole number of float64"},
		"part-long":     {wrongCount, "300001 bytes, which are not a whole number of float64"},
		"part-value":    {wrongCount, "4 bytes, which are not a whole number of float64"},
		"part-array":    {wrongCount, "32 bytes, which are not a whole number of [3]float64"},
		"to-long":       {wrongType, "Send of 4 float64", "MPI_Recv of 4 MPI_LONG"},
		"to-pair":       {wrongType, "Send of 4 float64"},
		"to-short":      {wrongCount, "has 4 elements, but dst has room for 3"},
		"index":         {"Index is 1099511627776"},
		"index-reduced": {"Index is 1099511627776"},
		"unlike":        {wrongType, "stand for different Go types"},
		"sum-type":      {wrongType, "4 float64", "4 MPI_LONG"},
		"sum-count":     {wrongCount, "4 float64", "5 MPI_DOUBLE"},
		"sign":          {wrongType, "1 uint8", "1 MPI_SIGNED_CHAR"},
		"counts":        {wrongCount, "counts {2, 2}", "counts {1, 3}"},
	} {
		t.Run(name, func(t *testing.T) {
			args := job("GC", name)
			report, err := exec.Command(args[0], args[1:]...).CombinedOutput()
			if err == nil {
				t.Error("the job succeeded")
			}
			for _, want := range wants {
				if !strings.Contains(string(report), want) {
					t.Errorf("want %q", want)
				}
			}
			t.Log(string(report))
		})
	}
}
