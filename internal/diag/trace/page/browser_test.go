//go:build unix

package page

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

var screenshots = flag.String("screenshots", "", "leave pictures of the pages in this `directory`")

// A browser is a tab of a headless Chromium. Its methods end the test on an error.
type browser struct {
	*testing.T
	tab context.Context
}

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		fmt.Println("skipped the tests of the page, which need chromium on PATH and no -short")
		t.SkipNow()
	}
	temp, err := os.MkdirTemp("", "tutti-chromium") //nolint:usetesting // A process that is slow to die would fail t.TempDir.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(temp) })
	options := chromedp.WithAllocatorOptions(
		chromedp.ExecPath(path),
		chromedp.Env("TMPDIR="+temp), // Chromium leaves files there
		chromedp.StartTimeout(2*time.Minute),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
	)

	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, abort := context.WithCancelCause(ctx)
	tab, closeBrowser := chromedp.NewContext(ctx, options, chromedp.WithListener(func(event any) {
		if err := misbehaviour(event); err != nil {
			abort(err)
		}
	}))
	t.Cleanup(closeBrowser)
	b := &browser{t, tab}
	return b
}

func (b *browser) useDesktop() { run(b, chromedp.EmulateViewport(1200, 900)) }

func (b *browser) usePhone(width int64) {
	run(b, chromedp.EmulateViewport(width, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// misbehaviour returns an error for an event that shows that the page has thrown an
// exception, opened a dialog or tried to load anything.
func misbehaviour(event any) error {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return fmt.Errorf("the page threw: %w", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *page.EventJavascriptDialogOpening:
		return fmt.Errorf("the page opened a dialog: %s", e.Message)
	case *log.EventEntryAdded:
		return fmt.Errorf("the browser logged: %s", e.Entry.Text)
	}
	return nil
}

func (b *browser) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func run[T any](b *browser, action chromedp.Action[T]) T {
	b.Helper()
	result, err := chromedp.Run(b.tab, action)
	b.must(context.Cause(b.tab))
	b.must(err)
	return result
}

// open shows the page of a trace.
func (b *browser) open(t *file.Trace) {
	b.Helper()
	out, err := os.Create(filepath.Join(b.TempDir(), "page.html"))
	b.must(err)
	b.must(Write(out, t))
	b.must(out.Close())
	run(b, chromedp.Navigate("file://"+out.Name()))
	eval[bool](b, `(window.view = await ready, true)`)
}

// eval returns the value of an expression, once the page has been drawn.
func eval[T any](b *browser, expression string) T {
	b.Helper()
	return run(b, chromedp.Evaluate[T]("(async () => { await new Promise(requestAnimationFrame); return "+expression+" })()", chromedp.EvalAwaitPromise))
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// in converts a point of an element to a point of the window.
func (b *browser) in(selector string, p point) point {
	b.Helper()
	corner := eval[point](b, fmt.Sprintf(`(e => (e.scrollIntoView({block: "nearest"}), e.getBoundingClientRect().toJSON()))(document.querySelector(%q))`, selector))
	return point{corner.X + p.X, corner.Y + p.Y}
}

func (b *browser) hover(p point) {
	b.Helper()
	run(b, chromedp.MouseEvent(chromedp.MouseMoved, p.X, p.Y))
}

func (b *browser) wheel(p point, deltaY float64) {
	b.Helper()
	const deltaX = 1e-9 // Chromium requires one, and cdproto leaves out a zero
	run(b, chromedp.MouseEvent(chromedp.MouseWheel, p.X, p.Y, func(e *input.DispatchMouseEventParams) { e.DeltaX, e.DeltaY = deltaX, deltaY }))
}

func (b *browser) drag(from, to point) {
	b.Helper()
	run(b, chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
}

func (b *browser) click(selector string) {
	b.Helper()
	p := b.in(selector, point{6, 6})
	run(b, chromedp.MouseClickXY(p.X, p.Y))
}

func (b *browser) doubleClick(p point) {
	b.Helper()
	run(b, chromedp.MouseClickXY(p.X, p.Y, chromedp.ClickCount(2)))
}

func (b *browser) press(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	run(b, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// tapAt returns once the browser has made a click of the tap.
func (b *browser) tapAt(p point) {
	b.Helper()
	eval[bool](b, `(window.tapped = new Promise(done => addEventListener("click", () => done(true), {once: true})), true)`)
	run(b, chromedp.TapXY(p.X, p.Y))
	eval[bool](b, "tapped")
}

func (b *browser) tap(selector string) {
	b.Helper()
	b.tapAt(b.in(selector, point{12, 12}))
}

// swipe moves each finger from its first point to its second. It rests before it lifts
// them, so that the page does not glide on.
func (b *browser) swipe(fingers ...[2]point) {
	b.Helper()
	const steps = 10
	now := time.Now()
	touch := func(kind input.DispatchTouchEventType, fingers [][2]point, part float64) {
		now = now.Add(100 * time.Millisecond)
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}, Timestamp: input.TimeSinceEpoch(now.UnixMilli()) / 1000}
		for id, f := range fingers {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{ID: new(float64(id)), X: f[0].X + part*(f[1].X-f[0].X), Y: f[0].Y + part*(f[1].Y-f[0].Y)})
		}
		run(b, chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
			_, err := cdp.Call(ctx, t, input.DispatchTouchEvent, event)
			return err
		}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, fingers, 0)
	for step := range steps {
		touch(input.DispatchTouchEventTypeTouchMove, fingers, float64(step+1)/steps)
	}
	touch(input.DispatchTouchEventTypeTouchEnd, nil, 0)
}

// await returns once a condition holds, for the input that the browser handles asynchronously.
func (b *browser) await(condition string) {
	b.Helper()
	eval[bool](b, `await new Promise(function wait(done) { `+condition+` ? done(true) : setTimeout(wait, 5, done) })`)
}

func (b *browser) screenshot(name string) {
	b.Helper()
	if *screenshots != "" {
		eval[bool](b, "true") // waits until the page has been drawn
		b.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), run(b, chromedp.CaptureScreenshot()), 0o666))
	}
}
