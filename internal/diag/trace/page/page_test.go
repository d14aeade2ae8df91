//go:build unix

package page

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

const ms = file.Time(time.Millisecond)

// pair is a job of 100 ms, in which rank 1 waits for a message from rank 0.
func pair() *file.Trace {
	return &file.Trace{
		Header: file.Header{Program: "pair"},
		Job: file.Job{
			Outcome: file.Succeeded, Hosts: []file.Host{{Name: "node1"}},
			Ranks:   []file.Rank{{Until: 100 * ms, Calls: 1, Inside: 10 * ms}, {Until: 100 * ms, Calls: 1, Inside: 70 * ms}},
			Lines:   []file.Line{{Name: "Send", Line: "a.go:1", Calls: 1, Time: 10 * ms}, {Name: "Recv", Line: "a.go:2", Calls: 1, Time: 70 * ms}},
			Traffic: file.Traffic{RanksPerBin: 1, Messages: [][]int64{{0, 2048}, {0, 0}}, Collectives: [][]int64{{0, 0}, {8, 0}}},
		},
		Origins: []trace.Origin{{Name: "Send", Line: "a.go:1"}, {Name: "Recv", Line: "a.go:2"}},
		Tracks: []file.Track{
			{Rank: 0, Calls: []file.Call{{Start: 40 * ms, End: 50 * ms, Class: trace.Send, Bytes: 2048, To: 1, From: trace.None, Root: trace.None, Tag: 7}},
				Messages: []file.Message{{Role: trace.Sent, Bytes: 2048, Peer: 1, Tag: 7, Other: file.CallIndex{Track: 1}}}},
			{Rank: 1, Calls: []file.Call{{Start: 10 * ms, End: 80 * ms, Class: trace.Receive, Origin: 1, Bytes: 2048, To: trace.None, Root: trace.None, Tag: 7}},
				Messages: []file.Message{{Role: trace.Received, Bytes: 2048, Tag: 7}}},
		},
	}
}

func (b *browser) equal(got, want string) {
	b.Helper()
	if got != want {
		b.Errorf("got %q, want %q", got, want)
	}
}

func (b *browser) text(selector string) string {
	b.Helper()
	return eval[string](b, fmt.Sprintf(`document.querySelector(%q).textContent`, selector))
}

// at is the point of the timeline for a time in ms and a row, whose middle is at 0.5.
func (b *browser) at(time, row float64) point {
	b.Helper()
	return eval[point](b, fmt.Sprintf(`({
		x: view.gutter + (%v * 1e6 - view.from) / view.grain,
		y: AXIS + view.tops[%[2]v] + %[3]v * (view.tops[%[2]v + 1] - view.tops[%[2]v]) - view.scroller.scrollTop,
	})`, time, math.Floor(row), math.Mod(row, 1)))
}

// cell is a point in a cell of the heat map, clear of its label.
func (b *browser) cell(from, to int) point {
	b.Helper()
	return eval[point](b, fmt.Sprintf(`(size => ({x: HEAT_LEFT + (%v + 0.2) * size, y: HEAT_TOP + (%v + 0.2) * size}))(
		(element("heat").clientWidth - HEAT_LEFT - 4) / element("sender").length)`, to, from))
}

// shows reports whether a pixel of a canvas has one of the style sheet's colours.
func (b *browser) shows(canvas string, p point, name string) bool {
	b.Helper()
	return eval[bool](b, fmt.Sprintf(`(() => {
		const pen = new OffscreenCanvas(2, 1).getContext("2d");
		pen.fillStyle = colour(%q);
		pen.fillRect(0, 0, 1, 1);
		pen.drawImage(element(%q), Math.floor(%v), Math.floor(%v), 1, 1, 1, 0, 1, 1);
		const [want, got] = new Uint32Array(pen.getImageData(0, 0, 2, 1).data.buffer);
		return want === got;
	})()`, name, canvas, p.X, p.Y))
}

func (b *browser) expect(canvas string, p point, name string, want bool) {
	b.Helper()
	if b.shows(canvas, p, name) != want {
		b.Errorf("that %s shows %q at %v is not %v", canvas, name, p, want)
	}
}

// sees checks the time in view, in ms.
func (b *browser) sees(from, to float64) {
	b.Helper()
	if got := eval[[2]float64](b, `[view.from / 1e6, view.to / 1e6]`); math.Abs(got[0]-from) > 0.2 || math.Abs(got[1]-to) > 0.2 {
		b.Errorf("%v ms are in view, want %v to %v", got, from, to)
	}
}

func (b *browser) tip(selector string, p point) string {
	b.Helper()
	b.hover(b.in(selector, p))
	return b.text("#tip")
}

func TestInChromium(t *testing.T) {
	b := startBrowser(t)
	for _, test := range []func(*browser){
		timeline, heatMapAndTable, failure, manyRanks, aMillionEvents,
		costlyLine, blamedRank, keyboard, touch, noCalls, peersAndSizes, partialMessages, deadlock, regions, narrowScreens,
	} {
		b.useDesktop()
		test(b)
	}
}

func timeline(b *browser) {
	b.open(pair())
	b.equal(b.text("#status"), "100 ms in view, with 2 calls and 1 message.")
	b.expect("timeline", b.at(48, 0.3), "send", true)
	b.expect("timeline", b.at(30, 1.5), "receive", true)
	b.expect("timeline", b.at(90, 1.5), "computing", true)
	b.equal(b.tip("#timeline", b.at(45, 0.5)), "Send at a.go:1\nrank 0 on node1\n10.0 ms, from 40.0 ms\nsent 2.00 KiB to rank 1, tag 7")

	onArrow := b.at(40+40.0/12, 0.75)
	b.expect("timeline", onArrow, "send", false)
	b.click("#arrows")
	b.expect("timeline", onArrow, "send", true)

	b.wheel(b.in("#timeline", b.at(80, 1)), -200)
	b.await("view.from")
	b.sees(40, 90)
	b.drag(b.in("#timeline", b.at(50, 1)), b.in("#timeline", b.at(70, 1)))
	b.sees(20, 70)
	b.expect("timeline", b.at(48, 0.3), "send", true)
	b.press("+")
	b.sees(32.5, 57.5)
	b.click("#all")
	b.sees(0, 100)
	b.doubleClick(b.in("#timeline", b.at(45, 0.5)))
	b.sees(30, 60)
}

func heatMapAndTable(b *browser) {
	b.open(pair())
	b.expect("heat", b.cell(0, 1), "heat", true)
	b.expect("heat", b.cell(1, 0), "heat", false)
	b.expect("heat", b.cell(1, 1), "computing", true)
	b.equal(b.tip("#heat", b.cell(0, 1)), "rank 0 to rank 1\n2.00 KiB in messages\n0 B in collectives")
	eval[bool](b, `(element("traffic").value = "collectives", element("traffic").dispatchEvent(new Event("change")))`)
	b.expect("heat", b.cell(1, 0), "heat", true)
	b.expect("heat", b.cell(0, 1), "computing", true)

	b.equal(eval[string](b, `element("lines").rows[1].innerText`), "a.go:2\tRecv\t35.0%\t70.0 ms\t1\t70.0 ms\t0 ns\t0 B")
	b.click("#lines tbody tr")
	b.expect("timeline", b.at(48, 0.3), "send", false)
	b.expect("timeline", b.at(30, 1.5), "receive", true)
}

// failure also puts markup in every text that comes from the program, which must stay text.
func failure(b *browser) {
	const text = `</script></title></pre>"'><img src=x onerror=alert(1)><script>alert(2)</script>{{.}}&amp;`
	t := pair()
	t.Program, t.Outcome, t.Error, t.Hosts[0].Name = text, file.Failed, text, text
	t.Origins[1], t.Lines[1].Name, t.Lines[1].Line = trace.Origin{Name: text, Line: text}, text, text
	t.Ranks[0].State, t.Ranks[1].State, t.Ranks[1].Until, t.Tracks[1].Calls[0].Unfinished = "returned", text, 80*ms, true
	t.Origins[1].Region, t.Lines[1].Region, t.Regions = text, text, []file.RegionTotal{{Path: text, Count: 1, Time: 80 * ms}}
	t.RegionRows = []file.RegionRow{{Rank: 1, Regions: []file.Region{{End: 80 * ms, Path: text, Unfinished: true}}}}
	b.open(t)
	b.screenshot("failure")
	for _, selector := range []string{"title", "h1", "#failure pre", "#failure tr:last-child td", "#lines td", "#lines td:nth-child(2)", "#lines td.path", "#regions td"} {
		if got := b.text(selector); !strings.HasPrefix(got, text) {
			b.Errorf("%s holds %q", selector, got)
		}
	}
	b.equal(b.tip("#timeline", b.at(90, 2.5)), "rank 1 on "+text+"\n"+text)
	if tip := b.tip("#timeline", b.at(30, 2.5)); !strings.HasPrefix(tip, text+" at "+text+" in "+text+"\nrank 1 on "+text+"\n70.0 ms and unfinished") {
		b.Errorf("the tip is %q", tip)
	}
	b.click("#regions tbody tr")
	b.selects("Region " + text + " | rank 1 on " + text + " | 80.0 ms and unfinished")
	b.equal(b.text("#chosen"), "Region "+text+" is picked out.")
	if n := eval[int](b, `document.querySelectorAll("img, script").length`); n != 1 {
		b.Errorf("the page has %d images and scripts", n)
	}
	mark := func(time, row float64) point {
		p := b.at(time, row)
		return point{p.X + 7, p.Y}
	}
	b.expect("timeline", mark(80, 2.5), "bad", true)
	b.expect("timeline", mark(100, 0.5), "faint", true)
}

// traced runs a job, which must end as it is expected to, and returns its trace.
func (b *browser) traced(ranks int, expected error, body func(*mpi.Comm) error) *file.Trace {
	b.Helper()
	path := filepath.Join(b.TempDir(), "job.json")
	b.Setenv("TUTTI_TRACE", path)
	if err := mpi.Run(b.Context(), ranks, body); !errors.Is(err, expected) {
		b.Fatalf("the job ended with %v, want %v", err, expected)
	}
	t, err := file.Read(path)
	b.must(err)
	return t
}

// ring is the trace of ranks that pass a value round.
func (b *browser) ring(ranks, steps int) *file.Trace {
	return b.traced(ranks, nil, func(c *mpi.Comm) (err error) {
		for step, value := 0, []int{0}; step < steps && err == nil; step++ {
			_, err = mpi.Sendrecv(c, value, (c.Rank()+ranks-1)%ranks, 0, value, (c.Rank()+1)%ranks, 0)
		}
		return err
	})
}

func manyRanks(b *browser) {
	b.open(b.ring(1000, 3))
	b.screenshot("many-ranks")
	b.equal(b.text("#pairs li:last-child"), "and 120 more pairs with 168 B")
	eval[int](b, `element("rows").scrollTop = 1e9`)
	if tip := b.tip("#rows", eval[point](b, `({x: 40, y: element("rows").clientHeight - 5})`)); !strings.HasPrefix(tip, "rank 999 on ") {
		b.Errorf("the last row is %q", tip)
	}
}

// aMillionEvents counts what a picture draws, which must not grow with the events.
func aMillionEvents(b *browser) {
	b.open(b.ring(8, 42_000))
	b.screenshot("million")
	if status := b.text("#status"); !strings.HasSuffix(status, "with 336,000 calls and 336,000 messages. Zoom in to see their arrows.") {
		b.Error(status)
	}
	const strokes = `(() => {
		const pens = CanvasRenderingContext2D.prototype, {rect, fillRect, lineTo} = pens;
		let count = 0;
		for (const [name, draw] of Object.entries({rect, fillRect, lineTo})) pens[name] = function (...args) { count++; draw.apply(this, args); };
		view.draw();
		Object.assign(pens, {rect, fillRect, lineTo});
		return count;
	})()`
	for range 16 {
		if n := eval[int](b, strokes); n > 20_000 {
			b.Errorf("%d strokes for: %s", n, b.text("#status"))
		}
		b.Logf("%.0f ms for: %s", eval[float64](b, `(start => (view.draw(), performance.now() - start))(performance.now())`), b.text("#status"))
		b.press("+")
	}
	b.screenshot("million-zoomed")
	if status := b.text("#status"); strings.Contains(status, "Zoom in") {
		b.Error(status)
	}
}
