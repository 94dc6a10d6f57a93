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
    free(beliefs->slots);
}

static Belief **slot_for(const Beliefs *beliefs, Key key) {
    for (size_t index = (size_t)key.low;; index++) {
        Belief **slot = &beliefs->slots[index & (beliefs->capacity - 1)];
        if (!*slot || same_key((*slot)->key, key)) return slot;
    }
}

static bool make_room(Beliefs *beliefs) {
    if (2 * beliefs->count < beliefs->capacity) return true;
    if (beliefs->count >> ID_BITS && !beliefs->interrupt->stop)
        beliefs->interrupt->stop = OUT_OF_WORK;
    const size_t old_capacity = beliefs->capacity, capacity = MAX(1024, 2 * old_capacity);
    Belief **old = beliefs->slots;
    if (beliefs->interrupt->stop) return false;
    Belief **slots = allocate(beliefs->interrupt, capacity, sizeof *slots);
    if (!slots) return false;
    beliefs->slots = memset(slots, 0, capacity * sizeof *slots);
    beliefs->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i]) *slot_for(beliefs, old[i]->key) = old[i];
    free(old);
    return true;
}

Belief *belief_for(Beliefs *beliefs, Odds odds, uint32_t scale, const Belief *parent) {
    const size_t stride = (odds.set.size + MOST_CODES - 1) / MOST_CODES;
    const size_t size = odds.set.size / stride;
    if (spend(beliefs->interrupt, 16 + 3 * size) || !make_room(beliefs)) return NULL;

    /* It is laid out at the end of the block, and given back if it is known already. */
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
    belief->scale = scale * (uint32_t)stride;
    belief->is_rough = !reduce_weights(weights, size, BELIEF_WEIGHT) || belief->scale > 1 ||
                       (parent && parent->is_rough);
    belief->parent = parent;
    const bool is_nameless = beliefs->has_no_items && parent && size <= 2;
    Key key = add_to_key((Key){0, 0}, ~(uint64_t)(2 * belief->scale + belief->is_rough));
    for (size_t i = 0; i < size; i++) {
        key = add_to_key(key, scramble(weights[i]) + (is_nameless ? 0 : codes[i]));
        belief->total += (uint32_t)weights[i];
        if (weights[i] > weights[belief->likeliest]) belief->likeliest = i;
    }
    Belief **slot = slot_for(beliefs, belief->key = key);
    if (*slot) {
        beliefs->used = (size_t)((char *)belief - (char *)beliefs->block);
        return *slot;
    }
    belief->id = (uint32_t)beliefs->count++;
    return *slot = belief;
}
