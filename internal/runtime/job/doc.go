// Package job starts or joins the ranks of a job, supervises them, and decides how the
// job ended.
//
// Run makes a job whose ranks are goroutines (goroutines.go). Join and Open make this
// process one rank of a launcher's job (process.go), which begins with wire-up
// (wireup.go) and ends with shutdown (shutdown.go). In both cases localRanks holds the
// engines of this process, and one supervisor watches the whole job: directly for
// goroutines, and through the control tree for processes.
package job
