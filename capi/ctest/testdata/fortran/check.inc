! What the test programs share, in a form that suits fixed and free source.
      subroutine check(holds, what)
        logical, intent(in) :: holds
        character(*), intent(in) :: what
        if (holds) return
        print *, 'wrong: ', what
        error stop
      end subroutine
