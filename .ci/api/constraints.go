// Package api compiles as long as no type has left one of mpi's constraints,
// which is a breaking change that apidiff does not report.
package api

import "github.com/tutti-mpi/tutti/mpi"

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func accept[I mpi.Integer, R mpi.Real, N mpi.Number, L mpi.Logical]() {}

func _[
	I integer,
	R integer | ~float32 | ~float64,
	N integer | ~float32 | ~float64 | ~complex64 | ~complex128,
	L integer | ~bool,
]() {
	accept[I, R, N, L]()
}
