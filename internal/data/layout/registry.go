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

// recent caches the registry, so that most calls need no lock and no map.
var recent [512]atomic.Pointer[Type]

// Of describes T.
func Of[T any]() *Type { return pointee((*T)(nil)) }

// pointee describes what a pointer points to. The first word of an interface is the address
// of its type's descriptor, which is a cheaper key than package reflect gives.
func pointee(pointer any) *Type {
	key := *(*uintptr)(unsafe.Pointer(&pointer))
	slot := &recent[key>>5%uintptr(len(recent))]
	if known := slot.Load(); known != nil && known.key.Load() == key {
		return known
	}
	t := lookUp(reflect.TypeOf(pointer).Elem())
	t.key.Store(key)
	slot.Store(t)
	return t
}

func lookUp(t reflect.Type) *Type {
	registry.Lock()
	defer registry.Unlock()
	known := registry.types[t]
	if known == nil {
		known = describe(t)
		registry.types[t] = known
	}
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
	signature := Signature(fingerprint << FingerprintShift)
	if index := len(registry.names); index < 1<<indexBits {
		registry.names = append(registry.names, name)
		signature |= Signature(index)
	}
	return signature
}
