//go:build systemmpi

package systemmpi

/*
#define _GNU_SOURCE
#include <link.h>
#include <mpi.h>
#include <stdint.h>

extern void __cxa_finalize(void *handle);

static int tutti_find_library(struct dl_phdr_info *object, size_t size, void *found) {
	for (int i = 0; i < object->dlpi_phnum; i++) {
		const ElfW(Phdr) *s = &object->dlpi_phdr[i];
		if (s->p_type == PT_LOAD && (uintptr_t)PMPI_Finalize - (object->dlpi_addr + s->p_vaddr) < s->p_memsz) {
			*(struct dl_phdr_info *)found = *object;
			return 1;
		}
	}
	return 0;
}

// A shared object registers its handlers under its __dso_handle, which it does not
// export: a word of its data that holds its own address. Any other such word has none.
static void tutti_run_exit_handlers(void) {
	struct dl_phdr_info library = {0};
	dl_iterate_phdr(tutti_find_library, &library);
	for (int i = 0; i < library.dlpi_phnum; i++) {
		const ElfW(Phdr) *s = &library.dlpi_phdr[i];
		if (s->p_type != PT_LOAD || !(s->p_flags & PF_W)) continue;
		uintptr_t start = library.dlpi_addr + s->p_vaddr;
		for (void **word = (void **)(start & -sizeof(void *)); (uintptr_t)(word + 1) <= start + s->p_filesz; word++)
			if (*word == word) __cxa_finalize(word);
	}
}
*/
import "C"

// runExitHandlers runs what the library has registered with atexit, as Go never
// does. MPICH calls PMI_Finalize only there, and if a rank exits without that,
// Hydra kills the ranks that still run, and their output is lost.
//
// The simpler ways fail. MPICH exports no PMI_Finalize, and MPIR_CVAR_FINALIZE_ATEXIT
// does not help in 4.3 or 5.0. Tutti cannot end the process with C's exit, because the
// program goes on after the job and Go has no hook at the return from main. For the
// same reason, __cxa_finalize(NULL) would tear down libraries that are still in use.
func runExitHandlers() { C.tutti_run_exit_handlers() }
