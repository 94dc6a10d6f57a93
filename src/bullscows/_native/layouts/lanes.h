/* Things come side by side in blocks of LANES, whatever the width of the vectors. */
#ifndef BULLSCOWS_LANES_H
#define BULLSCOWS_LANES_H

#include "base/compiler.h"

enum { LANES = 64 };

typedef uint8_t Lanes[LANES];

static inline size_t padded(size_t count) { return (count + LANES - 1) / LANES * LANES; }

/* Gives a bit for each of the first lanes of a block. */
static inline uint64_t lanes_below(size_t count) {
    return count < LANES ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

/* Aligns to a cache line, within memory that has LANES bytes to spare. */
static inline uint8_t *aligned(void *memory) {
    return (uint8_t *)memory + (LANES - (uintptr_t)memory % LANES);
}

#endif
