//go:build amd64 || arm64

package call

// Capture stores its innermost callers. It follows frame
// pointers, as the runtime's tracer does: runtime.Callers would cost more than
// a whole small message, and this is cheap enough for every call.
//
//go:noescape
func Capture(s *Site)
