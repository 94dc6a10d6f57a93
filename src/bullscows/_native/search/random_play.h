/* The exact expected length of a game in which each guess is a random candidate. */
#ifndef BULLSCOWS_RANDOM_PLAY_H
#define BULLSCOWS_RANDOM_PLAY_H

#include "codes/sets.h"

double expect_random_play(const Space *space, Set set, size_t table_bytes, Interrupt *interrupt);

#endif
