/* The network's inner loops. Each is compiled twice from the one text, for AVX2 and for any
   processor, so the two give the same numbers. `width` is a multiple of REGENCE_BLOCK. */
#ifndef REGENCE_SIMD_H
#define REGENCE_SIMD_H

#include <stdint.h>

#define REGENCE_BLOCK 64
#define REGENCE_CEILING 255 /* of a neuron */

#if defined(__x86_64__)
#define REGENCE_WIDE __attribute__((target("avx2")))
#else
#define REGENCE_WIDE
#endif

#define REGENCE_LOOP static inline __attribute__((always_inline))
#define REGENCE_EACH_NEURON(n)                                 \
    for (long block = 0; block < width; block += REGENCE_BLOCK) \
        for (long lane = 0, n = block; lane < REGENCE_BLOCK; lane++, n++)

typedef const int16_t *regence_row;

/* sums = start + the added rows - the removed rows. A quiet move and a capture take one pass. */
REGENCE_LOOP void regence_shift(int16_t *restrict sums, regence_row start, const regence_row *added,
                                int adds, const regence_row *removed, int removals, long width) {
    if (adds == 1 && removals == 1) {
        regence_row arrives = added[0], leaves = removed[0];
        REGENCE_EACH_NEURON(n) sums[n] = start[n] + arrives[n] - leaves[n];
    } else if (adds == 1 && removals == 2) {
        regence_row arrives = added[0], leaves = removed[0], falls = removed[1];
        REGENCE_EACH_NEURON(n) sums[n] = start[n] + arrives[n] - leaves[n] - falls[n];
    } else {
        REGENCE_EACH_NEURON(n) sums[n] = start[n];
        for (int man = 0; man < adds; man++) {
            regence_row arrives = added[man];
            REGENCE_EACH_NEURON(n) sums[n] += arrives[n];
        }
        for (int man = 0; man < removals; man++) {
            regence_row leaves = removed[man];
            REGENCE_EACH_NEURON(n) sums[n] -= leaves[n];
        }
    }
}

REGENCE_LOOP int32_t regence_neuron(int16_t sum, int16_t weight) {
    int16_t level = sum < 0 ? 0 : sum;
    level = level > REGENCE_CEILING ? REGENCE_CEILING : level;
    /* A weight is within 127, so the first product fits in 16 bits. */
    return (int16_t)(level * weight) * level;
}

/* Each sum is clipped, squared and weighed. */
REGENCE_LOOP int32_t regence_weigh(regence_row ours, regence_row theirs, regence_row weights,
                                   long width) {
    int32_t total = 0;
    width &= -REGENCE_BLOCK;
    /* In two loops, which the compiler knows for dot products. */
    for (long n = 0; n < width; n++) total += regence_neuron(ours[n], weights[n]);
    for (long n = 0; n < width; n++) total += regence_neuron(theirs[n], weights[width + n]);
    return total;
}

REGENCE_WIDE static inline void regence_shift_wide(int16_t *restrict sums, regence_row start,
                                                   const regence_row *added, int adds,
                                                   const regence_row *removed, int removals,
                                                   long width) {
    regence_shift(sums, start, added, adds, removed, removals, width);
}

REGENCE_WIDE static inline int32_t regence_weigh_wide(regence_row ours, regence_row theirs,
                                                      regence_row weights, long width) {
    return regence_weigh(ours, theirs, weights, width);
}

#endif
