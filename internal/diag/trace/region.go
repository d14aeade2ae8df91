package trace

import (
	"cmp"
	"slices"
	"strings"
)

// These limits keep a program that makes up names, or never ends its regions, from filling the memory.
const (
	maxNameBytes   = 256
	maxPathNames   = 32
	maxOpenRegions = 1024
	// MaxPaths is how many paths a rank, and a job, tell apart.
	MaxPaths = 4096
)

// OtherRegions takes the place of the paths that are beyond the limits.
const OtherRegions = "(other regions)"

// PathSeparator stands between the names of a path, which are those of the regions that
// were open when a region began, and then its own: "solve > halo".
const PathSeparator = " > "

// A Region is a stretch of a rank's time that the program has named.
type Region struct {
	Start, End int64
	Path       int32 // an index into the rank's Paths
	// Row is the first that was free when the region began, so the regions of a row never overlap.
	Row int32
}

// A RegionTotal sums up a rank's regions of one path, including those that were dropped from
// the Log. Time in which several of them were open counts once.
type RegionTotal struct {
	Count, Time int64
	Inside      int64 // the part of Time that the rank spent in foreground calls
}

// Add adds the regions of u to t.
func (t *RegionTotal) Add(u RegionTotal) {
	*t = RegionTotal{t.Count + u.Count, t.Time + u.Time, t.Inside + u.Inside}
}

// A path is a node in the tree of a rank's regions. The root has the number 0, and no text.
type path struct {
	pathKey
	text  string
	depth int

	open        int   // how many of its regions are
	since       int64 // the time up to which total is complete, while some are open
	insideSince int64 // the rank's time in calls until then
	total       RegionTotal
}

type pathKey struct {
	parent int32
	name   string
}

type openRegion struct {
	Region
	name string
}

// regions is the part of a Recorder that knows which regions the rank is in.
type regions struct {
	paths      []path
	children   map[pathKey]int32
	pathsTaken int           // how many of paths a Batch has had
	entered    []*openRegion // in the order in which they began
	rowInUse   []bool
}

const otherPath = 1

func newRegions() regions {
	return regions{paths: []path{{}, otherPath: {text: OtherRegions}}, children: map[pathKey]int32{}}
}

// Region begins a region, and returns the function that ends it. It does nothing on nil.
func (ch *Channel) Region(name string) (end func()) {
	if ch == nil {
		return func() {}
	}
	r := ch.Recorder
	region := r.beginRegion(shorten(cmp.Or(name, "(unnamed)")))
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.endRegion(region, r.clock.Now())
	}
}

// shorten also mends bad UTF-8, so that names which differ here differ in JSON too.
func shorten(name string) string {
	if len(name) > maxNameBytes {
		return strings.ToValidUTF8(name[:maxNameBytes], "") + "…"
	}
	return strings.ToValidUTF8(name, "\ufffd")
}

// beginRegion returns nil if the region is not recorded.
func (r *Recorder) beginRegion(name string) *openRegion {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state.Returned != 0 {
		return nil
	}
	if len(r.entered) == maxOpenRegions {
		r.state.IgnoredRegions++
		return nil
	}
	// The innermost region's own path may name regions that have ended since it began.
	var parent int32
	for _, outer := range r.entered {
		parent = r.child(parent, outer.name)
	}
	row := slices.Index(r.rowInUse, false)
	if row < 0 {
		row, r.rowInUse = len(r.rowInUse), append(r.rowInUse, false)
	}
	region := &openRegion{Region{Start: r.clock.Now(), Path: r.child(parent, name), Row: int32(row)}, name}
	r.rowInUse[row], r.entered = true, append(r.entered, region)
	p := r.updatePath(region.Path, region.Start)
	p.open++
	p.total.Count++
	return region
}

// endRegion does nothing unless the region is open.
func (r *Recorder) endRegion(region *openRegion, now int64) {
	i := slices.Index(r.entered, region)
	if i < 0 {
		return
	}
	r.entered, r.rowInUse[region.Row], region.End = slices.Delete(r.entered, i, i+1), false, now
	r.updatePath(region.Path, now).open--
	r.keep(Log{Regions: []Region{region.Region}}, now)
}

// updatePath brings the total of a path up to now.
func (r *Recorder) updatePath(number int32, now int64) *path {
	p, inside := &r.paths[number], r.inside(now)
	if p.open > 0 {
		p.total.Add(RegionTotal{Time: now - p.since, Inside: inside - p.insideSince})
	}
	p.since, p.insideSince = now, inside
	return p
}

// child returns the path of a region that begins within parent. A name that is in
// that path already leads back there, so recursion makes no new paths.
func (rs *regions) child(parent int32, name string) int32 {
	key := pathKey{parent, name}
	if number, known := rs.children[key]; known {
		return number
	}
	for outer := parent; outer != 0; outer = rs.paths[outer].parent {
		if rs.paths[outer].name == name {
			return outer
		}
	}
	outer := &rs.paths[parent]
	if parent == otherPath || outer.depth == maxPathNames || len(rs.children) == MaxPaths {
		return otherPath
	}
	key.name = strings.Clone(name) // it may be part of a much longer string
	text := key.name
	if parent != 0 {
		text = outer.text + PathSeparator + name
	}
	rs.children[key] = int32(len(rs.paths))
	rs.paths = append(rs.paths, path{pathKey: key, text: text, depth: outer.depth + 1})
	return rs.children[key]
}

// currentPath is that of the open region that began last, or 0.
func (rs *regions) currentPath() int32 {
	if len(rs.entered) == 0 {
		return 0
	}
	return rs.entered[len(rs.entered)-1].Path
}

// takeRegions moves the new paths and the totals into a Batch, and lists the open regions there.
func (r *Recorder) takeRegions(b *Batch) {
	for _, p := range r.paths[r.pathsTaken:] {
		b.Paths = append(b.Paths, p.text)
	}
	r.pathsTaken = len(r.paths)
	for number := range r.paths {
		p := r.updatePath(int32(number), b.Taken)
		b.RegionTotals, p.total = append(b.RegionTotals, p.total), RegionTotal{}
	}
	for _, region := range r.entered[:min(len(r.entered), maxOpen)] {
		b.OpenRegions = append(b.OpenRegions, region.Region)
	}
}
