/* Hashes of 128 bits, and a table that finds things by them. */
#ifndef BULLSCOWS_KEYS_H
#define BULLSCOWS_KEYS_H

#include "base/memory.h"

typedef struct {
    uint64_t low, high;
} Key;

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline Key add_to_key(Key key, uint64_t value) {
    return (Key){key.low + scramble(value + 0x9E3779B97F4A7C15),
                 key.high + scramble(~value * 0xD1342543DE82EF95)};
}

static inline bool same_key(Key a, Key b) { return a.low == b.low && a.high == b.high; }

/* It belongs to one thread and never forgets. Each slot is a struct that begins with its Key, whose
 * low half is well mixed. A key of zero marks an empty slot. Start it zeroed, and free() its slots.
 */
typedef struct {
    char *slots;
    size_t capacity, count;
} KeyTable;

static inline bool is_empty_slot(const void *slot) {
    return same_key(*(const Key *)slot, (Key){0, 0});
}

/* Gives the key's slot, or the empty one where it would go. The table must have some slots. */
static inline void *slot_of_key(const KeyTable *table, size_t slot_size, Key key) {
    for (size_t index = (size_t)key.low;; index++) {
        void *slot = table->slots + (index & (table->capacity - 1)) * slot_size;
        if (is_empty_slot(slot) || same_key(*(const Key *)slot, key)) return slot;
    }
}

/* Gives NULL if the key has no slot. */
static inline void *look_up_key(const KeyTable *table, size_t slot_size, Key key) {
    void *slot = table->slots ? slot_of_key(table, slot_size, key) : NULL;
    return slot && !is_empty_slot(slot) ? slot : NULL;
}

bool grow_key_table(KeyTable *table, size_t slot_size, Interrupt *interrupt);

/* Gives the key's slot, which is otherwise zeroed if it is new; or NULL with the job stopped. */
static inline void *enter_key(KeyTable *table, size_t slot_size, Key key, Interrupt *interrupt) {
    if (2 * table->count >= table->capacity && !grow_key_table(table, slot_size, interrupt))
        return NULL;
    Key *slot = slot_of_key(table, slot_size, key);
    table->count += is_empty_slot(slot);
    *slot = key;
    return slot;
}

#endif
