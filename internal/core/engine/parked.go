package engine

import (
	"reflect"
	"runtime"
)

// ParkFunction returns the name, as a goroutine profile shows it, of the method in
// which a goroutine parks. Deadlock detection looks for it in the ranks' stacks.
func ParkFunction() string {
	return runtime.FuncForPC(reflect.ValueOf((*Engine).sleep).Pointer()).Name()
}
