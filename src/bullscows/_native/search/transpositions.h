/* What is known about sets met before, by 128-bit key. Threads may share one table.
 * It grows up to a cap, and then forgets small sets first. */
#ifndef BULLSCOWS_TRANSPOSITIONS_H
#define BULLSCOWS_TRANSPOSITIONS_H

#include "codes/sets.h"

typedef enum { SIZED, GLANCED, SEARCHED, SOLVED } Stage;

typedef struct {
    int64_t value; /* exact if SOLVED, otherwise a lower bound; below 2^54 */
    union {
        Code guess;       /* if SOLVED; of use only for the very set that it was found for */
        int64_t estimate; /* otherwise; 0 for none */
    };
    int parts; /* no guess splits the set, or a subset, into more groups */
    Stage stage;
} Fact;

static inline Fact better_fact(Fact old, Fact fact) {
    CHECK(fact.stage != SOLVED || fact.value >= old.value); /* no bound is above the truth */
    if (old.stage == SOLVED) return old;
    if (fact.stage != SOLVED && !fact.estimate) fact.estimate = old.estimate;
    fact.value = MAX(fact.value, old.value);
    fact.parts = MIN(fact.parts, old.parts);
    fact.stage = MAX(fact.stage, old.stage);
    return fact;
}

typedef struct Table Table;

Table *new_table(size_t max_bytes);
void free_table(Table *table);

bool recall(Table *table, Key key, Fact *fact);
/* Keeps the better of this fact and an earlier one. */
void remember(Table *table, Key key, size_t set_size, Fact fact);

#endif
