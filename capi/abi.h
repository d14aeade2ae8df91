// The types and constants of the ABI that the library is built for.

#pragma once

#ifdef TUTTI_MPICH
#include "mpich.h"
typedef MPI_Count int_or_count;
#else
#include <mpi.h>
typedef int int_or_count;
#endif
