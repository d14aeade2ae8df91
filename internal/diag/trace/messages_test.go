package trace_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

// messages describes those of each call on a track.
func (r run) messages(track int32) (texts []string) {
	for call, c := range r.Tracks[track].Calls {
		for _, m := range r.MessagesOf(file.CallIndex{Track: track, Call: int32(call)}) {
			texts = append(texts, fmt.Sprintf("%s %s %d, tag %d, %d B, in %s", r.Origins[c.Origin].Name,
				[]string{"sent to", "received from", "completed to", "probed from"}[m.Role], m.Peer, m.Tag, m.Bytes, r.Origins[r.At(m.Other).Origin].Name))
		}
	}
	return texts
}

func TestACallListsEachOfItsMessages(t *testing.T) {
	r := succeed(t, 3, func(c *mpi.Comm) error {
		rank := c.Rank()
		_, err := mpi.Sendrecv(c, make([]byte, 9), (rank+2)%3, 1, make([]byte, 1+rank), (rank+1)%3, 1)
		switch rank {
		case 0:
			return errors.Join(err, errorOf(c.Probe(mpi.AnySource, 3)), mpi.WaitAll(
				mpi.Irecv(c, make([]byte, 99), 1, 2), mpi.Isend(c, make([]byte, 1<<20), 1, 4), mpi.Irecv(c, make([]byte, 99), 2, 3)))
		case 1:
			return errors.Join(err, mpi.Send(c, make([]byte, 20), 0, 2), errorOf(mpi.Recv(c, make([]byte, 1<<20), 0, 4)))
		}
		return errors.Join(err, mpi.Send(c, make([]byte, 30), 0, 3))
	})
	equal(t, r.messages(0), []string{
		"Sendrecv sent to 1, tag 1, 1 B, in Sendrecv", "Sendrecv received from 2, tag 1, 3 B, in Sendrecv",
		"Probe probed from 2, tag 3, 30 B, in Send", "Isend sent to 1, tag 4, 1048576 B, in Recv",
		"WaitAll received from 1, tag 2, 20 B, in Send", "WaitAll received from 2, tag 3, 30 B, in Send", "WaitAll completed to 1, tag 4, 1048576 B, in Recv",
	})
}

func TestANonblockingCollectiveCountsOnce(t *testing.T) {
	r := succeed(t, 4, func(c *mpi.Comm) (err error) {
		for range 20 {
			err = errors.Join(err, mpi.WaitAll(mpi.Iallreduce(c, []int{0}, []int{1}, mpi.Sum)))
		}
		return err
	})
	r.check(t)
	equal(t, []int64{r.Lines[0].Calls, r.Lines[0].Bytes, r.Lines[1].Calls}, []int64{80, 80 * 8, 80})
}

func TestALoopThatPollsTakesFewEvents(t *testing.T) {
	const polls = 20000
	t.Setenv("TUTTI_TRACE_EVENTS", "10000")
	r := succeed(t, 1, func(c *mpi.Comm) (err error) {
		request := mpi.Irecv(c, []int{0}, 0, 0)
		for range polls {
			err = errors.Join(err, errorOf2(request.Test()))
			err = errors.Join(err, errorOf2(c.Iprobe(0, 1)))
		}
		return errors.Join(err, mpi.SendValue(c, 1, 0, 0), mpi.WaitAll(request))
	})
	r.check(t)
	equal(t, []int64{r.Ranks[0].Dropped, r.Lines[1].Calls, r.Lines[2].Calls}, []int64{0, polls, polls})
}
