//go:build unix

package page

import (
	"errors"
	"fmt"
	"slices"

	"github.com/chromedp/chromedp/kb"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

// nested is the trace of two ranks that call one line in two regions, which lie in a third.
func (b *browser) nested() *file.Trace {
	return b.traced(2, nil, func(c *mpi.Comm) error {
		meet := func(region string) error {
			defer c.Region(region)()
			return c.Barrier()
		}
		defer c.Region("solve")()
		return errors.Join(meet("halo"), meet("norm"))
	})
}

func regions(b *browser) {
	t := b.nested()
	b.open(t)
	barrier := "Barrier at " + t.Origins[0].Line
	b.tabTo("#timeline")
	b.press(kb.Home)
	b.selects("Region solve | rank 0")
	b.press(kb.ArrowDown + kb.End)
	b.selects("Region solve > norm | rank 0")
	b.press(kb.ArrowDown + kb.Home)
	b.selects(barrier + " in solve > halo | rank 0")
	b.press(kb.ArrowDown)
	b.selects("Region solve | rank 1")

	for i := range 2 {
		row := fmt.Sprintf("#lines tbody tr:nth-child(%d)", i+1)
		b.click(row)
		b.selects(barrier + " in " + b.text(row+" .path") + " | ")
	}
	b.equal(eval[string](b, `[...document.querySelectorAll("#lines td.path")].map(cell => cell.textContent).sort().join()`), "solve > halo,solve > norm")

	b.equal(eval[string](b, `String(new Set([...document.querySelectorAll("#regions td.path")].map(cell => getComputedStyle(cell, "::before").backgroundColor)).size)`), "3")

	// A long path does not make the names beside it wrap.
	t = pair()
	t.Lines[1].Name, t.Lines[1].Line, t.Lines[1].Region = "AllreduceValue", "solver/main.go:18", "conjugate gradient solver > iteration > dot product"
	t.Regions = []file.RegionTotal{{Path: t.Lines[1].Region, Count: 1, Time: 70 * ms}}
	b.open(t)
	b.equal(eval[string](b, `[...document.querySelectorAll("#lines td.name")].filter(cell => {
		const text = new Range();
		text.selectNodeContents(cell);
		return text.getClientRects().length > 1;
	}).map(cell => cell.textContent).join()`), "")

	// The names of the columns stay in view while a long table scrolls.
	t.Lines = slices.Repeat(t.Lines, 20)
	b.open(t)
	b.equal(eval[string](b, `((table, frame = table.parentElement) => {
		frame.scrollTop = 500;
		return [frame.scrollTop, table.tHead.getBoundingClientRect().top - frame.getBoundingClientRect().top].map(Math.round).join();
	})(element("lines"))`), "500,0")

	// A region picks out what lies within it, and nothing whose name merely begins like its own.
	t = pair()
	t.Origins[0].Region, t.Origins[1].Region, t.Regions = "step > halo", "steps", []file.RegionTotal{{Path: "step", Count: 1, Time: 40 * ms}}
	t.RegionRows = []file.RegionRow{
		{Regions: []file.Region{{Start: 20 * ms, End: 60 * ms, Path: "step"}}},
		{Regions: []file.Region{{Start: 30 * ms, End: 55 * ms, Path: "step > halo"}}},
	}
	b.open(t)
	b.expect("timeline", b.at(30, 3.5), "receive", true)
	b.click("#regions tbody tr")
	b.selects("Region step | rank 0 on node1 | 40.0 ms, from 20.0 ms")
	b.expect("timeline", b.at(58, 0.5), "region-2", true)
	b.expect("timeline", b.at(52, 1.5), "region-3", true)
	b.expect("timeline", b.at(58, 1.5), "region-3", false)
	b.expect("timeline", b.at(48, 2.3), "send", true)
	b.expect("timeline", b.at(30, 3.5), "receive", false)
}
