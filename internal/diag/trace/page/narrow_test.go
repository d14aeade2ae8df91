//go:build unix

package page

import (
	"fmt"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A label is a text on a canvas, with its extent.
type label struct {
	Text        string
	Left, Right float64
	Room        float64 // the canvas's width
	OnAxis      bool
}

// labels draws both canvases again, and returns the texts that are upright.
func (b *browser) labels() []label {
	b.Helper()
	return eval[[]label](b, `(() => {
		const pens = CanvasRenderingContext2D.prototype, {fillText} = pens, labels = [];
		pens.fillText = function (text, x, y) {
			const {actualBoundingBoxLeft: left, actualBoundingBoxRight: right} = this.measureText(text), {canvas} = this;
			if (!this.getTransform().b) labels.push({text, Left: x - left, Right: x + right, Room: canvas.clientWidth, OnAxis: canvas === view.canvas && y > 12 && y < AXIS - 10});
			fillText.call(this, text, x, y);
		};
		view.draw();
		element("traffic").dispatchEvent(new Event("change"));
		pens.fillText = fillText;
		return labels;
	})()`)
}

func (b *browser) checkLabels(where string) {
	b.Helper()
	var ticks []label
	for _, l := range b.labels() {
		if l.Left < -1 || l.Right > l.Room+1 {
			b.Errorf("%s: %+v is cut", where, l)
		}
		if _, err := strconv.Atoi(l.Text); err != nil || !l.OnAxis {
			continue
		}
		if len(ticks) > 0 && l.Left <= ticks[len(ticks)-1].Right {
			b.Errorf("%s: %+v overlaps the tick before it", where, l)
		}
		ticks = append(ticks, l)
	}
	if len(ticks) < 3 {
		b.Errorf("%s: the ticks are %+v", where, ticks)
	}
}

func narrowScreens(b *browser) {
	for name, t := range map[string]*file.Trace{"crowd": crowd(), "deadlock": b.deadlocked(), "ring": b.ring(130, 1), "regions": b.nested()} {
		for _, width := range []int64{360, 420} {
			where := fmt.Sprint(name, "-", width)
			b.usePhone(width)
			b.open(t)
			b.tap("#lines tbody tr:last-child")
			b.tap("#all")
			b.screenshot(where)
			b.equal(eval[string](b, fmt.Sprintf(`[...document.querySelectorAll("html, body *")]
				.filter(e => !e.matches(".spoken") && (e.scrollWidth > e.clientWidth + 1 && e.clientWidth || e.getBoundingClientRect().right > %d))
				.map(e => e.cloneNode().outerHTML).join()`, width)), "")
			for range 12 {
				b.checkLabels(where)
				eval[bool](b, `(view.zoom(3.3, 0.987654321 * view.model.length), true)`)
			}
		}
	}
}
