package call

// SiteInC is the Site of a call from C, which returns to the given address.
func SiteInC(address uintptr) Site { return Site{foreignMark, address} }

// SiteInScript is SiteInC for a call that a script may have led to. The C library numbers those lines, from 1.
func SiteInScript(address uintptr, scriptLine int) Site {
	return Site{foreignMark, address, uintptr(scriptLine)}
}

// InC reports whether s is either of those.
func (s *Site) InC() bool { return s[0] == foreignMark }

const foreignMark = 1

// Locate finds the path and line of such a call. The C library sets it, so that
// Go programs need not carry a reader of debug information.
var Locate func(address uintptr, scriptLine int) string
