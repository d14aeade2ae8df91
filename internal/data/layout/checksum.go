package layout

import "hash/crc32"

// Checksum changes when the content of b does.
func (b Buffer) Checksum() uint32 {
	var sum uint32
	for run := range b.Runs() {
		sum = crc32.Update(sum, crc32.IEEETable, run)
	}
	return sum
}
