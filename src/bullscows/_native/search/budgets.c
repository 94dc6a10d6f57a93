#include "search/budgets.h"

#include "search/bounds.h"
#include "search/ordering.h"

enum { LARGE_SET = 200 };

/* The price of the guesses that a one-ply bound does not see. */
static Cost later_step(const Problem *problem, int depth) {
    for (int ahead = 3; ahead >= 0; ahead--)
        if (problem->steps[depth + ahead] < INFINITE_COST) return problem->steps[depth + ahead];
    return 0;
}

/* Up to some dozens of times max_groups, the one-ply bound sees most of what sets a set apart. The
 * gap that it leaves is a fit to the optimal totals of games with four and five places, and errs on
 * the high side: a small group is cheap to raise, and often met again. */
Cost estimate_total(const Problem *problem, size_t size, int depth, Entry bounded) {
    const Cost codes = (Cost)size, step = later_step(problem, depth);
    if (codes < 45 * problem->space->answers) {
        const Cost thousandths = MIN(260, 42 * codes / MAX(2, bounded.max_groups) - 63);
        return MIN(INFINITE_COST, bounded.value + step * (MAX(0, thousandths) * codes / 1000));
    }
    const size_t branches = (size_t)problem->space->answers - 1;
    Cost gap = codes - 1 + extra_guesses(problem, size);
    for (size_t won = 1; won < size; won = won * branches + 1) gap -= codes - (Cost)won;
    Cost least = size_bound(problem, size, depth, problem->space->answers);
    return MIN(INFINITE_COST, MAX(bounded.value, least + step * MAX(0, gap)));
}

/* What the estimates leave to spare goes mostly to the largest groups, which are the dearest. */
Cost share_of(const Share *groups, int count, Cost deficit) {
    enum { WHOLE = 1 << 10 };
    Cost room = 0, weights = 0, first_weight = 0;
    for (int i = 0; i < count; i++) room += groups[i].room;
    if (room <= deficit || room == groups[0].room) return deficit;
    for (int i = count - 1; i >= 0; i--)
        weights += first_weight =
            (1 + groups[i].room / (1 + room / WHOLE)) * (groups[i].room > 0) * (Cost)groups[i].size;
    Cost spared = MIN(room - deficit, INFINITE_COST) * (first_weight * WHOLE / weights) / WHOLE;
    Cost most = groups[0].size < LARGE_SET ? groups[0].room * 7 / 10 : groups[0].room;
    return MIN(deficit, groups[0].room - MIN(spared, most));
}
