/* A set laid out to be split by one guess after another. Here vectors run across the codes, and
 * a group is only a bit for each of its codes. */
#ifndef BULLSCOWS_PACKED_SET_H
#define BULLSCOWS_PACKED_SET_H

#include "layouts/multisets.h"

enum { FEW_CODES = 255 };

/* Families count only losing groups, so `max_losing` leaves the win out, where a `max_groups` of
 * the search counts it. A guess's merit is its losing groups, plus two if it can win. No guess has
 * more of either than these. */
typedef struct {
    int max_losing, merit;
} FamilyBounds;

/* They are sorted by falling merit in the whole set, and only as far as they were needed; see
 * family_bounds.h. */
typedef struct {
    uint16_t *indices;
    size_t count, signed_blocks, block_bytes;
    int next_merit;
    /* Each has its families' limits, and then their classes: [multiset][byte][lane]. */
    uint8_t *blocks;
} SortedFamilies;

/* Start it with only a space and an interrupt. It keeps its memory from one set to
 * the next. */
typedef struct {
    const Space *space;
    Interrupt *interrupt;
    Set set;
    size_t lanes; /* This is the size, padded to whole blocks. */
    /* pegs[place][code] is a symbol, plus 16 for each copy of it earlier in that code. */
    uint8_t *pegs;
    /* members[code / 64][answer] has a bit for each code of a group of the last guess. */
    uint64_t *members;
    uint32_t sizes[MAX_ANSWERS]; /* These are the sizes of those groups. */
    /* Any swap of the twins keeps the set. Its owner may know none. Those that the last guess
     * leaves out keep each of its groups too. */
    unsigned twins, group_twins;
    Code *spare; /* This is room to copy out every group. */

    /* Each code can have a signature, and a blank one comes after the last. The sums and unions of
     * a group's signatures tell how well each family and candidate splits it. */
    Families *families; /* It is NULL if there are no signatures. */
    /* answer_bits[code][lane / 64][byte][lane % 64] has each candidate's answer, as a bit. It is
     * NULL in a large set. */
    uint8_t *answer_bits;
    Multisets multisets;
    uint32_t *class_at;           /* A code's classes start here among those of a block. */
    uint8_t *merits, *max_losing; /* These are each family's limits in the whole set. */
    FamilyBounds most;            /* These are the highest of those limits. */
    unsigned absent;
    SortedFamilies sorted;

    uint8_t *memory;
    size_t capacity;
} PackedSet;

/* This is at most FEW_CODES of a packed set with signatures. */
typedef struct {
    int size;
    unsigned twins;
    uint64_t members[(FEW_CODES + 1) / LANES];
    uint16_t indices[FEW_CODES + 17]; /* The blank signature follows the last code, a few times. */
} Subset;

#endif
