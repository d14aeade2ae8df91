#include "textflag.h"

// An fpMode has the control bits of MXCSR in its low half, and the x87 control word, which
// governs long double, in its high half. The low six bits of MXCSR and of the x87 status
// word record exceptions. Those of the x87 control word mask them.
#define EXCEPTIONS 0x3f

// func currentMode() fpMode
TEXT ·currentMode(SB), NOSPLIT, $8-4
	STMXCSR 0(SP)
	FSTCW   4(SP)
	MOVL    0(SP), AX
	ANDL    $(0xffff-EXCEPTIONS), AX
	MOVWLZX 4(SP), BX
	SHLL    $16, BX
	ORL     BX, AX
	MOVL    AX, ret+0(FP)
	RET

// func setMode(m fpMode)
TEXT ·setMode(SB), NOSPLIT, $8-4
	MOVL m+0(FP), BX

	// MXCSR keeps its record of exceptions.
	STMXCSR 0(SP)
	MOVL    0(SP), AX
	ANDL    $EXCEPTIONS, AX
	MOVWLZX BX, CX
	ORL     CX, AX
	MOVL    AX, 0(SP)
	LDMXCSR 0(SP)

	// The x87 traps once a recorded exception is unmasked, so such a record is cleared.
	SHRL  $16, BX
	MOVW  BX, 4(SP)
	FSTSW 6(SP)
	NOTL  BX
	ANDW  6(SP), BX
	TESTL $EXCEPTIONS, BX
	JZ    load
	FCLEX

load:
	FLDCW 4(SP)
	RET
