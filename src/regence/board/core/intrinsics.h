/* The few things that neither Cython nor standard C can express. Whatever needs GCC or Clang is in
   this file. It includes no other, since the build puts it before Python.h. */
#ifndef REGENCE_INTRINSICS_H
#define REGENCE_INTRINSICS_H

#if !defined(__GNUC__) && !defined(__clang__)
#error "Regence needs GCC or Clang to compile it."
#endif

/* Forced inlining specialises a function for each constant argument, as a template would. */
#define REGENCE_INLINE inline __attribute__((always_inline))
#ifndef CYTHON_INLINE
#define CYTHON_INLINE REGENCE_INLINE
#endif

#define regence_popcount(bits) __builtin_popcountll(bits)
#define regence_lsb(bits) __builtin_ctzll(bits)
#define regence_msb(bits) (63 ^ __builtin_clzll(bits))
#define regence_byteswap(bits) __builtin_bswap64(bits)
#define regence_prefetch(address) __builtin_prefetch(address)

/* For data that one thread writes while others read it without a lock. */
#define regence_load_acquire(address) __atomic_load_n(address, __ATOMIC_ACQUIRE)
#define regence_store_release(address, value) __atomic_store_n(address, value, __ATOMIC_RELEASE)

#if defined(__x86_64__)

#define REGENCE_AVX2 __attribute__((target("avx2")))

/* Assembly, so that the compiler needs no BMI2 and uses none elsewhere. Volatile, so that it is
   never hoisted above the run-time test that guards it. */
static inline unsigned long long regence_pext(unsigned long long bits, unsigned long long mask) {
    unsigned long long packed;
    __asm__ volatile("pextq %2, %1, %0" : "=r"(packed) : "r"(bits), "r"(mask));
    return packed;
}

/* We ask the processor ourselves, since not every toolchain can link `__builtin_cpu_supports`. */
typedef struct {
    unsigned eax, ebx, ecx, edx;
} regence_registers;

static inline regence_registers regence_cpuid(unsigned leaf) {
    regence_registers r;
    __asm__("cpuid" : "=a"(r.eax), "=b"(r.ebx), "=c"(r.ecx), "=d"(r.edx) : "a"(leaf), "c"(0));
    return r;
}

static inline int regence_has_extended_feature(int bit) {
    return regence_cpuid(0).eax >= 7 && (regence_cpuid(7).ebx >> bit & 1);
}

static inline int regence_has_baseline(void) {
    const unsigned ssse3 = 1u << 9, sse4_1 = 1u << 19, sse4_2 = 1u << 20, popcnt = 1u << 23;
    const unsigned needed = ssse3 | sse4_1 | sse4_2 | popcnt;
    return (regence_cpuid(1).ecx & needed) == needed;
}

/* The system must also save the wide registers when it switches between threads. */
static inline int regence_has_avx2(void) {
    const unsigned osxsave = 1u << 27, sse_and_avx_state = 6;
    const int avx2 = 5;
    unsigned saved, unused;
    if (!(regence_cpuid(1).ecx & osxsave)) return 0;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    return (saved & sse_and_avx_state) == sse_and_avx_state && regence_has_extended_feature(avx2);
}

/* AMD before Zen 3, and Hygon, run PEXT in microcode, far slower than the portable path. */
static inline int regence_has_fast_pext(void) {
    const unsigned intel = 0x756e6547, zen3 = 0x19; /* "Genu", of "GenuineIntel" */
    const int bmi2 = 8;
    unsigned version = regence_cpuid(1).eax;
    unsigned family = (version >> 8 & 0xf) + (version >> 20 & 0xff);
    return regence_has_extended_feature(bmi2) && (regence_cpuid(0).ebx == intel || family >= zen3);
}

#else

#define REGENCE_AVX2
#define regence_pext(bits, mask) 0ULL
#define regence_has_baseline() 1
#define regence_has_avx2() 0
#define regence_has_fast_pext() 0

#endif
#endif
