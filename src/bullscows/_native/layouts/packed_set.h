/* A set laid out to be split by one guess after another. Here vectors run across the codes, and
 * a group is only a bit for each of its codes. */
#ifndef BULLSCOWS_PACKED_SET_H
#define BULLSCOWS_PACKED_SET_H

#include "layouts/multisets.h"

enum { FEW_CODES = 255 };

/* No guess makes more groups than `max_groups`, the win aside; nor more than `merit`, with the win
 * counted twice. */
typedef struct {
    int max_groups, merit;
} FamilyBounds;

/* By falling merit in the whole set, and only as far as they were needed; see family_bounds.h. */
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
    size_t lanes; /* the size, padded */
    /* pegs[place][code] is a symbol, plus 16 for each copy of it earlier in that code. */
    uint8_t *pegs;
    uint64_t *members;           /* [code / 64][answer], for the last guess */
    uint32_t sizes[MAX_ANSWERS]; /* likewise */
    /* Symbols of which any swap keeps the set, if its owner knows some. Those that the last guess
     * leaves out keep each of its groups too. */
    unsigned twins, group_twins;
    Code *spare; /* room to copy out every group */

    /* Each code can have a signature, and a blank one comes after the last. The sums and unions of
     * a group's signatures tell how well each family and candidate splits it. */
    Families *families; /* NULL for no signatures */
    /* [code][lane / 64][byte][lane % 64]: each candidate's answer, as a bit. NULL in a large set.
     */
    uint8_t *answer_bits;
    Multisets multisets;
    uint32_t *class_at;           /* where a code's classes start among those of a block */
    uint8_t *merits, *max_groups; /* [family]: its limits in the whole set */
    FamilyBounds most;            /* the highest of those */
    unsigned absent;
    SortedFamilies sorted;

    uint8_t *memory;
    size_t capacity;
} PackedSet;

/* At most FEW_CODES of a packed set with signatures. */
typedef struct {
    int size;
    unsigned twins;
    uint64_t members[4];
    uint16_t indices[FEW_CODES + 17]; /* the blank signature follows the last, a few times */
} Subset;

/* Gives it signatures if it is small enough and there are `families`. False if it was interrupted.
 */
bool pack_set(PackedSet *packed, Set set, Families *families);
void free_packed(PackedSet *packed);
/* Fills members and sizes. False if it was interrupted. */
bool split_packed(PackedSet *packed, Code guess);
/* Copies a group of the last guess to `codes`, in the order of the set. */
Set copy_group(const PackedSet *packed, int answer, Code *codes);
/* The codes that have so many symbols in common with the guess, the winning one included. */
void take_class(PackedSet *packed, Code guess, int common, Subset *subset);
void take_all(const PackedSet *packed, Subset *subset);

#endif
