package network

import (
	"context"
	"net"
	"time"
)

// withTimeLimit runs a step of a handshake. It closes the socket, which fails the step,
// once ctx or the time limit ends.
func withTimeLimit(ctx context.Context, limit time.Duration, socket net.Conn, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errNoAnswer)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
	err := step(ctx)
	if !stop() {
		return context.Cause(ctx)
	}
	return err
}

// longAgo is a deadline that has passed.
var longAgo = time.Unix(1, 0)
