/* How likely each code is. The odds start equal, and only a defence makes them differ: each old
 * code shares its weight evenly among those that it could have become. */
#ifndef BULLSCOWS_ODDS_H
#define BULLSCOWS_ODDS_H

#include "codes/sets.h"

typedef struct {
    Set set;
    /* Each code has one, and they add up to at most MOST_WEIGHT. NULL means that they are equal. */
    const uint64_t *weights;
} Odds;

#define MOST_WEIGHT ((uint64_t)1 << 32)

static inline uint64_t weight_at(Odds odds, size_t index) {
    return odds.weights ? odds.weights[index] : 1;
}

/* Each fills a weight for every code of `to`: a subset, or the set that defences.h lists. */
void weigh_subset(Odds from, Set to, uint64_t *weights);
void weigh_reordered(const Space *space, Odds from, Set to, uint64_t *weights,
                     Interrupt *interrupt);
void weigh_replaced(const Space *space, Odds from, int place, unsigned among, Set to,
                    uint64_t *weights, Interrupt *interrupt);

/* Divides by their common divisor, and further until the total is at most `most`, which must be
 * twice the count or more. False if that rounded them. */
bool reduce_weights(uint64_t *weights, size_t count, uint64_t most);

#endif
