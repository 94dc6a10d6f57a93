/* Whole arrays of answers and histograms. `column_of` maps an answer to its place in the output. */
#ifndef BULLSCOWS_MATRICES_H
#define BULLSCOWS_MATRICES_H

#include "codes/sets.h"

/* Fills out[secret][guess]. */
void fill_scores(const Space *space, Set secrets, Set guesses, const uint8_t *column_of,
                 uint8_t *out, Interrupt *interrupt);
/* Fills out[guess][column]. `column_of` is `columns` or more for an answer that cannot occur. */
void fill_histograms(const Space *space, Set set, Set guesses, const uint8_t *column_of,
                     size_t columns, int64_t *out, Interrupt *interrupt);

#endif
