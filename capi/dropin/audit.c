// This is the library that tutti drop-in names in LD_AUDIT. The dynamic loader asks it about each library that it is about
// to look for (see rtld-audit(7)), and is sent to Tutti's for those of MPI.
//
// That comes before any RPATH, holds for dlopen too, and puts nothing of MPI into a process that does not ask for it.
// LD_PRELOAD could not do the last, nor serve two ABIs whose functions have the same names.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char standard[PATH_MAX], mpich[PATH_MAX];

// The first pattern that matches a file's name decides. Open MPI's libraries have no replacement.
static const struct {
    const char *pattern;
    char *replacement;
} libraries[] = {
    {"libmpi.so.[24]0*", NULL}, {"libmpi_mpifh.so*", NULL}, {"libmpi_usempi*.so*", NULL},
    {"libmpi_abi.so*", standard},
    {"libmpi.so*", mpich}, {"libmpifort.so*", mpich},
    {"libmpich.so*", mpich}, {"libmpichfort.so*", mpich}, // as Debian names them
};

unsigned la_version(unsigned newest) {
    Dl_info self;
    dladdr(libraries, &self);
    int folder = strrchr(self.dli_fname, '/') - self.dli_fname;
    snprintf(standard, sizeof standard, "%.*s/../libmpi_abi.so.1", folder, self.dli_fname);
    snprintf(mpich, sizeof mpich, "%.*s/libmpi.so.12", folder, self.dli_fname);
    return 1; // which has all that is used here, and which every glibc takes
}

// loaded is the library that the process has, if any. The loader calls this file's functions under its lock.
static char *loaded;

unsigned la_objopen(struct link_map *object, Lmid_t namespace, uintptr_t *cookie) {
    if (strcmp(object->l_name, standard) == 0) loaded = standard;
    if (strcmp(object->l_name, mpich) == 0) loaded = mpich;
    return 0;
}

// choose gives NULL for a library that cannot be had. The loader then fails, and a program that only tries its luck can go on.
static char *choose(const char *file, char *replacement) {
    if (!replacement)
        dprintf(STDERR_FILENO,
                "tutti: %s needs %s, so it was built for Open MPI, whose ABI Tutti does not have\n"
                "Use a build for MPICH, Intel MPI, MVAPICH or the standard ABI, or build it again with tutti cc.\n",
                program_invocation_name, file);
    else if (loaded && loaded != replacement)
        dprintf(STDERR_FILENO,
                "tutti: %s needs both MPICH's ABI and the standard one, which tutti cc and tutti fortran build for\n"
                "A process can have only one. Build all its libraries with MPICH's compilers, or all with Tutti's.\n",
                program_invocation_name);
    else
        return replacement;
    return NULL;
}

char *la_objsearch(const char *name, uintptr_t *requester, unsigned stage) {
    char target[PATH_MAX];
    if (stage != LA_SER_ORIG || strncmp(basename(name), "libmpi", 6) != 0) return (char *)name;
    // A path such as /usr/lib/libmpi.so is a link, and its target's name tells whose library it is.
    const char *file = basename(strchr(name, '/') && realpath(name, target) ? target : name);
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++)
        if (fnmatch(libraries[i].pattern, file, 0) == 0) return choose(file, libraries[i].replacement);
    return (char *)name;
}
