/* Anything that can be asked of a secret. The reply is a small number. */
#ifndef BULLSCOWS_QUESTIONS_H
#define BULLSCOWS_QUESTIONS_H

#include "codes/sets.h"

enum { MAX_REPLIES = 1 << 10, TABLED_SYMBOLS = 10 };

/* The reply to a guess is its answer. Without a guess, the reply is the entry for the secret's
 * mask plus an entry for each of its places, and there are at most TABLED_SYMBOLS symbols. */
typedef struct {
    Code guess;
    uint16_t by_mask[1 << TABLED_SYMBOLS], by_place[MAX_LENGTH][TABLED_SYMBOLS];
} Question;

void list_answers(const Space *space, Code guess, Set set, uint16_t *answers);
void list_replies(const Space *space, const Question *question, Set set, uint16_t *replies,
                  Interrupt *interrupt);
/* Appends the codes of the set that give this reply. */
void keep_reply(const Space *space, const Question *question, int reply, Set set, CodeList *out,
                Interrupt *interrupt);

#endif
