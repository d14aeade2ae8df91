module github.com/tutti-mpi/tutti/internal/kernel/gen

go 1.26.0
