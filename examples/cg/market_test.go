package main

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	symmetric = "%%MatrixMarket matrix coordinate real symmetric\n"
	general   = "%%MatrixMarket matrix coordinate real general\n"
	array     = "%%MatrixMarket matrix array real general\n"
	clean     = symmetric + "3 3 5\n1 1 4\n2 1 -1\n2 2 5\n3 2 2\n3 3 60\n"
)

// with is the clean file after some replacements.
func with(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

// dense is the file's matrix, row by row.
func dense(t *testing.T, file string) []float64 {
	t.Helper()
	rows, entries, err := readMarket("a.mtx", strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.IsSortedFunc(entries, byPlace) {
		t.Errorf("the entries are out of order: %v", entries)
	}
	a := make([]float64, rows*rows)
	for _, e := range entries {
		a[e.row*rows+e.col] += e.value
	}
	return a
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := []float64{4, -1, 0, -1, 5, 2, 0, 2, 60}
	for name, file := range map[string]string{
		"clean":            clean,
		"CRLF":             with("\n", "\r\n"),
		"CR":               with("\n", "\r"),
		"tabs":             with(" ", "\t"),
		"blank lines":      "\n" + with("\n", " \n\n  "),
		"no last newline":  strings.TrimSpace(clean),
		"byte order mark":  "\ufeff" + clean,
		"UTF-16":           inUTF16(with("\n", "\r\n")),
		"upper case":       strings.ToUpper(clean),
		"one percent sign": clean[1:],
		"comments":         "% saved by me\n" + with("\n", " % 1 1 1\n%\n %caf\xe9\n"),
		"integer":          with("real", "integer"),
		"double":           with("real", "double"),
		"Fortran":          with(" 60", " 0.6D+02", " -1", " -.1d1", " 4", " +0.4+001"),
		"NumPy":            with("3 2 2", "3.000e+00 2.000e+00 2.000e+00"),
		"upper triangle":   with("2 1 -1", "1 2 -1", "3 2 2", "2 3 2"),
		"duplicates":       with("3 3 5", "3 3 7", "1 1 4", "3 2 0.5\n1 1 -3\n1 1 7", "3 2 2", "3 2 1.5"),
		"general":          general + "3 3 8\n3 3 60\n2 3 2\n1 2 -1\n1 3 0\n1 1 4\n2 1 -1\n2 2 5\n3 2 2\n",
		"array":            array + "3 3\n4\n-1\n0\n-1\n5\n2\n0\n2\n60\n",
		"symmetric array":  "%%MatrixMarket matrix array integer symmetric\n3 3\n4\n-1\n0\n5\n2\n60\n",
	} {
		t.Run(name, func(t *testing.T) {
			if got := dense(t, file); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestAPatternIsOnes(t *testing.T) {
	got := dense(t, "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 4\n1 1\n2 1\n2 2\n2 2\n")
	if want := []float64{1, 1, 1, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRoundingIsNotAsymmetry(t *testing.T) {
	got := dense(t, array+"2 2\n1\n0.3\n0.30000000000000004\n1\n")
	if want := []float64{1, 0.30000000000000004, 0.3, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadFiles(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{"", "1: the file ends here; want a banner"},
		{clean[len(symmetric):], `1: got "3 3 5", want a banner`},
		{with(" symmetric", ""), `1: got "matrix coordinate real", want "matrix format field symmetry"`},
		{with(" matrix", " vector"), `1: the object is "vector"`},
		{with("coordinate", "sparse"), `1: the format is "sparse", want coordinate or array`},
		{with("real", "complex"), `1: the field is "complex"`},
		{with("symmetric", "skew-symmetric"), `1: the symmetry is "skew-symmetric", want general or symmetric`},
		{with("coordinate real", "array pattern"), "1: an array has values"},
		{symmetric + "% no more\n", "2: the file ends before the matrix's size"},
		{with("3 3 5", "3 3"), `2: got "3 3", want "rows columns entries"`},
		{with("3 3 5", "3 4 5"), "2: the matrix is 3×4, want a square one"},
		{with("3 3 5", "0 0 0"), `2: the number of rows is "0"`},
		{with("3 3 5", "3 x 5"), `2: the number of columns is "x"`},
		{with("3 3 5", "3 3 99999999999999999999"), `2: the number of entries is "99999999999999999999", want a whole number from 0 to 2000000000`},
		{array + "50000 50000\n", "2: an array of 50000×50000 is over the limit of 2000000000 entries"},
		{with("3 3 5", "3 3 6"), "7: the file ends after 5 of the 6 entries that line 2 announces"},
		{with("3 3 5", "3 3 4"), `7: "3 3 60" follows the 4 entries that line 2 announces`},
		{with("2 2 5", "2 2"), `5: got "2 2", want "row column value"`},
		{with("real", "pattern"), `3: got "1 1 4", want "row column"`},
		{array + "2 2\n1 0\n0 1\n", `3: got "1 0", want "value"`},
		{with("1 1 4", "0 0 4"), `3: the row is "0", want a whole number from 1 to 3`},
		{with("3 2 2", "3 4 2", "\n", "\r\n"), `6: the column is "4"`},
		{with("3 2 2", "2.5 2 2"), `6: the row is "2.5"`},
		{with("60", "NaN"), `7: the value is "NaN", want a finite number`},
		{with("60", "1D999"), `7: the value is "1D999"`},
		{with("60", "6,5"), `7: the value is "6,5"`},
		{with("60", "6-1"), `7: the value is "6-1"`},
		{with("60", "60%"), `7: the value is "60%"`},
		{with("60", "6.5", "real", "integer"), `7: the value is "6.5", but the banner says integer`},
		{with("60", strings.Repeat("0", maxLine)), "7: the line is over the limit"},
		{symmetric + "1 1 2\n1 1 1e308\n1 1 1e308\n", "4: the sum of the entries at (1, 1) overflows"},
		{with("2 2 5", "2 2 -5"), "5: the matrix is not positive definite: (2, 2) is -5"},
		{array + "2 2\n1\n0\n0\n0\n", "6: the matrix is not positive definite: (2, 2) is 0"},
		{with("2 2 5", "3 1 5"), "2: the matrix is not positive definite: it has 3 rows, and no entry at (2, 2)"},
		{with("3 2 2", "1 2 -1"), "6: (1, 2) mirrors the entry on line 4"},
		{with("symmetric", "general"), "4: the matrix is not symmetric: (2, 1) is -1, but (1, 2) is 0; if"},
		{array + "2 2\n4\n1\n2\n4\n", "5: the matrix is not symmetric: (1, 2) is 2, but (2, 1) on line 4 is 1"},
	} {
		_, _, err := readMarket("a.mtx", strings.NewReader(test.file))
		if want := "a.mtx:" + test.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}

func TestSizesAreNotTakenOnTrust(t *testing.T) {
	for _, file := range []string{
		fmt.Sprintf("%s%d %[2]d %[2]d\n1 1 1\n", symmetric, maxCount),
		fmt.Sprintf("%s%d %[2]d 2\n1 1 1\n%[2]d %[2]d 1\n", general, maxCount),
		array + "40000 40000\n1\n",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := readMarket("a.mtx", strings.NewReader(file))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 1<<20 {
			t.Errorf("%q: got error %v after allocating %d bytes", file, err, used)
		}
	}
}
