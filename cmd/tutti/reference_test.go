package main

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var (
	// Commands that parse their own flags list them in their long help.
	flagInHelp  = regexp.MustCompile(`(?m)^  --?([\w:-]+)`)
	flagInTable = regexp.MustCompile("`--?([\\w:-]+)")
	firstCell   = regexp.MustCompile(`(?m)^\| .*? \|`)
)

func TestReferenceHasEveryFlag(t *testing.T) {
	file, err := os.ReadFile("../../docs/reference.md")
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(file), "\r\n", "\n")
	for _, command := range rootCommand().Commands() {
		if !strings.Contains(page, "`"+command.CommandPath()+"`") {
			t.Errorf("the reference lacks %s", command.CommandPath())
		}
		_, section, _ := strings.Cut(page, "\n## "+strings.NewReplacer("c++", "cc", "fortran", "cc").Replace(command.CommandPath())+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		listed := flagsIn(flagInTable, strings.Join(firstCell.FindAllString(section, -1), ""))
		if taken := flagsOf(command); !slices.Equal(listed, taken) {
			t.Errorf("%s takes\n%q, but the reference has\n%q", command.CommandPath(), taken, listed)
		}
	}
}

// flagsOf leaves out the help flags, which the reference names once for all.
func flagsOf(command *cobra.Command) []string {
	names := flagsIn(flagInHelp, command.Long)
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name, flag.Shorthand) })
	if command.Name() == "run" {
		names = slices.AppendSeq(names, maps.Keys(aliases))
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" || name == "h" || name == "help" })
}

func flagsIn(pattern *regexp.Regexp, text string) (names []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return names
}
