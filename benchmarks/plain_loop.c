/* The baseline for histograms: two popcounts and one increment for each pair. */
#include <stdint.h>

void histograms(const uint64_t *placed, const uint64_t *held, int size, int32_t *counts) {
    for (int guess = 0; guess < size; guess++, counts += 25)
        for (int secret = 0; secret < size; secret++)
            counts[5 * __builtin_popcountll(placed[guess] & placed[secret]) +
                   __builtin_popcountll(held[guess] & held[secret])]++;
}
