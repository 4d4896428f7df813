//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BOARD 0
#define AT 1
#define PLACES0 0
#define PLACES1 1
#define PLACES2 2
#define TAKEN0 3
#define TAKEN1 4
#define TAKEN2 5
#define BOXES 6
#define TEMP 7
#define W1 8
#define W2 9
#define W3 10
#define W4 11
#define W5 12
#define W6 13
#define ALL_CELLS 14
#define FIRST_STACKS 15
#define LAST_STACK 16
#define FIRST_BANDS 17
#define LAST_BAND 18
#define FIRST_NINE 19
#define SECOND_NINE 20
#define THIRD_NINE 21
#define LANE_BITS 22

// Vector registers go by number, and their instructions by their encodings: the
// assembler has no BIC for vectors, and names a register in one way to load it
// and in another to work on it, which a macro cannot derive.
#define THREE(opcode, n, m, d) WORD $(opcode|(m)<<16|(n)<<5|(d))
#define UNION(x, y, out) THREE(0x4ea01c00, x, y, out)                  // ORR
#define COMMON(x, y, out) THREE(0x4e201c00, x, y, out)                 // AND
#define WITHOUT(x, y, out) THREE(0x4e601c00, x, y, out)                // BIC
#define XOR(x, y) THREE(0x6e201c00, x, y, y)                           // EOR
#define EQUAL(x, y) THREE(0x6ea08c00, x, y, y)                         // CMEQ
#define LEFT(n, x, out) THREE(0x4f005400, x, 32+n, out)                // SHL
#define RIGHT(n, x, out) THREE(0x6f000400, x, 64-n, out)               // USHR
#define LOAD(offset, base, out) WORD $(0x3dc00000|((offset)/16)<<10|base<<5|out) // LDR
#define STORE(x, offset, base) WORD $(0x3d800000|((offset)/16)<<10|base<<5|x)    // STR
#define SPLAT(value, out) MOVD $(value), R2; THREE(0x4e040c00, 2, 0, out)      // DUP
#define COPY(x, out) UNION(x, x, out)
#define CLEAR(x) XOR(x, x)
#define AND(x, y) COMMON(x, y, y)
#define OR(x, y) UNION(x, y, y)
#define DROP(x, y) WITHOUT(y, x, y)
#define LOAD_OR(offset, x) LOAD(offset, AT, TEMP); OR(TEMP, x)
#define LOAD_WITHOUT(offset, y, out) LOAD(offset, AT, TEMP); WITHOUT(TEMP, y, out)
#define LOAD_EVERYWHERE(offset, out) MOVWU (offset)(R0), R2; THREE(0x4e040c00, 2, 0, out) // DUP

#define CONSTANTS \
	SPLAT(const_allCells, ALL_CELLS); \
	SPLAT(const_firstStacks, FIRST_STACKS); \
	SPLAT((const_allCells-const_firstStacks), LAST_STACK); \
	SPLAT(const_firstBands, FIRST_BANDS); \
	SPLAT((const_allCells-const_firstBands), LAST_BAND); \
	SPLAT(const_firstNine, FIRST_NINE); \
	SPLAT((const_firstNine<<9), SECOND_NINE); \
	SPLAT((const_firstNine<<18), THIRD_NINE)

// LANES puts in R2 a bit for each lane of x that is all ones.
#define LANES(x) AND(LANE_BITS, x); THREE(0x4eb1b800, x, 0, x); THREE(0x0e043c00, x, 0, 2) // ADDV, UMOV

#include "sweep.h"

// func sweepQuad(first *uint32) (dead, stalled uint8)
TEXT ·sweepQuad(SB), NOSPLIT, $0-10
	MOVD  first+0(FP), R0
	VMOVQ $0x0000000200000001, $0x0000000800000004, V22 // LANE_BITS
	CONSTANTS
	MOVD  R0, R1
	MOVD  $const_digits, R3
	COPY(ALL_CELLS, BOXES)
	CLEAR(TAKEN0)
	CLEAR(TAKEN1)
	CLEAR(TAKEN2)

digit:
	SWEEP_DIGIT
	ADD  $96, R1
	SUB  $1, R3
	CBNZ R3, digit

	MOVD R0, R1
	MOVD $const_words, R3
	CLEAR(W5)
	COPY(ALL_CELLS, W6)

word:
	SWEEP_WORD
	ADD  $32, R1
	SUB  $1, R3
	CBNZ R3, word

	CLEAR(TEMP)
	EQUAL(TEMP, W5)
	EQUAL(ALL_CELLS, W6)
	EQUAL(ALL_CELLS, BOXES)
	OR(W6, W5)
	LANES(W5)
	MOVB R2, stalled+9(FP)
	LANES(BOXES)
	EOR  $15, R2
	MOVB R2, dead+8(FP)
	RET

// func stepQuads(n *solo)
TEXT ·stepQuads(SB), NOSPLIT, $0-8
	MOVD n+0(FP), R0
	CONSTANTS
	MOVD R0, R1
	MOVD $3, R3

four:
	STEP_DIGITS
	ADD  $16, R1
	SUB  $1, R3
	CBNZ R3, four
	RET
