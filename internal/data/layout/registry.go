package layout

import (
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"
)

// The registry holds the one Type of each Go type that this process has used, and the
// names that Signatures index. Its lock guards every change, and entries are only added.
// A Type is complete before it is published in the cache, which is read without the lock.

const unnamed = "element"

var registry = struct {
	sync.Mutex
	types map[reflect.Type]*Type
	names []string
}{types: map[reflect.Type]*Type{}, names: []string{unnamed}}

// recent caches the registry by a type's address, so that most calls need no lock and no map.
var recent [512]atomic.Pointer[Type]

// Of describes T.
func Of[T any]() *Type { return lookUp(reflect.TypeFor[T]()) }

// identity is the address of a type's descriptor, which is all that a
// reflect.Type holds.
func identity(t reflect.Type) uintptr { return (*[2]uintptr)(unsafe.Pointer(&t))[1] }

func slotOf(t reflect.Type) *atomic.Pointer[Type] {
	return &recent[identity(t)>>5%uintptr(len(recent))]
}

func lookUp(t reflect.Type) *Type {
	if known := slotOf(t).Load(); known != nil && identity(known.reflected) == identity(t) {
		return known
	}
	return lookUpSlowly(t)
}

func lookUpSlowly(t reflect.Type) *Type {
	registry.Lock()
	defer registry.Unlock()
	known := registry.types[t]
	if known == nil {
		known = describe(t)
		registry.types[t] = known
	}
	slotOf(t).Store(known)
	return known
}

// Names lists the types that this process has used, for Signature.Name.
func Names() []string {
	registry.Lock()
	defer registry.Unlock()
	return registry.names
}

// register adds a name, and returns a Signature that indexes it. The caller holds the lock.
func register(name string, fingerprint uint64) Signature {
	signature := Signature(fingerprint << fingerprintShift)
	if index := len(registry.names); index < 1<<indexBits {
		registry.names = append(registry.names, name)
		signature |= Signature(index)
	}
	return signature
}
