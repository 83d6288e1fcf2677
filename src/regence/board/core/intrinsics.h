/* The few instructions that Cython cannot express. Needs GCC or Clang. */
#ifndef REGENCE_INTRINSICS_H
#define REGENCE_INTRINSICS_H

#include <stdint.h>

#define regence_popcount(bits) __builtin_popcountll(bits)
#define regence_lsb(bits) __builtin_ctzll(bits)
#define regence_msb(bits) (63 ^ __builtin_clzll(bits))
#define regence_byteswap(bits) __builtin_bswap64(bits)
#define regence_prefetch(address) __builtin_prefetch(address)

#if defined(__x86_64__)

/* Assembly, so that the compiler needs no BMI2 and uses none elsewhere. Volatile, so that it is
   never hoisted above the run-time test that guards it. */
static inline uint64_t regence_pext(uint64_t bits, uint64_t mask) {
    uint64_t packed;
    __asm__ volatile("pextq %2, %1, %0" : "=r"(packed) : "r"(bits), "rm"(mask));
    return packed;
}

#define regence_has_baseline() \
    (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("sse4.2"))

#define regence_has_avx2() __builtin_cpu_supports("avx2")

/* AMD before Zen 3 runs PEXT in microcode, far slower than the portable path. */
#define regence_has_fast_pext()                                          \
    (__builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") && \
     !__builtin_cpu_is("amdfam17h"))

#else

#define regence_pext(bits, mask) ((uint64_t)0)
#define regence_has_baseline() 1
#define regence_has_avx2() 0
#define regence_has_fast_pext() 0

#endif
#endif
