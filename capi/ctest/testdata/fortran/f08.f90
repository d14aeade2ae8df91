! Ranks: 3
! The module mpi_f08, and the buffers that its checks must let pass.
module operations
  use, intrinsic :: iso_c_binding
  use mpi_f08
  implicit none
contains
  subroutine add(in, inout, length, datatype)
    type(c_ptr), value :: in, inout
    integer :: length
    type(MPI_Datatype) :: datatype
    integer, pointer :: a(:), b(:)
    call c_f_pointer(in, a, [length])
    call c_f_pointer(inout, b, [length])
    if (datatype == MPI_INTEGER) b = a + b
  end subroutine

  subroutine share_assumed_size(a, n)
    integer :: a(2, *), n
    call MPI_Bcast(a, n, MPI_INTEGER, 0, MPI_COMM_WORLD)
  end subroutine

  ! Each call from here has the same line and stack, whatever its section.
  subroutine share(a)
    integer :: a(:)
    call MPI_Bcast(a, 2, MPI_INTEGER, 0, MPI_COMM_WORLD)
  end subroutine
end module

program f08
  use operations
  implicit none
  integer, parameter :: values(0:2) = [4, -7, 2]
  integer :: rank, least, i, ierror

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  least = values(rank)
  call MPI_Allreduce(MPI_IN_PLACE, least, 1, MPI_INTEGER, MPI_MIN, MPI_COMM_WORLD)
  call check(least == -7 .and. ierror == MPI_SUCCESS, 'the minimum in place')
  call odd_elements
  call unsized
  call repeated
  call interleaved
  call unallocated
  call truncated
  call other_types
  call callbacks
  call MPI_Finalize()
  if (rank == 0) print '(a)', 'ok'

contains

  subroutine odd_elements
    integer, asynchronous :: a(9)
    integer :: b(6), count
    type(MPI_Request) :: request
    type(MPI_Status) :: status
    a = [(i, i = 1, 9)]
    b = 0
    call MPI_Isend(a(1:9:2), 4, MPI_INTEGER, rank, 5, MPI_COMM_WORLD, request)
    call MPI_Recv(b, 100_MPI_COUNT_KIND, MPI_INTEGER, rank, MPI_ANY_TAG, MPI_COMM_WORLD, status)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    call MPI_Get_count(status, MPI_INTEGER, count)
    call check(all(b == [1, 3, 5, 7, 0, 0]) .and. count == 4 .and. status%MPI_TAG == 5, 'a section')
    call check(request == MPI_REQUEST_NULL .and. .not. request /= MPI_REQUEST_NULL, 'the operators')
  end subroutine

  subroutine unsized
    integer :: a(8)
    a = rank
    call MPI_Bcast(a(3), 4, MPI_INTEGER, 1, MPI_COMM_WORLD)
    call check(all(a(3:6) == 1) .and. a(7) == rank, 'an element')
    a = rank + 5
    call share_assumed_size(a, 8)
    call check(all(a == 5), 'an array of assumed size')
    call MPI_Bcast(a(5:2), 0, MPI_INTEGER, 0, MPI_COMM_WORLD)
  end subroutine

  subroutine repeated
    integer :: a(3)
    do i = 1, 300
      a = [1, 2, 3] * merge(i, 0, rank == 0)
      call share(a(1:3:merge(2, 1, mod(i, 100) == 0)))
      if (rank > 0) call check(all(a == i * merge([1, 0, 3], [1, 2, 0], mod(i, 100) == 0)), 'a section after replayed calls')
    end do
  end subroutine

  ! Neither receive may bring back what the other, or the program, has written since.
  subroutine interleaved
    type pair
      integer :: first, second
    end type
    type(pair), asynchronous :: pairs(3)
    integer, asynchronous :: a(12)
    type(MPI_Datatype) :: last
    type(MPI_Request) :: requests(2)
    call MPI_Type_indexed(1, [1], [5], MPI_INTEGER, last)
    call MPI_Type_commit(last)
    a = 0
    call MPI_Irecv(a(::2), 2, MPI_INTEGER, 0, 1, MPI_COMM_SELF, requests(1))
    call MPI_Irecv(a(::2), 1, last, 0, 2, MPI_COMM_SELF, requests(2))
    a(7) = 9
    call MPI_Send([1, 2], 2, MPI_INTEGER, 0, 1, MPI_COMM_SELF)
    call MPI_Send(3, 1, MPI_INTEGER, 0, 2, MPI_COMM_SELF)
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
    call check(all(a == [1, 0, 2, 0, 0, 0, 9, 0, 0, 0, 3, 0]), 'two receives into one section')
    pairs = pair(0, 0)
    call MPI_Irecv(pairs(::2), 1, MPI_INTEGER, 0, 1, MPI_COMM_SELF, requests(1))
    pairs(1)%second = -1
    call MPI_Send(5, 1, MPI_INTEGER, 0, 1, MPI_COMM_SELF)
    call MPI_Wait(requests(1), MPI_STATUS_IGNORE)
    call check(pairs(1)%first == 5 .and. pairs(1)%second == -1, 'a receive into half an element')
  end subroutine

  ! Programs allocate only on the root what only the root receives into.
  subroutine unallocated
    integer, allocatable :: table(:, :)
    if (rank == 0) allocate(table(2, 3))
    call MPI_Gather([rank, 1], 2, MPI_INTEGER, table, 2, MPI_INTEGER, 0, MPI_COMM_WORLD)
    if (rank == 0) call check(sum(table) == 6, 'an array of the root')
  end subroutine

  subroutine truncated
    integer, asynchronous :: a(3)
    type(MPI_Comm) :: self
    type(MPI_Request) :: request
    call MPI_Comm_dup(MPI_COMM_SELF, self)
    call MPI_Comm_set_errhandler(self, MPI_ERRORS_RETURN)
    a = 0
    call MPI_Irecv(a(::2), 2, MPI_INTEGER, 0, 0, self, request)
    call MPI_Send([1, 2, 3], 3, MPI_INTEGER, 0, 0, self)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierror)
    call check(ierror == MPI_ERR_TRUNCATE .and. all(a == [1, 0, 2]), 'the start of a message that is too long')
  end subroutine

  subroutine other_types
    type particle
      real(8) :: x(3)
    end type
    type(particle) :: p(2)
    complex(8) :: z(2)
    real(8) :: best(2)
    logical :: flags(3)
    character(5) :: words(3)
    p = particle(rank)
    call MPI_Bcast(p, 6, MPI_DOUBLE_PRECISION, 2, MPI_COMM_WORLD)
    z = cmplx(1, rank, 8)
    call MPI_Allreduce(MPI_IN_PLACE, z, 4, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD)
    call MPI_Bcast(z, 32, MPI_BYTE, 0, MPI_COMM_WORLD)
    call MPI_Allreduce(real([values(rank), rank], 8), best, 1, MPI_2DOUBLE_PRECISION, MPI_MINLOC, MPI_COMM_WORLD)
    call MPI_Allgather(rank == 1, 1, MPI_LOGICAL, flags(3:1:-1), 1, MPI_LOGICAL, MPI_COMM_WORLD)
    words = merge(['alpha', 'beta ', 'gamma'], ['     ', '     ', '     '], rank == 0)
    call MPI_Bcast(words(::2), 10, MPI_CHARACTER, 0, MPI_COMM_WORLD)
    call check(all(p(2)%x == 2) .and. all(z == (3, 3)) .and. all(best == [-7, 1]), 'numbers')
    call check(all(flags .eqv. [.false., .true., .false.]) .and. words(3) == 'gamma', 'flags and characters')
  end subroutine

  subroutine callbacks
    integer(MPI_ADDRESS_KIND) :: value
    integer, target, asynchronous :: space(1000)
    integer :: key, sum, size
    type(MPI_Op) :: op
    type(MPI_Comm) :: copy
    type(c_ptr) :: detached
    logical :: found
    call MPI_Op_create(add, .true., op)
    call MPI_Allreduce(values(rank), sum, 1, MPI_INTEGER, op, MPI_COMM_WORLD)
    call check(sum == -1, 'an Op of the program')
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, key, 0_MPI_ADDRESS_KIND)
    call MPI_Comm_set_attr(MPI_COMM_WORLD, key, -2_MPI_ADDRESS_KIND)
    call MPI_Comm_dup(MPI_COMM_WORLD, copy)
    call MPI_Comm_get_attr(copy, key, value, found)
    call check(found .and. value == -2, 'MPI_COMM_DUP_FN')
    call MPI_Buffer_attach(space, 4000)
    call MPI_Buffer_detach(detached, size)
    call check(c_associated(detached, c_loc(space)) .and. size == 4000, 'a detached buffer')
  end subroutine
end program

include 'check.inc'
