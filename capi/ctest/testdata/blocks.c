// Makes a datatype of a million blocks with the constructor that its argument names, packs
// data with it, and prints the peak resident memory of the process in bytes.
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCKS = 1000000, APART = 4 };

// A block is one or two bytes long, or is one byte for a constructor with a single length.
static int lengths[BLOCKS], displacements[BLOCKS];
static MPI_Aint addresses[BLOCKS];
static MPI_Datatype types[BLOCKS];
static unsigned char data[APART * BLOCKS], packed[2 * BLOCKS];

static long peak(void) {
    char line[256];
    long kib = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (fgets(line, sizeof line, status))
        if (sscanf(line, "VmHWM: %ld", &kib) == 1) return 1024 * kib;
    abort();
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const char *name = argv[1];
    int is_struct = !strcmp(name, "struct"), in_bytes = name[0] == 'h' || is_struct;
    int single = strstr(name, "_block") != NULL, step = strstr(name, "_vectors") ? 2 : 1;
    for (int i = 0; i < BLOCKS; i++) {
        if (!single) lengths[i] = 1 + i % 2;
        if (in_bytes) addresses[i] = APART * i;
        else displacements[i] = APART * i / step;
        if (is_struct) types[i] = i % 2 ? MPI_UNSIGNED_CHAR : MPI_C_BOOL;
    }
    for (int i = 0; i < APART * BLOCKS; i++) data[i] = i % 251;

    MPI_Datatype old, type;
    MPI_Type_create_resized(MPI_UNSIGNED_CHAR, 0, step, &old);
    if (is_struct) MPI_Type_create_struct(BLOCKS, lengths, addresses, types, &type);
    else if (single && in_bytes) MPI_Type_create_hindexed_block(BLOCKS, 1, addresses, old, &type);
    else if (single) MPI_Type_create_indexed_block(BLOCKS, 1, displacements, old, &type);
    else if (in_bytes) MPI_Type_create_hindexed(BLOCKS, lengths, addresses, old, &type);
    else MPI_Type_indexed(BLOCKS, lengths, displacements, old, &type);
    MPI_Type_commit(&type);

    int size = 0, at = 0;
    MPI_Pack(data, 1, type, packed, sizeof packed, &size, MPI_COMM_SELF);
    for (int i = 0; i < BLOCKS; i++)
        for (int j = 0; j < (single ? 1 : lengths[i]); j++)
            if (packed[at++] != data[APART * i + step * j]) return printf("block %d is wrong\n", i), 1;
    if (at != size) return printf("packed %d bytes, not %d\n", size, at), 1;

    printf("%ld\n", peak());
    MPI_Type_free(&type);
    MPI_Type_free(&old);
    MPI_Finalize();
}
