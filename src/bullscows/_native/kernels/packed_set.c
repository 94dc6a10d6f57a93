#include "kernels/packed_set.h"

#include "kernels/kernel.h"

static void write_pegs(PackedSet *packed, size_t index) {
    uint64_t copies = 0;
    for (int place = 0; place < packed->space->length; place++) {
        int symbol = symbol_at(packed->space, packed->set.codes[index], place);
        packed->pegs[(size_t)place * packed->lanes + index] =
            (uint8_t)(symbol | (copies >> 4 * symbol & 15) << 4);
        copies += (uint64_t)1 << 4 * symbol;
    }
}

bool pack_set(PackedSet *packed, Set set, Families *families) {
    const Space *space = packed->space;
    Interrupt *interrupt = packed->interrupt;
    if (set.size > FEW_CODES) families = NULL;
    const size_t lanes = padded(set.size), length = (size_t)space->length;
    const size_t words = lanes / LANES * (size_t)space->answers,
                 signatures = families ? set.size + 1 : 0;
    const size_t answer_size = signatures * lanes * (size_t)answer_bytes(space->length);
    const size_t class_size =
        families ? signatures * families->lanes * (size_t)class_bytes(space->length) : 0;
    const size_t bytes = lanes * length + answer_size + class_size;
    if (!reserve(interrupt, (void **)&packed->memory, &packed->capacity,
                 LANES + bytes + (words + set.size) * sizeof(Code), 1))
        return false;
    packed->set = set;
    packed->lanes = lanes;
    packed->families = families;
    packed->pegs = aligned(packed->memory);
    packed->answer_bits = packed->pegs + lanes * length;
    packed->classes = packed->answer_bits + answer_size;
    packed->members = (uint64_t *)(packed->pegs + bytes);
    packed->spare = packed->members + words;
    for (size_t place = 1; place <= length; place++)
        memset(packed->pegs + place * lanes - LANES, 0, LANES);
    for (size_t i = 0; i < set.size && !spend(interrupt, 2); i++) write_pegs(packed, i);
    if (!spend(interrupt, (answer_size + class_size) / LANES) && families)
        kernel->fill_signatures(packed);
    return !interrupt->stop;
}

bool split_packed(PackedSet *packed, Code guess) {
    kernel->split_packed(packed, guess);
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

void take_all(const PackedSet *packed, Subset *subset) {
    const size_t size = packed->set.size;
    subset->size = (int)size;
    for (size_t first = 0; first < size; first += LANES)
        subset->members[first / LANES] = lanes_below(size - first);
    for (size_t i = 0; i < size + 8; i++) subset->indices[i] = (uint8_t)MIN(i, size);
}
