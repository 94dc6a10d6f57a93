#include "sweeps/sweep.h"

enum { BLOCKS_A_STRETCH = 256 };

#define NO_BLOCK SIZE_MAX

Sweeper *new_sweeper(const Space *space, Interrupt *interrupt) {
    Sweeper *sweeper = allocate(interrupt, 1, sizeof *sweeper);
    if (!sweeper) return NULL;
    memset(sweeper, 0, offsetof(Sweeper, symmetry));
    sweeper->space = sweeper->packed.space = space;
    sweeper->interrupt = sweeper->packed.interrupt = interrupt;
    layout_init(&sweeper->layout, space);
    sweeper->scratch = allocate(interrupt, 1, sweeper->layout.block_bytes + LANES);
    if (sweeper->scratch) return sweeper;
    free(sweeper);
    return NULL;
}

void free_sweeper(Sweeper *sweeper) {
    if (!sweeper) return;
    drop_lists(&sweeper->kept);
    free_families(sweeper->families);
    free(sweeper->family_blocks);
    free_packed(&sweeper->packed);
    free(sweeper->rows);
    free(sweeper->multisets.multisets);
    free(sweeper->reduced.codes);
    free(sweeper->scratch);
    free(sweeper);
}

Families *families_of(Sweeper *sweeper) {
    if (!sweeper->families && has_families(sweeper->space))
        sweeper->families = new_families(sweeper->space, sweeper->interrupt);
    return sweeper->families;
}

void sweep_over(Sweeper *sweeper, Set set) {
    sweeper->set = set;
    sweeper->blocks = 0;
    sweeper->symmetric = UNKNOWN;
    sweeper->twins = 0;
    sweeper->has_rows = false;
}

void sweep_guesses(Sweeper *sweeper, Set guesses) {
    const size_t rows = (sweeper->set.size + 1) * (size_t)sweeper->space->length;
    if (!sweeper->has_rows && reserve(sweeper->interrupt, (void **)&sweeper->rows,
                                      &sweeper->rows_capacity, rows, sizeof(RowOffset)))
        find_rows(sweeper->space, sweeper->set, sweeper->rows, sweeper->interrupt);
    sweeper->has_rows = true;
    sweeper->by_families = false;
    sweeper->guesses = guesses;
    sweeper->blocks = sweeper->interrupt->stop ? 0 : padded(guesses.size) / LANES;
    sweeper->built_blocks = NULL;
    sweeper->scratch_holds = NO_BLOCK;
    sweeper->counts = sweeper->count_memory[0];
    sweeper->totals = sweeper->total_memory[0];
}

/* Only in a small set does the number of groups tell good guesses from bad ones. */
static bool groups_tell(const Sweeper *sweeper) {
    return counts_fit_bytes(sweeper) &&
           sweeper->set.size <= 3 * (size_t)winning_answer(sweeper->space);
}

static void sweep_families(Sweeper *sweeper) {
    const Families *families = sweeper->families;
    sweeper->by_families = true;
    sweeper->counted_block = NO_BLOCK;
    sweeper->blocks = 0;
    if (!pack_set(&sweeper->packed, sweeper->set, groups_tell(sweeper) ? sweeper->families : NULL))
        return;
    if (sweeper->packed.families) take_all(&sweeper->packed, &sweeper->subset);
    for (size_t first = 0; first < families->count; first += LANES) {
        uint64_t lanes = families->wanted[first / LANES];
        if (spend(sweeper->interrupt, LANES) ||
            !reserve(sweeper->interrupt, (void **)&sweeper->family_blocks,
                     &sweeper->family_capacity, sweeper->blocks + MOST_ORDERS, sizeof(FamilyBlock)))
            break;
        for (; lanes; lanes &= lanes - 1) {
            const size_t index = first + (size_t)lowest_bit(lanes);
            const Family *family = &families->members[index];
            for (int order = 0; order < family->pattern->orders; order += LANES)
                sweeper->family_blocks[sweeper->blocks++] =
                    (FamilyBlock){family, order,
                                  sweeper->packed.families ? sweeper->packed.max_losing[index] : 0};
        }
    }
}

bool has_symmetry(Sweeper *sweeper) {
    if (sweeper->symmetric == UNKNOWN) {
        bool any =
            find_symmetry(sweeper->space, sweeper->set, &sweeper->symmetry, sweeper->interrupt);
        sweeper->symmetric = any ? YES : NO;
    }
    return sweeper->symmetric == YES;
}

/* Marks the families that are wanted, and returns the number of their orders. */
static size_t screen_families(Sweeper *sweeper, Screen screen, void *context) {
    const Space *space = sweeper->space;
    const Families *families = sweeper->families;
    const Multisets *list = &sweeper->multisets;
    const unsigned absent = absent_symbols(space, sweeper->set);
    size_t orders = 0;
    sweeper->counts = sweeper->count_memory[0];
    sweeper->totals = sweeper->total_memory[0];
    if (screen)
        list_multisets(families, sweeper->set, &sweeper->multisets, NULL, sweeper->interrupt);
    for (size_t first = 0; first < families->lanes; first += LANES) {
        uint64_t lanes = distinct_families(families, first, absent) &
                         gapless_families(families, first, sweeper->twins) &
                         lanes_below(families->count - first);
        if (lanes && screen && !spend(sweeper->interrupt, 64 + 2 * list->count)) {
            const uint8_t *holds = holds_at(families, first);
            if (counts_fit_bytes(sweeper))
                kernel->count_evenly(space, holds, list->multisets, list->count, sweeper->counts);
            else kernel->total_evenly(space, holds, list->multisets, list->count, sweeper->totals);
            lanes &= screen(context);
        }
        for (families->wanted[first / LANES] = lanes; lanes; lanes &= lanes - 1)
            orders += (size_t)families->members[first + (size_t)lowest_bit(lanes)].pattern->orders;
    }
    return orders;
}

static void sweep_reduced(Sweeper *sweeper) {
    sweep_guesses(sweeper, (Set){sweeper->reduced.codes, sweeper->reduced.size});
}

/* Sweeps one of each kind among the guesses in `reduced`. */
static void sweep_representatives(Sweeper *sweeper) {
    const Space *space = sweeper->space;
    CodeList *reduced = &sweeper->reduced;
    thin_out(space, &sweeper->symmetry, reduced, sweeper->interrupt);
    if (sweeper->set.size >= thresholds.all_symmetry) {
        size_t kept = 0;
        for (size_t i = 0; i < reduced->size && !spend(sweeper->interrupt, 8); i++)
            if (is_representative(space, &sweeper->symmetry, reduced->codes[i]))
                reduced->codes[kept++] = reduced->codes[i];
        reduced->size = kept;
    }
    sweep_reduced(sweeper);
}

/* Families pay where most can be passed over, or where each fills its vectors. */
static bool families_pay(const Sweeper *sweeper, bool screens) {
    const Families *families = sweeper->families;
    const bool fills = sweeper->space->length >= 5 &&
                       (screens || families->orders >= families->count * thresholds.family_size);
    return groups_tell(sweeper) || fills || !thresholds.family_size;
}

/* A short list is worth building, though its blocks are slower to count than a family. */
static bool symmetry_pays(Sweeper *sweeper, bool by_families) {
    if (sweeper->set.size < thresholds.some_symmetry || !has_symmetry(sweeper)) return false;
    const uint64_t copies = symmetry_order(sweeper->space, &sweeper->symmetry) - 1;
    return !by_families || copies * sweeper->set.size >= thresholds.symmetric_codes;
}

void sweep_candidates(Sweeper *sweeper) {
    const Set set = sweeper->set;
    CodeList *reduced = &sweeper->reduced;
    if (set.size < thresholds.wide_counts || !symmetry_pays(sweeper, false) ||
        !reserve(sweeper->interrupt, (void **)&reduced->codes, &reduced->capacity, set.size,
                 sizeof(Code))) {
        sweep_guesses(sweeper, set);
        return;
    }
    memcpy(reduced->codes, set.codes, (reduced->size = set.size) * sizeof(Code));
    sweep_representatives(sweeper);
}

void sweep_useful_guesses(Sweeper *sweeper, Screen screen, void *context) {
    const Space *space = sweeper->space;
    Families *families = families_of(sweeper);
    const size_t all = (size_t)count_codes(space, space->guess);
    const size_t orders = families ? screen_families(sweeper, screen, context) : all;
    const bool by_families = families && families_pay(sweeper, screen != NULL),
               are_few = orders < all / 2;
    const bool is_symmetric = (uint64_t)orders * sweeper->set.size >= thresholds.symmetric_pairs &&
                              symmetry_pays(sweeper, by_families);
    for (size_t first = 0; families && sweeper->symmetric == YES && first < families->lanes;
         first += LANES)
        families->wanted[first / LANES] &=
            representative_families(families, first, &sweeper->symmetry.naming);
    sweeper->reduced.size = 0;
    if (is_symmetric) {
        if (are_few) list_wanted(families, orders, &sweeper->reduced, sweeper->interrupt);
        else
            list_codes(space, space->guess, &sweeper->symmetry.naming, &sweeper->reduced,
                       sweeper->interrupt);
        sweep_representatives(sweeper);
    } else if (by_families) {
        sweep_families(sweeper);
    } else if (are_few && screen) {
        list_wanted(families, orders, &sweeper->reduced, sweeper->interrupt);
        sweep_reduced(sweeper);
    } else {
        const GuessList *list =
            guesses_for(&sweeper->kept, space, &sweeper->layout, sweeper->set, sweeper->interrupt);
        sweep_guesses(sweeper, (Set){list->guesses.codes, list->guesses.size});
        if (list->memory) sweeper->built_blocks = aligned(list->memory);
    }
}

static const uint8_t *block_at(Sweeper *sweeper, size_t block) {
    if (sweeper->built_blocks) return sweeper->built_blocks + block * sweeper->layout.block_bytes;
    if (sweeper->scratch_holds != block) {
        kernel->build_block(&sweeper->layout, sweeper->guesses.codes + block * LANES,
                            (size_t)lanes_in(sweeper, block), aligned(sweeper->scratch));
        spend(sweeper->interrupt, build_work(&sweeper->layout));
    }
    sweeper->scratch_holds = block;
    return aligned(sweeper->scratch);
}

/* Comparing takes a step for each answer, where a shuffle or a class takes a few. */
static uint64_t work_a_code(const Sweeper *sweeper) {
    bool compares = !sweeper->by_families && sweeper->space->length > SHUFFLED_LENGTH;
    return compares ? (uint64_t)sweeper->space->answers / 2 : 2;
}

static bool count_stretch(Sweeper *sweeper, size_t block, size_t first, size_t size) {
    if (spend(sweeper->interrupt, work_a_code(sweeper) * (size + 8) + 48)) return false;
    if (sweeper->by_families) {
        const FamilyBlock *piece = &sweeper->family_blocks[block];
        kernel->count_family(&sweeper->packed, piece->family, piece->first / ROW * ROW, first, size,
                             sweeper->count_memory);
    } else {
        kernel->count_answers(&sweeper->layout, block_at(sweeper, block),
                              sweeper->rows + first * (size_t)sweeper->layout.length, size,
                              sweeper->counts);
    }
    return true;
}

/* Points at the block's counts and totals, and tells whether they came with those of the block
 * before. */
static bool is_counted(Sweeper *sweeper, size_t block) {
    if (!sweeper->by_families) return false;
    const size_t half = (size_t)sweeper->family_blocks[block].first % ROW / LANES;
    const bool counted = half && sweeper->counted_block == block - half;
    sweeper->counts = sweeper->count_memory[half];
    sweeper->totals = sweeper->total_memory[half];
    sweeper->counted_block = block - half;
    return counted;
}

bool total_block(Sweeper *sweeper, size_t block) {
    if (is_counted(sweeper, block)) return !sweeper->interrupt->stop;
    const FamilyBlock *piece = sweeper->by_families ? &sweeper->family_blocks[block] : NULL;
    const int halves =
        1 + (piece && piece->family->pattern->orders - piece->first / ROW * ROW > LANES);
    const int answers = sweeper->space->answers;
    const size_t stretch = piece ? BYTE_COUNT / LANES * LANES : BYTE_COUNT;
    for (int half = 0; half < halves; half++)
        memset(sweeper->total_memory[half], 0, (size_t)answers * sizeof *sweeper->totals);
    for (size_t first = 0; first < sweeper->set.size; first += stretch) {
        if (!count_stretch(sweeper, block, first, MIN(stretch, sweeper->set.size - first)))
            return false;
        for (int half = 0; half < halves; half++)
            kernel->add_counts((const Lanes *)sweeper->count_memory[half], answers,
                               sweeper->total_memory[half]);
    }
    return !sweeper->interrupt->stop;
}

bool count_block(Sweeper *sweeper, size_t block) {
    if (!counts_fit_bytes(sweeper)) return total_block(sweeper, block);
    return is_counted(sweeper, block) || count_stretch(sweeper, block, 0, sweeper->set.size);
}

size_t find_block(Sweeper *sweeper, size_t block, int needed, uint8_t *group_count) {
    while (block < sweeper->blocks) {
        size_t stretch = sweeper->built_blocks ? MIN(BLOCKS_A_STRETCH, sweeper->blocks - block) : 1;
        size_t passed = kernel->find_groups(&sweeper->layout, block_at(sweeper, block), stretch,
                                            sweeper->rows, sweeper->set.size, needed, group_count);
        const uint64_t pairs = (uint64_t)MIN(passed + 1, stretch) * (sweeper->set.size + 4);
        if (spend(sweeper->interrupt, pairs * work_a_code(sweeper) / 2)) break;
        block += passed;
        if (passed < stretch) return block;
    }
    return sweeper->blocks;
}

static size_t skip_families(Sweeper *sweeper, size_t block, int needed) {
    uint8_t group_count[MOST_ORDERS];
    for (const Family *failed = NULL; block < sweeper->blocks; block++) {
        const FamilyBlock *piece = &sweeper->family_blocks[block];
        if (piece->family == failed || piece->bound < needed) continue;
        if (piece->first || spend(sweeper->interrupt, sweeper->set.size + 16)) break;
        if (kernel->family_groups(&sweeper->packed, &sweeper->subset, piece->family, group_count) >=
            needed)
            break;
        failed = piece->family;
    }
    return block;
}

size_t skip_blocks(Sweeper *sweeper, size_t block, int needed) {
    const size_t size = sweeper->set.size, losing = (size_t)winning_answer(sweeper->space);
    if ((size_t)MAX(needed, 0) > MIN(size, losing)) return sweeper->blocks;
    /* A middling guess gets about so many answers from a set of this size. */
    const size_t usual = size * losing / (size + losing);
    if (!groups_tell(sweeper) || needed <= (int)usual) return block;
    Lanes group_count;
    return sweeper->by_families ? skip_families(sweeper, block, needed)
                                : find_block(sweeper, block, needed, group_count);
}
