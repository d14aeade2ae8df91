package diagnose

import "github.com/tutti-mpi/tutti/internal/fault"

// running is the state of a rank that is in no call, or has not yet gone to sleep in one.
const running literal = "running"

// Status is a table of where every rank of a running job stands. Unlike that of a report, it is not abridged.
func (s Snapshot) Status(lang fault.Language) string {
	t := s.withPolls().states()
	t.whole = true
	var entries []entry
	for _, e := range t.entries {
		if what, ok := e.what.(literal); ok && what == running {
			entries = append(entries, s[e.rank].latestCalls()...)
		} else {
			entries = append(entries, e)
		}
	}
	t.entries = entries
	return "A job of " + Plural(len(s), "rank") + ":\n" + t.in(vocabularies[lang])
}

// latestCalls say how far a running rank has come. It remembers its sends and each
// communicator's collectives, but not in which order it made them, nor its receives.
func (r *Rank) latestCalls() (entries []entry) {
	add := func(kind string, c *Call) {
		entries = append(entries, entry{r.Rank, latest{kind, c}, c.Site, originOf(c.Comm)})
	}
	for _, m := range r.Memberships {
		if len(m.History) > 0 && !m.Freed && !m.Comm.Hidden {
			add("collective", &m.History[len(m.History)-1])
		}
	}
	if len(r.Sends) > 0 {
		add("send", &r.Sends[len(r.Sends)-1])
	}
	if entries == nil {
		return []entry{{rank: r.Rank, what: running}}
	}
	return entries
}

// latest is the state of a running rank, with its latest call of some kind. It gives
// only the call's name, so that ranks which differ in its arguments share a row.
type latest struct {
	kind string
	call *Call
}

func (l latest) in(v *vocabulary) string {
	return running.in(v) + "; its latest " + l.kind + " is " + l.call.Name
}

// unabridged splits each row into as many as it takes to name all its ranks.
func unabridged(rows []row) (split []row) {
	for _, r := range rows {
		for rest := r.ranks; len(rest) > 0; {
			_, named := rankRuns(rest)
			split, rest = append(split, row{r.line, rest[:named]}), rest[named:]
		}
	}
	return split
}
