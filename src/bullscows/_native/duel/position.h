/* A position of the duel, and what it is worth. */
#ifndef BULLSCOWS_POSITION_H
#define BULLSCOWS_POSITION_H

#include "duel/moves.h"

/* A chance to win, from 0 to CERTAIN. Times a weight it still fits. */
typedef int64_t Value;
#define CERTAIN ((Value)1 << 38)

enum { NO_LIMIT = 63 };

/* As the player to move sees it, at the start of a turn. */
typedef struct {
    Belief *own, *rivals; /* what the mover believes of the rival's secret, and the reverse */
    int items, rival_items;
    int guesses_left; /* the mover's, up to NO_LIMIT */
    bool is_second;   /* the mover has the second seat */
    bool has_draws;   /* the second player may draw with one more guess */
    bool must_hit;    /* this is that guess */
} Duel;

/* All but the beliefs, in 20 bits. */
static inline uint32_t rest_of(const Duel *duel) {
    const bool seat_matters = duel->has_draws || duel->guesses_left < NO_LIMIT;
    return (uint32_t)(duel->guesses_left << 13 | duel->items << 8 | duel->rival_items << 3 |
                      (duel->is_second && seat_matters) << 2 | duel->has_draws << 1 |
                      duel->must_hit);
}

#endif
