/* A logarithm in integers, so that every platform ranks guesses alike. */
#ifndef BULLSCOWS_LOGARITHM_H
#define BULLSCOWS_LOGARITHM_H

#include "base/compiler.h"

enum { LOG_FRACTION_BITS = 28 };

/* Gives log2(value), with LOG_FRACTION_BITS bits after the point. The value is 1 or more. */
static inline uint64_t fixed_log2(uint64_t value) {
    int whole = 0;
    while (value >> whole > 1) whole++;
    uint64_t mantissa = whole > 31 ? value >> (whole - 31) : value << (31 - whole);
    uint64_t result = (uint64_t)whole;
    for (int bit = 0; bit < LOG_FRACTION_BITS; bit++) {
        mantissa = mantissa * mantissa >> 31;
        uint64_t doubled = mantissa >> 32;
        mantissa >>= doubled;
        result = result << 1 | doubled;
    }
    return result;
}

#endif
