#include "sweeps/questions.h"

#include "kernels/kernel.h"

enum { STRIDE = 1 << 10, FEWEST_FOR_VECTORS = 8 };

static int look_up_reply(const Space *space, const Question *question, Code secret) {
    int reply = question->by_mask[mask_of(secret)];
    for (int place = 0; place < space->length; place++)
        reply += question->by_place[place][symbol_at(space, secret, place)];
    return reply;
}

void list_answers(const Space *space, Code guess, Set set, uint16_t *answers) {
    if (space->length <= WORD_LENGTH && set.size >= FEWEST_FOR_VECTORS) {
        kernel->answer_words(space, guess, set.codes, set.size, answers);
        return;
    }
    const Scorer scorer = make_scorer(space, guess);
    for (size_t i = 0; i < set.size; i++) answers[i] = (uint16_t)score(space, scorer, set.codes[i]);
}

void list_replies(const Space *space, const Question *question, Set set, uint16_t *replies,
                  Interrupt *interrupt) {
    for (size_t first = 0; first < set.size; first += STRIDE) {
        const Set stretch = {set.codes + first, MIN(STRIDE, set.size - first)};
        if (spend(interrupt, 2 * stretch.size)) return;
        if (question->guess) list_answers(space, question->guess, stretch, replies + first);
        for (size_t i = 0; !question->guess && i < stretch.size; i++)
            replies[first + i] = (uint16_t)look_up_reply(space, question, stretch.codes[i]);
    }
}

void keep_reply(const Space *space, const Question *question, int reply, Set set, CodeList *out,
                Interrupt *interrupt) {
    uint16_t replies[STRIDE];
    for (size_t first = 0; first < set.size && !interrupt->stop; first += STRIDE) {
        Set stretch = {set.codes + first, MIN(STRIDE, set.size - first)};
        list_replies(space, question, stretch, replies, interrupt);
        if (interrupt->stop || !reserve(interrupt, (void **)&out->codes, &out->capacity,
                                        out->size + stretch.size, sizeof(Code)))
            return;
        Code *next = out->codes + out->size;
        for (size_t i = 0; i < stretch.size; i++) {
            *next = stretch.codes[i];
            next += replies[i] == reply;
        }
        out->size = (size_t)(next - out->codes);
    }
    trim_codes(out);
}
