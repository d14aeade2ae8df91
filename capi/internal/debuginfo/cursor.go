package debuginfo

import (
	"bytes"
	"encoding/binary"
)

// A cursor reads DWARF's encodings from a section. It panics at the end of its data.
type cursor struct {
	data []byte
	at   int
}

func (c *cursor) done() bool { return c.at >= len(c.data) }

func (c *cursor) bytes(n int) []byte {
	b := c.data[c.at:][:n:n]
	c.at += n
	return b
}

func (c *cursor) byte() int {
	c.at++
	return int(c.data[c.at-1])
}

// fixed reads an unsigned number of up to 8 bytes.
func (c *cursor) fixed(size int) int {
	switch b := c.bytes(size); size {
	case 4:
		return int(binary.LittleEndian.Uint32(b))
	case 8:
		return int(binary.LittleEndian.Uint64(b))
	default:
		var word [8]byte
		copy(word[:], b)
		return int(binary.LittleEndian.Uint64(word[:]))
	}
}

func (c *cursor) int32() int { return int(int32(c.fixed(4))) }

func (c *cursor) uleb() (n int) {
	for shift := 0; ; shift += 7 {
		b := c.byte()
		if n |= b & 0x7f << shift; b < 0x80 {
			return n
		}
	}
}

func (c *cursor) sleb() int {
	start := c.at
	n := c.uleb()
	unused := max(0, 64-7*(c.at-start))
	return n << unused >> unused
}

// block reads bytes that follow their length.
func (c *cursor) block() []byte { return c.bytes(c.uleb()) }

// text reads a string and its terminator.
func (c *cursor) text() []byte {
	b := c.bytes(bytes.IndexByte(c.data[c.at:], 0))
	c.at++
	return b
}

// length reads the length that starts a unit, which also tells the size of its offsets.
func (c *cursor) length() (end, offsetSize int) {
	n, offsetSize := c.fixed(4), 4
	if n == 0xffffffff {
		n, offsetSize = c.fixed(8), 8
	}
	return c.at + len(c.data[c.at:][:n]), offsetSize
}
