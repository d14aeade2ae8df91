// Package endtoend tests whole jobs whose ranks are processes, under tutti run
// and under the launchers of clusters. The program that they run is ./testprog.
//
// With only Go, the tests use tutti run and skip the other launchers. These need
// Linux, root, and the flags that .ci/run passes:
//
//	go test ./test/endtoend -slurm -mpich DIR -openmpi DIR
package endtoend
