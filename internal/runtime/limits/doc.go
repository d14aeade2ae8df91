// Package limits lets Go's runtime start under ulimit -v or -d, or says why it cannot. The C library
// and the launcher import it for that effect. Its work comes before any Go runs, so without cgo it has none.
package limits
