package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

// options is what the command line of tutti run says.
type options struct {
	launch.Job
	env           []string // for all programs
	hosts         []host
	strict        bool
	lenient       bool
	trace         string
	help, version bool
}

// defaultChildTimeout gives a rank's child enough time to compress or copy a large result.
const defaultChildTimeout = 5 * time.Minute

// aliases are other launchers' names for our flags.
var aliases = map[string]string{
	"n": "np", "x": "env", "wd": "wdir", "h": "help",
	"l": "tag-output", "prepend-rank": "tag-output",
	"H": "host", "hosts": "host", "f": "hostfile", "machinefile": "hostfile",
}

// flags defines the flags. They store the whole job's options in o, and one program's in p.
func (o *options) flags(p *launch.Program) *pflag.FlagSet {
	f := pflag.NewFlagSet("run", pflag.ContinueOnError)
	f.SortFlags = false
	f.FuncP("np", "n", "start `N` ranks (default: one for each CPU)", func(s string) (err error) {
		if p.Ranks, err = parseCount(s); err != nil { // more are allowed in the advice for other machines
			return fmt.Errorf("want a whole number from 1 to %d", launch.MaxRanks)
		}
		return nil
	})
	f.FuncP("env", "x", "set `NAME[=VALUE]` in this program's environment", addVariable(&p.Env))
	f.Func("genv", "set `NAME VALUE` in every program's environment", addVariable(&o.env))
	f.StringVar(&p.Dir, "wdir", "", "run this program in `DIR`")
	f.BoolVar(&o.TagOutput, "tag-output", o.TagOutput, "start each line of output with its rank")
	f.Func("stdin", "give standard input to `RANK|all|none` (default: 0)", o.setStdin)
	f.Func("timeout", "end the job after `TIME`: seconds, or as in 1h30m", setDuration(&o.Timeout))
	f.Func("grace", "give ranks `TIME` to finish after a failure or a signal (default: 30s if they handle SIGTERM)", o.setGrace)
	f.Func("restarts", "start the job again, up to `N` times, if a rank is killed from outside (default: 0)", o.setRestarts)
	f.Func("child-timeout", "wait `TIME` for processes that ranks leave running; 0 is for ever (default: 5m)", setDuration(&o.ChildTimeout))
	f.Func("bind-to", "bind each rank to a core, or not: `core|none` (default: none)", o.setBinding)
	f.BoolVar(&o.DropIn, "drop-in", o.DropIn, "give Tutti to programs that were built for MPICH's ABI or the standard one")
	f.BoolVar(&o.strict, "strict", o.strict, "turn on the checks that cost time (TUTTI_STRICT=1)")
	f.BoolVar(&o.lenient, "lenient", o.lenient, "in C, Fortran and Python, only warn of a mismatch with which the bytes still fit (TUTTI_LENIENT=1)")
	f.Func("stall-limit", "end the job once every rank has waited or polled in vain for `TIME` (TUTTI_STALL_LIMIT)", o.setStallLimit)
	f.Func("trace", "record every call in `FILE`, for tutti trace or Perfetto (TUTTI_TRACE)", o.setTrace)
	f.Func("host", "for other machines in `HOST[:N],...`, print the commands that run there", o.addHosts)
	f.Func("hostfile", "the same for the hosts in `FILE`", o.addHostfile)
	f.Bool("oversubscribe", false, "accepted, and never needed")
	f.Bool("allow-run-as-root", false, "accepted, and never needed")
	f.BoolVar(&o.version, "version", false, "print the version")
	f.BoolVarP(&o.help, "help", "h", false, "print this help")
	return f
}

// parse reads the programs between colons, each with the flags before it.
func parse(args []string) (*options, error) {
	o := &options{Job: launch.Job{ChildTimeout: defaultChildTimeout, Grace: job.DefaultGrace}}
	if timeout := strings.TrimSpace(os.Getenv("MPIEXEC_TIMEOUT")); timeout != "" {
		if err := setDuration(&o.Timeout)(timeout); err != nil {
			return nil, fmt.Errorf("MPIEXEC_TIMEOUT %q: %w", timeout, err)
		}
	}
	for more := true; more; {
		part := args
		colon := slices.Index(args, ":")
		if more = colon >= 0; more {
			part, args = args[:colon], args[colon+1:]
		}
		if err := o.parseProgram(part); err != nil || o.help || o.version {
			return o, err
		}
	}
	if grace := strings.TrimSpace(os.Getenv("TUTTI_GRACE")); grace != "" && !o.GraceForAll {
		if err := o.setGrace(grace); err != nil {
			return nil, fmt.Errorf("TUTTI_GRACE %q: %w", grace, err)
		}
	}
	if o.strict {
		o.env = append(o.env, "TUTTI_STRICT=1")
	}
	if o.lenient {
		o.env = append(o.env, "TUTTI_LENIENT=1")
	}
	if o.trace != "" {
		o.env = append(o.env, "TUTTI_TRACE="+o.trace)
	}
	for i, p := range o.Programs {
		o.Programs[i].Env = slices.Concat(o.env, p.Env)
	}
	return o, nil
}

func (o *options) parseProgram(args []string) error {
	var p launch.Program
	command, err := setFlags(o.flags(&p), args)
	if err != nil || o.help || o.version {
		return err
	}
	if p.Command = command; len(p.Command) == 0 || p.Command[0] == "" {
		return errors.New("no program to run")
	}
	o.Programs = append(o.Programs, p)
	return nil
}

// setFlags takes the flags off the front of args. pflag's own parser knows
// neither long flags with one dash, nor -genv NAME VALUE.
func setFlags(flags *pflag.FlagSet, args []string) (rest []string, err error) {
	for len(args) > 0 && strings.HasPrefix(args[0], "-") {
		var word string
		if word, args = args[0], args[1:]; word == "--" {
			break
		}
		if count, ok := strings.CutPrefix(word, "-n"); ok && count != "" && strings.Trim(count, "0123456789") == "" {
			word = "-n=" + count
		}
		typed, value, hasValue := strings.Cut(word, "=")
		name := strings.TrimLeft(typed, "-")
		flag := flags.Lookup(cmp.Or(aliases[name], name))
		switch {
		case flag == nil:
			return nil, fmt.Errorf("unknown flag %s", typed)
		case hasValue:
		case flag.NoOptDefVal != "":
			value = flag.NoOptDefVal
		case len(args) == 0:
			return nil, fmt.Errorf("%s needs a value", typed)
		case (name == "genv" || typed == "-env") && !strings.Contains(args[0], "="):
			if len(args) < 2 {
				return nil, fmt.Errorf("%s needs a name and a value", typed)
			}
			value, args = args[0]+"="+args[1], args[2:]
		default:
			value, args = args[0], args[1:]
		}
		if err := flag.Value.Set(value); err != nil {
			return nil, fmt.Errorf("%s %q: %w", typed, value, err)
		}
	}
	return args, nil
}

func parseCount(s string) (int, error) {
	n, err := strconv.ParseUint(s, 10, 31)
	if err != nil || n == 0 {
		return 0, fmt.Errorf("want a whole number from 1 to %d", math.MaxInt32)
	}
	return int(n), nil
}

func addVariable(env *[]string) func(string) error {
	return func(entry string) error {
		name, _, hasValue := strings.Cut(entry, "=")
		if name == "" {
			return errors.New("the variable has no name")
		}
		if hasValue { // ranks inherit the rest anyway
			*env = append(*env, entry)
		}
		return nil
	}
}

func setDuration(d *time.Duration) func(string) error {
	return func(s string) (err error) {
		if strings.Trim(s, "0123456789.") == "" {
			s += "s"
		}
		if *d, err = time.ParseDuration(s); err != nil || *d < 0 {
			return errors.New("want seconds, or a time such as 1h30m")
		}
		return nil
	}
}

// setStallLimit passes on even a limit of 0, since that overrides the program's own.
func (o *options) setStallLimit(s string) error {
	var limit time.Duration
	if err := setDuration(&limit)(s); err != nil {
		return err
	}
	o.env = append(o.env, "TUTTI_STALL_LIMIT="+limit.String())
	return nil
}

// setGrace tells the ranks too, since mpi.Main exits by itself after a failure.
func (o *options) setGrace(s string) error {
	if err := setDuration(&o.Grace)(s); err != nil {
		return err
	}
	o.GraceForAll, o.env = true, append(o.env, "TUTTI_GRACE="+o.Grace.String())
	return nil
}

func (o *options) setRestarts(s string) error {
	n, err := strconv.ParseUint(s, 10, 30)
	if err != nil {
		return fmt.Errorf("want a whole number from 0 to %d", 1<<30-1)
	}
	o.Restarts = int(n)
	return nil
}

// setTrace makes the trace's path absolute, since rank 0 may run in another directory.
func (o *options) setTrace(s string) (err error) {
	if s == "" || strings.HasPrefix(s, "-") {
		return errors.New("want the name of a file to write")
	}
	o.trace, err = filepath.Abs(s)
	return err
}

func (o *options) setStdin(s string) error {
	rank, err := strconv.ParseUint(s, 10, 31)
	switch {
	case s == "all":
		o.Stdin = launch.AllRanks
	case s == "none":
		o.Stdin = launch.NoRank
	case err == nil:
		o.Stdin = int(rank)
	default:
		return errors.New("want a rank, all or none")
	}
	return nil
}

func (o *options) setBinding(s string) error {
	if s != "core" && s != "none" {
		return errors.New("want core or none")
	}
	o.BindToCores = s == "core"
	return nil
}
