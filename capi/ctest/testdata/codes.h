// Checks of the codes that calls return.

#include "check.h"

#define OK(call) CHECK((call) == MPI_SUCCESS)

// FAILS checks that a call gives an error of a class, whose text holds a part.
#define FAILS(call, class, part) CHECK(fails(call, class, part))

static inline int fails(int code, int class, const char *part) {
    char text[MPI_MAX_ERROR_STRING];
    MPI_Error_string(code, text, &(int){0});
    MPI_Error_class(code, &code);
    if (code != class || !strstr(text, part)) fprintf(stderr, "%s\n", text);
    return code == class && strstr(text, part);
}
