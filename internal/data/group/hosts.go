package group

// hostTables say which ranks share a host. All are nil if the ranks share one. Hosts are
// numbered in the order of their lowest ranks.
type hostTables struct {
	host   []int32 // of each rank
	byHost []int32 // the ranks, sorted by host
	place  []int32 // of each rank in byHost
	starts []int32 // of each host in byHost, and the end
}

// sortByHost fills the tables, in one allocation. Ranks with equal labels share a host.
func (g *Group) sortByHost(label func(rank int) int) {
	numbers := map[int]int32{}
	for rank := range g.size {
		if _, known := numbers[label(rank)]; !known {
			numbers[label(rank)] = int32(len(numbers))
		}
	}
	if len(numbers) <= 1 {
		return
	}
	n, tables := g.size, make([]int32, 3*g.size+len(numbers)+1)
	g.hostTables = hostTables{tables[:n], tables[n : 2*n], tables[2*n : 3*n], tables[3*n:]}

	// This is a counting sort. At first, place counts from the start of the rank's host.
	for rank := range n {
		host := numbers[label(rank)]
		g.host[rank], g.place[rank] = host, g.starts[host+1]
		g.starts[host+1]++
	}
	for host := range len(numbers) {
		g.starts[host+1] += g.starts[host]
	}
	for rank, host := range g.host {
		g.place[rank] += g.starts[host]
		g.byHost[g.place[rank]] = int32(rank)
	}
}

func lookUp(table []int32, i int) int {
	if table == nil {
		return i
	}
	return int(table[i])
}

// Hosts is the number of machines that the ranks are on.
func (g *Group) Hosts() int { return max(1, len(g.starts)-1) }

// Host is the number of a rank's machine.
func (g *Group) Host(rank int) int {
	if g.host == nil {
		return 0
	}
	return int(g.host[rank])
}

// Place is where a rank stands when the ranks are sorted by host.
func (g *Group) Place(rank int) int { return lookUp(g.place, rank) }

// At undoes Place.
func (g *Group) At(place int) int { return lookUp(g.byHost, place) }

// Span is the places of a host's ranks.
func (g *Group) Span(host int) (lo, hi int) {
	if g.host == nil {
		return 0, g.size
	}
	return int(g.starts[host]), int(g.starts[host+1])
}

// OnHostOf is the ranks that share a machine with a rank, itself too, in ascending order.
func (g *Group) OnHostOf(rank int) (ranks []int32) {
	for place, end := g.Span(g.Host(rank)); place < end; place++ {
		ranks = append(ranks, int32(g.At(place)))
	}
	return ranks
}
