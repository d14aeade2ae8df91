package job

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// A meeting is a process's way into its job. In three rounds of the launcher's
// directory, the ranks introduce themselves; rank 0 tells them how to connect;
// and they leave their cards. Nothing that they put there is secret.
type wireUp struct {
	*bootstrap.Launch
	endpoint   *network.Endpoint
	node       *control.Node
	plan       *control.Plan
	encryption network.Encryption
}

// An introduction is what rank 0 needs to know of each rank.
type rankInfo struct {
	Protocol                  int
	Host                      string
	CPUs                      *big.Int
	Strict, Patient, ForceTCP bool
	Encryption                network.Encryption
	InC                       bool
	// BadInterface matters only if the job has several hosts.
	BadSettings, BadInterface bool
}

type jobParams struct {
	Protocol    int
	Scope       network.Scope
	Encryption  network.Encryption
	HostTimeout time.Duration
	BadRank     *int `json:"Objector"` // the first rank with bad settings
}

// connectTimeout is how long ranks may take to reach each other, once all are there.
const connectTimeout = time.Minute

// hold ends with this rank in the control tree, unless a rank has bad settings.
func (w *wireUp) connect(ctx context.Context, s *settings, badSettings error) error {
	interfaceName := os.Getenv("TUTTI_INTERFACE")
	badInterface := network.CheckInterface(interfaceName)
	if badInterface != nil {
		badInterface = fault.New(fault.ErrArgument, " on rank %d: %v", w.Rank, badInterface)
	}
	params, err := w.exchangeParams(s, rankInfo{
		Protocol: network.Protocol, Host: network.Host(), CPUs: allowedCPUs(), InC: s.InC, Encryption: s.encryption,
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
	if err := w.listen(params, interfaceName); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, max(connectTimeout, 2*params.HostTimeout))
	defer cancel()
	if w.node, err = control.Connect(ctx, w.endpoint); err != nil {
		if _, incompatible := errors.AsType[*network.IncompatibleError](err); params.Scope == network.Network && !incompatible {
			err = fmt.Errorf("%w\n%s", err, networkAdvice)
		}
		return err
	}
	w.plan, err = w.node.BroadcastPlan(w.plan)
	return err
}

// checkProtocol refuses a release with which not even a handshake would work.
func (w *wireUp) checkProtocol(rank, protocol int) error {
	if protocol != network.Protocol {
		return fmt.Errorf("rank %d runs another release of Tutti than rank %d: build all ranks with the same release", rank, w.Rank)
	}
	return nil
}

// dissolve frees the ranks that wait for one that cannot join.
func (w *wireUp) abandon(why error) {
	if w.endpoint != nil {
		w.endpoint.Close()
	}
	if w.node != nil {
		w.node.End(engine.Result{Cause: why})
	}
}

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

// invite makes the plan. What one rank asks for holds for all.
func (w *wireUp) publishParams(s *settings) error {
	plan, hostNumbers := &control.Plan{}, map[string]int{}
	if s.writer != nil {
		plan.TraceEvents = s.traceEvents
	}
	var cpus []*big.Int
	var infos []rankInfo
	for rank := range w.Size {
		info, err := get[rankInfo](w, "rank-"+strconv.Itoa(rank))
		if err == nil {
			err = w.checkProtocol(rank, info.Protocol)
		}
		if err != nil {
			return err
		}
		host, known := hostNumbers[info.Host]
		if !known {
			host, hostNumbers[info.Host], cpus = len(cpus), len(cpus), append(cpus, new(big.Int))
		}
		cpus[host].Or(cpus[host], info.CPUs)
		infos, plan.Hosts = append(infos, info), append(plan.Hosts, host)
		plan.Strict, plan.Patient, plan.ForceTCP = plan.Strict || info.Strict, plan.Patient || info.Patient, plan.ForceTCP || info.ForceTCP
		plan.InC = append(plan.InC, info.InC)
	}
	if !slices.Contains(plan.InC, !s.InC) {
		plan.InC = nil
	}
	for _, set := range cpus {
		count := 0
		for _, word := range set.Bits() {
			count += bits.OnesCount(uint(word))
		}
		plan.CPUs = append(plan.CPUs, count)
	}
	w.plan = plan

	params := jobParams{Protocol: network.Protocol, Encryption: network.Never, HostTimeout: s.hostTimeout}
	for _, info := range infos {
		params.Encryption = max(params.Encryption, info.Encryption)
	}
	if len(cpus) > 1 {
		params.Scope = network.Network
	} else if plan.ForceTCP {
		params.Scope = network.Loopback
	}
	isBad := func(info rankInfo) bool { return info.BadSettings || info.BadInterface && len(cpus) > 1 }
	if rank := slices.IndexFunc(infos, isBad); rank >= 0 {
		params.BadRank = &rank
	}
	return put(w, "invitation", params)
}

func (w *wireUp) listen(params jobParams, interfaceName string) (err error) {
	w.encryption = params.Encryption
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

// neighbours are the ranks of this host, in order.
func (w *wireUp) hostRanks() (ranks []int) {
	for rank, host := range w.plan.Hosts {
		if host == w.plan.Hosts[w.Rank] {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// crowded reports whether any host has more ranks than CPUs.
func (w *wireUp) oversubscribed() bool {
	ranks := make([]int, len(w.plan.CPUs))
	for _, host := range w.plan.Hosts {
		if ranks[host]++; ranks[host] > w.plan.CPUs[host] {
			return true
		}
	}
	return false
}
