#include "base/keys.h"

enum { FIRST_CAPACITY = 128 };

bool grow_key_table(KeyTable *table, size_t slot_size, Interrupt *interrupt) {
    KeyTable grown = {.capacity = MAX(FIRST_CAPACITY, 2 * table->capacity), .count = table->count};
    grown.slots = allocate(interrupt, grown.capacity, slot_size);
    if (!grown.slots) return false;
    memset(grown.slots, 0, grown.capacity * slot_size);
    for (size_t index = 0; index < table->capacity; index++) {
        const void *slot = table->slots + index * slot_size;
        if (!is_empty_slot(slot))
            memcpy(slot_of_key(&grown, slot_size, *(const Key *)slot), slot, slot_size);
    }
    free(table->slots);
    *table = grown;
    return true;
}
