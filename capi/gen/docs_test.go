package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestPageListsTheCallsThatAreMissing(t *testing.T) {
	page, err := os.ReadFile("../../docs/c.md")
	table, tableErr := os.ReadFile("../abi.txt")
	sections, parseErr := parse(string(table))
	if err != nil || tableErr != nil || parseErr != nil {
		t.Fatal(err, tableErr, parseErr)
	}
	_, section, _ := strings.Cut(string(page), "## What is missing")
	row := regexp.MustCompile(`(?m)^\| Starting and connecting processes .*`).FindString(section)
	listed := regexp.MustCompile(`MPI_\w+`).FindAllString(row, -1)
	var missing []string
	for _, s := range sections {
		for _, f := range s.Functions {
			if s.Kind == "unsupported" {
				missing = append(missing, "MPI_"+f.Name)
			}
		}
	}
	if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(missing))) {
		t.Errorf("the table lacks\n%q, but the page lists\n%q", missing, listed)
	}
}
