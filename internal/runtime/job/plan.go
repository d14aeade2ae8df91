package job

import (
	"crypto/rand"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// publishParams runs on rank 0. It reads every rank's rankInfo, keeps the resulting
// Plan in w, and puts the jobParams in the store. A setting that any rank asks for
// applies to all.
func (w *wireUp) publishParams(s *settings) error {
	plan, hostNumbers := &control.Plan{Name: rand.Text()}, map[string]int{}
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
		plan.InC, plan.Lenient = append(plan.InC, info.InC), plan.Lenient || info.Lenient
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
	plan.Throttled = exceedsQuota(infos)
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

// hostRanks lists the ranks of this host, in order.
func (w *wireUp) hostRanks() (ranks []int) {
	for rank, host := range w.plan.Hosts {
		if host == w.plan.Hosts[w.Rank] {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// oversubscribed reports whether any host has more ranks than CPUs, or than its quota of them.
func (w *wireUp) oversubscribed() bool {
	ranks := make([]int, len(w.plan.CPUs))
	for _, host := range w.plan.Hosts {
		if ranks[host]++; ranks[host] > w.plan.CPUs[host] {
			return true
		}
	}
	return w.plan.Throttled
}
