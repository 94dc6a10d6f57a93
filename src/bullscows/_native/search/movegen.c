#include "search/movegen.h"

typedef struct {
    const Problem *problem;
    Sweeper *sweeper;
    Position position;
    Request request;
    MoveList *list; /* NULL to find only the least bound, as the request's ceiling */

    Prices prices;
    Curve curve;
    Sieve sieve;
    uint64_t rank_limit; /* a move must have a lower rank than this */
    unsigned absent;
    int most_parts;
} Survey;

static Survey start_survey(const Problem *problem, Sweeper *sweeper, Position position,
                           Request request, MoveList *list) {
    sweep_over(sweeper, position.set);
    if (position.is_asymmetric) sweeper->symmetric = NO;
    Survey survey = {problem, sweeper, position, request, list, .rank_limit = UINT64_MAX};
    survey.prices = prices_at(problem, position.set.size, position.depth);
    if (list) {
        list->size = 0;
        survey.curve = rank_curve(problem, position);
        survey.absent = absent_symbols(problem->space, position.set);
    }
    return survey;
}

/* A relabelling that keeps the set turns a tree for one guess into a tree for the other. */
static bool is_symmetric_copy(const Survey *survey, Code guess) {
    Sweeper *sweeper = survey->sweeper;
    if (!uses_absent_in_order(sweeper->space, guess, survey->absent)) return true;
    return sweeper->set.size >= thresholds.move_symmetry && has_symmetry(sweeper) &&
           !is_representative(sweeper->space, &sweeper->symmetry, guess);
}

static void offer(Survey *survey, Move move) {
    const Request *request = &survey->request;
    MoveList *list = survey->list;
    if (move.bound >= request->ceiling) return;
    if (!list) {
        survey->request.ceiling = move.bound;
        survey->sieve = sieve_for(&survey->prices, survey->position, move.bound);
        return;
    }
    if (move.bound < request->floor || move.rank >= survey->rank_limit) return;
    if (spend(survey->sweeper->watch, 8) || is_symmetric_copy(survey, move.guess)) return;
    if (push_move(list, move, survey->sweeper->watch) && list->size / 2 > request->limit) {
        sort_moves(list, survey->sweeper->watch);
        list->size = request->limit;
        survey->rank_limit = list->moves[list->size - 1].rank;
    }
}

static void survey_counts(Survey *survey, size_t block) {
    const Sweeper *sweeper = survey->sweeper;
    const Lanes *counts = (const Lanes *)sweeper->counts;
    const int size = (int)sweeper->set.size, losing = winning_answer(sweeper->space);
    Lanes surplus, excess;
    uint16_t ranks[LANES];
    uint64_t wanted = kernel->sieve_lanes(counts, losing, &survey->sieve, surplus, excess);
    if (!survey->list && ~kernel->lanes_at_least(surplus, size - survey->most_parts))
        for (int lane = 0; lane < LANES; lane++)
            survey->most_parts = MAX(survey->most_parts, size - surplus[lane]);
    wanted &= lanes_below((size_t)lanes_in(sweeper, block));
    if (wanted && survey->list)
        wanted &= kernel->sum_curve(counts, losing, &survey->curve,
                                    (int)MIN(UINT16_MAX, survey->rank_limit), ranks);
    for (; wanted; wanted &= wanted - 1) {
        int lane = lowest_bit(wanted);
        Cost bound =
            guess_bound(&survey->prices, !counts[losing][lane], surplus[lane], excess[lane]);
        if (surplus[lane] < size - 1)
            offer(survey,
                  (Move){guess_in(sweeper, block, lane), bound, survey->list ? ranks[lane] : 0});
    }
}

static void survey_small_set(Survey *survey) {
    Sweeper *sweeper = survey->sweeper;
    const int size = (int)sweeper->set.size;
    survey->sieve = sieve_for(&survey->prices, survey->position, survey->request.ceiling);
    /* A candidate needs no more losing groups than a probe does for the ceiling plus a miss. */
    int needed =
        useless_parts(&survey->prices, size, survey->request.ceiling + survey->prices.miss);
    for (size_t block = 0; (block = skip_blocks(sweeper, block, needed)) < sweeper->blocks; block++)
        if (count_block(sweeper, block)) survey_counts(survey, block);
        else return;
}

/* What a cell adds to a move's bound and rank, by the cell's size. */
static Move *list_shares(const Survey *survey) {
    const Curve *curve = &survey->curve;
    Position position = survey->position;
    Watch *watch = survey->sweeper->watch;
    Move *shares = allocate(watch, position.set.size + 1, sizeof *shares);
    uint64_t rank = 0, slope = 0;
    int k = 0;
    for (size_t size = 0; shares && size <= position.set.size && !spend(watch, 4); size++) {
        Cost bound = size_bound(survey->problem, size, position.depth + 1, position.parts);
        shares[size] = (Move){.bound = bound, .rank = rank += slope};
        if (k < curve->count && size == curve->knots[k]) slope += curve->slopes[k++];
    }
    return shares;
}

static void survey_large_set(Survey *survey) {
    Sweeper *sweeper = survey->sweeper;
    const int losing = winning_answer(sweeper->space);
    const Cost paid = charge(survey->problem, survey->position.depth, sweeper->set.size);
    Move *shares = list_shares(survey);
    for (size_t block = 0; block < sweeper->blocks && total_block(sweeper, block); block++) {
        for (int lane = 0, lanes = lanes_in(sweeper, block); lane < lanes; lane++) {
            int parts = (int)sweeper->totals[losing][lane];
            Move move = {guess_in(sweeper, block, lane), paid, parts ? 0 : survey->curve.miss};
            for (int answer = 0; answer < losing; answer++) {
                uint32_t cell = sweeper->totals[answer][lane];
                parts += cell > 0;
                move.bound += shares[cell].bound;
                move.rank += shares[cell].rank;
            }
            survey->most_parts = MAX(survey->most_parts, parts);
            if (parts > 1) offer(survey, move);
        }
        spend(sweeper->watch, 32 * (uint64_t)losing);
    }
    free(shares);
}

static void run_survey(Survey *survey) {
    sweep_useful_guesses(survey->sweeper, survey->problem->probes ? ALL_GUESSES : CANDIDATES);
    if (counts_fit_bytes(survey->sweeper)) survey_small_set(survey);
    else survey_large_set(survey);
}

Fact glance_at_sizes(const Problem *problem, Sweeper *sweeper, Position position) {
    Survey survey = start_survey(problem, sweeper, position, (Request){0, INFINITE_COST, 0}, NULL);
    run_survey(&survey);
    int parts = MAX(survey.most_parts, 2);
    Cost by_size = size_bound(problem, position.set.size, position.depth, parts);
    return (Fact){MAX(survey.request.ceiling, by_size), .parts = parts, .stage = GLANCED};
}

void list_moves(const Problem *problem, Sweeper *sweeper, Position position, Request request,
                MoveList *list) {
    Survey survey = start_survey(problem, sweeper, position, request, list);
    run_survey(&survey);
    sort_moves(list, sweeper->watch);
}

static void offer_by_parts(Survey *survey, Code guess, int miss, int parts) {
    const int surplus = (int)survey->position.set.size - parts;
    uint64_t rank = (uint64_t)(survey->curve.miss * miss + survey->curve.slopes[0] * surplus);
    offer(survey, (Move){guess, guess_bound(&survey->prices, miss, surplus, 0), rank});
}

static void survey_family(Survey *survey, const Board *board, const Hand *hand,
                          const Family *family, int needed) {
    const size_t orders = (size_t)family->pattern->orders;
    uint8_t parts[MOST_ORDERS];
    spend(board->watch, (uint64_t)hand->size + 16);
    if (kernel->family_parts(board, hand, family, parts) < needed) return;
    for (size_t first = 0; first < orders; first += LANES) {
        uint64_t lanes =
            kernel->lanes_at_least(parts + first, needed) & lanes_below(orders - first);
        for (; lanes && survey->list->size < survey->request.limit; lanes &= lanes - 1) {
            int order = (int)first + lowest_bit(lanes);
            offer_by_parts(survey, order_of(board->families, family, order), 1, parts[order]);
        }
    }
}

/* A candidate may come up again as a probe, with a bound that is too high but does no harm. */
static void survey_families(Survey *survey, const Board *board, const Hand *hand) {
    const Families *families = board->families;
    const int needed = 1 + useless_parts(&survey->prices, hand->size, survey->request.ceiling);
    if (needed > hand->size || survey->list->size >= survey->request.limit) return;
    for (int bound = kernel->bound_families(board, hand).parts; bound >= needed; bound--)
        for (size_t first = 0; first < families->lanes; first += LANES) {
            uint64_t lanes = kernel->lanes_at_least(families->bounds + first, bound) &
                             ~kernel->lanes_at_least(families->bounds + first, bound + 1) &
                             distinct_families(families, first, survey->absent);
            for (; lanes; lanes &= lanes - 1) {
                if (survey->list->size >= survey->request.limit || board->watch->stop) return;
                survey_family(survey, board, hand,
                              &families->members[first + (size_t)lowest_bit(lanes)], needed);
            }
        }
}

void list_moves_by_parts(const Problem *problem, Sweeper *sweeper, const Board *board,
                         Position position, Request request, MoveList *list) {
    Survey survey = start_survey(problem, sweeper, position, request, list);
    uint8_t parts[FEW_CODES + 1];
    Hand hand;
    take_all(board, &hand);
    kernel->candidate_parts(board, &hand, parts);
    for (int i = 0; i < hand.size; i++)
        offer_by_parts(&survey, position.set.codes[i], 0, parts[i] + 1);
    if (problem->probes) survey_families(&survey, board, &hand);
    sort_moves(list, sweeper->watch);
}
