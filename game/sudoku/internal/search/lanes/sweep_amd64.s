//go:build !purego

// This is sweep.go, step for step, on eight lanes. Read that first.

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
SPLAT(everyNinth, const_everyNinth)

#define PLACES0 Y0
#define PLACES1 Y1
#define PLACES2 Y2
#define TEMP Y11
#define BOXES Y12
#define TAKEN0 Y13
#define TAKEN1 Y14
#define TAKEN2 Y15

// In these macros, out may be in, except in OTHER_ROWS.
#define NEXT_NINE(in, out) \
	VPSLLD $18, in, TEMP; \
	VPSRLD $9, in, out;   \
	VPOR   TEMP, out, out

#define NEXT_BOX(in, out, step, firstTwo, last) \
	VPSLLD $(2*step), in, TEMP;     \
	VPSRLD $step, in, out;          \
	VPAND  last<>(SB), TEMP, TEMP;  \
	VPAND  firstTwo<>(SB), out, out; \
	VPOR   TEMP, out, out

// MATCHABLE replaces Y3.
#define MATCHABLE(step, firstTwo, last) \
	NEXT_BOX(Y3, Y4, step, firstTwo, last); \
	NEXT_NINE(Y3, Y5);                      \
	NEXT_NINE(Y4, Y6);                      \
	VPAND Y4, Y5, Y5;                       \
	VPAND Y3, Y6, Y6;                       \
	VPOR  Y5, Y6, Y3;                       \
	NEXT_BOX(Y3, Y3, step, firstTwo, last)

#define OTHER_ROWS(in, out) \
	VPSRLD $9, in, out;     \
	VPSRLD $18, in, TEMP;   \
	VPSLLD $9, in, Y9;      \
	VPSLLD $18, in, Y10;    \
	VPOR   TEMP, out, out;  \
	VPOR   Y9, Y10, Y10;    \
	VPOR   Y10, out, out

// FOLD gathers the three rows of x, by two shifts, into the nine bits of field.
#define FOLD(x, shiftA, a, shiftB, b, field, out) \
	shiftA $a, x, out;     \
	shiftB $b, x, TEMP;    \
	VPOR   x, out, out;    \
	VPOR   TEMP, out, out; \
	VPAND  field<>(SB), out, out

// SPREAD keeps in x the columns that nine bits allow.
#define SPREAD(nine, x) \
	VPMULLD everyNinth<>(SB), nine, nine; \
	VPAND   nine, x, x

// COUNT adds one digit to the counts of one word: Y0 is taken, and Y1 to Y3
// are once, twice and thrice.
#define COUNT(digit) \
	VPANDN  (board_places+96*digit)(SI), Y0, Y4;  \
	VMOVDQU Y4, (board_places+96*digit)(SI);      \
	VPOR    (board_forced+96*digit)(SI), Y0, Y0;  \
	VPAND   Y4, Y2, Y5;                           \
	VPOR    Y5, Y3, Y3;                           \
	VPAND   Y4, Y1, Y5;                           \
	VPOR    Y5, Y2, Y2;                           \
	VPOR    Y4, Y1, Y1

// func sweepAVX2(b *board) (dead, stalled uint8)
TEXT ·sweepAVX2(SB), NOSPLIT, $0-10
	MOVQ    b+0(FP), DI
	MOVQ    DI, SI
	MOVL    $const_digits, CX
	VMOVDQU allCells<>(SB), BOXES
	VPXOR   TAKEN0, TAKEN0, TAKEN0
	VPXOR   TAKEN1, TAKEN1, TAKEN1
	VPXOR   TAKEN2, TAKEN2, TAKEN2

digit:
	VPANDN (board_places+0)(SI), TAKEN0, PLACES0
	VPANDN (board_places+32)(SI), TAKEN1, PLACES1
	VPANDN (board_places+64)(SI), TAKEN2, PLACES2

	// Singles.
	VPAND  (board_singles+0)(DI), PLACES0, Y3
	VPAND  (board_singles+32)(DI), PLACES1, Y4
	VPAND  (board_singles+64)(DI), PLACES2, Y5
	VPOR   Y3, Y4, Y6
	VPOR   Y5, Y6, Y6
	OTHER_ROWS(Y6, Y7)
	VPOR   Y6, Y7, Y7
	VPANDN PLACES0, Y7, PLACES0
	VPANDN PLACES1, Y7, PLACES1
	VPANDN PLACES2, Y7, PLACES2
	VPOR   Y3, PLACES0, PLACES0
	VPOR   Y4, PLACES1, PLACES1
	VPOR   Y5, PLACES2, PLACES2

	// Bands.
	VPOR  PLACES0, PLACES1, Y3
	VPOR  PLACES2, Y3, Y3
	MATCHABLE(1, firstStacks, lastStack)
	NEXT_NINE(Y3, Y3)
	VPAND Y3, PLACES0, PLACES0
	VPAND Y3, PLACES1, PLACES1
	VPAND Y3, PLACES2, PLACES2

	// Stacks.
	FOLD(PLACES0, VPSRLD, 9, VPSRLD, 18, firstNine, Y3)
	FOLD(PLACES1, VPSLLD, 9, VPSRLD, 9, secondNine, Y4)
	FOLD(PLACES2, VPSLLD, 9, VPSLLD, 18, thirdNine, Y5)
	VPOR    Y4, Y3, Y3
	VPOR    Y5, Y3, Y3
	MATCHABLE(3, firstBands, lastBand)
	VPSRLD  $9, Y3, Y4
	VPAND   firstNine<>(SB), Y4, Y4
	VPSRLD  $18, Y3, Y5
	VPAND   firstNine<>(SB), Y3, Y3
	SPREAD(Y4, PLACES0)
	SPREAD(Y5, PLACES1)
	SPREAD(Y3, PLACES2)

	// The cells that the previous digit took.
	VPOR    (board_forced-96)(SI), TAKEN0, TAKEN0
	VPOR    (board_forced-64)(SI), TAKEN1, TAKEN1
	VPOR    (board_forced-32)(SI), TAKEN2, TAKEN2
	VPANDN  PLACES0, TAKEN0, PLACES0
	VPANDN  PLACES1, TAKEN1, PLACES1
	VPANDN  PLACES2, TAKEN2, PLACES2
	VMOVDQU PLACES0, (board_places+0)(SI)
	VMOVDQU PLACES1, (board_places+32)(SI)
	VMOVDQU PLACES2, (board_places+64)(SI)

	// Places that are alone in their box.
	VPOR    PLACES0, PLACES1, Y4
	VPAND   PLACES0, PLACES1, Y5
	VPOR    PLACES2, Y4, Y3
	VPAND   PLACES2, Y4, Y4
	VPOR    Y4, Y5, Y5
	OTHER_ROWS(Y3, Y6)
	VPOR    Y6, Y5, Y5
	VPOR    Y6, Y3, Y3
	VPAND   Y3, BOXES, BOXES
	VPANDN  PLACES0, Y5, PLACES0
	VPANDN  PLACES1, Y5, PLACES1
	VPANDN  PLACES2, Y5, PLACES2
	VMOVDQU PLACES0, (board_forced+0)(SI)
	VMOVDQU PLACES1, (board_forced+32)(SI)
	VMOVDQU PLACES2, (board_forced+64)(SI)

	ADDQ $96, SI
	DECL CX
	JNZ  digit

	MOVQ     DI, SI
	MOVL     $const_words, CX
	VPCMPEQD Y6, Y6, Y6 // the lanes whose singles are unchanged
	VMOVDQU  Y6, Y7     // the singles of all three words

word:
	VMOVDQU (board_forced+96*8)(SI), Y0
	VMOVDQU (board_places+96*8)(SI), Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	COUNT(7)
	COUNT(6)
	COUNT(5)
	COUNT(4)
	COUNT(3)
	COUNT(2)
	COUNT(1)
	COUNT(0)
	VPAND    Y1, BOXES, BOXES
	VPANDN   Y1, Y2, Y1
	VPANDN   Y2, Y3, Y2
	VPCMPEQD board_singles(SI), Y1, Y4
	VPAND    Y4, Y6, Y6
	VPAND    Y1, Y7, Y7
	VMOVDQU  Y1, board_singles(SI)
	VMOVDQU  Y2, board_pairs(SI)

	ADDQ $32, SI
	DECL CX
	JNZ  word

	VPCMPEQD  allCells<>(SB), BOXES, BOXES
	VPCMPEQD  allCells<>(SB), Y7, Y7
	VPOR      Y7, Y6, Y6
	VMOVMSKPS BOXES, AX
	VMOVMSKPS Y6, BX
	NOTL      AX
	MOVB      AX, dead+8(FP)
	MOVB      BX, stalled+9(FP)
	VZEROUPPER
	RET
