package network

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"runtime/debug"
	"slices"
	"testing"
)

type wire struct {
	io.Reader
	io.Writer
}

var (
	dialer   = credentials{rank: 0, size: 2, secret: jobSecret, build: thisBuild()}
	listener = credentials{rank: 1, size: 2, secret: jobSecret, build: thisBuild()}
)

func dialOver(conn io.ReadWriter) error {
	g, err := awaitGreeting(conn, name{})
	if err != nil {
		return err
	}
	return dialer.introduce(conn, g, listener.rank, Data)
}

// A tap records what is written, and changes the byte at one offset.
type tap struct {
	net.Conn
	spoil   int
	written []byte
}

func (t *tap) Write(b []byte) (int, error) {
	start := len(t.written)
	t.written = append(t.written, b...)
	if t.spoil >= start && t.spoil < len(t.written) {
		t.written[t.spoil] ^= 1
	}
	return t.Conn.Write(t.written[start:])
}

func shakeHands(spoilRequest, spoilReply int) (request, reply []byte, dialErr, answerErr error) {
	a, b := net.Pipe()
	near, far := &tap{Conn: a, spoil: spoilRequest}, &tap{Conn: b, spoil: spoilReply}
	answered := make(chan error)
	go func() {
		_, err := listener.answer(far, name{})
		answered <- err
	}()
	dialErr = dialOver(near)
	near.Close()
	answerErr = <-answered
	return near.written, far.written, dialErr, answerErr
}

func TestProofsCoverEveryByte(t *testing.T) {
	request, reply, dialErr, answerErr := shakeHands(-1, -1)
	if err := errors.Join(dialErr, answerErr); err != nil {
		t.Fatal(err)
	}
	if len(request) != 173 || len(reply) != 52+173 {
		t.Errorf("messages of %d and %d bytes would be garbage to other releases", len(request), len(reply))
	}
	if all := slices.Concat(request, reply); bytes.Contains(all, jobSecret.key[:8]) {
		t.Error("the secret crossed")
	}
	for at := range request {
		if _, _, dialErr, answerErr := shakeHands(at, -1); !errors.Is(dialErr, errRefused) || !errors.Is(answerErr, errRefused) {
			t.Errorf("with byte %d of the request changed: %v and %v", at, dialErr, answerErr)
		}
	}
	for at := range reply {
		if _, _, err, _ := shakeHands(-1, at); !errors.Is(err, errRefused) && !errors.Is(err, errStranger) {
			t.Errorf("with byte %d of the reply changed: %v", at, err)
		}
	}
}

func TestEchoProvesNothing(t *testing.T) {
	var echo bytes.Buffer
	_ = binary.Write(&echo, binary.BigEndian, greeting{Magic: magic})
	if err := dialOver(&echo); !errors.Is(err, errRefused) {
		t.Errorf("got %v", err)
	}
}

// No prepared bytes get in at either end, not even a replay, and none are
// read beyond the handshake's.
func FuzzHandshake(f *testing.F) {
	request, reply, _, _ := shakeHands(-1, -1)
	for _, seed := range [][]byte{nil, request, reply, request[:20], bytes.Repeat([]byte{0xff}, 1000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		toListener, toDialer := bytes.NewReader(input), bytes.NewReader(input)
		_, answerErr := listener.answer(wire{toListener, io.Discard}, name{})
		for _, err := range []error{answerErr, dialOver(wire{toDialer, io.Discard})} {
			if _, incompatible := errors.AsType[*IncompatibleError](err); err == nil || incompatible {
				t.Errorf("believed: %v", err)
			}
		}
		if len(input)-toListener.Len() > len(request) || len(input)-toDialer.Len() > len(reply) {
			t.Error("read ahead")
		}
	})
}

func TestVersionIn(t *testing.T) {
	for _, test := range []struct {
		info *debug.BuildInfo
		want string
	}{
		{nil, "(devel)"},
		{&debug.BuildInfo{Main: debug.Module{Path: module, Version: "v1.2.3+dirty"}}, "v1.2.3"},
		{&debug.BuildInfo{Main: debug.Module{Path: "user", Version: "v7.0.0"}, Deps: []*debug.Module{{Path: module, Version: "v1.2.3"}}}, "v1.2.3"},
		{&debug.BuildInfo{Deps: []*debug.Module{{Path: module, Version: "v1.2.3", Replace: &debug.Module{Path: "../tutti"}}}}, "(devel)"},
	} {
		if got := versionIn(test.info); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
