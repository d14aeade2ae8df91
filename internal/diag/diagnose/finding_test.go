package diagnose

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestEveryVocabularyIsWhole(t *testing.T) {
	for lang := range fault.Languages {
		v := vocabularies[lang]
		if v == nil || v.language != lang {
			t.Fatalf("language %d has the vocabulary %+v", lang, v)
		}
		for field, value := range reflect.ValueOf(*v).Fields() {
			if value.IsZero() && field.Name != "language" && field.Name != "flatten" {
				t.Errorf("language %d has no %s", lang, field.Name)
			}
		}
	}
	for op := kernel.Sum; op < kernel.User; op++ {
		if name := cVocabulary.opName(op); !strings.HasPrefix(name, "MPI_") {
			t.Errorf("C calls %v %q", op, name)
		}
	}
}

func TestAProgramsTextIsUntouched(t *testing.T) {
	const site, name = "use Sendrecv\ton world  returned %d.c:7", "struct {x with Sum;  dst has room}"
	s := world(2)
	for i := range s {
		s[i].Blocked = []Call{{Name: "RecvSlice", Kind: call.Recv, Site: site, Type: name, Count: 1, Peer: 1 - i, WorldPeer: 1 - i}}
	}
	refusal := Refusal(0, s[0].Blocked[0], fault.Found(fault.ErrType, "%s", name))
	interrupted := s.Interrupted(errors.New(name))
	for lang := range fault.Languages {
		for _, text := range []string{s.Deadlock(false, CannotCall).In(lang), fault.TextOf(refusal)[lang], fault.TextOf(interrupted)[lang]} {
			wantWords(t, text, site, name, " RecvSlice ")
		}
	}
}

func TestOneFindingInEachLanguage(t *testing.T) {
	s := world(3)
	s[0].Blocked = []Call{s[0].enter(call.Allreduce)}
	s[0].Memberships[0].History[0].Op = kernel.Sum
	s[0].Waiting = []Message{{From: 1, Kind: call.Allreduce, Op: kernel.Max, Tag: 1}}
	s[1].Memberships[0].Collectives, s[2].Returned = 1, true
	want := fault.Text{
		fault.Go: `mpi: ranks make different calls, at collective 1 on world
  rank 0  Allreduce with Sum   a.go:1
  rank 1  Allreduce with Max
  rank 2  returned without it
Run with TUTTI_STRICT=1 to see the missing source lines.
Every rank must give the same Op.`,
		fault.C: `mpi: ranks make different calls, at collective 1 on MPI_COMM_WORLD
  rank 0  Allreduce with MPI_SUM          a.go:1
  rank 1  MPI_Allreduce with MPI_MAX
  rank 2  called MPI_Finalize without it
Run with TUTTI_STRICT=1 to see the missing source lines.
Every rank must give the same op.`,
	}
	for lang, got := range s.Deadlock(false, CannotCall).Err().Text {
		if got != want[lang] {
			t.Errorf("got\n%s\nwant\n%s", got, want[lang])
		}
	}
	wantWords(t, s.Deadlock(false, CannotCall).Warning(fault.C), "mpi: warning, at collective 1 on MPI_COMM_WORLD\n")
}

func TestInterruptedKeepsItsCause(t *testing.T) {
	s := world(1)
	s[0].Returned = true
	err := s.Interrupted(&fault.Error{Text: fault.Verbatim("stop"), Causes: []error{context.Canceled}, Status: 7})
	want := fault.Text{fault.Go: "stop\n  rank 0  returned", fault.C: "stop\n  rank 0  called MPI_Finalize"}
	if fault.TextOf(err) != want || !errors.Is(err, context.Canceled) || fault.Status(err) != 7 {
		t.Errorf("got %q, with the status %d", fault.TextOf(err), fault.Status(err))
	}
}

func TestProblemsOfBothLanguages(t *testing.T) {
	for _, c := range []struct {
		problem   *fault.Problem
		kind      error
		inGo, inC string
	}{
		{SendBufferChanged(), fault.ErrUsage, "src changed", "Keep buf unchanged, allocated and in scope until MPI_Wait or MPI_Test"},
		{ReceiveBufferShared(call.Recv, nil), fault.ErrUsage, "another goroutine or rank", "of a pending call. Give each call its own buffer."},
		{ReceiveBufferShared(call.Recv, &call.Record{Name: "X"}), fault.ErrUsage, "dst shares an element with that of the X, which", "or MPI_Wait for"},
		{ConcurrentCollectives(Comm{}, &call.Record{Name: "X"}), fault.ErrUsage, "another goroutine is still in X", "each thread its own MPI_Comm_dup"},
		{CommFreed(Comm{}, call.Site{}), fault.ErrUsage, "freed when the body of its Start", "after its last use"},
		{EarlierCollectiveFailed(fault.ErrCount, 3), fault.ErrCount, "rank 3 of world found", "rank 3 of MPI_COMM_WORLD found"},
		{RequestCopied(), fault.ErrUsage, "finished through another copy", "finished through another copy"},
	} {
		if !errors.Is(c.problem.Kind, c.kind) {
			t.Errorf("%q is of the kind %q", c.problem.What, c.problem.Kind)
		}
		wantWords(t, sentences(c.problem, fault.Go), c.inGo)
		wantWords(t, sentences(c.problem, fault.C), c.inC)
	}
}

func sentences(p *fault.Problem, lang fault.Language) string {
	return p.In(lang).What + ". " + p.In(lang).Hint
}

func TestOnlyAReceiveCanBeCancelled(t *testing.T) {
	open := []Call{{Name: "Isend", Kind: call.Send}, {Name: "Ibarrier", Kind: call.Barrier, Nonblocking: true}}
	if err := Unfinished(0, open, 2); !strings.HasSuffix(err.Error(), "WaitAny or Test.") {
		t.Errorf("without a receive, got\n%v", err)
	}
	wantWords(t, Unfinished(0, append(open, Call{Name: "Irecv", Kind: call.Recv}), 3).Error(), "or Cancel a receive")
}

func TestReportsGoByKindsAndNotByNames(t *testing.T) {
	s := world(2)
	for i := range s {
		comm := Comm{ID: uint64(i + 1), Maker: "comm.Split", MakerKind: call.Split, Size: 1}
		s[i].Open = []Call{{Name: "irecv", Kind: call.Recv, Comm: comm, WorldPeer: i}, {Name: "irecv", Kind: call.Recv, Comm: comm, WorldPeer: i, Tag: 1}}
		s[i].Blocked = []Call{{Name: "waitany", Kind: call.Wait, Comm: comm, Awaited: &s[i].Open[0], AnyRequest: true}}
	}
	wantReport(t, s.Deadlock(false, CannotCall), fault.ErrDeadlock, "ranks 0-1  waitany for the irecv from rank 0, tag 0, on communicator A", "tag 1, on communicator A")
}
