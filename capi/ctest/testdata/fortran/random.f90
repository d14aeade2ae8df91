! Ranks: 1 2 3
! Random calls on random sections of three dimensions, held against Fortran's own assignments.
program random
  use mpi_f08
  implicit none
  integer, parameter :: n = 7, blocking = 0, nonblocking = 1, persistent = 2
  integer, target, asynchronous :: source(n, n, n), got(n, n, n), table(n**3)
  integer, target :: want(n, n, n)
  integer, pointer, asynchronous :: from(:, :, :), to(:, :, :)
  integer, pointer :: wanted(:, :, :)
  integer, allocatable :: expected(:)
  integer :: state = 12345, rank, ranks, left, right, turn, form, count, r, lo(3, 2), hi(3, 2), step(3, 2)
  type(MPI_Request) :: requests(2)
  type(MPI_Win) :: win

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  left = modulo(rank - 1, ranks)
  right = modulo(rank + 1, ranks)
  call MPI_Win_create(table, 4_MPI_ADDRESS_KIND * size(table), 4, MPI_INFO_NULL, MPI_COMM_WORLD, win)
  do turn = 1, 1500
    call choose_sections
    form = below(3)
    requests = MPI_REQUEST_NULL
    select case (below(5))
    case (0); call pass_on
    case (1); call add_up
    case (2); call gather_all
    case (3); call scatter_blocks
    case (4); call put_and_get
    end select
    if (form == persistent) call start_all
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
    call check(all(got == want), 'a random call')
    do r = 1, 2
      if (requests(r) /= MPI_REQUEST_NULL) call MPI_Request_free(requests(r))
    end do
  end do
  call MPI_Win_free(win)
  call MPI_Finalize()
  if (rank == 0) print '(a)', 'ok'

contains

  integer function below(limit)
    integer, intent(in) :: limit
    state = int(mod(48271_8 * state, 2147483647_8))
    below = mod(state / 16, limit)
  end function

  subroutine choose_sections
    integer :: i, j, a, b
    do j = 1, 2
      do i = 1, 3
        a = 1 + below(n)
        b = 1 + below(n)
        if (below(3) == 0) then
          a = 1
          b = n
        end if
        lo(i, j) = a
        hi(i, j) = b
        step(i, j) = sign(1 + below(2) * below(3), b - a)
      end do
    end do
    source = of(rank)
    got = -1
    want = -1
    from => source(lo(1, 1):hi(1, 1):step(1, 1), lo(2, 1):hi(2, 1):step(2, 1), lo(3, 1):hi(3, 1):step(3, 1))
    to => got(lo(1, 2):hi(1, 2):step(1, 2), lo(2, 2):hi(2, 2):step(2, 2), lo(3, 2):hi(3, 2):step(3, 2))
    wanted => want(lo(1, 2):hi(1, 2):step(1, 2), lo(2, 2):hi(2, 2):step(2, 2), lo(3, 2):hi(3, 2):step(3, 2))
  end subroutine

  function of(owner)
    integer, intent(in) :: owner
    integer :: of(n, n, n), i
    of = reshape([(1000 * (owner + turn) + i, i = 1, n**3)], shape(of))
  end function

  ! sent is so many elements of a rank's section, after the skipped ones.
  function sent(owner, skipped)
    integer, intent(in) :: owner, skipped
    integer :: sent(count), whole(n, n, n), packed(size(from))
    whole = of(owner)
    packed = pack(whole(lo(1, 1):hi(1, 1):step(1, 1), lo(2, 1):hi(2, 1):step(2, 1), lo(3, 1):hi(3, 1):step(3, 1)), .true.)
    sent = packed(skipped + 1:skipped + count)
  end function

  subroutine expect(values)
    integer, intent(in) :: values(:)
    wanted = reshape(values, shape(wanted), pad=[-1])
  end subroutine

  ! A persistent call must read its section when it starts, and not when it is made.
  subroutine start_all
    source = of(rank)
    do r = 1, 2
      if (requests(r) /= MPI_REQUEST_NULL) call MPI_Start(requests(r))
    end do
  end subroutine

  subroutine pass_on
    count = below(min(size(from), size(to)) + 1)
    call expect(sent(left, 0))
    if (form == blocking) then
      call MPI_Sendrecv(from, count, MPI_INTEGER, right, 0, to, size(to), MPI_INTEGER, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    else if (form == nonblocking) then
      call MPI_Irecv(to, size(to), MPI_INTEGER, left, 0, MPI_COMM_WORLD, requests(1))
      call MPI_Issend(from, count, MPI_INTEGER, right, 0, MPI_COMM_WORLD, requests(2))
    else
      source = 0
      call MPI_Recv_init(to, size(to), MPI_INTEGER, left, 0, MPI_COMM_WORLD, requests(1))
      call MPI_Send_init(from, count, MPI_INTEGER, right, 0, MPI_COMM_WORLD, requests(2))
    end if
  end subroutine

  subroutine add_up
    count = below(min(size(from), size(to)) + 1)
    expected = sent(0, 0)
    do r = 1, ranks - 1
      expected = expected + sent(r, 0)
    end do
    call expect(expected)
    if (form == blocking) call MPI_Allreduce(from, to, count, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
    if (form == nonblocking) call MPI_Iallreduce(from, to, count, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, requests(1))
    if (form == persistent) source = 0
    if (form == persistent) &
        call MPI_Allreduce_init(from, to, count, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, requests(1))
  end subroutine

  subroutine gather_all
    count = min(size(from), size(to) / ranks)
    call expect([(sent(r, 0), r = 0, ranks - 1)])
    if (form == blocking) then
      call MPI_Allgather(from, count, MPI_INTEGER, to, count, MPI_INTEGER, MPI_COMM_WORLD)
    else if (form == nonblocking) then
      call MPI_Iallgather(from, count, MPI_INTEGER, to, count, MPI_INTEGER, MPI_COMM_WORLD, requests(1))
    else
      call MPI_Allgather_init(from, count, MPI_INTEGER, to, count, MPI_INTEGER, MPI_COMM_WORLD, MPI_INFO_NULL, requests(1))
    end if
  end subroutine

  subroutine scatter_blocks
    count = min(size(from) / ranks, size(to))
    call expect(sent(0, (ranks - 1 - rank) * count))
    call MPI_Scatterv(from, [(count, r = 1, ranks)], [((ranks - r) * count, r = 1, ranks)], MPI_INTEGER, &
        to, count, MPI_INTEGER, 0, MPI_COMM_WORLD)
  end subroutine

  subroutine put_and_get
    count = below(min(size(from), size(to)) + 1)
    call expect(sent(left, 0))
    call MPI_Win_fence(0, win)
    call MPI_Put(from, count, MPI_INTEGER, left, 0_MPI_ADDRESS_KIND, count, MPI_INTEGER, win)
    call MPI_Win_fence(0, win)
    call MPI_Get(to, count, MPI_INTEGER, modulo(rank - 2, ranks), 0_MPI_ADDRESS_KIND, count, MPI_INTEGER, win)
    call MPI_Win_fence(MPI_MODE_NOSUCCEED, win)
  end subroutine
end program

include 'check.inc'
