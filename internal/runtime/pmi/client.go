package pmi

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"sync/atomic"
)

// PMI-1 does not number its requests, so a Client holds mu from sending a request until
// it has read the reply. Abort has no reply and takes no lock, so it works while
// another goroutine waits in Barrier. The ended flag lets only the first Finalize or
// Abort through.

// A Client is a rank's connection to its launcher. It is safe for concurrent use.
type Client struct {
	Rank, Size int
	Name       string // of the job's key-value store

	wire  wire
	mu    sync.Mutex
	ended atomic.Bool // by Finalize or Abort
}

var (
	errEnded = errors.New("pmi: this rank has already finalized or aborted")
	errGone  = errors.New("pmi: the launcher closed the connection")
)

// Put stores a value, which all ranks can Get after the next Barrier. A job puts
// each key once. Keys and values are printable ASCII without space, '=', ';' and
// '\', from one byte to MaxKey and MaxValue.
func (c *Client) Put(key, value string) error {
	if err := errors.Join(checkToken("key", key, MaxKey), checkToken("value", value, MaxValue)); err != nil {
		return err
	}
	_, err := c.call("cmd=put kvsname="+c.Name+" key="+key+" value="+value, "put_result")
	return err
}

// Barrier returns when every rank has called it.
func (c *Client) Barrier() error {
	_, err := c.call("cmd=barrier_in", "barrier_out")
	return err
}

// Get is the value that some rank Put before a Barrier.
func (c *Client) Get(key string) (string, error) {
	if err := checkToken("key", key, MaxKey); err != nil {
		return "", err
	}
	reply, err := c.call("cmd=get kvsname="+c.Name+" key="+key, "get_result")
	return reply["value"], err
}

// Program is the place of this rank's program among those of the launcher's command line. It is negative under Slurm, which does not say.
func (c *Client) Program() (int, error) {
	reply, err := c.call("cmd=get_appnum", "appnum")
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(reply["appnum"])
}

// Finalize tells the launcher that this rank is done. After Finalize or Abort it does
// nothing.
func (c *Client) Finalize() error { return c.finalize("cmd=finalize") }

// FinalizeFailed is Finalize for a rank whose job has failed. It is an extension of
// PMI-1 that only this package's Server understands.
func (c *Client) FinalizeFailed() error { return c.finalize("cmd=finalize outcome=failed") }

// These are how SetConnecting and SetExplained reach the Server. They are keys and not commands,
// so that a Server of any release accepts them.
const (
	connectingKey = "tutti-connecting"
	explainedKey  = "tutti-explained"
)

// SetConnecting tells this package's Server whether the rank is connecting to the others,
// which it cannot finish without all of them.
func (c *Client) SetConnecting(connecting bool) error {
	return c.Put(connectingKey, strconv.FormatBool(connecting))
}

// SetExplained tells this package's Server that the rank has printed why the job fails, and
// which exit status that deserves.
func (c *Client) SetExplained(status int) error { return c.Put(explainedKey, strconv.Itoa(status)) }

func (c *Client) finalize(request string) error {
	if c.ended.Load() {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended.Swap(true) {
		return nil
	}
	_, err := c.exchange(request, "finalize_ack")
	return err
}

// Abort asks the launcher to end the job with the given exit status. It returns,
// but the process may be killed at once, so print first. After Finalize or Abort
// it does nothing.
func (c *Client) Abort(status int) {
	if !c.ended.Swap(true) {
		_ = c.wire.send("cmd=abort exitcode=" + strconv.Itoa(status)) // a launcher that is gone has ended the job
	}
}

// NewClient starts a session over a connection that the rank has made to a Server.
func NewClient(conn io.ReadWriter, rank, size int) (*Client, error) {
	c := &Client{Rank: rank, Size: size, wire: newWire(conn)}
	return c, c.handshake()
}

// handshake sends init and asks for the store's name. Slurm requires exactly this first
// line.
func (c *Client) handshake() error {
	if c.Rank < 0 || c.Rank >= c.Size {
		return fmt.Errorf("pmi: the launcher names this process rank %d of %d", c.Rank, c.Size)
	}
	if _, err := c.call("cmd=init pmi_version=1 pmi_subversion=1", "response_to_init"); err != nil {
		return err
	}
	reply, err := c.call("cmd=get_my_kvsname", "my_kvsname")
	c.Name = reply["kvsname"]
	return err
}

// call sends a request and returns its reply, whose command must be want.
func (c *Client) call(request, want string) (message, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended.Load() {
		return nil, errEnded
	}
	return c.exchange(request, want)
}

// exchange is call for a caller that holds mu.
func (c *Client) exchange(request, want string) (message, error) {
	if err := c.wire.send(request); err != nil {
		return nil, fmt.Errorf("%w: %w", errGone, err)
	}
	return c.receiveReply(request, want)
}

// receiveReply reads the next reply to request.
func (c *Client) receiveReply(request, want string) (message, error) {
	reply, err := c.wire.receive()
	switch {
	case errors.Is(err, io.EOF):
		return nil, errGone
	case err != nil:
		return nil, fmt.Errorf("pmi: from the launcher: %w", err)
	case reply["cmd"] != want:
		return nil, fmt.Errorf("pmi: the launcher answered %.160q with %.40q", request, reply["cmd"])
	case reply["rc"] != "" && reply["rc"] != "0":
		return nil, fmt.Errorf("pmi: the launcher refused %.160q: rc=%.20s %.160s", request, reply["rc"], reply["msg"])
	}
	return reply, nil
}
