package cache

import (
	"fmt"
	"io/fs"
	"os"
)

func reported() Sizes { return inSysfs(os.DirFS("/sys/devices/system/cpu/cpu0/cache")) }

// inSysfs reads a CPU's cache folder, which lists the caches from the first level up. The
// kernel describes it in Documentation/ABI/testing/sysfs-devices-system-cpu.
func inSysfs(folder fs.FS) (s Sizes) {
	for index := 0; ; index++ {
		read := func(name string) string {
			text, _ := fs.ReadFile(folder, fmt.Sprintf("index%d/%s", index, name)) // a missing file fails the scan below
			return string(text)
		}
		var level, kib int
		var kind string
		if _, err := fmt.Sscanf(read("level")+read("type")+read("size"), "%d\n%s\n%dK", &level, &kind, &kib); err != nil {
			return s
		}
		switch {
		case kind == "Instruction":
		case level == 1:
			s.L1 = kib << 10
		case level == 2:
			s.L2, s.Last = kib<<10, kib<<10
		default:
			s.Last = kib << 10
		}
	}
}
