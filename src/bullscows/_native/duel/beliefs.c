#include "duel/beliefs.h"

enum { BLOCK_BYTES = 1 << 17, ALIGNMENT = 16 };

void *keep(Beliefs *beliefs, size_t bytes) {
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (beliefs->used + bytes > beliefs->size) {
        const size_t size = ALIGNMENT + MAX(bytes, BLOCK_BYTES);
        void **block = allocate(beliefs->interrupt, size, 1);
        if (!block) return NULL;
        *block = beliefs->block;
        beliefs->block = block;
        beliefs->used = ALIGNMENT;
        beliefs->size = size;
    }
    beliefs->used += bytes;
    return memset((char *)beliefs->block + beliefs->used - bytes, 0, bytes);
}

void free_beliefs(Beliefs *beliefs) {
    for (void *block = beliefs->block, *before; block; block = before) {
        before = *(void **)block;
        free(block);
    }
    free(beliefs->table.slots);
}

typedef struct {
    Key key;
    Belief *belief;
} Slot;

/* Copies the odds, or one code from each `stride` of them, to the end of the block. */
static Belief *copy_odds(Beliefs *beliefs, Odds odds, size_t stride) {
    const size_t size = odds.set.size / stride;
    Belief *belief = keep(beliefs, sizeof *belief + size * (sizeof(Code) + sizeof(uint64_t)));
    if (!belief) return NULL;
    Code *codes = (Code *)(belief + 1);
    uint64_t *weights = codes + size;
    for (size_t i = 0; i < size; i++) {
        const size_t index = stride == 1 ? i : i * stride + (size_t)(scramble(i) % stride);
        codes[i] = odds.set.codes[index];
        weights[i] = weight_at(odds, index);
    }
    belief->odds = (Odds){{codes, size}, weights};
    belief->is_rough = !reduce_weights(weights, size, BELIEF_WEIGHT);
    for (size_t i = 0; i < size; i++) {
        belief->total += (uint32_t)weights[i];
        if (weights[i] > weights[belief->likeliest]) belief->likeliest = i;
    }
    return belief;
}

static Key key_of_belief(const Beliefs *beliefs, const Belief *belief) {
    const Odds odds = belief->odds;
    const bool codes_matter = !beliefs->has_no_items || !belief->parent || odds.set.size > 2;
    Key key = add_to_key((Key){0, 0}, ~(uint64_t)(2 * belief->scale + belief->is_rough));
    for (size_t i = 0; i < odds.set.size; i++)
        key = add_to_key(key, scramble(odds.weights[i]) + (codes_matter ? odds.set.codes[i] : 0));
    return key;
}

Belief *belief_for(Beliefs *beliefs, Odds odds, uint32_t scale, const Belief *parent) {
    Interrupt *interrupt = beliefs->interrupt;
    const size_t stride = (odds.set.size + MOST_CODES - 1) / MOST_CODES;
    const size_t next_id = beliefs->table.count;
    if (next_id >> ID_BITS && !interrupt->stop) interrupt->stop = OUT_OF_WORK;
    if (spend(interrupt, 16 + 3 * (odds.set.size / stride))) return NULL;

    Belief *belief = copy_odds(beliefs, odds, stride);
    if (!belief) return NULL;
    belief->id = (uint32_t)next_id;
    belief->parent = parent;
    belief->scale = scale * (uint32_t)stride;
    belief->is_rough |= belief->scale > 1 || (parent && parent->is_rough);

    Slot *slot =
        enter_key(&beliefs->table, sizeof *slot, key_of_belief(beliefs, belief), interrupt);
    if (!slot) return NULL;
    /* If it is known already, the copy's memory is given back. */
    if (slot->belief) beliefs->used = (size_t)((char *)belief - (char *)beliefs->block);
    else slot->belief = belief;
    return slot->belief;
}
