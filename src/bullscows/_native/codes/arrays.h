/* Codes as the rows of an array, with the index of a symbol in each place. */
#ifndef BULLSCOWS_ARRAYS_H
#define BULLSCOWS_ARRAYS_H

#include "codes/sets.h"

/* The items have one byte or eight. A row that is not a legal code becomes 0. */
void pack_rows(const Space *space, Shape shape, const void *items, size_t item_size, size_t rows,
               Code *codes, Interrupt *interrupt);
void unpack_rows(const Space *space, Set codes, uint8_t *symbols, Interrupt *interrupt);
/* Scores each secret against the guess with the same index. */
void score_pairs(const Space *space, const Code *secrets, const Code *guesses, size_t count,
                 int8_t *restrict bulls, int8_t *restrict cows);

#endif
