//go:build amd64 || arm64

package kernel

// Each thread has a floating-point mode: how it rounds, and whether it flushes denormals
// to zero. Go never changes the mode, nor saves it with a goroutine, but a C program may
// set it on its own threads. A Kernel that is bound to a mode runs each loop in four steps:
//
//  1. It locks the goroutine to its thread.
//  2. It reads the thread's mode, and switches if that differs.
//  3. It runs the loop.
//  4. It switches back and unlocks, even if the loop panics.
//
// So the mode that was compared is that of the thread which computes, and no other
// goroutine runs on a thread whose mode is switched. Nor does a new thread inherit the mode,
// as the runtime never starts one from a locked thread.
//
// A Kernel keeps its bound Kernels in a list, one for each mode. The list grows only at its
// head, by compare-and-swap, and a binding never changes once it is in the list.

import "runtime"

// AsCaller is k, computing in the floating-point mode that the calling thread has at this
// moment, on whichever thread it later runs. It allocates only on the first call in a mode.
func (k *Kernel) AsCaller() *Kernel { return k.InMode(uint32(currentMode())) }

// InMode is AsCaller for a mode that another thread has read.
func (k *Kernel) InMode(mode uint32) *Kernel {
	if k.unbound != nil {
		k = k.unbound
	}
	return k.in(fpMode(mode))
}

// in is k, which is not bound, bound to m.
func (k *Kernel) in(m fpMode) *Kernel {
	for {
		head := k.bindings.Load()
		for b := head; b != nil; b = b.next {
			if b.mode == m {
				return b.kernel
			}
		}
		if bound := k.bind(m); k.bindings.CompareAndSwap(head, &binding{m, bound, head}) {
			return bound
		}
	}
}

func (k *Kernel) bind(m fpMode) *Kernel {
	bound := &Kernel{Op: k.Op, Size: k.Size, unbound: k}
	bound.portable = func(dst, a, b Runs, length, count int) {
		defer m.leave(m.enter())
		k.portable(dst, a, b, length, count)
	}
	if k.vector != nil {
		bound.vector = func(dst, also, a, b Runs, length, count int) {
			defer m.leave(m.enter())
			k.vector(dst, also, a, b, length, count)
		}
	}
	if k.alone == k {
		bound.alone = bound
	} else if k.alone != nil {
		bound.alone = k.alone.in(m)
	}
	return bound
}

// enter locks the goroutine to its thread, puts that in mode m, and returns the mode it had.
func (m fpMode) enter() (own fpMode) {
	runtime.LockOSThread()
	if own = currentMode(); own != m {
		setMode(m)
	}
	return own
}

// leave undoes enter.
func (m fpMode) leave(own fpMode) {
	if own != m {
		setMode(own)
	}
	runtime.UnlockOSThread()
}

// currentMode is the mode of the calling thread.
func currentMode() fpMode

// setMode sets the mode of the calling thread.
func setMode(m fpMode)
