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

// A typeCache spares most calls the registry's lock and map. It is a hash table with linear probing that
// evicts nothing, or else two types of one loop could push each other out in every call.
type typeCache struct {
	slots [1024]atomic.Pointer[Type]
	count atomic.Int32 // of the types that were offered; only the first len(slots)/2 are stored, so a probe always meets nil
}

var cachedTypes typeCache

func (c *typeCache) slot(i uintptr) *atomic.Pointer[Type] { return &c.slots[i%uintptr(len(c.slots))] }

// find is nil if c does not have the key. Keys are addresses of objects of 32 bytes or more.
func (c *typeCache) find(key uintptr) *Type {
	for i := key / 32; ; i++ {
		if t := c.slot(i).Load(); t == nil || t.key.Load() == key {
			return t
		}
	}
}

// offer does nothing with a type that has been offered before.
func (c *typeCache) offer(t *Type, key uintptr) {
	if t.key.CompareAndSwap(0, key) && int(c.count.Add(1)) <= len(c.slots)/2 {
		for i := key / 32; !c.slot(i).CompareAndSwap(nil, t); {
			i++
		}
	}
}

// Of describes T.
func Of[T any]() *Type { return pointee((*T)(nil)) }

// pointee describes what a pointer points to. The first word of an interface is the address
// of its type's descriptor, which is a cheaper key than package reflect gives.
func pointee(pointer any) *Type {
	key := *(*uintptr)(unsafe.Pointer(&pointer))
	t := cachedTypes.find(key)
	if t == nil {
		t = lookUp(reflect.TypeOf(pointer).Elem())
		cachedTypes.offer(t, key)
	}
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
