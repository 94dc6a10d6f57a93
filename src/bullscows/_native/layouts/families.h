/* The legal guesses, sorted into families: all the orders of the same symbols.
 *
 * Bulls plus cows, the "common" count, is the same for a whole family. So one look at a family
 * bounds what any of its orders can do, and most families need no second look.
 *
 * A family names its symbols by rank, most copies first. Under those names many families have
 * the same orders, and share one Pattern: 0123 and 4579 do, and so do 1123 and 6645. */
#ifndef BULLSCOWS_FAMILIES_H
#define BULLSCOWS_FAMILIES_H

#include "codes/sets.h"
#include "layouts/lanes.h"

enum {
    SHORTEST_FAMILY = 3,
    LONGEST_FAMILY = 6,
    MOST_FAMILY_ANSWERS = (LONGEST_FAMILY + 1) * (LONGEST_FAMILY + 2) / 2 - 1,
    MOST_ORDERS = 768, /* This is 6! rounded up to whole rows. */
    MOST_PATTERNS = 32,
    LIMIT_ROWS = LONGEST_FAMILY + 1,
    ROW = 128, /* So many orders lie side by side in one row of a pattern. */
};

/* A code's places are read in segments, whose ranks are the digits of an index below 256. */
static inline int segment_places(int length) { return length == 5 ? 3 : 2; }
static inline int segments_in(int length) { return length == 6 ? 3 : 2; }
static inline int segment_rows(int length) {
    return length == 5 ? 216 : (length + 1) * (length + 1);
}

/* So many bytes have a bit for each answer but the win. */
static inline int answer_bytes(int length) { return ((length + 1) * (length + 2) / 2 - 2 + 7) / 8; }

/* Under a family, a code's class is its common count. A byte counts four classes, in two bits each.
 * The full count has no field. */
static inline int class_bytes(int length) { return (length + 3) / 4; }

typedef struct {
    uint32_t name; /* It holds the copies of each rank, and whether rank 0 may not lead. */
    int orders;
    uint32_t ranks[MOST_ORDERS]; /* Each order has its ranks here, four bits a place. */
    uint8_t most_answers[LONGEST_FAMILY + 1]; /* Each common count allows so many losing answers. */
    uint8_t *bulls; /* The indices are [order / ROW][segment][index][order % ROW]. */
    void *memory;
} Pattern;

typedef struct {
    uint8_t index_of[3][16]; /* A symbol adds this to an index, in each place of a segment. */
    uint8_t copies[16];      /* It has so many of each symbol, as far as a secret can match them. */
    uint8_t symbol_of[8];    /* The index is a rank. */
    /* These are as on a packed set. Any that no secret can match repeat the first. */
    uint8_t pegs[8];
    uint32_t first_code;
    Code in_order; /* This has its symbols from the lowest up. The families ascend by it. */
    const Pattern *pattern;
} Family;

typedef struct {
    int length;
    bool repeats, one_absent_serves;
    size_t count, lanes, orders, pegs;
    Family *members;
    Lanes *holds;     /* holds[family / 64][peg][family % 64] is 1 or 0. */
    uint64_t *users;  /* users[family / 64][symbol] has a bit for each family with that symbol. */
    uint64_t *wanted; /* wanted[family / 64] has a bit for each that passed the last screen. */
    Code *codes;      /* Each family's orders are here from its first_code on, unless it is NULL. */
    Lanes *limits; /* limits[family / 64][class][family % 64] is the most answers in that class. */
    uint8_t *bounds;                           /* This is room for a byte for each family. */
    uint8_t answer_bit[4][16];                 /* The indices are [byte][answer % 16]. */
    uint8_t bit_of[LONGEST_FAMILY + 1][4][16]; /* The indices are [common][byte][bulls]. */
    Pattern *patterns[MOST_PATTERNS];
    void *memory;
} Families;

static inline bool has_families(const Space *space) {
    return SHORTEST_FAMILY <= space->length && space->length <= LONGEST_FAMILY;
}

Families *new_families(const Space *space, Interrupt *interrupt);
void free_families(Families *families);
/* Appends the orders of the wanted families, which are `count` in all. */
void list_wanted(Families *families, size_t count, CodeList *out, Interrupt *interrupt);

/* Gives the holds of the block of families at `first`. */
static inline const uint8_t *holds_at(const Families *families, size_t first) {
    return families->holds[first / LANES * families->pegs];
}

/* Enters a family in one lane of a block's holds and limits, which start zeroed. */
static inline void write_family(const Families *families, size_t index, Lanes *holds, Lanes *limits,
                                size_t lane) {
    const Family *family = &families->members[index];
    UNROLL for (int i = 0; i < LONGEST_FAMILY; i++) holds[family->pegs[i]][lane] = 1;
    UNROLL for (int c = 0; c < LIMIT_ROWS; c++) limits[c][lane] = family->pattern->most_answers[c];
}

/* Absent symbols are all alike, so only the families that use them from the lowest up count.
 * Returns a bit for each such family in the block at `first`. */
static inline uint64_t distinct_families(const Families *families, size_t first, unsigned absent) {
    const uint64_t *users = families->users + first / LANES * MAX_SYMBOLS;
    uint64_t copies = 0;
    for (unsigned higher; (higher = absent & (absent - 1)) != 0; absent = higher)
        copies |= users[lowest_bit(higher)] &
                  (families->one_absent_serves ? UINT64_MAX : ~users[lowest_bit(absent)]);
    return ~copies;
}

/* A family that leaves a gap among twins splits the set just as one that leaves none. */
static inline uint64_t gapless_families(const Families *families, size_t first, unsigned twins) {
    const uint64_t *users = families->users + first / LANES * MAX_SYMBOLS;
    uint64_t copies = 0;
    for (unsigned higher; (higher = twins & (twins - 1)) != 0; twins = higher)
        copies |= users[lowest_bit(higher)] & ~users[lowest_bit(twins)];
    return ~copies;
}

static inline bool leaves_gap(const Family *family, unsigned twins) {
    const unsigned used = twins & mask_of(family->in_order), unused = twins ^ used;
    return used > (unused ^ (unused - 1));
}

/* Gives a bit for each family that leaves no gap in any set of twins. */
uint64_t representative_families(const Families *families, size_t first, const Naming *naming);

static inline Code order_of(const Families *families, const Family *family, int order) {
    uint32_t ranks = family->pattern->ranks[order];
    Code code = 0;
    for (int shift = 4 * (families->length - 1); shift >= 0; shift -= 4)
        code = append_symbol(code, family->symbol_of[ranks >> shift & 15]);
    return code;
}

#endif
