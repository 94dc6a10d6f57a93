/* The static evaluation of a duel with items: a small network in integers, in the manner of NNUE.
 * Its first layer is a sum of three accumulators, for each player's belief and for the rest of
 * the position, and a belief keeps its own. scripts/train_network.py learns the weights. */
#ifndef BULLSCOWS_NETWORK_H
#define BULLSCOWS_NETWORK_H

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

enum { BELIEF_INPUTS = 18, OTHER_INPUTS = 39, FIRST_LAYER = 64, SECOND_LAYER = 24 };
enum { INPUTS = 2 * BELIEF_INPUTS + OTHER_INPUTS, INPUT_ONE = 256, WEIGHT_ONE = 1024 };

/* As in the file: little-endian, and each within 4 * WEIGHT_ONE of zero. */
typedef struct {
    int16_t first[INPUTS][FIRST_LAYER];
    int16_t second[SECOND_LAYER][FIRST_LAYER], second_bias[SECOND_LAYER];
    int16_t last[SECOND_LAYER], last_bias;
} Network;

typedef struct {
    Network network;
    uint32_t cached_for; /* the rest of the last position, as a number; 0 for none */
    int16_t cached[FIRST_LAYER];
} Evaluator;

void load_network(Network *network, const uint8_t *bytes);
/* For training. */
void list_inputs(Moves *moves, const Duel *duel, int16_t *inputs);
Value evaluate_duel(Evaluator *evaluator, Moves *moves, const Duel *duel);

/* All but the beliefs, in 20 bits. */
static inline uint32_t rest_of(const Duel *duel) {
    const bool seat_matters = duel->has_draws || duel->guesses_left < NO_LIMIT;
    return (uint32_t)(duel->guesses_left << 13 | duel->items << 8 | duel->rival_items << 3 |
                      (duel->is_second && seat_matters) << 2 | duel->has_draws << 1 |
                      duel->must_hit);
}

#endif
