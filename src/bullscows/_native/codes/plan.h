/* A plan is a whole strategy for a set, as a list of guesses: the first guess, then the plan
 * for each of its groups in the order of the answers. A set of one code needs no entry. */
#ifndef BULLSCOWS_PLAN_H
#define BULLSCOWS_PLAN_H

#include "codes/sets.h"

/* An answer is linear in at most 2 * 160 features of the secret, and a guess that tells
 * anything lowers the dimension of what is left. So no plan, and no recursion, goes deeper. */
enum { MAX_DEPTH = 2 * MAX_LENGTH * MAX_SYMBOLS + 2 };

typedef enum { PLAN_FITS, PLAN_TOO_SHORT, PLAN_STALLS } PlanFault;

typedef struct {
    size_t used;              /* guesses read from the plan */
    uint64_t wins[MAX_DEPTH]; /* secrets won with guess 1, 2, ... */
} Replay;

/* Plays the start of the plan against every code of the set. `replay` must start zeroed. */
PlanFault replay_plan(const Space *space, Set set, Set plan, Replay *replay, Interrupt *interrupt);

#endif
