package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	barWidth    = 30
	redrawEvery = 100 * time.Millisecond
)

// A progress is a bar that redraws itself on one line of a terminal.
type progress struct {
	terminal     io.Writer
	steps        int
	resumed      int // the steps that an earlier run has taken
	start, drawn time.Time
	line         string
}

func newProgress(terminal io.Writer, steps int) *progress {
	return &progress{terminal: terminal, steps: steps, start: time.Now()}
}

func (p *progress) show(done int) {
	if time.Since(p.drawn) < redrawEvery {
		return
	}
	if p.drawn.IsZero() {
		p.resumed = done - 1
	}
	p.drawn = time.Now()
	fraction := float64(done) / float64(p.steps)
	left := time.Duration(float64(p.drawn.Sub(p.start)) * float64(p.steps-done) / float64(done-p.resumed))
	bar := strings.Repeat("=", int(fraction*barWidth))
	p.redraw(fmt.Sprintf("[%-*s] step %d of %d, %v left", barWidth, bar, done, p.steps, left.Round(time.Second)))
}

func (p *progress) erase() { p.redraw("") }

// redraw pads the line to cover the last one. A terminal that fails is no reason
// to stop the simulation.
func (p *progress) redraw(line string) {
	_, _ = fmt.Fprintf(p.terminal, "%-*s\r", len(p.line), line)
	p.line = line
}
