// Package npz reads and writes the zip archive around the arrays of an .npz. Sections are those of
// PKWARE's APPNOTE.TXT.
package npz

// This file lays out an archive whose members' bytes are written by others, side by side and out
// of order, which package zip cannot do. Every archive is ZIP64, so that one layout serves all sizes.

import (
	"encoding/binary"
	"math"
)

// Suffix follows an array's name in that of its member.
const Suffix = ".npy"

// The limits on an archive, in bytes.
const (
	MaxName      = math.MaxUint16 - len(Suffix)
	MaxDirectory = 64 << 20
)

// The signatures of the records.
const (
	localSignature   = "PK\x03\x04"
	centralSignature = "PK\x01\x02"
	end64Signature   = "PK\x06\x06"
	locatorSignature = "PK\x06\x07"
	endSignature     = "PK\x05\x06"
)

const (
	localBytes    = 30             // of a local header, up to the name
	version       = 45             // 4.5, which brought ZIP64
	madeBy        = 3<<8 | version // on Unix, which gives the attributes their meaning
	attributes    = 0o100644 << 16 // a regular file
	encryptedFlag = 1 << 0
	utf8Flag      = 1 << 11
	date          = 1<<5 | 1 // 1 January 1980, as equal arrays must give equal files
	zip64Tag      = 1
	inZip64       = math.MaxUint32 // stands for a number that is in a ZIP64 record
)

// A record is little-endian numbers and text, one after another.
type record []byte

func (r record) text(s string) record { return append(r, s...) }
func (r record) u16(n int) record     { return binary.LittleEndian.AppendUint16(r, uint16(n)) }
func (r record) u32(n uint32) record  { return binary.LittleEndian.AppendUint32(r, n) }
func (r record) u64(n int64) record   { return binary.LittleEndian.AppendUint64(r, uint64(n)) }

// shared is the fields that a local header and a central one both have, up to the name's length.
func (r record) shared(name string, crc uint32) record {
	const stored, midnight = 0, 0
	return r.u16(version).u16(utf8Flag).u16(stored).u16(midnight).u16(date).u32(crc).u32(inZip64).u32(inZip64).u16(len(name + Suffix))
}

// LocalHeader precedes the member of an array (4.3.7).
func LocalHeader(name string, sum Checksum) []byte {
	extra := record{}.u16(zip64Tag).u16(16).u64(sum.Len).u64(sum.Len)
	return append(record(localSignature).shared(name, sum.CRC).u16(len(extra)).text(name+Suffix), extra...)
}

// LocalHeaderLen is known before the member's checksum is.
func LocalHeaderLen(name string) int { return len(LocalHeader(name, Checksum{})) }

// A Directory lists the members at the end of an archive.
type Directory struct {
	headers record
	members int64
}

// Add lists the member whose LocalHeader is at an offset (4.3.12).
func (d *Directory) Add(name string, sum Checksum, offset int64) {
	const comment, disk, internal = 0, 0, 0
	extra := record{}.u16(zip64Tag).u16(24).u64(sum.Len).u64(sum.Len).u64(offset)
	d.headers = d.headers.text(centralSignature).u16(madeBy).shared(name, sum.CRC).u16(len(extra)).
		u16(comment).u16(disk).u16(internal).u32(attributes).u32(inZip64).text(name + Suffix)
	d.headers, d.members = append(d.headers, extra...), d.members+1
}

// Len is the bytes that list the members.
func (d *Directory) Len() int { return len(d.headers) }

// Encode is the rest of an archive whose last member ends at an offset (4.3.14 to 4.3.16).
func (d *Directory) Encode(offset int64) []byte {
	const comment, disk, disks, restOfEnd64 = 0, 0, 1, 44
	if d.members == 0 { // NumPy knows an empty archive by this record at its very start
		return record(endSignature).u16(disk).u16(disk).u16(0).u16(0).u32(0).u32(0).u16(comment)
	}
	size := int64(len(d.headers))
	return d.headers.
		text(end64Signature).u64(restOfEnd64).u16(madeBy).u16(version).u32(disk).u32(disk).u64(d.members).u64(d.members).u64(size).u64(offset).
		text(locatorSignature).u32(disk).u64(offset + size).u32(disks).
		text(endSignature).u16(disk).u16(disk).u16(math.MaxUint16).u16(math.MaxUint16).u32(inZip64).u32(inZip64).u16(comment)
}
