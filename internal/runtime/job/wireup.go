package job

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// Wire-up connects the processes of a job. It takes three rounds of the launcher's
// key-value store, each of which ends with a barrier:
//  1. Every rank puts its rankInfo.
//  2. Rank 0 reads them all, and puts the jobParams, which say how to listen.
//  3. Every rank listens, and puts its address.
//
// The ranks then connect the control tree, through which rank 0 sends the Plan. A rank
// with bad settings still takes part in the first two rounds, so that all ranks learn
// of it and none is left in a barrier. Nothing in the store is secret.
//
// Ranks of different releases find that out in the first two rounds, so the keys and
// the field names in the JSON values must stay the same in every release.

// A wireUp is a process's connection to the rest of its job.
type wireUp struct {
	*bootstrap.Launch
	endpoint *network.Endpoint
	node     *control.Node
	plan     *control.Plan
}

// A rankInfo is what rank 0 needs to know about each rank.
type rankInfo struct {
	Protocol                  int
	Host                      string
	CPUs                      *big.Int
	Quotas                    []quota
	Strict, Patient, ForceTCP bool
	Encryption                network.Encryption
	InC, Lenient              bool
	// BadInterface matters only if the job has several hosts.
	BadSettings, BadInterface bool
}

// jobParams are what a rank needs to know before it can listen for connections.
type jobParams struct {
	Protocol    int
	Scope       network.Scope
	Encryption  network.Encryption
	HostTimeout time.Duration
	BadRank     *int `json:"Objector"` // the first rank with bad settings
}

// connectTimeout is how long ranks may take to reach each other, once all are there.
const connectTimeout = time.Minute

// connect does the wire-up. If it succeeds, this rank is in the control tree and has
// the Plan. badSettings is the error in this rank's own settings, if any.
func (w *wireUp) connect(ctx context.Context, s *settings, badSettings error) error {
	interfaceName := os.Getenv("TUTTI_INTERFACE")
	badInterface := network.CheckInterface(interfaceName)
	if badInterface != nil {
		badInterface = fault.New(fault.ErrArgument, " on rank %d: %v", w.Rank, badInterface)
	}
	params, err := w.exchangeParams(s, rankInfo{
		Protocol: network.Protocol, Host: network.Host(), CPUs: allowedCPUs(), Quotas: cpuQuotas(), InC: s.InC, Lenient: s.lenient, Encryption: s.encryption,
		Strict: s.Strict, Patient: s.Patient, ForceTCP: s.forceTCP || !shm.BetweenProcesses,
		BadSettings: badSettings != nil, BadInterface: badInterface != nil,
	})
	if err != nil {
		return err
	}
	if err := w.checkProtocol(0, params.Protocol); err != nil {
		return err
	}
	if params.BadRank != nil {
		return newSettingsError(*params.BadRank, cmp.Or(badSettings, badInterface))
	}
	s.encryption = params.Encryption // the strongest that any rank asks for
	if err := w.listen(params, interfaceName); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, max(connectTimeout, 2*params.HostTimeout))
	defer cancel()
	if w.node, err = control.Connect(ctx, w.endpoint); err != nil {
		if _, incompatible := errors.AsType[*network.IncompatibleError](err); params.Scope == network.Network && !incompatible && openFilesAdvice(err) == "" {
			err = fmt.Errorf("%w\n%s", err, networkAdvice)
		}
		return err
	}
	w.plan, err = w.node.BroadcastPlan(w.plan)
	return err
}

// checkProtocol refuses a rank of another release, with which even the handshake might
// fail.
func (w *wireUp) checkProtocol(rank, protocol int) error {
	if protocol != network.Protocol {
		return fmt.Errorf("rank %d runs another release of Tutti than rank %d: build all ranks with the same release", rank, w.Rank)
	}
	return nil
}

// abandon closes the connections of a rank that cannot join, so that the ranks which
// wait for it fail too.
func (w *wireUp) abandon(cause error) {
	if w.endpoint != nil {
		w.endpoint.Close()
	}
	if w.node != nil {
		w.node.End(engine.Result{Cause: cause})
	}
}

// exchangeParams is the first two rounds.
func (w *wireUp) exchangeParams(s *settings, own rankInfo) (jobParams, error) {
	err := errors.Join(put(w, "rank-"+strconv.Itoa(w.Rank), own), w.Barrier())
	if err == nil && w.Rank == 0 {
		err = w.publishParams(s)
	}
	if err == nil {
		err = w.Barrier()
	}
	if err != nil {
		return jobParams{}, err
	}
	return get[jobParams](w, "invitation")
}

func put[T any](w *wireUp, key string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return w.Put("tutti-"+key, string(text))
}

func get[T any](w *wireUp, key string) (value T, err error) {
	text, err := w.Get("tutti-" + key)
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

// listen is the third round.
func (w *wireUp) listen(params jobParams, interfaceName string) (err error) {
	w.endpoint, err = network.Listen(network.Config{
		Rank: w.Rank, Size: w.Size, Encryption: params.Encryption, Timeout: params.HostTimeout,
		Local: network.HasLocal, TCP: params.Scope, Interface: interfaceName,
	})
	if err != nil {
		return err
	}
	if err := errors.Join(w.Put("tutti-card-"+strconv.Itoa(w.Rank), w.endpoint.Address()), w.Barrier()); err != nil {
		return err
	}
	w.endpoint.Serve(w.addressOf)
	return nil
}

func (w *wireUp) addressOf(rank int) (string, error) {
	return w.Get("tutti-card-" + strconv.Itoa(rank))
}
