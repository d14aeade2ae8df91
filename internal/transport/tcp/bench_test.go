//go:build linux || darwin

package tcp

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"sync"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// A benchRank passes messages as the engine does, and spins while it waits.
type benchRank struct {
	*Transport
	other    int
	src, dst []byte
	sum      byte
}

func newBenchRank(t *Transport, other, size int) *benchRank {
	p := &benchRank{Transport: t, other: other, src: make([]byte, size), dst: make([]byte, size)}
	t.Place(func(h *transport.Header, size int) []byte { return p.dst[h.Subject:][:size] })
	return p
}

func (p *benchRank) put(offset int, payload []byte) {
	for h := (transport.Header{Subject: uint64(offset)}); !p.Send(p.other, &h, layout.Slice(payload)); {
		p.Receive()
	}
}

func (p *benchRank) take() int {
	f := p.Receive()
	for f == nil {
		f = p.Receive()
	}
	defer p.Release()
	if home := p.dst[f.Header.Subject:]; len(f.Payload) > 0 && &home[0] != &f.Payload[0] {
		copy(home, f.Payload)
	}
	return len(f.Payload)
}

// As in a real program, send writes each cache line, and receive reads it.
func (p *benchRank) send() {
	for i := 0; i < len(p.src); i += 64 {
		p.src[i]++
	}
	if len(p.src) <= route.Eager {
		p.put(0, p.src)
		return
	}
	p.put(0, nil) // RTS
	p.take()
	for at := 0; at < len(p.src); at += route.Chunk {
		p.put(at, p.src[at:min(at+route.Chunk, len(p.src))])
	}
}

func (p *benchRank) receive() {
	if len(p.dst) > route.Eager {
		p.take()
		p.put(0, nil) // CTS
	}
	for got := 0; got < len(p.dst); {
		got += p.take()
	}
	var sum byte
	for i := 0; i < len(p.dst); i += 64 {
		sum ^= p.dst[i]
	}
	p.sum = sum
}

// pingPong times round trips between the first two ranks.
func pingPong(b *testing.B, all []*Transport, size int) {
	ranks := transporttest.Ranks(b, all)
	for _, r := range ranks[1:] {
		r.SendOrWait(0, 0)
		ranks[0].ReceiveN(1)
	}
	ping, pong := newBenchRank(all[0], 1, size), newBenchRank(all[1], 0, size)
	var other sync.WaitGroup
	const warmUp = 3 // touches the pages, and lets the sockets' buffers grow
	other.Go(func() {
		for range warmUp + b.N {
			pong.receive()
			pong.send()
		}
	})
	for i := range warmUp + b.N {
		if i == warmUp {
			b.ResetTimer()
		}
		ping.send()
		ping.receive()
	}
	other.Wait()
	b.StopTimer()
}

func BenchmarkPingPong(b *testing.B) {
	for _, size := range []int{8, 1 << 10, 16 << 10, 64 << 10, 256 << 10, 1 << 20, 16 << 20} {
		for name, m := range modes {
			b.Run(fmt.Sprint(size, "/", name), func(b *testing.B) { pingPong(b, m.link(b, 2), size) })
		}
	}
}

// BenchmarkStream sends messages of 1 MiB one way. Beside the Transport it times
// nothing but crypto/tls on a net.Conn.
func BenchmarkStream(b *testing.B) {
	const size = 1 << 20
	stream := func(b *testing.B, send, receive func()) {
		b.SetBytes(size)
		b.ResetTimer()
		var receiver sync.WaitGroup
		receiver.Go(func() {
			for range b.N {
				receive()
			}
		})
		for range b.N {
			send()
		}
		receiver.Wait()
	}
	for name, m := range modes {
		b.Run(name, func(b *testing.B) {
			all := m.link(b, 2)
			sender, receiver := newBenchRank(all[0], 1, size), newBenchRank(all[1], 0, size)
			stream(b, func() { sender.put(0, sender.src) }, func() { receiver.take() })
		})
	}
	b.Run("crypto-tls", func(b *testing.B) {
		near, far := bareTLS(b)
		src, dst := make([]byte, size), make([]byte, size)
		stream(b, func() { must(near.Write(src)) }, func() { must(io.ReadFull(far, dst)) })
	})
}

// bareTLS runs crypto/tls over the sockets of a connection in the clear, so that they are
// tuned like the Transport's.
func bareTLS(b *testing.B) (near, far *tls.Conn) {
	endpoints := networktest.Job(b, inTheClear.config(2))
	dialled := must(endpoints[0].Dial(b.Context(), 1, network.Data))
	accepted, _, err := endpoints[1].Accept(b.Context(), network.Data)
	must(accepted, err)
	b.Cleanup(func() {
		dialled.Close()
		accepted.Close()
	})
	public, private, err := ed25519.GenerateKey(nil)
	template := &x509.Certificate{}
	der := must(x509.CreateCertificate(rand.Reader, template, template, must(public, err), private))
	config := &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}, InsecureSkipVerify: true}
	return tls.Client(dialled.Socket(), config), tls.Server(accepted.Socket(), config)
}

func BenchmarkPingPongBesideIdleConnections(b *testing.B) {
	for _, idle := range []int{0, 1, 2, 8, 256} {
		b.Run(fmt.Sprint(idle), func(b *testing.B) { pingPong(b, inTheClear.link(b, 2+idle), 8) })
	}
}
