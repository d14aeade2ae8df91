module github.com/tutti-mpi/tutti/internal/data/kernel/gen

go 1.26.0
