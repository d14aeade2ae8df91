package engine

import (
	"testing"
	"time"
)

func TestOnlyARankThatKeepsWaitingAtOnceIsPrompt(t *testing.T) {
	const short, long = longestPromptGap / 2, 2 * longestPromptGap
	// Each exchange starts two requests and waits. These are the gaps after the two starts.
	for name, test := range map[string]struct {
		exchanges [][2]time.Duration
		want      bool
	}{
		"never computes":               {[][2]time.Duration{{short, short}}, true},
		"computes before the wait":     {[][2]time.Duration{{short, long}}, false},
		"computes between the starts":  {[][2]time.Duration{{long, short}}, false},
		"computes in every third step": {[][2]time.Duration{{short, short}, {short, short}, {short, long}}, false},
	} {
		var p promptness
		var now time.Duration
		prompt := false
		for i := range 4 * leastPrompt {
			now += time.Second // whatever the program does with no request pending
			for _, gap := range test.exchanges[i%len(test.exchanges)] {
				prompt = p.noteStart(now) || prompt
				now += gap
			}
			p.noteWait(now)
		}
		if prompt != test.want {
			t.Errorf("a rank that %s counts as prompt: %v", name, prompt)
		}
	}
}
