package process

// This file keeps the list of the program and its libraries. A list never changes: when a
// call comes from code that it lacks, or a library turns out to be unloaded, a new one is
// published. The lock only keeps two threads from doing that at once.

import (
	"debug/elf"
	"fmt"
	"os"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// A mapping is where the code of a file lies.
type mapping struct {
	name   string
	inode  uint64
	first  int // the lowest address of the file
	code   debuginfo.Range
	offset int // of the code, in the file
}

// A module is a program or a library.
type module struct {
	mapping

	once  sync.Once
	file  *debuginfo.File // nil if it cannot be read
	bias  int             // what the loader has added to the file's addresses
	whole debuginfo.Range

	mu      sync.Mutex               // for adding to globals
	globals atomic.Pointer[[]Object] // those that were looked up, and the gaps between, in order
}

// modules are in the order of their addresses.
type modules []*module

var (
	current    atomic.Pointer[modules]
	refreshing sync.Mutex
)

// readMappings lists the files that have code. The name of one that was replaced since it
// was loaded ends in " (deleted)", so its successor is never taken for it.
func readMappings() (all []mapping) {
	text, _ := os.ReadFile("/proc/thread-self/maps") // that of /proc/self is empty once the main thread has exited
	var m mapping
	for line := range strings.Lines(string(text)) {
		_, name, named := strings.Cut(strings.TrimSuffix(line, "\n"), "/")
		if !named {
			continue
		}
		var r debuginfo.Range
		var permissions, device string
		var offset int
		var inode uint64
		if _, err := fmt.Sscanf(line, "%x-%x %s %x %s %d", &r.Lo, &r.Hi, &permissions, &offset, &device, &inode); err != nil {
			continue
		}
		if name = "/" + name; name != m.name {
			m = mapping{name: name, inode: inode, first: r.Lo}
		}
		if strings.Contains(permissions, "x") {
			m.code, m.offset = r, offset
			all, m = append(all, m), mapping{}
		}
	}
	return all
}

// refresh keeps what is known of the modules that are still there.
func refresh() *modules {
	refreshing.Lock()
	defer refreshing.Unlock()
	var old, fresh modules
	if before := current.Load(); before != nil {
		old = *before
	}
	for _, m := range readMappings() {
		if i := slices.IndexFunc(old, func(o *module) bool { return o.code == m.code && o.inode == m.inode }); i >= 0 {
			fresh = append(fresh, old[i])
		} else {
			fresh = append(fresh, &module{mapping: m})
		}
	}
	current.Store(&fresh)
	if slices.ContainsFunc(old, func(o *module) bool { return !slices.Contains(fresh, o) }) {
		forgetSites()
		unloads.Add(1)
	}
	return &fresh
}

// An Epoch lasts until a library is found to be unloaded.
type Epoch uint64

var unloads atomic.Uint64

// Now is the Epoch of the lookups that follow.
func Now() Epoch { return Epoch(unloads.Load()) }

// IsOver reports whether e's lookups may have gone by a library that is gone. Later ones will
// not. This is slow, and is for making sure of a mistake.
func (e Epoch) IsOver() bool {
	refresh()
	return Now() != e
}

// moduleOf finds the module of an instruction.
func moduleOf(pc int) *module {
	if m := current.Load().moduleAt(pc); m != nil {
		return m
	}
	return refresh().moduleAt(pc)
}

// moduleAt is nil for an address that no readable module has.
func (list *modules) moduleAt(address int) *module {
	if list == nil {
		return nil
	}
	all := *list
	i := sort.Search(len(all), func(i int) bool { return all[i].first > address }) - 1
	if i < 0 {
		return nil
	}
	if all[i].once.Do(all[i].open); !all[i].has(address) {
		return nil
	}
	return all[i]
}

func (m *module) open() {
	file, err := debuginfo.Open(m.name)
	if err != nil {
		return
	}
	segments := file.Segments()
	for _, s := range segments {
		if s.Flags&elf.PF_X != 0 && int(s.Off)&^(os.Getpagesize()-1) == m.offset {
			last := segments[len(segments)-1]
			m.file, m.bias = file, m.code.Lo-m.offset+int(s.Off)-int(s.Vaddr)
			m.whole = debuginfo.Range{Lo: m.bias + int(segments[0].Vaddr), Hi: m.bias + int(last.Vaddr+last.Memsz)}
		}
	}
}

// has is for a module that moduleAt has given, or nil.
func (m *module) has(address int) bool { return m != nil && m.whole.Has(address) }
