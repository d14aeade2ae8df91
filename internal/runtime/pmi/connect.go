package pmi

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
)

const dialTimeout = 30 * time.Second

// Available reports whether the environment names a launcher that speaks PMI-1.
func Available() bool {
	return os.Getenv("PMI_FD") != "" || os.Getenv("PMI_PORT") != "" && os.Getenv("PMI_ID") != ""
}

// Connect joins the launcher that the environment names. A process has one
// connection, so every call gives the same result.
func Connect() (*Client, error) { return connectOnce() }

// connectOnce also keeps the Client reachable. Otherwise a finalizer would close its
// socket, which a launcher takes for the rank's death.
var connectOnce = sync.OnceValues(connect)

func connect() (*Client, error) {
	if !Available() {
		return nil, errors.New("pmi: no launcher: neither PMI_FD, nor PMI_PORT with PMI_ID, is set")
	}
	newClient := dial
	if os.Getenv("PMI_FD") != "" {
		newClient = inherit
	}
	c, err := newClient()
	if err != nil {
		return nil, err
	}
	if err := c.handshake(); err != nil {
		return nil, err
	}
	return c, nil
}

// inherit takes the connected socket that the launcher left open.
func inherit() (*Client, error) {
	fd, fdErr := envNumber("PMI_FD")
	rank, rankErr := envNumber("PMI_RANK")
	size, sizeErr := envNumber("PMI_SIZE")
	if fdErr != nil {
		return nil, fdErr
	}
	if err := claimSocket(fd); err != nil {
		return nil, fmt.Errorf("pmi: PMI_FD=%d is not a launcher's socket (%w). "+
			"If a rank started this process, unset PMI_FD to run it alone; "+
			"if a wrapper did, it must leave that descriptor open", fd, err)
	}
	if err := errors.Join(rankErr, sizeErr); err != nil {
		return nil, err
	}
	return &Client{Rank: rank, Size: size, wire: newWire(os.NewFile(uintptr(fd), "PMI_FD"))}, nil
}

// dial connects to Hydra in its -pmi-port mode.
func dial() (*Client, error) {
	id, err := envNumber("PMI_ID")
	if err != nil {
		return nil, err
	}
	address := os.Getenv("PMI_PORT")
	// Hydra names this very host, and a host's own name does not always resolve.
	self, _ := os.Hostname()
	if port, ok := strings.CutPrefix(address, self+":"); ok {
		address = "127.0.0.1:" + port
	}
	conn, err := net.DialTimeout("tcp", address, dialTimeout)
	if err != nil {
		return nil, fmt.Errorf("pmi: cannot reach the launcher at PMI_PORT: %w", err)
	}
	c := &Client{wire: newWire(conn)}
	if err := c.initAck(id); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return c, nil
}

// initAck identifies this process to Hydra, which replies with its rank and the job's
// size.
func (c *Client) initAck(id int) error {
	request := "cmd=initack pmiid=" + strconv.Itoa(id)
	if _, err := c.call(request, "initack"); err != nil {
		return err
	}
	for _, setting := range []struct {
		name string
		to   *int
	}{{"size", &c.Size}, {"rank", &c.Rank}, {"debug", new(int)}} {
		reply, err := c.receiveReply(request, "set")
		if err != nil {
			return err
		}
		if *setting.to, err = reply.number(setting.name); err != nil {
			return fmt.Errorf("pmi: from the launcher: %w", err)
		}
	}
	return nil
}

func envNumber(name string) (int, error) {
	n, err := strconv.ParseUint(os.Getenv(name), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("pmi: %s=%.40q is not a number from 0 up", name, os.Getenv(name))
	}
	return int(n), nil
}
