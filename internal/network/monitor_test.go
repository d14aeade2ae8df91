package network

import (
	"testing"
	"time"
)

// An outage is a time in which a connection's packets are lost. It starts when the
// connection first sends in vain.
type outage struct {
	connection, host time.Duration // for how long each is cut off
	firstRetry       time.Duration
}

// outcome follows a connection that doubles its waits as TCP does.
func (o outage) outcome(timeout time.Duration) (finding, time.Duration) {
	tick := timeout / TicksPerTimeout
	var s suspicion
	tries, wait := 1, o.firstRetry
	for now, retry := tick, wait; now < time.Hour; now += tick {
		for ; retry <= now && tries > 0; retry += wait {
			if tries++; retry >= o.connection {
				tries = 0
			}
			wait = min(2*wait, maxProbeInterval)
		}
		pinged := now - tick // the first ping starts after the first step
		if f := s.step(tries, pinged >= max(o.host, tick)); f != undecided {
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
			for _, firstRetry := range []time.Duration{200 * time.Millisecond, 330 * time.Millisecond, time.Second, maxProbeInterval} {
				o := outage{timeout * percent / 100, timeout * percent / 100, firstRetry}
				if f, after := o.outcome(timeout); f != recovered {
					t.Errorf("%+v under a timeout of %v: finding %d after %v", o, timeout, f, after)
				}
			}
		}
	}
}

func TestFailuresAreFoundInTime(t *testing.T) {
	for _, timeout := range timeouts {
		for want, host := range map[finding]time.Duration{stuck: 0, silent: forEver} {
			o := outage{forEver, host, 200 * time.Millisecond}
			if f, after := o.outcome(timeout); f != want || after < timeout || after > timeout*8/5 {
				t.Errorf("%+v under a timeout of %v: finding %d after %v", o, timeout, f, after)
			}
		}
	}
}

func TestRecordCursor(t *testing.T) {
	stream := []byte{23, 3, 3, 0, 2, 'a', 'b', 23, 3, 3, 0, 0, 23, 3, 3, 1, 0, 'c'}
	want := []uint64{0, 1, 1, 1, 1, 1, 1, 0, 2, 2, 2, 2, 0, 3, 3, 3, 3, 3, 3}
	for end := range len(stream) + 1 {
		for split := range end + 1 {
			var r recordCursor
			r.advance(stream[:split])
			if r.advance(stream[split:end]); r.incomplete.Load() != want[end] {
				t.Errorf("after %d bytes, split at %d, record %d is incomplete", end, split, r.incomplete.Load())
			}
		}
	}
}
