package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/outfile"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/diag/trace/page"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

func traceCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "trace [-html OUT] FILE",
		Short: "Show what a traced job did",
		Long: `Show what a traced job did: the share of its time in communication, the rank
that the others wait for, and the source lines that cost most.

FILE comes from tutti run --trace FILE, or from TUTTI_TRACE=FILE under any launcher.`,
		Example: `  tutti trace job.json
  tutti trace -html job.html job.json`,
		DisableFlagParsing:    true, // for long flags with one dash
		DisableFlagsInUseLine: true,
	}
	var out string
	command.Flags().Func("html", "write a page with a timeline and a heat map to `OUT` instead", func(name string) error {
		if out = name; name == "" {
			return errors.New("want the name of a file to write")
		}
		return nil
	})
	help := command.Flags().BoolP("help", "h", false, "print this help")
	command.RunE = func(_ *cobra.Command, args []string) error {
		var paths []string
		for len(args) > 0 { // flags may follow FILE
			rest, err := setFlags(command.Flags(), args)
			if err != nil {
				return err
			}
			first := min(1, len(rest))
			paths, args = append(paths, rest[:first]...), rest[first:]
		}
		switch {
		case *help:
			return command.Help()
		case len(paths) == 0:
			return errors.New("no trace to read")
		case len(paths) > 1:
			return fmt.Errorf("want one trace to read, not %d", len(paths))
		}
		if err := showTrace(command, paths[0], out); err != nil {
			return &launch.Failure{Status: 1, Text: diagnose.PrintableLines(strings.TrimSpace(err.Error()))}
		}
		return nil
	}
	return command
}

func showTrace(command *cobra.Command, path, out string) error {
	if sameFile(path, out) {
		return fmt.Errorf("the page would overwrite the trace %s", path)
	}
	t, err := file.Read(path)
	if err != nil {
		return err
	}
	if out == "" {
		_, err := fmt.Fprint(command.OutOrStdout(), summary.Of(t))
		return err
	}
	var html bytes.Buffer
	if err := page.Write(&html, t); err != nil {
		return err
	}
	// Every page starts with the same text before its title, which serves as the signature.
	head, _, _ := bytes.Cut(html.Bytes(), []byte("<title>"))
	return outfile.Format{Name: "a page", Signature: string(head)}.WriteFile(out, html.Bytes())
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
