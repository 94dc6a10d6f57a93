/* Counts the secrets that fit a game's rows, without listing them. */
#ifndef BULLSCOWS_FITTING_H
#define BULLSCOWS_FITTING_H

#include "kernels/kernel.h"

/* The families of the secrets, which threads may share; NULL if the rules have none. */
Families *new_secret_families(const Space *space, Interrupt *interrupt);

/* Each game has `rows` guesses and answers, one game after another. A row whose bulls are
 * negative is not used. */
void count_fitting(const Space *space, const Families *families, const Code *guesses,
                   const int8_t *bulls, const int8_t *cows, size_t games, size_t rows,
                   int64_t *counts, Interrupt *interrupt);

#endif
