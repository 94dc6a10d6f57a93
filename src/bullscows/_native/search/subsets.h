/* Hard subsets. A strategy for a set serves for any subset of it, as long as probes are allowed.
 * So if a subset cannot be won within the cap on guesses, neither can the set.
 *
 * The hard subsets are codes with the same symbols, which only the bulls tell apart. They are
 * small, and come up again and again. */
#ifndef BULLSCOWS_SUBSETS_H
#define BULLSCOWS_SUBSETS_H

#include "search/nodes.h"

/* It uses the frames from the position's depth on. */
bool has_hopeless_subset(Search *search, Position position);

#endif
