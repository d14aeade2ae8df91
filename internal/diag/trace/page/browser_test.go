//go:build unix

package page

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

var screenshots = flag.String("screenshots", "", "leave pictures of the pages in this `directory`")

// A browser is Chromium, which speaks its DevTools protocol on two pipes.
type browser struct {
	*testing.T
	to      *os.File
	from    *bufio.Reader
	session string
	serial  int
}

type object = map[string]any

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		fmt.Println("skipped the tests of the page, which need chromium on PATH and no -short")
		t.SkipNow()
	}
	b := &browser{T: t}
	profile, err := os.MkdirTemp("", "tutti-chromium") //nolint:usetesting // A helper that is slow to die would fail t.TempDir.
	b.must(err)
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	commands, to, err := os.Pipe()
	b.must(err)
	from, answers, err := os.Pipe()
	b.must(err)
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{commands, answers}, &syscall.SysProcAttr{Setpgid: true}
	cmd.Env = append(os.Environ(), "TMPDIR="+profile)
	b.must(cmd.Start())
	commands.Close()
	answers.Close()
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
		os.RemoveAll(profile)
	})
	b.must(from.SetReadDeadline(time.Now().Add(5 * time.Minute)))
	b.to, b.from = to, bufio.NewReader(from)

	var tab struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &tab)
	b.call("Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		b.call(domain+".enable", nil, nil)
	}
	b.call("Emulation.setDeviceMetricsOverride", object{"width": 1200, "height": 900, "deviceScaleFactor": 1, "mobile": false}, nil)
	return b
}

func (b *browser) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

type message struct {
	ID                    int
	Method                string
	Result, Params, Error json.RawMessage
}

// next fails the test if the page throws, opens a dialog or tries to load anything.
func (b *browser) next() (m message) {
	b.Helper()
	text, err := b.from.ReadBytes(0)
	b.must(err)
	b.must(json.Unmarshal(text[:len(text)-1], &m))
	if m.Error != nil || m.Method == "Runtime.exceptionThrown" || m.Method == "Log.entryAdded" || m.Method == "Page.javascriptDialogOpening" {
		b.Fatalf("%.1000s", text)
	}
	return m
}

func (b *browser) send(method string, params object) {
	b.Helper()
	b.serial++
	command := object{"id": b.serial, "method": method}
	if params != nil {
		command["params"] = params
	}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	text, err := json.Marshal(command)
	b.must(err)
	_, err = b.to.Write(append(text, 0))
	b.must(err)
}

func (b *browser) call(method string, params object, result any) {
	b.Helper()
	b.send(method, params)
	m := b.next()
	for m.ID != b.serial {
		m = b.next()
	}
	if result != nil {
		b.must(json.Unmarshal(m.Result, result))
	}
}

// open shows the page of a trace.
func (b *browser) open(t *file.Trace) {
	b.Helper()
	out, err := os.Create(filepath.Join(b.TempDir(), "page.html"))
	b.must(err)
	b.must(Write(out, t))
	b.must(out.Close())
	b.send("Page.navigate", object{"url": "file://" + out.Name()})
	for m := b.next(); m.Method != "Page.frameNavigated" || !bytes.Contains(m.Params, []byte("page.html")); {
		m = b.next()
	}
	for m := b.next(); m.Method != "Page.loadEventFired"; {
		m = b.next()
	}
	eval[bool](b, `(window.view = await ready, true)`)
}

// eval is the value of an expression, once the page has been drawn.
func eval[T any](b *browser, expression string) T {
	b.Helper()
	var answer struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}
	b.call("Runtime.evaluate", object{
		"expression": "(async () => { await new Promise(requestAnimationFrame); return " + expression + " })()", "awaitPromise": true, "returnByValue": true,
	}, &answer)
	if answer.ExceptionDetails != nil {
		b.Fatalf("%s: %s", expression, answer.ExceptionDetails)
	}
	return answer.Result.Value
}

type point struct{ X, Y float64 }

// in is the place in the window of a point of an element.
func (b *browser) in(selector string, p point) point {
	b.Helper()
	corner := eval[point](b, fmt.Sprintf(`(e => (e.scrollIntoView({block: "nearest"}), e.getBoundingClientRect().toJSON()))(document.querySelector(%q))`, selector))
	return point{corner.X + p.X, corner.Y + p.Y}
}

func (b *browser) mouse(kind string, p point, more object) {
	b.Helper()
	more["type"], more["x"], more["y"] = kind, p.X, p.Y
	b.call("Input.dispatchMouseEvent", more, nil)
}

// drag is a click if it stays in its place.
func (b *browser) drag(from, to point, clicks int) {
	b.Helper()
	b.mouse("mouseMoved", from, object{})
	b.mouse("mousePressed", from, object{"button": "left", "buttons": 1, "clickCount": clicks})
	b.mouse("mouseMoved", to, object{"button": "left", "buttons": 1})
	b.mouse("mouseReleased", to, object{"button": "left", "clickCount": clicks})
}

func (b *browser) click(selector string) {
	b.Helper()
	p := b.in(selector, point{6, 6})
	b.drag(p, p, 1)
}

func (b *browser) press(key string) {
	b.Helper()
	b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key}, nil)
}

func (b *browser) screenshot(name string) {
	b.Helper()
	if *screenshots != "" {
		eval[bool](b, "true")
		var picture struct{ Data []byte }
		b.call("Page.captureScreenshot", nil, &picture)
		b.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture.Data, 0o666))
	}
}
