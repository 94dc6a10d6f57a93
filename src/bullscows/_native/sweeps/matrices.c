#include "sweeps/matrices.h"

#include "sweeps/sweep.h"

enum { STRIDE = 1 << 12 };

void fill_scores(const Space *space, Set secrets, Set guesses, const uint8_t *column_of,
                 uint8_t *out, Interrupt *interrupt) {
    /* Scoring is symmetric, so the secret can be the side that is made ready. */
    for (size_t row = 0; row < secrets.size; row++) {
        Scorer scorer = make_scorer(space, secrets.codes[row]);
        for (size_t first = 0; first < guesses.size; first += STRIDE) {
            size_t end = MIN(guesses.size, first + STRIDE);
            if (spend(interrupt, end - first)) return;
            for (size_t i = first; i < end; i++)
                *out++ = column_of[score(space, scorer, guesses.codes[i])];
        }
    }
}

void fill_histograms(const Space *space, Set set, Set guesses, const uint8_t *column_of,
                     size_t columns, int64_t *out, Interrupt *interrupt) {
    Sweeper *sweeper = new_sweeper(space, interrupt);
    if (!sweeper) return;
    sweep_over(sweeper, set);
    sweep_guesses(sweeper, guesses);
    for (size_t block = 0; block < sweeper->blocks && total_block(sweeper, block); block++) {
        int lanes = lanes_in(sweeper, block);
        for (int answer = 0; answer < space->answers; answer++) {
            if (column_of[answer] >= columns) continue;
            int64_t *column = out + block * LANES * columns + column_of[answer];
            for (int lane = 0; lane < lanes; lane++)
                column[(size_t)lane * columns] = sweeper->totals[answer][lane];
        }
        spend(interrupt, LANES * columns);
    }
    free_sweeper(sweeper);
}
