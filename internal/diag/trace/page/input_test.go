//go:build unix

package page

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

const slowRank = 50

// crowd is a job of 100 ms, in which 64 ranks wait in two barriers for slowRank. At 20 ms, the
// last rank makes three calls that are far narrower than a pixel. The calls of one line were dropped.
func crowd() *file.Trace {
	const ranks = 64
	t := pair()
	t.Ranks, t.Tracks, t.Traffic = nil, nil, file.Traffic{RanksPerBin: 1}
	t.Origins = []trace.Origin{{Name: "Barrier", Line: "a.go:1"}, {Name: "Iprobe", Line: "a.go:2"}}
	t.Lines = []file.Line{
		{Name: "Barrier", Line: "a.go:1", Calls: 2 * ranks, Time: 3000 * ms},
		{Name: "Iprobe", Line: "a.go:2", Calls: 3, Time: 1200},
		{Name: "Test", Line: "a/long/path/to/a/file/with/no/space/in/its/name/that/must/wrap.go:3", Calls: 1, Time: 1},
	}
	call := func(start, end file.Time, origin int32, class trace.Class, number uint32) file.Call {
		return file.Call{Start: start, End: end, Origin: origin, Class: class, Number: number, To: trace.None, From: trace.None, Root: trace.None, Tag: trace.None}
	}
	for rank := range ranks {
		var calls []file.Call
		wait := 25 * ms
		switch rank {
		case slowRank:
			wait = ms
		case ranks - 1:
			calls = []file.Call{call(20*ms, 20*ms+300, 1, trace.Local, 0), call(20*ms+1000, 20*ms+1500, 1, trace.Local, 0), call(20*ms+2000, 20*ms+2400, 1, trace.Local, 0)}
		}
		calls = append(calls, call(50*ms-wait, 50*ms, 0, trace.Collective, 1), call(100*ms-wait, 100*ms, 0, trace.Collective, 2))
		t.Ranks = append(t.Ranks, file.Rank{Until: 100 * ms, Calls: int64(len(calls)), Inside: 2 * wait})
		t.Tracks = append(t.Tracks, file.Track{Rank: rank, Calls: calls})
		t.Traffic.Messages, t.Traffic.Collectives = append(t.Traffic.Messages, make([]int64, ranks)), append(t.Traffic.Collectives, make([]int64, ranks))
	}
	t.Traffic.Messages[40][41], t.Traffic.Messages[63][62], t.Traffic.Collectives[7][0] = 300, 100, 200
	return t
}

// read returns the lines of text that the reader sees in an element.
func (b *browser) read(selector string) string {
	b.Helper()
	return eval[string](b, fmt.Sprintf(`document.querySelector(%q).innerText.trim().split(/\n+/).join(" | ")`, selector))
}

// selects checks how the details of the selection begin.
func (b *browser) selects(want string) {
	b.Helper()
	if got := b.read("#details [aria-live]"); !strings.HasPrefix(got, want) {
		b.Errorf("the details are %q, want %q", got, want)
	}
}

// onScreen checks that a point of the timeline is in the window, below the axis.
func (b *browser) onScreen(p point) {
	b.Helper()
	if !eval[bool](b, fmt.Sprintf(`(({x, y}) => %[2]v > AXIS && document.elementFromPoint(x + %[1]v, y + %[2]v) === view.canvas)(view.canvas.getBoundingClientRect())`, p.X, p.Y)) {
		b.Errorf("%v is not on the screen, which has %s", p, b.text("#status"))
	}
}

// tabTo presses Tab until an element has the focus.
func (b *browser) tabTo(selector string) {
	b.Helper()
	for range 40 {
		if b.press(kb.Tab); eval[bool](b, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			return
		}
	}
	b.Fatalf("Tab does not reach %s", selector)
}

func costlyLine(b *browser) {
	b.open(crowd())
	b.click("#in")
	b.click("#lines tbody tr:nth-child(2)")
	b.selects("Iprobe at a.go:2 | rank 63 on node1 | 500 ns")
	b.onScreen(b.at(20.0011, 63.5))
	b.expect("timeline", b.at(20.0011, 63.3), "local", true)

	b.click("#lines tbody tr:nth-child(1)")
	b.selects("Barrier at a.go:1 | rank 0 on node1 | 25.0 ms")
	b.onScreen(b.at(26, 0.5))
	b.onScreen(b.at(49, 0.5))

	eval[bool](b, `(view.show(49e6, 50e6), true)`) // a sliver of that call is in view
	b.click("#lines tbody tr:nth-child(1)")
	b.sees(12.5, 62.5)

	b.click("#lines tbody tr:nth-child(3)")
	b.equal(b.text("#chosen"), "Test at "+crowd().Lines[2].Line+" lies only among the events that were dropped.")
	b.expect("timeline", b.at(49, 0.5), "collective", false)
	b.click("#unchoose")
	b.expect("timeline", b.at(49, 0.5), "collective", true)
}

func blamedRank(b *browser) {
	b.open(crowd())
	b.onScreen(b.at(10, slowRank+0.5))
	b.expect("timeline", point{1, b.at(0, slowRank+0.5).Y}, "blame", true)
	b.click("#lines tbody tr")
	b.click("#verdict button")
	b.selects("rank 50 on node1")
	b.onScreen(b.at(10, slowRank+0.5))
}

func keyboard(b *browser) {
	b.open(crowd())
	b.tabTo("#timeline")
	b.press(kb.ArrowRight + strings.Repeat(kb.PageUp, 3))
	b.selects("Barrier at a.go:1 | rank 0 on node1 | 25.0 ms, from 25.0 ms")
	b.press(kb.ArrowDown + kb.End)
	b.selects("Barrier at a.go:1 | rank 1 on node1 | 25.0 ms, from 75.0 ms")
	b.press(strings.Repeat(kb.PageDown, 3) + kb.Home + kb.Enter)
	for _, call := range []struct {
		details string
		at      float64
	}{{"300 ns, from 20.0000", 20.0001}, {"500 ns, from 20.0010", 20.0011}, {"400 ns, from 20.0020", 20.0021}} {
		b.selects("Iprobe at a.go:2 | rank 63 on node1 | " + call.details)
		b.onScreen(b.at(call.at, 63.5))
		b.press(kb.ArrowRight)
	}
	b.press("0" + kb.Escape + "+")
	b.sees(25, 75)
	b.press(strings.Repeat(kb.ArrowLeft, 6), chromedp.ModifierShift)
	b.sees(0, 50)

	b.tabTo("#lines tr")
	b.press(kb.End + kb.ArrowUp + kb.Enter)
	b.selects("Iprobe at a.go:2 | rank 63 on node1 | 500 ns")
	b.press(kb.ArrowLeft)
	b.selects("Iprobe at a.go:2 | rank 63 on node1 | 300 ns")

	b.tabTo("#heat")
	b.equal(b.text("#cell"), "rank 40 to rank 41: 300 B in messages, 0 B in collectives")
	b.press(kb.PageDown + kb.PageDown + kb.End + kb.ArrowLeft)
	b.equal(b.text("#cell"), "rank 63 to rank 62: 100 B in messages, 0 B in collectives")
	b.equal(b.read("#pairs"), "rank 40 to rank 41: 300 B | rank 7 to rank 0: 200 B | rank 63 to rank 62: 100 B")
	b.tabTo("#receiver")
	b.press(kb.ArrowUp)
	b.equal(b.text("#cell"), "rank 63 to rank 61: 0 B in messages, 0 B in collectives")
	b.tabTo("#pairs li:nth-child(2) button")
	b.press(kb.Enter)
	b.equal(b.text("#cell"), "rank 7 to rank 0: 0 B in messages, 200 B in collectives")
}

func touch(b *browser) {
	b.usePhone(390)
	b.open(pair())
	b.tapAt(b.in("#heat", b.cell(1, 0)))
	b.equal(b.text("#cell"), "rank 1 to rank 0: 0 B in messages, 8 B in collectives")
	finger := func(from, to float64) [2]point {
		return [2]point{b.in("#timeline", b.at(from, 1)), b.in("#timeline", b.at(to, 1))}
	}
	b.swipe(finger(35, 20), finger(65, 80))
	b.sees(25, 75)
	b.swipe(finger(60, 40))
	b.sees(45, 95)
	b.selects("Select a call")

	b.open(crowd())
	b.tap("#lines tbody tr:nth-child(2)")
	b.onScreen(b.at(20.0011, 63.5))
	b.tap("#all")
	b.tapAt(b.in("#timeline", b.at(17, 63.5)))
	b.selects("Iprobe at a.go:2 | rank 63 on node1 | 300 ns")
	b.press(strings.Repeat("+", 12))
	b.onScreen(b.at(20.0001, 63.5))
	b.tap("#next")
	b.selects("Iprobe at a.go:2 | rank 63 on node1 | 500 ns")

	// A finger that moves up or down scrolls the ranks, and at their end the page.
	b.open(crowd())
	top := b.in("#timeline", point{200, 60})
	b.swipe([2]point{top, {top.X, top.Y + 200}})
	b.await("view.rowAt(AXIS) < 40")
	b.open(pair())
	bottom := b.in("#timeline", b.at(90, 1.5))
	b.swipe([2]point{bottom, {bottom.X, bottom.Y - 100}})
	b.await("scrollY > 50")
}

// noCalls has a rank with nothing to show, and one with only a region.
func noCalls(b *browser) {
	b.open(b.traced(2, nil, func(c *mpi.Comm) error {
		if c.Rank() == 1 {
			c.Region("idle")()
		}
		return nil
	}))
	b.tabTo("#timeline")
	b.press(kb.ArrowRight + kb.Enter)
	b.selects("rank 0 on ")
	b.press(kb.ArrowDown)
	b.selects("Region idle | rank 1 on ")
	b.press(kb.ArrowDown + kb.End)
	b.selects("rank 1 on ")
	b.tabTo("#heat")
	b.press(kb.ArrowDown)
	b.equal(b.text("#cell"), "rank 1 to rank 0: 0 B in messages, 0 B in collectives")
}
