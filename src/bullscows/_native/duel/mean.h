/* The least mean number of guesses for one player alone, under odds that need not be equal. */
#ifndef BULLSCOWS_MEAN_H
#define BULLSCOWS_MEAN_H

#include "duel/moves.h"

#define ONE_GUESS ((int64_t)1 << 32)

typedef struct {
    int64_t mean; /* in ONE_GUESS; that of a real strategy, unless the belief is a sample */
    Code guess, candidate;
    bool is_exact;
} Mean;

/* Exact if the work is enough, and otherwise from a few promising guesses in each position. */
Mean least_mean(Moves *moves, Belief *belief, uint64_t work);

#endif
