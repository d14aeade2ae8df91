package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

// clusterAdvice gives the commands that run job on the given hosts.
func clusterAdvice(job launch.Job, hosts []host) string {
	var text strings.Builder
	text.WriteString("tutti run starts ranks on this machine only. For other machines, use MPICH's launcher or Slurm:\n")
	line := func(words ...string) { fmt.Fprintf(&text, "\n    %s", shellLine(words)) }

	job.Programs = slices.Clone(job.Programs)
	for i, p := range job.Programs {
		if source, args := p.Split(); source != nil {
			binary := "./prog" + strconv.Itoa(i)
			line(append([]string{"go", "build", "-o", binary}, source...)...)
			job.Programs[i].Command = append([]string{binary}, args...)
		}
		if job.DropIn {
			job.Programs[i].Command = append([]string{"tutti", "drop-in"}, job.Programs[i].Command...)
		}
	}
	line(mpiexecLine(job, hosts)...)
	line(srunLine(job, hosts)...)
	if len(job.Programs) > 1 {
		text.WriteString("\n\nwhere " + multiProgFile + " holds:\n")
		first := 0
		for _, p := range job.Programs {
			line(append([]string{fmt.Sprintf("%d-%d", first, first+p.Ranks-1)}, withSettings(p)...)...)
			first += p.Ranks
		}
	}
	if job.Stdin > 0 || job.Stdin == launch.AllRanks {
		text.WriteString("\n\nMPICH's launcher gives standard input to rank 0 alone.")
	}
	if job.Restarts > 0 {
		text.WriteString("\n\nNeither has --restarts: run the command in a loop, or have Slurm requeue the job.")
	}
	return text.String()
}

func mpiexecLine(job launch.Job, hosts []host) []string {
	var entries []string
	for _, h := range hosts {
		if h.slots > 0 {
			h.name += ":" + strconv.Itoa(h.slots)
		}
		entries = append(entries, h.name)
	}
	words := []string{"mpiexec", "-hosts", strings.Join(entries, ",")}
	if job.TagOutput {
		words = append(words, "-prepend-rank")
	}
	if job.BindToCores {
		words = append(words, "-bind-to", "core")
	}
	for i, p := range job.Programs {
		if i > 0 {
			words = append(words, ":")
		}
		words = slices.Concat(words, []string{"-n", strconv.Itoa(p.Ranks)}, withSettings(p))
	}
	return words
}

const multiProgFile = "ranks.conf"

func srunLine(job launch.Job, hosts []host) []string {
	var names []string
	for _, h := range hosts {
		names = append(names, h.name)
	}
	slices.Sort(names)
	words := []string{"srun", "--mpi=pmi2", "--nodelist=" + strings.Join(slices.Compact(names), ","), "-n", strconv.Itoa(job.Size())}
	if job.TagOutput {
		words = append(words, "--label")
	}
	if job.BindToCores {
		words = append(words, "--cpu-bind=cores")
	}
	if job.Stdin != 0 {
		named := map[int]string{launch.AllRanks: "all", launch.NoRank: "none"}
		words = append(words, "--input="+cmp.Or(named[job.Stdin], strconv.Itoa(job.Stdin)))
	}
	if len(job.Programs) > 1 {
		return append(words, "--multi-prog", multiProgFile)
	}
	return append(words, withSettings(job.Programs[0])...)
}

// withSettings is p's command in its directory and environment, in a form that
// any launcher takes.
func withSettings(p launch.Program) []string {
	settings := p.Env
	if p.Dir != "" {
		settings = append([]string{"-C", p.Dir}, settings...)
	}
	if len(settings) == 0 {
		return p.Command
	}
	return slices.Concat([]string{"env"}, settings, p.Command)
}
