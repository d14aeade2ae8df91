//go:build cgo && linux

// This file looks symbols up in the program and in each of its libraries, also in those that were opened without RTLD_GLOBAL.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>

#include "host.h"

static int count_loads(struct dl_phdr_info *object, size_t size, void *loads) {
    *(int64_t *)loads = object->dlpi_adds + object->dlpi_subs;
    return true;
}

int64_t tutti_loads(void) {
    int64_t loads;
    dl_iterate_phdr(count_loads, &loads);
    return loads;
}

typedef struct {
    int skipped;
    char name[PATH_MAX];
} search;

static int copy_name(struct dl_phdr_info *object, size_t size, void *given) {
    search *s = given;
    return s->skipped-- == 0 && snprintf(s->name, sizeof s->name, "%s", object->dlpi_name) >= 0;
}

// tutti_open_object opens one only after the search, whose lock dlopen must not wait under.
tutti_object tutti_open_object(int index) {
    search s = {index};
    if (!dl_iterate_phdr(copy_name, &s)) return (tutti_object){false};
    return (tutti_object){true, dlopen(s.name[0] ? s.name : NULL, RTLD_LAZY | RTLD_NOLOAD)};
}

uintptr_t tutti_find_symbol(void *object, const char *name) { return object ? (uintptr_t)dlsym(object, name) : 0; }

void tutti_close_object(void *object) {
    if (object) dlclose(object);
    dlerror(); // so that the program does not find an error of these functions'
}
