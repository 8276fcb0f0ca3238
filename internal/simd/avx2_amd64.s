//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The first three functions take texts of 32 bytes or more. AX is the offset, and CX that
// of the last vector, which may overlap the one before it.

// FILL sets every 32 bits of a register to a constant.
#define FILL(value, x, y) \
	MOVL         $value, AX \
	VMOVD        AX, x      \
	VPBROADCASTD x, y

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

// func lowerAVX2(text []byte)
TEXT ·lowerAVX2(SB), NOSPLIT, $0-24
	FILL(0x3f3f3f3f, X1, Y1) // moves A to the least signed byte…
	FILL(0x9a9a9a9a, X2, Y2) // …and Z to just below this
	FILL(const_foldBits, X3, Y3)
	MOVQ text_base+0(FP), SI
	MOVQ text_len+8(FP), CX
	SUBQ $32, CX
	XORQ AX, AX

loop:
	VMOVDQU  (SI)(AX*1), Y0
	VPADDB   Y1, Y0, Y4
	VPCMPGTB Y4, Y2, Y4
	VPAND    Y3, Y4, Y4
	VPOR     Y4, Y0, Y0
	VMOVDQU  Y0, (SI)(AX*1)
	CMPQ     AX, CX
	JEQ      done
	ADDQ     $32, AX
	CMPQ     AX, CX
	CMOVQGT  CX, AX
	JMP      loop

done:
	VZEROUPPER
	RET

#define HAS_PAIR(offset, out) \
	VPOR     offset(SI)(AX*1), Y3, out \
	VPOR     offset(DI)(AX*1), Y4, Y5  \
	VPCMPEQB Y1, out, out              \
	VPCMPEQB Y2, Y5, Y5                \
	VPAND    Y5, out, out

// func indexPairAVX2(p *Pair, text []byte) int
TEXT ·indexPairAVX2(SB), NOSPLIT, $0-40
	MOVQ         p+0(FP), DX
	MOVQ         text_base+8(FP), SI
	MOVQ         text_len+16(FP), CX
	SUBQ         Pair_Length(DX), CX
	SUBQ         $31, CX
	MOVQ         SI, DI
	ADDQ         Pair_Places(DX), SI
	ADDQ         (Pair_Places+8)(DX), DI
	VPBROADCASTB Pair_Bytes(DX), Y1
	VPBROADCASTB (Pair_Bytes+1)(DX), Y2
	VPBROADCASTB Pair_Loose(DX), Y3
	VPBROADCASTB (Pair_Loose+1)(DX), Y4
	SEARCH(HAS_PAIR)
	MOVQ         AX, ret+32(FP)
	VZEROUPPER
	RET

// VPSHUFB gives the member with each byte's low bits, or 0 beyond ASCII.
#define IN_SET(offset, out) \
	VMOVDQU  offset(SI)(AX*1), Y0 \
	VPSHUFB  Y0, Y1, out          \
	VPCMPEQB Y0, out, out         \
	VPCMPEQB Y0, Y2, Y0           \
	VPOR     Y0, out, out

// func indexSetAVX2(s *Set, text []byte) int
TEXT ·indexSetAVX2(SB), NOSPLIT, $0-40
	MOVQ           s+0(FP), DI
	MOVQ           text_base+8(FP), SI
	MOVQ           text_len+16(FP), CX
	VBROADCASTI128 Set_byNibble(DI), Y1
	VPBROADCASTB   Set_high(DI), Y2
	SUBQ           $32, CX
	SEARCH(IN_SET)
	MOVQ           AX, ret+32(FP)
	VZEROUPPER
	RET

// func markPairsAVX2(marks []uint32, text *byte, a, b byte)
TEXT ·markPairsAVX2(SB), NOSPLIT, $0-34
	MOVQ         marks_base+0(FP), DI
	MOVQ         marks_len+8(FP), CX
	MOVQ         text+24(FP), SI
	VPBROADCASTB a+32(FP), Y1
	VPBROADCASTB b+33(FP), Y2

loop:
	VPCMPEQB  (SI), Y1, Y3
	VPCMPEQB  1(SI), Y2, Y4
	VPAND     Y3, Y4, Y3
	VPMOVMSKB Y3, DX
	MOVL      DX, (DI)
	ADDQ      $32, SI
	ADDQ      $4, DI
	DECQ      CX
	JNZ       loop
	VZEROUPPER
	RET

// PASSES stores a bit for each of the words in Y4 that has the marks of its hash.
#define PASSES(hash, out) \
	VPMULLD   Y13, hash, hash \
	VPSRLD    $5, hash, Y5    \
	VPSRLD    $16, hash, hash \
	VPXOR     Y5, hash, hash  \
	VPAND     Y12, hash, hash \
	VPSHUFB   hash, Y11, hash \
	VPANDN    hash, Y4, hash  \
	VPCMPEQD  Y10, hash, hash \
	VMOVMSKPS hash, DX        \
	MOVB      DX, (out)(AX*1)

// WORD_OF puts the sieve's word for a sample into Y4. Eight of these beat VPGATHERDD, by far where
// microcode has slowed that down.
#define WORD_OF(sample) \
	MOVL         (4*sample)(BX), DX \
	VPBROADCASTD (DI)(DX*4), Y3     \
	VPBLENDD     $(1<<sample), Y3, Y4, Y4

// func siftAVX2(s *Sieve, text *byte, long []byte, short *byte)
TEXT ·siftAVX2(SB), NOSPLIT, $64-48
	FILL(const_foldBits, X9, Y9)
	FILL(const_spread, X14, Y14)
	FILL(const_mix, X13, Y13)
	FILL(0x07070707, X12, Y12)
	MOVQ         $0x8040201008040201, AX // byte n is bit n
	VMOVQ        AX, X11
	VPBROADCASTQ X11, Y11
	VPXOR        Y10, Y10, Y10
	MOVQ         s+0(FP), DI
	MOVQ         text+8(FP), SI
	MOVQ         long_base+16(FP), R8
	MOVQ         long_len+24(FP), CX
	MOVQ         short+40(FP), R9
	LEAQ         32(SP), BX // an aligned vector in the frame
	ANDQ         $-32, BX
	XORQ         AX, AX

loop:
	VPOR       (SI), Y9, Y0            // low, as in hashes
	VPOR       4(SI), Y9, Y1           // high
	VPMULLD    Y14, Y0, Y0
	VPSLLD     $24, Y1, Y2
	VPADDD     Y2, Y0, Y0              // start
	VPADDD     Y0, Y1, Y1
	VPSRLD     $(32-const_sieveBits), Y0, Y2
	VMOVDQU    Y2, (BX)
	MOVL       (BX), DX
	VPBROADCASTD (DI)(DX*4), Y4
	WORD_OF(1)
	WORD_OF(2)
	WORD_OF(3)
	WORD_OF(4)
	WORD_OF(5)
	WORD_OF(6)
	WORD_OF(7)
	PASSES(Y1, R8)
	PASSES(Y0, R9)
	ADDQ       $32, SI
	INCQ       AX
	CMPQ       AX, CX
	JLT        loop
	VZEROUPPER
	RET
