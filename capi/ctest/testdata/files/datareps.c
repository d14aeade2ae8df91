// Ranks: 1
// datareps holds external32 against bytes that are worked out by hand, and tries a representation of its own.

#include <complex.h>
#include <float.h>
#include <math.h>
#include <stddef.h>
#include <wchar.h>

#include "files.h"

static MPI_File fh;

static void check_stored(MPI_Datatype type, const void *value, int native, const char *stored, int bytes) {
    char found[64], back[64] = {0};
    MPI_Aint extent;
    OK(MPI_File_set_size(fh, 0));
    OK(MPI_File_write_at(fh, 0, memcpy(found, value, native), 1, type, &status));
    CHECK(counted(type) == 1 && get("stored", found, sizeof found) == bytes && !memcmp(found, stored, bytes));
    CHECK(MPI_File_get_type_extent(fh, type, &extent) == MPI_SUCCESS && extent == bytes);
    OK(MPI_File_read_at(fh, 0, back, 1, type, &status));
    CHECK(counted(type) == 1 && !memcmp(back, value, native));
}

#define STORED(type, c_type, text, ...)                                   \
    do {                                                                  \
        static const c_type value = __VA_ARGS__; /* with padding of 0 */ \
        check_stored(type, &value, sizeof value, text, sizeof text - 1);  \
    } while (0)

typedef struct {
    long value;
    int index;
} long_int;

static void scalars(void) {
    OK(MPI_File_set_view(fh, 0, MPI_BYTE, MPI_BYTE, "external32", MPI_INFO_NULL));
    STORED(MPI_SHORT, short, "\xff\xfe", -2);
    STORED(MPI_LONG, long, "\xfe\xfd\xfc\xfc", -0x01020304);
    STORED(MPI_UNSIGNED_LONG, unsigned long, "\xf1\x02\x03\x04", 0xf1020304);
    STORED(MPI_LONG_LONG, long long, "\0\0\0\1\2\3\4\5", 0x102030405);
    STORED(MPI_WCHAR, wchar_t, "\xfb\x01", 0xfb01);
    STORED(MPI_C_BOOL, _Bool, "\1", 1);
    STORED(MPI_DOUBLE, double, "\xbf\xf8\0\0\0\0\0\0", -1.5);
    STORED(MPI_C_FLOAT_COMPLEX, float complex, "\x3f\x80\0\0\x40\0\0\0", 1 + 2 * I);
    STORED(MPI_LONG_DOUBLE, long double, "\xc0\0\x80\0\0\0\0\0\0\2\0\0\0\0\0\0", -3 - 0x1p-62L);
    STORED(MPI_LONG_INT, long_int, "\0\0\0\1\0\0\0\2", {1, 2});
    CHECK(fails(MPI_File_write_at(fh, 0, (long[]){1, 1L << 31}, 2, MPI_LONG, &status), MPI_ERR_CONVERSION, "the MPI_LONG at byte 8 of buf does not fit"));

    long double there[] = {LDBL_MAX, LDBL_TRUE_MIN, -0.0L, INFINITY, NAN}, back[5];
    OK(MPI_File_write_at(fh, 0, there, 5, MPI_LONG_DOUBLE, &status));
    OK(MPI_File_read_at(fh, 0, back, 5, MPI_LONG_DOUBLE, &status));
    CHECK(back[0] == LDBL_MAX && back[1] == LDBL_TRUE_MIN && back[2] == 0 && signbit(back[2]) && back[3] == INFINITY && isnan(back[4]));
}

// Strides that count longs shrink with them, and a read that meets the end converts only whole scalars.
static void derived(void) {
    MPI_Datatype spaced, record;
    MPI_Type_vector(2, 1, 2, MPI_LONG, &spaced);
    OK(MPI_File_set_size(fh, 0));
    OK(MPI_File_set_view(fh, 1, MPI_LONG, committed(spaced), "external32", MPI_INFO_NULL));
    OK(MPI_File_write_all(fh, (long[]){1, 2, 3}, 3, MPI_LONG, &status));
    char found[32];
    CHECK(get("stored", found, sizeof found) == 17 && !memcmp(found, "\0\0\0\0\1\0\0\0\0\0\0\0\2\0\0\0\3", 17));

    struct record {
        char letter;
        long number;
    } records[5] = {[3] = {'x', 99}};
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, offsetof(struct record, number)}, (MPI_Datatype[]){MPI_CHAR, MPI_LONG}, &record);
    OK(MPI_File_set_view(fh, 0, MPI_BYTE, MPI_BYTE, "external32", MPI_INFO_NULL));
    OK(MPI_File_read(fh, records, 5, committed(record), &status));
    int scalars;
    MPI_Get_elements(&status, record, &scalars);
    CHECK(scalars == 7 && records[0].number == 1 && records[2].number == 2 << 16 && records[3].letter == 0 && records[3].number == 99);
}

// The representation "narrow" keeps doubles as floats.
static int refuses;

static int extent(MPI_Datatype type, MPI_Aint *bytes, void *state) {
    *bytes = type == MPI_DOUBLE ? sizeof(float) : 1;
    return state == &refuses ? MPI_SUCCESS : MPI_ERR_OTHER;
}

static int narrow(void *user, MPI_Datatype type, int n, void *stored, MPI_Offset position, void *state) {
    for (int i = 0; i < n; i++) ((float *)stored)[i] = ((double *)user)[position + i];
    return *(int *)state;
}

static int widen(void *user, MPI_Datatype type, int n, void *stored, MPI_Offset position, void *state) {
    int bytes;
    OK(MPI_Type_size(type, &bytes));
    for (int i = 0; i < n; i++) ((double *)user)[position + i] = ((float *)stored)[i];
    return *(int *)state;
}

static void registered(void) {
    OK(MPI_Register_datarep("narrow", widen, narrow, extent, &refuses));
    OK(MPI_Register_datarep_c("plain", MPI_CONVERSION_FN_NULL_C, MPI_CONVERSION_FN_NULL_C, extent, &refuses));
    CHECK(fails(MPI_Register_datarep("native", widen, narrow, extent, NULL), MPI_ERR_DUP_DATAREP, "already"));
    OK(MPI_File_set_size(fh, 0));
    OK(MPI_File_set_view(fh, 0, MPI_DOUBLE, MPI_DOUBLE, "narrow", MPI_INFO_NULL));
    OK(MPI_File_write_at(fh, 1, (double[]){1.5, 2.5}, 2, MPI_DOUBLE, &status));
    float floats[4];
    CHECK(get("stored", floats, sizeof floats) == 12 && floats[1] == 1.5 && floats[2] == 2.5);

    double doubles[4] = {9, 9, 9, 9};
    MPI_Datatype two;
    MPI_Request request;
    MPI_Type_contiguous(2, MPI_DOUBLE, &two);
    OK(MPI_File_iread_all(fh, doubles, 2, committed(two), &request));
    MPI_Type_free(&two);
    OK(MPI_Wait(&request, &status));
    CHECK(counted(MPI_DOUBLE) == 3);
    HOLDS(doubles, 0, 1.5, 2.5, 9);
    // The handle that widen was given comes round again, and must not keep its size.
    for (int n = 100, bytes; n < 200; n++) {
        MPI_Type_contiguous(n, MPI_BYTE, &two);
        CHECK(MPI_Type_size(two, &bytes) == MPI_SUCCESS && bytes == n);
        MPI_Type_free(&two);
    }
    refuses = 5;
    CHECK(fails(MPI_File_read_at(fh, 0, doubles, 1, MPI_DOUBLE, &status), MPI_ERR_CONVERSION, "returned 5"));

    OK(MPI_File_set_view(fh, 0, MPI_BYTE, MPI_BYTE, "plain", MPI_INFO_NULL));
    STORED(MPI_CHAR, char, "x", 'x');
    CHECK(fails(MPI_File_write(fh, doubles, 1, MPI_DOUBLE, &status), MPI_ERR_CONVERSION, "does not convert"));
}

int main(void) {
    start();
    fh = opened("stored", SCRATCH);
    scalars();
    derived();
    registered();
    OK(MPI_File_close(&fh));
    return finish();
}
