package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

// describeMachine names the CPU, the kernel and the Go that builds Tutti.
func describeMachine() (string, error) {
	cpuinfo, err := os.ReadFile("/proc/cpuinfo")
	if err != nil {
		return "", err
	}
	kernel, err := os.ReadFile("/proc/sys/kernel/osrelease")
	if err != nil {
		return "", err
	}
	goVersion, err := output(root, "go", "env", "GOVERSION")
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%d cores of %s, Linux %s and Go %s", runtime.NumCPU(), cpuModel(string(cpuinfo)),
		strings.TrimSpace(string(kernel)), strings.TrimPrefix(strings.TrimSpace(goVersion), "go")), nil
}

// cpuModel gives the CPU's numbers too, because a virtual machine's name for it may hide its generation.
func cpuModel(cpuinfo string) string {
	fields := map[string]string{}
	for line := range strings.Lines(cpuinfo) {
		name, value, _ := strings.Cut(line, ":")
		fields[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	if part, isArm := fields["CPU part"]; isArm {
		return fmt.Sprintf("Arm (implementer %s, part %s)", fields["CPU implementer"], part)
	}
	return fmt.Sprintf("%s (family %s, model %s)", fields["model name"], fields["cpu family"], fields["model"])
}
