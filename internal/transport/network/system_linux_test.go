package network

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const roleVariable = "TUTTI_TEST_ROLE"

// rerun is this test in another process, which plays the given role.
func rerun(t *testing.T, role string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "GORACE=atexit_sleep_ms=0")
	return cmd
}

func ip(t *testing.T, script string) {
	cmd := exec.CommandContext(t.Context(), "ip", "-batch", "-")
	cmd.Stdin = strings.NewReader(script)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("ip: %v: %s", err, out)
	}
}

// Two hosts are two new network namespaces with two links between them. The
// first link swallows packets, and both hosts have docker0 at one address.
func TestTwoHosts(t *testing.T) {
	for name, test := range map[string]struct{ dead, live, choice string }{
		"IPv4":      {"10.1.0.%d/24", "10.2.0.%d/24", ""},
		"IPv6":      {"fd01::%d/64", "fd02::%d/64", ""},
		"ByName":    {"10.1.0.%d/24", "10.2.0.%d/24", "live"},
		"BySubnet6": {"10.1.0.%d/24", "fd02::%d/64", "fd02::/64"},
	} {
		t.Run(name, func(t *testing.T) {
			// become makes this process host 1 or 2.
			become := func(host int) *Endpoint {
				for device, format := range map[string]string{"dead": test.dead, "live": test.live} {
					flags := ""
					if strings.Contains(format, ":") {
						flags = "nodad"
					}
					ip(t, fmt.Sprintf("address add "+format+" dev %s %s\nlink set %[2]s up\n", host, device, flags))
				}
				other, _, _ := strings.Cut(fmt.Sprintf(test.dead, 3-host), "/")
				ip(t, "link set lo up\nlink add docker0 type veth peer name container\n"+
					"address add 172.17.0.1/16 dev docker0\nlink set docker0 up\n"+
					"neighbour add "+other+" lladdr 02:00:00:00:00:99 dev dead\n")
				e := must(Listen(Config{Rank: host, Size: 3, Local: true, TCP: Network, Interface: test.choice}))
				t.Cleanup(e.Close)
				return e
			}
			switch os.Getenv(roleVariable) {
			case "":
				if _, err := exec.LookPath("ip"); err != nil {
					t.Skip("needs the ip command")
				}
				probe := inNewHost(exec.CommandContext(t.Context(), "ip", "link", "add", "type", "veth"))
				if out, err := probe.CombinedOutput(); err != nil {
					t.Skipf("needs network namespaces with veth links: %v %s", err, out)
				}
				if _, err := os.Stat("/proc/net/if_inet6"); err != nil && strings.Contains(test.live, ":") {
					t.Skip("needs IPv6")
				}
				if out, err := inNewHost(rerun(t, "dialer")).CombinedOutput(); err != nil {
					t.Errorf("%v: %s", err, out)
				}
			case "dialer":
				dialOtherHost(t, become, fmt.Sprintf(test.live, 2), test.choice != "")
			case "listener":
				_, _ = fmt.Scanln() // the links are there
				e := become(2)
				fmt.Println(e.Address())
				e.Serve(func(int) (address string, err error) {
					_, err = fmt.Scanln(&address)
					return address, err
				})
				conn, _, err := e.Accept(t.Context(), Control)
				must(conn, err).Close()
			}
		})
	}
}

func inNewHost(cmd *exec.Cmd) *exec.Cmd {
	cmd.SysProcAttr = &unix.SysProcAttr{
		Cloneflags:  unix.CLONE_NEWUSER | unix.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
	return cmd
}

func dialOtherHost(t *testing.T, become func(host int) *Endpoint, want string, picked bool) {
	other := rerun(t, "listener")
	other.SysProcAttr = &unix.SysProcAttr{Cloneflags: unix.CLONE_NEWNET}
	other.Stderr = os.Stderr
	in, out := must(other.StdinPipe()), must(other.StdoutPipe())
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	ip(t, fmt.Sprintf("link add dead type veth peer name dead netns %d\nlink add live type veth peer name live netns %[1]d\n", other.Process.Pid))
	e := become(1)
	must(fmt.Fprintf(in, "\n%s\n", e.Address()))
	var text string
	must(fmt.Fscanln(out, &text))
	if c := must(parseAddress(text)); c.host == Host() || picked && len(c.tcp) != 1 || !picked && len(c.tcp) != 3 {
		t.Errorf("host %s got the address %s", Host(), text)
	}

	e.Serve(func(int) (string, error) { return text, nil })

	// The dead address comes first, and would take far longer to time out.
	ctx, cancel := context.WithTimeout(t.Context(), handshakeTimeout/3)
	defer cancel()
	conn := must(e.Dial(ctx, 2, Control))
	defer conn.Close()
	if got := conn.Socket().RemoteAddr().(*net.TCPAddr).IP.String(); !strings.HasPrefix(want, got+"/") {
		t.Errorf("reached %s, want %s", got, want)
	}
	if err := other.Wait(); err != nil {
		t.Error(err)
	}
}

func TestLoopbackIsNotPaced(t *testing.T) {
	j := newJob(t)
	a, b := j.open(0), j.open(1)
	near := must(a.Dial(t.Context(), 1, Data))
	far, _, err := b.Accept(t.Context(), Data)
	for _, conn := range []*Conn{near, must(far, err)} {
		_ = must(conn.Socket().(*net.TCPConn).SyscallConn()).Control(func(fd uintptr) {
			if got := must(unix.GetsockoptString(int(fd), unix.IPPROTO_TCP, unix.TCP_CONGESTION)); got != "reno" {
				t.Errorf("the congestion control is %q", got)
			}
		})
		conn.Close()
	}
}

func TestAnotherUserIsNotGreeted(t *testing.T) {
	if socket, ok := strings.CutPrefix(os.Getenv(roleVariable), "dial "); ok {
		if err := syscall.Setuid(65534); err != nil {
			t.Fatal(err)
		}
		conn := must(net.Dial("unix", socket))
		defer conn.Close()
		wantError(t, CheckUser(conn), "belongs to user 0")
		if n, _ := conn.Read(make([]byte, 1)); n > 0 {
			t.Error("greeted")
		}
		return
	}
	if users, _ := os.ReadFile("/proc/self/uid_map"); os.Geteuid() != 0 || !strings.Contains(string(users), "4294967295") {
		t.Skip("needs root, to become another user")
	}
	if out, err := rerun(t, "dial "+newJob(t).open(0).address.key.localSocket()).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
