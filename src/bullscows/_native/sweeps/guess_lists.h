/* Lists of the legal guesses with their blocks built, kept from one sweep to the next.
 *
 * A set that lacks some symbols gets a shorter list. Codes too long for families gain the most from
 * that: a search on seven digits is over five times as fast. */
#ifndef BULLSCOWS_GUESS_LISTS_H
#define BULLSCOWS_GUESS_LISTS_H

#include "kernels/kernel.h"

enum { KEPT_LISTS = 1024, KEPT_BYTES = 40 << 20 };

static inline uint64_t build_work(const Layout *layout) { return 16 + layout->block_bytes / LANES; }

/* These are the guesses worth trying when some symbols are absent, in ascending order. */
typedef struct {
    unsigned absent;
    uint64_t demand;
    CodeList guesses;
    /* This holds the blocks. It is NULL if they are not built, or are too large to keep. */
    void *memory;
} GuessList;

/* Start it zeroed. */
typedef struct {
    GuessList lists[KEPT_LISTS];
    size_t bytes;
} GuessLists;

/* It may give a longer list that serves as well. */
const GuessList *guesses_for(GuessLists *kept, const Space *space, const Layout *layout, Set set,
                             Interrupt *interrupt);
void drop_lists(GuessLists *kept);

#endif
