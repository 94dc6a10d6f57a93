/* A set laid out to be split by one guess after another. Here vectors run across the codes, and
 * a cell is only a bit for each of its codes. */
#ifndef BULLSCOWS_PACKED_SET_H
#define BULLSCOWS_PACKED_SET_H

#include "kernels/families.h"

enum { FEW_CODES = 255 };

/* Start it with only a space and a watch, and free() its memory. It keeps that from one set to the
 * next. */
typedef struct {
    const Space *space;
    Watch *watch;
    Set set;
    size_t lanes; /* the size, padded */
    /* pegs[place][code] is a symbol, plus 16 for each copy of it earlier in that code. */
    uint8_t *pegs;
    uint64_t *members;           /* [code / 64][answer], for the last guess */
    uint32_t sizes[MAX_ANSWERS]; /* likewise */
    Code *spare;                 /* room to copy out every cell */

    /* A board of FEW_CODES can have a card for each code, and a blank one after the last. The
     * sums and unions of a cell's cards tell how well each candidate and family splits it. */
    Families *families; /* NULL for no cards */
    uint8_t
        *answer_bits; /* [code][lane / 64][byte][lane % 64]: each candidate's answer, as a bit */
    uint8_t *classes; /* class_at[code] on: [family / 64][byte][family % 64]; see families.h */
    uint32_t class_at[FEW_CODES + 1];

    uint8_t *memory;
    size_t capacity;
} Board;

/* Some codes of a board with cards. */
typedef struct {
    int size;
    uint64_t members[4];
    uint8_t indices[FEW_CODES + 17]; /* the blank card follows the last, a few times */
} Hand;

/* Gives it cards if it is small enough and there are `families`. False if the watch stopped it. */
bool lay_out(Board *board, Set set, Families *families);
/* Fills members and sizes. False if the watch has stopped. */
bool split_board(Board *board, Code guess);
/* Copies a cell of the last guess to `codes`, in the order of the set. */
Set copy_cell(const Board *board, int answer, Code *codes);
void take_all(const Board *board, Hand *hand);

#endif
