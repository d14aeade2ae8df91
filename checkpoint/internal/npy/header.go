// Package npy reads and writes the header of NumPy's .npy format, which numpy.lib.format
// specifies, and relates the dtypes in it to Go's types.
package npy

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits on a header.
const (
	MaxHeader = 1 << 20                   // bytes of its text
	MaxAxes   = 64                        // as in NumPy
	MaxDepth  = 64                        // of structures within structures
	MaxBytes  = min(1<<50, math.MaxInt-1) // of an array, in which an empty axis or item counts as 1
)

// Magic starts every .npy file.
const Magic = "\x93NUMPY"

// A Header describes the array whose items follow it.
type Header struct {
	Subarray
	Fortran bool // the first axis varies fastest
}

// Encode is the start of a file, up to its first item. It fails if Read would refuse that.
func (h Header) Encode() ([]byte, error) {
	const (
		alignment    = 64
		growthDigits = 21 // NumPy leaves this room for the slowest axis, so that an array can grow in place
	)
	order, slowest := "False", 0
	if h.Fortran {
		order, slowest = "True", len(h.Shape)-1
	}
	text := fmt.Sprintf("{'descr': %s, 'fortran_order': %s, 'shape': %s, }", h.Descr(), order, Tuple(h.Shape))
	if len(h.Shape) > 0 {
		text += strings.Repeat(" ", growthDigits-len(strconv.Itoa(h.Shape[slowest])))
	}

	version := byte(1)
	switch {
	case utf8.RuneCountInString(text) < len(text):
		version = 3
	case len(text)+1+alignment > math.MaxUint16:
		version = 2
	}
	prefix := len(Magic) + 2 + lengthBytes(version)
	text += strings.Repeat(" ", alignment-(prefix+len(text)+1)%alignment) + "\n"
	encoded := binary.LittleEndian.AppendUint32(append([]byte(Magic), version, 0), uint32(len(text)))
	encoded = append(encoded[:prefix], text...)
	_, _, err := Read(bytes.NewReader(encoded))
	return encoded, err
}

// lengthBytes is the width of the number that says how long a header's text is.
func lengthBytes(version byte) int {
	if version == 1 {
		return 2
	}
	return 4
}

// Read takes a header from r, and nothing after it. It returns the header's bytes too.
func Read(r io.Reader) (h Header, encoded []byte, err error) {
	more := func(n int) ([]byte, error) {
		encoded = append(encoded, make([]byte, n)...)
		part := encoded[len(encoded)-n:]
		n, err := io.ReadFull(r, part)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("it is cut short, inside the header")
		}
		return part[:n], err
	}
	start, err := more(len(Magic) + 2)
	if !strings.HasPrefix(Magic, string(start[:min(len(start), len(Magic))])) {
		return h, nil, fmt.Errorf("it starts with %q, and an .npy starts with %q", start, Magic)
	}
	if err != nil {
		return h, nil, err
	}
	version, minor := start[len(Magic)], start[len(Magic)+1]
	if version < 1 || version > 3 || minor != 0 {
		return h, nil, fmt.Errorf("its format has version %d.%d, and only 1.0, 2.0 and 3.0 are known", version, minor)
	}
	field, err := more(lengthBytes(version))
	if err != nil {
		return h, nil, err
	}
	var wide [4]byte
	copy(wide[:], field)
	length := binary.LittleEndian.Uint32(wide[:])
	if length > MaxHeader {
		return h, nil, fmt.Errorf("its header has %d bytes, and the limit is %d", length, MaxHeader)
	}
	text, err := more(int(length))
	if err != nil {
		return h, nil, err
	}
	if version < 3 {
		text = fromLatin1(text)
	} else if !utf8.Valid(text) {
		return h, nil, errors.New("its header is not UTF-8")
	}
	h, err = parse(string(text))
	return h, encoded, err
}

func fromLatin1(text []byte) []byte {
	converted := make([]byte, 0, len(text))
	for _, b := range text {
		converted = utf8.AppendRune(converted, rune(b))
	}
	return converted
}
