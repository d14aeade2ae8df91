#include "textflag.h"

// func storeZero(word *atomic.Uint64)
TEXT ·storeZero(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ word+0(FP), DI
	MOVQ $0, (DI)
	RET

// func Pause()
TEXT ·Pause(SB), NOSPLIT|NOFRAME, $0-0
	PAUSE
	RET
