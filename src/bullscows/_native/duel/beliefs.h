/* A belief is what is publicly known of one secret: the codes that it could be, with their odds.
 * Equal beliefs are one object, which keeps all that has been worked out for it. */
#ifndef BULLSCOWS_BELIEFS_H
#define BULLSCOWS_BELIEFS_H

#include "codes/odds.h"

enum {
    MOST_CODES = 2048,       /* a larger set is represented by a sample */
    BELIEF_WEIGHT = 1 << 24, /* the highest total */
    ID_BITS = 20,
};

typedef struct Belief Belief;

typedef struct {
    Belief *belief;
    uint32_t weight;
} Outcome;

/* A chance node: what a move may lead to. The weights, with that of a hit, add up to `total`. */
typedef struct {
    uint32_t hit, total;
    int count;
    Outcome outcomes[];
} ChanceNode;

typedef struct {
    Code code;
    uint64_t split;     /* a hash of its groups */
    ChanceNode *chance; /* NULL until it is needed */
} Guess;

typedef enum { UNLISTED, CANDIDATES_LISTED, PROMISING_LISTED, ALL_LISTED } Listing;

struct Belief {
    Odds odds;
    uint32_t id, total;
    size_t likeliest;     /* the index of a code with the greatest weight */
    uint32_t scale;       /* each code stands for so many, if it is a sample */
    bool is_rough;        /* a sample, or with rounded weights */
    const Belief *parent; /* of a superset, or NULL */

    Guess *guesses; /* see moves.h */
    size_t guess_count;
    Listing listing;
    ChanceNode **after_item;
    int best_shot;         /* one more than its use; 0 until it is known */
    int16_t *accumulators; /* see network.h */
    int64_t mean;          /* see mean.h; 0 until it is known */
};

/* Owns the beliefs of one search, and all that hangs on them. */
typedef struct {
    const Space *space;
    Interrupt *interrupt;
    bool has_no_items; /* then two sets of one or two codes differ only in their weights */
    KeyTable table;
    void *block; /* it starts with a pointer to the one before */
    size_t used, size;
} Beliefs;

/* Zeroed memory that lasts as long as the beliefs; NULL if the job has stopped. */
void *keep(Beliefs *beliefs, size_t bytes);
void free_beliefs(Beliefs *beliefs);

/* The set must not be empty. NULL if the job has stopped. */
Belief *belief_for(Beliefs *beliefs, Odds odds, uint32_t scale, const Belief *parent);

static inline bool is_certain(const Belief *belief) {
    return belief->odds.set.size == 1 && belief->scale == 1;
}

#endif
