package layout

import "hash/crc32"

// Checksum changes when the content of b does. It goes on from the sum of earlier Buffers, or zero.
func (b Buffer) Checksum(sum uint32) uint32 {
	for run := range b.Runs() {
		sum = crc32.Update(sum, crc32.IEEETable, run)
	}
	return sum
}
