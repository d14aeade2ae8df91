// Runs the main function of a shared library, as an interpreter loads a module that uses MPI.

#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
    void *module = dlopen(argv[1], RTLD_NOW);
    if (!module) return puts(dlerror()), 2;
    return ((int (*)(int, char **))dlsym(module, "main"))(argc - 1, argv + 1);
}
