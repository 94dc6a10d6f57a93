#include "sweeps/fitting.h"

Families *new_secret_families(const Space *space, Interrupt *interrupt) {
    Space secrets = *space;
    secrets.guess = space->secret;
    return has_families(space) ? new_families(&secrets, interrupt) : NULL;
}

static Clue make_clue(const Space *space, Code guess, int bulls, int cows) {
    Clue clue = {.bulls = (uint8_t)bulls, .common = (uint8_t)(bulls + cows)};
    uint64_t copies = 0;
    for (int place = 0; place < space->length; place++) {
        const int symbol = symbol_at(space, guess, place), earlier = copies >> 4 * symbol & 15;
        clue.symbols[place] = (uint8_t)symbol;
        if (!earlier || space->secret.repeats)
            clue.pegs[clue.peg_count++] = (uint8_t)(symbol | earlier << 4);
        copies += (uint64_t)1 << 4 * symbol;
    }
    return clue;
}

/* Lengths without families take the same two steps, one family and one order at a time. The clues'
 * bulls count down as places are filled. */
typedef struct {
    const Space *space;
    Clue *clues;
    size_t count;
    uint8_t copies[MAX_SYMBOLS];
    Interrupt *interrupt;
} Walk;

static uint64_t walk_orders(Walk *walk, int place) {
    const int places_left = walk->space->length - place;
    Clue *const end = walk->clues + walk->count;
    for (const Clue *clue = walk->clues; clue < end; clue++)
        if (clue->bulls > places_left) return 0; /* A higher count has wrapped below zero. */
    if (!places_left || spend(walk->interrupt, 8 * walk->count)) return 1;
    uint64_t total = 0;
    for (int symbol = 0; symbol < walk->space->symbols; symbol++) {
        if (!walk->copies[symbol] || (!place && symbol == walk->space->secret.barred_first))
            continue;
        walk->copies[symbol]--;
        for (Clue *clue = walk->clues; clue < end; clue++)
            clue->bulls -= clue->symbols[place] == symbol;
        total += walk_orders(walk, place + 1);
        for (Clue *clue = walk->clues; clue < end; clue++)
            clue->bulls += clue->symbols[place] == symbol;
        walk->copies[symbol]++;
    }
    return total;
}

static bool has_the_common_counts(const Walk *walk) {
    for (const Clue *clue = walk->clues; clue < walk->clues + walk->count; clue++) {
        int common = 0;
        for (int peg = 0; peg < clue->peg_count; peg++)
            common += walk->copies[clue->pegs[peg] & 15] > clue->pegs[peg] >> 4;
        if (common != clue->common) return false;
    }
    return true;
}

static uint64_t walk_families(Walk *walk, int lowest_symbol, int places_left) {
    if (!places_left) return has_the_common_counts(walk) ? walk_orders(walk, 0) : 0;
    uint64_t total = 0;
    for (int symbol = lowest_symbol; symbol < walk->space->symbols && !spend(walk->interrupt, 8);
         symbol++) {
        walk->copies[symbol]++;
        total += walk_families(walk, symbol + !walk->space->secret.repeats, places_left - 1);
        walk->copies[symbol]--;
    }
    return total;
}

void count_fitting(const Space *space, const Families *families, const Code *guesses,
                   const int8_t *bulls, const int8_t *cows, size_t games, size_t rows,
                   int64_t *counts, Interrupt *interrupt) {
    Clue *clues = allocate(interrupt, rows, sizeof *clues);
    for (size_t game = 0; game < games && !interrupt->stop; game++) {
        size_t used = 0;
        for (size_t row = game * rows; row < (game + 1) * rows; row++)
            if (bulls[row] >= 0)
                clues[used++] = make_clue(space, guesses[row], bulls[row], cows[row]);
        uint64_t count = count_codes(space, space->secret);
        if (used && families) count = kernel->count_in_families(families, clues, used);
        else if (used)
            count = walk_families(&(Walk){space, clues, used, {0}, interrupt}, 0, space->length);
        counts[game] = (int64_t)count;
        spend(interrupt, rows + (families ? families->count : 1));
    }
    free(clues);
}
