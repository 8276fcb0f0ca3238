//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// All but the last function take texts of a vector or more. AX is the offset, and CX that of
// the last vector, which may overlap the one before it; R11 then hides what was seen.

// FILL sets every 32 bits of a register to a constant.
#define FILL(value, x, y) \
	MOVL         $value, AX \
	VMOVD        AX, x      \
	VPBROADCASTD x, y

// NEXT_VECTOR moves AX on and jumps to again, or jumps to end after the last vector.
#define NEXT_VECTOR(again, end) \
	CMPQ    AX, CX  \
	JEQ     end     \
	ADDQ    $32, AX \
	CMPQ    AX, CX  \
	CMOVQGT CX, AX  \
	JMP     again

// SEARCH leaves in AX the first offset for which TEST sets a byte, or -1. It takes two vectors
// at a time while there are two. TEST(offset, out) tests the vector at AX+offset.
#define SEARCH(TEST) \
	XORQ      AX, AX     \
	LEAQ      -32(CX), BX \
	TESTQ     BX, BX     \
	JLT       one        \
two:                     \
	TEST(0, Y8)          \
	TEST(32, Y9)         \
	VPOR      Y8, Y9, Y9 \
	VPMOVMSKB Y9, DX     \
	TESTL     DX, DX     \
	JNZ       inTwo      \
	ADDQ      $64, AX    \
	CMPQ      AX, BX     \
	JLE       two        \
	CMPQ      AX, CX     \
	CMOVQGT   CX, AX     \
one:                     \
	TEST(0, Y8)          \
	VPMOVMSKB Y8, DX     \
	TESTL     DX, DX     \
	JNZ       found      \
	CMPQ      AX, CX     \
	MOVQ      CX, AX     \
	JNE       one        \
	MOVQ      $-1, AX    \
	JMP       end        \
inTwo:                   \
	VPMOVMSKB Y8, BX     \
	SHLQ      $32, DX    \
	ORQ       BX, DX     \
found:                   \
	TZCNTQ    DX, DX     \
	ADDQ      DX, AX     \
end:

// PUT writes the offset of the lowest bit of DX as the nth from R9, and clears the bit.
// With no bit left it writes rubbish, which is not counted.
#define PUT(n) \
	TZCNTQ DX, BX         \
	ADDL   AX, BX         \
	MOVL   BX, (4*n)(R9)  \
	BLSRQ  DX, DX

// LIST writes from R8 on the offsets for which TEST sets a byte, and leaves their number in R8. It
// needs two vectors. Writing four whether or not there are any saves a branch that cannot be predicted.
#define LIST(TEST) \
	XORQ      AX, AX           \
	SUBQ      $32, CX          \
	MOVQ      R8, R10          \
	MOVQ      $-1, R11         \
two:                           \
	TEST(0, Y8)                \
	TEST(32, Y9)               \
	VPMOVMSKB Y8, BX           \
	VPMOVMSKB Y9, DX           \
	SHLQ      $32, DX          \
	ORQ       BX, DX           \
	ANDQ      R11, DX          \
	MOVQ      R8, R9           \
	POPCNTQ   DX, BX           \
	LEAQ      (R8)(BX*4), R8   \
more:                          \
	PUT(0)                     \
	PUT(1)                     \
	PUT(2)                     \
	PUT(3)                     \
	LEAQ      16(R9), R9       \
	JNZ       more             \
	ADDQ      $64, AX          \
	CMPQ      AX, CX           \
	JLE       two              \
	MOVQ      CX, R12          \
	SUBQ      CX, AX           \
	CMPQ      AX, $64          \
	JEQ       end              \
	MOVQ      AX, CX           \
	SHLQ      CX, R11          \
	MOVQ      R12, AX          \
	MOVQ      R12, CX          \
	JMP       two              \
end:                           \
	SUBQ      R10, R8          \
	SHRQ      $2, R8

// func lowerAVX2(dst *byte, text []byte)
TEXT ·lowerAVX2(SB), NOSPLIT, $0-32
	FILL(0x3f3f3f3f, X1, Y1) // moves A to the least signed byte…
	FILL(0x9a9a9a9a, X2, Y2) // …and Z to just below this
	FILL(const_foldBits, X3, Y3)
	MOVQ dst+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	SUBQ $32, CX
	XORQ AX, AX

loop:
	VMOVDQU  (SI)(AX*1), Y0
	VPADDB   Y1, Y0, Y4
	VPCMPGTB Y4, Y2, Y4
	VPAND    Y3, Y4, Y4
	VPOR     Y4, Y0, Y0
	VMOVDQU  Y0, (DI)(AX*1)
	NEXT_VECTOR(loop, done)

done:
	VZEROUPPER
	RET

#define HAS_PAIR(offset, out) \
	VPOR     offset(SI)(AX*1), Y3, out \
	VPOR     offset(DI)(AX*1), Y4, Y5  \
	VPCMPEQB Y1, out, out              \
	VPCMPEQB Y2, Y5, Y5                \
	VPAND    Y5, out, out

#define LOAD_PAIR \
	SUBQ         Pair_Length(DX), CX     \
	SUBQ         $31, CX                 \
	MOVQ         SI, DI                  \
	ADDQ         Pair_Places(DX), SI     \
	ADDQ         (Pair_Places+8)(DX), DI \
	VPBROADCASTB Pair_Bytes(DX), Y1      \
	VPBROADCASTB (Pair_Bytes+1)(DX), Y2  \
	VPBROADCASTB Pair_Loose(DX), Y3      \
	VPBROADCASTB (Pair_Loose+1)(DX), Y4

// func indexPairAVX2(p *Pair, text []byte) int
TEXT ·indexPairAVX2(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), DX
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	LOAD_PAIR
	SEARCH(HAS_PAIR)
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET

// func listPairAVX2(p *Pair, text []byte, offsets *int32) int
TEXT ·listPairAVX2(SB), NOSPLIT, $0-48
	MOVQ p+0(FP), DX
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	LOAD_PAIR
	MOVQ offsets+32(FP), R8
	LIST(HAS_PAIR)
	MOVQ R8, ret+40(FP)
	VZEROUPPER
	RET

// VPSHUFB gives the member with each byte's low bits, or 0 beyond ASCII.
#define IN_SET(offset, out) \
	VMOVDQU  offset(SI)(AX*1), Y0 \
	VPSHUFB  Y0, Y1, out          \
	VPCMPEQB Y0, out, out         \
	VPCMPEQB Y0, Y2, Y0           \
	VPOR     Y0, out, out

#define LOAD_SET \
	VBROADCASTI128 Set_byNibble(DI), Y1 \
	VPBROADCASTB   Set_high(DI), Y2     \
	SUBQ           $32, CX

// func indexSetAVX2(s *Set, text []byte) int
TEXT ·indexSetAVX2(SB), NOSPLIT, $0-40
	MOVQ s+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	LOAD_SET
	SEARCH(IN_SET)
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET

DATA powers<>(SB)/8, $0x8040201008040201 // byte n is bit n
GLOBL powers<>(SB), RODATA|NOPTR, $8

// Most runs are short, so it takes one vector at a time.
//
// func spanAVX2(c *Class, text []byte) int
TEXT ·spanAVX2(SB), NOSPLIT, $0-40
	FILL(0x07070707, X4, Y4)
	MOVQ           c+0(FP), DI
	MOVQ           text_base+8(FP), SI
	MOVQ           text_len+16(FP), CX
	VBROADCASTI128 Class_byNibble(DI), Y1
	VPBROADCASTB   Class_high(DI), Y2
	VPBROADCASTQ   powers<>(SB), Y3
	VPXOR          Y6, Y6, Y6
	SUBQ           $32, CX
	XORQ           AX, AX

loop:
	VMOVDQU   (SI)(AX*1), Y0
	VPSRLW    $4, Y0, Y8
	VPAND     Y4, Y8, Y8
	VPSHUFB   Y8, Y3, Y8     // the bit for each byte's high four bits…
	VPSHUFB   Y0, Y1, Y5     // …and the members with its low four, or 0 beyond ASCII
	VPAND     Y5, Y8, Y8
	VPAND     Y2, Y0, Y0
	VPOR      Y0, Y8, Y8
	VPCMPEQB  Y6, Y8, Y8
	VPMOVMSKB Y8, DX
	TZCNTL    DX, DX         // 32 if there is none, with the carry set
	JCC       done
	NEXT_VECTOR(loop, done)

done:
	ADDQ DX, AX
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET

// PASSES stores a bit for each of the words in Y4 that has the marks of its key.
#define PASSES(key, out) \
	VPMULHUW  key, Y13, Y0 \
	VPAND     Y12, Y0, Y0  \
	VPSHUFB   Y0, Y11, Y0  \
	VPANDN    Y0, Y4, Y0   \
	VPCMPEQD  Y10, Y0, Y0  \
	VMOVMSKPS Y0, DX       \
	MOVB      DX, (out)(AX*1)

// WORDS_OF puts the sieve's words for four samples into x. Two of these are faster than VPGATHERDD.
#define WORDS_OF(first, x) \
	MOVL    (4*first)(BX), DX    \
	VMOVD   (DI)(DX*4), x        \
	MOVL    (4*first+4)(BX), DX  \
	VPINSRD $1, (DI)(DX*4), x, x \
	MOVL    (4*first+8)(BX), DX  \
	VPINSRD $2, (DI)(DX*4), x, x \
	MOVL    (4*first+12)(BX), DX \
	VPINSRD $3, (DI)(DX*4), x, x

// A block is hashed, eight samples at a time, and only then looked up: the two chains of
// instructions are then short enough for many to be under way. BX walks the hashes in the frame.
//
// func siftAVX2(s *Sieve, text *byte, long []uint64, short *uint64)
TEXT ·siftAVX2(SB), 0, $800-48
	FILL(const_foldBits, X9, Y9)
	FILL(const_spread, X14, Y14)
	FILL(const_stir, X13, Y13)
	FILL(0x07070707, X12, Y12)
	VPBROADCASTQ powers<>(SB), Y11
	VPXOR        Y10, Y10, Y10
	MOVQ         s+0(FP), DI
	MOVQ         text+8(FP), SI
	MOVQ         long_base+16(FP), R8
	MOVQ         long_len+24(FP), CX
	MOVQ         short+40(FP), R9
	LEAQ         31(SP), R10
	ANDQ         $-32, R10
	LEAQ         (8*96)(R10), R11
	XORQ         AX, AX

block:
	MOVQ R10, BX

hash:
	VPOR    (SI), Y9, Y0                  // low, as in keys
	VPOR    4(SI), Y9, Y1                 // high
	VPMULLD Y14, Y0, Y0
	VPSLLD  $24, Y1, Y2
	VPADDD  Y2, Y0, Y0                    // short
	VPADDD  Y0, Y1, Y1
	VPSRLD  $(32-const_sieveBits), Y0, Y2
	VMOVDQA Y2, (BX)
	VMOVDQA Y1, 32(BX)
	VMOVDQA Y0, 64(BX)
	ADDQ    $32, SI
	ADDQ    $96, BX
	CMPQ    BX, R11
	JNE     hash
	MOVQ    R10, BX

lookUp:
	WORDS_OF(0, X4)
	WORDS_OF(4, X3)
	VINSERTI128  $1, X3, Y4, Y4
	PASSES(32(BX), R8)
	PASSES(64(BX), R9)
	INCQ         AX
	ADDQ         $96, BX
	CMPQ         BX, R11
	JNE          lookUp
	DECQ         CX
	JNZ          block
	VZEROUPPER
	RET
