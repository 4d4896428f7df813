//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define SPLAT(name, value) \
	DATA name<>+0(SB)/8, $(value*0x100000001); \
	DATA name<>+8(SB)/8, $(value*0x100000001); \
	GLOBL name<>(SB), RODATA|NOPTR, $16

SPLAT(allCells, const_allCells)
SPLAT(firstStacks, const_firstStacks)
SPLAT(lastStack, (const_allCells-const_firstStacks))
SPLAT(firstBands, const_firstBands)
SPLAT(lastBand, (const_allCells-const_firstBands))
SPLAT(firstNine, const_firstNine)
SPLAT(secondNine, (const_firstNine<<9))
SPLAT(thirdNine, (const_firstNine<<18))

#define FIRST_STACKS firstStacks<>(SB)
#define LAST_STACK lastStack<>(SB)
#define FIRST_BANDS firstBands<>(SB)
#define LAST_BAND lastBand<>(SB)
#define FIRST_NINE firstNine<>(SB)
#define SECOND_NINE secondNine<>(SB)
#define THIRD_NINE thirdNine<>(SB)

#define BOARD DI
#define AT SI
#define PLACES0 X0
#define PLACES1 X1
#define PLACES2 X2
#define TAKEN0 X3
#define TAKEN1 X4
#define TAKEN2 X5
#define BOXES X6
#define TEMP X7
#define W1 X8
#define W2 X9
#define W3 X10
#define W4 X11
#define W5 X12
#define W6 X13

#define LOAD(offset, base, out) MOVOU (offset)(base), out
#define STORE(x, offset, base) MOVOU x, (offset)(base)
#define CLEAR(x) PXOR x, x
#define AND(x, y) PAND x, y
#define OR(x, y) POR x, y
#define XOR(x, y) PXOR x, y
#define UNION(x, y, out) MOVO x, out; POR y, out
#define COMMON(x, y, out) MOVO x, out; PAND y, out
#define WITHOUT(x, y, out) MOVO y, out; PANDN x, out
#define DROP(x, y) WITHOUT(y, x, TEMP); MOVO TEMP, y
#define LOAD_OR(offset, x) LOAD(offset, AT, TEMP); OR(TEMP, x)
#define LOAD_WITHOUT(offset, y, out) LOAD(offset, AT, TEMP); WITHOUT(TEMP, y, out)
#define LOAD_EVERYWHERE(offset, out) MOVSS (offset)(BOARD), out; PSHUFL $0, out, out
#define LEFT(n, x, out) MOVO x, out; PSLLL $n, out
#define RIGHT(n, x, out) MOVO x, out; PSRLL $n, out

#include "sweep.h"

// func sweepQuad(first *uint32) (dead, stalled uint8)
TEXT ·sweepQuad(SB), NOSPLIT, $0-10
	MOVQ  first+0(FP), BOARD
	MOVQ  BOARD, AT
	MOVL  $const_digits, CX
	MOVOU allCells<>(SB), BOXES
	CLEAR(TAKEN0)
	CLEAR(TAKEN1)
	CLEAR(TAKEN2)

digit:
	SWEEP_DIGIT
	ADDQ $96, AT
	DECL CX
	JNZ  digit

	MOVQ  BOARD, AT
	MOVL  $const_words, CX
	CLEAR(W5)
	MOVOU allCells<>(SB), W6

word:
	SWEEP_WORD
	ADDQ $32, AT
	DECL CX
	JNZ  word

	CLEAR(TEMP)
	PCMPEQL  TEMP, W5
	PCMPEQL  allCells<>(SB), W6
	PCMPEQL  allCells<>(SB), BOXES
	OR(W6, W5)
	MOVMSKPS BOXES, AX
	MOVMSKPS W5, BX
	XORL     $15, AX
	MOVB     AX, dead+8(FP)
	MOVB     BX, stalled+9(FP)
	RET

// func stepQuads(n *solo)
TEXT ·stepQuads(SB), NOSPLIT, $0-8
	MOVQ n+0(FP), BOARD
	MOVQ BOARD, AT
	MOVL $3, CX

four:
	STEP_DIGITS
	ADDQ $16, AT
	DECL CX
	JNZ  four
	RET
