//go:build !amd64 && !arm64

package kernel

// AsCaller is k itself, as this package cannot read the floating-point mode of this CPU.
func (k *Kernel) AsCaller() *Kernel { return k }

// InMode is k too.
func (k *Kernel) InMode(uint32) *Kernel { return k }
