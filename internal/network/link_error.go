package network

import (
	"errors"
	"fmt"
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
	cause      error
	here, peer int
	after      time.Duration
}

// LinkError describes a failure of c. The time is how long the other end had been
// silent, or the connection stuck.
func (c *Conn) LinkError(cause error, after time.Duration) *LinkError {
	return &LinkError{cause, c.endpoint.rank, c.rank, after.Round(100 * time.Millisecond)}
}

func (e *LinkError) Unwrap() error { return e.cause }

func (e *LinkError) Error() string {
	pair := fmt.Sprintf("rank %d and rank %d", min(e.here, e.peer), max(e.here, e.peer))
	switch {
	case errors.Is(e, ErrSilent):
		return fmt.Sprintf("the host of rank %d has not answered for %v\n"+
			"It is down, or cut off from rank %d. To wait longer, set TUTTI_HOST_TIMEOUT.", e.peer, e.after, e.here)
	case errors.Is(e, ErrStuck):
		return fmt.Sprintf("the connection between %s has been stuck for %v, though both hosts answer\n"+
			"Something between them drops its packets. If only long messages stick, check that every link on the way has the hosts' MTU.", pair, e.after)
	case errors.Is(e, ErrAltered):
		return fmt.Sprintf("data between %s were altered on the way, and none of those were used\n"+
			"A network card, a switch or someone on the network has changed them.", pair)
	case e.after > 0:
		return fmt.Sprintf("the connection between %s broke after %v in which nothing got through\n"+
			"The network was cut for about as long as TUTTI_HOST_TIMEOUT allows. To wait longer, raise it.", pair, e.after)
	}
	return fmt.Sprintf("the connection between %s was reset, though both are running\n"+
		"Something between their hosts, such as a firewall, has ended it.", pair)
}
