package binding

import (
	"strings"
	"unsafe"
)

// chars are a string argument. C ends one with a zero, and Fortran gives its length and pads it with blanks.
type chars struct {
	Address
	inFortran bool
	length    int
}

func (a Address) chars() chars { return chars{Address: a} }

// chars is the string that is one of the arguments. In Fortran, another is its length.
func (f *frame) chars(a *arguments, at, lengthAt int) chars {
	if !f.origin.inFortran() {
		return Address(a[at]).chars()
	}
	return chars{Address(a[at]), true, int(int32(a[lengthAt]))} // older compilers pass an int
}

func (c chars) padded(name string) []byte {
	if c.length <= 0 {
		return nil
	}
	return unsafe.Slice((*byte)(c.need(name)), c.length)
}

func (c chars) text(name string) string {
	if c.inFortran {
		return strings.TrimRight(string(c.padded(name)), " ")
	}
	start, n := c.need(name), 0
	for *(*byte)(unsafe.Add(start, n)) != 0 {
		n++
	}
	return string(unsafe.Slice((*byte)(start), n))
}

// stripped is text for the keys and values of an info, whose leading blanks do not count in Fortran either.
func (c chars) stripped(name string) string {
	if c.inFortran {
		return strings.TrimLeft(c.text(name), " ")
	}
	return c.text(name)
}

// setText stores as much of a string as would fit in room with a terminator, and returns that length.
func (c chars) setText(name, text string, room int) int {
	if text = text[:min(len(text), room-1)]; c.inFortran {
		return min(len(text), copy(c.padded(name), text+strings.Repeat(" ", max(c.length, 0))))
	}
	copy(unsafe.Slice((*byte)(c.need(name)), len(text)+1), text+"\x00")
	return len(text)
}

// setSizedText is setText for a call that is told the room, which may be none, and gives back the room that the text needs.
func (c chars) setSizedText(name, text string, room ref) {
	terminator := number(!c.inFortran)
	if room.get() > 0 {
		c.setText(name, text, room.get()+1-terminator)
	}
	room.set(len(text) + terminator)
}
