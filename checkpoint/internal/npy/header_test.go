package npy

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func wrap(version byte, text string) []byte {
	start := binary.LittleEndian.AppendUint32(append([]byte(Magic), version, 0), uint32(len(text)))
	return append(start[:len(Magic)+2+lengthBytes(version)], text...)
}

func dict(descr, shape string) string {
	return fmt.Sprintf("{'descr': %s, 'fortran_order': False, 'shape': %s, }\n", descr, shape)
}

func summary(h Header) string {
	return fmt.Sprint(h.Descr(), " ", Tuple(h.Shape), " ", h.Fortran, " ", h.Bytes())
}

var accepted = map[string]string{
	dict("'<f8'", "()"):              "'<f8' () false 8",
	dict("'>c16'", "(2L, 3L)"):       "'>c16' (2, 3) false 96",
	dict("'|b1'", "(0, 5)"):          "'|b1' (0, 5) false 0",
	dict("'<U3'", "(2,)"):            "'<U3' (2,) false 24",
	dict("'<M8[25us]'", "(2,)"):      "'<M8[25us]' (2,) false 16",
	dict("[]", "(2,)"):               "[] (2,) false 0",
	dict("[('\xe9', '|u1')]", "()"):  "[('é', '|u1')] () false 1",
	dict(`[(u'\xe9', '|u1')]`, "()"): "[('é', '|u1')] () false 1",

	dict(`[('a"\"b', '|u1'), ("c\'d", '|u1')]`, "()"): `[('a\"\"b', '|u1'), ('c\'d', '|u1')] () false 2`,

	`{"shape":(3,4),"fortran_order":True,"descr":"<i2"}`:                 "'<i2' (3, 4) true 24",
	dict(`[(('a title', "it's"), '|i1'), ('', '|V3')]`, "()"):            `[('it\'s', '|i1'), ('', '|V3')] () false 4`,
	dict("[('m', ('<f4', (2,)), (3,)), ('s', [('x', '>u2')],)]", "(5,)"): "[('m', '<f4', (3, 2)), ('s', [('x', '>u2')])] (5,) false 130",
}

func TestHeadersThatAreRead(t *testing.T) {
	for text, want := range accepted {
		for _, version := range []byte{1, 2} {
			file := bytes.NewReader(append(wrap(version, text), "items"...))
			h, encoded, err := Read(file)
			if err != nil || summary(h) != want || !bytes.Equal(encoded, wrap(version, text)) || file.Len() != len("items") {
				t.Errorf("%s gives %s and %v, and leaves %d bytes; want %s", text, summary(h), err, file.Len(), want)
			}
		}
	}
}

var refused = map[string]string{
	"":                                           `ends where "{" should be`,
	"{'descr': '<f8', 'shape': ()}":              `lacks the key "fortran_order"`,
	"{'shape': (), 'shape': ()}":                 "unknown or repeated",
	"{'fortran_order': 0}":                       "True or False",
	"{'descr': '<f8":                             "the rest of a string",
	dict("'<f8'", "()") + "x":                    "where the end should be",
	dict("'<f8'", "(-1,)"):                       "a length",
	dict("'<f8'", "(2**40,)"):                    `where ")" should be`,
	dict("'<f8'", "(18446744073709551617,)"):     "the limit is",
	dict("'<f8'", "(0, 1073741824, 1073741824)"): "passes the limit",
	dict("__import__('os')", "()"):               "a string",
	dict("'float'", "()"):                        "unknown dtype",
	dict("'<M8[\x1b]'", "()"):                    "unknown dtype",
	dict("'|V99999999999'", "()"):                "unknown dtype",
	dict("('<f8', (2,))", "()"):                  "a shape of its own",
	dict("[('a', '|u1'), ('a', '|u1')]", "()"):   `two fields named "a"`,
	dict("'\xff'", "()"):                         "not UTF-8",

	dict("[('a', '<f8', (1073741824, 1073741824))]", "()"): "passes the limit",
	dict("'<f8'", "("+strings.Repeat("1,", 65)+")"):        "limit of 64",
	dict(strings.Repeat("[('a',", 100_000), "()"):          "nested deeper",
	dict(strings.Repeat("(", 1_000_000), "()"):             "nested deeper",
	strings.Repeat(" ", MaxHeader+1):                       "the limit is 1048576",
}

func TestHeadersThatAreRefused(t *testing.T) {
	for text, want := range refused {
		if _, _, err := Read(bytes.NewReader(wrap(3, text))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives the error %v, want %q", text, err, want)
		}
	}
	if _, _, err := Read(bytes.NewReader(wrap(4, dict("'<f8'", "()")))); err == nil || !strings.Contains(err.Error(), "version 4.0") {
		t.Errorf("a new version gives the error %v", err)
	}
}

func TestTheOldestVersionThatFitsIsWritten(t *testing.T) {
	for name, want := range map[string]byte{"x": 1, strings.Repeat("x", 70_000): 2, "Δ": 3} {
		h := Header{Subarray: Of(reflect.StructOf([]reflect.StructField{{Name: "F" + name, Type: reflect.TypeFor[int8]()}}))}
		encoded, err := h.Encode()
		if err != nil || encoded[len(Magic)] != want || len(encoded)%64 != 0 {
			t.Errorf("%.10s gives %.20q of %d bytes and %v, want version %d", name, encoded, len(encoded), err, want)
		}
	}
}

// FuzzRead checks that what is read stays within the limits, matches itself, and survives being written.
func FuzzRead(f *testing.F) {
	for _, table := range []map[string]string{accepted, refused} {
		for text := range table {
			f.Add(wrap(2, text[:min(len(text), 1000)]))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, encoded, err := Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		if !bytes.HasPrefix(data, encoded) || h.Bytes() < 0 || h.Bytes() > MaxBytes || len(h.Shape) > MaxAxes {
			t.Fatalf("read %s from %q", summary(h), encoded)
		}
		m, err := Match(h.DType, h.Packed())
		if _, hi := m.File.Bounds(); err != nil || m.File.Len() != h.Packed().Size || m.Memory.Len() != m.File.Len() || hi > h.Size {
			t.Fatalf("%s matches %d bytes of itself, with the error %v", summary(h), m.File.Len(), err)
		}
		h.DType = h.Packed()
		if encoded, err = h.Encode(); err != nil {
			t.Fatalf("%s cannot be written: %v", summary(h), err)
		}
		if again, _, _ := Read(bytes.NewReader(encoded)); summary(again) != summary(h) {
			t.Fatalf("%s comes back as %s", summary(h), summary(again))
		}
	})
}
