/* The legal secrets that a code of a set could have been altered into. `out` must start empty. */
#ifndef BULLSCOWS_DEFENCES_H
#define BULLSCOWS_DEFENCES_H

#include "codes/sets.h"

/* The symbols that may take the place of a code's own, if that and they are in the mask `among`. */
static inline unsigned replacements(const Space *space, Code code, int place, unsigned among) {
    const int barred = space->secret.barred_first;
    if (!(among >> symbol_at(space, code, place) & 1)) return 0;
    return among & ~mask_of(code) & ~(place == 0 && barred != NO_SYMBOL ? 1u << barred : 0);
}

static inline Code replaced_symbol(const Space *space, Code code, int place, int symbol) {
    const Code old = (Code)symbol_at(space, code, place), fresh = (Code)symbol;
    const int shift = MASK_BITS + 4 * (space->length - 1 - place);
    return code ^ (old ^ fresh) << shift ^ (Code)1 << old ^ (Code)1 << fresh;
}

/* Both need secrets without repeats. */
void list_reordered(const Space *space, Set set, CodeList *out, Interrupt *interrupt);
void list_replaced(const Space *space, Set set, int place, unsigned among, CodeList *out,
                   Interrupt *interrupt);

#endif
