package summary

import (
	"fmt"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// Duration formats a time to three digits.
func Duration(t file.Time) string { return scaled(float64(t), 1000, "ns", "µs", "ms", "s") }

// Bytes formats a size to three digits.
func Bytes(n int64) string { return scaled(float64(n), 1024, "B", "KiB", "MiB", "GiB", "TiB", "PiB") }

func scaled(x, step float64, units ...string) string {
	unit := 0
	for ; x >= step-0.5 && unit+1 < len(units); unit++ {
		x /= step
	}
	decimals := 2
	if unit == 0 || x >= 99.95 {
		decimals = 0
	} else if x >= 9.995 {
		decimals = 1
	}
	return fmt.Sprintf("%.*f %s", decimals, x, units[unit])
}

// Percent formats a fraction of 1.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Count formats a number with commas between its thousands.
func Count(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0 && n > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
