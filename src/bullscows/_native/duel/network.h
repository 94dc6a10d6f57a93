/* The static evaluation of a duel with items: a small network in integers, in the manner of NNUE.
 * Its first layer is a sum of three accumulators, for each player's belief and for the rest of
 * the position, and a belief keeps its own. scripts/train_network.py learns the weights.
 *
 * Its output is a point within the range that counting allows, so it cannot claim the impossible.
 */
#ifndef BULLSCOWS_NETWORK_H
#define BULLSCOWS_NETWORK_H

#include "duel/counting.h"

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

#endif
