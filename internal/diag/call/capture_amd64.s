#include "textflag.h"

// A frame pointer points at the caller's, with the return address above it.
#define FRAME(offset) \
	TESTQ BX, BX;         \
	JZ    done;           \
	MOVQ  8(BX), AX;      \
	MOVQ  AX, offset(DI); \
	MOVQ  (BX), BX

// func Capture(s *Site)
TEXT ·Capture(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ s+0(FP), DI
	MOVQ (SP), AX
	MOVQ AX, 0(DI)
	MOVQ BP, BX
	FRAME(8)
	FRAME(16)
	FRAME(24)

done:
	RET
