package network

import (
	"errors"
	"fmt"
	"syscall"
	"time"
)

// These are the ways in which the network fails a connection.
var (
	ErrSilent  = errors.New("a host went silent")
	ErrStuck   = errors.New("a connection is stuck")
	ErrBroken  = errors.New("a connection was broken")
	ErrAltered = errors.New("data were altered")
)

// A LinkError says that the network has failed a connection, while the process at the
// other end may well be running. Its text ends with a line of advice.
type LinkError struct {
	// Kind is one of the four errors above.
	Kind       error
	here, peer int
	after      time.Duration // for which the other end was silent, or the connection stuck
	system     error         // of the socket, if that came first
}

func (c *Conn) linkError(kind error, after time.Duration) *LinkError {
	return &LinkError{Kind: kind, here: c.endpoint.rank, peer: c.rank, after: after.Round(100 * time.Millisecond)}
}

// Broken explains an error of reading or writing, from what is known without waiting.
func (c *Conn) Broken(err error) *LinkError {
	if failure, ok := errors.AsType[*LinkError](err); ok {
		return failure
	}
	if likely := c.likely.Load(); likely != nil {
		return likely
	}
	failure := c.linkError(ErrBroken, 0)
	failure.system = err
	return failure
}

// MayBeExit reports whether the end of the other process would look the same.
func (e *LinkError) MayBeExit() bool { return e.system != nil && !e.timedOut() }

// timedOut reports whether this host's kernel gave up on the connection. It then reports
// the last error that it had, if there was one, in place of ETIMEDOUT.
func (e *LinkError) timedOut() bool {
	return isAny(e.system, syscall.ETIMEDOUT, syscall.EHOSTUNREACH, syscall.EHOSTDOWN, syscall.ENETUNREACH, syscall.ENETDOWN)
}

// Is matches the Kind.
func (e *LinkError) Is(target error) bool { return target == e.Kind }

func (e *LinkError) Unwrap() error { return e.system }

func (e *LinkError) Error() string {
	pair := fmt.Sprintf("rank %d and rank %d", min(e.here, e.peer), max(e.here, e.peer))
	switch {
	case errors.Is(e, ErrSilent):
		return fmt.Sprintf("the host of rank %d has not answered for %v\n"+
			"It is down, or cut off from rank %d. To wait longer, set TUTTI_HOST_TIMEOUT.", e.peer, e.after, e.here)
	case errors.Is(e, ErrStuck):
		return fmt.Sprintf("the connection between %s has been stuck for %v, though both hosts answer\n"+
			"Something between them drops or garbles its packets. If only long messages stick, check that every link on the way has the hosts' MTU.", pair, e.after)
	case errors.Is(e, ErrAltered):
		return fmt.Sprintf("data between %s were altered on the way, and none of those were used\n"+
			"A network card, a switch or someone on the network has changed them.", pair)
	case e.timedOut():
		return fmt.Sprintf("the kernel of rank %d has given up its connection to rank %d: %v\n"+
			"Its packets could not leave, or got no answer, as often as net.ipv4.tcp_retries2 allows.", e.here, e.peer, e.system)
	case e.after > 0:
		return fmt.Sprintf("the connection between %s broke after %v in which nothing got through\n"+
			"The network was cut for about as long as TUTTI_HOST_TIMEOUT allows. To wait longer, raise it.", pair, e.after)
	}
	return fmt.Sprintf("the connection between %s was reset, though both are running\n"+
		"Something between their hosts, such as a firewall, has ended it.", pair)
}
