/* One-step strategies: the guess whose answer groups look best.
 * Ties go to a candidate, then to the guess that comes first. */
#ifndef BULLSCOWS_ONE_STEP_H
#define BULLSCOWS_ONE_STEP_H

#include "sweeps/sweep.h"

/* MINIMAX_THEN_SIZE breaks the ties of MINIMAX by being a candidate, and then by EXPECTED_SIZE. */
typedef enum { FIRST, MINIMAX, EXPECTED_SIZE, MOST_PARTS, ENTROPY, MINIMAX_THEN_SIZE } Criterion;

/* The set must not be empty. */
Code choose(Sweeper *sweeper, Set set, Criterion criterion, bool probes);
/* Chooses among the given guesses only, with ties to the first. Only `probes` may be empty. */
Code choose_among(Sweeper *sweeper, Set set, Set candidates, Set probes, Criterion criterion);

typedef struct {
    Sweeper *sweeper;
    Criterion criterion;
    bool probes;
    CodeList *plan;
} Chooser;

/* Appends the plan (see plan.h) that always chooses so, after `opening` if that is not 0.
 * Adds the secrets that it wins with guess 1, 2, ... to `wins`. */
void plan_by_choosing(const Chooser *chooser, Set set, Code opening, uint64_t *wins);

#endif
