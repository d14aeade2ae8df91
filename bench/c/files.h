/* The rows of MPI-IO, which have no twin in Go. A row-major grid lies in one file, and each rank has n rows of STRIDE of its columns. */

static MPI_File file;

static void save(int n, int i) {
    MPI_File_write_at_all(file, 0, produce(src, n * STRIDE, i), n * STRIDE, MPI_DOUBLE, MPI_STATUS_IGNORE);
}
static void load(int n, int i) {
    MPI_File_read_at_all(file, 0, dst, n * STRIDE, MPI_DOUBLE, MPI_STATUS_IGNORE);
    consume(dst, n * STRIDE);
}
static void plan_file(int n) {
    MPI_Datatype columns;
    MPI_Type_create_subarray(2, (int[]){n, STRIDE * size}, (int[]){n, STRIDE}, (int[]){0, STRIDE * rank}, MPI_ORDER_C, MPI_DOUBLE, &columns);
    MPI_Type_commit(&columns);
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(WORLD, "grid.bin", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    MPI_File_set_view(file, 0, MPI_DOUBLE, columns, "native", MPI_INFO_NULL);
    MPI_Type_free(&columns);
    save(n, 0);
}
static void drop_file(void) { MPI_File_close(&file); }
