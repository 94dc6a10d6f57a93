#include "duel/features.h"

enum { A_FEW = 12, LONGEST_LIMIT = LEFT_UP_TO_12 - LEFT_UP_TO_1 + 1 };

#define OWN_NAME(name) "OWN_" #name,
#define RIVALS_NAME(name) "RIVALS_" #name,
#define OTHER_NAME(name) #name,
const char *const INPUT_NAMES[INPUTS] = {
    EACH_BELIEF_FEATURE(OWN_NAME) EACH_BELIEF_FEATURE(RIVALS_NAME) EACH_OTHER_FEATURE(OTHER_NAME)};

static int16_t flag(bool is_set) { return is_set ? INPUT_ONE : 0; }

static int16_t fraction(uint64_t part, uint64_t whole) {
    return (int16_t)(part * INPUT_ONE / whole);
}

/* Gives a quarter of log2, with a straight line between the powers of two. */
static int16_t bits_of(uint64_t number) {
    const int whole = highest_bit(number | 1);
    const int between = (int)(number << (63 - whole) >> 57 & 63);
    return (int16_t)(whole * (INPUT_ONE / 4) + between);
}

/* Two codes drawn from the belief agree in something with a chance of collisions / total squared.
 * Learning that thing divides the codes by about the inverse. The shift keeps eight more bits. */
static int16_t news_from(const Belief *belief, uint64_t collisions, uint32_t scale) {
    const uint64_t pairs = (uint64_t)belief->total * belief->total;
    return (int16_t)(bits_of((pairs << 8) / collisions * scale) - bits_of(1 << 8));
}

static int16_t news_in(const Belief *belief, const uint16_t *replies) {
    return news_from(belief, count_collisions(belief, replies), 1);
}

static int most_groups_of_a_candidate(const Space *space, Set set) {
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

static void describe_odds(const Space *space, const Belief *belief, int16_t *inputs) {
    const Odds odds = belief->odds;
    const uint64_t codes = odds.set.size * belief->scale;
    uint64_t squares = 0;
    for (size_t i = 0; i < odds.set.size; i++) squares += odds.weights[i] * odds.weights[i];

    inputs[CODES] = bits_of(codes);
    inputs[EQUALLY_LIKELY_CODES] = news_from(belief, squares, belief->scale);
    inputs[CHANCE_OF_LIKELIEST] =
        fraction(odds.weights[belief->likeliest], (uint64_t)belief->total * belief->scale);
    inputs[HAS_ONE_CODE] = flag(codes == 1);
    inputs[HAS_TWO_CODES] = flag(codes == 2);
    inputs[HAS_FEW_CODES] = flag(codes <= A_FEW);
    const int groups = codes <= A_FEW ? most_groups_of_a_candidate(space, odds.set) : 0;
    inputs[GROUPS_OF_BEST_CANDIDATE] = fraction((uint64_t)groups, odds.set.size);
}

static void describe_digits(const Moves *moves, const Belief *belief, int16_t *inputs) {
    const Space *space = moves->beliefs.space;
    const Set set = belief->odds.set;
    uint16_t masks[MOST_CODES], high_low_replies[MOST_CODES], slash_replies[MOST_CODES];
    unsigned in_some_code = 0, in_every_code = ~0u;
    for (size_t i = 0; i < set.size; i++) {
        const unsigned mask = mask_of(set.codes[i]);
        unsigned highs = 0;
        for (int place = 0; place < space->length; place++)
            highs = highs << 1 | (moves->halves[1] >> symbol_at(space, set.codes[i], place) & 1);
        masks[i] = (uint16_t)mask;
        high_low_replies[i] = (uint16_t)highs;
        slash_replies[i] = (uint16_t)(highest_bit(mask) - lowest_bit(mask));
        in_some_code |= mask;
        in_every_code &= mask;
    }
    inputs[NEWS_IN_DIGITS] = news_in(belief, masks);
    inputs[DIGITS_ARE_KNOWN] = flag(inputs[NEWS_IN_DIGITS] == 0);
    inputs[NEWS_IN_HIGH_LOW] = (int16_t)(2 * news_in(belief, high_low_replies));
    inputs[NEWS_IN_SLASH] = (int16_t)(2 * news_in(belief, slash_replies));
    inputs[POSSIBLE_DIGITS] = fraction((uint64_t)count_symbols(in_some_code), TABLED_SYMBOLS);
    inputs[CERTAIN_DIGITS] =
        fraction((uint64_t)count_symbols(in_every_code), (uint64_t)space->length);
}

/* This is the weight of the codes that have each symbol in each place. */
typedef uint32_t PlaceWeights[MAX_LENGTH][TABLED_SYMBOLS];

static uint64_t collisions_of_best_shot(const Space *space, PlaceWeights placed, uint64_t total) {
    uint64_t fewest = UINT64_MAX;
    for (int symbol = 0; symbol < TABLED_SYMBOLS; symbol++) {
        uint64_t absent = total, collisions = 0;
        for (int place = 0; place < space->length; place++) {
            absent -= placed[place][symbol];
            collisions += (uint64_t)placed[place][symbol] * placed[place][symbol];
        }
        fewest = MIN(fewest, collisions + absent * absent);
    }
    return fewest;
}

static void describe_places(const Space *space, const Belief *belief, int16_t *inputs) {
    const Odds odds = belief->odds;
    PlaceWeights placed;
    memset(placed, 0, (size_t)space->length * sizeof *placed);
    for (size_t i = 0; i < odds.set.size; i++)
        for (int place = 0; place < space->length; place++)
            placed[place][symbol_at(space, odds.set.codes[i], place)] += (uint32_t)odds.weights[i];

    int fewest = TABLED_SYMBOLS, most = 0, sum_of_bits = 0, certain_places = 0;
    for (int place = 0; place < space->length; place++) {
        int choices = 0;
        for (int symbol = 0; symbol < TABLED_SYMBOLS; symbol++)
            choices += placed[place][symbol] > 0;
        fewest = MIN(fewest, choices);
        most = MAX(most, choices);
        sum_of_bits += bits_of((uint64_t)choices);
        certain_places += choices == 1;
    }
    const uint64_t collisions = collisions_of_best_shot(space, placed, belief->total);
    inputs[NEWS_IN_BEST_SHOT] = (int16_t)(2 * news_from(belief, collisions, 1));
    inputs[FEWEST_CHOICES_IN_A_PLACE] = bits_of((uint64_t)fewest);
    inputs[MOST_CHOICES_IN_A_PLACE] = bits_of((uint64_t)most);
    inputs[MEAN_CHOICES_IN_A_PLACE] = (int16_t)(sum_of_bits / space->length);
    inputs[CERTAIN_PLACES] = fraction((uint64_t)certain_places, (uint64_t)space->length);
}

void list_belief_inputs(const Moves *moves, const Belief *belief, int16_t *inputs) {
    describe_odds(moves->beliefs.space, belief, inputs);
    describe_digits(moves, belief, inputs);
    describe_places(moves->beliefs.space, belief, inputs);
}

void list_other_inputs(const Space *space, const Duel *duel, int16_t *inputs) {
    inputs[BIAS] = INPUT_ONE;
    inputs[RIVAL_MAY_DRAW] = flag(duel->has_draws && !duel->is_second);
    inputs[MOVER_MAY_DRAW] = flag(duel->has_draws && duel->is_second);
    inputs[IS_SECOND_UNDER_A_LIMIT] = flag(duel->guesses_left <= LONGEST_LIMIT && duel->is_second);
    inputs[GUESSES_MAY_REPEAT] = flag(space->guess.repeats);
    inputs[ZERO_MAY_NOT_LEAD] = flag(space->secret.barred_first != NO_SYMBOL);
    for (int bit = 0; bit < ITEM_BITS; bit++) {
        inputs[HAS_HIGH_LOW + 2 * bit] = flag(duel->items >> bit & 1);
        inputs[RIVAL_HAS_HIGH_LOW + 2 * bit] = flag(duel->rival_items >> bit & 1);
    }
    /* Long codes are rare in training, so each shares what was learnt of the shorter ones. */
    for (int length = 1; length <= 6; length++)
        inputs[LENGTH_IS_1 + length - 1] = flag(space->length == length);
    for (int length = 7; length <= 10; length++)
        inputs[LENGTH_FROM_7 + length - 7] = flag(space->length >= length);
    for (int left = 1; left <= LONGEST_LIMIT; left++)
        inputs[LEFT_UP_TO_1 + left - 1] = flag(duel->guesses_left <= left);
    inputs[QUARTER_OF_LENGTH] = (int16_t)(space->length * INPUT_ONE / 4);
}

void list_inputs(const Moves *moves, const Duel *duel, int16_t *inputs) {
    list_belief_inputs(moves, duel->own, inputs);
    list_belief_inputs(moves, duel->rivals, inputs + BELIEF_INPUTS);
    list_other_inputs(moves->beliefs.space, duel, inputs + 2 * BELIEF_INPUTS);
}
