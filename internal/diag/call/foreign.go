package call

// SiteInC is the Site of a call from C, which returns to the given address.
func SiteInC(address uintptr) Site { return Site{foreignMark, address} }

// InC reports whether s is a SiteInC.
func (s *Site) InC() bool { return s[0] == foreignMark }

const foreignMark = 1

// Locate finds the path and line of such a call. The C library sets it, so that
// Go programs need not carry a reader of debug information.
var Locate func(address uintptr) string
