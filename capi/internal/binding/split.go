package binding

// This file makes communicators of some of another's ranks.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/runtime/hardware"
)

func (f *frame) split(c *comm.Comm, color, key int) *comm.Comm {
	rec := f.rec
	core, err := c.Split(&rec, color, key)
	check(err)
	return core
}

func (f *frame) CommSplit(c *communicator, color, key int, out ref) {
	if color < 0 && color != MPI_UNDEFINED {
		panic(wrong(MPI_ERR_ARG, "color is %d", color).advise("A color is not negative. A rank that wants no communicator gives MPI_UNDEFINED."))
	}
	f.publishSplit(c, f.split(c.Comm, color, key), color, "its color was MPI_UNDEFINED", out)
}

func (f *frame) CommSplitType(c *communicator, splitType, key int, info handle, out ref) {
	hints, color, reason := hintsOf(info), MPI_UNDEFINED, "its split_type was MPI_UNDEFINED"
	switch splitType {
	case MPI_UNDEFINED:
	case MPI_COMM_TYPE_SHARED:
		color = 0
	case MPI_COMM_TYPE_HW_UNGUIDED:
		f.splitUnguided(c, key, info, out)
		return
	case MPI_COMM_TYPE_HW_GUIDED, MPI_COMM_TYPE_RESOURCE_GUIDED:
		if set, found := findPset(hints["mpi_pset_name"]); found && splitType == MPI_COMM_TYPE_RESOURCE_GUIDED {
			color = set.members()[0]
			f.publishSplit(c, f.split(c.Comm, color, key), color, reason, out)
			return
		}
		resource := hints["mpi_hw_resource_type"]
		color, reason = instanceOf(resource), whyNoInstance(resource)
	default:
		panic(wrong(MPI_ERR_ARG, "split_type is %d", splitType).advise("Give MPI_COMM_TYPE_SHARED, another of those constants, or MPI_UNDEFINED."))
	}
	f.publishSplit(c, f.splitWithinHosts(c, color, key), color, reason, out)
}

func (f *frame) splitWithinHosts(c *communicator, color, key int) *comm.Comm {
	rec := f.rec
	core, err := c.SplitWithinHosts(&rec, color, key)
	check(err)
	return core
}

// The standard leaves the names of resources to each library. Programs use those of hwloc.
const (
	resourcePrefix = "hwloc://"
	wholeHost      = "mpi_shared_memory"
)

// instanceOf tells the resources of a host apart that have some type. It is MPI_UNDEFINED unless this rank is bound to one.
func instanceOf(resource string) int {
	if resource == wholeHost {
		return 0
	} else if instance, bound := hardware.Instance(strings.TrimPrefix(resource, resourcePrefix)); bound {
		return instance
	}
	return MPI_UNDEFINED
}

func whyNoInstance(resource string) string {
	name := strings.TrimPrefix(resource, resourcePrefix)
	if slices.ContainsFunc(hardware.Types(), func(known string) bool { return strings.EqualFold(known, name) }) {
		return fmt.Sprintf("it is not bound to one %s, as it would be under tutti run --bind-to core", name)
	}
	return fmt.Sprintf("its mpi_hw_resource_type, %q, is not one of the keys from MPI_Get_hw_resource_info", resource)
}

// splitUnguided goes down to the first type of resource that does not have all ranks on one. They all see that at the same step.
func (f *frame) splitUnguided(c *communicator, key int, info handle, out ref) {
	for _, resource := range hardware.Types() {
		switch core := f.splitWithinHosts(c, instanceOf(resource), key); {
		case core == nil:
			f.leaveOut(whyNoInstance(resource))
			return
		case core.Size() < c.Size() || core.Peers() < c.Peers():
			if c.publish(core, out); info != MPI_INFO_NULL {
				infoOf(info).set("mpi_hw_resource_type", resourcePrefix+resource)
			}
			return
		default:
			core.Free(&f.rec)
		}
	}
	f.leaveOut("all ranks share every resource")
}

func (f *frame) GetHwResourceInfo(out ref) {
	var hints []hint
	for _, resource := range hardware.Types() {
		hints = append(hints, hint{resourcePrefix + resource, strconv.FormatBool(instanceOf(resource) != MPI_UNDEFINED)})
	}
	out.setInfo(hints...)
}

// ranksOf is where the members of g are in c.
func (c *communicator) ranksOf(g *group) []int32 {
	own, ranks := c.group(), make([]int32, len(g.members))
	for i, member := range g.members {
		if ranks[i] = int32(own.rankOf(member)); ranks[i] == MPI_UNDEFINED {
			panic(wrong(MPI_ERR_GROUP, "the group holds rank %d of MPI_COMM_WORLD, which is not in comm", member).advise("Make the group of ranks from MPI_Comm_group(comm)."))
		}
	}
	return ranks
}

func (f *frame) CommCreate(c *communicator, h handle, out ref) {
	g, color := groupOf(h, "group"), MPI_UNDEFINED
	ranks, key := c.ranksOf(g), g.rankOf(world.Rank())
	switch {
	case key == MPI_UNDEFINED:
	case c.IsInter(): // each of whose groups gives one
		color = 0
	default:
		color = int(ranks[0])
	}
	core := f.split(c.Comm, color, key)
	if core != nil && !slices.Equal(core.Members(), g.members) {
		panic(wrong(MPI_ERR_GROUP, "the ranks of the group did not all give this group").advise("Every rank of a group gives the same ranks in the same order."))
	}
	f.publishSplit(c, core, color, notInGroup, out)
}

func (f *frame) CommCreateGroup(c *communicator, h handle, tag int, out ref) {
	if g := groupOf(h, "group"); g.rankOf(world.Rank()) == MPI_UNDEFINED {
		f.leaveOut(notInGroup)
	} else {
		c.publish(c.Among(&f.rec, c.ranksOf(g), uint64(tag)), out)
	}
}
