//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define SPLAT(name, value) \
	DATA name<>+0(SB)/8, $(value*0x100000001); \
	DATA name<>+8(SB)/8, $(value*0x100000001); \
	DATA name<>+16(SB)/8, $(value*0x100000001); \
	DATA name<>+24(SB)/8, $(value*0x100000001); \
	GLOBL name<>(SB), RODATA|NOPTR, $32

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
#define PLACES0 Y0
#define PLACES1 Y1
#define PLACES2 Y2
#define TAKEN0 Y3
#define TAKEN1 Y4
#define TAKEN2 Y5
#define BOXES Y6
#define TEMP Y7
#define W1 Y8
#define W2 Y9
#define W3 Y10
#define W4 Y11
#define W5 Y12
#define W6 Y13

#define LOAD(offset, base, out) VMOVDQU (offset)(base), out
#define STORE(x, offset, base) VMOVDQU x, (offset)(base)
#define UNION(x, y, out) VPOR y, x, out
#define COMMON(x, y, out) VPAND y, x, out
#define WITHOUT(x, y, out) VPANDN x, y, out
#define CLEAR(x) VPXOR x, x, x
#define AND(x, y) VPAND x, y, y
#define OR(x, y) VPOR x, y, y
#define XOR(x, y) VPXOR x, y, y
#define DROP(x, y) VPANDN y, x, y
#define LOAD_OR(offset, x) VPOR (offset)(AT), x, x
#define LOAD_WITHOUT(offset, y, out) VPANDN (offset)(AT), y, out
#define LOAD_EVERYWHERE(offset, out) VPBROADCASTD (offset)(BOARD), out
#define LEFT(n, x, out) VPSLLD $n, x, out
#define RIGHT(n, x, out) VPSRLD $n, x, out

#include "sweep.h"

// func sweepAVX2(b *board) (dead, stalled uint8)
TEXT ·sweepAVX2(SB), NOSPLIT, $0-10
	MOVQ    b+0(FP), BOARD
	MOVQ    BOARD, AT
	MOVL    $const_digits, CX
	VMOVDQU allCells<>(SB), BOXES
	CLEAR(TAKEN0)
	CLEAR(TAKEN1)
	CLEAR(TAKEN2)

digit:
	SWEEP_DIGIT
	ADDQ $96, AT
	DECL CX
	JNZ  digit

	MOVQ    BOARD, AT
	MOVL    $const_words, CX
	CLEAR(W5)
	VMOVDQU allCells<>(SB), W6

word:
	SWEEP_WORD
	ADDQ $32, AT
	DECL CX
	JNZ  word

	CLEAR(TEMP)
	VPCMPEQD  TEMP, W5, W5
	VPCMPEQD  allCells<>(SB), W6, W6
	VPCMPEQD  allCells<>(SB), BOXES, BOXES
	OR(W6, W5)
	VMOVMSKPS BOXES, AX
	VMOVMSKPS W5, BX
	NOTL      AX
	MOVB      AX, dead+8(FP)
	MOVB      BX, stalled+9(FP)
	VZEROUPPER
	RET

// func stepAVX2(n *solo)
TEXT ·stepAVX2(SB), NOSPLIT, $0-8
	MOVQ n+0(FP), BOARD
	MOVQ BOARD, AT
	STEP_DIGITS
	ADDQ $32, AT
	STEP_DIGITS
	VZEROUPPER
	RET
