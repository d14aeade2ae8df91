package cache

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSysfs(t *testing.T) {
	for _, test := range []struct {
		caches []string
		want   Sizes
	}{
		{[]string{"1 Data 48K", "1 Instruction 32K", "2 Unified 1280K", "3 Unified 55296K"}, Sizes{48 << 10, 1280 << 10, 54 << 20}},
		{[]string{"1 Instruction 128K", "1 Data 64K", "2 Unified 4096K"}, Sizes{64 << 10, 4 << 20, 4 << 20}},
		{[]string{"1 Data", "1 Instruction", "2 Unified"}, Sizes{32 << 10, 1 << 20, 32 << 20}}, // as some firmware leaves it
		{nil, Sizes{32 << 10, 1 << 20, 32 << 20}},
	} {
		folder := fstest.MapFS{}
		for index, cache := range test.caches {
			for i, value := range strings.Fields(cache) {
				folder[fmt.Sprintf("index%d/%s", index, []string{"level", "type", "size"}[i])] = &fstest.MapFile{Data: []byte(value + "\n")}
			}
		}
		if got := inSysfs(folder).orUsual(); got != test.want {
			t.Errorf("%q: got %+v, want %+v", test.caches, got, test.want)
		}
	}
}
