#include "codes/canonical.h"

typedef uint32_t Marks[MAX_LENGTH][MAX_SYMBOLS];

typedef struct {
    uint8_t place[MAX_SYMBOLS], symbol[MAX_SYMBOLS];
} Ranks;

static uint32_t stir(uint32_t bits) {
    bits *= 0x9E3779B1;
    return bits ^ bits >> 15;
}

ALWAYS_INLINE size_t symbol_in(Code code, int place, int length) {
    return code >> (MASK_BITS + 4 * (length - 1 - place)) & 15;
}

/* Orders the items by mark, and then as they come; `pinned` is first. True if two marks other
 * than 0 are alike. */
static bool rank_marks(const uint32_t *marks, int count, int pinned, uint8_t *rank) {
    int32_t keys[MAX_SYMBOLS];
    int ties = 0;
    for (int i = 0; i < MAX_SYMBOLS; i++) keys[i] = (int32_t)(marks[i] >> 5 << 4) | i;
    for (int i = count; i < MAX_SYMBOLS; i++) keys[i] = INT32_MAX;
    if (pinned >= 0) keys[pinned] = -1;
    for (int i = 0; i < count; i++) {
        int before = 0, below = 0;
        for (int other = 0; other < MAX_SYMBOLS; other++) {
            before += keys[other] < keys[i];
            below += keys[other] < (keys[i] & ~15);
        }
        rank[i] = (uint8_t)before;
        ties |= before != below && marks[i];
    }
    return ties;
}

ALWAYS_INLINE bool rank_all(const Space *space, Marks marks, Ranks *ranks, const int length) {
    const int barred = space->guess.barred_first;
    uint32_t of_place[MAX_SYMBOLS] = {0}, of_symbol[MAX_SYMBOLS] = {0}, sums[MAX_SYMBOLS] = {0};
    for (int place = 0; place < length; place++)
        for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++) sums[symbol] += marks[place][symbol];
    for (int place = 0; place < length; place++)
        for (int symbol = 0; symbol < space->symbols; symbol++)
            of_place[place] += stir(marks[place][symbol] + (sums[symbol] << 11)) | 32;
    bool has_ties = rank_marks(of_place, length, barred == NO_SYMBOL ? -1 : 0, ranks->place);
    for (int place = 0; place < length; place++) {
        uint32_t factor = stir(stir(ranks->place[place] + 1u)) | 1;
        for (int symbol = 0; symbol < space->symbols; symbol++)
            of_symbol[symbol] += marks[place][symbol] * factor;
    }
    return rank_marks(of_symbol, space->symbols, barred, ranks->symbol) || has_ties;
}

/* Each (place, symbol) is marked by how often it occurs. If that leaves ties, it is marked again
 * by the marks in the codes that have it. */
ALWAYS_INLINE Key key_with_length(const Space *space, Set set, bool *is_asymmetric,
                                  const int length) {
    Marks counts, marks;
    Ranks ranks;
    memset(counts, 0, (size_t)length * sizeof *counts);
    for (size_t i = 0; i < set.size; i++) {
        UNROLL for (int place = 0; place < length; place++)
            counts[place][symbol_in(set.codes[i], place, length)]++;
    }
    bool has_ties = rank_all(space, counts, &ranks, length);
    if (has_ties) {
        memset(marks, 0, (size_t)length * sizeof *marks);
        for (int place = 0; place < length; place++)
            for (int symbol = 0; symbol < space->symbols; symbol++)
                counts[place][symbol] = stir(counts[place][symbol]);
        for (size_t i = 0; i < set.size; i++) {
            uint32_t sum = 1;
            UNROLL for (int place = 0; place < length; place++) sum +=
                counts[place][symbol_in(set.codes[i], place, length)];
            sum = stir(sum);
            UNROLL for (int place = 0; place < length; place++)
                marks[place][symbol_in(set.codes[i], place, length)] += sum;
        }
        has_ties = rank_all(space, marks, &ranks, length);
    }
    *is_asymmetric = !has_ties;

    Key key = {0, 0};
    int shift_of[MAX_LENGTH];
    for (int place = 0; place < length; place++)
        shift_of[ranks.place[place]] = MASK_BITS + 4 * (length - 1 - place);
    for (size_t i = 0; i < set.size; i++) {
        uint64_t image = 0;
        UNROLL for (int place = 0; place < length; place++) image =
            image << 4 | ranks.symbol[set.codes[i] >> shift_of[place] & 15];
        key = add_to_key(key, image << MASK_BITS); /* unlike any code, it has no mask */
    }
    return key;
}

Key canonical_key(const Space *space, Set set, bool *is_asymmetric, Interrupt *interrupt) {
    spend(interrupt, 6 * set.size + 128);
    if (space->length == 4) return key_with_length(space, set, is_asymmetric, 4);
    if (space->length == 5) return key_with_length(space, set, is_asymmetric, 5);
    return key_with_length(space, set, is_asymmetric, space->length);
}
