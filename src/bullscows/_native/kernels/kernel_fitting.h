/* Counts the secrets that fit some rows. Most families fall to the common counts alone. */

HELPER uint64_t fitting_families(const Families *families, size_t first, const Clue *clues,
                                 size_t count) {
    const uint8_t *holds = holds_at(families, first);
    uint64_t fitting = lanes_below(families->count - first);
    for (const Clue *clue = clues; fitting && clue < clues + count; clue++) {
        uint64_t lanes = 0;
        UNROLL for (int lane = 0; lane < LANES; lane += WIDTH) {
            Vector common = splat(0);
            for (int peg = 0; peg < clue->peg_count; peg++)
                common = add(common, load(holds + clue->pegs[peg] * LANES + lane));
            lanes |= equal_lanes(common, splat(clue->common)) << lane;
        }
        fitting &= lanes;
    }
    return fitting;
}

HELPER uint64_t fitting_orders(const Family *family, const Clue *clues, size_t count,
                               const int length) {
    const int places = segment_places(length), segments = segments_in(length);
    const int orders = family->pattern->orders, width = length <= 4 ? MAX(32, (int)WIDTH) : LANES;
    const size_t segment_bytes = (size_t)segment_rows(length) * ROW;
    uint64_t total = 0;
    for (int first = 0; first < orders; first += LANES) {
        const uint8_t *bulls =
            family->pattern->bulls + (size_t)(first / ROW * segments) * segment_bytes + first % ROW;
        uint64_t fitting = lanes_below((size_t)(orders - first));
        for (const Clue *clue = clues; clue < clues + count; clue++) {
            size_t index[3] = {0};
            UNROLL for (int place = 0; place < length; place++) index[place / places] +=
                family->index_of[place % places][clue->symbols[place]];
            uint64_t lanes = 0;
            UNROLL for (int lane = 0; lane < width; lane += WIDTH) {
                Vector sum = splat(0);
                UNROLL for (int s = 0; s < segments; s++) sum =
                    add(sum, load(bulls + (size_t)s * segment_bytes + index[s] * ROW + lane));
                lanes |= equal_lanes(sum, splat(clue->bulls)) << lane;
            }
            fitting &= lanes;
        }
        total += (uint64_t)count_ones(fitting);
    }
    return total;
}

HELPER uint64_t count_fitting_of(const Families *families, const Clue *clues, size_t count,
                                 const int length) {
    uint64_t total = 0;
    for (size_t first = 0; first < families->count; first += LANES)
        for (uint64_t lanes = fitting_families(families, first, clues, count); lanes;
             lanes &= lanes - 1)
            total += fitting_orders(&families->members[first + (size_t)lowest_bit(lanes)], clues,
                                    count, length);
    return total;
}

ENTRY uint64_t count_in_families(const Families *families, const Clue *clues, size_t count) {
    switch (families->length) {
    case 3: return count_fitting_of(families, clues, count, 3);
    case 4: return count_fitting_of(families, clues, count, 4);
    case 5: return count_fitting_of(families, clues, count, 5);
    default: return count_fitting_of(families, clues, count, 6);
    }
}
