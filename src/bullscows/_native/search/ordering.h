/* Which guesses to try first. A mistake here costs time, or quality under a width, but no proof. */
#ifndef BULLSCOWS_ORDERING_H
#define BULLSCOWS_ORDERING_H

#include "search/problem.h"
#include "sweeps/packing.h"

/* A rank estimates a guess's total. It depends on nothing but the set, the depth and the guess,
 * which is why a search finds the same tree whatever its table holds. */
typedef struct {
    Code guess;
    Cost bound;
    uint64_t rank;
} Move;

/* Start it zeroed and free() its moves. */
typedef struct {
    Move *moves;
    size_t size, capacity;
} MoveList;

void fit_extra_guesses(Problem *problem);
/* Estimates how many guesses a set needs beyond two for each code. */
Cost extra_guesses(const Problem *problem, size_t size);
/* A rank is the sum of this curve over the groups of a guess. */
Curve rank_curve(const Problem *problem, Position position);

static inline bool push_move(MoveList *list, Move move, Interrupt *interrupt) {
    if (list->size == list->capacity &&
        !reserve(interrupt, (void **)&list->moves, &list->capacity, list->size + 1, sizeof move))
        return false;
    list->moves[list->size++] = move;
    return true;
}

/* Sorts by rank, and then by code, so that the order does not depend on how they were found. */
void sort_moves(MoveList *list, Interrupt *interrupt);
/* Keeps the first `width` of the sorted moves that split the packed set in different ways. */
void keep_distinct(PackedSet *packed, size_t width, MoveList *list);

#endif
