#include "textflag.h"

// An fpMode is FPCR, whose upper half is reserved. Exceptions are recorded in another register.

// func currentMode() fpMode
TEXT ·currentMode(SB), NOSPLIT|NOFRAME, $0-4
	MRS  FPCR, R0
	MOVW R0, ret+0(FP)
	RET

// func setMode(m fpMode)
TEXT ·setMode(SB), NOSPLIT|NOFRAME, $0-4
	MOVWU m+0(FP), R0
	MSR   R0, FPCR
	RET
