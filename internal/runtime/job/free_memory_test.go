package job

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestFreeMemoryIsRead(t *testing.T) {
	const (
		machine = "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable: 4000 kB\nSwapTotal: 2000 kB\nSwapFree: 1000 kB\n"
		mounts  = "30 25 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n37 36 0:33 / /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
	)
	for name, test := range map[string]struct {
		meminfo, groups string
		files           map[string]string
		want            int64
	}{
		"another system": {want: math.MaxInt64},
		"the machine":    {machine, "0::/a\n", map[string]string{"a/memory.max": "max\n", "a/memory.current": "5\n"}, 5000 << 10},
		"a group above":  {machine, "0::/a/b\n", map[string]string{"a/memory.max": "1000\n", "a/memory.current": "700\n", "a/memory.stat": "file 9\nactive_file 100\ninactive_file 50\n"}, 450},
		"over its limit": {machine, "0::/\n", map[string]string{"memory.max": "1000\n", "memory.current": "1200\n"}, 0},
		"version 1": {machine, "4:memory:/a\n", map[string]string{
			"memory/a/memory.limit_in_bytes": "1000\n", "memory/a/memory.usage_in_bytes": "700\n", "memory/a/memory.stat": "inactive_file 1\ntotal_inactive_file 50\n",
			"memory/memory.limit_in_bytes": "9223372036854771712\n", "memory/memory.usage_in_bytes": "700\n",
		}, 350},
	} {
		root := fstest.MapFS{"proc/meminfo": {Data: []byte(test.meminfo)}, "proc/self/cgroup": {Data: []byte(test.groups)}, "proc/self/mountinfo": {Data: []byte(mounts)}}
		for file, text := range test.files {
			root["sys/fs/cgroup/"+file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := freeMemoryIn(root); got != test.want {
			t.Errorf("%s: got %d, want %d", name, got, test.want)
		}
	}
}
