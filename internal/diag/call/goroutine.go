package call

// A Goroutine tells one from all others that are alive. One that starts after it has ended may get the same.
type Goroutine uintptr
