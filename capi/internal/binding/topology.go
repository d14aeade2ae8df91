package binding

// topology is the answer of MPI_Topo_test.
func (c *communicator) topology() int {
	switch {
	case c.grid != nil:
		return MPI_CART
	case c.graph != nil:
		return MPI_GRAPH
	case c.Neighborhood() != nil:
		return MPI_DIST_GRAPH
	}
	return MPI_UNDEFINED
}

func (f *frame) TopoTest(c *communicator, out ref) { out.set(c.topology()) }

var topologies = map[int]struct{ name, maker, queries string }{
	MPI_CART:       {"Cartesian", "MPI_Cart_create", "MPI_Cart_"},
	MPI_GRAPH:      {"a graph", "MPI_Graph_create", "MPI_Graph_"},
	MPI_DIST_GRAPH: {"a distributed graph", "MPI_Dist_graph_create or its _adjacent form", "MPI_Dist_graph_"},
}

func (c *communicator) needTopology(kind int) {
	if c.topology() == kind {
		return
	}
	m := wrong(MPI_ERR_TOPOLOGY, "comm is not %s", topologies[kind].name)
	if other, has := topologies[c.topology()]; has {
		panic(m.advise("It is %s, whose calls begin with %s.", other.name, other.queries))
	}
	panic(m.advise("Give the communicator that %s made, not the one that it was given.", topologies[kind].maker))
}
