/* The legal secrets that a code of a set could have been altered into. `out` must start empty. */
#ifndef BULLSCOWS_DEFENCES_H
#define BULLSCOWS_DEFENCES_H

#include "codes/sets.h"

/* Both need secrets without repeats. */
void list_reordered(const Space *space, Set set, CodeList *out, Interrupt *interrupt);
/* The symbol at `place` gives way to a new one, and both are in the mask `among`. */
void list_replaced(const Space *space, Set set, int place, unsigned among, CodeList *out,
                   Interrupt *interrupt);

#endif
