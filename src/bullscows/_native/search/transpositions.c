#include "search/transpositions.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define yield_processor SwitchToThread
#else
#include <sched.h>
#define yield_processor sched_yield
#endif

enum { SHARDS = 256, WINDOW = 8, SPINS = 200, TOP_BYTE = 56 };

#define BELOW_TOP_BYTE (((uint64_t)1 << TOP_BYTE) - 1)

typedef struct {
    Key key;
    uint64_t groups_and_value;
    uint64_t size_and_guess; /* It is 0 in an empty slot. */
} Slot;

/* Each shard has a lock and a cache line of its own, and grows alone, so no pause is long. */
typedef union {
    struct {
        Slot *slots;
        size_t capacity, used;
        volatile long lock;
    };
    char line[64];
} Shard;

struct TranspositionTable {
    Shard shards[SHARDS];
    size_t max_capacity;
};

TranspositionTable *new_table(size_t max_bytes) {
    TranspositionTable *table = calloc(1, sizeof *table);
    if (table) table->max_capacity = max_bytes / SHARDS / sizeof(Slot);
    return table;
}

void free_table(TranspositionTable *table) {
    for (int i = 0; table && i < SHARDS; i++) free(table->shards[i].slots);
    free(table);
}

static Shard *lock_shard(TranspositionTable *table, Key key) {
    Shard *shard = &table->shards[key.high % SHARDS];
    for (int spins = 0; !try_lock(&shard->lock); spins++)
        if (spins > SPINS) yield_processor();
    return shard;
}

/* Gives the key's slot, else an empty one, else the one that is cheapest to lose. */
static Slot *find_slot(const Shard *shard, Key key) {
    Slot *cheapest = NULL;
    for (size_t step = 0; step < WINDOW; step++) {
        Slot *slot = &shard->slots[(key.low + step) & (shard->capacity - 1)];
        if (!slot->size_and_guess || same_key(slot->key, key)) return slot;
        if (!cheapest || slot->size_and_guess < cheapest->size_and_guess) cheapest = slot;
    }
    return cheapest;
}

static void grow(Shard *shard, size_t max_capacity) {
    size_t old_capacity = shard->capacity, capacity = MAX(WINDOW, 2 * old_capacity);
    Slot *old = shard->slots;
    Slot *slots = capacity <= max_capacity ? calloc(capacity, sizeof *slots) : NULL;
    if (!slots) return; /* A full table only slows the search. */
    shard->slots = slots;
    shard->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].size_and_guess) *find_slot(shard, old[i].key) = old[i];
    free(old);
}

static bool read_slot(const Slot *slot, Key key, Entry *entry) {
    if (!slot->size_and_guess || !same_key(slot->key, key)) return false;
    *entry = (Entry){(int64_t)(slot->groups_and_value & BELOW_TOP_BYTE) >> 2,
                     {slot->size_and_guess & BELOW_TOP_BYTE},
                     (int)(slot->groups_and_value >> TOP_BYTE),
                     (Quality)(slot->groups_and_value & 3)};
    return true;
}

bool tt_look_up(TranspositionTable *table, Key key, Entry *entry) {
    Shard *shard = lock_shard(table, key);
    bool found = shard->slots && read_slot(find_slot(shard, key), key, entry);
    unlock(&shard->lock);
    return found;
}

void tt_store(TranspositionTable *table, Key key, size_t set_size, Entry entry) {
    Shard *shard = lock_shard(table, key);
    if (2 * shard->used >= shard->capacity) grow(shard, table->max_capacity);
    if (shard->slots) {
        Slot *slot = find_slot(shard, key);
        Entry old;
        shard->used += !slot->size_and_guess;
        if (read_slot(slot, key, &old)) entry = better_entry(old, entry);
        *slot = (Slot){key,
                       (uint64_t)entry.max_groups << TOP_BYTE | (uint64_t)entry.value << 2 |
                           entry.quality,
                       (uint64_t)MIN(set_size, 255) << TOP_BYTE | entry.guess};
    }
    unlock(&shard->lock);
}
