#include "codes/odds.h"

#include "codes/defences.h"

/* This is a multiple of any number of symbols that a half can have to spare. */
enum { SHARES = 12 };

void weigh_subset(Odds from, Set to, uint64_t *weights) {
    for (size_t i = 0; i < to.size; i++)
        weights[i] = from.set.size ? weight_at(from, index_in(from.set, to.codes[i])) : 1;
}

/* Of the orders of a code that holds the barred symbol, one in `length` is not legal. */
void weigh_reordered(const Space *space, Odds from, Set to, uint64_t *weights,
                     Interrupt *interrupt) {
    const size_t masks = (size_t)1 << space->symbols;
    const int barred = space->secret.barred_first;
    uint64_t *by_mask = allocate(interrupt, masks, sizeof *by_mask);
    if (!by_mask) return;
    memset(by_mask, 0, masks * sizeof *by_mask);
    for (size_t i = 0; i < from.set.size; i++)
        by_mask[mask_of(from.set.codes[i])] += weight_at(from, i);
    for (size_t i = 0; i < to.size; i++) {
        const unsigned mask = mask_of(to.codes[i]);
        const int has_all_orders = barred != NO_SYMBOL && !(mask >> barred & 1);
        weights[i] = by_mask[mask] * (uint64_t)MAX(1, space->length - has_all_orders);
    }
    free(by_mask);
}

void weigh_replaced(const Space *space, Odds from, int place, unsigned among, Set to,
                    uint64_t *weights, Interrupt *interrupt) {
    memset(weights, 0, to.size * sizeof *weights);
    for (size_t i = 0; to.size && i < from.set.size && !spend(interrupt, 16); i++) {
        const Code code = from.set.codes[i];
        const unsigned spare = replacements(space, code, place, among);
        for (unsigned rest = spare; rest; rest &= rest - 1)
            weights[index_in(to, replaced_symbol(space, code, place, lowest_bit(rest)))] +=
                weight_at(from, i) * (uint64_t)MAX(1, SHARES / count_symbols(spare));
    }
}

bool reduce_weights(uint64_t *weights, size_t count, uint64_t most) {
    uint64_t divisor = 0, total = 0;
    for (size_t i = 0; i < count && divisor != 1; i++)
        for (uint64_t rest = weights[i]; rest;) {
            const uint64_t next = divisor % rest;
            divisor = rest;
            rest = next;
        }
    for (size_t i = 0; divisor > 1 && i < count; i++) weights[i] /= divisor;
    for (size_t i = 0; i < count; i++) total += weights[i];
    if (total <= most) return true;
    for (size_t i = 0; i < count; i++) weights[i] = 1 + weights[i] / (1 + total / (most / 2));
    return false;
}
