/* Move generation: the guesses whose bounds lie in a range, in order of promise. The same pass
 * over all guesses gives the one-ply bound of a large set. */
#ifndef BULLSCOWS_MOVEGEN_H
#define BULLSCOWS_MOVEGEN_H

#include "search/bounds.h"
#include "search/ordering.h"

/* These are the moves whose guess bound is from `floor` up to, but not at, `ceiling`. Guesses that
 * tell nothing are left out, and so are those that a symmetry makes the same as another. */
typedef struct {
    Cost floor, ceiling;
    size_t limit; /* At least so many of the best are kept. */
    Cost budget;  /* A move may be left out if a dearer bound shows that it reaches this. */
} MoveRange;

static inline MoveRange any_moves(size_t limit) {
    return (MoveRange){0, INFINITE_COST, limit, INFINITE_COST};
}

/* Gives the least bound over all guesses, from the sizes of their groups. */
Entry one_ply_by_sizes(const Problem *problem, Sweeper *sweeper, Position position);

/* Both sort the list. The first goes by sizes, and the second only by the number of groups. */
void list_moves(const Problem *problem, Sweeper *sweeper, PackedSet *packed, Position position,
                MoveRange range, MoveList *list);
/* The packed set must have signatures. With a limit, it keeps whichever probes it meets first. */
void list_moves_by_groups(const Problem *problem, Sweeper *sweeper, PackedSet *packed,
                          Position position, MoveRange range, MoveList *list);

#endif
