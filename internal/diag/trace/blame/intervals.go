package blame

import (
	"math"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// An interval is empty unless it ends after it begins.
type interval struct{ from, to file.Time }

func (i interval) empty() bool { return i.to <= i.from }

func (i interval) seconds() float64 { return time.Duration(max(i.to-i.from, 0)).Seconds() }

func fromSeconds(s float64) file.Time { return file.Time(math.Round(s * float64(time.Second))) }

func (i interval) within(outer interval) interval {
	return interval{max(i.from, outer.from), min(i.to, outer.to)}
}

// intervals may overlap, and be added in any order.
type intervals struct{ starts, ends []file.Time }

func (is *intervals) add(i interval) {
	if !i.empty() {
		is.starts, is.ends = append(is.starts, i.from), append(is.ends, i.to)
	}
}

// An integral is that of a step function, over seconds.
type integral struct {
	steps []file.Time
	sums  []float64 // up to each step
}

// integrate returns the integral of a function of how many intervals cover each moment.
func (is *intervals) integrate(f func(count int) float64) integral {
	slices.Sort(is.starts)
	slices.Sort(is.ends)
	in := integral{make([]file.Time, 0, 2*len(is.starts)), make([]float64, 0, 2*len(is.starts))}
	sum := 0.0
	for started, ended := 0, 0; ended < len(is.ends); {
		count, at := started-ended, is.ends[ended]
		if started < len(is.starts) && is.starts[started] < at {
			at = is.starts[started]
			started++
		} else {
			ended++
		}
		if count > 0 {
			sum += f(count) * interval{in.steps[len(in.steps)-1], at}.seconds()
		}
		in.steps, in.sums = append(in.steps, at), append(in.sums, sum)
	}
	return in
}

func (in integral) over(i interval) float64 {
	if i.empty() {
		return 0
	}
	return in.until(i.to) - in.until(i.from)
}

func (in integral) until(t file.Time) float64 {
	switch next, _ := slices.BinarySearch(in.steps, t); next {
	case 0:
		return 0
	case len(in.steps):
		return in.sums[next-1]
	default:
		part := float64(t-in.steps[next-1]) / float64(in.steps[next]-in.steps[next-1])
		return in.sums[next-1] + part*(in.sums[next]-in.sums[next-1])
	}
}
