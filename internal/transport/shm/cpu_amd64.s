//go:build !race

#include "textflag.h"

// func storeRelease(p *uint32, v uint32)
TEXT ·storeRelease(SB), NOSPLIT|NOFRAME, $0-12
	MOVQ p+0(FP), DI
	MOVL v+8(FP), AX
	MOVL AX, (DI)
	RET

// func prefetch(b []byte)
TEXT ·prefetch(SB), NOSPLIT|NOFRAME, $0-24
	MOVQ b_base+0(FP), DI
	MOVQ b_len+8(FP), CX

line:
	PREFETCHT0 (DI)
	ADDQ       $64, DI
	SUBQ       $64, CX
	JG         line
	RET

// func prefetchToWrite(b []byte)
TEXT ·prefetchToWrite(SB), NOSPLIT|NOFRAME, $0-24
	MOVQ b_base+0(FP), DI
	MOVQ b_len+8(FP), CX

line:
	BYTE $0x0f; BYTE $0x0d; BYTE $0x0f // PREFETCHW (DI), which the assembler lacks
	ADDQ $64, DI
	SUBQ $64, CX
	JG   line
	RET
