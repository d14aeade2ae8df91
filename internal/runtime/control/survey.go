package control

import (
	"context"
	"encoding/gob"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A survey gathers a snapshot for a user who asks. It does not use the tree, in which a
// rank that a debugger has stopped would hide all those below it, and which only rank 0
// can query. The rank that was asked connects to each rank instead, itself included. The
// connection is the question, and the answer is that rank's entry.

const (
	surveyTimeout = 2 * time.Second // for each rank
	// surveyWidth is how many ranks are asked at once. Each takes a descriptor that the job may need.
	surveyWidth = 32
)

// Survey returns what each rank is doing. Any goroutine of any rank may call it.
func Survey(ctx context.Context, endpoint *network.Endpoint) diagnose.Snapshot {
	snapshot, ranks := silentSnapshot(endpoint.Size()), make(chan int)
	var askers sync.WaitGroup
	for range min(surveyWidth, len(snapshot)) {
		askers.Go(func() {
			for rank := range ranks {
				if entry, err := askRank(ctx, endpoint, rank); err == nil {
					snapshot[rank] = entry
				}
			}
		})
	}
	for rank := range snapshot {
		ranks <- rank
	}
	close(ranks)
	askers.Wait()
	return snapshot
}

// silentSnapshot is that of a job in which no rank has answered yet.
func silentSnapshot(size int) diagnose.Snapshot {
	snapshot := make(diagnose.Snapshot, size)
	for rank := range snapshot {
		snapshot[rank] = diagnose.Rank{Rank: rank, Silent: true}
	}
	return snapshot
}

func askRank(ctx context.Context, endpoint *network.Endpoint, rank int) (entry diagnose.Rank, err error) {
	ctx, cancel := context.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	conn, err := endpoint.Dial(ctx, rank, network.Survey)
	if err != nil {
		return entry, err
	}
	context.AfterFunc(ctx, func() { conn.Close() })
	err = gob.NewDecoder(conn).Decode(&entry)
	return entry, err
}

// AnswerSurveys answers with this rank's entry, until the endpoint is closed.
func AnswerSurveys(endpoint *network.Endpoint, entry func() diagnose.Rank) {
	for {
		conn, _, err := endpoint.Accept(context.Background(), network.Survey)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			go func() {
				defer conn.Close()
				_ = gob.NewEncoder(conn).Encode(entry()) // the asker may have given up
			}()
		}
	}
}
