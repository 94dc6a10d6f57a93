#include "layouts/multisets.h"

enum { RECENT_BITS = 11 };

ALWAYS_INLINE Multiset multiset_of(Code code, const int length) {
    Multiset multiset = {0};
    uint64_t earlier = 0;
    UNROLL for (int place = 0; place < length; place++) {
        const int symbol = code >> (MASK_BITS + 4 * place) & 15;
        const size_t peg = (size_t)symbol | (earlier >> 4 * symbol & 15) << 4;
        multiset.rows[place] = (uint32_t)(peg * LANES);
        earlier += (uint64_t)1 << 4 * symbol;
    }
    return multiset;
}

ALWAYS_INLINE void list_with_length(const Families *families, Set set, Multisets *list,
                                    uint32_t *index_of, Interrupt *interrupt, const int length) {
    uint16_t recent[1 << RECENT_BITS];
    const int bits = MIN(RECENT_BITS, 3 + highest_bit(set.size | 1));
    memset(recent, 0, sizeof *recent << bits);
    list->count = 0;
    for (size_t i = 0; i < set.size; i++) {
        if (i % LANES == 0 && spend(interrupt, LANES)) return;
        const Code code = set.codes[i];
        uint64_t copies = families->repeats ? 0 : mask_of(code);
        for (int pair = 0; families->repeats && 2 * pair < length; pair++)
            copies += COPIES_IN_PAIR[code >> (MASK_BITS + 8 * pair) & 0xFF];
        uint16_t *slot = &recent[copies * 0x9E3779B97F4A7C15 >> (64 - bits)];
        size_t index = *slot;
        if (index >= list->count || list->multisets[index].copies != copies ||
            list->multisets[index].codes == UINT8_MAX) {
            if (list->count == list->capacity &&
                !reserve(interrupt, (void **)&list->multisets, &list->capacity, list->count + 1,
                         sizeof(Multiset)))
                return;
            *slot = (uint16_t)(index = list->count++);
            list->multisets[index] = multiset_of(code, length);
            list->multisets[index].copies = copies;
        }
        list->multisets[index].codes++;
        if (index_of) index_of[i] = (uint32_t)index;
    }
}

void list_multisets(const Families *families, Set set, Multisets *list, uint32_t *index_of,
                    Interrupt *interrupt) {
    if (families->length == 4) list_with_length(families, set, list, index_of, interrupt, 4);
    else if (families->length == 5) list_with_length(families, set, list, index_of, interrupt, 5);
    else list_with_length(families, set, list, index_of, interrupt, families->length);
}
