#include "search/budgets.h"

#include "search/bounds.h"
#include "search/ordering.h"

/* These are parts of a group's room. One that is cheap beside the others may go past its
 * estimate. */
enum { WHOLE = 256, LEAST_PART = 44, MOST_PART = 320, PART_A_DOUBLING = 67 };
enum { CHEAP_SIZE = 8, LARGE_SIZE = 45 }; /* These are in codes for each answer. */

/* Gives the price of the guesses that a one-ply bound does not see. */
static Cost later_step(const Problem *problem, int depth) {
    for (int ahead = 3; ahead >= 0; ahead--)
        if (problem->steps[depth + ahead] < INFINITE_COST) return problem->steps[depth + ahead];
    return 0;
}

bool has_rough_estimate(const Problem *problem, size_t size) {
    return problem->space->length > 4 && size >= LARGE_SIZE * (size_t)problem->space->answers;
}

/* Up to some dozens of times max_groups, the one-ply bound sees most of what sets a set apart. The
 * gap that it leaves is a fit to the optimal totals of games with four and five places, and errs on
 * the high side: a group that is solved is often met again. */
Cost estimate_total(const Problem *problem, size_t size, int depth, Entry bounded) {
    const int answers = problem->space->answers;
    const Cost codes = (Cost)size, step = later_step(problem, depth);
    if (size < LARGE_SIZE * (size_t)answers) {
        const Cost fullness = MIN(5600, 840 * codes / MAX(2, bounded.max_groups) - 1000);
        const Cost gap = MAX(0, fullness) * codes / (1000 * answers);
        return MIN(INFINITE_COST, bounded.value + step * gap);
    }
    Cost gap = codes - 1 + extra_guesses(problem, size);
    for (size_t won = 1; won < size; won = won * (size_t)(answers - 1) + 1)
        gap -= codes - (Cost)won;
    Cost least = size_bound(problem, size, depth, answers);
    return MIN(INFINITE_COST, MAX(bounded.value, least + step * MAX(0, gap)));
}

/* Past some size, each doubling makes a group so much dearer that it is spared a further part. */
static Cost spared_part(size_t size, int answers) {
    const uint64_t ratio = (uint64_t)size * WHOLE / (CHEAP_SIZE * (uint64_t)answers);
    if (ratio <= WHOLE) return 0;
    const int doublings = highest_bit(ratio / WHOLE);
    return (Cost)(ratio >> doublings) * PART_A_DOUBLING / WHOLE + (doublings - 1) * PART_A_DOUBLING;
}

/* Every group takes the same part of its room, less what it is spared. Raising a bound gets dearer
 * at about the same rate in all of them, so that makes the last step cost the same in each. */
Cost share_of(const Share *groups, int count, Cost deficit, int answers) {
    Cost all_room = 0;
    for (int i = 0; i < count; i++) all_room += groups[i].room;
    if (all_room <= deficit || all_room == groups[0].room) return deficit;
    const Cost unit = 1 + (all_room >> 30); /* It keeps the products from overflowing. */
    Cost needed = deficit / unit * WHOLE, room = 0;
    for (int i = 0; i < count; i++) {
        const Cost spared = spared_part(groups[i].size, answers);
        if (i && spared * room >= needed) break; /* The rest are spared altogether. */
        const Cost own = (groups[i].room + unit - 1) / unit;
        room += own;
        needed += own * spared;
    }
    const Cost part = needed / MAX(1, room) - spared_part(groups[0].size, answers);
    return MIN(deficit,
               (groups[0].room * MAX(LEAST_PART, MIN(MOST_PART, part)) + WHOLE - 1) / WHOLE);
}
