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
    uint64_t parts_and_value;
    uint64_t size_and_guess; /* 0 in an empty entry */
} Entry;

/* Each shard has a lock and a cache line of its own, and grows alone, so no pause is long. */
typedef union {
    struct {
        Entry *entries;
        size_t capacity, used;
        volatile long lock;
    };
    char line[64];
} Shard;

struct Table {
    Shard shards[SHARDS];
    size_t max_capacity;
};

Table *new_table(size_t max_bytes) {
    Table *table = calloc(1, sizeof *table);
    if (table) table->max_capacity = max_bytes / SHARDS / sizeof(Entry);
    return table;
}

void free_table(Table *table) {
    for (int i = 0; table && i < SHARDS; i++) free(table->shards[i].entries);
    free(table);
}

static Shard *lock_shard(Table *table, Key key) {
    Shard *shard = &table->shards[key.high % SHARDS];
    for (int spins = 0; !try_lock(&shard->lock); spins++)
        if (spins > SPINS) yield_processor();
    return shard;
}

/* The key's entry, else an empty one, else the one that is cheapest to lose. */
static Entry *find_entry(const Shard *shard, Key key) {
    Entry *cheapest = NULL;
    for (size_t step = 0; step < WINDOW; step++) {
        Entry *entry = &shard->entries[(key.low + step) & (shard->capacity - 1)];
        if (!entry->size_and_guess || same_key(entry->key, key)) return entry;
        if (!cheapest || entry->size_and_guess < cheapest->size_and_guess) cheapest = entry;
    }
    return cheapest;
}

static void grow(Shard *shard, size_t max_capacity) {
    size_t old_capacity = shard->capacity, capacity = MAX(WINDOW, 2 * old_capacity);
    Entry *old = shard->entries;
    Entry *entries = capacity <= max_capacity ? calloc(capacity, sizeof *entries) : NULL;
    if (!entries) return; /* a full table only slows the search */
    shard->entries = entries;
    shard->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].size_and_guess) *find_entry(shard, old[i].key) = old[i];
    free(old);
}

static bool read_entry(const Entry *entry, Key key, Fact *fact) {
    if (!entry->size_and_guess || !same_key(entry->key, key)) return false;
    *fact = (Fact){(int64_t)(entry->parts_and_value & BELOW_TOP_BYTE) >> 2,
                   {entry->size_and_guess & BELOW_TOP_BYTE},
                   (int)(entry->parts_and_value >> TOP_BYTE),
                   (Stage)(entry->parts_and_value & 3)};
    return true;
}

bool recall(Table *table, Key key, Fact *fact) {
    Shard *shard = lock_shard(table, key);
    bool found = shard->entries && read_entry(find_entry(shard, key), key, fact);
    unlock(&shard->lock);
    return found;
}

void remember(Table *table, Key key, size_t set_size, Fact fact) {
    Shard *shard = lock_shard(table, key);
    if (2 * shard->used >= shard->capacity) grow(shard, table->max_capacity);
    if (shard->entries) {
        Entry *entry = find_entry(shard, key);
        Fact old;
        shard->used += !entry->size_and_guess;
        if (read_entry(entry, key, &old)) fact = better_fact(old, fact);
        *entry =
            (Entry){key, (uint64_t)fact.parts << TOP_BYTE | (uint64_t)fact.value << 2 | fact.stage,
                    (uint64_t)MIN(set_size, 255) << TOP_BYTE | fact.guess};
    }
    unlock(&shard->lock);
}
