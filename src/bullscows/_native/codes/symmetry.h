/* Relabellings of places and symbols: those that keep a set, and one from a set to another.
 * They are taken from the set itself and checked on it. Missing one only costs time. */
#ifndef BULLSCOWS_SYMMETRY_H
#define BULLSCOWS_SYMMETRY_H

#include "codes/sets.h"

enum { MAX_SYMMETRIES = 720 };

/* A code's image has symbol[code[source[place]]] in each place. */
typedef struct {
    uint8_t source[MAX_LENGTH], symbol[MAX_SYMBOLS];
} Relabelling;

/* What keeps a set and the legal guesses: any swap of twin symbols, and these relabellings. */
typedef struct {
    Naming naming;
    unsigned absent;
    int count;
    Relabelling relabellings[MAX_SYMMETRIES];
} Symmetry;

Code relabel(const Space *space, const Relabelling *relabelling, Code code);

/* The naming in which only the symbols of `absent` are twins. */
Naming name_absent(const Space *space, unsigned absent);
/* Gives the symbols in no code of the set, but for one that the rules treat specially. */
unsigned absent_symbols(const Space *space, Set set);

/* Tells whether the absent symbols in a guess first appear from the lowest up. */
static inline bool uses_absent_in_order(const Space *space, Code guess, unsigned absent) {
    if (!(mask_of(guess) & absent & (absent - 1))) return true;
    if (space->guess.repeats) return false; /* The lowest can stand for them all. */
    for (int place = 0; place < space->length; place++) {
        unsigned bit = 1u << symbol_at(space, guess, place);
        if (absent & bit && absent & (bit - 1)) return false;
        absent &= ~bit;
    }
    return true;
}

/* True if it found more than that the absent symbols are alike. */
bool find_symmetry(const Space *space, Set set, Symmetry *symmetry, Interrupt *interrupt);
/* The largest class of twins that are not absent. */
unsigned most_twins(const Symmetry *symmetry);
/* About how many guesses are alike, but for absent symbols. */
size_t symmetry_order(const Space *space, const Symmetry *symmetry);
/* False only if a lower guess is as good. */
bool is_representative(const Space *space, const Symmetry *symmetry, Code guess);
/* Drops most of the guesses that are not representatives, much faster than asking for each. */
void thin_out(const Space *space, const Symmetry *symmetry, CodeList *guesses,
              Interrupt *interrupt);
Code representative_of(const Space *space, const Symmetry *symmetry, Code guess);

/* Finds a relabelling that turns `from` into `to` and keeps the legal guesses. */
bool find_relabelling(const Space *space, Set from, Set to, Relabelling *found,
                      Interrupt *interrupt);

#endif
