#include "duel/mean.h"

enum { WIDTH = 3, MOST_FOR_WIDTH = 256, FEW_FOR_EXACT = 64 };

/* The likeliest code is hit at once, and any other with the next guess. Exact for one or two. */
static int64_t ideal_mean(const Belief *belief) {
    return 2 * ONE_GUESS -
           ONE_GUESS * (int64_t)belief->odds.weights[belief->likeliest] / belief->total;
}

static Mean try_guesses(Moves *moves, Belief *belief, bool is_exhaustive);

static int64_t mean_of(Moves *moves, Belief *belief, bool is_exhaustive) {
    if (belief->odds.set.size <= 2) return ideal_mean(belief);
    if (!belief->mean) {
        const int64_t mean = try_guesses(moves, belief, is_exhaustive).mean;
        if (!moves->beliefs.interrupt->stop) belief->mean = mean;
    }
    return belief->mean;
}

/* It stops once the mean cannot be under `beta`. */
static int64_t mean_after(Moves *moves, const ChanceNode *chance, bool is_exhaustive,
                          int64_t beta) {
    int64_t sum = ONE_GUESS * chance->total;
    for (int i = 0; i < chance->count; i++)
        sum += chance->outcomes[i].weight * ideal_mean(chance->outcomes[i].belief);
    for (int i = 0; i < chance->count && sum / chance->total < beta; i++) {
        Belief *group = chance->outcomes[i].belief;
        if (moves->beliefs.interrupt->stop) break;
        sum +=
            chance->outcomes[i].weight * (mean_of(moves, group, is_exhaustive) - ideal_mean(group));
    }
    return sum / chance->total;
}

static Mean try_guesses(Moves *moves, Belief *belief, bool is_exhaustive) {
    const size_t width = belief->odds.set.size <= MOST_FOR_WIDTH ? WIDTH : 2;
    Mean best = {INT64_MAX, 0, 0, is_exhaustive && !belief->is_rough};
    list_guesses_for(moves, belief, is_exhaustive ? CANDIDATES_LISTED : PROMISING_LISTED);
    for (size_t i = 0; best.mean > ideal_mean(belief) && (is_exhaustive || i < width); i++) {
        if (i == belief->guess_count && is_exhaustive) list_guesses_for(moves, belief, ALL_LISTED);
        const ChanceNode *chance = i < belief->guess_count ? after_guess(moves, belief, i) : NULL;
        if (!chance || spend(moves->beliefs.interrupt, 8)) break;
        const int64_t mean = mean_after(moves, chance, is_exhaustive, best.mean);
        if (mean >= best.mean) continue;
        best.mean = mean;
        best.guess = belief->guesses[i].code;
        if (contains(belief->odds.set, best.guess)) best.candidate = best.guess;
    }
    return best;
}

Mean least_mean(Moves *moves, Belief *belief, uint64_t work) {
    const Space *space = moves->beliefs.space;
    Interrupt *interrupt = moves->beliefs.interrupt;
    if (belief->odds.set.size <= FEW_FOR_EXACT &&
        count_codes(space, space->guess) <= MOST_GUESSES) {
        limit_work(interrupt, interrupt->work + MIN(work, UINT64_MAX / 2));
        const Mean exact = try_guesses(moves, belief, true);
        if (!interrupt->stop) return exact;
        limit_work(interrupt, UINT64_MAX);
    }
    return try_guesses(moves, belief, false);
}
