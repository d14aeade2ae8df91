package file

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// Read reads the trace in a file.
func Read(path string) (*Trace, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t, err := Decode(file)
	if _, named := errors.AsType[*os.PathError](err); err != nil && !named {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return t, err
}

var (
	errForeign   = errors.New("is not a trace from Tutti; tutti run --trace FILE makes one")
	errEmpty     = errors.New("is empty")
	errTruncated = errors.New("is truncated: it ends before its first call, so a copy or a write was cut off")
	errDamaged   = errors.New("is damaged")
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errDamaged, fmt.Sprintf(format, args...))
}

// Decode reads a trace. The text of its error is a predicate, such as "is empty", for the
// caller to put after the file's name.
func Decode(r io.Reader) (*Trace, error) {
	buffered := bufio.NewReader(r)
	if first, _, err := buffered.ReadRune(); errors.Is(err, io.EOF) {
		return nil, errEmpty
	} else if err != nil {
		return nil, err
	} else if first != '\ufeff' {
		_ = buffered.UnreadRune() // it follows a ReadRune
	}
	source := &valueLimiter{Reader: buffered}
	d := &decoder{Decoder: json.NewDecoder(source), source: source, assembly: newAssembly()}
	err := cmp.Or(d.object(), d.badEvent)
	_, syntax := errors.AsType[*json.SyntaxError](err)
	ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case ended && d.header.Format != formatName:
		return nil, errTruncated
	case d.header.Format != formatName:
		return nil, errForeign
	case ended && d.job != nil:
	case ended:
		return d.salvage()
	case (syntax || isBadValue(err) || errors.Is(err, errDamaged)) && len(d.origins) > 0 && onlyTrailerFollows(io.MultiReader(d.Buffered(), buffered), isBadValue(err)):
		return d.salvage()
	case syntax, isBadValue(err):
		return nil, damaged("by byte %d, %v", d.InputOffset(), err)
	case err != nil:
		return nil, err
	}
	t, err := d.assemble()
	if err != nil && len(d.origins) > 0 && d.layout.HostOf != nil { // parts of two writes may happen to be valid JSON
		return d.salvage()
	}
	return t, err
}

func isBadValue(err error) bool {
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	return mistyped || errors.Is(err, errValue)
}

// longestValue is far more than the trailer of the largest job.
const longestValue = 256 << 20

// A valueLimiter keeps a decoder from holding more than longestValue at once.
type valueLimiter struct {
	io.Reader
	read int // bytes since the last value
}

func (l *valueLimiter) Read(p []byte) (int, error) {
	if l.read > longestValue {
		return 0, damaged("it has a value of more than %d MiB", longestValue>>20)
	}
	n, err := l.Reader.Read(p)
	l.read += n
	return n, err
}

type decoder struct {
	*json.Decoder
	source *valueLimiter
	header Header
	// The header may come last, and only it shows whether the file is a trace. So the
	// metadata and the first bad event are kept until the whole file has been read.
	job      json.RawMessage
	badEvent error
	assembly
}

func (d *decoder) expect(want json.Delim) error {
	token, err := d.Token()
	if err == nil && token != want {
		err = damaged("at byte %d, %v is missing", d.InputOffset(), want)
	}
	return err
}

func (d *decoder) object() error {
	err := d.expect('{')
	for err == nil && d.More() {
		var key json.Token
		if key, err = d.Token(); err != nil {
			break
		}
		switch key {
		case "otherData":
			err = d.readHeader()
		case "traceEvents":
			err = d.readEvents()
		case "metadata":
			err = d.Decode(&d.job)
		default:
			err = d.Decode(new(json.RawMessage))
		}
	}
	if err == nil {
		err = d.expect('}')
	}
	if err == nil && d.More() {
		err = damaged("it goes on after its end, at byte %d", d.InputOffset())
	}
	return err
}

func (d *decoder) readHeader() error {
	err := d.Decode(&d.header)
	switch version := d.header.Version; {
	case version > Version:
		return fmt.Errorf("is in version %d of the trace format, and this tutti reads version %d; use the tutti that the program was built with", version, Version)
	case err == nil && version < 1:
		return damaged("it has no version")
	}
	return err
}

func (d *decoder) readEvents() error {
	err := d.expect('[')
	var e event
	for err == nil && d.More() {
		e, d.source.read = blankEvent, 0
		if err = d.Decode(&e); err == nil && d.badEvent == nil {
			err = d.add(&e)
		}
		if isBadValue(err) && d.header.Format == "" {
			d.badEvent, err = cmp.Or(d.badEvent, err), nil
		}
	}
	if err != nil {
		return err
	}
	return d.expect(']')
}

func (d *decoder) assemble() (*Trace, error) {
	t := &Trace{Header: d.header}
	if d.job == nil {
		return nil, damaged("it has no metadata")
	}
	if err := json.Unmarshal(d.job, &t.Job); err != nil {
		return nil, damaged("in its metadata, %v", err)
	}
	if len(t.Ranks) == 0 && t.Outcome == Unfinished {
		return nil, errors.New("is the trace of a job that is still starting, or whose rank 0 ended meanwhile")
	}
	if len(t.Ranks) == 0 {
		return nil, fmt.Errorf("is the trace of a job that did not start\n%s", t.Error)
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	return t, d.complete(t)
}

// check verifies the indices and sizes in a Job, so that its readers can use them unchecked.
func (j *Job) check() error {
	if !slices.Contains([]Outcome{Succeeded, Failed, Unfinished}, j.Outcome) {
		return damaged("its outcome is %q", j.Outcome)
	}
	for rank, r := range j.Ranks {
		if r.Host < 0 || r.Host >= len(j.Hosts) || r.Began < 0 || r.Until < 0 || r.Inside < 0 {
			return damaged("rank %d has no host, or a negative time", rank)
		}
	}
	if slices.ContainsFunc(j.Hosts, func(h Host) bool { return h.ClockError < 0 }) {
		return damaged("the error of a clock is negative")
	}
	width := j.Traffic.RanksPerBin
	for _, rows := range [][][]int64{j.Traffic.Messages, j.Traffic.Collectives} {
		uneven := func(row []int64) bool { return len(row) != len(rows) }
		if width < 1 || len(rows) != (len(j.Ranks)-1)/width+1 || slices.ContainsFunc(rows, uneven) {
			return damaged("its traffic is not that of %d ranks", len(j.Ranks))
		}
	}
	return nil
}
