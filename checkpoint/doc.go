// Package checkpoint saves and loads arrays that are spread over ranks.
//
// A file is NumPy's: an .npz of named arrays or, if its name ends in .npy, a single array,
// whose own name is then not used. It holds nothing of the ranks that wrote it, so any number
// can load it. Within one release, the same arrays in the same order give the same bytes on
// any number of ranks.
//
//	state := []checkpoint.Array{checkpoint.Value("step", &step), checkpoint.Grid("u", &u, box)}
//	if err := checkpoint.Load(world, "heat.npz", state...); err != nil && !errors.Is(err, fs.ErrNotExist) {
//		return err
//	}
//	...
//	return checkpoint.Save(world, "heat.npz", state...)
//
// An element is any that package mpi takes; int is int64 where it is as wide. One that is an
// array adds axes at the end. A struct is a packed structured dtype of its fields, exported or
// not, but for those named _. Load matches fields by name, at any offset; one that is missing,
// extra or of another type is ErrShape.
//
// Every call is a collective, with the same file and the same arrays on each rank, and holds
// only a bounded piece of them at a time. The file is the one that rank 0 sees. Another rank
// uses it directly only if it is proved to be the same file; otherwise its data go through
// rank 0.
//
// Trouble with the file or its contents does not end the job: every rank gets the same error,
// which names the file, the array and the cause, and is fs.ErrPermission, ErrFormat or ErrShape
// to errors.Is where one of them fits. It is fs.ErrNotExist only if the folder is there, with no
// such file in it. A mistake in the call is an error of package mpi, and ends the job: boxes that
// overlap, names that are empty or repeat, an .npy of other than one array.
package checkpoint
