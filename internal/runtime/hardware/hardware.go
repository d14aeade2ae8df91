// Package hardware finds the parts of its machine that a process is bound to, from what Linux says of its CPUs.
package hardware

import (
	"io/fs"
	"math/big"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A resourceType has hwloc's name. Its mask is the file, in a CPU's folder, of the CPUs that share one with that CPU.
type resourceType struct {
	name, mask string
	cacheLevel int
}

var resourceTypes = []resourceType{
	{name: "Machine"},
	{name: "Package", mask: "topology/core_siblings"},
	{name: "NUMANode", mask: "node*/cpumap"},
	{"L3Cache", "cache/index*/shared_cpu_map", 3},
	{"L2Cache", "cache/index*/shared_cpu_map", 2},
	{"L1Cache", "cache/index*/shared_cpu_map", 1},
	{name: "Core", mask: "topology/thread_siblings"},
	{name: "PU"},
}

// Types names the types of resource, from the largest down.
func Types() (names []string) {
	for _, t := range resourceTypes {
		names = append(names, t.name)
	}
	return names
}

// Instance reports whether the process may run only within one resource of a type, whose name may be in either case. If so,
// it gives that one's lowest CPU.
func Instance(name string) (instance int, bound bool) { return instanceIn(os.DirFS("/"), name) }

func instanceIn(root fs.FS, name string) (instance int, bound bool) {
	i := slices.IndexFunc(resourceTypes, func(t resourceType) bool { return strings.EqualFold(t.name, name) })
	if i <= 0 {
		return 0, i == 0
	}
	_, status, _ := strings.Cut(read(root, "proc/self/status"), "Cpus_allowed:")
	line, _, _ := strings.Cut(status, "\n")
	allowed := parseMask(line)
	shared := resourceTypes[i].around(root, int(allowed.TrailingZeroBits()))
	return int(shared.TrailingZeroBits()), allowed.Sign() > 0 && allowed.AndNot(allowed, shared).Sign() == 0
}

// around is the CPUs of the resource that a CPU belongs to. It is empty if that is not known.
func (t resourceType) around(root fs.FS, cpu int) *big.Int {
	if t.mask == "" {
		return new(big.Int).SetBit(new(big.Int), cpu, 1)
	}
	files, _ := fs.Glob(root, "sys/devices/system/cpu/cpu"+strconv.Itoa(cpu)+"/"+t.mask) // the pattern is valid
	for _, file := range files {
		if t.cacheLevel == 0 || read(root, path.Join(path.Dir(file), "level")) == strconv.Itoa(t.cacheLevel) {
			return parseMask(read(root, file))
		}
	}
	return new(big.Int)
}

// read is empty for a file that is not there.
func read(root fs.FS, name string) string {
	text, _ := fs.ReadFile(root, name)
	return strings.TrimSpace(string(text))
}

// parseMask takes hexadecimal digits in groups with commas between them. It is empty for anything else.
func parseMask(text string) *big.Int {
	if mask, ok := new(big.Int).SetString(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 16); ok {
		return mask
	}
	return new(big.Int)
}
