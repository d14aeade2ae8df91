// Package bridge lets Tutti's other public packages reach what package mpi does not export.
package bridge

import "github.com/tutti-mpi/tutti/internal/core/comm"

// Comm is the core of an *mpi.Comm, which may be nil. Package mpi sets it. The argument
// cannot have its type, as mpi imports this package.
var Comm func(c any) *comm.Comm
