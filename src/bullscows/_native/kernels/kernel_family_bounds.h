/* The limits of a block of families; family_bounds.h has the idea. */

enum { NIBBLE_CODES = 15 };

typedef struct {
    Vector max_losing, merit;
} Most;

/* The codes of one class give no more answers than there are of them, nor more than its limit.
 * The last class holds any code that one of the orders wins. */
HELPER Most bound_by_classes(const Vector *counts, const uint8_t *limits, const int length) {
    Vector groups = splat(0);
    UNROLL for (int c = 0; c < length; c++) groups =
        add(groups, least(counts[c], load(limits + c * LANES)));
    const Vector last = load(limits + length * LANES), wins = least(counts[length], splat(1));
    return (Most){add(groups, least(counts[length], last)),
                  add(add(groups, least(subtract(counts[length], wins), last)), add(wins, wins))};
}

HELPER Most greater(Most a, Most b) {
    return (Most){greatest(a.max_losing, b.max_losing), greatest(a.merit, b.merit)};
}

/* This is count_by_class for any number of codes. Past any limit, a count need not be exact. */
HELPER void count_up_to_limits(const uint8_t *holds, const Multisets *list, Lanes *sums,
                               const int length) {
    const Multiset *next = list->multisets, *end = next + list->count;
    next += count_by_class(holds, next, list->count, sums, length);
    while (next < end) {
        Lanes more[LONGEST_FAMILY + 1];
        next += count_by_class(holds, next, (size_t)(end - next), more, length);
        for (int c = 0; c <= length; c++)
            for (int lane = 0; lane < LANES; lane++)
                sums[c][lane] = MIN(sums[c][lane], LIMIT_ROWS) + MIN(more[c][lane], LIMIT_ROWS);
    }
}

HELPER FamilyBounds bound_whole_of(PackedSet *packed, const int length, bool repeats) {
    const Families *families = packed->families;
    Most most = {splat(0), splat(0)};
    (void)repeats;
    for (size_t first = 0; first < families->lanes; first += LANES) {
        Lanes sums[LONGEST_FAMILY + 1];
        count_up_to_limits(holds_at(families, first), &packed->multisets, sums, length);
        UNROLL for (int lane = 0; lane < LANES; lane += WIDTH) {
            Vector counts[LONGEST_FAMILY + 1];
            UNROLL for (int c = 0; c <= length; c++) counts[c] = load(sums[c] + lane);
            const Most found = bound_by_classes(
                counts, families->limits[first / LANES * LIMIT_ROWS] + lane, length);
            store(packed->max_losing + first + lane, found.max_losing);
            store(packed->merits + first + lane, found.merit);
            most = greater(most, found);
        }
    }
    return (FamilyBounds){highest(most.max_losing), highest(most.merit)};
}

ENTRY FamilyBounds bound_whole(PackedSet *packed) {
    SPECIALISED(packed->space, return bound_whole_of, packed)
}

/* Makes a signature for each multiset, which is fewer to keep in the cache than one for each
 * code. */
HELPER void fill_classes_of(const PackedSet *packed, const uint8_t *holds, uint8_t *signature,
                            const int length, bool repeats) {
    static const uint8_t field_of[2][16] = {{1, 4, 16, 64}, {0, 0, 0, 0, 1, 4}};
    const int bytes = class_bytes(length);
    (void)repeats;
    for (size_t i = 0; i < packed->multisets.count; i++, signature += bytes * LANES)
        UNROLL for (int lane = 0; lane < LANES; lane += WIDTH) {
            Vector common = in_common(holds + lane, &packed->multisets.multisets[i], length);
            if (length % 2) common = either(common, equal(common, splat(length)));
            UNROLL for (int b = 0; b < bytes; b++)
                store(signature + b * LANES + lane, lookup(load_table(field_of[b]), common));
        }
    memset(signature, 0, (size_t)bytes * LANES);
}

ENTRY void fill_classes(const PackedSet *packed, const uint8_t *holds, uint8_t *signatures) {
    SPECIALISED(packed->space, fill_classes_of, packed, holds, signatures)
}

/* Adds up the signatures of up to NIBBLE_CODES codes; kernel_body.h explains a Tally. */
HELPER void count_signatures(const PackedSet *packed, const uint16_t *next, const uint16_t *end,
                             const uint8_t *classes, Vector (*counts)[LONGEST_FAMILY + 1],
                             const int length) {
    const int bytes = class_bytes(length);
    Tally nibbles[VECTORS][2];
    UNROLL for (int v = 0; v < VECTORS; v++) nibbles[v][0] = nibbles[v][1] =
        (Tally){splat(0), splat(0)};
    for (; next < end; next += 3) {
        const uint8_t *three[3];
        UNROLL for (int i = 0; i < 3; i++) three[i] = classes + packed->class_at[next[i]];
        UNROLL for (int v = 0; v < VECTORS; v++) {
            UNROLL for (int b = 0; b < bytes; b++) {
                const int at = b * LANES + v * WIDTH;
                Vector fields =
                    add(add(load(three[0] + at), load(three[1] + at)), load(three[2] + at));
                nibbles[v][b].whole = add(nibbles[v][b].whole, fields);
                if (4 * b + 1 < length)
                    nibbles[v][b].moved = add(nibbles[v][b].moved, odd_fields(fields));
            }
        }
    }
    UNROLL for (int v = 0; v < VECTORS; v++) {
        UNROLL for (int c = 0; c < length; c++) {
            const Tally tally = nibbles[v][c / 4];
            const Vector pair =
                c % 2 ? tally.moved : subtract(tally.whole, doubled(tally.moved, 2));
            counts[v][c] =
                add(counts[v][c], c % 4 < 2 ? both(pair, splat(15)) : high_nibbles(pair));
        }
    }
}

/* The last class is what the others leave. */
HELPER FamilyBounds bound_subset_of(const PackedSet *packed, const Subset *subset,
                                    const uint8_t *block, uint8_t *max_losing, const int length,
                                    bool repeats) {
    const uint16_t *end = subset->indices + subset->size;
    Vector counts[VECTORS][LONGEST_FAMILY + 1];
    Most most = {splat(0), splat(0)};
    (void)repeats;
    UNROLL for (int v = 0; v < VECTORS; v++) {
        UNROLL for (int c = 0; c < length; c++) counts[v][c] = splat(0);
    }
    for (const uint16_t *next = subset->indices; next < end; next += NIBBLE_CODES)
        count_signatures(packed, next, MIN(end, next + NIBBLE_CODES), block + LIMIT_ROWS * LANES,
                         counts, length);
    UNROLL for (int v = 0; v < VECTORS; v++) {
        counts[v][length] = splat(subset->size);
        UNROLL for (int c = 0; c < length; c++) counts[v][length] =
            subtract(counts[v][length], counts[v][c]);
        const Most found = bound_by_classes(counts[v], block + v * WIDTH, length);
        store(max_losing + v * WIDTH, found.max_losing);
        most = greater(most, found);
    }
    return (FamilyBounds){highest(most.max_losing), highest(most.merit)};
}

ENTRY FamilyBounds bound_subset(const PackedSet *packed, const Subset *subset, const uint8_t *block,
                                uint8_t *max_losing) {
    SPECIALISED(packed->space, return bound_subset_of, packed, subset, block, max_losing)
}
