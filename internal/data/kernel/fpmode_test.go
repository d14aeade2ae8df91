//go:build amd64 || arm64

package kernel

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"
	"unsafe"
)

// The bits to add to Go's mode. On amd64 they are FTZ and DAZ, and the rounding control of
// both SSE and the x87. On arm64 they are FZ and RMode.
var (
	flushing   = map[string]fpMode{"amd64": 0x8040, "arm64": 1 << 24}[runtime.GOARCH]
	roundingUp = map[string]fpMode{"amd64": 0x4000 | 0x0800<<16, "arm64": 1 << 22}[runtime.GOARCH]
)

// onThread runs f on another thread, whose mode has the given bits too. f must leave it so.
func onThread(t testing.TB, bits fpMode, f func()) {
	var thread sync.WaitGroup
	thread.Go(func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		own := currentMode()
		setMode(own | bits)
		defer setMode(own)
		if f(); currentMode() != own|bits {
			t.Errorf("the thread's mode is %#x, want %#x", currentMode(), own|bits)
		}
	})
	thread.Wait()
}

// sums is the distinct bits that x+y gives on each of k's paths.
func sums(k *Kernel, x, y float64) (results []uint64) {
	for _, shape := range [][2]int{{1, 1}, {40, 1}, {1, 9}, {3, 9}, {chunkBytes/8 + 1, 2}} {
		length, count := shape[0], shape[1]
		n := (length + 1) * count
		a, b, dst, also := slices.Repeat([]float64{x}, n), slices.Repeat([]float64{y}, n), make([]float64, n), make([]float64, n)
		runs := func(s []float64) Runs { return Runs{unsafe.Pointer(&s[0]), 8 * (length + 1)} }
		k.CombineRunsTwice(runs(dst), runs(also), runs(a), runs(b), 8*length, count)
		k.Combine(bytesOf(a[:length]), bytesOf(a[:length]), bytesOf(b[:length]))
		for _, sum := range []float64{dst[0], dst[n-2], also[n-2], a[0], a[length-1]} {
			results = append(results, math.Float64bits(sum))
		}
	}
	return slices.Compact(results)
}

func TestAsCallerGivesTheCallersBitsOnAnyThread(t *testing.T) {
	denormal, one := math.Float64frombits(1000), math.Float64bits(1)
	modes := []struct {
		bits               fpMode
		denormals, inexact uint64
	}{{0, 2000, one}, {flushing, 0, one}, {roundingUp, 2000, one + 1}, {flushing | roundingUp, 0, one + 1}}
	all := []*Kernel{Custom(func(a, b float64) float64 { return a + b })}
	for _, s := range allSets() {
		all = append(all, s.kernels()[Sum][Float64])
	}
	for i, k := range all {
		previous := k
		for _, caller := range modes {
			var bound *Kernel
			onThread(t, caller.bits, func() { bound = previous.AsCaller() })
			if previous = bound; bound.Op != k.Op || bound.Size != k.Size || (bound.vector == nil) != (k.vector == nil) {
				t.Fatalf("kernel %d became %+v", i, bound)
			}
			for _, worker := range modes {
				onThread(t, worker.bits, func() {
					got := slices.Concat(sums(bound, denormal, denormal), sums(bound, 0.5, 0.5+0x1p-53))
					if want := []uint64{caller.denormals, caller.inexact}; !slices.Equal(got, want) {
						t.Errorf("kernel %d of mode %#x, in mode %#x: got %#x, want %#x", i, caller.bits, worker.bits, got, want)
					}
				})
			}
		}
	}
}

// The function yields, so an unlocked goroutine would change threads, and leave its mode to others.
func TestABoundKernelKeepsItsThreadToItself(t *testing.T) {
	var goroutines sync.WaitGroup
	usual := currentMode()
	for _, bits := range []fpMode{0, flushing, roundingUp, 0, flushing, roundingUp} {
		k := Of(User, 1, func(_, _, _ []byte) {
			if runtime.Gosched(); currentMode() != usual|bits {
				t.Errorf("the function runs in mode %#x, want %#x", currentMode(), usual|bits)
			}
		})
		onThread(t, bits, func() { k = k.AsCaller() })
		goroutines.Go(func() {
			for x := make([]byte, 1); !t.Failed() && x[0] < 20; x[0]++ {
				if k.Combine(x, x, x); currentMode() != usual {
					t.Errorf("a thread was left in mode %#x", currentMode())
				}
			}
		})
	}
	goroutines.Wait()
}

func TestAPanicRestoresTheMode(t *testing.T) {
	k := Custom(func(_, _ byte) byte { panic("from the Op") })
	onThread(t, flushing, func() { k = k.AsCaller() })
	onThread(t, roundingUp, func() {
		defer func() {
			if recover() == nil {
				t.Error("no panic")
			}
		}()
		x := make([]byte, 1)
		k.Combine(x, x, x)
	})
}

func TestAsCallerBindsAloneToo(t *testing.T) {
	for op := LogicalAnd; op <= LogicalXor; op++ {
		k := For(op, Int16)
		if got, want := k.AsCaller().Alone(), k.Alone().AsCaller(); got != want {
			t.Errorf("%v: got %p, want %p", op, got, want)
		}
	}
	if For(Sum, Float64).AsCaller().Alone() != nil {
		t.Error("Sum has an Alone")
	}
}

func TestAsCallerAllocatesOncePerMode(t *testing.T) {
	x := make([]byte, 64)
	onThread(t, 0, func() {
		own := currentMode()
		if n := testing.AllocsPerRun(10, func() {
			for _, bits := range [...]fpMode{0, flushing, roundingUp} {
				setMode(own | bits)
				k := For(Sum, Float64).AsCaller()
				setMode(own)
				k.Combine(x, x, x)
				k.Combine(x[:8], x[:8], x[:8])
			}
		}); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}

func BenchmarkAsCaller(b *testing.B) {
	plain, x := For(Sum, Float64), make([]byte, 8)
	var other *Kernel
	onThread(b, flushing, func() { other = plain.AsCaller() })
	b.Run("AsCaller", func(b *testing.B) {
		for b.Loop() {
			plain.AsCaller()
		}
	})
	for name, k := range map[string]*Kernel{"unbound": plain, "same mode": plain.AsCaller(), "other mode": other} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				k.Combine(x, x, x)
			}
		})
	}
}
