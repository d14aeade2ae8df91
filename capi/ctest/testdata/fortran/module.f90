! Ranks: 3
! The module mpi, with each kind of callback, string and sentinel.
module callbacks
  use mpi
  implicit none
  integer(MPI_ADDRESS_KIND) :: deleted = 0
  integer :: handled = 0
contains
  subroutine add_state(comm, key, state, old, new, copied, ierror)
    integer :: comm, key, ierror
    integer(MPI_ADDRESS_KIND) :: state, old, new
    logical :: copied
    new = old + state
    copied = comm == MPI_COMM_WORLD
    ierror = MPI_SUCCESS
  end subroutine

  subroutine note_deletion(comm, key, value, state, ierror)
    integer :: comm, key, ierror
    integer(MPI_ADDRESS_KIND) :: value, state
    deleted = value
    ierror = MPI_SUCCESS
  end subroutine

  subroutine note_error(comm, code)
    integer :: comm, code
    if (comm == MPI_COMM_WORLD) handled = code
  end subroutine

  subroutine query(state, status, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: status(MPI_STATUS_SIZE), ierror
    status(MPI_TAG) = int(state)
    call MPI_Status_set_elements(status, MPI_REAL, 3, ierror)
  end subroutine

  subroutine release(state, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: ierror
    deleted = state
    ierror = MPI_SUCCESS
  end subroutine

  subroutine cancel(state, complete, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    logical :: complete
    integer :: ierror
    ierror = merge(MPI_ERR_OTHER, MPI_SUCCESS, complete)
  end subroutine

  subroutine extent_in_file(datatype, extent, state, ierror)
    integer :: datatype, ierror
    integer(MPI_ADDRESS_KIND) :: extent, state
    extent = state
    ierror = MPI_SUCCESS
  end subroutine

  subroutine negate(user, datatype, count, stored, position, state, ierror)
    integer :: count, user(count), datatype, stored(count), ierror
    integer(MPI_OFFSET_KIND) :: position
    integer(MPI_ADDRESS_KIND) :: state
    stored = -user
    ierror = MPI_SUCCESS
  end subroutine
end module

program module
  use, intrinsic :: iso_c_binding
  use callbacks
  implicit none
  integer :: rank, ierror, least
  integer, parameter :: values(0:2) = [4, -7, 2]

  call MPI_Init(ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  least = values(rank)
  call MPI_Allreduce(MPI_IN_PLACE, least, 1, MPI_INTEGER, MPI_MIN, MPI_COMM_WORLD, ierror)
  call check(least == -7, 'the minimum in place')
  call attributes
  call strings
  call requests
  call sentinels
  call memory
  call files
  call errors
  call MPI_Finalize(ierror)
  if (rank == 0) print '(a)', 'ok'

contains

  subroutine attributes
    integer(MPI_ADDRESS_KIND), parameter :: large = 2_MPI_ADDRESS_KIND**40
    integer(MPI_ADDRESS_KIND) :: value
    integer :: key, copy
    logical :: found
    call MPI_Comm_create_keyval(add_state, note_deletion, key, large, ierror)
    call MPI_Comm_set_attr(MPI_COMM_WORLD, key, -large + 3, ierror)
    call MPI_Comm_dup(MPI_COMM_WORLD, copy, ierror)
    call MPI_Comm_get_attr(copy, key, value, found, ierror)
    call check(found .and. value == 3, 'a copied attribute')
    call MPI_Comm_free(copy, ierror)
    call check(deleted == 3, 'a deleted attribute')
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_HOST, value, found, ierror)
    call check(found .and. value == MPI_PROC_NULL, 'MPI_HOST')
  end subroutine

  subroutine strings
    character(10) :: text
    integer :: info, length
    logical :: found
    call MPI_Info_create(info, ierror)
    call MPI_Info_set(info, '  colour ', ' dark green   ', ierror)
    length = 4
    call MPI_Info_get_string(info, 'colour', length, text, found, ierror)
    call check(found .and. text == 'dark' .and. length == 10, 'the start of a value')
    call MPI_Info_get_string(info, 'colour', length, text, found, ierror)
    call check(text == 'dark green', 'a value that fills its string')
    call MPI_Info_get(info, 'shape', 10, text, found, ierror)
    call check(.not. found .and. text == 'dark green', 'no value')
    call MPI_Info_get_nthkey(info, 0, text, ierror)
    call check(text == 'colour', 'a key')
    call MPI_Info_free(info, ierror)
    call MPI_Type_get_name(MPI_DOUBLE_PRECISION, text, length, ierror)
    call check(text == 'MPI_DOUBLE' .and. length == 10, 'a name that is cut short')
  end subroutine

  subroutine requests
    integer(MPI_ADDRESS_KIND) :: state
    integer :: list(3), statuses(MPI_STATUS_SIZE, 3), indexes(3), done, count
    state = 42
    list = MPI_REQUEST_NULL
    call MPI_Grequest_start(query, release, cancel, state, list(3), ierror)
    call MPI_Cancel(list(3), ierror)
    call MPI_Grequest_complete(list(3), ierror)
    call MPI_Waitsome(3, list, done, indexes, statuses, ierror)
    call MPI_Get_count(statuses(:, 1), MPI_REAL, count, ierror)
    call check(done == 1 .and. indexes(1) == 3, 'the indexes')
    call check(statuses(MPI_TAG, 1) == 42 .and. count == 3 .and. deleted == 42, 'a generalized request')
  end subroutine

  subroutine sentinels
    integer(MPI_ADDRESS_KIND) :: address(1)
    integer, volatile :: x
    integer :: absolute, ring, in, out
    logical :: weighted
    x = rank
    call MPI_Get_address(x, address(1), ierror)
    call MPI_Type_create_hindexed(1, [1], address, MPI_INTEGER, absolute, ierror)
    call MPI_Type_commit(absolute, ierror)
    call MPI_Bcast(MPI_BOTTOM, 1, absolute, 2, MPI_COMM_WORLD, ierror)
    call check(x == 2, 'MPI_BOTTOM')
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [mod(rank + 2, 3)], MPI_UNWEIGHTED, 1, [mod(rank + 1, 3)], &
        MPI_UNWEIGHTED, MPI_INFO_NULL, .false., ring, ierror)
    call MPI_Dist_graph_neighbors_count(ring, in, out, weighted, ierror)
    call check(.not. weighted, 'MPI_UNWEIGHTED')
  end subroutine

  subroutine memory
    integer(MPI_ADDRESS_KIND) :: address, size
    type(c_ptr) :: start
    real(8), pointer :: table(:)
    integer :: win, bytes, datatype
    logical :: found
    call MPI_Win_allocate(24_MPI_ADDRESS_KIND, 8, MPI_INFO_NULL, MPI_COMM_WORLD, start, win, ierror)
    call c_f_pointer(start, table, [3])
    call MPI_Win_get_attr(win, MPI_WIN_SIZE, size, found, ierror)
    call MPI_Win_get_attr(win, MPI_WIN_BASE, address, found, ierror)
    call check(size == 24 .and. address == transfer(start, address), 'the attributes of a window')
    call MPI_Sizeof(table, bytes, ierror)
    call MPI_Type_match_size(MPI_TYPECLASS_REAL, 2 * bytes, datatype, ierror)
    call check(bytes == 8 .and. datatype == MPI_REAL16, 'a datatype by its size')
    call MPI_Win_free(win, ierror)
  end subroutine

  subroutine files
    integer(MPI_OFFSET_KIND), parameter :: start = 0
    integer :: file, mode, got(3)
    call MPI_Register_datarep('negated', MPI_CONVERSION_FN_NULL, negate, extent_in_file, 4_MPI_ADDRESS_KIND, ierror)
    call MPI_File_open(MPI_COMM_WORLD, 'numbers  ', MPI_MODE_CREATE + MPI_MODE_RDWR + MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &
        file, ierror)
    call MPI_File_get_amode(file, mode, ierror)
    call check(mode == MPI_MODE_CREATE + MPI_MODE_RDWR + MPI_MODE_DELETE_ON_CLOSE, 'a mode')
    call MPI_File_set_view(file, start, MPI_INTEGER, MPI_INTEGER, 'negated', MPI_INFO_NULL, ierror)
    call MPI_File_write_at_all(file, start + rank, values(rank), 1, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call MPI_File_sync(file, ierror)
    call MPI_Barrier(MPI_COMM_WORLD, ierror)
    call MPI_File_sync(file, ierror)
    call MPI_File_read_at_all(file, start, got, 3, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call check(all(got == -values), 'a conversion')
    call MPI_File_close(file, ierror)
    call check(file == MPI_FILE_NULL, 'a closed file')
  end subroutine

  subroutine errors
    character(MPI_MAX_ERROR_STRING) :: text
    integer :: handler, code, length
    call MPI_Comm_create_errhandler(note_error, handler, ierror)
    call MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler, ierror)
    call MPI_Send(rank, 1, MPI_INTEGER, 3, 0, MPI_COMM_WORLD, code)
    call MPI_Error_string(code, text, length, ierror)
    call check(code == MPI_ERR_RANK .and. handled == code, 'an error handler')
    call check(index(text, 'MPI_ERR_RANK: MPI_Send') == 1 .and. length == len_trim(text), 'its text')
  end subroutine
end program

include 'check.inc'
