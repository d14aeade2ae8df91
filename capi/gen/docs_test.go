package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestPageListsTheCallsThatWork(t *testing.T) {
	page, err := os.ReadFile("../../docs/c.md")
	table, tableErr := os.ReadFile("../abi.txt")
	sections, parseErr := parse(string(table))
	if err != nil || tableErr != nil || parseErr != nil {
		t.Fatal(err, tableErr, parseErr)
	}
	listed := map[string]bool{}
	for _, name := range regexp.MustCompile(`\w+`).FindAllString(strings.Join(regexp.MustCompile(`(?m)\|[\w, ]+\|\r?$`).FindAllString(string(page), -1), ""), -1) {
		listed[name] = true
	}
	implied := regexp.MustCompile(`_(c|x|toint|fromint|c2f|f2c)$`)
	for _, s := range sections {
		works := s.Kind == "calls" || s.Kind == "collectives" || s.Kind == "inline"
		for _, f := range s.Functions {
			if f.Form == "" && !implied.MatchString(f.Name) && listed[f.Name] != works {
				t.Errorf("%s works: %v, is listed: %v", f.Name, works, listed[f.Name])
			}
		}
	}
}
