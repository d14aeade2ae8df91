package npz

import "hash/crc32"

// A Checksum is the CRC-32 of so many bytes. Those of adjacent ranges combine, so ranks can share the work.
type Checksum struct {
	CRC uint32
	Len int64
}

// ChecksumOf is that of p.
func ChecksumOf(p []byte) Checksum { return Checksum{crc32.ChecksumIEEE(p), int64(len(p))} }

// Write extends c over p.
func (c *Checksum) Write(p []byte) (int, error) {
	c.CRC, c.Len = crc32.Update(c.CRC, crc32.IEEETable, p), c.Len+int64(len(p))
	return len(p), nil
}

// Append extends c over the bytes of next. A CRC is a remainder of polynomials over GF(2), so
// that of the whole is c·x^(8·next.Len) + next.
func (c *Checksum) Append(next Checksum) {
	power := uint32(one >> 8) // x^8, which is squared at each step
	for n := next.Len; n > 0; n, power = n/2, multiply(power, power) {
		if n%2 == 1 {
			c.CRC = multiply(c.CRC, power)
		}
	}
	c.CRC, c.Len = c.CRC^next.CRC, c.Len+next.Len
}

// one is the polynomial 1, as the CRC's bits are reversed.
const one = 1 << 31

// multiply is the product of two polynomials, modulo that of the CRC.
func multiply(a, b uint32) (product uint32) {
	for ; a != 0; a <<= 1 {
		if a&one != 0 {
			product ^= b
		}
		b = b>>1 ^ crc32.IEEE*(b&1)
	}
	return product
}
