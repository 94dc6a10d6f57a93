/* How far to search each group of a guess. A mistake here costs time, but no proof.
 *
 * A bound is cheap to prove until it nears the truth. So to refute a guess, it is cheaper to
 * raise all its large groups part of the way than to solve them one after another. */
#ifndef BULLSCOWS_BUDGETS_H
#define BULLSCOWS_BUDGETS_H

#include "search/problem.h"

/* A large set's estimate goes by its size alone, by a fit to games of four places. With more places
 * that can be far too high. */
bool has_rough_estimate(const Problem *problem, size_t size);

/* Gives what the set probably costs, given its one-ply bound. */
Cost estimate_total(const Problem *problem, size_t size, int depth, Entry bounded);

typedef struct {
    size_t size;
    Cost room; /* This is the way from its bound up to its estimate. */
} Share;

/* Says how much of the `deficit` the first of the groups should make up. They go up in size. */
Cost share_of(const Share *groups, int count, Cost deficit, int answers);

#endif
