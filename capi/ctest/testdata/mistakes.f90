! mistakes NAME makes one mistake. Its comments are as in mistakes.c.
module stored
  implicit none
  integer :: table(10)
end module

! -n 2
! > buffer is REAL(8), but datatype is MPI_REAL
! > give MPI_DOUBLE_PRECISION
! > --lenient
subroutine wrong_type() bind(C)
  use mpi_f08
  real(8) :: x(3) = 0
  call MPI_Bcast(x, 3, MPI_REAL, 0, MPI_COMM_WORLD) ! here
end subroutine

! -n 2
! > sendbuf is INTEGER(8), but datatype is MPI_INTEGER
! > give MPI_INTEGER8
subroutine wrong_type_of_element() bind(C)
  use mpi_f08
  integer(8) :: mine(2) = 1, sum(2)
  call MPI_Allreduce(mine(1), sum(1), 2, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD) ! here
end subroutine

! -n 1
! > buffer is COMPLEX(4), but datatype holds MPI_INTEGER
! > --lenient
subroutine wrong_type_within_datatype() bind(C)
  use mpi_f08
  complex :: z(4) = 0
  type(MPI_Datatype) :: column
  call MPI_Type_vector(2, 1, 2, MPI_INTEGER, column)
  call MPI_Type_commit(column)
  call MPI_Bcast(z, 1, column, 0, MPI_COMM_WORLD) ! here
end subroutine

! -n 2
! > buffer is an array: 16 bytes, where 5 MPI_INTEGER take 20
subroutine short_section() bind(C)
  use mpi_f08
  integer :: a(10) = 0
  call MPI_Bcast(a(1:4), 5, MPI_INTEGER, 0, MPI_COMM_WORLD) ! here
end subroutine

! -n 3 -x TUTTI_CHECK_BUFFERS=0
! > recvbuf is an array: 20 bytes, where 6 MPI_INTEGER take 24, as recvcount is 2 for each of 3 ranks
subroutine short_section_with_gaps() bind(C)
  use mpi_f08
  integer :: a(10)
  call MPI_Allgather([1, 2], 2, MPI_INTEGER, a(::2), 2, MPI_INTEGER, MPI_COMM_WORLD) ! here
end subroutine

! -n 2
! > recvbuf is an array
! > displs(2) is 6
subroutine block_beyond_section() bind(C)
  use mpi_f08
  use stored
  call MPI_Allgatherv([1], 1, MPI_INTEGER, table(:4), [1, 1], [0, 6], MPI_INTEGER, MPI_COMM_WORLD) ! here
end subroutine

! -n 1
! > buf is an array: 8 bytes, where 3 MPI_INTEGER take 12
subroutine message_beyond_section() bind(C)
  use mpi_f08
  integer :: a(4)
  call MPI_Send([1, 2, 3], 3, MPI_INTEGER, 0, 0, MPI_COMM_WORLD)
  call MPI_Recv(a(::2), 4, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE) ! here
end subroutine

! -n 2
! > buffer is an array: 4 bytes, where 2 MPI_INTEGER take 8
subroutine short_after_repeats() bind(C)
  use mpi_f08
  use stored
  integer :: i
  do i = 1, 100
    call MPI_Bcast(table(:merge(1, 2, i == 100)), 2, MPI_INTEGER, 0, MPI_COMM_WORLD) ! here
  end do
end subroutine

! -n 1
! > outbuf is an array: 16 bytes, where 20 MPI_PACKED take 20
subroutine pack_beyond_section() bind(C)
  use mpi_f08
  integer :: a(8), position = 12
  call MPI_Pack([1, 2], 2, MPI_INTEGER, a(::2), 32, position, MPI_COMM_WORLD) ! here
end subroutine

! -n 1
! > gets its data only when the request is seen done
subroutine free_receive_into_section() bind(C)
  use mpi_f08
  use stored
  type(MPI_Request) :: request
  call MPI_Irecv(table(::2), 5, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, request) ! here
  call MPI_Request_free(request) ! here
end subroutine

! -n 1
! > base is an array section with gaps
subroutine window_with_gaps() bind(C)
  use mpi_f08
  use stored
  type(MPI_Win) :: win
  call MPI_Win_create(table(::2), 20_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win) ! here
end subroutine

! -n 2
! > buffer is 8 bytes into the variable table: 32 bytes are left, where 9 MPI_INTEGER take 36
subroutine beyond_module_variable() bind(C)
  use mpi
  use stored
  integer :: ierror
  call MPI_Bcast(table(3), 9, MPI_INTEGER, 0, MPI_COMM_WORLD, ierror) ! here
end subroutine

! -n 2
! > buffer is an allocated array: 40 bytes, where 10 MPI_DOUBLE_PRECISION take 80
subroutine beyond_allocation() bind(C)
  include 'mpif.h'
  real, allocatable :: x(:)
  allocate(x(10), source=0.0)
  call MPI_Bcast(x, 10, MPI_DOUBLE_PRECISION, 0, MPI_COMM_WORLD, ierror) ! here
end subroutine

! -n 2
! > is not allocated
subroutine not_allocated() bind(C)
  use mpi_f08
  real, allocatable :: x(:)
  call MPI_Bcast(x, 10, MPI_REAL, 0, MPI_COMM_WORLD) ! here
end subroutine

! -n 2
! > MPI_SUM does not work on MPI_LOGICAL
! > MPI_LOR
subroutine sum_of_logicals() bind(C)
  use mpi_f08
  logical :: done = .true.
  call MPI_Allreduce(MPI_IN_PLACE, done, 1, MPI_LOGICAL, MPI_SUM, MPI_COMM_WORLD) ! here
end subroutine

! -n 1
! > mod(rank + 1, size) and mod(rank + size - 1, size)
subroutine beyond_last_rank() bind(C)
  use mpi_f08
  call MPI_Send([1], 1, MPI_INTEGER, 1, 0, MPI_COMM_WORLD) ! here
end subroutine

! -n 1
! > test comm /= MPI_COMM_NULL
subroutine left_out() bind(C)
  use mpi_f08
  type(MPI_Comm) :: comm
  call MPI_Comm_split(MPI_COMM_WORLD, MPI_UNDEFINED, 0, comm) ! here
  call MPI_Barrier(comm) ! here
end subroutine

! -n 1
! > "part[0].dat"
subroutine brackets_in_file_name() bind(C)
  use mpi_f08
  type(MPI_File) :: fh
  call MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL)
  call MPI_File_open(MPI_COMM_WORLD, 'part[0].dat', MPI_MODE_RDONLY, MPI_INFO_NULL, fh) ! here
end subroutine

! -n 2
! > deadlock
subroutine deadlock() bind(C)
  use mpi
  integer :: rank, x, ierror, comm = MPI_COMM_WORLD
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  if (rank == 0) call MPI_Recv(x, 1, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierror) ! here
  call MPI_Barrier(comm, ierror) ! here
end subroutine

program mistakes
  use, intrinsic :: iso_c_binding
  use mpi_f08
  implicit none
  interface
    type(c_funptr) function dlsym(object, name) bind(C)
      import
      type(c_ptr), value :: object
      character(kind=c_char) :: name(*)
    end function
    subroutine any_mistake() bind(C)
    end subroutine
  end interface
  procedure(any_mistake), pointer :: mistake
  character(100) :: name
  call MPI_Init()
  call get_command_argument(1, name)
  call c_f_procpointer(dlsym(c_null_ptr, trim(name) // c_null_char), mistake)
  call mistake()
  call MPI_Finalize()
end program
