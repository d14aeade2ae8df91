package datatype

import (
	"encoding/binary"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// An Image is a Type as it travels to and from a Go rank: as the memory of a Go
// type with the same members in the same order. A struct has Go's padding, and a
// pair is an mpi.Loc, whose index has 64 bits. Between C ranks a Type travels packed.
type Image struct {
	// Size is the bytes that one element of the Type takes.
	Size int
	// Differs is set if these are not its packed bytes.
	Differs bool
	// Element counts bytes. Counted counts the scalars, pairs or structs that a
	// Go rank's Probe reports.
	Element, Counted *layout.Type

	packed int // the Type's Size
	data   layout.Array
	pairs  bool
}

// An mpi.Loc of any value has this size, and its index at this offset.
const locSize, locIndex = 16, 8

// lowHalf is where an int64 keeps the bits that an int32 has too.
var lowHalf = 4 * int(binary.NativeEndian.AppendUint16(nil, 1)[1])

// A goLayout says where the scalars of a Type lie in its Image.
type goLayout struct {
	size     int
	pattern  layout.Pattern
	sequence layout.Sequence
	// unit is the struct that the Type only repeats, or nil if it has one scalar type.
	unit *Type
}

func (g goLayout) repeat(n int) goLayout {
	return goLayout{n * g.size, g.pattern.Repeat(n, g.size), g.sequence.Repeat(n), g.unit}
}

func (g *goLayout) padTo(align int) {
	padding := -g.size & (align - 1)
	g.size, g.sequence = g.size+padding, g.sequence.Then(layout.Scalar(0, padding))
}

// goLayouts remembers each Type's, since a Type may be a member of many others.
type goLayouts map[*Type]goLayout

func (known goLayouts) of(t *Type) goLayout {
	if t.Scalar == Byte {
		return goLayout{size: 1, pattern: layout.Run(1), sequence: layout.Scalar(layout.ClassInC(kernel.Uint8), 1)}.repeat(t.Size)
	} else if t.Scalar != kernel.Invalid {
		return goLayout{size: t.Size, pattern: layout.Run(t.Size), sequence: t.sequence}
	}
	g, found := known[t]
	if found {
		return g
	}
	var pattern layout.PatternBuilder
	for i, m := range t.members {
		part := known.of(m.Type).repeat(m.count)
		if g.padTo(m.align); i == 0 {
			g.unit = part.unit
		}
		if part.unit == nil || part.unit != g.unit {
			g.unit = t
		}
		pattern.Append(g.size, part.pattern)
		g.size, g.sequence = g.size+part.size, g.sequence.Then(part.sequence)
	}
	g.pattern = pattern.Pattern()
	g.padTo(t.align)
	known[t] = g
	return g
}

func locOf(value kernel.Scalar) goLayout {
	size := sizeOf(value)
	g := goLayout{size: size, sequence: layout.Scalar(int(value), size)}
	g.padTo(locIndex)
	var pattern layout.PatternBuilder
	pattern.Append(0, layout.Run(size))
	pattern.Append(locIndex+lowHalf, layout.Run(4))
	g.pattern = pattern.Pattern()
	g.size, g.sequence = locSize, g.sequence.Then(layout.Scalar(int(kernel.Int64), 8))
	return g
}

// image makes the Image of t. element is the layout.Type that t has between C ranks.
func (t *Type) image(element *layout.Type) *Image {
	im := &Image{Size: t.Size, Element: element, Counted: element, packed: t.Size, pairs: t.Pair != kernel.Invalid && InGo(t.Pair)}
	var g goLayout
	switch {
	case t.Size == 0:
		return im
	case im.pairs:
		g = locOf(t.Pair).repeat(t.scalars / 2)
		im.Element = layout.CType("pairs "+t.mixture(), locSize, g.sequence.Signature())
		im.Counted = counting(im.Element, im.Element.Name, locSize)
	case t.Scalar != kernel.Invalid:
		im.Counted = counting(element, element.Name, sizeOf(t.Scalar))
		return im
	default:
		known := goLayouts{}
		if g = known.of(t); g.size != t.Size {
			im.Element = layout.CType(element.Name, 1, g.sequence.Signature())
		}
		im.Counted = counting(im.Element, "struct "+t.mixture(), known[g.unit].size)
	}
	im.Size, im.Differs, im.data = g.size, g.size != t.Size, g.pattern.Array(g.size)
	return im
}

// counting makes a layout.Type that matches the same types as t, but whose elements have
// the given size.
func counting(t *layout.Type, name string, size int) *layout.Type {
	counted := layout.CType(name, 1, t.Signature.CountedAs(0))
	counted.Size = size
	return counted
}

// Packed converts a size in an Image that Differs to the size of the same data when packed,
// and reports whether that is a whole number. The data may end inside an element, if the
// element is several copies of a struct.
func (im *Image) Packed(size int) (packed int, whole bool) {
	divisor := im.Size
	for rest := im.packed; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	step := im.Size / divisor
	return size / step * (im.packed / divisor), size%step == 0
}

// Export fills image from the elements in src. The Image Differs.
func (im *Image) Export(image []byte, src layout.Buffer) {
	clear(image) // or the padding would carry what the memory held before
	layout.Copy(im.data.In(image, src.Len()), src)
	for at := locIndex; im.pairs && at < len(image); at += locSize {
		binary.NativeEndian.PutUint64(image[at:], uint64(int32(binary.NativeEndian.Uint32(image[at+lowHalf:]))))
	}
}

// Import undoes Export, unless a pair's index does not fit in an int of C. Then it
// leaves dst alone, and returns that index.
func (im *Image) Import(dst layout.Buffer, image []byte) (index int64, fits bool) {
	for at := locIndex; im.pairs && at < len(image); at += locSize {
		if index := int64(binary.NativeEndian.Uint64(image[at:])); index != int64(int32(index)) {
			return index, false
		}
	}
	layout.Copy(dst, im.data.In(image, dst.Len()))
	return 0, true
}
