#include "textflag.h"

// A frame pointer points at the caller's, with the return address above it.
#define FRAME(offset) \
	CBZ  R1, done;       \
	MOVD 8(R1), R2;      \
	MOVD R2, offset(R0); \
	MOVD (R1), R1

// func Capture(s *Site)
TEXT ·Capture(SB), NOSPLIT|NOFRAME, $0-8
	MOVD s+0(FP), R0
	MOVD LR, 0(R0)
	MOVD R29, R1
	FRAME(8)
	FRAME(16)
	FRAME(24)

done:
	RET
