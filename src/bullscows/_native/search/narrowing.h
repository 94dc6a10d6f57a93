/* Which guesses a search with a width tries. The choice depends on no budget and no table. */
#ifndef BULLSCOWS_NARROWING_H
#define BULLSCOWS_NARROWING_H

#include "search/nodes.h"

/* Says how many guesses a set of this size gets. */
size_t width_for(const Search *search, size_t size);
/* Fills the frame's list with so many of the best moves by rank. */
void list_narrowed(Search *search, Frame *frame, Position position, size_t count);

#endif
