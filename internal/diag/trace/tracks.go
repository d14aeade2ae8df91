package trace

// A track is one row of a rank's timeline. It holds at most one call in progress.
type track struct {
	Call
	messages []Message
	requests int    // how many the call has waited for
	spanID   uint32 // zero if the track is free
	run      pollRun
}

// A span id names one call on a track. From its low bits up, it holds the track's
// number, a flag for the background, and a generation, which is never zero. Copies of a
// call.Record outlive their call, and the generation keeps their ids from matching a
// later call on the same track.
const (
	trackBits       = 21
	backgroundFlag  = 1 << trackBits
	generationShift = trackBits + 1
	maxGeneration   = 1<<(32-generationShift) - 1
)

// tracks gives each call in progress a track. A track serves only the foreground or only
// the background, and a rank that makes one call at a time always gets the same one.
type tracks struct {
	all        []*track
	free       [2][]*track // indexed by freeList
	generation uint32
}

func freeList(background bool) uint32 {
	if background {
		return 1
	}
	return 0
}

// acquire returns a free track with a new span id, or nil if all 1<<trackBits are in use.
func (ts *tracks) acquire(background bool) (t *track) {
	switch free := &ts.free[freeList(background)]; {
	case len(*free) > 0:
		t, *free = (*free)[len(*free)-1], (*free)[:len(*free)-1]
	case len(ts.all) < 1<<trackBits:
		t = &track{Call: Call{Track: int32(len(ts.all)), Background: background}}
		ts.all = append(ts.all, t)
	default:
		return nil
	}
	ts.generation = ts.generation%maxGeneration + 1
	t.spanID = ts.generation<<generationShift | freeList(background)*backgroundFlag | uint32(t.Track)
	t.Call = Call{Track: t.Track, Background: background, To: None, From: None, Root: None, Tag: None}
	t.messages, t.requests = t.messages[:0], 0
	return t
}

// release frees a track. Of the last two on the free list, the one with the lower
// number is acquired first, which keeps calls in the top rows.
func (ts *tracks) release(t *track) {
	t.spanID = 0
	free := &ts.free[freeList(t.Background)]
	if last := len(*free) - 1; last >= 0 && (*free)[last].Track < t.Track {
		t, (*free)[last] = (*free)[last], t
	}
	*free = append(*free, t)
}

// find returns the track of a span id, or nil if that call has ended.
func (ts *tracks) find(spanID uint32) *track {
	if number := int(spanID % backgroundFlag); spanID != 0 && number < len(ts.all) && ts.all[number].spanID == spanID {
		return ts.all[number]
	}
	return nil
}
