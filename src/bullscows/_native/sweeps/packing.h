/* Makes a packed set, splits it, and takes subsets of it. */
#ifndef BULLSCOWS_PACKING_H
#define BULLSCOWS_PACKING_H

#include "kernels/kernel.h"

/* It gets signatures if it is small enough and there are `families`. Gives false on a stop. */
bool pack_set(PackedSet *packed, Set set, Families *families);
void free_packed(PackedSet *packed);
/* Fills members and sizes. Gives false on a stop. */
bool split_packed(PackedSet *packed, Code guess);
/* Copies a group of the last guess to `codes`, in the order of the set. */
Set copy_group(const PackedSet *packed, int answer, Code *codes);
/* Takes the codes that have so many symbols in common with the guess, the winning one included. */
void take_class(PackedSet *packed, Code guess, int common, Subset *subset);
void take_all(const PackedSet *packed, Subset *subset);

#endif
