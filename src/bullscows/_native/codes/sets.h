/* Sets of codes, as ascending arrays: listing, sorting, hashing and splitting them. */
#ifndef BULLSCOWS_SETS_H
#define BULLSCOWS_SETS_H

#include "base/keys.h"
#include "codes/space.h"

typedef struct {
    const Code *codes;
    size_t size;
} Set;

/* This is a growing array of codes. Start it zeroed and free() its codes. */
typedef struct {
    Code *codes;
    size_t size, capacity;
} CodeList;

static inline bool push_code(CodeList *list, Code code, Interrupt *interrupt) {
    if (list->size == list->capacity &&
        !reserve(interrupt, (void **)&list->codes, &list->capacity, list->size + 1, sizeof(Code)))
        return false;
    list->codes[list->size++] = code;
    return true;
}

/* Lets a listing skip codes that only differ from a lower one in the names of their symbols. */
typedef struct {
    uint16_t twins[MAX_SYMBOLS]; /* These are each symbol's twins, used from the lowest up. */
    uint16_t unused;             /* These higher twins are left out altogether. */
} Naming;

/* Appends the legal codes in ascending order; all of them if `naming` is NULL. */
void list_codes(const Space *space, Shape shape, const Naming *naming, CodeList *out,
                Interrupt *interrupt);
/* Gives back the room that is not used. */
void trim_codes(CodeList *list);

/* These say which codes a merge keeps: those of the first set alone, of both, or of the second
 * alone. */
enum { FIRST_ONLY = 1, IN_BOTH = 2, SECOND_ONLY = 4 };
void merge_sets(Set first, Set second, int kept, CodeList *out, Interrupt *interrupt);
/* Sorts and drops doubles. */
void sort_codes(const Space *space, CodeList *list, Interrupt *interrupt);
/* Gives the index of the last code that is not above this one, or 0. The set must not be empty. */
size_t index_in(Set set, Code code);
bool contains(Set set, Code code);
/* Bit s of symbols[place] is set if some code has symbol s there. */
void symbols_by_place(const Space *space, Set set, uint16_t *symbols, Interrupt *interrupt);

/* A set's key is the sum of its codes' keys, so their order does not matter. */
static inline Key key_of(Set set) {
    Key key = {0, 0};
    for (size_t i = 0; i < set.size; i++) key = add_to_key(key, set.codes[i]);
    return key;
}

/* This is a set that one guess has split into a group for each answer. */
typedef struct {
    uint32_t start[MAX_ANSWERS + 1];
    uint8_t *answers;
    Code codes[];
} Split;

/* Makes room to split sets of up to `size` codes; free() it. */
Split *new_split(size_t size, Interrupt *interrupt);
/* Gives false on a stop. */
bool split_set(const Space *space, Set set, Code guess, Split *split, Interrupt *interrupt);

static inline Set group_of(const Split *split, int answer) {
    return (Set){split->codes + split->start[answer],
                 split->start[answer + 1] - split->start[answer]};
}

#endif
