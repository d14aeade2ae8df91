// Gen writes the headers, Fortran's modules, the library's entry points and their dispatch
// in Go from abi.txt, and shared.h from the types that Go shares with C.
//
// table.go parses that file, and generate.go fills in a template for each output. The templates
// get the C for a function from c.go, the Go from dispatch.go, MPICH's values from mpich.go, and the
// shared types from shared.go. fortran.go says what each parameter is in Fortran, and from that
// fortran_interface.go writes Fortran, and fortran_entry.go the C and Go that it calls.
package main

import (
	"log"
	"os"
	"path"
)

//go:generate go run .

func main() {
	files, err := generate("../abi.txt")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(path.Join("..", name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
