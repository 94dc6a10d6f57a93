/* A key that a set shares with its relabellings, which all cost the same to solve. */
#ifndef BULLSCOWS_CANONICAL_H
#define BULLSCOWS_CANONICAL_H

#include "codes/sets.h"

/* Gives the key of one true relabelling of the set, so equal keys mean equal games. That
 * relabelling sorts the places and symbols by how the set uses them; where they tie, two
 * relabellings of one set may still get different keys. Without ties, it has no symmetry but that
 * of its absent symbols, and *is_asymmetric is set. */
Key canonical_key(const Space *space, Set set, bool *is_asymmetric, Interrupt *interrupt);

#endif
