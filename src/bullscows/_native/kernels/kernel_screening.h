/* The even splits of a block of families; sweep.h has the idea. */

HELPER Vector in_common(const uint8_t *holds, const Multiset *multiset, const int length) {
    Vector common = load(holds + multiset->rows[0]);
    UNROLL for (int place = 1; place < length; place++) common =
        add(common, load(holds + multiset->rows[place]));
    return common;
}

/* Fills classes[common][lane], over as many multisets as a byte can count. Returns how many that
 * is. */
HELPER size_t count_by_class(const uint8_t *holds, const Multiset *multisets, size_t count,
                             Lanes *classes, const int length) {
    size_t used = 0;
    for (int lane = 0; lane < LANES; lane += WIDTH) {
        Vector found[LONGEST_FAMILY];
        uint32_t codes = 0;
        UNROLL for (int c = 0; c < length; c++) found[c] = splat(0);
        for (used = 0; used < count && codes + multisets[used].codes <= BYTE_COUNT; used++) {
            const Multiset *multiset = &multisets[used];
            const Vector common = in_common(holds + lane, multiset, length);
            UNROLL for (int c = 0; c < length; c++) found[c] =
                add_if_equal(found[c], splat((int)multiset->codes), common, splat(c));
            codes += multiset->codes;
        }
        Vector rest = splat((int)codes);
        UNROLL for (int c = 0; c < length; c++) {
            store(classes[c] + lane, found[c]);
            rest = subtract(rest, found[c]);
        }
        store(classes[length] + lane, rest);
    }
    return used;
}

/* A class has an answer for each number of bulls. The last has the win, and none with one cow.
 * Each answer in turn takes its part of what is left. */
#define SPLIT_EVENLY(Type, classes, sizes)                                                         \
    for (int lane = 0; lane < LANES; lane++) {                                                     \
        sizes[winning_answer(space)][lane] = classes[length][lane] > 0;                            \
        classes[length][lane] -= classes[length][lane] > 0;                                        \
    }                                                                                              \
    UNROLL for (int c = 0; c <= length; c++) {                                                     \
        UNROLL for (int left = c == length ? c - 1 : c + 1; left > 0; left--) {                    \
            Type part[LANES];                                                                      \
            for (int lane = 0; lane < LANES; lane++) {                                             \
                part[lane] = (Type)(classes[c][lane] / (Type)left);                                \
                classes[c][lane] -= part[lane];                                                    \
            }                                                                                      \
            memcpy(sizes[space->answer_of[left - 1][c]], part, sizeof part);                       \
        }                                                                                          \
    }

HELPER void count_evenly_of(const Space *space, const uint8_t *holds, const Multiset *multisets,
                            size_t count, Lanes *counts, const int length, bool repeats) {
    Lanes classes[LONGEST_FAMILY + 1];
    (void)repeats;
    count_by_class(holds, multisets, count, classes, length);
    SPLIT_EVENLY(uint8_t, classes, counts)
}

HELPER void total_evenly_of(const Space *space, const uint8_t *holds, const Multiset *multisets,
                            size_t count, uint32_t (*totals)[LANES], const int length,
                            bool repeats) {
    uint32_t sums[LONGEST_FAMILY + 1][LANES] = {{0}};
    (void)repeats;
    for (size_t done = 0; done < count;) {
        Lanes classes[LONGEST_FAMILY + 1];
        done += count_by_class(holds, multisets + done, count - done, classes, length);
        for (int c = 0; c <= length; c++)
            for (int lane = 0; lane < LANES; lane++) sums[c][lane] += classes[c][lane];
    }
    SPLIT_EVENLY(uint32_t, sums, totals)
}

ENTRY void count_evenly(const Space *space, const uint8_t *holds, const Multiset *multisets,
                        size_t count, Lanes *counts) {
    SPECIALISED(space, count_evenly_of, space, holds, multisets, count, counts)
}

ENTRY void total_evenly(const Space *space, const uint8_t *holds, const Multiset *multisets,
                        size_t count, uint32_t (*totals)[LANES]) {
    SPECIALISED(space, total_evenly_of, space, holds, multisets, count, totals)
}
