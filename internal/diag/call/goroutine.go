package call

// A Goroutine identifies a goroutine among those that are alive. The value may be reused once that has ended.
type Goroutine uintptr
