package job

import (
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

func parseRanks(text string) (int, error) {
	ranks, err := strconv.Atoi(text)
	if err == nil && (ranks < 1 || ranks > maxGoroutineRanks) {
		err = strconv.ErrRange
	}
	return ranks, err
}

func parseTransport(text string) (forceTCP bool, err error) {
	if forceTCP = strings.EqualFold(text, "tcp"); !forceTCP && !strings.EqualFold(text, "auto") {
		err = strconv.ErrSyntax
	}
	return forceTCP, err
}

func parseEncryption(text string) (network.Encryption, error) {
	on, err := strconv.ParseBool(text)
	if on {
		return network.Always, err
	}
	return network.Never, err
}

func parseTimeout(text string) (time.Duration, error) {
	timeout, err := parseSeconds(text)
	if err == nil && timeout != 0 && timeout < time.Second {
		err = strconv.ErrRange
	}
	return timeout, err
}

// parseSeconds takes a time such as 10m, or plain seconds, as tutti run does.
func parseSeconds(text string) (time.Duration, error) {
	limit, err := time.ParseDuration(text)
	if _, notANumber := strconv.ParseFloat(text, 64); notANumber == nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err == nil && limit < 0 {
		err = strconv.ErrRange
	}
	return limit, err
}

func (c *Config) readStallLimit() (err error) {
	if c.StallLimit < 0 {
		return fault.New(fault.ErrArgument, ": StallLimit is %v\nGive a time above 0, or 0 for no limit.", c.StallLimit)
	}
	c.StallLimit, err = variable("TUTTI_STALL_LIMIT", c.StallLimit, parseSeconds, "seconds or a time such as 10m, or 0 for none")
	return err
}

// variable reads an environment variable that may be unset or empty.
func variable[T any](name string, unset T, parse func(string) (T, error), want string) (T, error) {
	text := strings.TrimSpace(os.Getenv(name))
	if text == "" {
		return unset, nil
	}
	value, err := parse(text)
	if err != nil {
		return unset, fault.New(fault.ErrArgument, ": %s is %q, but must be %s", name, text, want)
	}
	return value, nil
}

// SingleCopy reports whether the environment lets ranks read each other's memory, or else unset.
func SingleCopy(unset bool) (bool, error) {
	return variable("TUTTI_SINGLE_COPY", unset, strconv.ParseBool, "1 or 0")
}

func parseEvents(text string) (int, error) {
	events, err := strconv.Atoi(text)
	if err == nil && events < 1 {
		err = strconv.ErrRange
	}
	return events, err
}
