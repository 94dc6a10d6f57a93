#include "sweeps/guess_lists.h"

#include "base/thresholds.h"
#include "codes/symmetry.h"

static size_t block_bytes(const GuessList *list, const Layout *layout) {
    return padded(list->guesses.size) / LANES * layout->block_bytes;
}

static void drop_list(GuessList *list) {
    free(list->guesses.codes);
    free(list->memory);
    *list = (GuessList){0};
}

void drop_lists(GuessLists *kept) {
    for (int i = 0; i < KEPT_LISTS; i++)
        if (kept->lists[i].guesses.codes) drop_list(&kept->lists[i]);
    kept->bytes = 0;
}

static void fill_list(GuessLists *kept, GuessList *list, const Space *space, unsigned absent,
                      Interrupt *interrupt) {
    Naming naming = name_absent(space, absent);
    drop_list(list);
    if (kept->bytes > KEPT_BYTES) drop_lists(kept);
    list->absent = absent;
    list_codes(space, space->guess, &naming, &list->guesses, interrupt);
    if (interrupt->stop) drop_list(list);
    kept->bytes += list->guesses.size * sizeof(Code);
}

static void build_blocks(GuessLists *kept, GuessList *list, const Layout *layout,
                         Interrupt *interrupt) {
    const size_t bytes = block_bytes(list, layout), size = list->guesses.size;
    if (bytes > KEPT_BYTES || kept->bytes > 2 * KEPT_BYTES) return;
    if (!(list->memory = allocate(interrupt, 1, bytes + LANES))) return;
    kept->bytes += bytes;
    uint8_t *block = aligned(list->memory);
    for (size_t first = 0; first < size; first += LANES, block += layout->block_bytes)
        kernel->build_block(layout, list->guesses.codes + first, MIN(LANES, size - first), block);
    spend(interrupt, build_work(layout) * (size / LANES));
}

static GuessList *slot_for(GuessLists *kept, unsigned absent) {
    return &kept->lists[(absent ^ (absent >> 10) * 37) % KEPT_LISTS];
}

/* A list is made once the sweeps that it would have shortened have cost about as much. */
const GuessList *guesses_for(GuessLists *kept, const Space *space, const Layout *layout, Set set,
                             Interrupt *interrupt) {
    unsigned absent = absent_symbols(space, set);
    if (count_symbols(absent) < 2) absent = 0;
    GuessList *list = slot_for(kept, absent);
    bool ready = list->guesses.codes && list->absent == absent;
    if (!ready && absent) {
        list->demand += (uint64_t)set.size << (count_symbols(absent) - 2);
        if (list->demand < thresholds.own_list) {
            list = slot_for(kept, absent = 0);
            ready = list->guesses.codes && !list->absent;
        }
    }
    if (!ready) fill_list(kept, list, space, absent, interrupt);
    else if (!list->memory) /* Blocks are not worth building for one sweep alone. */
        build_blocks(kept, list, layout, interrupt);
    return list;
}
