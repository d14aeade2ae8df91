// Ranks: 1 2 3 5
// random [COUNT] reads and writes COUNT files through random views, with every form of call, and holds them against a model.
// All ranks draw the same numbers. Now and then one rank makes a mistake, which every rank must hear of.

#include "files.h"

enum { PERIOD = 96, MOST = 40000, GAP = 0xee };

static uint64_t state;

static int below(int n) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 33) % n;
}

static MPI_File fh;
static MPI_Datatype etype;
static int unit, swaps, displacement, period, owners[PERIOD];

// The model is what the file must hold.
static unsigned char *model;
static long model_size;

static int share_of(int r) {
    int n = 0;
    for (int i = 0; i < period; i++) n += owners[i] == r;
    return n;
}

// places has where each of a rank's etypes of one period lies.
static int places[PERIOD], share;

static void look_as(int r) {
    share = 0;
    for (int i = 0; i < period; i++)
        if (owners[i] == r) places[share++] = i;
}

static long offset_of(long index) { return displacement + (index / share * period + places[index % share]) * unit; }

static MPI_Datatype draw_darray(void) {
    int dims[2] = {0}, sizes[2] = {1 + below(8), 1 + below(12)}, kinds[2], args[2], blocks[2], fortran = below(2);
    MPI_Dims_create(size, 2, dims);
    for (int a = 0; a < 2; a++) {
        kinds[a] = below(2) ? MPI_DISTRIBUTE_BLOCK : MPI_DISTRIBUTE_CYCLIC;
        blocks[a] = kinds[a] == MPI_DISTRIBUTE_BLOCK ? (sizes[a] + dims[a] - 1) / dims[a] : 1;
        args[a] = below(2) ? MPI_DISTRIBUTE_DFLT_DARG : (blocks[a] += below(3));
    }
    period = sizes[0] * sizes[1];
    for (int i = 0; i < sizes[0]; i++)
        for (int j = 0; j < sizes[1]; j++)
            owners[fortran ? j * sizes[0] + i : i * sizes[1] + j] = i / blocks[0] % dims[0] * dims[1] + j / blocks[1] % dims[1];
    MPI_Datatype t;
    MPI_Type_create_darray(size, rank, 2, sizes, kinds, args, dims, fortran ? MPI_ORDER_FORTRAN : MPI_ORDER_C, etype, &t);
    return t;
}

// Some etypes belong to no rank.
static MPI_Datatype draw_indexed(void) {
    period = 1 + below(PERIOD);
    for (int i = 0, longest = 1 + below(20); i < period; i++) owners[i] = i && below(longest) ? owners[i - 1] : below(size + 1);
    look_as(rank);
    MPI_Datatype listed, t;
    MPI_Type_create_indexed_block(share, 1, places, etype, &listed);
    MPI_Type_create_resized(listed, 0, period * unit, &t);
    MPI_Type_free(&listed);
    return t;
}

static void draw_view(void) {
    static const char *choices[] = {"automatic", "enable", "disable"};
    int kind = below(4);
    etype = (MPI_Datatype[]){MPI_BYTE, MPI_SHORT, MPI_INT, MPI_DOUBLE}[kind], unit = 1 << kind;
    swaps = below(4) == 0, displacement = below(3) * below(5000);
    MPI_Datatype filetype = committed(below(2) ? draw_darray() : draw_indexed());
    char text[16];
    MPI_Info info = hint("romio_cb_read", choices[below(3)]);
    MPI_Info_set(info, "romio_cb_write", choices[below(3)]);
    sprintf(text, "%d", below(3) ? 500 + below(5000) : 1 << 20), MPI_Info_set(info, "cb_buffer_size", text);
    sprintf(text, "%d", 1 + below(size)), MPI_Info_set(info, "cb_nodes", text);
    OK(MPI_File_set_view(fh, displacement, etype, filetype, swaps ? "external32" : "native", info));
    MPI_Info_free(&info), MPI_Type_free(&filetype);
}

enum form { AT, OWN, I_AT, I_OWN, AT_ALL, ALL, I_AT_ALL, I_ALL, SPLIT_AT, SPLIT, FORMS };

#define ACCESS(verb)                                                                                                          \
    static int verb##_by(enum form form, MPI_Offset at, void *buf, int n, MPI_Datatype t) {                                   \
        MPI_Request r;                                                                                                        \
        if (form % 2) OK(MPI_File_seek(fh, at, MPI_SEEK_SET));                                                                \
        switch (form) {                                                                                                       \
        case AT: return MPI_File_##verb##_at(fh, at, buf, n, t, &status);                                                     \
        case OWN: return MPI_File_##verb(fh, buf, n, t, &status);                                                             \
        case I_AT: return MPI_File_i##verb##_at(fh, at, buf, n, t, &r) ?: MPI_Wait(&r, &status);                              \
        case I_OWN: return MPI_File_i##verb##_c(fh, buf, n, t, &r) ?: MPI_Wait(&r, &status);                                  \
        case AT_ALL: return MPI_File_##verb##_at_all_c(fh, at, buf, n, t, &status);                                           \
        case ALL: return MPI_File_##verb##_all(fh, buf, n, t, &status);                                                       \
        case I_AT_ALL: return MPI_File_i##verb##_at_all(fh, at, buf, n, t, &r) ?: MPI_Wait(&r, &status);                      \
        case I_ALL: return MPI_File_i##verb##_all(fh, buf, n, t, &r) ?: MPI_Wait(&r, &status);                                \
        case SPLIT_AT: return MPI_File_##verb##_at_all_begin(fh, at, buf, n, t) ?: MPI_File_##verb##_at_all_end(fh, buf, &status); \
        default: return MPI_File_##verb##_all_begin(fh, buf, n, t) ?: MPI_File_##verb##_all_end(fh, buf, &status);            \
        }                                                                                                                     \
    }
ACCESS(read)
ACCESS(write)

static unsigned char *in_model(long index, int byte) { return &model[offset_of(index) + (swaps ? unit - 1 - byte : byte)]; }

static void step(int writes) {
    enum form form = below(FORMS);
    int stride = 1 + below(2), longest = below(8) ? 300 : MOST / 2, culprit = below(10) ? -1 : below(size), at = 0, n = 0;
    int refused = culprit >= 0 && (form >= AT_ALL || culprit == rank);
    unsigned char *buf = memset(malloc(MOST * 16), GAP, MOST * 16);
    for (int r = 0; r < size; r++) {
        int its_at = below(longest), its_n = share_of(r) && below(6) ? below(longest) : 0, salt = below(256);
        if (r == rank) at = its_at, n = its_n;
        if (!writes || culprit == r || (culprit >= 0 && form >= AT_ALL)) continue;
        look_as(r);
        for (int i = 0; i < its_n * unit; i++) {
            unsigned char value = *in_model(its_at + i / unit, i % unit) = salt + i * 7 + i / 251;
            if (r == rank) buf[i / unit * stride * unit + i % unit] = value;
        }
        if (its_n && offset_of(its_at + its_n - 1) + unit > model_size) model_size = offset_of(its_at + its_n - 1) + unit;
    }

    MPI_Datatype spaced;
    MPI_Type_create_resized(etype, 0, stride * unit, &spaced);
    int code = (writes ? write_by : read_by)(form, at, buf, culprit == rank ? -7 : n, committed(spaced));
    MPI_Type_free(&spaced);
    char blamed[32];
    sprintf(blamed, form >= AT_ALL ? "rank %d cannot" : "count is -7", culprit);
    CHECK(refused ? fails(code, MPI_ERR_COUNT, blamed) : code == MPI_SUCCESS);

    look_as(rank);
    int moved = 0;
    while (!refused && moved < n && offset_of(at + moved) < model_size) moved++;
    CHECK(refused || counted(etype) == moved);
    for (int i = 0; !writes && i < n * stride * unit; i++) {
        int index = i / unit / stride, is_read = index < moved && i / unit % stride == 0;
        CHECK(buf[i] == (is_read ? *in_model(at + index, i % unit) : GAP));
    }
    MPI_Offset position;
    OK(MPI_File_get_position(fh, &position));
    CHECK(form % 2 == 0 || refused || position == at + n);
    free(buf);
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv) {
    start();
    for (int seed = 0; seed < (argc > 1 ? atoi(argv[1]) : 40); seed++) {
        state = seed * 16 + size;
        fh = opened(below(4) ? "random.bin" : "nfs:random.bin", SCRATCH);
        OK(MPI_File_set_errhandler(fh, MPI_ERRORS_RETURN));
        OK(MPI_File_set_atomicity(fh, below(8) == 0));
        draw_view();
        model = calloc(displacement + (size_t)MOST * period * unit, 1), model_size = 0;
        for (int steps = 0; steps < 8; steps++) step(below(2));

        unsigned char *found = malloc(model_size + 1);
        CHECK(size_of(fh) == model_size && get("random.bin", found, model_size + 1) == model_size && !memcmp(found, model, model_size));
        free(found), free(model);
        OK(MPI_File_close(&fh));
    }
    return finish();
}
