/* A sweep counts the answers that many guesses get from one set, a block of guesses at a time.
 * One Sweeper serves one thread, and keeps its buffers and guess lists between sweeps. */
#ifndef BULLSCOWS_SWEEP_H
#define BULLSCOWS_SWEEP_H

#include "base/thresholds.h"
#include "codes/symmetry.h"
#include "sweeps/guess_lists.h"
#include "sweeps/packing.h"

/* A screen rules out whole families before a sweep. All the orders of a family split a set into the
 * same classes, and then each class by its bulls. None can do better than to split every class
 * evenly, and to win if a code has its very symbols. So whatever is charged for the sizes of
 * groups, as long as a code costs no less in a larger group, that even split costs no more than any
 * order.
 *
 * It reads the counts or totals of such splits, and returns a bit for each lane of interest. */
typedef uint64_t (*Screen)(void *context);

/* This is up to LANES of a family's orders. */
typedef struct {
    const Family *family;
    int first;
    int bound; /* This bounds its losing groups, in a set that is small enough for that to tell. */
} FamilyBlock;

typedef struct {
    const Space *space;
    Interrupt *interrupt;
    Layout layout;

    Set set;
    size_t blocks;
    Lanes *counts; /* counts[answer] is the last block's, if the set's counts fit in bytes. */
    uint32_t (*totals)[LANES]; /* A larger set has these instead. */

    /* The blocks may come from a list of guesses. */
    Set guesses;
    /* If it is NULL, each block is built in `scratch` when it is reached. */
    const uint8_t *built_blocks;
    void *scratch;
    size_t scratch_holds;
    RowOffset *rows;
    size_t rows_capacity;
    bool has_rows;
    /* Otherwise they come from the families, two blocks at a time. */
    bool by_families;
    FamilyBlock *family_blocks;
    size_t family_capacity, counted_block;
    Families *families;
    PackedSet packed;
    Subset subset;
    Multisets multisets;

    enum { UNKNOWN, NO, YES } symmetric;
    unsigned twins; /* These are as in a packed set. They may be given after sweep_over. */
    CodeList reduced;
    GuessLists kept;

    Symmetry symmetry;
    Lanes count_memory[ROW / LANES][MAX_ANSWERS];
    uint32_t total_memory[ROW / LANES][MAX_ANSWERS][LANES];
} Sweeper;

Sweeper *new_sweeper(const Space *space, Interrupt *interrupt);
void free_sweeper(Sweeper *sweeper);
/* Gives NULL if the rules have none, or on a stop. */
Families *families_of(Sweeper *sweeper);

/* The set is given first, and then the guesses. If either is interrupted, there are no blocks. */
void sweep_over(Sweeper *sweeper, Set set);
void sweep_guesses(Sweeper *sweeper, Set guesses);
/* Sweeps them in no particular order. A guess may be left out if a lower one is as good. */
void sweep_candidates(Sweeper *sweeper);
/* Sweeps all guesses in that way, but may leave out a family that does not pass the screen. */
void sweep_useful_guesses(Sweeper *sweeper, Screen screen, void *context);
/* Finds the set's symmetry, at most once, and keeps it in sweeper->symmetry. */
bool has_symmetry(Sweeper *sweeper);

static inline bool counts_fit_bytes(const Sweeper *sweeper) {
    return sweeper->set.size < thresholds.wide_counts;
}

/* The other lanes repeat the last of these. */
static inline int lanes_in(const Sweeper *sweeper, size_t block) {
    if (!sweeper->by_families) return (int)MIN(LANES, sweeper->guesses.size - block * LANES);
    const FamilyBlock *piece = &sweeper->family_blocks[block];
    return MIN(LANES, piece->family->pattern->orders - piece->first);
}

static inline Code guess_in(const Sweeper *sweeper, size_t block, int lane) {
    if (!sweeper->by_families) return sweeper->guesses.codes[block * LANES + (size_t)lane];
    const FamilyBlock *piece = &sweeper->family_blocks[block];
    return order_of(sweeper->families, piece->family, piece->first + lane);
}

/* No guess in this block or a later one is lower. */
static inline Code floor_from(const Sweeper *sweeper, size_t block) {
    return sweeper->by_families ? sweeper->family_blocks[block].family->in_order : 0;
}

/* Fills counts or totals, and gives false on a stop. */
bool count_block(Sweeper *sweeper, size_t block);
/* Fills totals whatever the size of the set. */
bool total_block(Sweeper *sweeper, size_t block);

/* Runs Kernel.find_groups from `block` on, for a list and a set whose counts fit in bytes. */
size_t find_block(Sweeper *sweeper, size_t block, int needed, uint8_t *group_count);
/* Passes over blocks in which no guess gets `needed` losing answers, where that is cheap to see. */
size_t skip_blocks(Sweeper *sweeper, size_t block, int needed);

#endif
