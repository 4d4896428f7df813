// This is sweep.go and solo.go, step for step. Read those first. AVX2, SSE2 and
// NEON share it: each defines the registers, the constants and the operations,
// which all change their last operand, and may spoil TEMP if they load or drop.

// TURN makes out = in>>right | in<<left. Here, as in NEXT_BOX, out may be in.
#define TURN(in, right, left, out) \
	LEFT(left, in, TEMP);  \
	RIGHT(right, in, out); \
	OR(TEMP, out)

#define NEXT_BOX(in, out, step, firstTwo, last) \
	LEFT((2*step), in, TEMP); \
	RIGHT(step, in, out);     \
	AND(last, TEMP);          \
	AND(firstTwo, out);       \
	OR(TEMP, out)

// MATCHABLE replaces W1.
#define MATCHABLE(step, firstTwo, last) \
	NEXT_BOX(W1, W2, step, firstTwo, last); \
	TURN(W1, 9, 18, W3);                    \
	AND(W2, W3);                            \
	TURN(W2, 9, 18, W2);                    \
	AND(W2, W1);                            \
	OR(W3, W1);                             \
	NEXT_BOX(W1, W1, step, firstTwo, last)

// OTHER_ROWS spoils W4.
#define OTHER_ROWS(in, out) \
	TURN(in, 9, 18, out); \
	TURN(in, 18, 9, W4);  \
	OR(W4, out)

// FOLD gathers the three rows of x, by two shifts, into the nine bits of field.
#define FOLD(x, shiftA, a, shiftB, b, field, out) \
	shiftA(a, x, out);  \
	shiftB(b, x, TEMP); \
	OR(x, out);         \
	OR(TEMP, out);      \
	AND(field, out)

// SPREAD keeps in x the columns that a field of W1 allows.
#define SPREAD(field, shiftA, a, shiftB, b, x) \
	COMMON(W1, field, W2); \
	shiftA(a, W2, W3);     \
	shiftB(b, W2, TEMP);   \
	OR(W3, W2);            \
	OR(TEMP, W2);          \
	AND(W2, x)

// NARROW is narrow. It takes the singles among the places in W1 to W3.
#define NARROW \
	UNION(W1, W2, W5);                                  \
	OR(W3, W5);                                         \
	OTHER_ROWS(W5, W6);                                 \
	OR(W5, W6);                                         \
	WITHOUT(PLACES0, W6, W4);                           \
	UNION(W4, W1, PLACES0);                             \
	WITHOUT(PLACES1, W6, W4);                           \
	UNION(W4, W2, PLACES1);                             \
	WITHOUT(PLACES2, W6, W4);                           \
	UNION(W4, W3, PLACES2);                             \
	\
	UNION(PLACES0, PLACES1, W1);                        \
	OR(PLACES2, W1);                                    \
	MATCHABLE(1, FIRST_STACKS, LAST_STACK);             \
	TURN(W1, 9, 18, W1);                                \
	AND(W1, PLACES0);                                   \
	AND(W1, PLACES1);                                   \
	AND(W1, PLACES2);                                   \
	\
	FOLD(PLACES0, RIGHT, 9, RIGHT, 18, FIRST_NINE, W1); \
	FOLD(PLACES1, LEFT, 9, RIGHT, 9, SECOND_NINE, W2);  \
	FOLD(PLACES2, LEFT, 9, LEFT, 18, THIRD_NINE, W3);   \
	OR(W2, W1);                                         \
	OR(W3, W1);                                         \
	MATCHABLE(3, FIRST_BANDS, LAST_BAND);               \
	SPREAD(SECOND_NINE, LEFT, 9, RIGHT, 9, PLACES0);    \
	SPREAD(THIRD_NINE, RIGHT, 9, RIGHT, 18, PLACES1);   \
	SPREAD(FIRST_NINE, LEFT, 9, LEFT, 18, PLACES2)

// CROWDED is crowded, which it leaves in W2, with the boxes in W5.
#define CROWDED \
	UNION(PLACES0, PLACES1, W5);  \
	COMMON(PLACES0, PLACES1, W2); \
	COMMON(W5, PLACES2, W3);      \
	OR(W3, W2);                   \
	OR(PLACES2, W5);              \
	OTHER_ROWS(W5, W6);           \
	OR(W6, W2);                   \
	OR(W6, W5)

#define FORCE(x, offset) \
	WITHOUT(x, W2, W1); \
	STORE(W1, offset, AT)

// OPEN loads a word of places less what is taken, and finds its singles.
#define OPEN(word, taken, x, singles) \
	LOAD_WITHOUT(board_places+32*word, taken, x); \
	LOAD(board_singles+32*word, BOARD, singles);  \
	AND(x, singles)

// CLOSE takes the previous digit's cells off a word, and stores it.
#define CLOSE(word, taken, x) \
	LOAD_OR(board_forced-96+32*word, taken); \
	DROP(taken, x);                          \
	STORE(x, board_places+32*word, AT)

// SWEEP_DIGIT is the body of the loop in sweepDigits, for the digit at AT.
#define SWEEP_DIGIT \
	OPEN(0, TAKEN0, PLACES0, W1);    \
	OPEN(1, TAKEN1, PLACES1, W2);    \
	OPEN(2, TAKEN2, PLACES2, W3);    \
	NARROW;                          \
	CLOSE(0, TAKEN0, PLACES0);       \
	CLOSE(1, TAKEN1, PLACES1);       \
	CLOSE(2, TAKEN2, PLACES2);       \
	CROWDED;                         \
	AND(W5, BOXES);                  \
	FORCE(PLACES0, board_forced);    \
	FORCE(PLACES1, board_forced+32); \
	FORCE(PLACES2, board_forced+64)

// OPEN_SOLO is OPEN for a solo, whose cells are taken and single in every lane alike.
#define OPEN_SOLO(word, x, singles) \
	LOAD_EVERYWHERE(solo_taken+4*word, W4);        \
	LOAD_WITHOUT(solo_places+64*word, W4, x);      \
	LOAD_OR(solo_forced+64*word, x);               \
	LOAD_EVERYWHERE(solo_singles+4*word, singles); \
	AND(x, singles)

// STEP_DIGITS is the body of the loop in stepPortable, for the digits from AT.
#define STEP_DIGITS \
	OPEN_SOLO(0, PLACES0, W1);           \
	OPEN_SOLO(1, PLACES1, W2);           \
	OPEN_SOLO(2, PLACES2, W3);           \
	NARROW;                              \
	STORE(PLACES0, solo_places, AT);     \
	STORE(PLACES1, solo_places+64, AT);  \
	STORE(PLACES2, solo_places+128, AT); \
	CROWDED;                             \
	STORE(W5, solo_boxes, AT);           \
	FORCE(PLACES0, solo_forced);         \
	FORCE(PLACES1, solo_forced+64);      \
	FORCE(PLACES2, solo_forced+128)

// COUNT adds one digit to the counts of one word: TAKEN0 is taken, and W1 to W3
// are once, twice and thrice.
#define COUNT(digit) \
	LOAD_WITHOUT(board_places+96*digit, TAKEN0, W4); \
	STORE(W4, board_places+96*digit, AT);            \
	LOAD_OR(board_forced+96*digit, TAKEN0);          \
	COMMON(W4, W2, TEMP);                            \
	OR(TEMP, W3);                                    \
	COMMON(W4, W1, TEMP);                            \
	OR(TEMP, W2);                                    \
	OR(W4, W1)

// SWEEP_WORD is the body of the loop in sweepCells, for the word at AT. W5
// gathers the singles that have changed, and W6 those common to all three words.
#define SWEEP_WORD \
	LOAD(board_forced+96*8, AT, TAKEN0); \
	LOAD(board_places+96*8, AT, W1);     \
	CLEAR(W2);                           \
	CLEAR(W3);                           \
	COUNT(7);                            \
	COUNT(6);                            \
	COUNT(5);                            \
	COUNT(4);                            \
	COUNT(3);                            \
	COUNT(2);                            \
	COUNT(1);                            \
	COUNT(0);                            \
	AND(W1, BOXES);                      \
	WITHOUT(W2, W3, W4);                 \
	STORE(W4, board_pairs, AT);          \
	WITHOUT(W1, W2, W4);                 \
	LOAD(board_singles, AT, TEMP);       \
	STORE(W4, board_singles, AT);        \
	XOR(W4, TEMP);                       \
	OR(TEMP, W5);                        \
	AND(W4, W6)
