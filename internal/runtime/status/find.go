package status

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A socket is where one process answers.
type socket struct {
	name    string
	stopped bool
}

// tableRow matches the inode, the name, the job and the process of one of our sockets in
// /proc/net/unix. Another user can forge rows, with a name that has a newline in it. So an
// inode may have several names. The process in the name rules out those of our other jobs,
// and the credentials of a connection rule out the rest.
const tableRow = `(?m) (\d+) (` + namePrefix + `(\w+)-(\d+)-\w+)$`

// socketsByJob lists the sockets that the processes hold, in their order.
func socketsByJob(processes []Process) (jobs [][]socket, err error) {
	table, err := os.ReadFile("/proc/net/unix")
	if err != nil {
		return nil, fmt.Errorf("cannot list the local sockets: %w", err)
	}
	rows := map[string][][]string{}
	for _, row := range regexp.MustCompile(tableRow).FindAllStringSubmatch(string(table), -1) {
		rows[row[1]] = append(rows[row[1]], row)
	}
	index := map[string]int{}
	for _, p := range processes {
		for _, inode := range socketInodes(p.Dir) {
			for _, row := range rows[inode] {
				name, job, pid := row[2], row[3], row[4]
				if pid != strconv.Itoa(p.PID) {
					continue
				}
				if _, known := index[job]; !known {
					index[job], jobs = len(jobs), append(jobs, nil)
				}
				jobs[index[job]] = append(jobs[index[job]], socket{name, p.Stopped})
			}
		}
	}
	return jobs, nil
}

// socketInodes gives none for a process that is gone, or is another user's.
func socketInodes(dir string) (inodes []string) {
	descriptors, _ := filepath.Glob(dir + "/fd/*")
	for _, descriptor := range descriptors {
		target, _ := os.Readlink(descriptor)
		if inode, ok := strings.CutPrefix(target, "socket:["); ok {
			inodes = append(inodes, strings.TrimSuffix(inode, "]"))
		}
	}
	return inodes
}
