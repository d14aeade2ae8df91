// Package ctest tests the C library as a user meets it: with tutti cc, tutti run
// and the C programs in testdata. It needs a C compiler, and -short skips it.
//
// Under go test -race, the programs run on a library that has the race detector.
// To compare with MPICH too, as root:
//
//	go test ./capi/ctest -mpich DIR
//
// dropin_test.go has the flags for prebuilt packages.
package ctest
