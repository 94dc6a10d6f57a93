#include "search/movegen.h"

enum { FEWEST_FOR_CLASSES = 3 }; /* The class bound pays from so many moves in a block. */
enum { MANY_MOVES = 16 }; /* With so many moves, even a tiny set is worth a look for symmetry. */

typedef struct {
    const Problem *problem;
    Sweeper *sweeper;
    Position position;
    MoveRange range;
    MoveList *list; /* With no list, only the least bound is found, as the range's ceiling. */

    Prices prices;
    Curve curve;
    Filter filter;
    uint64_t rank_limit; /* A move must have no higher rank than this. */
    unsigned absent;
    /* Without a list, this ends as a `max_groups` for the set. A guess that is counted raises it to
     * its own groups. A family that is screened out raises it to those of an even split, which no
     * order exceeds. A guess that symmetry leaves out has the groups of one that is kept. For a
     * guess that is skipped, see generate_for_small_set. */
    int most_groups;
    ClassBounds classes;
    Move *by_size; /* In a large set, a group of each size adds this to a move. */
} Generator;

static Generator start_generator(const Problem *problem, Sweeper *sweeper, Position position,
                                 MoveRange range, MoveList *list) {
    sweep_over(sweeper, position.set);
    sweeper->twins = position.twins;
    if (position.is_asymmetric) sweeper->symmetric = NO;
    Generator generator = {problem, sweeper, position, range, list, .rank_limit = UINT64_MAX};
    generator.prices = prices_at(problem, position.set.size, position.depth);
    if (list) {
        list->size = 0;
        generator.curve = rank_curve(problem, position);
        generator.absent = absent_symbols(problem->space, position.set);
    }
    return generator;
}

/* A relabelling that keeps the set turns a tree for one guess into a tree for the other. */
static bool is_symmetric_copy(const Generator *generator, Code guess) {
    Sweeper *sweeper = generator->sweeper;
    if (!uses_absent_in_order(sweeper->space, guess, generator->absent)) return true;
    const bool pays =
        sweeper->set.size >= thresholds.move_symmetry || generator->list->size >= MANY_MOVES;
    return pays && has_symmetry(sweeper) &&
           !is_representative(sweeper->space, &sweeper->symmetry, guess);
}

static void keep_best(Generator *generator) {
    MoveList *list = generator->list;
    sort_moves(list, generator->sweeper->interrupt);
    list->size = generator->range.limit;
    generator->rank_limit = list->moves[list->size - 1].rank;
}

static bool is_in_range(const Generator *generator, Cost bound) {
    return generator->range.floor <= bound && bound < generator->range.ceiling;
}

static void offer(Generator *generator, Move move) {
    const MoveRange *range = &generator->range;
    MoveList *list = generator->list;
    if (!list) {
        generator->range.ceiling = move.bound;
        generator->filter = filter_for(&generator->prices, generator->position, move.bound);
        return;
    }
    if (move.rank > generator->rank_limit) return;
    if (spend(generator->sweeper->interrupt, 8) || is_symmetric_copy(generator, move.guess)) return;
    if (push_move(list, move, generator->sweeper->interrupt) && list->size / 2 > range->limit)
        keep_best(generator);
}

/* A guess has a group for each code that is not in its surplus. */
static void note_most_groups(Generator *generator, const uint8_t *surplus) {
    const int size = (int)generator->sweeper->set.size;
    const uint64_t no_better = kernel->lanes_at_least(surplus, size - generator->most_groups);
    if (no_better == UINT64_MAX) return;
    for (int lane = 0; lane < LANES; lane++)
        generator->most_groups = MAX(generator->most_groups, size - surplus[lane]);
}

/* Gives the lanes of the counts whose bounds may be under the ceiling. */
static uint64_t rate_counts(Generator *generator, uint8_t *surplus, uint8_t *excess) {
    const Sweeper *sweeper = generator->sweeper;
    const int losing = winning_answer(sweeper->space);
    const uint64_t wanted = kernel->filter_lanes((const Lanes *)sweeper->counts, losing,
                                                 &generator->filter, surplus, excess);
    if (!generator->list) note_most_groups(generator, surplus);
    return wanted;
}

static uint64_t rank_counts(const Generator *generator, uint16_t *ranks) {
    const Sweeper *sweeper = generator->sweeper;
    return kernel->sum_curve((const Lanes *)sweeper->counts, winning_answer(sweeper->space),
                             &generator->curve, (int)MIN(UINT16_MAX, generator->rank_limit), ranks);
}

/* Adds to each lane's excess what the class bound shows, and drops those that reach the budget.
 * The classes with the largest groups gain the most, so they come first. */
static uint64_t raise_by_classes(Generator *generator, size_t block, uint64_t wanted,
                                 const uint8_t *surplus, uint8_t *excess) {
    const Sweeper *sweeper = generator->sweeper;
    const Space *space = sweeper->space;
    const int lead = lowest_bit(wanted), most = generator->position.max_groups;
    int largest[LONGEST_FAMILY + 1] = {0};
    for (int answer = 0; answer < winning_answer(space); answer++) {
        int *size = &largest[space->bulls_of[answer] + space->cows_of[answer]];
        *size = MAX(*size, sweeper->counts[answer][lead]);
    }
    while (wanted) {
        int common = 0;
        for (int other = 1; other <= space->length; other++)
            if (largest[other] > largest[common]) common = other;
        if ((size_t)largest[common] * 10 <= thresholds.class_bound * (size_t)most) break;
        largest[common] = 0;
        const int groups = class_bound(generator->problem, &generator->classes,
                                       guess_in(sweeper, block, lead), common);
        for (int bulls = 0; groups < most && bulls <= most_bulls(space, common); bulls++) {
            const uint8_t *sizes = sweeper->counts[space->answer_of[bulls][common]];
            for (int lane = 0; lane < LANES; lane++)
                excess[lane] += (uint8_t)(MAX(MIN(sizes[lane], most), groups) - groups);
        }
        for (uint64_t lanes = groups < most ? wanted : 0; lanes; lanes &= lanes - 1) {
            const int lane = lowest_bit(lanes);
            const int miss = !sweeper->counts[winning_answer(space)][lane];
            if (guess_bound(&generator->prices, miss, surplus[lane], excess[lane]) >=
                generator->range.budget)
                wanted ^= (uint64_t)1 << lane;
        }
    }
    return wanted;
}

static void generate_from_counts(Generator *generator, size_t block) {
    const Sweeper *sweeper = generator->sweeper;
    const uint8_t *wins = sweeper->counts[winning_answer(sweeper->space)];
    const Prices *prices = &generator->prices;
    Lanes surplus, excess, raised;
    uint16_t ranks[LANES];
    uint64_t wanted =
        rate_counts(generator, surplus, excess) & lanes_below((size_t)lanes_in(sweeper, block));
    memcpy(raised, excess, LANES);
    if (generator->classes.packed && sweeper->by_families &&
        count_ones(wanted) >= FEWEST_FOR_CLASSES)
        wanted = raise_by_classes(generator, block, wanted, surplus, raised);
    if (wanted && generator->list) wanted &= rank_counts(generator, ranks);
    for (; wanted; wanted &= wanted - 1) {
        const int lane = lowest_bit(wanted);
        const Cost bound = guess_bound(prices, !wins[lane], surplus[lane], excess[lane]);
        if (surplus[lane] < sweeper->set.size - 1 && is_in_range(generator, bound))
            offer(generator, (Move){guess_in(sweeper, block, lane),
                                    guess_bound(prices, !wins[lane], surplus[lane], raised[lane]),
                                    generator->list ? ranks[lane] : 0});
    }
}

static void generate_for_small_set(Generator *generator) {
    Sweeper *sweeper = generator->sweeper;
    const int size = (int)sweeper->set.size;
    /* A probe is under the ceiling only with more than useless_groups(ceiling) groups. A candidate
     * with g losing groups costs what a probe with g + 1 does, less the miss. So it needs
     * g >= useless_groups(ceiling + miss), and a probe needs at least as many. */
    const Cost with_miss = generator->range.ceiling + generator->prices.miss;
    const int needed = useless_groups(&generator->prices, size, with_miss);

    /* A skipped probe has at most needed - 1 groups, and a skipped candidate could have one more.
     * But for a bound, `generate` has first swept the candidates with no ceiling, which skips none.
     *
     * The exception is a cap that allows no surplus. Then a guess that meets the cap has a group
     * for each code, which is the most there can be. If there is no such guess, one_ply_by_sizes
     * does not use this count. */
    generator->most_groups =
        MAX(generator->most_groups, MIN(needed - 1, generator->position.max_groups));
    size_t block = skip_blocks(sweeper, 0, needed);
    while (block < sweeper->blocks && count_block(sweeper, block)) {
        generate_from_counts(generator, block);
        block = skip_blocks(sweeper, block + 1, needed);
    }
}

static Move *rate_each_size(const Generator *generator) {
    const Curve *curve = &generator->curve;
    Position position = generator->position;
    Interrupt *interrupt = generator->sweeper->interrupt;
    Move *by_size = allocate(interrupt, position.set.size + 1, sizeof *by_size);
    uint64_t rank = 0, slope = 0;
    int k = 0;
    for (size_t size = 0; by_size && size <= position.set.size && !spend(interrupt, 4); size++) {
        Cost bound = size_bound(generator->problem, size, position.depth + 1, position.max_groups);
        rank += slope;
        by_size[size] = (Move){.bound = bound, .rank = rank};
        if (k < curve->count && size == curve->knots[k]) slope += curve->slopes[k++];
    }
    return by_size;
}

/* Gives a move its bound and rank from the totals, and returns its number of groups. */
static int rate_lane(Generator *generator, int lane, Move *move) {
    const Sweeper *sweeper = generator->sweeper;
    const int losing = winning_answer(sweeper->space);
    int group_count = (int)sweeper->totals[losing][lane];
    Cost bound = charge(generator->problem, generator->position.depth, sweeper->set.size);
    uint64_t rank = group_count ? 0 : generator->curve.miss;
    for (int answer = 0; answer < losing; answer++) {
        uint32_t group = sweeper->totals[answer][lane];
        group_count += group > 0;
        bound += generator->by_size[group].bound;
        rank += generator->by_size[group].rank;
    }
    *move = (Move){.bound = bound, .rank = rank};
    generator->most_groups = MAX(generator->most_groups, group_count);
    return group_count;
}

static void generate_for_large_set(Generator *generator) {
    Sweeper *sweeper = generator->sweeper;
    for (size_t block = 0; block < sweeper->blocks && total_block(sweeper, block); block++) {
        for (int lane = 0, lanes = lanes_in(sweeper, block); lane < lanes; lane++) {
            Move move;
            const bool tells_something = rate_lane(generator, lane, &move) > 1;
            if (!tells_something || !is_in_range(generator, move.bound)) continue;
            move.guess = guess_in(sweeper, block, lane);
            offer(generator, move);
        }
        spend(sweeper->interrupt, 32 * (uint64_t)sweeper->space->answers);
    }
}

static uint64_t screen(void *context) {
    Generator *generator = context;
    Lanes surplus, excess;
    uint16_t ranks[LANES];
    uint64_t wanted = 0;
    if (counts_fit_bytes(generator->sweeper)) {
        wanted = rate_counts(generator, surplus, excess);
        return generator->rank_limit < UINT64_MAX ? wanted & rank_counts(generator, ranks) : wanted;
    }
    for (int lane = 0; lane < LANES; lane++) {
        Move move;
        rate_lane(generator, lane, &move);
        if (move.bound < generator->range.ceiling && move.rank <= generator->rank_limit)
            wanted |= (uint64_t)1 << lane;
    }
    spend(generator->sweeper->interrupt, 32 * (uint64_t)generator->sweeper->space->answers);
    return wanted;
}

static void generate_from_sweep(Generator *generator) {
    if (counts_fit_bytes(generator->sweeper)) generate_for_small_set(generator);
    else generate_for_large_set(generator);
}

/* Where only the best moves are wanted, the candidates come first, to set a mark for the screen. */
static void generate(Generator *generator) {
    Sweeper *sweeper = generator->sweeper;
    MoveList *list = generator->list;
    const size_t limit = generator->range.limit;
    if (counts_fit_bytes(sweeper))
        generator->filter =
            filter_for(&generator->prices, generator->position, generator->range.ceiling);
    else generator->by_size = rate_each_size(generator);
    if (sweeper->interrupt->stop) {
        free(generator->by_size);
        return;
    }
    const bool wants_only_the_best = !list || limit < sweeper->set.size;
    if (wants_only_the_best || !generator->problem->probes) {
        sweep_candidates(sweeper);
        generate_from_sweep(generator);
    }
    if (generator->problem->probes) {
        if (list && list->size >= limit) keep_best(generator);
        if (list) list->size = 0;
        const bool screens =
            generator->range.ceiling < INFINITE_COST || generator->rank_limit < UINT64_MAX;
        sweep_useful_guesses(sweeper, screens ? screen : NULL, generator);
        generate_from_sweep(generator);
    }
    free(generator->by_size);
}

Entry one_ply_by_sizes(const Problem *problem, Sweeper *sweeper, Position position) {
    Generator generator = start_generator(problem, sweeper, position, any_moves(0), NULL);
    generate(&generator);
    /* Where no guess meets the cap, some were passed over without a count of their groups. */
    if (generator.range.ceiling == INFINITE_COST) generator.most_groups = position.max_groups;
    int group_count = MAX(generator.most_groups, 2);
    Cost by_size = size_bound(problem, position.set.size, position.depth, group_count);
    return (Entry){MAX(generator.range.ceiling, by_size), .max_groups = group_count,
                   .quality = ONE_PLY};
}

static void finish_list(Sweeper *sweeper, PackedSet *packed, MoveList *list) {
    if (sweeper->symmetric == YES) packed->twins = most_twins(&sweeper->symmetry);
    sort_moves(list, sweeper->interrupt);
}

void list_moves(const Problem *problem, Sweeper *sweeper, PackedSet *packed, Position position,
                MoveRange range, MoveList *list) {
    Generator generator = start_generator(problem, sweeper, position, range, list);
    if (packed->answer_bits && range.budget < INFINITE_COST) generator.classes.packed = packed;
    generate(&generator);
    finish_list(sweeper, packed, list);
}

static void offer_by_groups(Generator *generator, Code guess, int miss, int group_count) {
    const int surplus = (int)generator->position.set.size - group_count;
    uint64_t rank = (uint64_t)(generator->curve.miss * miss + generator->curve.slopes[0] * surplus);
    const Cost bound = guess_bound(&generator->prices, miss, surplus, 0);
    if (is_in_range(generator, bound)) offer(generator, (Move){guess, bound, rank});
}

static void generate_from_family(Generator *generator, const PackedSet *packed,
                                 const Subset *subset, const Family *family, int needed) {
    const size_t orders = (size_t)family->pattern->orders;
    uint8_t group_count[MOST_ORDERS];
    spend(packed->interrupt, (uint64_t)subset->size + 16);
    if (kernel->family_groups(packed, subset, family, group_count) < needed) return;
    for (size_t first = 0; first < orders; first += LANES) {
        uint64_t lanes =
            kernel->lanes_at_least(group_count + first, needed) & lanes_below(orders - first);
        for (; lanes && generator->list->size < generator->range.limit; lanes &= lanes - 1) {
            int order = (int)first + lowest_bit(lanes);
            offer_by_groups(generator, order_of(packed->families, family, order), 1,
                            group_count[order]);
        }
    }
}

/* A candidate may come up again as a probe, with a bound that is too high but does no harm. */
static void generate_from_families(Generator *generator, const PackedSet *packed,
                                   const Subset *subset) {
    const Families *families = packed->families;
    const int needed =
        1 + useless_groups(&generator->prices, subset->size, generator->range.ceiling);
    if (needed > subset->size || generator->list->size >= generator->range.limit) return;
    for (int bound = packed->most.max_losing; bound >= needed; bound--)
        for (size_t first = 0; first < families->lanes; first += LANES) {
            uint64_t lanes = kernel->lanes_equal(packed->max_losing + first, bound) &
                             distinct_families(families, first, generator->absent) &
                             gapless_families(families, first, packed->twins);
            if (lanes && generator->sweeper->symmetric == YES)
                lanes &=
                    representative_families(families, first, &generator->sweeper->symmetry.naming);
            for (; lanes; lanes &= lanes - 1) {
                if (generator->list->size >= generator->range.limit || packed->interrupt->stop)
                    return;
                generate_from_family(generator, packed, subset,
                                     &families->members[first + (size_t)lowest_bit(lanes)], needed);
            }
        }
}

void list_moves_by_groups(const Problem *problem, Sweeper *sweeper, PackedSet *packed,
                          Position position, MoveRange range, MoveList *list) {
    Generator generator = start_generator(problem, sweeper, position, range, list);
    uint8_t group_count[FEW_CODES + 1];
    Subset subset;
    take_all(packed, &subset);
    kernel->candidate_groups(packed, &subset, group_count);
    for (int i = 0; i < subset.size; i++)
        offer_by_groups(&generator, position.set.codes[i], 0, group_count[i] + 1);
    if (problem->probes) generate_from_families(&generator, packed, &subset);
    finish_list(sweeper, packed, list);
}
