package job

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"math/bits"
	"os"
	"strconv"
	"time"

	"github.com/tutti-mpi/tutti/internal/bootstrap"
	"github.com/tutti-mpi/tutti/internal/control"
	"github.com/tutti-mpi/tutti/internal/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// A meeting is a process's way into its job. In three rounds of the launcher's
// directory, the ranks introduce themselves; rank 0 tells them the secret and how
// far they must listen; and they leave their cards.
type meeting struct {
	*bootstrap.Launch
	endpoint *network.Endpoint
	node     *control.Node
	plan     *control.Plan
}

// An introduction is what rank 0 needs to know of each rank.
type introduction struct {
	Host                      string
	CPUs                      *big.Int
	Strict, Patient, ForceTCP bool
}

type invitation struct {
	Secret string
	Scope  network.Scope
}

// connectTime is how long ranks may take to reach each other, once all are there.
const connectTime = time.Minute

func meet(ctx context.Context, launch *bootstrap.Launch, s *settings) (*meeting, error) {
	m := &meeting{Launch: launch}
	me := introduction{network.Host(), allowedCPUs(), s.Strict, s.Patient, s.forceTCP || !shm.BetweenProcesses}
	if err := errors.Join(put(m, "rank-"+strconv.Itoa(m.Rank), me), m.Barrier()); err != nil {
		return nil, err
	}
	if m.Rank == 0 {
		if err := m.invite(); err != nil {
			return nil, err
		}
	}
	if err := m.Barrier(); err != nil {
		return nil, err
	}
	if err := m.listen(); err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeout(ctx, connectTime)
	defer cancel()
	var err error
	if m.node, err = control.Connect(ctx, m.endpoint, m.cardOf); err != nil {
		return nil, err
	}
	m.plan, err = m.node.Share(m.plan)
	return m, err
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
func (m *meeting) invite() error {
	plan, hostNumbers := &control.Plan{}, map[string]int{}
	var cpus []*big.Int
	for rank := range m.Size {
		guest, err := get[introduction](m, "rank-"+strconv.Itoa(rank))
		if err != nil {
			return err
		}
		host, known := hostNumbers[guest.Host]
		if !known {
			host, hostNumbers[guest.Host], cpus = len(cpus), len(cpus), append(cpus, new(big.Int))
		}
		cpus[host].Or(cpus[host], guest.CPUs)
		plan.Hosts = append(plan.Hosts, host)
		plan.Strict, plan.Patient, plan.ForceTCP = plan.Strict || guest.Strict, plan.Patient || guest.Patient, plan.ForceTCP || guest.ForceTCP
	}
	for _, set := range cpus {
		count := 0
		for _, word := range set.Bits() {
			count += bits.OnesCount(uint(word))
		}
		plan.CPUs = append(plan.CPUs, count)
	}
	m.plan = plan

	scope := network.Nowhere
	if len(cpus) > 1 {
		scope = network.Network
	} else if plan.ForceTCP {
		scope = network.Loopback
	}
	return put(m, "invitation", invitation{network.NewSecret().Text(), scope})
}

func (m *meeting) listen() error {
	invited, err := get[invitation](m, "invitation")
	if err != nil {
		return err
	}
	secret, err := network.ParseSecret(invited.Secret)
	if err != nil {
		return err
	}
	m.endpoint, err = network.Listen(network.Config{
		Rank: m.Rank, Size: m.Size, Secret: secret,
		Local: network.HasLocal, TCP: invited.Scope, Interface: os.Getenv("TUTTI_INTERFACE"),
	})
	if err != nil {
		return err
	}
	return errors.Join(m.Put("tutti-card-"+strconv.Itoa(m.Rank), m.endpoint.Card()), m.Barrier())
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
