package job

import (
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
)

// controlGroups yields this process's control groups that may have a controller, and those above them: each
// by its path in its hierarchy, with a function that reads its files. A file that cannot be read is empty.
func controlGroups(root fs.FS, controller string) iter.Seq2[string, func(name string) string] {
	read := func(name ...string) string {
		text, _ := fs.ReadFile(root, strings.TrimPrefix(path.Join(name...), "/"))
		return string(text)
	}
	return func(yield func(string, func(string) string) bool) {
		for membership := range strings.Lines(read("proc/self/cgroup")) {
			fields := strings.SplitN(strings.TrimSpace(membership), ":", 3)
			if len(fields) < 3 || fields[1] != "" && !names(fields[1], controller) {
				continue
			}
			top, folder := cgroupMount(read("proc/self/mountinfo"), fields[1] == "", controller)
			for group := fields[2]; folder != "" && strings.HasPrefix(group, top); group = path.Dir(group) {
				if !yield(group, func(name string) string { return read(folder, strings.TrimPrefix(group, top), name) }) {
					return
				}
				if group == top {
					break
				}
			}
		}
	}
}

func names(controllers, controller string) bool {
	return slices.Contains(strings.Split(controllers, ","), controller)
}

// cgroupMount finds where the unified hierarchy is mounted, or else that of version 1 for a controller.
// top is the group that the folder shows.
func cgroupMount(mountinfo string, unified bool, controller string) (top, folder string) {
	for line := range strings.Lines(mountinfo) {
		before, after, _ := strings.Cut(line, " - ")
		mount, system := strings.Fields(before), strings.Fields(after)
		if len(mount) > 4 && len(system) > 2 && (unified && system[0] == "cgroup2" || !unified && system[0] == "cgroup" && names(system[2], controller)) {
			return mount[3], mount[4]
		}
	}
	return "", ""
}
