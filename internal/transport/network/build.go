package network

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"math/bits"
	"runtime/debug"
	"strings"
	"sync"
)

const (
	module = "github.com/tutti-mpi/tutti"
	// Protocol rises whenever the format of anything that ranks exchange changes.
	// It tells apart builds from source, which may have no version.
	Protocol = 6
)

// A build is what two ranks must have in common, as they exchange memory as it is.
type build struct {
	Protocol  uint16
	WordBits  uint8
	BigEndian uint8
	Version   [79]byte // padded with zeroes
	Source    [16]byte // the digest of the C library's source, or zeroes
	Library   bool     // the rank is a C program
}

// noVersion is what Go calls a module that it built without learning its commit,
// as with a replace directive, go run or go test.
const noVersion = "(devel)"

// tutti cc sets these in the C library: linkedSource always, and linkedVersion
// outside a clone.
var linkedSource, linkedVersion string

// Version is that of Tutti in this program or library.
func Version() string {
	info, _ := debug.ReadBuildInfo()
	return cmp.Or(linkedVersion, versionIn(info))
}

// compatible reports whether ranks of two builds may share a job.
func (b build) compatible(other build) bool {
	return b.Protocol == other.Protocol && b.WordBits == other.WordBits && b.BigEndian == other.BigEndian &&
		(b.Version == other.Version || b.acceptsVersionOf(other) || other.acceptsVersionOf(b))
}

// acceptsVersionOf reports whether b is a C library that works with other although
// their versions differ. It does if other is a library of the same source, as after a
// commit to the docs. It also does if other has no version, as is common for a Go
// program that is built from a clone. Then only their protocols are compared.
func (b build) acceptsVersionOf(other build) bool {
	return b.Library && (b.Source == other.Source && b.Source != build{}.Source || other.version() == noVersion)
}

func (b build) version() string { return string(bytes.TrimRight(b.Version[:], "\x00")) }

var thisBuild = sync.OnceValue(func() build {
	b := build{Protocol: Protocol, WordBits: bits.UintSize, BigEndian: binary.NativeEndian.AppendUint16(nil, 1)[1]}
	copy(b.Version[:], Version())
	copy(b.Source[:], linkedSource)
	if info, ok := debug.ReadBuildInfo(); ok {
		b.Library = info.Path == module+"/capi"
	}
	return b
})

func versionIn(info *debug.BuildInfo) string {
	if info == nil {
		return noVersion
	}
	for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
		if m.Path != module {
			continue
		}
		if m.Replace != nil {
			m = m.Replace
		}
		if m.Version != "" {
			// Building one program leaves a file that marks the next as dirty.
			return strings.TrimSuffix(m.Version, "+dirty")
		}
	}
	return noVersion
}

func (b build) release() string {
	return fmt.Sprintf("Tutti %q (protocol %d)", b.version(), b.Protocol)
}

func (b build) byteOrder() string {
	if b.BigEndian != 0 {
		return "big-endian"
	}
	return "little-endian"
}

// An IncompatibleError says that a rank proved its key, but was built so
// differently that it cannot be part of the job. Both ends get one.
type IncompatibleError struct {
	ours, theirs hello
}

func (e *IncompatibleError) Error() string {
	us, them := e.ours.From, e.theirs.From
	switch a, b := e.ours.Build, e.theirs.Build; {
	case a.WordBits != b.WordBits:
		return fmt.Sprintf("rank %d has %d-bit words and rank %d has %d-bit words: all ranks need the same word size", us, a.WordBits, them, b.WordBits)
	case a.BigEndian != b.BigEndian:
		return fmt.Sprintf("rank %d is %s and rank %d is %s: all ranks need the same byte order", us, a.byteOrder(), them, b.byteOrder())
	default:
		return fmt.Sprintf("rank %d runs %s and rank %d runs %s: build all ranks with the same release", us, a.release(), them, b.release())
	}
}
