package job

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestQuotasAreRead(t *testing.T) {
	const (
		unified = "30 25 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"
		legacy  = "38 36 0:34 /docker/a1 /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n" +
			"37 36 0:33 /docker/a1 /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n"
	)
	for name, test := range map[string]struct {
		groups, mounts string
		files          map[string]string
		want           []quota
	}{
		"version 2, with a limit above the process's own group": {
			"0::/pods/pod1/app\n", unified,
			map[string]string{"pods/pod1/app/cpu.max": "max 100000\n", "pods/pod1/cpu.max": "150000 100000\n", "pods/cpu.max": "800000 100000\n"},
			[]quota{{"/pods/pod1", 1.5}, {"/pods", 8}},
		},
		"version 2, in a namespace": {"0::/\n", unified, map[string]string{"cpu.max": "50000 100000\n"}, []quota{{"/", 0.5}}},
		"version 1, in a container": {
			"3:cpuset:/docker/a1\n2:cpu,cpuacct:/docker/a1\n0::/\n", legacy,
			map[string]string{"cpu,cpuacct/cpu.cfs_quota_us": "200000\n", "cpu,cpuacct/cpu.cfs_period_us": "100000\n"},
			[]quota{{"/docker/a1", 2}},
		},
		"version 1, without a limit": {
			"2:cpu,cpuacct:/docker/a1\n", legacy,
			map[string]string{"cpu,cpuacct/cpu.cfs_quota_us": "-1\n", "cpu,cpuacct/cpu.cfs_period_us": "100000\n"}, nil,
		},
		"a group outside the mount": {"2:cpu,cpuacct:/docker/a12\n", legacy, nil, nil},
		"no control groups":         {},
	} {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(test.groups)}, "proc/self/mountinfo": {Data: []byte(test.mounts)}}
		for file, text := range test.files {
			root["sys/fs/cgroup/"+file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := quotasIn(root); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestRanksShareTheirGroupsQuota(t *testing.T) {
	in := func(host string, quotas ...quota) rankInfo { return rankInfo{Host: host, Quotas: quotas} }
	job, first, second := quota{"/job", 2}, quota{"/job/0", 1}, quota{"/job/1", 1}
	for i, test := range []struct {
		ranks []rankInfo
		want  bool
	}{
		{[]rankInfo{in("a"), in("a"), in("a")}, false},
		{[]rankInfo{in("a", job), in("a", job)}, false},
		{[]rankInfo{in("a", job), in("a", job), in("a", job)}, true},
		{[]rankInfo{in("a", job), in("a", job), in("b", job)}, false},
		{[]rankInfo{in("a", first, job), in("a", second, job)}, false},
		{[]rankInfo{in("a", quota{"/job", 1.5}), in("a", quota{"/job", 1.5})}, true},
	} {
		if got := exceedsQuota(test.ranks); got != test.want {
			t.Errorf("case %d: got %v", i, got)
		}
	}
}
