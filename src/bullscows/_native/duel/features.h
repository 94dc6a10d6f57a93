/* The inputs of the network: what a player would look at in a position of the duel.
 *
 * An input of INPUT_ONE stands for 1. A count is given as a quarter of its log2. The file of the
 * network lists these names, so a change here needs a new network. */
#ifndef BULLSCOWS_FEATURES_H
#define BULLSCOWS_FEATURES_H

#include "duel/position.h"

/* clang-format off */
/* These are given twice: for what the mover believes, and for what the rival believes. */
#define EACH_BELIEF_FEATURE(FEATURE)                                                      \
    FEATURE(CODES)                                                                        \
    FEATURE(EQUALLY_LIKELY_CODES) /* So many codes of equal odds would be as hard. */     \
    FEATURE(CHANCE_OF_LIKELIEST)                                                          \
    FEATURE(GROUPS_OF_BEST_CANDIDATE) /* This is given only for a few codes. */           \
    FEATURE(HAS_ONE_CODE)                                                                 \
    FEATURE(HAS_TWO_CODES)                                                                \
    FEATURE(HAS_FEW_CODES)                                                                \
    FEATURE(NEWS_IN_DIGITS) /* The set of digits is what a Shuffle would leave known. */  \
    FEATURE(DIGITS_ARE_KNOWN)                                                             \
    FEATURE(NEWS_IN_HIGH_LOW)                                                             \
    FEATURE(NEWS_IN_SLASH)                                                                \
    FEATURE(NEWS_IN_BEST_SHOT)                                                            \
    FEATURE(POSSIBLE_DIGITS)                                                              \
    FEATURE(CERTAIN_DIGITS)                                                               \
    FEATURE(FEWEST_CHOICES_IN_A_PLACE)                                                    \
    FEATURE(MOST_CHOICES_IN_A_PLACE)                                                      \
    FEATURE(MEAN_CHOICES_IN_A_PLACE)                                                      \
    FEATURE(CERTAIN_PLACES)

/* These are given once. Each run of numbered features is in ascending order. */
#define EACH_OTHER_FEATURE(FEATURE)                                                       \
    FEATURE(BIAS)                                                                         \
    FEATURE(RIVAL_MAY_DRAW)                                                               \
    FEATURE(MOVER_MAY_DRAW)                                                               \
    FEATURE(IS_SECOND_UNDER_A_LIMIT)                                                      \
    FEATURE(GUESSES_MAY_REPEAT)                                                           \
    FEATURE(ZERO_MAY_NOT_LEAD)                                                            \
    FEATURE(HAS_HIGH_LOW) FEATURE(RIVAL_HAS_HIGH_LOW)                                     \
    FEATURE(HAS_SHOT) FEATURE(RIVAL_HAS_SHOT)                                             \
    FEATURE(HAS_SHUFFLE) FEATURE(RIVAL_HAS_SHUFFLE)                                       \
    FEATURE(HAS_CHANGE) FEATURE(RIVAL_HAS_CHANGE)                                         \
    FEATURE(HAS_SLASH) FEATURE(RIVAL_HAS_SLASH)                                           \
    FEATURE(LENGTH_IS_1) FEATURE(LENGTH_IS_2) FEATURE(LENGTH_IS_3)                        \
    FEATURE(LENGTH_IS_4) FEATURE(LENGTH_IS_5) FEATURE(LENGTH_IS_6)                        \
    FEATURE(LENGTH_FROM_7) FEATURE(LENGTH_FROM_8)                                         \
    FEATURE(LENGTH_FROM_9) FEATURE(LENGTH_FROM_10)                                        \
    FEATURE(LEFT_UP_TO_1) FEATURE(LEFT_UP_TO_2) FEATURE(LEFT_UP_TO_3)                     \
    FEATURE(LEFT_UP_TO_4) FEATURE(LEFT_UP_TO_5) FEATURE(LEFT_UP_TO_6)                     \
    FEATURE(LEFT_UP_TO_7) FEATURE(LEFT_UP_TO_8) FEATURE(LEFT_UP_TO_9)                     \
    FEATURE(LEFT_UP_TO_10) FEATURE(LEFT_UP_TO_11) FEATURE(LEFT_UP_TO_12)                  \
    FEATURE(QUARTER_OF_LENGTH)
/* clang-format on */

#define FEATURE_INDEX(name) name,
enum { EACH_BELIEF_FEATURE(FEATURE_INDEX) BELIEF_INPUTS };
enum { EACH_OTHER_FEATURE(FEATURE_INDEX) OTHER_INPUTS };
enum { INPUTS = 2 * BELIEF_INPUTS + OTHER_INPUTS, INPUT_ONE = 256 };

/* The mover's belief comes first, then the rival's, and then the other features. */
extern const char *const INPUT_NAMES[INPUTS];

void list_belief_inputs(const Moves *moves, const Belief *belief, int16_t *inputs);
void list_other_inputs(const Space *space, const Duel *duel, int16_t *inputs);
/* Lists all of the inputs, for training. */
void list_inputs(const Moves *moves, const Duel *duel, int16_t *inputs);

#endif
