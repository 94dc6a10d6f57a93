#include "duel/network.h"

/* A unit's activation of UNIT_ONE stands for 1. Three accumulators must add up within 16 bits. */
enum { UNIT_ONE = 512, MOST_ACCUMULATED = 20 * UNIT_ONE };
enum { WORK_OF_AN_EVALUATION = 64, WORK_OF_A_BELIEF = 200, WORK_OF_A_CODE = 8 };

static int clamp(int number, int least, int most) { return MAX(least, MIN(number, most)); }

static int16_t activation(int sum) { return (int16_t)clamp(sum, 0, UNIT_LIMIT * UNIT_ONE); }

void load_network(Network *network, const uint8_t *bytes) {
    int16_t *weights = (int16_t *)network;
    for (size_t i = 0; i < sizeof *network / sizeof *weights; i++) {
        const int bits = bytes[2 * i] | bytes[2 * i + 1] << 8;
        const int weight = bits < 1 << 15 ? bits : bits - (1 << 16);
        weights[i] = (int16_t)clamp(weight, -WEIGHT_LIMIT * WEIGHT_ONE, WEIGHT_LIMIT * WEIGHT_ONE);
    }
}

static void accumulate(const int16_t (*rows)[FIRST_LAYER], const int16_t *inputs, int count,
                       int16_t *sums) {
    int32_t wide[FIRST_LAYER] = {0};
    for (int input = 0; input < count; input++) {
        if (!inputs[input]) continue;
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            wide[unit] += inputs[input] * rows[input][unit];
    }
    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        const int sum = wide[unit] / (INPUT_ONE * WEIGHT_ONE / UNIT_ONE);
        sums[unit] = (int16_t)clamp(sum, -MOST_ACCUMULATED, MOST_ACCUMULATED);
    }
}

/* Gives two accumulators: for when this is the mover's belief, and for when it is the rival's. */
static const int16_t *accumulators_of(const Network *network, Moves *moves, Belief *belief) {
    if (belief->accumulators) return belief->accumulators;
    belief->accumulators = keep(&moves->beliefs, 2 * FIRST_LAYER * sizeof(int16_t));
    if (!belief->accumulators) return NULL;
    spend(moves->beliefs.interrupt, WORK_OF_A_BELIEF + WORK_OF_A_CODE * belief->odds.set.size);
    int16_t inputs[BELIEF_INPUTS];
    list_belief_inputs(moves, belief, inputs);
    for (int role = 0; role < 2; role++)
        accumulate(network->first + role * BELIEF_INPUTS, inputs, BELIEF_INPUTS,
                   belief->accumulators + role * FIRST_LAYER);
    return belief->accumulators;
}

/* Gives the logistic function in 24 bits, from a table in 16 bits with steps of a half. */
static int32_t logistic(int32_t logit) {
    enum { STEP = UNIT_ONE / 2, LAST_STEP = 18 };
    static const int32_t table[] = {32768, 40793, 47911, 53581, 57724, 60565, 62428,
                                    63615, 64357, 64816, 65097, 65269, 65374, 65438,
                                    65476, 65500, 65514, 65523, 65528, 65528};
    const int32_t size = MIN(logit < 0 ? -logit : logit, LAST_STEP * STEP);
    const int32_t below = table[size / STEP], above = table[size / STEP + 1];
    const int32_t of_size = below * STEP + (above - below) * (size % STEP);
    return logit < 0 ? (1 << 24) - of_size : of_size;
}

Value evaluate_duel(Evaluator *evaluator, Moves *moves, const Duel *duel) {
    const Network *network = &evaluator->network;
    const int16_t *own = accumulators_of(network, moves, duel->own);
    const int16_t *rivals = accumulators_of(network, moves, duel->rivals);
    if (!own || !rivals || spend(moves->beliefs.interrupt, WORK_OF_AN_EVALUATION)) return 0;
    if (evaluator->cached_for != rest_of(duel)) {
        int16_t inputs[OTHER_INPUTS];
        list_other_inputs(moves->beliefs.space, duel, inputs);
        accumulate(network->first + 2 * BELIEF_INPUTS, inputs, OTHER_INPUTS, evaluator->cached);
        evaluator->cached_for = rest_of(duel);
    }

    int16_t first[FIRST_LAYER];
    for (int unit = 0; unit < FIRST_LAYER; unit++)
        first[unit] =
            activation((int16_t)(own[unit] + rivals[FIRST_LAYER + unit] + evaluator->cached[unit]));

    int32_t logit = network->last_bias * UNIT_ONE;
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        int32_t sum = network->second_bias[unit] * UNIT_ONE;
        for (int i = 0; i < FIRST_LAYER; i++) sum += first[i] * network->second[unit][i];
        logit += activation(sum / WEIGHT_ONE) * network->last[unit];
    }

    const Range range = counted_range(moves, duel);
    return range.least + ((range.most - range.least) * logistic(logit / WEIGHT_ONE) >> 24);
}
