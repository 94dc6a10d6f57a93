#include "codes/arrays.h"

enum { STRIDE = 1 << 12 };

ALWAYS_INLINE Code pack_row(const Space *space, Shape shape, const void *items, size_t item_size,
                            size_t row, const int length) {
    uint64_t symbols = 0, highest = 0;
    unsigned mask = 0;
    UNROLL for (int place = 0; place < length; place++) {
        const size_t at = row * (size_t)length + (size_t)place;
        const uint64_t symbol =
            item_size == 1 ? ((const uint8_t *)items)[at] : ((const uint64_t *)items)[at];
        highest = MAX(highest, symbol);
        symbols = symbols << 4 | symbol;
        mask |= 1u << (symbol & 15);
    }
    const bool is_legal = highest < (uint64_t)space->symbols &&
                          (shape.repeats || count_symbols(mask) == length) &&
                          (int)(symbols >> 4 * (length - 1)) != shape.barred_first;
    return is_legal ? symbols << MASK_BITS | mask : 0;
}

ALWAYS_INLINE void pack_stretch(const Space *space, Shape shape, const void *items,
                                size_t item_size, size_t first, size_t end, Code *codes,
                                const int length) {
    if (item_size == 1)
        for (size_t row = first; row < end; row++)
            codes[row] = pack_row(space, shape, items, 1, row, length);
    else
        for (size_t row = first; row < end; row++)
            codes[row] = pack_row(space, shape, items, 8, row, length);
}

void pack_rows(const Space *space, Shape shape, const void *items, size_t item_size, size_t rows,
               Code *codes, Interrupt *interrupt) {
    for (size_t first = 0; first < rows && !spend(interrupt, 2 * STRIDE); first += STRIDE) {
        const size_t end = MIN(rows, first + STRIDE);
        if (space->length == 4) pack_stretch(space, shape, items, item_size, first, end, codes, 4);
        else pack_stretch(space, shape, items, item_size, first, end, codes, space->length);
    }
}

void unpack_rows(const Space *space, Set codes, uint8_t *symbols, Interrupt *interrupt) {
    for (size_t i = 0; i < codes.size && !spend(interrupt, 4); i++)
        for (int place = 0; place < space->length; place++)
            *symbols++ = (uint8_t)symbol_at(space, codes.codes[i], place);
}

void score_pairs(const Space *space, const Code *secrets, const Code *guesses, size_t count,
                 int8_t *restrict bulls, int8_t *restrict cows) {
    for (size_t i = 0; i < count; i++) {
        const int found = count_bulls(space, secrets[i], guesses[i]);
        const int common = space->secret.repeats
                               ? count_common(space, count_copies(space, secrets[i]),
                                              count_copies(space, guesses[i]))
                               : count_symbols(mask_of(secrets[i] & guesses[i]));
        bulls[i] = (int8_t)found;
        cows[i] = (int8_t)(common - found);
    }
}
