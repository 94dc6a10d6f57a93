/* Looking one guess ahead: a lower bound for a set, and its guesses in order of promise. */
#ifndef BULLSCOWS_MOVEGEN_H
#define BULLSCOWS_MOVEGEN_H

#include "search/bounds.h"
#include "search/ordering.h"

/* The moves whose bound is from `floor` up to, but not at, `ceiling`. Guesses that tell nothing
 * are left out, and so are those that a symmetry makes the same as another. */
typedef struct {
    Cost floor, ceiling;
    size_t limit; /* keeps at least so many of the best */
} Request;

/* The least bound over all guesses, from the sizes of their groups. */
Fact glance_at_sizes(const Problem *problem, Sweeper *sweeper, Position position);

/* Both sort the list. The first goes by sizes, and the second only by the number of groups. */
void list_moves(const Problem *problem, Sweeper *sweeper, Position position, Request request,
                MoveList *list);
/* The board must have cards. With a limit, it keeps whichever probes it meets first. */
void list_moves_by_parts(const Problem *problem, Sweeper *sweeper, const Board *board,
                         Position position, Request request, MoveList *list);

#endif
