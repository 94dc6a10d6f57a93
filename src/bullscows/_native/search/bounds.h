/* Lower bounds. A proof rests on them, on subsets.c and family_bounds.h, and on move
 * generation, symmetry and the keys of the transposition table. tests/test_bounds.py checks each
 * bound against the oracle.
 *
 * They all count how many secrets can be won by each guess, since the rest pay for another. */
#ifndef BULLSCOWS_BOUNDS_H
#define BULLSCOWS_BOUNDS_H

#include "sweeps/sweep.h"
#include "search/problem.h"

/* The size bound. One guess wins at most one secret. If k guesses win at most w of any subset, and
 * no guess makes more than g groups, then k + 1 guesses win at most g * w. Where g is the number of
 * all answers, one of the groups is the win, which makes it (g - 1) * w + 1.
 * It is exact for one or two codes. */
static inline Cost size_bound(const Problem *problem, size_t size, int depth, int group_count) {
    Cost bound = charge(problem, depth, size);
    size_t with_win = group_count == problem->space->answers,
           branches = (size_t)group_count - with_win;
    for (size_t won = 1; won < size && bound < INFINITE_COST; won = won * branches + with_win) {
        depth += depth < MAX_DEPTH;
        bound += charge(problem, depth, size - won);
    }
    return MIN(bound, INFINITE_COST);
}

/* The guess bound. After the guess itself, all codes but one are left, and that one too if it is a
 * `miss`. The second guess wins one code of each group, which leaves the `surplus`. By the size
 * bound, two more guesses win at most `max_groups` codes of a group, which leaves the `excess`.
 * Each code that is left pays the price of the next guess. */
typedef struct {
    Cost base, miss, surplus, excess;
} Prices;

static inline Prices prices_at(const Problem *problem, size_t size, int depth) {
    const Cost *steps = problem->steps + depth;
    return (Prices){charge(problem, depth, size) + charge(problem, depth + 1, size - 1), steps[1],
                    steps[2], steps[3]};
}

/* This is for sets whose counts fit in bytes, so that no product overflows. */
static inline Cost guess_bound(const Prices *prices, int miss, int surplus, int excess) {
    return prices->base + prices->miss * miss + prices->surplus * surplus + prices->excess * excess;
}

/* With this many groups or fewer, a probe's bound is not under the limit. */
int useless_groups(const Prices *prices, int size, Cost limit);
/* Lets through every guess whose bound is under the limit, and few others. */
Filter filter_for(const Prices *prices, Position position, Cost limit);

/* The one-ply bound: some guess must come first, so the least guess bound holds for the set. Here
 * it leaves out the excess, and so needs only each guess's number of groups. It may stop at
 * `wanted`, or after some `looks` at single families, and its quality is then still BY_SIZE. */
Entry one_ply_by_families(const Problem *problem, PackedSet *packed, const Subset *subset,
                          int depth, Cost wanted, int looks);
/* This is the one-ply bound for rules without families. */
Entry one_ply_by_sweeping(const Problem *problem, Sweeper *sweeper, Position position);

/* The class bound. Each group of a guess lies within one class of its family, so no later guess
 * splits it into more groups than that class can be split into. Such a limit is often lower than
 * the whole set's, and it serves all the orders of the family. Start it with only a packed set that
 * has signatures. */
typedef struct {
    PackedSet *packed;
    uint64_t copies; /* These limits are for the family with these copies. */
    int max_groups[LONGEST_FAMILY + 1];
} ClassBounds;

/* Gives that limit for the codes that have so many symbols in common with the guess. */
int class_bound(const Problem *problem, ClassBounds *known, Code guess, int common);

/* Gives a bound for the guess that last split the packed set. While that is under the budget, it
 * takes the one-ply bounds of the small groups, or in a large set their merit bounds. If it stays
 * under, there is an entry for each losing answer. */
Cost bound_split(const Problem *problem, PackedSet *packed, Position position, Cost budget,
                 Entry *entries);

#endif
