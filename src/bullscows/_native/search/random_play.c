#include "search/random_play.h"

#include "codes/symmetry.h"
#include "search/transpositions.h"

enum { SYMMETRY_PAYS = 24, MEMORY_PAYS = 6 };

typedef struct {
    const Space *space;
    TranspositionTable *table;
    Symmetry *symmetry;
    Interrupt *interrupt;
} Recurrence;

/* A total is the expected number of guesses summed over the secrets. */
static double total_of(const Recurrence *recurrence, Set set);

/* Symmetric guesses have the same value, so one of each kind is played for all. */
static void list_kinds(const Recurrence *recurrence, Set set, Code *kinds) {
    const Space *space = recurrence->space;
    bool symmetric = set.size >= SYMMETRY_PAYS &&
                     find_symmetry(space, set, recurrence->symmetry, recurrence->interrupt);
    for (size_t i = 0; i < set.size; i++)
        kinds[i] =
            symmetric ? representative_of(space, recurrence->symmetry, set.codes[i]) : set.codes[i];
}

static double sum_over_guesses(const Recurrence *recurrence, Set set) {
    const Space *space = recurrence->space;
    Interrupt *interrupt = recurrence->interrupt;
    Split *split = new_split(set.size, interrupt);
    Code *kinds = allocate(interrupt, set.size, sizeof *kinds);
    double sum = 0;
    if (!interrupt->stop) list_kinds(recurrence, set, kinds);
    for (size_t i = 0; i < set.size && !interrupt->stop; i++) {
        Code guess = kinds[i];
        if (!guess || !split_set(space, set, guess, split, interrupt)) continue;
        double total = 0;
        for (int answer = 0; answer < winning_answer(space); answer++)
            total += total_of(recurrence, group_of(split, answer));
        for (size_t same = i; same < set.size; same++)
            if (kinds[same] == guess) {
                kinds[same] = 0;
                sum += total;
            }
    }
    free(kinds);
    free(split);
    return sum;
}

static double total_of(const Recurrence *recurrence, Set set) {
    if (set.size <= 2) return set.size ? 2.0 * (double)set.size - 1 : 0;
    Key key = key_of(set);
    Entry entry;
    uint64_t bits;
    double total;
    /* The table has no room for a double in one field, so each of two takes half. */
    if (set.size >= MEMORY_PAYS && tt_look_up(recurrence->table, key, &entry)) {
        bits = entry.guess << 32 | (uint64_t)entry.value;
        memcpy(&total, &bits, sizeof total);
        return total;
    }
    total = (double)set.size + sum_over_guesses(recurrence, set) / (double)set.size;
    memcpy(&bits, &total, sizeof bits);
    if (set.size >= MEMORY_PAYS)
        tt_store(recurrence->table, key, set.size, (Entry){(uint32_t)bits, {bits >> 32}, 0, EXACT});
    return total;
}

double expect_random_play(const Space *space, Set set, size_t table_bytes, Interrupt *interrupt) {
    Recurrence recurrence = {space, new_table(table_bytes),
                             allocate(interrupt, 1, sizeof(Symmetry)), interrupt};
    if (!recurrence.table) interrupt->stop = OUT_OF_MEMORY;
    double total = interrupt->stop ? 0 : total_of(&recurrence, set);
    free(recurrence.symmetry);
    free_table(recurrence.table);
    return total / (double)set.size;
}
