/* The transposition table: what is known about sets met before, by 128-bit key.
 * Threads may share one table.
 * It grows up to a cap, and then forgets small sets first. */
#ifndef BULLSCOWS_TRANSPOSITIONS_H
#define BULLSCOWS_TRANSPOSITIONS_H

#include "codes/sets.h"

/* This says how much work is behind a value. */
typedef enum { BY_SIZE, ONE_PLY, SEARCHED, EXACT } Quality;

typedef struct {
    int64_t value; /* It is exact if EXACT, and otherwise a lower bound. It is below 2^54. */
    union {
        /* An entry that try_moves has made EXACT has a guess. It is of use only for the very set
         * that it was found for. */
        Code guess;
        int64_t estimate; /* One that is not EXACT has an estimate, or 0 for none. */
    };
    int max_groups; /* See Position in problem.h. */
    Quality quality;
} Entry;

static inline Entry better_entry(Entry old, Entry entry) {
    CHECK(entry.quality != EXACT || entry.value >= old.value); /* No bound is above the truth. */
    if (old.quality == EXACT) return old;
    if (entry.quality != EXACT && !entry.estimate) entry.estimate = old.estimate;
    entry.value = MAX(entry.value, old.value);
    entry.max_groups = MIN(entry.max_groups, old.max_groups);
    entry.quality = MAX(entry.quality, old.quality);
    return entry;
}

typedef struct TranspositionTable TranspositionTable;

TranspositionTable *new_table(size_t max_bytes);
void free_table(TranspositionTable *table);

bool tt_look_up(TranspositionTable *table, Key key, Entry *entry);
/* Keeps the better of this entry and an earlier one. */
void tt_store(TranspositionTable *table, Key key, size_t set_size, Entry entry);

#endif
