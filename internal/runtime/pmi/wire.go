// Package pmi implements PMI-1, the protocol by which the ranks of a job exchange
// addresses through their launcher. A rank uses the Client, under any launcher, and
// tutti run uses the Server.
package pmi

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	// MaxKey is the length of the longest key: launchers keep 64 bytes with a NUL.
	MaxKey = 63
	// MaxValue is the length of the longest value that a Client puts. Slurm
	// takes a whole request in one read of 1,024 bytes.
	MaxValue = 512

	maxLine = 4096
)

// A message is one line of the protocol: "cmd=NAME", and more fields in any order.
type message map[string]string

// parse reads a line without its newline. Launchers put spaces in their error
// texts, so a word with no "=" belongs to the value before it.
func parse(line string) (message, error) {
	m, last := message{}, ""
	for word := range strings.FieldsSeq(line) {
		name, value, isField := strings.Cut(word, "=")
		switch {
		case isField && name != "":
			m[name], last = value, name
		case last != "":
			m[last] += " " + word
		default:
			return nil, fmt.Errorf("%.80q is not a PMI-1 message", line)
		}
	}
	if name, ok := m["mcmd"]; ok { // the first line of a command that has several
		m = message{"cmd": name}
	}
	if m["cmd"] == "" {
		return nil, fmt.Errorf("%.80q is not a PMI-1 command", line)
	}
	return m, nil
}

func (m message) number(name string) (int, error) {
	n, err := strconv.Atoi(m[name])
	if err != nil {
		return 0, fmt.Errorf("%.40s has %s=%.40q, which is not a number", m["cmd"], name, m[name])
	}
	return n, nil
}

// A wire carries messages over a connection. One goroutine receives at a time;
// any may send, since a line is one Write.
type wire struct {
	in  *bufio.Reader
	out io.Writer
}

func newWire(conn io.ReadWriter) wire {
	return wire{bufio.NewReaderSize(conn, maxLine), conn}
}

var errLongLine = fmt.Errorf("a PMI-1 message is longer than %d bytes", maxLine)

// receive returns io.EOF once the connection is gone, whatever the reason: a
// peer that dies with bytes unread resets it, and may leave half a line.
func (w wire) receive() (message, error) {
	line, err := w.in.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, errLongLine
	case err != nil:
		return nil, io.EOF
	}
	return parse(string(line[:len(line)-1]))
}

func (w wire) send(line string) error {
	_, err := io.WriteString(w.out, line+"\n")
	return err
}

// checkToken refuses a key or a value that some launcher would truncate or misread.
func checkToken(what, token string, limit int) error {
	if token == "" || len(token) > limit {
		return fmt.Errorf("pmi: a %s takes 1 to %d bytes, not %d", what, limit, len(token))
	}
	for _, b := range []byte(token) {
		if b <= ' ' || b > '~' || strings.IndexByte(`=;\`, b) >= 0 {
			return fmt.Errorf("pmi: the %s %.40q holds %q; only printable ASCII without space, =, ; and \\ is safe", what, token, []byte{b})
		}
	}
	return nil
}
