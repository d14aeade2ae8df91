#include "textflag.h"

// func CurrentGoroutine() Goroutine
TEXT ·CurrentGoroutine(SB), NOSPLIT, $0-8
	MOVD g, R0
	MOVD R0, ret+0(FP)
	RET
