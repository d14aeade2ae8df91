package checkpoint_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

// A pair is the contents of the files that these tests damage.
type pair struct {
	a []int16
	b uint8
}

var wholePair = pair{[]int16{1, 2, 3, 4, 5}, 9}

func (p *pair) arrays() []checkpoint.Array {
	return []checkpoint.Array{checkpoint.List("a", &p.a), checkpoint.Value("b", &p.b)}
}

func archivesOfAPair(t testing.TB) map[string][]byte {
	file := newFile(t, "pair.npz")
	must(t, save(t, file, wholePair.arrays()...))
	a, b := npyOf("'>i2'", "False", "(5,)", []byte{0, 1, 0, 2, 0, 3, 0, 4, 0, 5}), npyOf("'|u1'", "False", "()", []byte{9})
	return map[string][]byte{"saved": read(t, file), "stored": npzOf(t, zip.Store, a, b), "deflated": npzOf(t, zip.Deflate, a, b)}
}

func TestAFileThatIsCutShort(t *testing.T) {
	cutsOf := func(file string, data []byte, arrays ...checkpoint.Array) {
		write(t, file, data)
		run(t, 1, func(c *mpi.Comm) (failure error) {
			for length := len(data) - 1; length >= 0 && failure == nil; length-- {
				failure = os.Truncate(file, int64(length))
				wantError(t, checkpoint.Load(c, file, arrays...), checkpoint.ErrFormat, file, "cut short")
				_, err := checkpoint.Shapes(c, file)
				wantError(t, err, checkpoint.ErrFormat, file, "cut short")
			}
			return failure
		})
	}
	for _, data := range archivesOfAPair(t) {
		cutsOf(newFile(t, "cut.npz"), data, new(pair).arrays()...)
	}
	file := newFile(t, "cut.npy")
	must(t, save(t, file, checkpoint.List("", &wholePair.a)))
	cutsOf(file, read(t, file), checkpoint.List("", new([]int16)))
}

// Some bytes of an archive mean nothing, such as its dates.
func TestNoAlteredByteGoesUnseen(t *testing.T) {
	file := newFile(t, "altered.npz")
	for name, data := range archivesOfAPair(t) {
		write(t, file, data)
		f, err := os.OpenFile(file, os.O_WRONLY, 0)
		must(t, err)
		run(t, 1, func(c *mpi.Comm) error {
			for i := range data {
				for _, flip := range []byte{0x01, 0x1c, 0x80, 0} {
					if _, err := f.WriteAt([]byte{data[i] ^ flip}, int64(i)); err != nil {
						return err
					}
					var p pair
					err := checkpoint.Load(c, file, p.arrays()...)
					if whole := err == nil && reflect.DeepEqual(p, wholePair); !whole && (flip == 0 || !errors.Is(err, checkpoint.ErrFormat)) {
						t.Errorf("%s, with byte %d of %d changed by %#x: loaded %v, with the error %v", name, i, len(data), flip, p, err)
					}
				}
			}
			return f.Close()
		})
	}
}

func TestTheChecksumIsVerifiedWhateverTheBoxes(t *testing.T) {
	file, all := newFile(t, "altered.npz"), make([]int32, 10_000)
	must(t, save(t, file, checkpoint.Vector("u", &all)))
	data := read(t, file)
	data[30_000]++
	write(t, file, data)
	for _, size := range []int{0, 1, len(all) / 4} {
		err := outcome(t, 4, func(c *mpi.Comm) error {
			box := mpi.Box{Shape: []int{len(all)}, Start: []int{c.Rank() * size}, Size: []int{size}}
			return checkpoint.Window(1000).Load(c, file, checkpoint.Grid("u", new(make([]int32, box.Len())), box))
		})
		wantError(t, err, checkpoint.ErrFormat, file, `array "u"`, "altered", "checksum")
	}
}

// claiming is an archive whose one member claims a size.
func claiming(t *testing.T, header zip.FileHeader, data []byte) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	header.Name, header.CompressedSize64 = "a.npy", max(header.CompressedSize64, uint64(len(data)))
	member, err := w.CreateRaw(&header)
	must(t, err)
	_, err = member.Write(data)
	must(t, errors.Join(err, w.Close()))
	return archive.Bytes()
}

func TestFilesThatAreNotWhatTheyClaim(t *testing.T) {
	const tera = 1 << 40
	one, huge := npyOf("'<i8'", "False", "(1,)", make([]byte, 8)), npyOf("'<i8'", "False", "(100000000,)", make([]byte, 8))
	for _, test := range []struct {
		name string
		data []byte
		says string
	}{
		{"text.npz", []byte("step,u\n1,2\n"), `starts with "step"`},
		{"hdf5.npy", []byte("\x89HDF\r\n\x1a\n\x00\x00"), "HDF"},
		{"pickle.npy", []byte("\x80\x04cos\nsystem\n."), "starts with"},
		{"npy.npz", one, "NUM"},
		{"npz.npy", npzOf(t, zip.Store, one), "PK"},
		{"text-inside.npz", npzOf(t, zip.Store, []byte("some text here")), `array "a": it starts with "some tex"`},
		{"huge.npy", huge, "needs 800000000 bytes, and there are 8"},
		{"huge.npz", npzOf(t, zip.Deflate, huge), "needs 800000000 bytes, and there are 8"},
		{"longer.npz", npzOf(t, zip.Store, append(one, 0)), "needs 8 bytes, and there are 9"},
		{"absurd.npy", npyOf("'<i8'", "False", "(1000000000, 1000000000, 1000000000)", nil), "limit"},
		{"long-header.npy", []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff"), "limit is 1048576"},
		{"stored.npz", claiming(t, zip.FileHeader{UncompressedSize64: tera}, huge), "cannot come from"},
		{"deflated.npz", claiming(t, zip.FileHeader{Method: zip.Deflate, UncompressedSize64: tera}, huge), "cannot come from"},
		{"beyond.npz", claiming(t, zip.FileHeader{CompressedSize64: tera, UncompressedSize64: tera}, huge), "in a file of"},
		{"bzip2.npz", claiming(t, zip.FileHeader{Method: 12}, one), "method 12"},
		{"encrypted.npz", claiming(t, zip.FileHeader{Flags: 1}, one), "encrypted"},
		{"twice.npz", bytes.ReplaceAll(npzOf(t, zip.Store, one, one), []byte("b.npy"), []byte("a.npy")), `two arrays named "a"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			file := newFile(t, test.name)
			write(t, file, test.data)
			err := outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Load(c, file, checkpoint.List("a", new([]int64))) })
			wantError(t, err, checkpoint.ErrFormat, file, test.says)
			_, err = shapes(t, file)
			wantError(t, err, checkpoint.ErrFormat, file, test.says)
		})
	}
}

func TestAListWithoutDataHasALimit(t *testing.T) {
	file := newFile(t, "blank.npy")
	write(t, file, npyOf("[]", "False", "(2000000000,)", nil))
	wantError(t, load(t, file, checkpoint.List("", new([]struct{ _ [100]int }))), checkpoint.ErrShape, "limit")
}

func TestTheDirectoryHasALimit(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some hundred megabytes")
	}
	names := generate(1100, func(i int) string { return fmt.Sprint(i, strings.Repeat("n", 65000)) })
	err := mpi.Run(t.Context(), 1, func(c *mpi.Comm) error {
		return checkpoint.Save(c, newFile(t, "many.npz"), generate(len(names), func(i int) checkpoint.Array { return checkpoint.Value(names[i], &i) })...)
	})
	wantError(t, err, mpi.ErrArgument, "limit of 67108864 bytes")

	var archive bytes.Buffer
	w, file := zip.NewWriter(&archive), newFile(t, "many.npz")
	for _, name := range names {
		_, err := w.CreateRaw(&zip.FileHeader{Name: name})
		must(t, err)
	}
	must(t, w.Close())
	write(t, file, archive.Bytes())
	wantError(t, load(t, file), checkpoint.ErrFormat, "limit of 67108864 bytes")
}

func TestPicklesAreLeftAlone(t *testing.T) {
	file, number := newFile(t, "objects.npz"), int64(0)
	pickle := npyOf("'|O'", "False", "(3,)", []byte("\x80\x04\x95"))
	write(t, file, npzOf(t, zip.Store, pickle, npyOf("'<i8'", "False", "()", binary.LittleEndian.AppendUint64(nil, 7))))
	wantError(t, load(t, file, checkpoint.List("a", new([]int64))), checkpoint.ErrShape, "pickled Python objects")
	if must(t, load(t, file, checkpoint.Value("b", &number))); number != 7 {
		t.Errorf("loaded %d", number)
	}
	if found, err := shapes(t, file); err != nil || fmt.Sprint(found) != "map[a:[3] b:[]]" {
		t.Errorf("Shapes gives %v and %v", found, err)
	}
}

func FuzzLoad(f *testing.F) {
	for _, data := range archivesOfAPair(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := newFile(t, "fuzzed.npz")
		write(t, file, data)
		_, ofShapes := shapes(t, file)
		for _, err := range []error{ofShapes, load(t, file, new(pair).arrays()...)} {
			if err != nil && !errors.Is(err, checkpoint.ErrFormat) && !errors.Is(err, checkpoint.ErrShape) {
				t.Error(err)
			}
		}
	})
}
