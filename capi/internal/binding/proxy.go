package binding

import "github.com/tutti-mpi/tutti/capi/internal/shared"

// swapCallback is for MPICH's C++ binding, which makes an object with a function of C++, and then names the function that can call that.
// No other thread has the object yet. A function that is null stays so.
func swapCallback(which, object int, replacement Address, replaced ref) {
	var function *Address
	if op := ops.find(handle(object)); op != nil && which == shared.OpFunction {
		function = &op.function
	} else if h := errhandlers.find(handle(object)); h != nil && which == shared.ErrhandlerFunction {
		function = &h.function
	} else if k := findKeyval(object); k != nil && which == shared.CopyFunction {
		function = &k.copy
	} else if k != nil && which == shared.DeleteFunction {
		function = &k.delete
	}
	if function != nil && *function != 0 {
		replaced.set(int(*function))
		*function = replacement
	}
}
