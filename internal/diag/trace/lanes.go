package trace

// A lane holds a call in progress.
type lane struct {
	Call
	messages []Message
	requests int    // that it has waited for
	ticket   uint32 // zero if the lane is free
}

// A ticket is a lane's number, below a flag and a count that tell a call from the
// lane's earlier ones: copies of a call.Record outlive their call.
const (
	laneBits       = 21
	backgroundFlag = 1 << laneBits
	turnShift      = laneBits + 1
	turns          = 1<<(32-turnShift) - 1
)

// lanes gives each call in progress a place. A lane is for the foreground or for
// the background for good, and a rank that makes one call at a time keeps to one.
type lanes struct {
	all  []*lane
	free [2][]*lane
	turn uint32
}

func side(background bool) uint32 {
	if background {
		return 1
	}
	return 0
}

// occupy is nil if no ticket is left.
func (ls *lanes) occupy(background bool) (l *lane) {
	switch free := &ls.free[side(background)]; {
	case len(*free) > 0:
		l, *free = (*free)[len(*free)-1], (*free)[:len(*free)-1]
	case len(ls.all) < 1<<laneBits:
		l = &lane{Call: Call{Lane: int32(len(ls.all)), Background: background}}
		ls.all = append(ls.all, l)
	default:
		return nil
	}
	ls.turn = ls.turn%turns + 1
	l.ticket = ls.turn<<turnShift | side(background)*backgroundFlag | uint32(l.Lane)
	l.Call = Call{Lane: l.Lane, Background: background, To: None, From: None, Root: None, Tag: None}
	l.messages, l.requests = l.messages[:0], 0
	return l
}

// vacate leaves the lower of the last two lanes to be taken first.
func (ls *lanes) vacate(l *lane) {
	l.ticket = 0
	free := &ls.free[side(l.Background)]
	if last := len(*free) - 1; last >= 0 && (*free)[last].Lane < l.Lane {
		l, (*free)[last] = (*free)[last], l
	}
	*free = append(*free, l)
}

// find is nil if the ticket's call has ended.
func (ls *lanes) find(ticket uint32) *lane {
	if number := int(ticket % backgroundFlag); ticket != 0 && number < len(ls.all) && ls.all[number].ticket == ticket {
		return ls.all[number]
	}
	return nil
}
