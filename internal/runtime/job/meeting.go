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
type meeting struct {
	*bootstrap.Launch
	endpoint   *network.Endpoint
	node       *control.Node
	plan       *control.Plan
	encryption network.Encryption
}

// An introduction is what rank 0 needs to know of each rank.
type introduction struct {
	Protocol                  int
	Host                      string
	CPUs                      *big.Int
	Strict, Patient, ForceTCP bool
	Encryption                network.Encryption
	InC                       bool
	// BadInterface matters only if the job has several hosts.
	BadSettings, BadInterface bool
}

type invitation struct {
	Protocol    int
	Scope       network.Scope
	Encryption  network.Encryption
	HostTimeout time.Duration
	Objector    *int // the first rank with bad settings
}

// connectTime is how long ranks may take to reach each other, once all are there.
const connectTime = time.Minute

// hold ends with this rank in the control tree, unless a rank has bad settings.
func (m *meeting) hold(ctx context.Context, s *settings, badSettings error) error {
	choice := os.Getenv("TUTTI_INTERFACE")
	badInterface := network.CheckInterface(choice)
	if badInterface != nil {
		badInterface = fault.New(fault.ErrArgument, " on rank %d: %v", m.Rank, badInterface)
	}
	invited, err := m.introduce(s, introduction{
		Protocol: network.Protocol, Host: network.Host(), CPUs: allowedCPUs(), InC: s.InC, Encryption: s.encryption,
		Strict: s.Strict, Patient: s.Patient, ForceTCP: s.forceTCP || !shm.BetweenProcesses,
		BadSettings: badSettings != nil, BadInterface: badInterface != nil,
	})
	if err != nil {
		return err
	}
	if err := m.checkProtocol(0, invited.Protocol); err != nil {
		return err
	}
	if invited.Objector != nil {
		return refuse(*invited.Objector, cmp.Or(badSettings, badInterface))
	}
	if err := m.listen(invited, choice); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, max(connectTime, 2*invited.HostTimeout))
	defer cancel()
	if m.node, err = control.Connect(ctx, m.endpoint); err != nil {
		if _, incompatible := errors.AsType[*network.IncompatibleError](err); invited.Scope == network.Network && !incompatible {
			err = fmt.Errorf("%w\n%s", err, networkAdvice)
		}
		return err
	}
	m.plan, err = m.node.Share(m.plan)
	return err
}

// checkProtocol refuses a release with which not even a handshake would work.
func (m *meeting) checkProtocol(rank, protocol int) error {
	if protocol != network.Protocol {
		return fmt.Errorf("rank %d runs another release of Tutti than rank %d: build all ranks with the same release", rank, m.Rank)
	}
	return nil
}

// dissolve frees the ranks that wait for one that cannot join.
func (m *meeting) dissolve(why error) {
	if m.endpoint != nil {
		m.endpoint.Close()
	}
	if m.node != nil {
		m.node.End(engine.Result{Cause: why})
	}
}

func (m *meeting) introduce(s *settings, me introduction) (invitation, error) {
	err := errors.Join(put(m, "rank-"+strconv.Itoa(m.Rank), me), m.Barrier())
	if err == nil && m.Rank == 0 {
		err = m.invite(s)
	}
	if err == nil {
		err = m.Barrier()
	}
	if err != nil {
		return invitation{}, err
	}
	return get[invitation](m, "invitation")
}

func put[T any](m *meeting, key string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return m.Put("tutti-"+key, string(text))
}

func get[T any](m *meeting, key string) (value T, err error) {
	text, err := m.Get("tutti-" + key)
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

// invite makes the plan. What one rank asks for holds for all.
func (m *meeting) invite(s *settings) error {
	plan, hostNumbers := &control.Plan{}, map[string]int{}
	if s.writer != nil {
		plan.TraceEvents = s.traceEvents
	}
	var cpus []*big.Int
	var guests []introduction
	for rank := range m.Size {
		guest, err := get[introduction](m, "rank-"+strconv.Itoa(rank))
		if err == nil {
			err = m.checkProtocol(rank, guest.Protocol)
		}
		if err != nil {
			return err
		}
		host, known := hostNumbers[guest.Host]
		if !known {
			host, hostNumbers[guest.Host], cpus = len(cpus), len(cpus), append(cpus, new(big.Int))
		}
		cpus[host].Or(cpus[host], guest.CPUs)
		guests, plan.Hosts = append(guests, guest), append(plan.Hosts, host)
		plan.Strict, plan.Patient, plan.ForceTCP = plan.Strict || guest.Strict, plan.Patient || guest.Patient, plan.ForceTCP || guest.ForceTCP
		plan.InC = append(plan.InC, guest.InC)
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
	m.plan = plan

	answer := invitation{Protocol: network.Protocol, Encryption: network.Never, HostTimeout: s.hostTimeout}
	for _, guest := range guests {
		answer.Encryption = max(answer.Encryption, guest.Encryption)
	}
	if len(cpus) > 1 {
		answer.Scope = network.Network
	} else if plan.ForceTCP {
		answer.Scope = network.Loopback
	}
	objects := func(guest introduction) bool { return guest.BadSettings || guest.BadInterface && len(cpus) > 1 }
	if rank := slices.IndexFunc(guests, objects); rank >= 0 {
		answer.Objector = &rank
	}
	return put(m, "invitation", answer)
}

func (m *meeting) listen(invited invitation, choice string) (err error) {
	m.encryption = invited.Encryption
	m.endpoint, err = network.Listen(network.Config{
		Rank: m.Rank, Size: m.Size, Encryption: invited.Encryption, Timeout: invited.HostTimeout,
		Local: network.HasLocal, TCP: invited.Scope, Interface: choice,
	})
	if err != nil {
		return err
	}
	if err := errors.Join(m.Put("tutti-card-"+strconv.Itoa(m.Rank), m.endpoint.Address()), m.Barrier()); err != nil {
		return err
	}
	m.endpoint.Serve(m.cardOf)
	return nil
}

func (m *meeting) cardOf(rank int) (string, error) { return m.Get("tutti-card-" + strconv.Itoa(rank)) }

// neighbours are the ranks of this host, in order.
func (m *meeting) neighbours() (ranks []int) {
	for rank, host := range m.plan.Hosts {
		if host == m.plan.Hosts[m.Rank] {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// crowded reports whether any host has more ranks than CPUs.
func (m *meeting) crowded() bool {
	ranks := make([]int, len(m.plan.CPUs))
	for _, host := range m.plan.Hosts {
		if ranks[host]++; ranks[host] > m.plan.CPUs[host] {
			return true
		}
	}
	return false
}
