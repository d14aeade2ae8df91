package binding

import (
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/mpiio"
)

func TestTheCoreHasTheStandardABIsClasses(t *testing.T) {
	for class, want := range map[mpiio.Class]int{
		mpiio.ErrBuffer: MPI_ERR_BUFFER, mpiio.ErrType: MPI_ERR_TYPE, mpiio.ErrArgument: MPI_ERR_ARG, mpiio.ErrAccess: MPI_ERR_ACCESS,
		mpiio.ErrMode: MPI_ERR_AMODE, mpiio.ErrBadFile: MPI_ERR_BAD_FILE, mpiio.ErrFileExists: MPI_ERR_FILE_EXISTS,
		mpiio.ErrFileInUse: MPI_ERR_FILE_IN_USE, mpiio.ErrIO: MPI_ERR_IO, mpiio.ErrNotSame: MPI_ERR_NOT_SAME, mpiio.ErrNoSpace: MPI_ERR_NO_SPACE,
		mpiio.ErrNoSuchFile: MPI_ERR_NO_SUCH_FILE, mpiio.ErrQuota: MPI_ERR_QUOTA, mpiio.ErrReadOnly: MPI_ERR_READ_ONLY,
		mpiio.ErrUnsupported: MPI_ERR_UNSUPPORTED_OPERATION,
	} {
		if int(class) != standardClass(want) {
			t.Errorf("class %d should be %d", class, standardClass(want))
		}
	}
}
