#include "sweeps/family_bounds.h"

#include "codes/symmetry.h"

/* Sorts no further than it must, and gives false if there are no more than `count` families. */
static bool sort_past(PackedSet *packed, size_t count) {
    SortedFamilies *sorted = &packed->sorted;
    const Families *families = packed->families;
    for (; sorted->count <= count && sorted->next_merit > 0; sorted->next_merit--) {
        for (size_t first = 0; first < families->lanes; first += LANES) {
            uint64_t lanes = kernel->lanes_equal(packed->merits + first, sorted->next_merit);
            if (lanes) lanes &= distinct_families(families, first, packed->absent);
            for (; lanes; lanes &= lanes - 1)
                sorted->indices[sorted->count++] = (uint16_t)(first + (size_t)lowest_bit(lanes));
        }
        spend(packed->interrupt, families->lanes / LANES);
    }
    return sorted->count > count;
}

/* Gives the highest merit in the whole set among the families of this block and all later ones. */
static int merit_from(PackedSet *packed, size_t block) {
    if (!sort_past(packed, block * LANES)) return 0;
    return packed->merits[packed->sorted.indices[block * LANES]];
}

static void sign_next_block(PackedSet *packed) {
    SortedFamilies *sorted = &packed->sorted;
    const Families *families = packed->families;
    const size_t first = sorted->signed_blocks * LANES;
    Lanes holds[16 * LONGEST_FAMILY];
    Lanes *limits = (Lanes *)(sorted->blocks + sorted->signed_blocks++ * sorted->block_bytes);
    memset(holds, 0, families->pegs * sizeof *holds);
    memset(limits, 0, LIMIT_ROWS * sizeof *limits);
    sort_past(packed, first + LANES - 1);
    for (size_t lane = 0; lane < MIN(LANES, sorted->count - first); lane++)
        write_family(families, sorted->indices[first + lane], holds, limits, lane);
    kernel->fill_classes(packed, holds[0], limits[LIMIT_ROWS]);
    spend(packed->interrupt, 2 * LANES + 2 * packed->multisets.count);
}

static FamilyBounds bound_next_block(FamilyScan *scan) {
    PackedSet *packed = scan->packed;
    const SortedFamilies *sorted = &packed->sorted;
    const size_t block = scan->blocks++;
    if (block == sorted->signed_blocks) sign_next_block(packed);
    spend(packed->interrupt, 12 + (uint64_t)scan->subset->size / 2);
    return kernel->bound_subset(packed, scan->subset, sorted->blocks + block * sorted->block_bytes,
                                packed->families->bounds + block * LANES);
}

static bool is_whole(const FamilyScan *scan) {
    return (size_t)scan->subset->size == scan->packed->set.size;
}

static FamilyBounds bound_sorted(FamilyScan *scan) {
    const int size = scan->subset->size;
    for (FamilyBounds most = {0, 0};;) {
        const int merit = merit_from(scan->packed, scan->blocks), rest = MIN(size + 1, merit);
        if (rest <= most.merit)
            return (FamilyBounds){MAX(most.max_losing, MIN(size, rest)), most.merit};
        const FamilyBounds next = bound_next_block(scan);
        most = (FamilyBounds){MAX(most.max_losing, next.max_losing), MAX(most.merit, next.merit)};
    }
}

FamilyBounds bound_families(FamilyScan *scan) {
    const FamilyBounds most = is_whole(scan) ? scan->packed->most : bound_sorted(scan);
    scan->bound = most.max_losing;
    return most;
}

/* Where the codes differ in only k places, their bulls have k + 1 values, and so have their common
 * counts. The most bulls go to one code alone. `differing` has a bit wherever two codes differ.
 *
 * This saves an eighth of a search with a dozen symbols or more, and nothing with few. */
static int most_by_places(Code differing) {
    int places = 0;
    for (differing >>= MASK_BITS; differing; differing >>= 4) places += (differing & 15) != 0;
    return places * (places + 1) + 1;
}

/* Gives true if one of its orders reaches the bound. */
static bool look_at(FamilyScan *scan, size_t index) {
    const PackedSet *packed = scan->packed;
    uint8_t group_count[MOST_ORDERS];
    const int most =
        kernel->family_groups(packed, scan->subset, &packed->families->members[index], group_count);
    spend(packed->interrupt, (uint64_t)scan->subset->size + 8);
    scan->has_found |= most > scan->found;
    scan->found = MAX(scan->found, most);
    return scan->found >= MIN(scan->bound, scan->by_places);
}

static void scan_whole(FamilyScan *scan, unsigned absent, int looks) {
    const PackedSet *packed = scan->packed;
    for (; scan->bound > scan->found && looks > 0; scan->bound--)
        for (size_t first = 0; first < packed->families->lanes; first += LANES) {
            uint64_t lanes = kernel->lanes_equal(packed->max_losing + first, scan->bound);
            if (lanes)
                lanes &= distinct_families(packed->families, first, absent) &
                         gapless_families(packed->families, first, scan->subset->twins);
            for (; lanes; lanes &= lanes - 1, looks--)
                if (look_at(scan, first + (size_t)lowest_bit(lanes))) return;
        }
}

static void scan_sorted(FamilyScan *scan, unsigned absent, int looks) {
    PackedSet *packed = scan->packed;
    const Families *families = packed->families;
    for (; scan->bound > scan->found && looks > 0; scan->bound--)
        for (size_t block = 0; merit_from(packed, block) >= scan->bound; block++) {
            if (block == scan->blocks) bound_next_block(scan);
            const uint16_t *indices = packed->sorted.indices + block * LANES;
            uint64_t lanes = kernel->lanes_equal(families->bounds + block * LANES, scan->bound);
            for (; lanes; lanes &= lanes - 1) {
                const size_t index = indices[lowest_bit(lanes)], lane = index % LANES;
                if (leaves_gap(&families->members[index], scan->subset->twins)) continue;
                if (!(distinct_families(families, index - lane, absent) >> lane & 1)) continue;
                looks--;
                if (look_at(scan, index)) return;
            }
        }
}

int scan_families(FamilyScan *scan, int looks) {
    const Code *codes = scan->packed->set.codes;
    const Subset *subset = scan->subset;
    if (scan->bound <= scan->found) return scan->bound;
    Code any = 0, all = ~(Code)0;
    for (int i = 0; i < subset->size; i++) {
        any |= codes[subset->indices[i]];
        all &= codes[subset->indices[i]];
    }
    scan->by_places = most_by_places(any ^ all);
    const unsigned absent = absent_symbols(scan->packed->space, (Set){&any, 1});
    if (scan->found < scan->by_places)
        (is_whole(scan) ? scan_whole : scan_sorted)(scan, absent, looks);
    return MIN(scan->by_places, MAX(scan->bound, scan->found));
}
