package job

// Linux grants nearly any request for memory, and kills a process once it touches more than there is.
// So a window asks beforehand how much that is.

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
)

// freeMemory is the bytes that this process could still fill. Other systems than Linux set no limit.
func freeMemory() int { return int(min(freeMemoryIn(os.DirFS("/")), math.MaxInt)) }

// freeMemoryIn counts the page cache as free, and the machine's swap space but not a control group's.
func freeMemoryIn(root fs.FS) int64 {
	free := int64(math.MaxInt64)
	if text, err := fs.ReadFile(root, "proc/meminfo"); err == nil && strings.Contains(string(text), "MemAvailable:") {
		free = sumOf(string(text), "MemAvailable:", "SwapFree:") << 10
	}
	for _, read := range controlGroups(root, "memory") {
		var limit, used int64 // the limit is "max" if there is none
		cached := []string{"active_file", "inactive_file"}
		text := read("memory.max") + read("memory.current")
		if text == "" {
			text, cached = read("memory.limit_in_bytes")+read("memory.usage_in_bytes"), []string{"total_active_file", "total_inactive_file"}
		}
		if _, err := fmt.Sscan(text, &limit, &used); err == nil {
			free = min(free, max(limit-max(used-sumOf(read("memory.stat"), cached...), 0), 0))
		}
	}
	return free
}

// sumOf adds up the numbers on the lines that begin with one of the keys.
func sumOf(text string, keys ...string) (sum int64) {
	for line := range strings.Lines(text) {
		var key string
		var value int64
		if _, err := fmt.Sscan(line, &key, &value); err == nil && slices.Contains(keys, key) {
			sum += value
		}
	}
	return sum
}
