package call

// ForeignSite is the Site of a call from C, which returns to the given address.
func ForeignSite(address uintptr) Site { return Site{foreignMark, address} }

// Foreign reports whether s is a ForeignSite.
func (s *Site) Foreign() bool { return s[0] == foreignMark }

const foreignMark = 1

// Locate finds the file and line of such a call. The C library sets it, so that
// Go programs need not carry a reader of debug information.
var Locate func(address uintptr) string
