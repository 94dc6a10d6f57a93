#include "duel/network.h"

enum { MOST_ACTIVE = 8 * 512, MOST_ACCUMULATED = 20 * 512, FEW = 12, LONGEST = 7, MOST_LEFT = 12 };

void load_network(Network *network, const uint8_t *bytes) {
    int16_t *weights = (int16_t *)network;
    for (size_t i = 0; i < sizeof *network / sizeof *weights; i++) {
        const int weight = (bytes[2 * i] | bytes[2 * i + 1] << 8) - (bytes[2 * i + 1] >> 7 << 16);
        weights[i] = (int16_t)MAX(-4 * WEIGHT_ONE, MIN(weight, 4 * WEIGHT_ONE));
    }
}

/* A quarter of log2, with a straight line between the powers of two. */
static int bits_of(uint64_t number) {
    const int whole = highest_bit(number | 1);
    return whole * (INPUT_ONE / 4) + (int)(number << (63 - whole) >> 57 & 63);
}

static int16_t share_of_one(uint64_t part, uint64_t whole) {
    return (int16_t)(part * INPUT_ONE / whole);
}

/* How much it tells to learn something of the secret, by the chance that two codes agree in it. */
static int16_t news_in(const Belief *belief, const uint16_t *replies) {
    const uint64_t collisions = count_collisions(belief, replies);
    return (int16_t)bits_of(((uint64_t)belief->total * belief->total << 8) / collisions) -
           2 * INPUT_ONE;
}

/* The most groups that a candidate makes of a small set. */
static int candidate_groups_of(const Space *space, Set set) {
    int most = 0;
    for (size_t guess = 0; guess < set.size && most < (int)set.size; guess++) {
        const Scorer scorer = make_scorer(space, set.codes[guess]);
        uint64_t seen = 0;
        for (size_t i = 0; i < set.size; i++)
            seen |= (uint64_t)1 << score(space, scorer, set.codes[i]) % 64;
        most = MAX(most, count_ones(seen));
    }
    return most;
}

/* What a player would look at: how many codes are left and how even their odds are; what a Shuffle
 * would leave known, which is the set of digits; and what each attack would tell. */
static void list_belief_inputs(const Moves *moves, const Belief *belief, int16_t *inputs) {
    const Space *space = moves->beliefs.space;
    const Odds odds = belief->odds;
    const size_t size = odds.set.size;
    const uint64_t total = belief->total, codes = size * belief->scale;
    uint16_t masks[MOST_CODES], patterns[MOST_CODES], spreads[MOST_CODES];
    uint32_t placed[MAX_LENGTH][TABLED_SYMBOLS];
    uint64_t squares = 0, least_collisions = UINT64_MAX;
    unsigned anywhere = 0, everywhere = ~0u;
    memset(placed, 0, (size_t)space->length * sizeof *placed);
    for (size_t i = 0; i < size; i++) {
        const unsigned mask = masks[i] = (uint16_t)mask_of(odds.set.codes[i]);
        unsigned pattern = 0;
        for (int place = 0; place < space->length; place++) {
            const int symbol = symbol_at(space, odds.set.codes[i], place);
            placed[place][symbol] += (uint32_t)odds.weights[i];
            pattern = pattern << 1 | (moves->halves[1] >> symbol & 1);
        }
        patterns[i] = (uint16_t)pattern;
        spreads[i] = (uint16_t)(highest_bit(mask) - lowest_bit(mask));
        squares += odds.weights[i] * odds.weights[i];
        anywhere |= mask;
        everywhere &= mask;
    }
    int fewest = TABLED_SYMBOLS, most = 0, choices = 0, sure_places = 0;
    for (int place = 0; place < space->length; place++) {
        int count = 0;
        for (int symbol = 0; symbol < TABLED_SYMBOLS; symbol++) count += placed[place][symbol] > 0;
        fewest = MIN(fewest, count);
        most = MAX(most, count);
        choices += bits_of((uint64_t)count);
        sure_places += count == 1;
    }
    for (int symbol = 0; symbol < TABLED_SYMBOLS; symbol++) {
        uint64_t absent = total, collisions = 0;
        for (int place = 0; place < space->length; place++) {
            absent -= placed[place][symbol];
            collisions += (uint64_t)placed[place][symbol] * placed[place][symbol];
        }
        least_collisions = MIN(least_collisions, collisions + absent * absent);
    }
    const int16_t of_masks = news_in(belief, masks);
    const int listed[BELIEF_INPUTS] = {
        bits_of(codes),
        bits_of((total * total << 8) / squares * belief->scale) - 2 * INPUT_ONE,
        share_of_one(odds.weights[belief->likeliest], total * belief->scale),
        codes <= FEW ? share_of_one((uint64_t)candidate_groups_of(space, odds.set), size) : 0,
        codes == 1 ? INPUT_ONE : 0,
        codes == 2 ? INPUT_ONE : 0,
        codes <= FEW ? INPUT_ONE : 0,
        of_masks,
        of_masks ? 0 : INPUT_ONE,
        2 * news_in(belief, patterns),
        2 * news_in(belief, spreads),
        2 * (bits_of((total * total << 8) / least_collisions) - 2 * INPUT_ONE),
        share_of_one((uint64_t)count_symbols(anywhere), TABLED_SYMBOLS),
        share_of_one((uint64_t)count_symbols(everywhere), (uint64_t)space->length),
        bits_of((uint64_t)fewest),
        bits_of((uint64_t)most),
        choices / space->length,
        share_of_one((uint64_t)sure_places, (uint64_t)space->length),
    };
    for (int i = 0; i < BELIEF_INPUTS; i++) inputs[i] = (int16_t)listed[i];
}

static void list_other_inputs(const Space *space, const Duel *duel, int16_t *inputs) {
    const bool has_limit = duel->guesses_left <= MOST_LEFT;
    const bool flags[] = {true,
                          duel->has_draws && !duel->is_second,
                          duel->has_draws && duel->is_second,
                          has_limit && duel->is_second,
                          space->guess.repeats,
                          space->secret.barred_first != NO_SYMBOL};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) *inputs++ = flags[i] * INPUT_ONE;
    for (int bit = 0; bit < ITEM_BITS; bit++) {
        *inputs++ = (duel->items >> bit & 1) * INPUT_ONE;
        *inputs++ = (duel->rival_items >> bit & 1) * INPUT_ONE;
    }
    for (int length = 1; length <= MAX_LENGTH; length++)
        *inputs++ = (space->length >= LONGEST ? length >= LONGEST && length <= space->length
                                              : length == space->length) *
                    INPUT_ONE;
    for (int left = 1; left <= MOST_LEFT; left++)
        *inputs++ = (duel->guesses_left <= left) * INPUT_ONE;
    *inputs = (int16_t)(space->length * INPUT_ONE / 4);
}

void list_inputs(Moves *moves, const Duel *duel, int16_t *inputs) {
    list_belief_inputs(moves, duel->own, inputs);
    list_belief_inputs(moves, duel->rivals, inputs + BELIEF_INPUTS);
    list_other_inputs(moves->beliefs.space, duel, inputs + 2 * BELIEF_INPUTS);
}

/* In units of 1/512. */
static void accumulate(const int16_t (*rows)[FIRST_LAYER], const int16_t *inputs, int count,
                       int16_t *sums) {
    int32_t wide[FIRST_LAYER] = {0};
    for (int input = 0; input < count; input++)
        for (int i = 0; inputs[input] && i < FIRST_LAYER; i++)
            wide[i] += inputs[input] * rows[input][i];
    for (int i = 0; i < FIRST_LAYER; i++)
        sums[i] = (int16_t)MAX(-MOST_ACCUMULATED, MIN(wide[i] / 512, MOST_ACCUMULATED));
}

/* As the mover's belief, and then as the other player's. */
static const int16_t *accumulators_of(const Network *network, Moves *moves, Belief *belief) {
    int16_t inputs[BELIEF_INPUTS];
    if (belief->accumulators) return belief->accumulators;
    if (!(belief->accumulators = keep(&moves->beliefs, 2 * FIRST_LAYER * sizeof(int16_t))))
        return NULL;
    spend(moves->beliefs.interrupt, 200 + 8 * belief->odds.set.size);
    list_belief_inputs(moves, belief, inputs);
    for (int role = 0; role < 2; role++)
        accumulate(network->first + role * BELIEF_INPUTS, inputs, BELIEF_INPUTS,
                   belief->accumulators + role * FIRST_LAYER);
    return belief->accumulators;
}

/* The logistic function of a number in units of 1/512, from a table with steps of a half. */
static Value logistic(int32_t logit) {
    static const int32_t table[] = {32768, 40793, 47911, 53581, 57724, 60565, 62428,
                                    63615, 64357, 64816, 65097, 65269, 65374, 65438,
                                    65476, 65500, 65514, 65523, 65528, 65528};
    const int32_t size = MIN(logit < 0 ? -logit : logit, 18 * 256), step = size / 256;
    const Value above = table[step] * 256 + (table[step + 1] - table[step]) * (size % 256);
    return logit < 0 ? CERTAIN - above * (CERTAIN >> 24) : above * (CERTAIN >> 24);
}

Value evaluate_duel(Evaluator *evaluator, Moves *moves, const Duel *duel) {
    const Network *network = &evaluator->network;
    const int16_t *own = accumulators_of(network, moves, duel->own);
    const int16_t *rivals = accumulators_of(network, moves, duel->rivals);
    if (!own || !rivals || spend(moves->beliefs.interrupt, 64)) return 0;
    if (evaluator->cached_for != rest_of(duel)) {
        int16_t inputs[OTHER_INPUTS];
        list_other_inputs(moves->beliefs.space, duel, inputs);
        accumulate(network->first + 2 * BELIEF_INPUTS, inputs, OTHER_INPUTS, evaluator->cached);
        evaluator->cached_for = rest_of(duel);
    }
    int16_t active[FIRST_LAYER];
    for (int i = 0; i < FIRST_LAYER; i++) {
        const int16_t sum = (int16_t)(own[i] + rivals[FIRST_LAYER + i] + evaluator->cached[i]);
        active[i] = (int16_t)MAX(0, MIN(sum, MOST_ACTIVE));
    }
    int32_t logit = network->last_bias * 512;
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        int32_t sum = network->second_bias[unit] * 512;
        for (int i = 0; i < FIRST_LAYER; i++) sum += active[i] * network->second[unit][i];
        logit += MAX(0, MIN(sum / WEIGHT_ONE, MOST_ACTIVE)) * network->last[unit];
    }
    const Range range = counted_range(moves, duel);
    const Value share = logistic(logit / WEIGHT_ONE) / (CERTAIN >> 24);
    return range.least + ((range.most - range.least) * share >> 24);
}
