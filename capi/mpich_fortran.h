// The symbols that MPICH's modules have under gfortran, which a program that uses them takes from libmpifort.

#pragma once

#include "library.h"

#define HANDLE_CONSTANT(name, value) const MPI_Fint __mpi_f08_compile_constants_MOD_##name = (MPI_Fint)value;

#define COMPARISON(symbol, operator) \
    int symbol(const MPI_Fint *a, const MPI_Fint *b) { return *a operator * b; }

#define COMPARISONS(type, name, operator)                             \
    COMPARISON(__mpi_constants_MOD_##type##name, operator)            \
    COMPARISON(__mpi_f08_types_MOD_mpi_##type##_##name, operator)     \
    COMPARISON(__mpi_f08_types_MOD_mpi_##type##_f08_##name##_f, operator) \
    COMPARISON(__mpi_f08_types_MOD_mpi_##type##_f_##name##_f08, operator)

#define HANDLE_OPERATORS(type) COMPARISONS(type, eq, ==) COMPARISONS(type, neq, !=)
