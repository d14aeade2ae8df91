package datatype

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// drawEquivalent draws a Go type, and the datatype with the same members, packed.
func drawEquivalent(t *rapid.T, depth int) (reflect.Type, *Type) {
	switch kind := rapid.IntRange(0, 3).Draw(t, "kind"); {
	case depth == 0 || kind == 0:
		scalar := reflect.TypeOf(rapid.SampledFrom([]any{uint8(0), int16(0), float32(0), complex64(0), int32(0)}).Draw(t, "scalar"))
		return scalar, Named(scalar.Name(), kernel.ScalarOf(scalar.Kind()))
	case kind == 1:
		n := rapid.IntRange(1, 3).Draw(t, "length")
		inGo, inC := drawEquivalent(t, depth-1)
		return reflect.ArrayOf(n, inGo), inC.Repeat(n, inC.Size)
	}
	var fields []reflect.StructField
	var blocks []Block
	offset := 0
	for i := range rapid.IntRange(1, 3).Draw(t, "fields") {
		inGo, inC := drawEquivalent(t, depth-1)
		fields, blocks = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: inGo}), append(blocks, Block{offset, 1, inC})
		offset += inC.Size
	}
	return reflect.StructOf(fields), Struct(blocksOf(blocks...))
}

// number gives the bytes of a Go type's scalars their places in the packed sequence.
func number(t reflect.Type, memory, packed []byte) []byte {
	switch t.Kind() {
	case reflect.Array:
		for i := range t.Len() {
			packed = number(t.Elem(), memory[i*int(t.Elem().Size()):], packed)
		}
	case reflect.Struct:
		for field := range t.Fields() {
			packed = number(field.Type, memory[field.Offset:], packed)
		}
	default:
		for i := range t.Size() {
			memory[i] = byte(len(packed)%255 + 1)
			packed = append(packed, memory[i])
		}
	}
	return packed
}

func TestImageIsTheMemoryOfTheGoType(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inGo, inC := drawEquivalent(t, 3)
		memory := make([]byte, 2*inGo.Size())
		packed, im := number(reflect.ArrayOf(2, inGo), memory, nil), inC.Commit().Image()
		if im.Size != int(inGo.Size()) || im.Differs == bytes.Equal(memory, packed) {
			t.Fatalf("%v has an image of %d bytes, which differs: %t", inGo, im.Size, im.Differs)
		}
		if !im.Differs {
			return
		}
		image, back := bytes.Repeat([]byte{0xff}, len(memory)), make([]byte, len(packed))
		im.Export(image, layout.Slice(packed))
		im.Import(layout.Slice(back), memory)
		if size, whole := im.Packed(len(memory)); !whole || size != len(packed) || !bytes.Equal(image, memory) || !bytes.Equal(back, packed) {
			t.Fatalf("%v: exported %v, want %v; imported %d bytes, %v, want %v", inGo, image, memory, size, back, packed)
		}
	})
}
