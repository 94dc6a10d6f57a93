/* Codes with the same symbols have the same class under any family, so one can stand for all. */
#ifndef BULLSCOWS_MULTISETS_H
#define BULLSCOWS_MULTISETS_H

#include "layouts/families.h"

typedef struct {
    uint64_t copies;
    uint32_t rows[LONGEST_FAMILY]; /* Its pegs are at these rows of a block of Families.holds. */
    uint32_t codes;                /* It stands for so many codes, which fits in a byte. */
} Multiset;

/* Start it zeroed and free() its multisets. */
typedef struct {
    Multiset *multisets;
    size_t count, capacity;
} Multisets;

/* One may come more than once. Unless it is NULL, `index_of` gets the place of each code's. */
void list_multisets(const Families *families, Set set, Multisets *list, uint32_t *index_of,
                    Interrupt *interrupt);

#endif
