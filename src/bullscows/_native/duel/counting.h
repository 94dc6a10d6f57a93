/* What counting alone says of the chance to win a duel with a limit on the guesses.
 *
 * A guess hits one code and splits the others into at most `losing_answers` groups, and an attack
 * splits them by its replies. So only so many codes can be hit within the limit. A player scores
 * more than a draw only by a hit, and the rival is free to use no defence. Hence a player's value
 * is at most a half, plus half the chance that the secret is among that many likeliest codes. The
 * same count for the rival gives the least value. */
#ifndef BULLSCOWS_COUNTING_H
#define BULLSCOWS_COUNTING_H

#include "duel/position.h"

typedef struct {
    Value least, most;
} Range;

/* The position must be at the start of a turn. */
Range counted_range(const Moves *moves, const Duel *duel);

#endif
