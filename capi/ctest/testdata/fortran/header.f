! Ranks: 3
! A program in the manner of Fortran 77, with mpif.h and the calls of MPI 1.
      program header
      implicit none
      include 'mpif.h'
      integer rank, size, ierr, least, values(3), i, key, value, copy
      integer op, pair, lengths(2), places(2), types(2), which, length
      integer requests(3), status(MPI_STATUS_SIZE), got(2), extent
      integer statuses(MPI_STATUS_SIZE, 2), left, right, count
      integer whole
      double precision part, start
      common /scattered/ part, whole
      logical found
      character*(MPI_MAX_OBJECT_NAME) name
      external larger
      data values /4, -7, 2/

      call MPI_INIT(ierr)
      call MPI_COMM_RANK(MPI_COMM_WORLD, rank, ierr)
      call MPI_COMM_SIZE(MPI_COMM_WORLD, size, ierr)
      start = MPI_WTIME()
      least = values(rank + 1)
      call MPI_ALLREDUCE(MPI_IN_PLACE, least, 1, MPI_INTEGER, MPI_MIN,
     &                   MPI_COMM_WORLD, ierr)
      call check(least .eq. -7, 'the minimum in place')

      call MPI_OP_CREATE(larger, .true., op, ierr)
      call MPI_ALLREDUCE(values(rank + 1), least, 1, MPI_INTEGER, op,
     &                   MPI_COMM_WORLD, ierr)
      call check(least .eq. -7, 'an Op of the program')
      call MPI_OP_FREE(op, ierr)
      call check(op .eq. MPI_OP_NULL, 'a freed Op')

! The later turns are replayed in C, whose handles are then 4 bytes wide.
      left = mod(rank + size - 1, size)
      right = mod(rank + 1, size)
      requests(3) = 12345
      do i = 1, 200
        value = 100 * i + rank
        call MPI_IRECV(got, 2, MPI_INTEGER, left, MPI_ANY_TAG,
     &                 MPI_COMM_WORLD, requests(1), ierr)
        call MPI_ISEND(value, 1, MPI_INTEGER, right, 7, MPI_COMM_WORLD,
     &                 requests(2), ierr)
        call MPI_WAITALL(2, requests, statuses, ierr)
        call MPI_GET_COUNT(statuses(1, 1), MPI_INTEGER, count, ierr)
        call check(got(1) .eq. 100 * i + left, 'a message')
        call check(statuses(MPI_SOURCE, 1) .eq. left, 'its source')
        call check(statuses(MPI_TAG, 1) .eq. 7, 'its tag')
        call check(count .eq. 1, 'its count')
        call check(all(requests(:2) .eq. MPI_REQUEST_NULL), 'requests')
        call MPI_SENDRECV(value, 1, MPI_INTEGER, right, 8, got, 1,
     &    MPI_INTEGER, left, 8, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierr)
      end do
      call check(requests(3) .eq. 12345, 'the word after the requests')
      call check(all(MPI_STATUS_IGNORE .eq. 0), 'an ignored status')

      call MPI_IBARRIER(MPI_COMM_WORLD, requests(2), ierr)
      call MPI_WAITANY(2, requests, which, status, ierr)
      call check(which .eq. 2, 'an index')
      call MPI_WAITANY(2, requests, which, status, ierr)
      call check(which .eq. MPI_UNDEFINED, 'no index')

      call MPI_ADDRESS(part, places(1), ierr)
      call MPI_ADDRESS(whole, places(2), ierr)
      places = places - places(1)
      lengths = 1
      types = (/ MPI_DOUBLE_PRECISION, MPI_INTEGER /)
      call MPI_TYPE_STRUCT(2, lengths, places, types, pair, ierr)
      call MPI_TYPE_COMMIT(pair, ierr)
      call MPI_TYPE_EXTENT(pair, extent, ierr)
      part = rank + 0.5d0
      whole = rank + 9
      call MPI_BCAST(part, 1, pair, 1, MPI_COMM_WORLD, ierr)
      call check(part .eq. 1.5d0 .and. whole .eq. 10, 'a struct')
      call check(extent .eq. 16, 'its extent')

      call MPI_KEYVAL_CREATE(MPI_DUP_FN, MPI_NULL_DELETE_FN, key, 0,
     &                       ierr)
      call MPI_ATTR_PUT(MPI_COMM_WORLD, key, -5, ierr)
      call MPI_COMM_DUP(MPI_COMM_WORLD, copy, ierr)
      got = 99
      call MPI_ATTR_GET(copy, key, got(1), found, ierr)
      call check(found .and. all(got .eq. (/ -5, 99 /)), 'an attribute')
      call MPI_ATTR_GET(MPI_COMM_WORLD, MPI_TAG_UB, value, found, ierr)
      call check(found .and. value .eq. huge(0), 'MPI_TAG_UB')

      call MPI_COMM_SET_NAME(copy, ' my copy   ', ierr)
      name = repeat('x', len(name))
      call MPI_COMM_GET_NAME(copy, name, length, ierr)
      call check(name .eq. ' my copy' .and. length .eq. 8, 'a name')
      call MPI_COMM_FREE(copy, ierr)
      call check(MPI_WTIME() .gt. start, 'the clock')
      call MPI_FINALIZE(ierr)
      if (rank .eq. 0) print '(a)', 'ok'
      end

      subroutine larger(in, inout, length, datatype)
      implicit none
      include 'mpif.h'
      integer length, datatype, in(length), inout(length)
      call check(datatype .eq. MPI_INTEGER, 'the datatype of an Op')
      where (abs(in) .gt. abs(inout)) inout = in
      end

      include 'check.inc'
