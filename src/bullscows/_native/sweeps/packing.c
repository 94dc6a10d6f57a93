#include "sweeps/packing.h"

#include "base/thresholds.h"
#include "codes/symmetry.h"

enum { SIGNED_CODES = 2048, SIGNATURE_BYTES = 4 << 20 };

bool pack_set(PackedSet *packed, Set set, Families *families) {
    const Space *space = packed->space;
    Interrupt *interrupt = packed->interrupt;
    const size_t lanes = padded(set.size), length = (size_t)space->length;
    const size_t signature = families ? families->lanes * (size_t)class_bytes(space->length) : 0;
    const bool is_small = families && set.size < thresholds.wide_counts;
    if (!is_small && (set.size > SIGNED_CODES || set.size * signature > SIGNATURE_BYTES))
        families = NULL;
    const size_t words = lanes / LANES * (size_t)space->answers;
    const size_t answer_size =
        is_small ? (set.size + 1) * lanes * (size_t)answer_bytes(space->length) : 0;
    const size_t class_size =
        families ? (set.size + 1) * signature + (LIMIT_ROWS + 4) * families->lanes : 0;
    const size_t bytes = lanes * length + answer_size + class_size;
    if (!reserve(interrupt, (void **)&packed->memory, &packed->capacity,
                 LANES + bytes + (words + 2 * set.size) * sizeof(Code), 1))
        return false;
    packed->set = set;
    packed->twins = 0;
    packed->lanes = lanes;
    packed->families = families;
    packed->pegs = aligned(packed->memory);
    packed->answer_bits = is_small ? packed->pegs + lanes * length : NULL;
    packed->members = (uint64_t *)(packed->pegs + bytes);
    packed->spare = packed->members + words;
    packed->class_at = (uint32_t *)(packed->spare + set.size);
    for (size_t first = 0; first < set.size && !spend(interrupt, 32); first += LANES)
        kernel->write_pegs(packed, first);
    if (!families) return !interrupt->stop;
    packed->merits = packed->pegs + lanes * length + answer_size;
    packed->max_losing = packed->merits + families->lanes;
    list_multisets(families, set, &packed->multisets, packed->class_at, interrupt);
    const size_t multisets = packed->multisets.count;
    if (spend(interrupt, (answer_size + 2 * multisets * signature) / LANES)) return false;
    const size_t row = LANES * (size_t)class_bytes(space->length);
    packed->class_at[set.size] = (uint32_t)multisets;
    for (size_t i = 0; i <= set.size; i++) packed->class_at[i] *= (uint32_t)row;
    if (is_small) kernel->fill_answers(packed);
    packed->most = kernel->bound_whole(packed);
    packed->absent = absent_symbols(space, set);
    packed->sorted = (SortedFamilies){.indices = (uint16_t *)(packed->max_losing + families->lanes),
                                      .block_bytes = LIMIT_ROWS * LANES + (multisets + 1) * row,
                                      .next_merit = packed->most.merit,
                                      .blocks = packed->max_losing + 3 * families->lanes};
    return true;
}

void free_packed(PackedSet *packed) {
    free(packed->memory);
    free(packed->multisets.multisets);
}

bool split_packed(PackedSet *packed, Code guess) {
    kernel->split_pegs(packed, guess);
    packed->group_twins = packed->twins & ~mask_of(guess);
    return !spend(packed->interrupt,
                  (packed->lanes / LANES + 1) * (uint64_t)packed->space->answers);
}

Set copy_group(const PackedSet *packed, int answer, Code *codes) {
    const uint64_t *members = packed->members + answer;
    Code *next = codes;
    for (size_t first = 0; first < packed->set.size; first += LANES) {
        for (uint64_t bits = *members; bits; bits &= bits - 1)
            *next++ = packed->set.codes[first + (size_t)lowest_bit(bits)];
        members += packed->space->answers;
    }
    return (Set){codes, packed->sizes[answer]};
}

void take_class(PackedSet *packed, Code guess, int common, Subset *subset) {
    const Space *space = packed->space;
    split_packed(packed, guess);
    for (size_t word = 0; word < packed->lanes / LANES; word++) {
        uint64_t *members = packed->members + word * (size_t)space->answers, any = 0;
        for (int answer = 0; answer < space->answers; answer++)
            if (space->bulls_of[answer] + space->cows_of[answer] == common) any |= members[answer];
        members[0] = any;
    }
    kernel->take_group(packed, 0, subset);
}

void take_all(const PackedSet *packed, Subset *subset) {
    const size_t size = packed->set.size;
    subset->size = (int)size;
    subset->twins = packed->twins;
    for (size_t first = 0; first < size; first += LANES)
        subset->members[first / LANES] = lanes_below(size - first);
    for (size_t i = 0; i < size + 8; i++) subset->indices[i] = (uint16_t)MIN(i, size);
}
