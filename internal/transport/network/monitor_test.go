package network

import (
	"errors"
	"testing"
	"time"
)

// An outage starts when one end of a connection first loses a packet.
type outage struct {
	connection, host time.Duration    // for how long each is cut off
	again            [2]time.Duration // a second time in which both are
	firstRetry       time.Duration
	receiver         bool // the suspicion is that of the other end, which waits for a record's end
}

// outcome follows a connection that doubles its waits as TCP does.
func (o outage) outcome(timeout time.Duration) (diagnosis, time.Duration) {
	tick := timeout / ticksPerTimeout
	cutAgain := func(at time.Duration) bool { return o.again[0] <= at && at < o.again[1] }
	s := suspicion{delay: dialersDelay, grace: int(o.firstRetry / tick), maxBackoff: int(maxBackoff / tick)}
	tries, wait := 1, o.firstRetry
	for now, retry := tick, wait; now < time.Hour; now += tick {
		for ; retry <= now && tries > 0; retry += wait {
			if tries++; retry >= o.connection && !cutAgain(retry) {
				tries = 0
			}
			wait = min(2*wait, maxBackoff)
		}
		seen := symptoms{tries: tries}
		if o.receiver {
			seen = symptoms{overdue: tries > 0}
		}
		pinged := now - tick // the first ping starts after the first step
		if f := s.step(seen, pinged >= max(o.host, tick) && !cutAgain(pinged)); f != undecided {
			return f, now
		}
	}
	return undecided, time.Hour
}

const forEver = 1000 * time.Hour

var timeouts = []time.Duration{time.Second, 3 * time.Second, DefaultTimeout, 90 * time.Second, 10 * time.Minute}

func TestPartitionWithinTheTimeoutIsSurvived(t *testing.T) {
	for _, timeout := range timeouts {
		for percent := range time.Duration(101) {
			// The long waits are those of a connection whose peer had not read for a while.
			for _, firstRetry := range []time.Duration{200 * time.Millisecond, 330 * time.Millisecond, time.Second, maxBackoff} {
				for _, receiver := range []bool{false, true} {
					length := timeout * percent / 100
					o := outage{connection: length, host: length, firstRetry: firstRetry, receiver: receiver}
					if f, after := o.outcome(timeout); f != recovered {
						t.Errorf("%+v under a timeout of %v: diagnosis %d after %v", o, timeout, f, after)
					}
				}
			}
		}
	}
}

func TestSecondPartitionOverTheNextTryIsSurvived(t *testing.T) {
	for _, receiver := range []bool{false, true} {
		o := outage{15 * time.Second, 15 * time.Second, [2]time.Duration{24 * time.Second, 27 * time.Second}, 400 * time.Millisecond, receiver}
		if f, after := o.outcome(DefaultTimeout); f != recovered || after < 2*DefaultTimeout {
			t.Errorf("%+v: diagnosis %d after %v", o, f, after)
		}
	}
}

func TestFailuresAreFoundInTime(t *testing.T) {
	for _, timeout := range timeouts {
		for want, host := range map[diagnosis]time.Duration{stuck: 0, silent: forEver} {
			for _, receiver := range []bool{false, true} {
				o := outage{connection: forEver, host: host, firstRetry: 200 * time.Millisecond, receiver: receiver}
				if f, after := o.outcome(timeout); f != want || after < timeout || after > timeout*17/10 {
					t.Errorf("%+v under a timeout of %v: diagnosis %d after %v", o, timeout, f, after)
				}
			}
		}
	}
}

func TestLikelyCauseOfABreak(t *testing.T) {
	for name, test := range map[string]struct {
		ticks    int
		seen     symptoms
		answered bool
		want     error
	}{
		"a short loss":      {longTicks - 1, symptoms{1, true}, false, nil},
		"a long partition":  {longTicks, symptoms{1, true}, false, ErrBroken},
		"a stopped process": {longTicks, symptoms{0, true}, false, nil},
		"a stuck sender":    {longTicks, symptoms{0, true}, true, ErrStuck},
	} {
		var s suspicion
		for range test.ticks {
			s.step(test.seen, test.answered)
		}
		if got := s.likelyCause(); !errors.Is(got, test.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestRecordCursor(t *testing.T) {
	stream := []byte{23, 3, 3, 0, 2, 'a', 'b', 23, 3, 3, 0, 0, 23, 3, 3, 1, 0, 'c'}
	want := []uint64{0, 1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 5, 5, 5, 5, 5}
	for end := range len(stream) + 1 {
		for split := range end + 1 {
			var r recordCursor
			r.advance(stream[:split])
			if r.advance(stream[split:end]); r.position.Load() != want[end] {
				t.Errorf("after %d bytes, split at %d, the position is %d", end, split, r.position.Load())
			}
		}
	}
}
