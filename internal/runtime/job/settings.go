package job

// This file lists the settings for tools, which can read them, and write them before a job begins.

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A Setting is an environment variable that a C rank heeds.
type Setting struct {
	Variable, Default, Meaning string
	Form                       Form
	// OfRank is set if each rank may have its own value.
	OfRank bool
}

// A Form is what a Setting's value looks like.
type Form uint8

// A Flag is 0 or 1.
const (
	Text Form = iota
	Flag
	Number
)

// Settings are in the order of the reference.
var Settings = []Setting{
	{"TUTTI_STRICT", "0", "Make the checks that cost time.", Flag, false},
	{"TUTTI_LENIENT", "0", "Make a mismatch a warning if the bytes still fit.", Flag, false},
	{"TUTTI_STALL_LIMIT", "0", "End the job once no message has moved for so long while every rank waits or polls. 0 is no limit.", Text, false},
	{"TUTTI_TRACE", "", "Record every rank's calls in this file.", Text, false},
	{"TUTTI_TRACE_EVENTS", strconv.Itoa(defaultTraceEvents), "The events that the trace keeps, over all ranks.", Number, false},
	{"TUTTI_TRANSPORT", "auto", "With tcp, use TCP within a host too.", Text, false},
	{"TUTTI_SINGLE_COPY", "", "With 0, never read another rank's memory. With 1, do so even under an untried seccomp filter.", Text, true},
	{"TUTTI_INTERFACE", "", "The interfaces, addresses or subnets to use between hosts.", Text, true},
	{"TUTTI_ENCRYPT", "", "With 0, send data between hosts in the clear. With 1, encrypt TCP within a host too.", Text, false},
	{"TUTTI_HOST_TIMEOUT", network.DefaultTimeout.String(), "How long another host may be silent. 0 waits for ever.", Text, false},
	{"TUTTI_CHECK_BUFFERS", "1", "Hold buffers against their variables and blocks.", Flag, true},
}

// Value is what the environment has now, or else the default.
func (s *Setting) Value() string {
	value := cmp.Or(strings.TrimSpace(os.Getenv(s.Variable)), s.Default)
	if on, err := strconv.ParseBool(value); s.Form == Flag && err == nil {
		return flagText(on)
	}
	return value
}

func flagText(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// Set changes the environment, unless a job would then refuse to begin.
func (s *Setting) Set(value string) error {
	before := os.Getenv(s.Variable)
	if err := os.Setenv(s.Variable, value); err != nil {
		return err
	}
	changed, err := settingsOf(context.Background(), Config{})
	if err == nil { // settingsOf leaves this one to rank 0, which this process may yet be
		_, err = tracePathOf(changed.tracePath)
	}
	if err != nil {
		_ = os.Setenv(s.Variable, before) // which has just worked
	}
	return err
}

// keepSettings notes the values that r has begun with. Another rank may have asked for some.
func (r *Rank) keepSettings() {
	r.settings = map[string]string{}
	for _, s := range Settings {
		r.settings[s.Variable] = s.Value()
	}
	r.settings["TUTTI_STRICT"], r.settings["TUTTI_LENIENT"] = flagText(r.engine.Strict()), flagText(r.engine.Leniency == call.Lenient)
}

// Setting is the value of one of the Settings, on a Rank that Open has made.
func (r *Rank) Setting(variable string) string { return r.settings[variable] }
